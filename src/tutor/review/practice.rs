//! A mistake as a puzzle.

use super::finding::{Finding, MistakeKind};
use crate::search::{Method, Solver};
use crate::tutor::tasks::{Defend, Make, PlayOut};
use crate::tutor::{Answer, GameMove, Judgement, Puzzle, Question, Task};

impl Finding {
    /// A proved puzzle that the move played would fail. Where no task asks for the defence, the learner takes the
    /// other side and finds the win. An opinion gives no puzzle.
    pub(crate) fn puzzle(&self, solver: &mut Solver) -> Option<Puzzle> {
        let play_out = |method| Task::PlayOut(if method == Method::Vcf { PlayOut::Fours } else { PlayOut::Threats });
        let task = match self.kind {
            MistakeKind::Foul(_) => Task::IsForbidden { at: self.played.point()? },
            MistakeKind::MissedFive => Task::Make(Make::Five),
            MistakeKind::MissedWin(method) => play_out(method),
            MistakeKind::UnblockedFour | MistakeKind::IgnoredThree | MistakeKind::MissedDefence(_) => {
                Task::Defend(Defend::Play)
            }
            MistakeKind::WeakMove => return None,
        };
        let own = Question::new(task, self.position.clone());
        let mut passes = |point| own.grade(&Answer::Move(point), solver).judgement != Judgement::Wrong;
        let is_accepted = matches!(task, Task::Defend(_)) && self.played.point().is_some_and(&mut passes);
        let question = match self.kind {
            _ if !is_accepted && own.key(solver).is_ok() => own,
            MistakeKind::MissedDefence(method) => Some(Question::new(play_out(method), self.after()))
                .filter(|other_side| other_side.key(solver).is_ok())?,
            _ => return None,
        };
        let mistake = Some(GameMove { side: self.colour(), played: self.played });
        Some(Puzzle { mistake, ..Puzzle::labelled(question, solver) })
    }
}
