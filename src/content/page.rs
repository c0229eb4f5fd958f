//! Text beside a marked-up board: the unit of lessons and of the glossary.

use super::claim::{self, Claim};
use super::fault::Report;
use super::fields::{self, Fields};
use super::setup::{self, Defaults, Setup};
use super::yaml::Value;
use crate::message::Prose;
use crate::rules::{Game, Position};
use crate::tutor::{Mark, Scene};

pub(super) const PAGE_KEYS: &[&str] = &["text", "claims", "facts", "highlight", "points", "labels", "numbers"];

/// What is on screen at one moment of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub text: Prose,
    pub game: Game,
    pub scene: Scene,
    /// Whether the game's moves are shown with their numbers.
    pub numbers: bool,
    pub(super) claims: Vec<Claim>,
}

/// The position that a mapping gives, or else the previous one under any rules and turn that it sets.
pub(super) fn position(
    fields: &Fields<'_>,
    defaults: Defaults,
    previous: Option<&Game>,
    report: &mut Report,
) -> Option<Setup> {
    let Some(previous) = previous.filter(|_| !setup::gives_stones(fields) && !fields.has("size")) else {
        return setup::read(fields, defaults, fields.has("task"), report);
    };
    let (rules, to_move) = (fields.parsed("rules", report), fields.parsed("to_move", report));
    if rules.is_none() && to_move.is_none() {
        return Some(Setup { game: previous.clone(), asked: None });
    }
    let before = previous.position();
    let position =
        Position::new(rules.unwrap_or(before.rules()), before.board().clone(), to_move.unwrap_or(before.to_move()));
    Some(Setup { game: Game::new(report.ok(fields.line, position)?), asked: None })
}

pub(super) fn read(fields: &Fields<'_>, game: Game, report: &mut Report) -> Page {
    let size = game.position().size();
    let mut claims = claim::read(fields.list("claims", report), game.position(), report);
    let mut scene = claims.iter().fold(Scene::default(), |scene, claim| claim.draw(scene));
    claims.extend(claim::read(fields.list("facts", report), game.position(), report));
    for (key, mark) in [("highlight", Mark::Shape), ("points", Mark::Key)] {
        scene = scene.mark(&fields.points(key, size, report).unwrap_or_default(), mark);
    }
    if let Some(node) = fields.node("labels") {
        let labels = if let Value::Map(labels) = &node.value { labels.as_slice() } else { &[] };
        let read = |(label, place): &(String, super::yaml::Node)| match (label.as_bytes(), &place.value) {
            (&[letter], Value::Text(text)) if letter.is_ascii_graphic() => {
                Some((fields::points(text, size).ok()?, Mark::Label(letter.into())))
            }
            _ => None,
        };
        let marks = labels.iter().map(read).collect::<Option<Vec<_>>>().filter(|marks| !marks.is_empty());
        let marks = report.ok(
            node.line,
            marks.ok_or("`labels` takes single letters and points of the board, such as `{A: h8, B: j9}`"),
        );
        scene = marks.iter().flatten().fold(scene, |scene, (points, mark)| scene.mark(points, *mark));
    }
    let numbers = fields.flag("numbers", report);
    Page { text: Prose::read(&fields.text("text", report).unwrap_or_default()), game, scene, numbers, claims }
}
