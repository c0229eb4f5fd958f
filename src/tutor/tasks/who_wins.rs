//! `who-wins`: how one move fares under each ruleset.

use super::choosing::{self, Chooser};
use super::family::{Family, Spec};
use crate::message::Message;
use crate::rules::{Colour, Point, Position, Ruleset, Ruling, Verdict};
use crate::search::Solver;
use crate::tutor::answer::{Choice, Form};
use crate::tutor::recipe::Recipe;
use crate::tutor::recipe::quality::{self, Defect, Vetted, require};
use crate::tutor::recipe::variety::choice;
use crate::tutor::scene::Reason;
use crate::tutor::study::themes::of_move;
use crate::tutor::study::{Difficulty, Study};
use crate::tutor::theme::Theme::{self, *};
use crate::tutor::{describe, explain};

/// Every way that one move can fare, named in the order freestyle, exact five, Renju.
const RESULTS: &[Choice] = &[
    Choice { name: "wins-wins-wins", label: &Message::ChoiceWinsAlways },
    Choice { name: "wins-legal-wins", label: &Message::ChoiceWhiteOverline },
    Choice { name: "wins-legal-loses", label: &Message::ChoiceBlackOverline },
    Choice { name: "legal-legal-loses", label: &Message::ChoiceLosesInRenju },
    Choice { name: "legal-legal-legal", label: &Message::ChoicePlayGoesOn },
];

pub(super) struct WhoWins;

fn verdicts(position: &Position, verdict: &Verdict) -> [(Ruleset, Verdict); 3] {
    Ruleset::ALL.map(|rules| (rules, position.with_rules(rules).verdict(verdict.point, verdict.colour)))
}

fn true_choice(position: &Position, verdict: &Verdict) -> Option<&'static Choice> {
    // The stones may already have ended the game under another ruleset.
    if Ruleset::ALL.into_iter().any(|rules| position.with_rules(rules).standing_outcome().is_some()) {
        return None;
    }
    let result = |(_, Verdict { ruling, .. })| if ruling.is_forbidden() { "loses" } else { ruling.name() };
    let name = verdicts(position, verdict).map(result).join("-");
    RESULTS.iter().find(|choice| choice.name == name)
}

impl Chooser for WhoWins {
    fn prompt(&self, side: Colour, at: Point) -> Message {
        Message::PromptWhoWins { side, at }
    }

    fn truths(&self, position: &Position, verdict: &Verdict) -> Vec<&'static str> {
        true_choice(position, verdict).map(|choice| choice.name).into_iter().collect()
    }

    fn lack(&self, _: &Verdict) -> Message {
        Message::LackOverUnderOtherRules
    }

    fn tell(&self, position: &Position, verdict: &Verdict) -> (Message, Vec<Reason>) {
        let mut reasons = Vec::new();
        for (rules, verdict) in verdicts(position, verdict) {
            let (point, made) = (verdict.point, describe::made(&verdict));
            reasons.push(explain::overview(&verdict).says(match verdict.ruling {
                Ruling::Wins => Message::UnderRulesWins { rules, point, made: made.into() },
                Ruling::Forbidden(foul) => Message::UnderRulesLoses { rules, point, foul },
                Ruling::Legal => Message::UnderRulesGoesOn { rules, point, made: made.into() },
            }));
            if rules == Ruleset::Renju {
                reasons.extend(explain::verdict(rules, &verdict).into_iter().map(Reason::nested));
            }
        }
        let label = Message::from(true_choice(position, verdict).map(|choice| choice.label));
        (Message::ChoiceAsStatement { label: label.into() }, reasons)
    }
}

impl Family for WhoWins {
    fn spec(&self) -> &'static Spec {
        &Spec {
            name: "who-wins",
            title: Message::TaskWhoWins,
            form: Form::Choose(RESULTS),
            themes: &[
                Overline,
                FourThree,
                DoubleThree,
                DoubleFour,
                OneLineDoubleFour,
                FourThreeThree,
                Foul,
                FalseThree,
                FiveBeatsFoul,
                Rulesets,
            ],
        }
    }

    fn observation(&self, study: &Study) -> Message {
        choosing::observation(study)
    }

    fn themes(&self, study: &Study) -> Vec<Theme> {
        let renju = study.position.with_rules(Ruleset::Renju);
        let in_renju = |asked: &Verdict| of_move(&renju, &renju.verdict(asked.point, asked.colour));
        study.answers.iter().flat_map(in_renju).chain([Rulesets]).collect()
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty::from_base(720)
    }

    fn recipe(&self) -> Recipe {
        let varieties = vec![
            choice(12, "wins-wins-wins"),
            choice(18, "wins-wins-wins").with_theme(FiveBeatsFoul),
            choice(32, "wins-legal-wins").with_theme(Overline).by(Colour::White),
            choice(32, "wins-legal-loses").with_theme(Overline).by(Colour::Black),
            choice(18, "legal-legal-loses").with_theme(DoubleThree),
            choice(15, "legal-legal-loses").with_theme(DoubleFour),
            choice(15, "legal-legal-legal").with_theme(DoubleThree),
            choice(10, "legal-legal-legal").with_theme(FourThree),
            choice(8, "legal-legal-legal").with_theme(FalseThree),
        ];
        Recipe { constant_themes: &[Rulesets], ..Recipe::new(1, varieties) }
    }

    fn screen(&self, position: &Position, _: &mut Solver) -> Vetted {
        quality::no_enemy_threat(position)
    }

    fn confirm(&self, study: &Study, _: &mut Solver) -> Vetted {
        let (position, asked) = (&study.position, choosing::asked(study)?);
        let is_calm = |rules| position.with_rules(rules).winning_points().iter().all(|&five| five == asked.point);
        require(Ruleset::ALL.into_iter().all(is_calm), Defect::Shortcut)?;
        choosing::is_in_doubt(position, asked)
    }

    fn sites(&self, position: &Position) -> Vec<Option<Point>> {
        choosing::sites(position, choosing::may_decide_a_game)
    }
}
