//! Packs of puzzles.

use std::collections::HashMap;

use super::fault::Report;
use super::fields::{self, Fields};
use super::setup::{self, DEFAULT_KEYS, Defaults, POSITION_KEYS, Setup};
use super::yaml::{Node, Value};
use crate::formats::moves::parse_moves;
use crate::formats::text::excerpt;
use crate::message::Prose;
use crate::rules::{Game, Point, SetupError, parse_name};
use crate::search::Cancel;
use crate::tutor::{AnswerKey, Choice, Form, GameMove, Puzzle, Question, TaskKind, grading_solver};

pub(super) const PACK_KEYS: &[&str] = &["format", "id", "title", "description", "puzzles"];
pub(super) const TASK_KEYS: &[&str] = &["task", "at", "prompt", "hint", "note", "choices", "answer"];
pub(super) const LABEL_KEYS: &[&str] = &["id", "themes", "rating", "mistake"];
pub(super) const RATINGS: std::ops::RangeInclusive<u16> = 0..=4000;

/// A file of puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pack {
    /// Names the pack in a learner's progress, if the author gives one.
    pub id: Option<String>,
    pub title: String,
    pub puzzles: Vec<Written>,
}

/// A puzzle with what only `check` needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub puzzle: Puzzle,
    pub(super) line: usize,
    /// The author's `answer`, and its line.
    pub(super) intent: Option<(Intent, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Points(Vec<Point>),
    Choice(Choice),
}

pub(super) fn read(root: &Node, fallback_title: &str, report: &mut Report) -> Option<Pack> {
    let fields = Fields::read(root, "a pack", &[PACK_KEYS, DEFAULT_KEYS], report)?;
    fields.require(&["format", "puzzles"], report);
    let faults_before = report.count;
    let defaults = Defaults::NONE.under(&fields, report);
    let has_sound_defaults = report.count == faults_before;
    let (id, title) = (fields.label("id", report), fields.label("title", report));
    let mut first_lines = HashMap::new();
    let mut puzzles = Vec::new();
    for node in fields.list("puzzles", report) {
        report.id = peek(node, "id");
        let faults_before = report.count;
        if let Some(id) = &report.id {
            match first_lines.get(id) {
                Some(first) => report.add(node.line, format!("duplicate id: it is already used on line {first}")),
                None => drop(first_lines.insert(id.clone(), node.line)),
            }
        }
        let written = read_puzzle(node, defaults, report);
        let asks_of_fouls =
            written.as_ref().is_some_and(|written| written.puzzle.question.kind() == TaskKind::IsForbidden);
        if asks_of_fouls && !fields.has("rules") && !fields.has_unknown_key && peek(node, "rules").is_none() {
            report.add(node.line, "`rules` is missing, and in freestyle nothing is forbidden: add `rules: renju`");
        }
        puzzles.extend(written.filter(|_| has_sound_defaults && report.count == faults_before));
    }
    report.id = None;
    if matches!(fields.node("puzzles"), Some(Node { value: Value::List(items), .. }) if items.is_empty()) {
        report.add(fields.line_of("puzzles"), "`puzzles` is empty");
    }
    Some(Pack { id, title: title.unwrap_or_else(|| fallback_title.to_owned()), puzzles })
}

/// A key's text before the mapping is read, so that its faults can be named by it.
pub(super) fn peek(node: &Node, key: &str) -> Option<String> {
    let Value::Map(entries) = &node.value else { return None };
    match &entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?.1.value {
        Value::Text(text) if !text.trim().is_empty() => Some(text.trim().replace('\n', " ")),
        _ => None,
    }
}

fn read_puzzle(node: &Node, defaults: Defaults, report: &mut Report) -> Option<Written> {
    let fields = Fields::read(node, "a puzzle", &[LABEL_KEYS, TASK_KEYS, POSITION_KEYS], report)?;
    fields.require(&["id", "task"], report);
    if !setup::gives_stones(&fields) && !fields.has_unknown_key {
        report.add(fields.line, "the position is missing: give `black` and `white`, or `moves`, or `diagram`");
    }
    let rating = fields.number("rating", report);
    if rating.is_some_and(|rating| !RATINGS.contains(&rating)) {
        report.add(fields.line_of("rating"), format!("`rating` must be from {} to {}", RATINGS.start(), RATINGS.end()));
    }
    let themes = fields.names("themes", report);
    let mistake = read_mistake(&fields, report);
    let setup = setup::read(&fields, defaults, true, report);
    let mut written = read_task(&fields, report.id.clone().unwrap_or_default(), setup.as_ref(), report)?;
    (written.puzzle.themes, written.puzzle.rating, written.puzzle.mistake) = (themes, rating, mistake);
    Some(written)
}

fn read_mistake(fields: &Fields<'_>, report: &mut Report) -> Option<GameMove> {
    let text = fields.text("mistake", report)?;
    let read = |(side, played): (&str, &str)| match parse_moves(played).ok()?[..] {
        [played] => Some(GameMove { side: side.parse().ok()?, played }),
        _ => None,
    };
    let mistake = text.split_once(' ').and_then(read);
    report.ok(fields.line_of("mistake"), mistake.ok_or("`mistake` takes a colour and a move, such as `black h8`"))
}

/// Reads what a puzzle and a lesson's exercise have in common. A faulty position is `None`; the rest is still checked.
pub(super) fn read_task(
    fields: &Fields<'_>,
    id: String,
    setup: Option<&Setup>,
    report: &mut Report,
) -> Option<Written> {
    let task: Option<TaskKind> = fields.parsed("task", report);
    let at: Option<Point> = fields.parsed("at", report);
    let [prompt, hint, note] =
        ["prompt", "hint", "note"].map(|key| fields.text(key, report).as_deref().map(Prose::read));
    let (task, setup) = (task?, setup?);
    let at = at.or(setup.asked);
    check_question(fields, task, at, &setup.game, report);
    let question = Question::new(task.pose(at)?, setup.game.position().clone());
    let choices = read_choices(fields, &question, report);
    let answer = fields.joined("answer", report).filter(|answer| !answer.is_empty());
    let answer_line = fields.line_of("answer");
    let intent = answer.and_then(|answer| match task.form() {
        Form::Choose(choices) => {
            report.ok(answer_line, parse_name("answer", &answer, choices, |choice| choice.name)).map(Intent::Choice)
        }
        _ => {
            let points = fields::points(&answer, question.position.size());
            report
                .ok(
                    answer_line,
                    points.map_err(|causes| format!("answer `{}`: {}", excerpt(&answer), causes.join("; "))),
                )
                .map(Intent::Points)
        }
    });
    let puzzle = Puzzle { prompt, hint, note, choices, ..Puzzle::new(id, question) };
    Some(Written { puzzle, line: fields.line, intent: intent.map(|intent| (intent, answer_line)) })
}

fn read_choices(fields: &Fields<'_>, question: &Question, report: &mut Report) -> Option<Vec<Choice>> {
    let (line, names, all) = (fields.line_of("choices"), fields.names("choices", report), question.kind().choices());
    names.first()?;
    if all.is_empty() {
        report.add(line, "`choices` is only for tasks that are answered by choosing");
        return None;
    }
    let choices: Vec<_> = names
        .iter()
        .filter_map(|name| report.ok(line, parse_name("choice", name, all, |choice| choice.name)))
        .collect();
    // Choosing tasks need no search, so this is not left to `check`.
    if let Ok(AnswerKey::Choices(truths)) = question.key(&mut grading_solver(Cancel::new()))
        && choices.len() == names.len()
        && !truths.iter().any(|truth| choices.contains(truth))
    {
        report.add(line, format!("no possible answer: `choices` leaves out `{}`", truths[0].name));
    }
    Some(choices)
}

fn check_question(fields: &Fields<'_>, task: TaskKind, at: Option<Point>, game: &Game, report: &mut Report) {
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        report.add(fields.line, format!("no possible answer: the game is already over ({outcome})"));
    }
    let line = fields.line_of("at");
    match (task.form(), at) {
        (Form::Choose(_), None) if fields.has("at") || fields.has_unknown_key => {}
        (Form::Choose(_), None) => report.add(line, format!("`at` is missing: {} asks about one point", task.name())),
        (Form::Choose(_), Some(point)) if !position.size().contains(point) => {
            report.add(line, SetupError::OffBoard(point, position.size()))
        }
        (Form::Choose(_), Some(point)) if task != TaskKind::NameShape && !position.board().is_vacant(point) => {
            report.add(line, format!("`at` is {point}, which already has a stone"));
        }
        (Form::Choose(_), Some(_)) | (_, None) => {}
        (_, Some(_)) => report.add(line, format!("{} does not ask about one point: remove `at`", task.name())),
    }
}
