//! `is-forbidden`: the ruling on one move.

use super::choosing::{self, Chooser};
use super::family::{Family, Spec};
use crate::message::Message;
use crate::rules::{Colour, Point, Position, Ruling, Shape, ShapeKind, Verdict};
use crate::search::Solver;
use crate::tutor::answer::{Choice, Form};
use crate::tutor::recipe::Recipe;
use crate::tutor::recipe::motif::Motif;
use crate::tutor::recipe::quality::{self, Vetted};
use crate::tutor::recipe::variety::choice;
use crate::tutor::scene::Reason;
use crate::tutor::study::{Difficulty, Study};
use crate::tutor::theme::Theme::{self, *};
use crate::tutor::{describe, explain};

const RULINGS: &[Choice] = &[
    Choice { name: "legal", label: &Message::ChoiceLegal },
    Choice { name: "wins", label: &Message::ChoiceWins },
    Choice { name: "double-three", label: &Message::ChoiceFoulDoubleThree },
    Choice { name: "double-four", label: &Message::ChoiceFoulDoubleFour },
    Choice { name: "overline", label: &Message::ChoiceFoulOverline },
];

pub(super) struct IsForbidden;

impl Chooser for IsForbidden {
    fn prompt(&self, side: Colour, at: Point) -> Message {
        Message::PromptIsForbidden { side, at }
    }

    fn truths(&self, _: &Position, verdict: &Verdict) -> Vec<&'static str> {
        vec![verdict.ruling.name()]
    }

    fn tell(&self, position: &Position, verdict: &Verdict) -> (Message, Vec<Reason>) {
        let lookalike = |shape: &Shape| {
            let direction = shape.direction;
            match shape.kind {
                ShapeKind::DeadFour => Some(Message::OnlyLooksLikeFour { direction }),
                _ => explain::looks_open(position, shape).then_some(Message::OnlyLooksLikeThree { direction }),
            }
        };
        let may_surprise = verdict.ruling == Ruling::Legal && position.rules().restricts(verdict.colour);
        let remark = verdict.shapes.iter().find_map(lookalike).filter(|_| may_surprise);
        let mut reasons = explain::verdict(position.rules(), verdict);
        if let Some(shape) = verdict.shapes.iter().find(|shape| may_surprise && lookalike(shape).is_some()) {
            let sentence = describe::shape_sentence(shape);
            reasons.iter_mut().for_each(|reason| reason.decides |= reason.depth == 0 && reason.text == sentence);
        }
        (describe::ruling(verdict).then(remark), reasons)
    }
}

impl Family for IsForbidden {
    fn spec(&self) -> &'static Spec {
        &Spec {
            name: "is-forbidden",
            title: Message::TaskIsForbidden,
            form: Form::Choose(RULINGS),
            themes: &[
                Edge,
                Overline,
                FourThree,
                DoubleThree,
                DoubleFour,
                OneLineDoubleFour,
                FourThreeThree,
                Foul,
                FalseThree,
                Nested,
                FiveBeatsFoul,
            ],
        }
    }

    fn observation(&self, study: &Study) -> Message {
        choosing::observation(study)
    }

    fn themes(&self, study: &Study) -> Vec<Theme> {
        [study.foul_themes(), vec![Foul]].concat()
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty::from_base(850)
    }

    fn recipe(&self) -> Recipe {
        let varieties = vec![
            choice(20, "legal").with_theme(FourThree),
            choice(35, "legal").with_theme(DoubleFour).steered(&[Motif::FalseDoubleFour]),
            choice(10, "legal").with_theme(DoubleThree).by(Colour::White),
            choice(45, "legal").with_theme(FalseThree).steered(&[Motif::HemmedThree]),
            choice(25, "legal").with_theme(FalseThree).steered(&[Motif::CrowdedThree]),
            choice(20, "legal").with_theme(Edge).steered(&[Motif::EdgeThree]),
            choice(90, "legal").with_theme(Nested),
            choice(50, "legal").steered(&[Motif::ThriceNested]).with_theme(Nested),
            choice(75, "wins").with_theme(FiveBeatsFoul),
            choice(10, "wins").with_theme(Overline).by(Colour::White),
            choice(65, "double-three").with_theme(DoubleThree),
            choice(30, "double-three").with_theme(FourThreeThree),
            choice(45, "double-three").with_theme(FalseThree).steered(&[Motif::SpareThree]),
            choice(30, "double-three").steered(&[Motif::HalfNested]).with_theme(Nested),
            choice(50, "double-three").steered(&[Motif::TwiceNested]).with_theme(Nested),
            choice(55, "double-four").with_theme(DoubleFour).steered(&[Motif::DoubleFour]),
            choice(75, "double-four").with_theme(OneLineDoubleFour),
            choice(50, "overline").with_theme(Overline),
            choice(40, "overline").steered(&[Motif::OverlineWithFork]).with_theme(FiveBeatsFoul),
        ];
        Recipe { constant_themes: &[Foul], renju_side: Some(Colour::Black), ..Recipe::new(1, varieties) }
    }

    fn screen(&self, position: &Position, _: &mut Solver) -> Vetted {
        quality::no_enemy_threat(position)
    }

    fn confirm(&self, study: &Study, _: &mut Solver) -> Vetted {
        choosing::is_in_doubt(&study.position, choosing::asked(study)?)
    }

    fn sites(&self, position: &Position) -> Vec<Option<Point>> {
        choosing::sites(position, choosing::may_decide_a_game)
    }
}
