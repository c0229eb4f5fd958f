//! Grades right answers and plausible wrong ones at every step of every puzzle, and reports the times.

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;

use crate::content::{self, Content, Entry, catalogue};
use crate::rules::Point;
use crate::search::Cancel;
use crate::text::english;
use crate::tutor::{
    Answer, AnswerKey, Feedback, Form, Judgement, NoKey, Puzzle, Question, Reason, TaskKind, grading_solver,
    plausible_moves,
};

/// Time the grading of answers, each with a fresh solver
#[derive(Parser)]
struct Args {
    /// Packs or folders; with none, the built-in library
    packs: Vec<PathBuf>,
    /// Only these tasks
    #[arg(long)]
    task: Vec<TaskKind>,
    /// In place of times, print all that the tutor says of so many puzzles of each task
    #[arg(long, value_name = "N")]
    transcript: Option<usize>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// One graded answer.
struct Timing {
    ms: f64,
    is_decided: bool,
}

/// Runs on the process's arguments.
pub fn run() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut puzzles = Vec::new();
    if args.packs.is_empty() {
        puzzles.extend(catalogue::library().iter().filter_map(Entry::puzzle));
    }
    for document in content::load_sound(&args.packs)? {
        if let Content::Pack(pack) = document.content {
            puzzles.extend(pack.puzzles.into_iter().map(|written| written.puzzle));
        }
    }
    let mut all = Vec::new();
    for task in TaskKind::mined().filter(|task| args.task.is_empty() || args.task.contains(task)) {
        let chosen: Vec<_> = puzzles.iter().filter(|puzzle| puzzle.question.kind() == task).collect();
        if let Some(count) = args.transcript {
            let stride = (chosen.len() / count.max(1)).max(1);
            chosen.into_iter().rev().step_by(stride).take(count).try_for_each(print_transcript)?;
            continue;
        }
        let mut timings = Vec::new();
        for puzzle in chosen {
            timings.extend(attempts(&puzzle.question)?.iter().map(|(question, answer)| time(question, answer)));
        }
        report(task.name(), &mut timings);
        all.extend(timings);
    }
    report("all", &mut all);
    Ok(())
}

/// Each step of a puzzle with each answer that a learner might give there.
fn attempts(question: &Question) -> anyhow::Result<Vec<(Question, Answer)>> {
    let moves = |question: &Question, right: &[Point]| {
        let position = &question.position;
        let mut points = [right, &plausible_moves(position)].concat();
        if matches!(question.kind(), TaskKind::Defend(_)) {
            points.extend(plausible_moves(&position.passed()));
        }
        points.sort();
        points.dedup();
        points
    };
    let answers: Vec<_> = match question.key(&mut grading_solver(Cancel::new())).map_err(unanswerable)? {
        AnswerKey::Choices(_) => question.form().choices().iter().copied().map(Answer::Choice).collect(),
        AnswerKey::Points(right) if question.form() == Form::Mark => {
            let toggled = |point| {
                let others = right.iter().copied().filter(|&other| other != point);
                Answer::Marks(others.chain((!right.contains(&point)).then_some(point)).collect())
            };
            moves(question, &right).into_iter().map(toggled).chain([Answer::Marks(right.clone())]).collect()
        }
        AnswerKey::Points(right) => moves(question, &right).into_iter().map(Answer::Move).collect(),
        AnswerKey::Line(line) => {
            let step = |played: usize| {
                let step = question.continued(&line[..played]);
                moves(&step, &line[played..=played]).into_iter().map(move |point| (step.clone(), Answer::Move(point)))
            };
            return Ok((0..line.len()).step_by(2).flat_map(step).collect());
        }
    };
    Ok(answers.into_iter().map(|answer| (question.clone(), answer)).collect())
}

fn unanswerable(no_key: NoKey) -> anyhow::Error {
    anyhow::anyhow!(english().clause(&no_key.into()))
}

fn time(question: &Question, answer: &Answer) -> Timing {
    let start = Instant::now();
    let feedback = question.grade(answer, &mut grading_solver(Cancel::new()));
    Timing { ms: start.elapsed().as_secs_f64() * 1e3, is_decided: feedback != Feedback::out_of_budget() }
}

fn report(name: &str, timings: &mut [Timing]) {
    let Some(last) = timings.len().checked_sub(1) else { return };
    timings.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let [median, p99, most] = [50, 99, 100].map(|percent| timings[last * percent / 100].ms);
    let undecided = timings.iter().filter(|timing| !timing.is_decided).count();
    println!(
        "{name:15} {:6} answers, {undecided} undecided; ms: median {median:6.2}, 99% {p99:6.2}, most {most:7.2}",
        timings.len()
    );
}

/// The hints, the solution, and the feedback on a few answers of each judgement.
fn print_transcript(Puzzle { id, question, themes, .. }: &Puzzle) -> anyhow::Result<()> {
    const OF_EACH_JUDGEMENT: usize = 2;
    let print = |label: &str, reasons: &[Reason]| {
        reasons
            .iter()
            .for_each(|reason| println!("{label:8}{}{}", "  ".repeat(reason.depth), english().render(&reason.text)));
    };
    let solver = &mut grading_solver(Cancel::new());
    let position = &question.position;
    println!("\n{id} {} {themes:?}{:?}\n{}", position.rules(), position.board(), english().render(&question.prompt()));
    print("hint", &question.hints(solver));
    let solution = question.solution(solver).map_err(unanswerable)?;
    print("give up", &[solution.headline]);
    print("", &solution.reasons);
    let mut attempts = attempts(question)?;
    fastrand::Rng::with_seed(0).shuffle(&mut attempts);
    let mut shown = Vec::new();
    for (step, answer) in attempts {
        let feedback = step.grade(&answer, solver);
        let kind = std::mem::discriminant::<Judgement>(&feedback.judgement);
        if shown.iter().filter(|&&other| other == kind).count() < OF_EACH_JUDGEMENT {
            shown.push(kind);
            let played = (step.position.board().stone_count() - position.board().stone_count()) / 2;
            print(&format!("move {}", played + 1), &[feedback.headline]);
            if feedback.judgement != Judgement::Correct && feedback.reasons != solution.reasons {
                print("", &feedback.reasons);
            }
        }
    }
    Ok(())
}
