//! `openings`: the opening explorer, or what the book has as JSON.

use std::io::Write;
use std::path::PathBuf;

use anyhow::anyhow;
use serde_json::{Value, json};

use super::position::PositionArgs;
use super::{Status, batch};
use crate::activity::openings::{Continuation, Explorer, Overlay, Start, starts};
use crate::formats::record::Origin;
use crate::rules::opening::name_game;
use crate::rules::{Colour, Game, Move, Point, Position, Ruleset, Size};
use crate::search::Cancel;
use crate::search::book::{Offers, Worth};
use crate::text::english;
use crate::tui::{Front, Route};

/// Explore the opening book, with your own games laid over it
#[derive(Debug, clap::Args)]
#[command(
    after_help = "The rules are Renju unless a file or --rules names others. All values are the engine's opinion.

Examples:
  gomoku-tutor openings
  gomoku-tutor openings h8 h9 j10 --offers 5
  gomoku-tutor openings h8 i9 --games club.rif
  gomoku-tutor openings --json"
)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// How many fifth moves Black has to offer
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=10))]
    offers: u8,
    /// Count how often each move was played and won in this game file or library
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// Write the moves of the position as JSON, or without one the list of openings, and open no screen
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, front: Front, out: &mut impl Write) -> anyhow::Result<Status> {
    let offers = Offers::new(args.offers);
    let has_position = args.position.is_given() || args.games.is_some();
    match (has_position.then(|| explorer(args, offers)).transpose()?, args.json) {
        (Some(explorer), true) => batch::write_json(out, &report(&explorer))?,
        (None, true) => batch::write_json(out, &list(offers))?,
        (explorer, false) => front.run(Some(explorer.map_or(Route::Openings(offers), Route::from)), None)?,
    }
    Ok(Status::Done)
}

fn explorer(args: &Args, offers: Offers) -> anyhow::Result<Explorer> {
    let game = match args.position.stream()?.next().transpose()? {
        Some(record) if args.position.is_given() && record.rules_origin() == Origin::Stated => {
            record.to_game(record.rules())
        }
        Some(record) => record.to_game(args.position.rules().unwrap_or(Ruleset::Renju)),
        None => Game::new(Position::empty(Ruleset::Renju, Size::STANDARD)),
    };
    let read =
        |path: &PathBuf| Overlay::read(path, &Cancel::new()).map_err(|refusal| anyhow!(english().render(&refusal)));
    Ok(Explorer { overlay: args.games.as_ref().map(read).transpose()?, ..Explorer::new(game, offers) })
}

fn chance(worth: Option<Worth>, side: Colour) -> Option<f64> {
    worth.map(|worth| f64::from(worth.percent(side)) / 100.0)
}

fn list(offers: Offers) -> Value {
    let start = |Start { game, worth, .. }: Start| {
        json!({
            "opening": name_game(&game).filter(|_| game.start().rules() == Ruleset::Renju).map(|opening| opening.name),
            "rules": game.start().rules().name(),
            "moves": game.moves().iter().map(Move::to_string).collect::<Value>(),
            "black_chance": chance(worth, Colour::Black),
        })
    };
    json!({"offers": offers.get(), "openings": starts(offers).into_iter().map(start).collect::<Value>()})
}

fn report(explorer: &Explorer) -> Value {
    let position = explorer.game.position();
    let continuation = |Continuation { point, worth, tally, .. }: Continuation| {
        json!({
            "move": point.to_string(),
            "chance": chance(worth, position.to_move()),
            "played": tally.map(|tally| tally.played),
            "won": tally.and_then(|tally| tally.wins_of(position.to_move())),
        })
    };
    json!({
        "opening": name_game(&explorer.game).map(|opening| opening.name),
        "rules": position.rules().name(),
        "to_move": position.to_move().name(),
        "offers": explorer.offers.get(),
        "black_chance": chance(explorer.worth(), Colour::Black),
        "continuations": explorer.continuations().into_iter().map(continuation).collect::<Value>(),
        "line": explorer.main_line().iter().map(Point::to_string).collect::<Value>(),
    })
}
