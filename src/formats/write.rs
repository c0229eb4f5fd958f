//! Writing a record in a format that may hold less than it does.

use std::str::FromStr;

use super::moves::spell_moves;
use super::record::{GameInfo, NodeId, Origin};
use super::{Record, psq, sgf};
use crate::message::Message;
use crate::rules::{Colour, Move, ParseNameError, Point, Size, parse_name};

/// The formats that are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The main line on one line: `h8 i9 --`.
    Moves,
    /// Holds all of a record.
    Sgf,
    /// The stones of one game's main line.
    Psq,
}

impl Format {
    pub(crate) const ALL: [Self; 3] = [Self::Moves, Self::Sgf, Self::Psq];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

impl FromStr for Format {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        parse_name("format", text, &Self::ALL, Self::name)
    }
}

/// A game that would be another game in `.psq`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WriteError {
    /// The move with this number is a pass or out of turn.
    BrokenTurns(usize),
    Setup,
}

impl From<WriteError> for Message {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::BrokenTurns(number) => Message::WriteBrokenTurns { number },
            WriteError::Setup => Message::WriteSetup,
        }
    }
}

/// A record's text, which ends in a line break.
#[derive(Debug)]
pub(crate) struct Written {
    pub(crate) text: String,
    /// Sentences for the user on what the format could not hold.
    pub(crate) notes: Vec<Message>,
}

/// SGF holds every record, so this cannot fail.
pub(crate) fn write_sgf(record: &Record) -> String {
    sgf::write(record)
}

pub(crate) fn write(record: &Record, format: Format) -> Result<Written, WriteError> {
    let (text, change) = match format {
        Format::Sgf => return Ok(Written { text: sgf::write(record), notes: Vec::new() }),
        Format::Moves => write_moves(record),
        Format::Psq => write_psq(record)?,
    };
    let lost = losses(record, format);
    let loss = (!lost.is_empty()).then_some(Message::WriteLosses { parts: lost });
    Ok(Written { text, notes: change.into_iter().chain(loss).collect() })
}

fn has_setup(record: &Record) -> bool {
    record.main_line().any(|node| !record.details(node).setup.is_empty())
}

fn write_moves(record: &Record) -> (String, Option<Message>) {
    let mut due = if has_setup(record) { record.main_moves().next().map(|turn| turn.0) } else { Some(Colour::Black) };
    let (mut moves, mut change) = (Vec::new(), None);
    for (colour, turn) in record.main_moves() {
        if due != Some(colour) {
            moves.push(Move::Pass);
            change = Some(Message::WritePassAdded);
        }
        moves.push(turn);
        due = Some(colour.opponent());
    }
    (spell_moves(&moves) + "\n", change)
}

/// Set-up stones that could have been played in turn are written as moves, as Piskvork does with its openings.
fn write_psq(record: &Record) -> Result<(String, Option<Message>), WriteError> {
    let start = record.board_at(NodeId::ROOT);
    let [black, white] = Colour::ALL.map(|colour| start.stones(colour).collect::<Vec<_>>());
    let due = |stones: usize| Colour::ALL[stones % 2];
    let in_turn = (white.len()..=white.len() + 1).contains(&black.len())
        && (black.is_empty() || record.to_move_at(NodeId::ROOT) == due(start.stone_count()));
    if !in_turn || record.main_line().skip(1).any(|node| !record.details(node).setup.is_empty()) {
        return Err(WriteError::Setup);
    }
    let pair = |index| [black.get(index), white.get(index)];
    let mut stones: Vec<Point> = (0..black.len()).flat_map(pair).flatten().copied().collect();
    for (number, (colour, turn)) in (1..).zip(record.main_moves()) {
        match turn {
            Move::Place(point) if colour == due(stones.len()) => stones.push(point),
            _ => return Err(WriteError::BrokenTurns(number)),
        }
    }
    let change = (!black.is_empty()).then_some(Message::WriteSetupAsMoves);
    Ok((psq::write(record.size(), &stones), change))
}

fn losses(record: &Record, format: Format) -> Vec<Message> {
    let is_list = format == Format::Moves;
    let has_details = record.all_details().any(|details| !details.foreign.is_empty());
    let candidates = [
        (is_list && has_setup(record), Message::LossSetUpStones),
        (record.has_variations(), Message::LossVariations),
        (record.all_details().any(|details| !details.comment.is_empty()), Message::LossComments),
        (record.all_details().any(|details| !details.labels.is_empty()), Message::LossLabels),
        (has_details || record.info != GameInfo::default(), Message::LossGameDetails),
        (record.rules_origin() == Origin::Stated, Message::LossRuleset),
        (is_list && record.size() != Size::STANDARD, Message::LossBoardSize),
    ];
    candidates.into_iter().filter_map(|(lost, name)| lost.then_some(name)).collect()
}
