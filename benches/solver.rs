//! Solves every position of a case file, replays each win under the referee, and reports the times.
//!
//! `cargo bench --bench solver -- CASES.jsonl --method vct --time-ms 1000`

mod cases;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;
use gomoku_tutor::rules::{Game, Point, Position};
use gomoku_tutor::solver::{Limits, Method, Solution, Solver};

#[derive(Parser)]
struct Args {
    /// One JSON position a line
    cases: PathBuf,
    /// vcf or vct
    #[arg(long, default_value = "vcf")]
    method: Method,
    /// The limit for each position
    #[arg(long)]
    time_ms: Option<u64>,
    /// The limit for each position, which unlike time gives the same results on every run
    #[arg(long)]
    nodes: Option<u64>,
    /// Ask for a win with at most so many stones, as is done for any case that names its `stones`
    #[arg(long)]
    within: Option<u8>,
    /// Ask for the shortest win
    #[arg(long)]
    shortest: bool,
    /// Print each case's result
    #[arg(long)]
    verbose: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut limits = Limits::default().nodes(args.nodes.unwrap_or(u64::MAX));
    if let Some(ms) = args.time_ms {
        limits = limits.time(Duration::from_millis(ms));
    }
    let (mut times, mut results, mut faults) = (Vec::new(), Vec::new(), 0);
    for case in cases::read(&args.cases)? {
        // A fresh solver each time, so that no case profits from another.
        let start = Instant::now();
        let ask = if args.shortest { Solver::shortest } else { Solver::solve };
        let mut solver = Solver::new(limits.clone());
        let stones = case.expect["stones"].as_u64().map(u8::try_from).transpose()?;
        let solution = match stones.or(args.within) {
            Some(stones) => solver.within(&case.position, stones),
            None => ask(&mut solver, &case.position, args.method),
        };
        let ms = start.elapsed().as_secs_f64() * 1e3;

        let expected =
            case.expect["win"].as_bool().or(case.expect[args.method.name()].as_bool()).or(stones.map(|_| true));
        let (result, moves, fault) = match &solution {
            Solution::Win(line) if !replays(&case.position, line) => ("win", line.len(), " that does not replay"),
            Solution::Win(line) if expected == Some(false) => ("win", line.len(), " where none is expected"),
            Solution::Win(line) => ("win", line.len(), ""),
            Solution::None if expected == Some(true) => ("none", 0, " where a win is expected"),
            Solution::None => ("none", 0, ""),
            Solution::Unknown => ("unknown", 0, ""),
        };
        if args.verbose || !fault.is_empty() {
            println!("line {}: {result}{fault}, {moves} moves, {ms:.3} ms", case.line);
        }
        faults += usize::from(!fault.is_empty());
        times.push(ms);
        results.push(result);
    }

    let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
    let share = 100.0 * count("win") as f64 / results.len() as f64;
    let (win, none, unknown) = (count("win"), count("none"), count("unknown"));
    println!("{} cases: {win} win ({share:.1}%), {none} none, {unknown} unknown, {faults} disagree", results.len());
    times.sort_by(f64::total_cmp);
    let [median, p90, p99, most] = [50, 90, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let total: f64 = times.iter().sum();
    println!("ms: total {total:.1}, median {median:.3}, 90% {p90:.3}, 99% {p99:.3}, most {most:.3}");
    anyhow::ensure!(faults == 0, "the solver and the cases disagree");
    Ok(())
}

fn replays(position: &Position, line: &[Point]) -> bool {
    let mut game = Game::new(position.clone());
    line.iter().all(|&point| game.play(point.into()).is_ok())
        && game.outcome().is_some_and(|outcome| outcome.winner == Some(position.to_move()))
}
