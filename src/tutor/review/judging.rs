//! Whether the difference between a move and the best other one is a mistake, and of which kind.

use super::finding::{Certainty, Finding, MistakeKind};
use crate::rules::{Move, Point, Position, Ruling};
use crate::search::{Adviser, Candidate, Limits, Proof, Way, Win};

/// With a better chance than this in the engine's eyes, a move may well win too, only more slowly.
const STILL_WINNING: f32 = 0.9;
/// With a smaller chance than this, the game looks lost whatever is played, and a finding says so.
const HOPELESS: f32 = 0.15;
/// The share of a whole game that a move has to cost, in the engine's eyes, to be called doubtful.
const DOUBTFUL_COST: f32 = 0.25;
/// The same for a four, whose waste is plain on the board.
const WASTEFUL_COST: f32 = 0.08;
/// With fewer stones the engine's opinion wavers too much to hold against any but a hopeless move.
const OPENING_STONES: usize = 6;
/// Below this the engine sees no way out.
const AS_GOOD_AS_LOST: f32 = 0.04;
/// A loss of up to so many plies, which is a fork, is worth pointing out even in a game that is lost anyway.
const PLAIN_LOSS: usize = 5;
/// The engine's line is shown only as far as it means something.
const OPINION_PLIES: usize = 5;

/// A move that was played, beside the best other one.
#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub position: &'a Position,
    pub played: &'a Candidate,
    /// `None` where there was no other move.
    pub alternative: Option<&'a Candidate>,
    /// Every move is proved to lose.
    pub is_lost: bool,
}

impl Comparison<'_> {
    /// What the move cost, in chances.
    pub(super) fn cost(&self) -> f32 {
        self.alternative.map_or(0.0, |other| other.chance - self.played.chance)
    }

    pub(super) fn judge(&self, adviser: &mut Adviser, limits: &Limits) -> Option<Finding> {
        let ruling = self.played.turn.point().and_then(|point| self.position.ruling(point).ok());
        let is_forced = self.played.turn.point().is_some_and(|point| self.blocks().contains(&point))
            && self.position.winning_points().is_empty();
        let saving = self.alternative.filter(|other| !self.is_lost && other.chance >= HOPELESS);
        if self.played.wins() || is_forced {
            return None;
        }
        let finding = match saving {
            Some(other @ Candidate { proof: Some(Proof::Wins(way)), .. }) => {
                self.missed_win(Win { way: *way, line: other.line() }, adviser, limits)?
            }
            Some(other) if self.played.loses() => self.missed_defence(other, adviser, limits),
            Some(_) => return self.doubt().filter(|_| self.is_doubtful()),
            None if ruling.is_some_and(Ruling::is_forbidden) => {
                Finding { is_past_saving: true, ..self.finding(MistakeKind::WeakMove, Vec::new()) }
            }
            None => match self.alternative.filter(|other| !self.is_lost && !other.loses()) {
                Some(other)
                    if self.played.loses() && other.chance > AS_GOOD_AS_LOST
                        || self.loses_by_fours(adviser, limits) =>
                {
                    Finding { looks_lost: true, ..self.missed_defence(other, adviser, limits) }
                }
                _ => self.plain_loss(adviser, limits)?,
            },
        };
        Some(if let Some(Ruling::Forbidden(foul)) = ruling {
            Finding { kind: MistakeKind::Foul(foul), ..finding }
        } else {
            finding
        })
    }

    /// The move as one that the engine thinks worse, by however little.
    pub(super) fn doubt(&self) -> Option<Finding> {
        let other = self.alternative?;
        let better = other.line().into_iter().take(OPINION_PLIES).collect();
        Some(Finding {
            certainty: Certainty::Opinion,
            reply: self.played.sequel.first().copied(),
            better_move: Some(other.turn),
            ..self.finding(MistakeKind::WeakMove, better)
        })
    }

    fn is_doubtful(&self) -> bool {
        let (cost, chance) = (self.cost(), self.played.chance);
        let is_four = self
            .played
            .turn
            .point()
            .is_some_and(|point| self.position.verdict(point, self.position.to_move()).fours() > 0);
        if self.position.board().stone_count() < OPENING_STONES && chance > AS_GOOD_AS_LOST {
            return false;
        }
        let throws_a_win_away = chance + cost > STILL_WINNING;
        cost >= DOUBTFUL_COST && (chance < 0.5 || throws_a_win_away)
            || chance <= AS_GOOD_AS_LOST
            || is_four && cost >= WASTEFUL_COST && chance < STILL_WINNING
    }

    /// The points where the opponent would win at once.
    fn blocks(&self) -> Vec<Point> {
        self.position.winning_points_of(self.position.to_move().opponent())
    }

    fn finding(&self, kind: MistakeKind, better: Vec<Point>) -> Finding {
        Finding {
            position: self.position.clone(),
            played: self.played.turn,
            kind,
            certainty: Certainty::Proved,
            better_move: better.first().copied().map(Move::Place),
            better,
            better_wins: false,
            is_past_saving: false,
            looks_lost: false,
            punishment: None,
            reply: None,
        }
    }

    /// The opponent's win after the move, unless that was a foul.
    fn punishment(&self, adviser: &mut Adviser, limits: &Limits) -> Option<Win> {
        let Some(Proof::Loses(way)) = self.played.proof.filter(|_| !self.played.sequel.is_empty()) else { return None };
        let known = Win { way, line: self.played.sequel.clone() };
        // What was proved by working back follows the game, which may have gone the long way round.
        let direct = adviser.refutation(self.position, self.played.turn, limits);
        let win =
            direct.filter(|direct| direct.way == Way::Fours || direct.line.len() <= known.line.len()).unwrap_or(known);
        Some(adviser.shortened(&self.position.after_move(self.played.turn), win, limits))
    }

    fn missed_win(&self, win: Win, adviser: &mut Adviser, limits: &Limits) -> Option<Finding> {
        let win = adviser.shortened(self.position, win, limits);
        if win.line.first().copied() == self.played.turn.point() {
            return None;
        }
        let (after, reply) = (self.position.after_move(self.played.turn), self.played.sequel.first().copied());
        let is_let_go = self.played.loses() || reply.is_none_or(|reply| adviser.holds(&after, reply.into(), limits));
        if self.played.chance >= STILL_WINNING && !is_let_go && win.line.len() > PLAIN_LOSS {
            return None;
        }
        let kind = if win.line.len() == 1 { MistakeKind::MissedFive } else { MistakeKind::MissedWin(win.way) };
        Some(Finding {
            certainty: if is_let_go { Certainty::Proved } else { Certainty::Partial },
            better_wins: true,
            punishment: self.punishment(adviser, limits),
            reply: reply.filter(|_| !self.played.loses()),
            ..self.finding(kind, win.line)
        })
    }

    fn missed_defence(&self, other: &Candidate, adviser: &mut Adviser, limits: &Limits) -> Finding {
        let punishment = self.punishment(adviser, limits);
        let kind = MistakeKind::of_allowed(self.position, self.played.turn, punishment.as_ref());
        let holds = other.proof == Some(Proof::Holds) || adviser.holds(self.position, other.turn, limits);
        let certainty = if holds { Certainty::Proved } else { Certainty::Partial };
        Finding {
            certainty,
            punishment,
            better_move: Some(other.turn),
            ..self.finding(kind, Vec::from_iter(other.turn.point()))
        }
    }

    fn loses_by_fours(&self, adviser: &mut Adviser, limits: &Limits) -> bool {
        let mut refutation = || adviser.refutation(self.position, self.played.turn, limits);
        self.played.loses() && refutation().is_some_and(|win| win.way == Way::Fours)
    }

    /// In a lost game: a four, a three or a fork that was allowed, though a quiet move would have stopped it.
    fn plain_loss(&self, adviser: &mut Adviser, limits: &Limits) -> Option<Finding> {
        let punishment = self.loses_by_fours(adviser, limits).then(|| self.punishment(adviser, limits))?;
        let punishment = punishment.filter(|win| win.line.len() <= PLAIN_LOSS)?;
        let better = match self.blocks()[..] {
            [] => adviser.quiet_defence(self.position, limits)?,
            [block] if self.position.ruling(block) == Ok(Ruling::Legal) => block,
            _ => return None,
        };
        let kind = MistakeKind::of_allowed(self.position, self.played.turn, Some(&punishment));
        (Move::Place(better) != self.played.turn).then(|| Finding {
            is_past_saving: true,
            punishment: Some(punishment),
            ..self.finding(kind, vec![better])
        })
    }
}
