//! The learner's own games or library, counted by position.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::formats::record::{GameResult, NodeId};
use crate::formats::text::printable_path;
use crate::formats::{self, Record};
use crate::message::Message;
use crate::progress::Progress;
use crate::rules::{Colour, Move};
use crate::search::Cancel;
use crate::search::book::{Images, PositionKey};

/// Later positions of a game hardly ever recur, and a database has very many games. A library is followed further.
const GAME_MOVES: usize = 16;
const LIBRARY_MOVES: usize = 60;
/// Under this key the store remembers the file.
const LAST_FILE: &str = "opening-file";

/// The games, or a library's lines, that pass through a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub played: u32,
    /// By Black and by White.
    pub won: [u32; 2],
    pub drawn: u32,
}

impl Tally {
    /// The games whose result is known.
    pub(crate) const fn finished(self) -> u32 {
        self.won[0] + self.won[1] + self.drawn
    }

    /// `None` where no result is known, as in a library.
    pub(crate) fn wins_of(self, side: Colour) -> Option<u32> {
        (self.finished() > 0).then_some(self.won[side as usize])
    }

    fn add(&mut self, other: Self) {
        self.played += other.played;
        self.won = [self.won[0] + other.won[0], self.won[1] + other.won[1]];
        self.drawn += other.drawn;
    }

    fn of_line(result: Option<GameResult>) -> Self {
        let has_won = |side| matches!(result, Some(GameResult::Win(winner, _)) if winner == side);
        Self {
            played: 1,
            won: Colour::ALL.map(has_won).map(u32::from),
            drawn: (result == Some(GameResult::Draw)).into(),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Overlay {
    pub path: PathBuf,
    /// The games or lines that were counted, and the games that could not be read.
    pub lines: usize,
    pub unreadable: usize,
    tallies: HashMap<PositionKey, Tally>,
}

impl Overlay {
    pub(crate) fn read(path: &Path, cancel: &Cancel) -> Result<Self, Message> {
        if path.exists() && !path.is_file() {
            return Err(Message::OpenNoOrdinaryFile { path: printable_path(path) });
        }
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let (records, mut first_error) = (formats::read::read_file(&path), None);
        let mut overlay = Self { path, ..Self::default() };
        for record in records.take_while(|_| !cancel.is_cancelled()) {
            match record {
                Ok(record) => overlay.add(&record),
                Err(error) => {
                    overlay.unreadable += 1;
                    first_error.get_or_insert(error);
                }
            }
        }
        match first_error {
            Some(error) if overlay.lines == 0 => Err(Message::OpenUnreadable { detail: error.to_string() }),
            _ => Ok(overlay),
        }
    }

    /// The file that was laid over the book last.
    pub(crate) fn remembered(progress: &Progress) -> Option<PathBuf> {
        progress.left_off(LAST_FILE).map(PathBuf::from)
    }

    pub(crate) fn remember(overlay: Option<&Self>, progress: &mut Progress) {
        progress.set_left_off(LAST_FILE, overlay.and_then(|overlay| overlay.path.to_str()));
    }

    pub(super) fn tally(&self, key: PositionKey) -> Option<Tally> {
        self.tallies.get(&key).copied()
    }

    pub(super) fn add(&mut self, record: &Record) {
        let start = record.position_at(NodeId::ROOT, record.rules());
        let moves = if record.has_variations() { LIBRARY_MOVES } else { GAME_MOVES };
        let by_referee = || record.to_game(record.rules()).outcome().map(GameResult::from);
        let result = record.info.result.or_else(|| by_referee().filter(|_| !record.has_variations()));
        self.lines += self.add_below(record, NodeId::ROOT, Images::of(&start), moves, result).played as usize;
    }

    /// Counts the lines from a node on, and gives their sum. Only the main line has the game's result.
    fn add_below(
        &mut self,
        record: &Record,
        node: NodeId,
        images: Images,
        moves: usize,
        mut result: Option<GameResult>,
    ) -> Tally {
        let mut tally = Tally::default();
        for child in record.children(node).into_iter().filter(|_| moves > 0) {
            let result = result.take();
            tally.add(match record.turn(child) {
                // A line is followed no further than a pass, a set-up stone or a move out of turn.
                _ if !record.details(child).setup.is_empty() => Tally::of_line(result),
                Some((side, Move::Place(point))) if side == images.to_move() => {
                    self.add_below(record, child, images.after(point), moves - 1, result)
                }
                Some(_) => Tally::of_line(result),
                None => self.add_below(record, child, images, moves - 1, result),
            });
        }
        if tally.played == 0 {
            tally = Tally::of_line(result);
        }
        let is_mere_comment = node != NodeId::ROOT && record.turn(node).is_none();
        if !is_mere_comment {
            self.tallies.entry(images.key()).or_default().add(tally);
        }
        tally
    }
}
