//! A finding in words and scenes, all drawn over the position before the move.

use super::finding::{Certainty, Finding, Finish, MistakeKind, left_standing};
use crate::message::Message;
use crate::rules::{Move, Point, ShapeKind};
use crate::search::Way;
use crate::tutor::advice::{Purpose, purposes};
use crate::tutor::{Mark, Reason, Scene, describe, explain};

/// What the board shows of a mistake whose proof, if it has one, lies deep.
enum Fault {
    /// With the block.
    WastedFour(Point),
    WastedThree(Point),
    WrongEnd,
    Idle,
    /// The better move is the opponent's best reply too.
    Yields(Point),
    /// What the opponent's best reply does.
    Allows(Box<Purpose>),
}

impl Finding {
    /// The move alone, as a ghost.
    pub(crate) fn played_scene(&self) -> Scene {
        Scene::line(&self.position, self.played.point().as_slice())
    }

    pub(crate) fn name(&self) -> Message {
        match self.fault() {
            Some(Fault::WastedFour(_)) => Message::MistakeKindWastedFour,
            Some(Fault::WastedThree(_)) => Message::MistakeKindWastedThree,
            _ if self.is_wrong_end() => Message::MistakeKindWrongEnd,
            _ if self.allows_a_fork() => Message::MistakeKindAllowedFork,
            _ => self.kind.title(),
        }
    }

    /// The kind of mistake, and how sure it is.
    pub(crate) fn title(&self) -> Message {
        Message::MistakeTitle { title: self.name().into(), certainty: self.certainty.label().into() }
    }

    /// The id of the lesson that teaches what went wrong.
    pub(crate) fn lesson(&self) -> &'static str {
        match self.fault() {
            Some(Fault::WastedFour(_) | Fault::WastedThree(_)) => "fours-in-reserve",
            _ if self.is_wrong_end() => "which-end-to-block",
            _ => self.lesson_of_kind().or(self.merits().first().map(|purpose| purpose.lesson)).unwrap_or("the-board"),
        }
    }

    /// What the learner is asked before being told.
    pub(crate) fn question(&self) -> Message {
        let (side, played) = (self.colour(), self.played);
        match self.kind {
            _ if self.better_wins => Message::AskForWin { side, played },
            _ if self.is_past_saving => Message::AskForLongerDefence { side, played },
            MistakeKind::WeakMove => Message::AskForBetter { side, played },
            _ => Message::AskForDefence { side, played },
        }
    }

    /// What went wrong and what was better, in a few sentences.
    pub(crate) fn headline(&self) -> Reason {
        let scene = self.played_scene().mark(&self.played.point(), Mark::Wrong).mark(self.better.first(), Mark::Right);
        scene.says(self.complaint().then(self.instead()))
    }

    fn complaint(&self) -> Message {
        let (played, enemy) = (self.played, self.colour().opponent());
        let has_blocked =
            played.point().is_some_and(|point| !describe::threats_blocked(&self.position, point).is_empty());
        let comes_later =
            played.point().is_some_and(|point| self.better.iter().step_by(2).any(|&attack| attack == point));
        match self.kind {
            MistakeKind::Foul(foul) => Message::MistakeFoul { played, foul },
            _ if self.better_wins && has_blocked => Message::MistakeBlockedInstead { played },
            _ if self.better_wins && self.loses() => Message::MistakeWinIntoLoss { played },
            _ if self.better_wins && comes_later => Message::MistakeWrongOrder { played },
            MistakeKind::MissedFive => Message::MistakeMissedFive { played },
            MistakeKind::MissedWin(_) => Message::MistakeMissedWin { played },
            MistakeKind::UnblockedFour => Message::MistakeUnblockedFour { played, enemy },
            MistakeKind::IgnoredThree => Message::MistakeIgnoredThree { played, enemy },
            MistakeKind::MissedDefence(_) if let Some(Fault::WastedFour(block)) = self.fault() => {
                Message::MistakeWastedFourLoses { played, enemy, block }
            }
            MistakeKind::MissedDefence(_) if self.is_wrong_end() => Message::MistakeWrongEndLoses {
                played,
                enemy,
                means: Message::from(self.finish().map(Finish::means)).into(),
            },
            MistakeKind::MissedDefence(_) => Message::MistakeMissedDefence {
                played,
                enemy,
                means: Message::from(self.finish().map(Finish::means)).into(),
            },
            MistakeKind::WeakMove => match self.fault() {
                Some(Fault::WastedFour(block)) => Message::FaultWastedFour { played, enemy, block },
                Some(Fault::WastedThree(block)) => Message::FaultWastedThree { played, enemy, block },
                Some(Fault::WrongEnd) => Message::FaultWrongEnd { played },
                Some(Fault::Yields(point)) => Message::FaultYields { played, point, enemy },
                Some(Fault::Idle) => Message::FaultIdle { played },
                Some(Fault::Allows(purpose)) => {
                    Message::FaultAllows { played, enemy, statement: purpose.reason.text.into() }
                }
                None => Message::Nothing,
            },
        }
    }

    fn instead(&self) -> Message {
        let merit = self.merits().into_iter().next().map(|purpose| purpose.reason.text);
        let better = match self.better_move {
            None => return Message::InsteadNothing,
            Some(Move::Pass) => return Message::InsteadPass,
            Some(Move::Place(better)) => better,
        };
        match (self.kind, merit) {
            _ if self.better_wins => {
                Message::InsteadWins { better, means: Finish::of_line(&self.position, &self.better).means().into() }
            }
            (MistakeKind::UnblockedFour, _) => Message::InsteadBlock { better },
            _ if self.is_past_saving => Message::InsteadLastsLonger { better },
            (MistakeKind::WeakMove, Some(statement)) => Message::InsteadOpinionBecause { statement: statement.into() },
            (MistakeKind::WeakMove, None) => Message::InsteadOpinion { better },
            (_, Some(statement)) => Message::InsteadBetterBecause { statement: statement.into() },
            (_, None) => Message::InsteadBetter { better },
        }
    }

    /// What the better move does.
    fn merits(&self) -> Vec<Purpose> {
        self.better.first().map(|&better| purposes(&self.position, better)).unwrap_or_default()
    }

    /// Whether both moves block the same three.
    fn is_wrong_end(&self) -> bool {
        let Some((played, &better)) = self.played.point().zip(self.better.first()).filter(|_| !self.better_wins) else {
            return false;
        };
        let blocked = |point| describe::threats_blocked(&self.position, point);
        matches!(self.kind, MistakeKind::MissedDefence(_) | MistakeKind::WeakMove)
            && blocked(played).iter().any(|three| blocked(better).contains(three))
    }

    pub(super) fn is_waste(&self) -> bool {
        matches!(self.fault(), Some(Fault::WastedFour(_) | Fault::WastedThree(_)))
    }

    fn allows_a_fork(&self) -> bool {
        let is_fork = matches!(self.finish(), Some(Finish::FourThree | Finish::FourFour | Finish::ThreeThree));
        is_fork && matches!(self.kind, MistakeKind::MissedDefence(_))
    }

    /// The block of a four that handed the opponent a long win. The waste is easier to see than the win.
    fn losing_four(&self) -> Option<Point> {
        let is_long = matches!(self.kind, MistakeKind::MissedDefence(Way::Threats | Way::Force));
        let (point, &block) = (self.played.point().filter(|_| is_long)?, self.punishment.as_ref()?.line.first()?);
        let is_four = self.position.verdict(point, self.colour()).fours() > 0;
        (is_four && describe::threats_blocked(&self.position, point).is_empty()).then_some(block)
    }

    fn fault(&self) -> Option<Fault> {
        if self.kind != MistakeKind::WeakMove {
            return self.losing_four().map(Fault::WastedFour);
        }
        let Some(point) = self.played.point() else { return Some(Fault::Idle) };
        let (after, verdict) = (self.after(), self.position.verdict(point, self.colour()));
        let is_blocked_by = |reply| !describe::threats_blocked(&after, reply).is_empty();
        let is_defence = !describe::threats_blocked(&self.position, point).is_empty();
        match self.reply {
            _ if self.is_wrong_end() => Some(Fault::WrongEnd),
            Some(reply) if is_blocked_by(reply) && !is_defence && verdict.fours() > 0 => Some(Fault::WastedFour(reply)),
            Some(reply) if is_blocked_by(reply) && !is_defence && verdict.count(ShapeKind::OpenThree) > 0 => {
                Some(Fault::WastedThree(reply))
            }
            _ if purposes(&self.position, point).is_empty() => Some(Fault::Idle),
            Some(reply) if self.better.first() == Some(&reply) => Some(Fault::Yields(reply)),
            reply => purposes(&after, reply?).into_iter().next().map(|purpose| Fault::Allows(Box::new(purpose))),
        }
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
        if let Some(reply) = self.reply {
            let text = match self.certainty {
                Certainty::Proved => Message::EscapeProved { played, enemy, reply, side },
                Certainty::Partial => Message::EscapeUnproved { played, enemy, reply, side },
                Certainty::Opinion => Message::ReplyExpected { played, enemy, reply },
            };
            return vec![stone.ghost(reply, enemy).says(text)];
        }
        let Some(punishment) = &self.punishment else { return Vec::new() };
        let standing = left_standing(&self.position, played)
            .map(|shape| Scene::default().shape(&shape).says(describe::shape_sentence(&shape)));
        let line = explain::introduced(explain::line(&self.after(), &punishment.line), |statement| {
            Message::PunishmentStarts { played, statement: statement.into() }
        });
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
        // The headline has given the first merit already, unless the move is a plain block or only lasts longer.
        let is_given = self.kind != MistakeKind::UnblockedFour && !self.is_past_saving;
        let merits = self.merits().into_iter().take(2).skip(usize::from(is_given));
        merits.map(|purpose| purpose.reason).chain([Scene::line(&self.position, &self.better).says(text)]).collect()
    }
}
