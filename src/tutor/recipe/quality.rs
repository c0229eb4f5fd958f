//! What makes a question fit to be a puzzle.

use super::sift::has_open_three;
use crate::rules::{Point, Position, Ruling, ShapeKind, Verdict};
use crate::search::Solver;
use crate::tutor::answer::NoKey;
use crate::tutor::study::Study;
use crate::tutor::threat;

/// Why a question makes a poor puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Defect {
    #[error("no game could be at this position, or it is over")]
    Unreal,
    #[error("there is no answer")]
    Unanswerable,
    #[error("the solver could not settle everything within its limits")]
    Undecided,
    #[error("the opponent has a threat that the task ignores")]
    EnemyThreat,
    #[error("there is a quicker win than what is asked for")]
    Shortcut,
    #[error("an accepted answer does not do what the task promises")]
    HollowAnswer,
    #[error("every move that does what is asked loses by force")]
    NothingHolds,
    #[error("a move that does what is asked loses too far ahead for those whom the puzzle is for")]
    DeepLoss,
    #[error("another fair reading of the task would give other answers")]
    Ambiguous,
    #[error("it has too many answers")]
    TooManyAnswers,
    #[error("no wrong answer is tempting")]
    Obvious,
}

pub(crate) type Vetted<T = ()> = Result<T, Defect>;

impl From<NoKey> for Defect {
    fn from(no_key: NoKey) -> Self {
        if no_key == NoKey::OutOfBudget { Self::Undecided } else { Self::Unanswerable }
    }
}

pub(in crate::tutor) const fn require(holds: bool, defect: Defect) -> Vetted {
    if holds { Ok(()) } else { Err(defect) }
}

pub(in crate::tutor) fn no_own_five(position: &Position) -> Vetted {
    require(position.winning_points().is_empty(), Defect::Shortcut)
}

pub(in crate::tutor) fn no_enemy_threat(position: &Position) -> Vetted {
    let enemy = position.to_move().opponent();
    require(position.winning_points_of(enemy).is_empty() && !has_open_three(position, enemy), Defect::EnemyThreat)
}

/// Neither side has a four or an open three.
pub(in crate::tutor) fn calm(position: &Position) -> Vetted {
    no_own_five(position)?;
    no_enemy_threat(position)?;
    require(!has_open_three(position, position.to_move()), Defect::Shortcut)
}

pub(in crate::tutor) fn no_own_vcf(position: &Position, solver: &mut Solver) -> Vetted {
    require(threat::vcf(position, solver)?.is_none(), Defect::Shortcut)
}

/// For a task whose answer is no four: it is slower than a win by fours, and leaves the opponent time for one.
pub(in crate::tutor) fn calm_without_vcf(position: &Position, solver: &mut Solver) -> Vetted {
    calm(position)?;
    no_own_vcf(position, solver)?;
    require(threat::vcf(&position.passed(), solver)?.is_none(), Defect::EnemyThreat)
}

/// A five or an open four may be on offer only where it is what the puzzle is about.
pub(in crate::tutor) fn no_win_in_passing(Study { position, answers, .. }: &Study) -> Vetted {
    let is_answer = |point: &Point| answers.iter().any(|answer| answer.point == *point);
    let fives = position.winning_points();
    require(fives.iter().all(is_answer), Defect::Shortcut)?;
    let is_open_four = |answer: &Verdict| answer.ruling == Ruling::Legal && answer.count(ShapeKind::OpenFour) > 0;
    let is_excused = !fives.is_empty() || answers.iter().all(is_open_four);
    require(is_excused || !has_open_three(position, position.to_move()), Defect::Shortcut)
}
