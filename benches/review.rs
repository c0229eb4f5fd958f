//! Times the review of whole games, and the coach on each of their moves.
//!
//! `cargo bench --features workbench --bench review`

use std::time::Duration;

use clap::Parser;
use gomoku_tutor::workbench::review;

#[derive(Parser)]
struct Args {
    /// How many games to review
    #[arg(long, default_value = "15")]
    games: usize,
    /// The moves in each
    #[arg(long, default_value = "60", value_parser = clap::value_parser!(u8).range(1..=100))]
    moves: u8,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let args = Args::parse();
    let timings = review::measure(args.games, args.moves.into());
    report("first result", timings.first_results);
    report(&format!("deep review of {} moves", args.moves), timings.reviews);
    report("coach", timings.advice);
    for ((kind, certainty), (count, puzzles)) in timings.findings {
        println!("{count:4} {kind} ({certainty}), {puzzles} with a puzzle");
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default();
    println!(
        "{name}, {} times: median {:.2?}, 95th percentile {:.2?}, longest {:.2?}",
        times.len(),
        at(50),
        at(95),
        at(100)
    );
}
