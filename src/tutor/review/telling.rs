//! A finding in words and scenes, all drawn over the position before the move.

use super::finding::{Certainty, Finding, Finish, MistakeKind, left_standing};
use crate::message::Message;
use crate::rules::Move;
use crate::tutor::{Mark, Reason, Scene, describe, explain};

impl Finding {
    /// The move alone, as a ghost.
    pub(in crate::tutor) fn played_scene(&self) -> Scene {
        Scene::line(&self.position, self.played.point().as_slice())
    }

    /// The kind of mistake, and how sure it is.
    pub(crate) fn title(&self) -> Message {
        Message::MistakeTitle { title: self.kind.title().into(), certainty: self.certainty.label().into() }
    }

    /// What went wrong and what was better, in a sentence or two.
    pub(crate) fn headline(&self) -> Reason {
        let (played, enemy) = (self.played, self.colour().opponent());
        let instead = match self.better.first() {
            None => Message::InsteadNothing,
            Some(&better) if self.better_wins => {
                Message::InsteadWins { better, means: Finish::of(&self.position, &self.better).means().into() }
            }
            Some(&better) => Message::InsteadBetter { better },
        };
        let text = match (self.kind, self.better.first().copied()) {
            (MistakeKind::Foul(foul), _) => Message::MistakeFoul { played, foul }.then(instead),
            (MistakeKind::MissedFive | MistakeKind::MissedWin(_), _) if self.loses() => {
                Message::MistakeWinIntoLoss { played }.then(instead)
            }
            (MistakeKind::MissedFive, Some(better)) => Message::MistakeMissedFive { played, better },
            (MistakeKind::MissedWin(_), _) => Message::MistakeMissedWin { played }.then(instead),
            (MistakeKind::UnblockedFour, Some(better)) => Message::MistakeUnblockedFour { played, enemy, better },
            (MistakeKind::IgnoredThree, _) => Message::MistakeIgnoredThree { played, enemy }.then(instead),
            (MistakeKind::MissedDefence(_), _) => Message::MistakeMissedDefence {
                played,
                enemy,
                means: Finish::of(&self.after(), &self.punishment).means().into(),
            }
            .then(instead),
            (MistakeKind::WeakMove, Some(better)) => Message::MistakeWeakMove { better, played },
            (_, None) => instead,
        };
        self.played_scene().mark(&played.point(), Mark::Wrong).mark(self.better.first(), Mark::Right).says(text)
    }

    /// Why the move fails, then the better move and its line.
    pub(crate) fn reasons(&self) -> Vec<Reason> {
        let (failure, better) = (self.failure(), self.better_line());
        if self.better_wins { [better, failure].concat() } else { [failure, better].concat() }
    }

    fn failure(&self) -> Vec<Reason> {
        let (side, enemy, played) = (self.colour(), self.colour().opponent(), self.played);
        let stone = self.played_scene();
        if let (MistakeKind::Foul(_), Move::Place(point)) = (self.kind, played) {
            return explain::verdict(self.position.rules(), &self.position.verdict(point, side));
        }
        if let Some(reply) = self.escape {
            let text = match self.certainty {
                Certainty::Proved => Message::EscapeProved { played, enemy, reply, side },
                _ => Message::EscapeUnproved { played, enemy, reply, side },
            };
            return vec![stone.ghost(reply, enemy).says(text)];
        }
        let standing = left_standing(&self.position, played).filter(|_| self.loses());
        let standing = standing.map(|shape| Scene::default().shape(&shape).says(describe::shape_sentence(&shape)));
        let line = explain::line(&self.after(), &self.punishment);
        let line =
            explain::introduced(line, |statement| Message::PunishmentStarts { played, statement: statement.into() });
        standing.into_iter().chain(line.into_iter().map(|reason| reason.behind(&stone.ghosts))).collect()
    }

    fn better_line(&self) -> Vec<Reason> {
        let (side, enemy) = (self.colour(), self.colour().opponent());
        let Some(&better) = self.better.first().filter(|_| !self.better_wins) else {
            return explain::introduced(explain::line(&self.position, &self.better), |statement| {
                Message::BetterWinStarts { statement: statement.into() }
            });
        };
        let text = match self.certainty {
            _ if self.is_past_saving => Message::BetterLastsLonger { better },
            Certainty::Proved => Message::BetterProved { side, better, enemy },
            Certainty::Partial => Message::BetterUnrefuted { better, enemy },
            Certainty::Opinion => Message::BetterOpinion { line: self.better.clone() },
        };
        vec![Scene::line(&self.position, &self.better).says(text)]
    }
}
