//! The eight levels of play.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::heuristic::Sight;
use crate::search::Method;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

/// Text that is not a level.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("there is no level `{}`: use a number from 1 (easiest) to 8 (strongest)", .0.escape_debug())]
pub(crate) struct ParseLevelError(String);

/// How a level finds its moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The share of its moves that it plays by the look of the board, without reading ahead.
    pub(super) heuristic_share: f32,
    pub(super) sight: Sight,
    /// The nodes for each of its other moves.
    pub(super) nodes: u64,
    /// The most points that search adds at random to the score of a move.
    pub(super) noise: u16,
    /// The forced wins, its own and its opponent's, that it asks the solver about.
    pub(super) proves_by: Option<Method>,
}

impl Style {
    const fn searching(nodes: u64, noise: u16, proves_by: Option<Method>) -> Self {
        let sight = Sight { threes: 1.0, diagonals: 1.0, gaps: 0.95, forks: 0.9, unsteadiness: 0.25 };
        Self { heuristic_share: 0.0, sight, nodes, noise, proves_by }
    }

    /// Uneven play, with good moves and lapses, feels more human than an evenly shallow search.
    const fn uneven(heuristic_share: f32, sight: Sight) -> Self {
        Self { heuristic_share, sight, ..Self::searching(1_100, 40, None) }
    }
}

struct Profile {
    name: &'static str,
    style: Style,
}

const PROFILES: [Profile; 8] = [
    Profile {
        name: "Newcomer",
        style: Style::uneven(1.0, Sight { threes: 0.9, diagonals: 0.75, gaps: 0.5, forks: 0.15, unsteadiness: 0.5 }),
    },
    Profile {
        name: "Beginner",
        style: Style::uneven(0.73, Sight { threes: 1.0, diagonals: 0.85, gaps: 0.6, forks: 0.3, unsteadiness: 0.5 }),
    },
    Profile {
        name: "Casual",
        style: Style::uneven(0.39, Sight { threes: 1.0, diagonals: 0.95, gaps: 0.7, forks: 0.4, unsteadiness: 0.5 }),
    },
    Profile {
        name: "Keen",
        style: Style::uneven(0.14, Sight { threes: 1.0, diagonals: 1.0, gaps: 0.85, forks: 0.5, unsteadiness: 0.5 }),
    },
    Profile { name: "Skilled", style: Style::searching(1_800, 25, None) },
    Profile { name: "Club", style: Style::searching(12_000, 25, Some(Method::Vcf)) },
    Profile { name: "Expert", style: Style::searching(80_000, 15, Some(Method::Vct)) },
    Profile { name: "Master", style: Style::searching(u64::MAX, 4, Some(Method::Vct)) },
];

impl Level {
    pub(crate) const ALL: [Self; 8] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    pub(crate) const TOP: Self = Self(8);

    pub(crate) const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    /// As `--level` takes it.
    pub(super) const fn name(self) -> &'static str {
        self.profile().name
    }

    pub(super) const fn style(self) -> Style {
        self.profile().style
    }

    const fn profile(self) -> &'static Profile {
        &PROFILES[self.0 as usize - 1]
    }
}

/// The number.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads a number or a name.
    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let by_name = || Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        let by_number = text.trim().parse().ok().and_then(Self::new);
        by_number.or_else(by_name).ok_or_else(|| ParseLevelError(text.chars().take(24).collect()))
    }
}
