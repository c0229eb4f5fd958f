//! Text made of move lists and links: one game, or one game a line.

use std::collections::HashSet;

use super::games::{Games, Piece, split_games};
use super::move_list::MoveList;
use super::moves::{MAX_LIST_BYTES, MoveListError, normalise, parse_moves, split_result, starts_numbering};
use super::record::{GameResult, Margin};
use super::text::excerpt;
use super::{ReadError, ReadOptions, Record, links};
use crate::message::Message;
use crate::rules::{Colour, Move, Point};

/// Lines enough to tell the layout: more than the longest game has moves.
const LINES_TO_TELL: usize = 1001;

/// How games lie on the lines of a text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Each game starts with move number 1.
    Numbered,
    /// One game over several lines.
    Wrapped,
    GameALine,
}

pub(super) fn read(text: String, options: ReadOptions) -> Games {
    let layout = layout(&text);
    let has_lines = text.trim().contains('\n');
    let pieces = split_games(text, move |line, _| match layout {
        Layout::Numbered => starts_numbering(line),
        Layout::Wrapped => false,
        Layout::GameALine => true,
    });
    let names_line = has_lines && layout == Layout::GameALine;
    Box::new(pieces.filter_map(move |Piece { first_line, text }| {
        if text.len() > MAX_LIST_BYTES {
            return Some(Err(ReadError::from(MoveListError::TooLong).on_line(first_line)));
        }
        let content = content_lines(&text).collect::<Vec<_>>().join(" ");
        if content.is_empty() {
            return None;
        }
        let mut record = match read_game(&content, options) {
            Ok(record) => record,
            Err(error) if names_line => return Some(Err(error.on_line(first_line))),
            Err(error) => return Some(Err(error)),
        };
        if layout == Layout::Wrapped {
            record.remark(Message::RecordLinesJoined);
        }
        Some(Ok(record))
    }))
}

/// The lines that are neither blank nor comments.
fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| line.starts_with("```") || line.starts_with('#') && !links::is_link(line);
    let is_blank =
        |line: &str| line.chars().all(|character| character.is_whitespace() || ",;\0\x1a".contains(character));
    text.lines().map(str::trim).filter(move |line| !is_blank(line) && !is_comment(line))
}

fn layout(text: &str) -> Layout {
    let lines: Vec<_> = content_lines(text).take(LINES_TO_TELL).collect();
    if lines.first().is_some_and(|line| starts_numbering(line)) {
        return Layout::Numbered;
    }
    let has_result = |line: &&&str| line.len() <= MAX_LIST_BYTES && split_result(&normalise(line)).0.is_some();
    if lines.len() < 2 || lines.iter().filter(has_result).count() > 1 || lines.iter().any(|line| links::is_link(line)) {
        return Layout::GameALine;
    }
    let rows: Vec<_> = lines.into_iter().map(legible_points).filter(|row| !row.is_empty()).collect();
    let same_start = matches!(&rows[..], [first, second, ..] if first.first() == second.first());
    let is_column = rows.iter().all(|row| row.len() <= 2);
    let is_one_game = rows.len() > 1 && !same_start && (is_column || reads_as_one_game(&rows));
    if is_one_game { Layout::Wrapped } else { Layout::GameALine }
}

/// The points of a line as far as they can be read, so that a typing slip does not change the layout.
fn legible_points(line: &str) -> Vec<Point> {
    let by_word = || line.split_whitespace().take(LINES_TO_TELL).flat_map(parse_moves).flatten().collect();
    parse_moves(line).unwrap_or_else(|_| by_word()).into_iter().filter_map(Move::point).collect()
}

/// Separate games share points, or lie apart. The lines of one game do neither.
fn reads_as_one_game(rows: &[Vec<Point>]) -> bool {
    let mut stones = HashSet::new();
    rows.iter().all(|row| {
        let near = |first: &Point| stones.iter().any(|&stone| first.distance(stone) <= 4);
        let continues = stones.is_empty() || row.first().is_none_or(near) && !row.iter().any(|p| stones.contains(p));
        stones.extend(row.iter().copied());
        continues
    })
}

fn read_game(text: &str, options: ReadOptions) -> Result<Record, ReadError> {
    if links::is_link(text) {
        return links::read(text, options);
    }
    // Set-up stones follow the moves in braces, Black's and then White's.
    let mut parts = text.split('{').map(|part| part.trim().trim_end_matches('}'));
    let mut part = || parts.next().unwrap_or_default();
    let list = MoveList { moves: part(), black: part(), white: part(), first: None };
    let mut record = list.into_record(options)?;
    if parts.next().is_some() || record.is_root_only() && record.all_details().next().is_none() {
        return Err(ReadError::new(format!("`{}` is not a move list: write moves like h8 i9", excerpt(text))));
    }
    record.info.result = match split_result(&normalise(list.moves)).0 {
        Some("black" | "1-0") => Some(GameResult::Win(Colour::Black, Margin::Plain)),
        Some("white" | "0-1") => Some(GameResult::Win(Colour::White, Margin::Plain)),
        Some("draw" | "1/2-1/2" | "½-½") => Some(GameResult::Draw),
        _ => None,
    };
    Ok(record)
}
