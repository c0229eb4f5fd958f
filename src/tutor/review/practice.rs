//! A mistake as something to solve: at once, by finding the better move, or later as a puzzle.

use super::finding::{Finding, MistakeKind};
use crate::message::Message;
use crate::rules::{Point, Ruling};
use crate::search::{Adviser, Cancel, Limits, Proof, Solver, Way};
use crate::tutor::advice::certainty;
use crate::tutor::answer::Feedback;
use crate::tutor::tasks::{Defend, Make, PlayOut};
use crate::tutor::{Answer, GameMove, Judgement, Puzzle, Question, Scene, Task, describe, explain};

/// For judging a learner's try, and for the better move that it is held against.
const TRY_NODES: u64 = 500_000;
/// A try that the engine thinks only this much worse than its own move is as good.
const AS_GOOD: f32 = 0.08;
/// A puzzle has to be settled in far fewer nodes than grading may spend.
const PUZZLE_NODES: u64 = 200_000;

impl Finding {
    /// Judges a move that the learner offers in place of the one that was played.
    pub(crate) fn judge_try(&self, point: Point, cancel: &Cancel) -> Feedback {
        let (position, enemy) = (&self.position, self.colour().opponent());
        let stone = Scene::line(position, &[point]);
        let verdict = position.verdict(point, self.colour());
        match position.ruling(point) {
            Err(refusal) => return Feedback::undecided(refusal.into()),
            Ok(_) if self.better.first() == Some(&point) => {
                return Feedback::correct(stone, Message::TryIsTheMove { point }, Vec::new());
            }
            Ok(_) if self.played.point() == Some(point) => return Feedback::undecided(Message::TryIsPlayed { point }),
            Ok(Ruling::Forbidden(_)) => {
                return Feedback::wrong(explain::overview(&verdict), describe::ruling(&verdict), Vec::new());
            }
            Ok(_) => {}
        }
        let (mut adviser, limits) = (Adviser::new(), Limits::default().nodes(TRY_NODES).cancel(cancel.clone()));
        let tried = adviser.assess(position, point.into(), &limits);
        let mut is_as_good = || {
            self.better_move
                .is_none_or(|better| tried.chance + AS_GOOD >= adviser.assess(position, better, &limits).chance)
        };
        match (tried.proof, tried.sequel.first()) {
            (Some(Proof::Wins(_)), _) => {
                Feedback::correct(stone, Message::TryAlsoGood { point }.then(certainty(position, &tried)), Vec::new())
            }
            (Some(Proof::Loses(way)), _) if self.is_past_saving && way != Way::Fours => {
                Feedback::correct(stone, Message::TryLastsLonger { point }, Vec::new())
            }
            (Some(Proof::Loses(way)), Some(&first)) => {
                let statement = Message::TryLoses { point, enemy, means: Message::from(way).into(), first };
                Feedback::wrong(
                    Scene::line(position, &tried.line()),
                    statement,
                    explain::line_after(position, point, &tried.sequel),
                )
            }
            _ if self.better_wins => Feedback::undecided(Message::TryNoWinFound { point }),
            _ if is_as_good() => {
                Feedback::correct(stone, Message::TryAlsoGood { point }.then(certainty(position, &tried)), Vec::new())
            }
            _ => Feedback::undecided(Message::TryWeaker { point }),
        }
    }

    /// A proved puzzle that the move played would fail. Where no task asks for the defence, the learner takes the
    /// other side and finds the win. An opinion gives no puzzle.
    pub(crate) fn puzzle(&self, cancel: &Cancel) -> Option<Puzzle> {
        let solver = &mut Solver::new(Limits::default().nodes(PUZZLE_NODES).cancel(cancel.clone()));
        let play_out = |way| Task::PlayOut(if way == Way::Fours { PlayOut::Fours } else { PlayOut::Threats });
        let task = match self.kind {
            MistakeKind::Foul(_) => Task::IsForbidden { at: self.played.point()? },
            MistakeKind::MissedFive => Task::Make(Make::Five),
            MistakeKind::MissedWin(way) => play_out(way),
            MistakeKind::UnblockedFour | MistakeKind::IgnoredThree | MistakeKind::MissedDefence(_) => {
                Task::Defend(Defend::Play)
            }
            MistakeKind::WeakMove => return None,
        };
        let own = Question::new(task.clone(), self.position.clone());
        let mut fails =
            |point| matches!(own.grade(&Answer::Move(point), solver).judgement, Judgement::Wrong | Judgement::Loses);
        let teaches =
            !matches!(task, Task::Defend(_)) || !self.is_past_saving && self.played.point().is_none_or(&mut fails);
        let other_side = self.punishment.as_ref().map(|win| Question::new(play_out(win.way), self.after()));
        let mut questions = teaches.then_some(own).into_iter().chain(other_side);
        let question = questions.find(|question| question.key(solver).is_ok() && question.caveat(solver).is_none())?;
        let mistake = Some(GameMove { side: self.colour(), played: self.played });
        Some(Puzzle { mistake, ..Puzzle::labelled(question, solver) })
    }
}
