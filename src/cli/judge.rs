//! `judge`: the referee's view of a position.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use serde_json::{Value, json};

use super::output::{list_reasons, say};
use super::position::PositionArgs;
use super::{Status, batch, board};
use crate::message::Message;
use crate::rules::{Game, IllegalMove, Point, Shape, Verdict};
use crate::text::english;
use crate::tutor::{Mark, Scene, describe, explain};

/// Print a position's outcome and forbidden points, or one move's verdict with its reasons
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gomoku-tutor judge h8i9j10
  gomoku-tutor judge --rules renju --black \"g8 h8 i7 h6\" --to-move black --at j8
  gomoku-tutor judge --batch positions.jsonl")]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Judge a move of the side to move on this point
    #[arg(long, value_name = "POINT")]
    at: Option<Point>,
    /// Write the result as JSON
    #[arg(long)]
    json: bool,
    /// Read one JSON position a line from FILE (- is standard input) and write one result a line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["at", "PositionArgs"])]
    batch: Option<PathBuf>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Status> {
    if let Some(path) = &args.batch {
        return batch::run(path, out, |game| Ok(report(game)));
    }
    let game = args.position.game()?;
    let judge = |point| {
        game.outcome().map_or_else(|| game.position().judge(point), |outcome| Err(IllegalMove::GameOver(outcome)))
    };
    let verdict = args.at.map(judge).transpose().context("--at")?;
    if args.json {
        let mut report = report(&game);
        if let Some(verdict) = &verdict {
            report["verdict"] = verdict_json(verdict);
        }
        batch::write_json(out, &report)?;
    } else {
        write_plain(&game, verdict.as_ref(), out)?;
    }
    Ok(Status::Done)
}

/// Nothing wins a game that is over.
fn wins(game: &Game) -> Vec<Point> {
    if game.outcome().is_some() { Vec::new() } else { game.position().winning_points() }
}

fn names(points: &[Point]) -> Value {
    points.iter().map(Point::to_string).collect()
}

fn report(game: &Game) -> Value {
    let position = game.position();
    let fouls = position.forbidden_points().into_iter().map(|(point, foul)| (point.to_string(), json!(foul.name())));
    let mut report = json!({
        "rules": position.rules().name(),
        "size": position.size().get(),
        "to_move": position.to_move().name(),
        "outcome": game.outcome_name(),
        "forbidden": Value::Object(fouls.collect()),
        "wins": names(&wins(game)),
    });
    if let Some(outcome) = game.outcome() {
        report["reason"] = json!(outcome.ending.name());
    }
    report
}

fn verdict_json(verdict: &Verdict) -> Value {
    let shape = |shape: &Shape| {
        let nested = shape.refusals().map(verdict_json);
        json!({
            "kind": shape.kind.name(),
            "stones": names(&shape.stones),
            "points": names(&shape.points),
            "text": english().render(&describe::shape_sentence(shape)),
            "reprieve": shape.reprieve.as_deref().map(verdict_json),
            "unplayable": nested.collect::<Value>(),
        })
    };
    json!({
        "point": verdict.point.to_string(),
        "colour": verdict.colour.name(),
        "ruling": verdict.ruling.name(),
        "shapes": verdict.shapes.iter().map(shape).collect::<Value>(),
    })
}

fn write_plain(game: &Game, verdict: Option<&Verdict>, out: &mut impl Write) -> std::io::Result<()> {
    let position = game.position();
    let (fouls, wins) = (position.forbidden_points(), wins(game));
    let scene = Scene::default().mark(fouls.iter().map(|(point, _)| point), Mark::Forbidden);
    board::write(position, &scene.mark(verdict.map(|verdict| &verdict.point), Mark::Asked), out)?;
    let side = position.to_move();
    say(out, &game.outcome().map_or(Message::JudgeGameOn { side }, Message::ended))?;
    if !wins.is_empty() {
        say(out, &Message::JudgeWins { side, points: wins })?;
    }
    if !fouls.is_empty() {
        say(out, &Message::JudgeForbidden { parts: Message::fouls(&fouls) })?;
    } else if position.rules().restricts(crate::rules::Colour::Black) {
        say(out, &Message::JudgeNoneForbidden)?;
    }
    let Some(verdict) = verdict else { return Ok(()) };
    writeln!(out)?;
    say(out, &describe::ruling_for_colour(verdict))?;
    list_reasons(out, &explain::verdict(position.rules(), verdict))
}
