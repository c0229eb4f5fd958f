//! What the solver is asked, and what it answers.

use std::fmt;
use std::str::FromStr;

use crate::rules::{ParseNameError, Point, parse_name};
use crate::search::cell::Cell;

/// The kind of forced win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Victory by continuous fours: every attacking move is a four.
    Vcf,
    /// Victory by continuous threats: every attacking move is a four, or leaves a VCF if the defender were to pass.
    Vct,
}

impl Method {
    /// `vcf` or `vct`, as in files and flags. [`fmt::Display`] gives capitals.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vcf => "vcf",
            Self::Vct => "vct",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().to_uppercase())
    }
}

impl FromStr for Method {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        parse_name("method", text, &[Self::Vcf, Self::Vct], Self::name)
    }
}

/// Whether there is a forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The moves of both sides, the attacker's first. They end with the five, or with Black's forbidden block.
    Win(Vec<Point>),
    /// There is no win by this method: the search was exhaustive.
    None,
    /// A limit was reached first.
    Unknown,
}

/// The moves that answer a question. Every move in neither list is proved not to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moves {
    /// The moves that are proved to, in order.
    pub proved: Vec<Point>,
    /// The moves that were still open when a limit was reached, in order.
    pub undecided: Vec<Point>,
}

/// What one attacking move comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    /// The move and the rest of the win. The line is the shortest against the most stubborn defence, unless showing
    /// that takes much longer than a learner should wait, or than the limits allow.
    Wins(Vec<Point>),
    /// The move is no four, nor, in a VCT, a threat to win by fours.
    NotForcing,
    /// The move and a defence that holds, with whatever that forces.
    Refuted(Vec<Point>),
    /// A limit was reached first.
    Unknown,
}

/// The search's cells as an answer gives them.
pub(super) fn points(cells: impl IntoIterator<Item = Cell>) -> Vec<Point> {
    cells.into_iter().map(Cell::point).collect()
}
