//! A move, with what is proved of it and what is only thought.

use crate::rules::{Move, Point};
use crate::search::{Analysis, Method};

/// The ends of the scale are kept for what is proved.
const MOST_LIKELY: f32 = 0.99;

/// How a proved win goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Fours,
    Threats,
    /// It has a quiet move, after which every reply is proved to lose.
    Force,
}

/// What the solver has proved of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    Wins(Way),
    Loses(Way),
    /// The opponent has no win by fours or threats after it. Quieter play may still beat it.
    Holds,
}

/// A proved win of the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub way: Way,
    /// Both sides' moves, to the end of the game. Never empty.
    pub line: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub turn: Move,
    /// The mover's, from 0 to 1, with a draw as a half. It is exactly 1 or 0 only with a proof.
    pub chance: f32,
    pub proof: Option<Proof>,
    /// The play after the move: proved, or what the engine expects.
    pub sequel: Vec<Point>,
}

impl From<Method> for Way {
    fn from(method: Method) -> Self {
        if method == Method::Vcf { Self::Fours } else { Self::Threats }
    }
}

impl Candidate {
    pub(super) fn winning(Win { way, line }: Win) -> Option<Self> {
        let (&first, sequel) = line.split_first()?;
        Some(Self { turn: first.into(), chance: 1.0, proof: Some(Proof::Wins(way)), sequel: sequel.to_vec() })
    }

    /// `refutation` is the opponent's.
    pub(crate) fn losing(turn: Move, refutation: Win) -> Self {
        Self { turn, chance: 0.0, proof: Some(Proof::Loses(refutation.way)), sequel: refutation.line }
    }

    pub(crate) fn estimated(turn: Move, chance: f32, sequel: Vec<Point>) -> Self {
        Self { turn, chance: chance.clamp(1.0 - MOST_LIKELY, MOST_LIKELY), proof: None, sequel }
    }

    pub(super) fn of_analysis(analysis: &Analysis) -> Option<Self> {
        let sequel = analysis.line.iter().copied().skip(1).collect();
        Some(Self::estimated(analysis.best?.into(), analysis.win_chance(), sequel))
    }

    /// The move that led to a position, judged by the best candidate there.
    pub(crate) fn before(turn: Move, best_reply: &Self) -> Self {
        let sequel = best_reply.line();
        let proof = match best_reply.proof {
            // A line cannot hold a pass.
            _ if sequel.is_empty() => None,
            Some(Proof::Wins(way)) => Some(Proof::Loses(way)),
            Some(Proof::Loses(_)) => Some(Proof::Wins(Way::Force)),
            Some(Proof::Holds) | None => None,
        };
        let chance = 1.0 - best_reply.chance;
        if proof.is_some() { Self { turn, chance, proof, sequel } } else { Self::estimated(turn, chance, sequel) }
    }

    /// The move and its sequel; nothing for a pass.
    pub(crate) fn line(&self) -> Vec<Point> {
        self.turn.point().map(|first| [&[first], &self.sequel[..]].concat()).unwrap_or_default()
    }

    pub(crate) const fn wins(&self) -> bool {
        matches!(self.proof, Some(Proof::Wins(_)))
    }

    pub(crate) const fn loses(&self) -> bool {
        matches!(self.proof, Some(Proof::Loses(_)))
    }
}
