//! The puzzles that a position could be, and adding one to a pack of the user's own.

use std::path::Path;

use crate::content::own_pack;
use crate::formats::text::printable_path;
use crate::message::Message;
use crate::progress::Progress;
use crate::rules::{Point, Position, Ruleset};
use crate::search::Cancel;
use crate::tutor::{AnswerKey, Puzzle, Question, TaskKind, grading_solver};

const DEFAULT_PACK: &str = "my-puzzles.yaml";
/// Under this key the store remembers the pack that was last added to.
const LAST_PACK: &str = "own-pack";

pub(crate) struct Offer {
    pub puzzle: Puzzle,
    pub answer: Message,
}

/// The tasks that have a proved answer here. Those that are answered by choosing need a point to ask about.
pub(crate) fn offers(position: &Position, at: Option<Point>, cancel: Cancel) -> Vec<Offer> {
    let solver = &mut grading_solver(cancel);
    let offer = |&kind: &TaskKind| {
        let task = if kind.is_derived() { kind.derive(position, solver) } else { kind.pose(at) };
        let question = Question::new(task?, position.clone());
        let answer = match question.key(solver).ok()? {
            AnswerKey::Points(points) if points.is_empty() => return None,
            AnswerKey::Points(points) => Message::OfferPoints { points },
            AnswerKey::Choices(choices) => Message::OfferChoice { label: choices.first()?.label.clone().into() },
            AnswerKey::Line(line) => Message::OfferLine { line },
        };
        Some(Offer { puzzle: Puzzle::labelled(question, solver), answer })
    };
    let applies = |&&kind: &&TaskKind| {
        kind != TaskKind::BestMove && (!kind.is_about_fouls() || position.rules() == Ruleset::Renju)
    };
    let mut offers: Vec<Offer> = TaskKind::ALL.iter().filter(applies).filter_map(offer).collect();
    // A question on the point that was just asked about comes first, then the tasks with the fewest answers.
    offers.sort_by_key(|offer| offer.answer.points().len());
    offers
}

/// The pack to suggest.
pub(crate) fn usual_pack(progress: &Progress) -> String {
    progress.left_off(LAST_PACK).unwrap_or_else(|| printable_path(&progress.folder().join(DEFAULT_PACK)))
}

/// Either way, the message says what came of it.
pub(crate) fn save(puzzle: &Puzzle, file: &Path, progress: &mut Progress) -> Result<Message, Message> {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let path = printable_path(&file);
    if let Err(refusal) = own_pack::add(&file, puzzle) {
        return Err(Message::PackNotAdded { path, detail: refusal.to_string() });
    }
    progress.set_left_off(LAST_PACK, Some(&path));
    Ok(Message::PackAdded { path })
}
