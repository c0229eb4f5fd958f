//! Snapshots of what the tutor says, and draws, for answers, hints and reviews.
//!
//! `answers.txt` and `games.txt` hold cases that were picked so that each kind of sentence comes up at least once.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use insta::assert_snapshot;
use rayon::prelude::*;

use crate::content::{Entry, catalogue};
use crate::rules::{Game, Position, Size, parse_points};
use crate::search::Cancel;
use crate::text::english;
use crate::tutor::review::{Depth, Mistake, review};
use crate::tutor::{Answer, Feedback, Form, Question, Reason, TaskKind, coach, grading_solver};

fn cases(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect()
}

/// Each reason on a line, after a `!` if it decides, with its ghost stones and its marks under it.
fn told(reasons: &[Reason]) -> String {
    let mut lines = String::new();
    for Reason { text, scene, depth, decides } in reasons {
        let indent = "  ".repeat(depth + 1);
        writeln!(lines, "{indent}{}{}", if *decides { "! " } else { "" }, text.english()).unwrap();
        let mut drawn: Vec<_> = scene.ghosts.iter().map(|ghost| format!("{} {}", ghost.colour, ghost.point)).collect();
        for alike in scene.marks.chunk_by(|a, b| a.1 == b.1) {
            let points: Vec<_> = alike.iter().map(|(point, _)| point.to_string()).collect();
            drawn.push(format!("{:?} {}", alike[0].1, points.join(" ")));
        }
        if !drawn.is_empty() {
            writeln!(lines, "{indent}  [{}]", drawn.join(", ")).unwrap();
        }
    }
    lines
}

fn told_feedback(Feedback { judgement, headline, reasons, .. }: Feedback) -> String {
    format!("  {judgement:?}\n{}{}", told(&[headline]), told(&reasons))
}

/// A case is `puzzle | task | moves played first | hints, solution or an answer`.
fn answer_case(case: &str, library: &HashMap<String, Entry>) -> (&'static str, String) {
    let fields: Vec<_> = case.split('|').map(str::trim).collect();
    let [id, task, played, given] = fields[..] else { panic!("not a case: {case}") };
    let written = library[id].puzzle().unwrap().question;
    let played = parse_points(played).unwrap();
    let task: TaskKind = task.parse().unwrap();
    let question = match task == written.kind() {
        true => written.continued(&played),
        false => Question::new(task.pose(written.task.at()).unwrap(), written.position.after_line(&played)),
    };
    let solver = &mut grading_solver(Cancel::new());
    let answer = || match task.form() {
        Form::Move | Form::PlayOut => Answer::Move(given.parse().unwrap()),
        Form::Mark => Answer::Marks(parse_points(given).unwrap()),
        Form::Choose(choices) => Answer::Choice(*choices.iter().find(|choice| choice.name == given).unwrap()),
    };
    let said = match given {
        "hints" => format!("  {}\n{}", question.prompt().english(), told(&question.hints(solver))),
        "solution" => question
            .solution(solver)
            .map_or_else(|no_key| format!("  {}\n", english().clause(&no_key.into())), told_feedback),
        _ => told_feedback(question.grade_unproved(&answer(), solver)),
    };
    (task.name(), format!("{case}\n{said}\n"))
}

/// A case is `rules | moves`.
fn game_case(case: &str) -> String {
    let (rules, moves) = case.split_once('|').unwrap();
    let mut game = Game::new(Position::empty(rules.parse().unwrap(), Size::STANDARD));
    for turn in crate::formats::moves::parse_moves(moves).unwrap() {
        game.play(turn).unwrap();
    }
    let review = review(&game, Depth::Quick, &Cancel::new(), |_| {});
    let mut said = format!("{case}\n  {}\n", review.summary().english());
    for Mistake { number, finding } in &review.mistakes {
        writeln!(said, "Move {number}: {}", finding.title().english()).unwrap();
        said += &told(&[finding.headline()]);
        said += &told(&finding.reasons());
        let warning = finding.played.point().and_then(|point| coach::advise(&finding.position, point, &Cancel::new()));
        if let Some(warning) = warning {
            writeln!(said, "  Coach: {}", warning.headline.text.english()).unwrap();
        }
    }
    said + "\n"
}

#[test]
fn answers_and_hints() {
    let library = catalogue::with_retired().into_iter().map(|entry| (entry.key.id.clone(), entry)).collect();
    let said: Vec<_> = cases(include_str!("answers.txt")).par_iter().map(|case| answer_case(case, &library)).collect();
    let mut by_task: BTreeMap<_, String> = BTreeMap::new();
    for (task, text) in said {
        *by_task.entry(task).or_default() += &text;
    }
    for (task, text) in by_task {
        assert_snapshot!(task, text);
    }
}

#[test]
fn reviews() {
    let said: String = cases(include_str!("games.txt")).into_par_iter().map(game_case).collect();
    assert_snapshot!("reviews", said);
}
