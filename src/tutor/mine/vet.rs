//! Vetting a question in two halves, in order of cost, since nearly every position of a game fails the first.

use crate::rules::{Colour, Position, Ruleset};
use crate::search::Solver;
use crate::tutor::question::Question;
use crate::tutor::recipe::Recipe;
use crate::tutor::recipe::quality::{Defect, Vetted, require};
use crate::tutor::study::Study;

/// The first half: the position is fit for the task, and has a few answers and some decoys.
pub(super) fn study(question: &Question, recipe: &Recipe, solver: &mut Solver) -> Vetted<Study> {
    question.kind().family().screen(&question.position, solver)?;
    let study = question.study(solver)?;
    require(study.answers.len() <= recipe.most_answers, Defect::TooManyAnswers)?;
    require(!study.decoys.is_empty() || question.task.at().is_some(), Defect::Obvious)?;
    require(could_arise(&question.position), Defect::Unreal)?;
    Ok(study)
}

/// Both halves.
#[cfg(any(test, feature = "workbench"))]
pub(crate) fn vet(question: &Question, solver: &mut Solver) -> Vetted {
    let kind = question.kind();
    let family = kind.family();
    family.confirm(&study(question, &family.recipe(), solver)?, solver)
}

fn could_arise(position: &Position) -> bool {
    let board = position.board();
    let lead = usize::from(position.to_move() == Colour::White);
    board.count(Colour::Black) == board.count(Colour::White) + lead
        && Colour::ALL.iter().all(|&colour| position.with_rules(Ruleset::Freestyle).winning_stones(colour).is_empty())
}
