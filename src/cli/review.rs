//! `review`: a game's mistakes.

use std::io::{self, Write};

use anyhow::ensure;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::output::{list_reasons, say, worded};
use super::position::PositionArgs;
use super::{Status, batch, board};
use crate::formats::Record;
use crate::formats::record::{NodeId, Origin};
use crate::message::Message;
use crate::rules::opening::name_game;
use crate::rules::{Colour, Game, Point};
use crate::search::Cancel;
use crate::search::book::Book;
use crate::text::english;
use crate::tui::{Front, Route};
use crate::tutor::Scene;
use crate::tutor::book;
use crate::tutor::review::{Depth, Mistake, Review, Sight, review};

/// Find a game's missed wins, missed defences and fouls
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gomoku-tutor review game.sgf
  gomoku-tutor review game.psq --rules renju --print
  gomoku-tutor review h8 a1 i8 a3 j8 a5 k8 --json")]
pub(super) struct Args {
    #[command(flatten)]
    game: PositionArgs,
    /// Print the review as text, also on a terminal
    #[arg(long, conflicts_with = "json")]
    print: bool,
    /// Write the review as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, front: Front, out: &mut impl Write) -> anyhow::Result<Status> {
    ensure!(args.game.is_given(), "there is nothing to review: name a game file, or give moves such as h8 i9 j10");
    let record = args.game.record()?;
    let game = record.played_game(record.line_end(NodeId::ROOT), record.rules());
    ensure!(!game.moves().is_empty(), "there are no moves to review: to study a position, use `analyse` or `solve`");
    if !args.print && !args.json && front.is_interactive() {
        front.run(Some(Route::review(record)), None)?;
        return Ok(Status::Done);
    }
    let bar = ProgressBar::new(100);
    let review = review(&game, Depth::Deep, &Cancel::new(), |share| bar.set_position((share * 100.0) as u64));
    bar.finish_and_clear();
    if args.json {
        batch::write_json(out, &report(&record, &game, &review))?;
    } else {
        write_plain(&record, &game, &review, out)?;
    }
    Ok(Status::Done)
}

fn report(record: &Record, game: &Game, review: &Review) -> Value {
    let names = |points: &[Point]| points.iter().map(Point::to_string).collect::<Value>();
    let mistake = |Mistake { number, finding }: &Mistake| {
        json!({
            "move": number,
            "colour": finding.colour().name(),
            "played": finding.played.to_string(),
            "kind": finding.kind.name(),
            "certainty": finding.certainty.name(),
            "better": finding.better_move.map(|turn| turn.to_string()),
            "depth": finding.depth(),
            "past_saving": finding.is_past_saving,
            "line": names(&finding.better),
            "punishment": names(finding.punishment.as_ref().map_or(&[], |win| &win.line)),
            "lesson": finding.lesson(),
            "text": english().render(&finding.headline().text),
        })
    };
    json!({
        "rules": record.rules().name(),
        "rules_assumed": record.rules_origin() == Origin::Assumed,
        "size": record.size().get(),
        "notes": record.notes().iter().map(|note| english().render(note)).collect::<Value>(),
        "moves": game.moves().len(),
        "outcome": record.to_game(record.rules()).outcome_name(),
        "opening": name_game(game).map(|opening| opening.name),
        "book_moves": Book::shipped().moves_within(game),
        "summary": english().render(&review.summary()),
        "losing_move": review.losing_move().map(|mistake| mistake.number),
        "plainest_mistake": Sight::default().leading(review, None).map(|mistake| mistake.number),
        "final_win": review.final_win.as_ref().map(|win| json!({"after_move": win.number, "winner": win.winner().name(), "line": names(&win.whole_line())})),
        "mistakes": review.mistakes.iter().map(mistake).collect::<Value>(),
        "course": review.course.iter().map(|&chance| (f64::from(chance) * 100.0).round() / 100.0).collect::<Value>(),
    })
}

fn write_plain(record: &Record, game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    board::write(game.position(), &Scene::default(), out)?;
    if record.rules_origin() == Origin::Assumed {
        say(out, &Message::ReviewRulesAssumed { rules: record.rules() })?;
    }
    let count = game.moves().len();
    let ending = game.outcome().map(Message::from).or(record.info.result.map(Message::from));
    say(
        out,
        &ending.map_or(Message::ReviewUnfinished { count }, |outcome| Message::ReviewEnded {
            outcome: outcome.into(),
            count,
        }),
    )?;
    if let Some(history) = Some(book::history(game)).filter(|history| !history.is_nothing()) {
        say(out, &history)?;
    }
    say(out, &review.summary())?;
    if let Some(Mistake { number, finding }) =
        Sight::default().leading(review, None).filter(|&lead| Some(lead) != review.losing_move())
    {
        say(out, &Message::ReviewPlainest { number: *number, title: finding.title().into() })?;
    }
    writeln!(out)?;
    write_chart(&review.course, out)?;
    for &Mistake { number, ref finding } in &review.mistakes {
        writeln!(out)?;
        say(
            out,
            &Message::ReviewMistake {
                number,
                side: finding.colour(),
                played: finding.played,
                title: finding.title().into(),
            },
        )?;
        writeln!(out, "  {}", worded(&finding.headline().text))?;
        list_reasons(out, &finding.reasons())?;
        writeln!(out, "  {}", worded(&Message::ReviewLessonCommand { id: finding.lesson().to_owned() }))?;
    }
    if let Some(win) = &review.final_win {
        writeln!(out, "\n{}", worded(&win.headline().text))?;
        list_reasons(out, &win.reasons())?;
    }
    Ok(())
}

/// One column a move, in strips that fit a terminal. The outermost rows are for proved wins.
fn write_chart(course: &[f32], out: &mut impl Write) -> io::Result<()> {
    const ROWS: usize = 7;
    const WIDTH: usize = 60;
    let row_of = |chance: f32| match chance {
        1.0.. => 0,
        ..=0.0 => ROWS - 1,
        _ => 1 + ((1.0 - chance) * 5.0) as usize,
    };
    for (strip, chances) in course.chunks(WIDTH).enumerate() {
        for row in 0..ROWS {
            let label = worded(&match row {
                0 => Message::ResultWin { winner: Colour::Black },
                _ if row == ROWS / 2 => Message::ChartEven,
                _ if row == ROWS - 1 => Message::ResultWin { winner: Colour::White },
                _ => Message::Nothing,
            });
            let blank = if row == ROWS / 2 { '-' } else { ' ' };
            let cells: String = chances.iter().map(|&chance| if row_of(chance) == row { '*' } else { blank }).collect();
            writeln!(out, "{label:>10} |{}", cells.trim_end())?;
        }
        let numbers: String = (0..chances.len()).step_by(10).map(|at| format!("{:<10}", strip * WIDTH + at)).collect();
        writeln!(out, "{:>10}  {}", worded(&Message::ChartMove), numbers.trim_end())?;
    }
    Ok(())
}
