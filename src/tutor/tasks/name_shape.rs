//! `name-shape`: the strongest name for what one stone makes.

use super::choosing::{self, Chooser};
use super::family::{Family, Spec};
use crate::message::Message;
use crate::rules::{Colour, Point, Position, Shape, ShapeKind, Verdict};
use crate::search::Solver;
use crate::tutor::answer::{AnswerKey, Choice, Form};
use crate::tutor::recipe::Recipe;
use crate::tutor::recipe::quality::{self, Defect, Vetted, require};
use crate::tutor::recipe::variety::choice;
use crate::tutor::scene::Reason;
use crate::tutor::study::{Difficulty, Study};
use crate::tutor::theme::Theme::{self, *};
use crate::tutor::{describe, explain};

const SHAPES: &[Choice] = &[
    Choice { name: "five", label: &Message::ChoiceFive },
    Choice { name: "overline", label: &Message::ChoiceOverline },
    Choice { name: "open-four", label: &Message::ChoiceOpenFour },
    Choice { name: "closed-four", label: &Message::ChoiceClosedFour },
    Choice { name: "open-three", label: &Message::ChoiceOpenThree },
    Choice { name: "closed-three", label: &Message::ChoiceClosedThree },
    Choice { name: "four-three", label: &Message::ChoiceFourThree },
    Choice { name: "double-three", label: &Message::ChoiceDoubleThree },
    Choice { name: "double-four", label: &Message::ChoiceDoubleFour },
];

pub(super) struct NameShape;

impl Chooser for NameShape {
    fn prompt(&self, side: Colour, at: Point) -> Message {
        Message::PromptNameShape { side, at }
    }

    fn truths(&self, _: &Position, verdict: &Verdict) -> Vec<&'static str> {
        let (fours, threes) = (verdict.fours(), verdict.count(ShapeKind::OpenThree));
        let is_foul = verdict.ruling.is_forbidden();
        let forks = [
            ("double-four", fours > 1),
            ("four-three", fours > 0 && threes > 0 && !is_foul),
            ("double-three", threes > 1),
            // It is no weaker than the fork that it is part of.
            ("open-four", verdict.count(ShapeKind::OpenFour) > 0 && !is_foul),
        ];
        let forks: Vec<_> = forks.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect();
        match verdict.shapes.first().map(|shape| shape.kind) {
            Some(row @ (ShapeKind::Five | ShapeKind::Overline)) => vec![row.name()],
            _ if !forks.is_empty() => forks,
            Some(kind @ (ShapeKind::ClosedFour | ShapeKind::OpenThree | ShapeKind::ClosedThree)) => vec![kind.name()],
            _ => Vec::new(),
        }
    }

    fn tell(&self, position: &Position, verdict: &Verdict) -> (Message, Vec<Reason>) {
        let (point, made) = (verdict.point, describe::made(verdict));
        // Where the words for what is made are not those of the choice, the choice is named too.
        let statement = match self.truths(position, verdict).first().copied() {
            Some("overline") => Message::NamedOverline { point, made: made.into() },
            Some("double-four") => Message::NamedDoubleFour { point, made: made.into() },
            Some("double-three") => Message::NamedDoubleThree { point, made: made.into() },
            Some("four-three") => Message::NamedFourThree { point, made: made.into() },
            Some("closed-four") if verdict.shapes.first().is_some_and(Shape::is_split) => {
                Message::NamedClosedFour { point, made: made.into() }
            }
            _ => Message::GoalMet { point, made: made.into() },
        };
        (statement, explain::shapes(verdict))
    }
}

impl Family for NameShape {
    fn spec(&self) -> &'static Spec {
        &Spec {
            name: "name-shape",
            title: Message::TaskNameShape,
            form: Form::Choose(SHAPES),
            themes: &[
                Five,
                Edge,
                Overline,
                OpenFour,
                ClosedFour,
                SplitFour,
                OpenThree,
                SplitThree,
                ClosedThree,
                Fork,
                FourThree,
                DoubleThree,
                DoubleFour,
                OneLineDoubleFour,
                FalseThree,
            ],
        }
    }

    fn observation(&self, study: &Study) -> Message {
        choosing::observation(study)
    }

    fn themes(&self, study: &Study) -> Vec<Theme> {
        study.shape_themes().into_iter().chain(study.nesting_themes()).collect()
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty { themes: &[(Fork, 220)], ..Difficulty::from_base(520) }
    }

    fn recipe(&self) -> Recipe {
        let varieties = vec![
            choice(22, "five").with_theme(Five),
            choice(22, "overline").with_theme(Overline),
            choice(32, "open-four").with_theme(OpenFour),
            choice(20, "closed-four").with_theme(ClosedFour),
            choice(20, "closed-four").with_theme(SplitFour),
            choice(25, "open-three").with_theme(OpenThree),
            choice(20, "open-three").with_theme(SplitThree),
            choice(25, "closed-three").with_theme(ClosedThree),
            choice(20, "closed-three").with_theme(FalseThree),
            choice(28, "four-three").with_theme(FourThree),
            choice(26, "double-three").with_theme(DoubleThree),
            choice(14, "double-four").with_theme(DoubleFour),
            choice(6, "double-four").with_theme(OneLineDoubleFour),
        ];
        Recipe::new(1, varieties)
    }

    fn screen(&self, position: &Position, _: &mut Solver) -> Vetted {
        quality::no_enemy_threat(position)
    }

    /// With more than the named shapes on the point, a second name would fit too.
    fn confirm(&self, study: &Study, _: &mut Solver) -> Vetted {
        let asked = choosing::asked(study)?;
        let threats = asked.fours() + asked.count(ShapeKind::OpenThree);
        let rows = asked.count(ShapeKind::Five) + asked.count(ShapeKind::Overline);
        let has_one_name = matches!(&study.key, AnswerKey::Choices(truths) if truths.len() == 1)
            && asked.count(ShapeKind::FalseThree) == 0
            && rows + threats <= if rows > 0 { 1 } else { 2 }
            && !(threats > 1 && asked.count(ShapeKind::OpenFour) > 0);
        require(has_one_name, Defect::Ambiguous)
    }

    fn sites(&self, position: &Position) -> Vec<Option<Point>> {
        choosing::sites(position, |shapes| shapes.first().is_some_and(|best| best.stones.len() > 2))
    }
}
