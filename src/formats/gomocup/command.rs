//! What a manager says to an engine.

use super::wire::{numbers, split_word};
use crate::formats::text::excerpt;

/// More lines than a board has points and passes.
const MAX_BLOCK_LINES: usize = 1000;

/// A column and a row from the top left, not yet checked against the board.
pub(super) type Coordinates = [i64; 2];

/// A stone of a `BOARD` list, and its field: 1 for the engine's own, 2 for the opponent's.
pub(super) type Stone = (Coordinates, i64);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Command {
    Start {
        width: i64,
        height: i64,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    Play(Coordinates),
    TakeBack(Coordinates),
    Board(Vec<Stone>),
    /// `YXBOARD`, which asks for no move.
    SetBoard(Vec<Stone>),
    Swap2Board(Vec<Coordinates>),
    ShowForbidden,
    Info {
        key: String,
        value: String,
    },
    About,
    Stop,
    End,
    /// It needs neither an answer nor an action.
    Ignored,
    /// A known command that is misspelt, with the reason.
    Malformed(String),
    Unknown(String),
}

impl Command {
    /// Takes the next command from lines that are not empty. The end of input is `END`.
    pub(super) fn read(lines: &mut impl Iterator<Item = String>) -> Self {
        let Some(line) = lines.next() else { return Self::End };
        let (word, rest) = split_word(&line);
        let malformed = |form: &str| Self::Malformed(format!("`{}` is not of the form {word} {form}", excerpt(&line)));
        let at = |command: fn(Coordinates) -> Self| match numbers(rest).as_deref() {
            Some(&[x, y]) => command([x, y]),
            _ => malformed("x,y"),
        };
        match word.as_str() {
            "START" | "RECTSTART" => match numbers(rest).as_deref() {
                Some(&[side]) => Self::Start { width: side, height: side },
                Some(&[width, height]) => Self::Start { width, height },
                _ => malformed("size"),
            },
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => at(Self::Turn),
            "PLAY" => at(Self::Play),
            "TAKEBACK" => at(Self::TakeBack),
            "BOARD" => read_block(lines, "x,y,1 or x,y,2", |rows| Self::Board(stones(rows))),
            "YXBOARD" => read_block(lines, "x,y,1 or x,y,2", |rows| Self::SetBoard(stones(rows))),
            "SWAP2BOARD" => read_block(lines, "x,y", Self::Swap2Board),
            "YXSHOWFORBID" => Self::ShowForbidden,
            "INFO" => {
                let (key, value) = split_word(rest);
                Self::Info { key: key.to_ascii_lowercase(), value: value.to_owned() }
            }
            "ABOUT" => Self::About,
            "YXSTOP" | "STOP" => Self::Stop,
            "END" => Self::End,
            "YXSHOWINFO" | "YXHASHCLEAR" => Self::Ignored,
            _ => Self::Unknown(excerpt(&line)),
        }
    }
}

fn stones(rows: Vec<[i64; 3]>) -> Vec<Stone> {
    rows.into_iter().map(|[x, y, field]| ([x, y], field)).collect()
}

/// Reads up to `DONE` whatever comes, so that a bad list gets one answer and not one a line.
fn read_block<const N: usize>(
    lines: &mut impl Iterator<Item = String>,
    form: &str,
    command: impl FnOnce(Vec<[i64; N]>) -> Command,
) -> Command {
    let (mut rows, mut fault) = (Vec::new(), None);
    for line in lines {
        if line.eq_ignore_ascii_case("DONE") {
            return fault.map_or_else(|| command(rows), Command::Malformed);
        }
        if line.eq_ignore_ascii_case("END") {
            break;
        }
        match numbers(&line).and_then(|numbers| numbers.try_into().ok()) {
            _ if fault.is_some() => {}
            Some(_) if rows.len() == MAX_BLOCK_LINES => fault = Some(format!("more than {MAX_BLOCK_LINES} stones")),
            Some(row) => rows.push(row),
            None => fault = Some(format!("`{}` is not of the form {form}", excerpt(&line))),
        }
    }
    Command::End
}
