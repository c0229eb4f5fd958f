//! What an opening asks of a player, and what the player answers.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::procedure::{Area, Decision};
use crate::rules::{Colour, IllegalMove, Point};

/// One of the two players, whatever colour they hold at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seat {
    /// Places the first stone.
    Opener,
    Other,
}

impl Seat {
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Opener => Self::Other,
            Self::Other => Self::Opener,
        }
    }
}

/// Who has to do what next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(crate) ask: Ask,
}

/// The kind of answer that a step needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// A point for a stone of this colour.
    Place(Colour, Area),
    /// A point for offer `number` (from 1) out of `total`.
    Offer { number: usize, total: usize },
    /// One of the offered points.
    Keep,
    /// The index of one of at most nine options, from the player who now has the colour `held`.
    Choose { options: &'static [Decision], held: Colour },
}

/// A player's answer to a step. It is written as a point, or as `#1` for the first option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Point(Point),
    /// An index, from 0.
    Choice(usize),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Choice(index) => write!(f, "#{}", index.saturating_add(1)),
        }
    }
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("`{}` is not an opening action: write a point like h8, or an option like #1", .0.escape_debug())]
pub(crate) struct ParseActionError(String);

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, ParseActionError> {
        let action = match text.trim().strip_prefix('#') {
            Some(digits) => digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).map(Self::Choice),
            None => text.parse().ok().map(Self::Point),
        };
        action.ok_or_else(|| ParseActionError(text.chars().take(24).collect()))
    }
}

/// An action that the procedure refuses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OpeningError {
    Illegal(IllegalMove),
    /// The move with this number has to go in this area.
    OutsideArea {
        number: usize,
        area: Area,
        centre: Point,
    },
    OfferedTwice(Point),
    /// The first point makes the same shape as the second, which is on offer.
    EquivalentOffer(Point, Point),
    /// The point, and the offers.
    NotOffered(Point, Vec<Point>),
    NeedsPoint,
    /// Of so many options.
    NeedsChoice(usize),
    Finished,
}

impl From<IllegalMove> for OpeningError {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}
