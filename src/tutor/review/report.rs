//! What a review found, and where the game was decided.

use super::finding::{Finding, Finish};
use super::judging::Comparison;
use crate::message::Message;
use crate::rules::{Colour, Game, Point, Position};
use crate::tutor::{Reason, Scene, explain};

/// How far a review has looked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Quick,
    Even,
    /// As far as it goes.
    Deep,
}

/// A smaller cost than this is the engine's noise, and cannot be the turning point.
const LEAST_COST: f32 = 0.02;

/// A finding at its place in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// From 1.
    pub number: usize,
    pub finding: Finding,
}

/// The proved win on the board of a game that was resigned or left unfinished, or the fork that ended one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinalWin {
    /// How many of the game's moves lead to the position.
    pub number: usize,
    pub position: Position,
    /// If the loser is to move, the most stubborn move.
    pub defence: Option<Point>,
    /// The winner's move first.
    pub line: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// Both sides', in the order of play.
    pub mistakes: Vec<Mistake>,
    /// Black's chances before the first move and after each move. They are exactly 1 or 0 only where the solver or the
    /// referee says so.
    pub course: Vec<f32>,
    pub depth: Depth,
    pub final_win: Option<FinalWin>,
    /// By the outcome, or else by a proved win at the end.
    winner: Option<Colour>,
    is_over: bool,
}

/// Turns a colour's chances into Black's, and back.
fn for_black(colour: Colour, chance: f32) -> f32 {
    if colour == Colour::Black { chance } else { 1.0 - chance }
}

impl FinalWin {
    fn start(&self) -> Position {
        self.position.after_line(self.defence.as_slice())
    }

    pub(crate) fn winner(&self) -> Colour {
        self.start().to_move()
    }

    /// With any defence first.
    pub(crate) fn whole_line(&self) -> Vec<Point> {
        [self.defence.as_slice(), &self.line].concat()
    }

    pub(crate) fn headline(&self) -> Reason {
        let (winner, means) = (self.winner(), Finish::of_line(&self.start(), &self.line).means());
        let text = self.line.first().map(|&first| match self.defence {
            None => Message::FinalWin { number: self.number, winner, means: means.into(), first },
            Some(reply) => Message::FinalWinAfterDefence {
                number: self.number,
                winner,
                loser: winner.opponent(),
                reply,
                means: means.into(),
                first,
            },
        });
        Scene::line(&self.position, &self.whole_line()).says(text.into())
    }

    pub(crate) fn reasons(&self) -> Vec<Reason> {
        match self.defence {
            Some(defence) => explain::line_after(&self.position, defence, &self.line),
            None => explain::line(&self.position, &self.line),
        }
    }
}

impl Review {
    /// `chances` has each position's mover, with that mover's chance.
    pub(super) fn new(
        game: &Game,
        depth: Depth,
        chances: &[(Colour, f32)],
        mistakes: Vec<Mistake>,
        final_win: Option<FinalWin>,
    ) -> Self {
        let course = chances.iter().map(|&(mover, chance)| for_black(mover, chance)).collect();
        let winner = game.outcome().map_or(final_win.as_ref().map(FinalWin::winner), |outcome| outcome.winner);
        Self { mistakes, course, depth, final_win, winner, is_over: game.outcome().is_some() }
    }

    /// Where no one move stands out, the turning point is the loser's costliest since the game was last even.
    pub(super) fn blame_a_slide<'a>(&mut self, comparisons: impl Iterator<Item = (usize, Comparison<'a>)>) {
        let Some(winner) = self.winner else { return };
        let in_slide = |(number, comparison): &(usize, Comparison<'_>)| {
            comparison.position.to_move() != winner
                && comparison.cost() >= LEAST_COST
                && self.stays_ahead(winner, *number)
        };
        let costliest = comparisons.filter(in_slide).max_by(|a, b| a.1.cost().total_cmp(&b.1.cost()));
        let Some((number, Some(finding))) = costliest.map(|(number, comparison)| (number, comparison.doubt())) else {
            return;
        };
        self.mistakes.retain(|mistake| mistake.number != number);
        self.mistakes
            .insert(self.mistakes.partition_point(|mistake| mistake.number < number), Mistake { number, finding });
    }

    fn stays_ahead(&self, winner: Colour, after_move: usize) -> bool {
        self.course.iter().skip(after_move).all(|&chance| for_black(winner, chance) > 0.5)
    }

    /// The course of the game as one colour sees it.
    pub(crate) fn chances_of(&self, colour: Colour) -> Vec<f32> {
        self.course.iter().map(|&chance| for_black(colour, chance)).collect()
    }

    /// The turning point: the loser's last mistake that could have been avoided, if the winner stayed ahead from then on.
    pub(crate) fn losing_move(&self) -> Option<&Mistake> {
        let winner = self.winner?;
        let is_avoidable = |Mistake { finding, .. }: &&Mistake| finding.colour() != winner && !finding.is_past_saving;
        let last = self.mistakes.iter().rfind(is_avoidable)?;
        let last_with_hope = self.mistakes.iter().filter(is_avoidable).rfind(|mistake| !mistake.finding.looks_lost);
        last_with_hope.into_iter().chain([last]).find(|mistake| self.stays_ahead(winner, mistake.number))
    }

    /// Where the game was decided, in a sentence or two.
    pub(crate) fn summary(&self) -> Message {
        if let Some(&Mistake { number, ref finding }) = self.losing_move() {
            let (side, played) = (finding.colour(), finding.played);
            return match (finding.loses(), self.is_over) {
                (true, true) => Message::SummaryLost { side, number, played },
                (true, false) => Message::SummaryLostPosition { side, number, played },
                (false, true) => Message::SummarySeemsLost { side, number, played },
                (false, false) => Message::SummarySeemsLostPosition { side, number, played },
            };
        }
        let Some(winner) = self.winner else {
            return match (self.mistakes.is_empty(), self.depth) {
                (true, Depth::Deep) => Message::SummaryNoneThisDeep,
                (true, _) => Message::SummaryNoneYet,
                (false, _) => Message::SummaryUndecided,
            };
        };
        let (loser, chances) = (winner.opponent(), self.chances_of(winner));
        match chances[..] {
            _ if chances.iter().all(|&chance| chance >= 1.0) => Message::SummaryWonFromStart { winner },
            _ if self.stays_ahead(winner, 0) => Message::SummaryAheadFromStart { winner, loser },
            [.., last] if last < 1.0 => Message::SummaryResignedEarly { loser, winner },
            _ => Message::SummaryUndecided,
        }
    }
}
