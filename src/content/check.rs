//! Proves puzzles, exercises and claims with the engine.

use std::cell::LazyCell;
use std::collections::HashMap;

use rayon::prelude::*;

use super::pack::{Intent, Written};
use super::{Content, Document, Fault, Page, catalogue};
use crate::formats::text::printable_path;
use crate::message::Message;
use crate::rules::{Point, spell_points};
use crate::search::{Cancel, Solver};
use crate::text::english;
use crate::tutor::{Answer, AnswerKey, Form, Judgement, Question, grading_solver};

/// One thing to prove.
enum Subject<'a> {
    Puzzle(&'a Written),
    Page(&'a str, &'a Page),
}

fn subjects(content: &Content) -> Vec<Subject<'_>> {
    match content {
        Content::Pack(pack) => pack.puzzles.iter().map(Subject::Puzzle).collect(),
        Content::Glossary(terms) => terms.iter().map(|term| Subject::Page(&term.name, &term.page)).collect(),
        Content::Lesson(lesson) => {
            let pages = lesson.steps.iter().flat_map(|step| step.pages()).map(|page| Subject::Page(&lesson.id, page));
            pages.chain(lesson.exercises().map(Subject::Puzzle)).collect()
        }
    }
}

/// Every fault that only the engine can find, on all cores.
pub(crate) fn prove(documents: &[Document]) -> Vec<Fault> {
    let jobs: Vec<_> = documents
        .iter()
        .flat_map(|document| subjects(&document.content).into_iter().map(move |s| (document, s)))
        .collect();
    let faults = jobs.par_iter().with_max_len(8).flat_map_iter(|(document, subject)| {
        let solver = &mut grading_solver(Cancel::new());
        let (id, causes): (&str, Vec<_>) = match subject {
            Subject::Puzzle(written) => (&written.puzzle.id, prove_puzzle(written, solver).err().into_iter().collect()),
            Subject::Page(id, page) => (
                id,
                page.claims
                    .iter()
                    .filter_map(|claim| Some((claim.line, claim.prove(&page.game, solver).err()?)))
                    .collect(),
            ),
        };
        causes.into_iter().map(move |(line, cause)| Fault {
            file: printable_path(&document.path),
            line: Some(line),
            id: Some(id.to_owned()),
            cause,
        })
    });
    faults.collect::<Vec<_>>().into_iter().chain(repeated_lessons(documents)).chain(empty_drills(documents)).collect()
}

fn empty_drills(documents: &[Document]) -> Vec<Fault> {
    let library = LazyCell::new(catalogue::library);
    let empty = |document: &Document| {
        let Content::Lesson(lesson) = &document.content else { return None };
        lesson.drill.as_ref().filter(|drill| !library.iter().any(|entry| drill.admits(entry)))?;
        let cause = format!(
            "no puzzle of the library fits `drill`; the themes are {}",
            catalogue::themes(&*library).join(", ")
        );
        Some(Fault { file: printable_path(&document.path), line: None, id: Some(lesson.id.clone()), cause })
    };
    documents.iter().filter_map(empty).collect()
}

fn repeated_lessons(documents: &[Document]) -> Vec<Fault> {
    let mut homes = HashMap::new();
    let repeated = |document: &Document| {
        let Content::Lesson(lesson) = &document.content else { return None };
        let file = printable_path(&document.path);
        let first = homes.insert(lesson.id.clone(), file.clone()).filter(|first| *first != file)?;
        Some(Fault {
            file,
            line: None,
            id: Some(lesson.id.clone()),
            cause: format!("duplicate id: {first} has the same `lesson`"),
        })
    };
    documents.iter().filter_map(repeated).collect()
}

fn prove_puzzle(Written { puzzle, line, intent }: &Written, solver: &mut Solver) -> Result<(), (usize, String)> {
    let question = &puzzle.question;
    let key = question.key(solver).map_err(|error| (*line, english().clause(&error.into())))?;
    let Some((intent, line)) = intent else { return Ok(()) };
    let objection = match (intent, &key) {
        (Intent::Choice(choice), AnswerKey::Choices(truths)) => {
            (!truths.contains(choice)).then(|| format!("it is `{}`, not `{}`", truths[0].name, choice.name))
        }
        (Intent::Points(points), AnswerKey::Points(truth)) => {
            let is_whole = question.kind().form() != Form::Mark || truth.iter().all(|point| points.contains(point));
            let is_right = is_whole && points.iter().all(|point| truth.contains(point));
            (!is_right).then(|| {
                format!(
                    "it accepts {}, not {}",
                    english().render(&Message::PointsListed { points: truth.clone() }),
                    spell_points(points)
                )
            })
        }
        (Intent::Points(moves), _) => objection_to_line(question.clone(), moves, solver),
        (Intent::Choice(_), _) => None,
    };
    objection.map_or(Ok(()), |objection| Err((*line, format!("the engine disagrees with `answer`: {objection}"))))
}

/// The first attacking move of an author's line that does not keep the win.
fn objection_to_line(mut question: Question, moves: &[Point], solver: &mut Solver) -> Option<String> {
    for pair in moves.chunks(2) {
        let feedback = question.grade(&Answer::Move(pair[0]), solver);
        if matches!(feedback.judgement, Judgement::Wrong | Judgement::Undecided) {
            return Some(format!(
                "the tutor says \"{}\" (a line lists both sides' moves)",
                english().render(&feedback.headline.text)
            ));
        }
        let &reply = pair.get(1)?;
        if let Err(error) = question.position.after(pair[0]).check_vacant(reply) {
            return Some(error.to_string());
        }
        question = question.continued(pair[0], reply);
    }
    None
}
