//! `solve`: search a forced win for the side to move.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::output::{say, worded};
use super::position::PositionArgs;
use super::{Status, batch, board};
use crate::message::Message;
use crate::rules::{Game, Point, Position, Ruling, Shape};
use crate::search::{Limits, Method, Solution, Solver};
use crate::tutor::{Scene, describe};

/// For telling a threat from a quiet move in a line that is already proved.
const WORDING_NODES: u64 = 100_000;

/// Search a forced win for the side to move
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gomoku-tutor solve --rules renju --black \"h8 i8 j8 k9 k10\" --white \"g8 i9 j10 h7 j7\"
  gomoku-tutor solve h8h9i9a1g9a2 --method vct --shortest
  gomoku-tutor solve h8h9i9a1g9a2 --within 4
  gomoku-tutor solve --batch positions.jsonl --method vct --time-ms 1000")]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// vcf (every attacking move is a four) or vct (threes and other threats too)
    #[arg(long, default_value = "vcf")]
    method: Method,
    /// Find the win with the fewest attacking moves, against the most stubborn defence
    #[arg(long)]
    shortest: bool,
    /// Find a five with at most N more stones of the side to move, by any moves, quiet ones too
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..), conflicts_with_all = ["method", "shortest"])]
    within: Option<u8>,
    /// Give up on a position after this many milliseconds [default: no limit]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Keep the search's tables within this many megabytes
    #[arg(long, value_name = "N", default_value = "256")]
    memory_mb: NonZeroU32,
    /// Write the result as JSON
    #[arg(long)]
    json: bool,
    /// Read one JSON position a line from FILE (- is standard input) and write one result a line
    #[arg(long, value_name = "FILE", conflicts_with = "PositionArgs")]
    batch: Option<PathBuf>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Status> {
    if let Some(path) = &args.batch {
        return batch::run(path, out, |game| Ok(args.report(game)));
    }
    let game = args.position.game()?;
    if args.json {
        batch::write_json(out, &args.report(&game))?;
    } else {
        args.write_plain(&game, out)?;
    }
    Ok(Status::Done)
}

impl Args {
    fn time_limit(&self) -> Option<Duration> {
        self.time_ms.map(Duration::from_millis)
    }

    /// Each position gets a fresh solver, so that its answer does not depend on the ones before it.
    fn solve(&self, game: &Game) -> (Solution, Duration) {
        let memory = usize::try_from(u64::from(self.memory_mb.get()) << 20).unwrap_or(usize::MAX);
        let mut solver = Solver::new(Limits::default().memory(memory).time(self.time_limit().unwrap_or(Duration::MAX)));
        let start = Instant::now();
        let solution = match game.outcome() {
            Some(_) => Solution::None,
            None if let Some(stones) = self.within => solver.within(game.position(), stones),
            None if self.shortest => solver.shortest(game.position(), self.method),
            None => solver.solve(game.position(), self.method),
        };
        (solution, start.elapsed())
    }

    fn report(&self, game: &Game) -> Value {
        let (position, (solution, time)) = (game.position(), self.solve(game));
        let (result, line) = match solution {
            Solution::Win(line) => ("win", line),
            Solution::None => ("none", Vec::new()),
            Solution::Unknown => ("unknown", Vec::new()),
        };
        let mut report = json!({
            "rules": position.rules().name(),
            "size": position.size().get(),
            "to_move": position.to_move().name(),
            "method": self.within.map_or(self.method.name(), |_| "within"),
            "result": result,
            "line": line.iter().map(Point::to_string).collect::<Value>(),
            "ms": time.as_nanos() as f64 / 1e6,
        });
        if let Some(stones) = self.within {
            report["stones"] = json!(stones);
        }
        report
    }

    fn write_plain(&self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        let position = game.position();
        board::write(position, &Scene::default(), out)?;
        if let Some(outcome) = game.outcome() {
            return say(out, &Message::SolveGameOver.then(Message::ended(outcome)));
        }
        out.flush()?;
        let (side, (solution, time)) = (position.to_move(), self.solve(game));
        let means = self.within.map_or(self.method.into(), |stones| Message::MeansWithin { count: stones.into() });
        match solution {
            Solution::Win(line) => {
                let heading = if self.shortest {
                    Message::SolveShortestWin { side, means: means.into() }
                } else {
                    Message::SolveWin { side, means: means.into() }
                };
                say(out, &heading)?;
                write_line(position, &line, out)?;
            }
            Solution::None => {
                let wider = (self.method == Method::Vcf && self.within.is_none()).then_some(Message::SolveTryThreats);
                say(out, &Message::SolveNoWin { side, means: means.into() }.then(wider))?;
            }
            Solution::Unknown => {
                let is_out_of_time = self.time_limit().is_some_and(|limit| time >= limit);
                let unknown = match (is_out_of_time, self.shortest) {
                    (true, true) => Message::SolveNoTimeForShortest { side, means: means.into() },
                    (true, false) => Message::SolveNoTime { side, means: means.into() },
                    (false, true) => Message::SolveNoMemoryForShortest { side, means: means.into() },
                    (false, false) => Message::SolveNoMemory { side, means: means.into() },
                };
                say(out, &unknown)?;
            }
        }
        say(out, &Message::SolveTime { time: format!("{:.2}", time.as_secs_f64() * 1e3) })
    }
}

/// Writes each attacking move with what it makes, and the reply.
fn write_line(position: &Position, line: &[Point], out: &mut impl Write) -> io::Result<()> {
    let mut game = Game::new(position.clone());
    for (number, turns) in (1..).zip(line.chunks(2)) {
        let [attack, reply @ ..] = turns else { break };
        let verdict = game.position().verdict(*attack, position.to_move());
        let is_plain = verdict.ruling == Ruling::Wins || verdict.shapes.iter().any(Shape::is_threat);
        let point = *attack;
        let is_threat = || {
            let again = game.position().after(point).passed();
            Solver::new(Limits::default().nodes(WORDING_NODES)).solve(&again, Method::Vcf) != Solution::None
        };
        let effect = match (is_plain, game.position().passed().winning_points().is_empty()) {
            (true, _) => Message::SolveMakes { point, made: describe::made(&verdict).into() },
            (false, true) if is_threat() => Message::SolveThreatens { point },
            (false, true) => Message::SolvePrepares { point },
            (false, false) if is_threat() => Message::SolveBlocks { point },
            (false, false) => Message::SolveOnlyBlocks { point },
        };
        let reply = reply.first().map(Point::to_string).unwrap_or_default();
        writeln!(out, "{number:>3}. {attack:<3} {reply:<3}  {}", worded(&effect))?;
        turns.iter().try_for_each(|&point| game.play(point.into())).map_err(io::Error::other)?;
    }
    game.outcome().map_or(Ok(()), |outcome| say(out, &Message::ended(outcome)))
}
