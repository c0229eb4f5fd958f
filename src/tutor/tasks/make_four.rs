//! `make-four`: play a legal move that makes any four.

use super::family::{Family, Grader, Spec};
use super::moving::{hints_toward, refuse_foul, some_points};
use crate::message::Message;
use crate::rules::{Point, Position, Ruling};
use crate::search::Solver;
use crate::tutor::answer::{Answer, AnswerKey, Feedback, Form, NoKey};
use crate::tutor::recipe::Recipe;
use crate::tutor::recipe::quality::{self, Vetted};
use crate::tutor::recipe::variety::any;
use crate::tutor::scene::Reason;
use crate::tutor::study::{Difficulty, Study, Tempting};
use crate::tutor::theme::Theme;
use crate::tutor::{describe, explain};

pub(super) struct MakeFour;

fn answers(position: &Position) -> Result<Vec<Point>, NoKey> {
    let fours = position.shape_makers().filter(|verdict| verdict.ruling == Ruling::Legal && verdict.fours() > 0);
    some_points(
        fours.map(|verdict| verdict.point).collect(),
        Message::LackGoal { side: position.to_move(), goal: Box::new(Message::MadeFours { count: 1 }) },
    )
}

impl Grader for MakeFour {
    fn prompt(&self, position: &Position) -> Message {
        Message::PromptMakeFour { side: position.to_move() }
    }

    fn key(&self, position: &Position, _: &mut Solver) -> Result<AnswerKey, NoKey> {
        answers(position).map(AnswerKey::Points)
    }

    fn grade(&self, position: &Position, answer: &Answer, _: &mut Solver) -> Option<Feedback> {
        let &Answer::Move(point) = answer else { return None };
        let verdict = position.verdict(point, position.to_move());
        let judge = if verdict.fours() > 0 { Feedback::correct } else { Feedback::wrong };
        let statement = Message::GoalMet { point, made: describe::made(&verdict).into() };
        refuse_foul(position, &verdict).or(Some(judge(
            explain::overview(&verdict),
            statement,
            explain::shapes(&verdict),
        )))
    }

    fn hints(&self, position: &Position, _: &mut Solver) -> Result<[Reason; 2], NoKey> {
        Ok(hints_toward(position, answers(position)?[0]))
    }

    fn study(&self, position: &Position, key: AnswerKey, _: &mut Solver) -> Result<Study, NoKey> {
        Ok(Study::of_points(position, key, Tempting::Threes.moves(position)))
    }
}

impl Family for MakeFour {
    fn spec(&self) -> &'static Spec {
        &Spec {
            name: "make-four",
            title: Message::TaskMakeFour,
            form: Form::Move,
            themes: &[Theme::ClosedFour, Theme::SplitFour],
        }
    }

    fn themes(&self, study: &Study) -> Vec<Theme> {
        study.shape_themes()
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty::from_base(450)
    }

    fn recipe(&self) -> Recipe {
        Recipe::new(2, vec![any(100)])
    }

    fn screen(&self, position: &Position, _: &mut Solver) -> Vetted {
        quality::calm(position)
    }

    fn confirm(&self, study: &Study, _: &mut Solver) -> Vetted {
        quality::no_win_in_passing(study)
    }
}
