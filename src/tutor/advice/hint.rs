//! Advice on a position, and the hints that lead up to it.

use super::purpose::purposes;
use crate::message::Message;
use crate::rules::{Move, Point, Position};
use crate::search::{Adviser, Cancel, Candidate, Limits, Proof, Way, Win, Wishes};
use crate::tutor::scene::{Mark, Reason, Scene};
use crate::tutor::{describe, explain};

/// About a second. It is in nodes, so that on one machine a position always gets the same hint.
const HINT_NODES: u64 = 1_400_000;
/// The parts of the limits for the threat, and for each candidate after the first.
const THREAT_SHARE: u32 = 20;
const RUNNER_UP_SHARE: u32 = 16;
/// The engine's line is shown only as far as it means something.
const OPINION_PLIES: usize = 7;
/// A move is explained by at most so many of its purposes.
const MOST_PURPOSES: usize = 2;

pub(crate) fn hint_limits(cancel: Cancel) -> Limits {
    Limits::default().nodes(HINT_NODES).on_all_cores().cancel(cancel)
}

/// What the adviser says of a position whose game is not over.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    position: Position,
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// The opponent's win after a pass.
    pub threat: Option<Win>,
}

/// A part of the limits.
fn share(limits: &Limits, parts: u32) -> Limits {
    Limits { time: limits.time.map(|time| time / parts), nodes: limits.nodes / u64::from(parts), ..limits.clone() }
}

impl Advice {
    /// Up to `count` candidates. The first is the same however many are asked for.
    pub(crate) fn seek(position: &Position, limits: &Limits, count: usize) -> Self {
        Self::seek_with(&mut Adviser::new(), position, limits, count, RUNNER_UP_SHARE)
    }

    /// The same from an adviser that has thought before. Each later candidate gets one of so many parts of the limits.
    pub(crate) fn seek_with(
        adviser: &mut Adviser,
        position: &Position,
        limits: &Limits,
        count: usize,
        parts: u32,
    ) -> Self {
        // A time limit is for the whole, and has to leave room for the rest.
        let main = Limits { time: limits.time.map(|time| time * 13 / 20), ..limits.clone() };
        let mut candidates = Vec::from_iter(adviser.advise(position, &main, Wishes::default()));
        let short = share(limits, THREAT_SHARE);
        let threat = adviser
            .refutation(position, Move::Pass, &short)
            .map(|win| adviser.shortened(&position.passed(), win, &short));
        while let Some(last) = candidates.last().filter(|_| candidates.len() < count) {
            let except: Vec<_> = candidates.iter().map(|candidate| candidate.turn).collect();
            let wishes = Wishes { except: &except, ..Wishes::default() };
            let Some(next) = adviser.best(position, &share(limits, parts), wishes) else { break };
            // Its search was shorter than that of the moves which were preferred to it.
            let chance = if next.wins() { next.chance } else { next.chance.min(last.chance) };
            candidates.push(Candidate { chance, ..next });
        }
        candidates.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        Self { position: position.clone(), candidates, threat }
    }

    /// A candidate with as much of its line as is worth showing.
    pub(crate) fn line(candidate: &Candidate) -> Vec<Point> {
        let is_decided = candidate.wins() || candidate.loses();
        candidate.line().into_iter().take(if is_decided { usize::MAX } else { OPINION_PLIES }).collect()
    }

    /// Why to play a candidate, and how sure that is.
    pub(crate) fn text(&self, candidate: &Candidate) -> Message {
        self.why(candidate).text.then(certainty(&self.position, candidate))
    }

    /// The same with the board.
    pub(crate) fn headline(&self, candidate: &Candidate) -> Reason {
        Reason { text: self.text(candidate), ..self.why(candidate) }
    }

    /// The proof move by move, or the play that the engine expects.
    pub(crate) fn reasons(&self, candidate: &Candidate) -> Vec<Reason> {
        let line = Self::line(candidate);
        match (candidate.turn, &line[..]) {
            _ if candidate.wins() => explain::line(&self.position, &line),
            (Move::Place(point), _) if candidate.loses() => {
                explain::line_after(&self.position, point, &candidate.sequel)
            }
            (_, [_, _, ..]) => {
                vec![Scene::line(&self.position, &line).says(Message::BetterOpinion { line: line.clone() })]
            }
            _ => Vec::new(),
        }
    }

    /// From the gentlest to the plainest: what matters here, the stones to look at, the move.
    pub(crate) fn hints(&self) -> Vec<Reason> {
        let Some(best) = self.candidates.first() else { return Vec::new() };
        let stones = best
            .turn
            .point()
            .and_then(|point| purposes(&self.position, point).into_iter().next())
            .map(|purpose| purpose.stones);
        let look = stones
            .filter(|stones| !stones.is_empty())
            .map(|stones| Scene::default().mark(&stones, Mark::Shape).says(Message::HintLookAtStones { stones }));
        let plain = self.why(best).scene.without_ghosts().mark(&best.turn.point(), Mark::Key).says(self.text(best));
        [Some(self.situation(best)), look, Some(plain)].into_iter().flatten().collect()
    }

    fn situation(&self, best: &Candidate) -> Reason {
        let (side, enemy) = (self.position.to_move(), self.position.to_move().opponent());
        let standing = self.position.threats(enemy).into_iter().next();
        let moves = |line: &[Point]| line.len().div_ceil(2);
        let text = match (best.proof, &standing, &self.threat) {
            (Some(Proof::Wins(_)), ..) if best.sequel.is_empty() => Message::SituationFive { side },
            (Some(Proof::Wins(way)), ..) => {
                Message::SituationWin { side, means: Message::from(way).into(), count: moves(&best.line()) }
            }
            (_, Some(shape), _) => {
                Message::SituationStandingThreat { enemy, shape: describe::shape_name(shape).into() }
            }
            (_, None, Some(Win { way, line })) => {
                Message::SituationHiddenThreat { enemy, means: Message::from(*way).into(), count: moves(line) }
            }
            _ => self.quiet_situation(best),
        };
        Scene::default().says(text)
    }

    /// Says what kind of move is wanted, by the idea behind the best one.
    fn quiet_situation(&self, best: &Candidate) -> Message {
        let (side, enemy) = (self.position.to_move(), self.position.to_move().opponent());
        let Some(point) = best.turn.point() else { return Message::SituationNoStone };
        let main = purposes(&self.position, point).into_iter().next();
        let is_own = |stone: &Point| self.position.board().get(*stone) == Some(side);
        let makes_threat = self.position.verdict(point, side).shapes.iter().any(|shape| shape.is_threat());
        match main {
            _ if makes_threat => Message::SituationPress { enemy, side },
            Some(main) if main.stones.iter().all(is_own) => Message::SituationBuild { enemy, side },
            Some(_) => Message::SituationRestrain { enemy },
            None => Message::SituationOpen,
        }
    }

    /// The facts of the board that speak for a move.
    fn why(&self, candidate: &Candidate) -> Reason {
        let Move::Place(point) = candidate.turn else { return Scene::default().says(Message::AdvicePass) };
        let mut found = purposes(&self.position, point).into_iter().take(MOST_PURPOSES).map(|purpose| purpose.reason);
        let first =
            found.next().unwrap_or_else(|| Scene::line(&self.position, &[point]).says(Message::PurposeNone { point }));
        found.fold(first, |mut all, next| {
            all.scene.marks.extend(next.scene.marks);
            Reason { text: all.text.then(next.text), ..all }
        })
    }
}

/// What is proved of a move, and what is only thought.
pub(crate) fn certainty(position: &Position, candidate: &Candidate) -> Message {
    let (side, enemy) = (position.to_move(), position.to_move().opponent());
    let percent = (candidate.chance * 20.0).round().clamp(1.0, 19.0) as usize * 5;
    match candidate.proof {
        Some(Proof::Wins(_)) if candidate.sequel.is_empty() => Message::SureFive,
        Some(Proof::Wins(way)) => {
            Message::SureWins { means: Message::from(way).into(), count: candidate.line().len().div_ceil(2) }
        }
        Some(Proof::Loses(way)) => Message::SureLoses { enemy, means: Message::from(way).into() },
        Some(Proof::Holds) => Message::SureHolds { enemy, side, percent },
        None => Message::SureOpinion { side, percent },
    }
}

impl From<Way> for Message {
    fn from(way: Way) -> Self {
        match way {
            Way::Fours => Message::MeansFours,
            Way::Threats => Message::MeansThreats,
            Way::Force => Message::MeansForce,
        }
    }
}
