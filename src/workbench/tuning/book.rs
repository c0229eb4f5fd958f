//! Builds the opening book. The engine is told the 26 openings and the rules, and nothing of their theory.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use fastrand::Rng;
use rayon::prelude::*;

use crate::rules::opening::{NamedOpening, offer_shape};
use crate::rules::{Colour, Point, Position, Ruleset, Size};
use crate::search::book::{Book, BookLine, Images, Offers, PositionKey, START_STONES};
use crate::search::engine::score::PER_LOGIT;
use crate::search::{Adviser, Engine, Limits, Wishes};

const HEADER: &str = "# The opening book, as `tune book` writes it. docs/openings.md describes it.
# Rules and moves | the engine's score for Black | the move that follows
";
/// A score beyond this is shown no differently.
const MOST_SCORE: i32 = 2_000;

/// The likeliest moves are sifted in rounds. Each searches the best so many, for so many eighths of the nodes.
const FOURTH_ROUNDS: [(usize, u64); 2] = [(60, 1), (16, 4)];
const FIFTH_ROUNDS: [(usize, u64); 3] = [(24, 1), (LISTED_FIFTHS, 8), (3, 24)];
const LISTED_FOURTHS: usize = 8;
const LISTED_FIFTHS: usize = 11;
/// After the best so many fourth moves, the best so many fifths get a line of so many moves. The others get one move.
const MAIN_FOURTHS: usize = 3;
const MAIN_FIFTHS: usize = 2;
const MAIN_PLIES: usize = 6;

const SWAP_STARTS: u64 = 16;
/// A start has to be within each of these scores after so many eighths of the nodes.
const SWAP_ROUNDS: [(i32, u64); 3] = [(70, 1), (50, 8), (40, 48)];

#[derive(Args)]
pub(super) struct Options {
    /// Where to write the book
    #[arg(long, default_value = "puzzles/openings/book.txt")]
    out: PathBuf,
    /// Nodes for a fifth move. All other searches are in proportion
    #[arg(long, default_value_t = 80_000)]
    nodes: u64,
}

struct Builder {
    engine: Engine,
    adviser: Adviser,
    nodes: u64,
}

impl Builder {
    fn new(nodes: u64) -> Self {
        Self { engine: Engine::new(), adviser: Adviser::new(), nodes }
    }

    /// A line of these moves with its score, and the best reply.
    fn judge(&mut self, rules: Ruleset, moves: Vec<Point>, eighths: u64) -> BookLine {
        let line = BookLine { rules, moves, black_score: 0, sequel: Vec::new() };
        let position = end_of(&line);
        let analysis = self.engine.analyse(&position, &Limits::default().nodes(self.nodes * eighths / 8));
        BookLine {
            black_score: for_black(&position, analysis.score),
            sequel: analysis.best.into_iter().collect(),
            ..line
        }
    }

    /// The moves after a line, the best for the mover first.
    fn sift(&mut self, before: &[Point], points: Vec<Point>, rounds: &[(usize, u64)]) -> Vec<BookLine> {
        let sign = if before.len().is_multiple_of(2) { -1 } else { 1 };
        let unjudged = |point| BookLine {
            rules: Ruleset::Renju,
            moves: [before, &[point]].concat(),
            black_score: 0,
            sequel: Vec::new(),
        };
        let mut lines: Vec<_> = points.into_iter().map(unjudged).collect();
        for (round, &(searched, eighths)) in rounds.iter().enumerate() {
            // A move that has missed one round stays in the list, but one that has missed two does not.
            lines.truncate(rounds[round.saturating_sub(1)].0);
            for line in lines.iter_mut().take(searched) {
                *line = self.judge(line.rules, line.moves.clone(), eighths);
            }
            lines.sort_by_key(|line| sign * line.black_score);
        }
        lines
    }

    /// The positions that follow a line's one reply, each with the adviser's move and score, until it proves a result.
    fn play_on(&mut self, mut line: BookLine) -> Vec<BookLine> {
        let mut later = Vec::new();
        for _ in 1..MAIN_PLIES {
            let position = end_of(&line);
            let best = self.adviser.best(&position, &Limits::default().nodes(2 * self.nodes), Wishes::default());
            let Some((point, best)) = best.and_then(|best| Some((best.turn.point()?, best))) else { break };
            let score = (PER_LOGIT * (best.chance / (1.0 - best.chance)).ln()) as i32;
            let (moves, black_score) = ([line.moves, line.sequel].concat(), for_black(&position, score));
            line = BookLine { rules: line.rules, moves, black_score, sequel: vec![point] };
            later.push(line.clone());
            if best.wins() || best.loses() {
                break;
            }
        }
        later
    }

    fn opening(&mut self, opening: NamedOpening) -> Vec<BookLine> {
        let moves = opening.moves(Size::STANDARD);
        let position = Position::empty(Ruleset::Renju, Size::STANDARD).after_line(&moves);
        let (mut points, mut keys) = (self.engine.likely_moves(&position, None), HashSet::new());
        points.retain(|&point| keys.insert(Images::of(&position).after(point).key()));
        let fourths = self.sift(&moves, points, &FOURTH_ROUNDS);
        eprintln!("{}", opening.name);
        fourths.iter().take(LISTED_FOURTHS).flat_map(|fourth| self.fifths(&fourth.moves)).collect()
    }

    fn fifths(&mut self, moves: &[Point]) -> Vec<BookLine> {
        let position = Position::empty(Ruleset::Renju, Size::STANDARD).after_line(moves);
        let (mut points, mut shapes) = (self.engine.likely_moves(&position, None), HashSet::new());
        points.retain(|&point| shapes.insert(offer_shape(&position, point)));
        let mut lines = self.sift(moves, points, &FIFTH_ROUNDS);
        // Four stones can be symmetric about a line that is not the board's. An offer then has twins, nearer or further
        // from the edge.
        let listed: HashSet<_> =
            lines.iter().filter_map(|line| Some(offer_shape(&position, *line.moves.last()?))).collect();
        let mut keys: HashSet<_> = lines.iter().map(key_of).collect();
        for point in position.legal_points() {
            if listed.contains(&offer_shape(&position, point)) && keys.insert(Images::of(&position).after(point).key())
            {
                lines.push(self.judge(Ruleset::Renju, [moves, &[point]].concat(), 8));
            }
        }
        lines
    }

    /// Tries three stones at random, anywhere on the board, until they are even.
    fn swap_start(&mut self, seed: u64) -> BookLine {
        let (size, mut random) = (Size::STANDARD, Rng::with_seed(seed));
        let middle =
            random.choice(size.points().filter(|point| point.distance(size.centre()) <= 5).collect::<Vec<_>>());
        let mut near: Vec<_> =
            size.points().filter(|point| middle.is_some_and(|middle| point.distance(middle) <= 4)).collect();
        loop {
            random.shuffle(&mut near);
            let even = |&(margin, eighths): &(i32, u64)| {
                Some(self.judge(Ruleset::ExactFive, near[..START_STONES].to_vec(), eighths))
                    .filter(|line| line.black_score.abs() <= margin)
            };
            if let Some(line) =
                SWAP_ROUNDS.iter().map(even).collect::<Option<Vec<_>>>().and_then(|mut lines| lines.pop())
            {
                return line;
            }
        }
    }
}

fn for_black(position: &Position, movers_score: i32) -> i32 {
    movers_score.clamp(-MOST_SCORE, MOST_SCORE) * if position.to_move() == Colour::Black { 1 } else { -1 }
}

fn end_of(line: &BookLine) -> Position {
    line.start().after_line(&line.moves).after_line(&line.sequel)
}

fn key_of(line: &BookLine) -> PositionKey {
    Images::of(&line.start().after_line(&line.moves)).key()
}

fn spelt(lines: &[BookLine]) -> String {
    lines.iter().fold(HEADER.to_owned(), |text, line| text + &format!("{line}\n"))
}

/// The positions of five stones that get a long line. Openings transpose, so only the whole book can tell them.
fn main_fifths(book: &Book) -> HashSet<PositionKey> {
    let mut keys = HashSet::new();
    for opening in NamedOpening::all() {
        let position = Position::empty(Ruleset::Renju, Size::STANDARD).after_line(&opening.moves(Size::STANDARD));
        for fourth in book.moves(&position, Offers::TWO).iter().take(MAIN_FOURTHS) {
            let position = position.after(fourth.point);
            let fifths = book.moves(&position, Offers::TWO).into_iter().take(MAIN_FIFTHS);
            keys.extend(fifths.flat_map(|fifth| fifth.images).map(|point| Images::of(&position).after(point).key()));
        }
    }
    keys
}

/// Each part has a builder of its own, so the book does not depend on the number of cores.
pub(super) fn run(options: &Options) -> Result<()> {
    let (openings, builder) = (NamedOpening::all().collect::<Vec<_>>(), || Builder::new(options.nodes));
    let mut lines: Vec<_> =
        openings.into_par_iter().with_max_len(1).flat_map(|opening| builder().opening(opening)).collect();
    let mut keys = HashSet::new();
    lines.retain(|line| keys.insert(key_of(line)));
    let main = main_fifths(&Book::read(&spelt(&lines))?);
    lines.par_extend((0..SWAP_STARTS).into_par_iter().map(|seed| builder().swap_start(seed)));
    let has_long_line = |line: &&BookLine| line.rules != Ruleset::Renju || main.contains(&key_of(line));
    let later: Vec<_> =
        lines.par_iter().filter(has_long_line).flat_map(|line| builder().play_on(line.clone())).collect();
    lines.extend(later);
    fs::write(&options.out, spelt(&lines)).with_context(|| format!("cannot write {}", options.out.display()))
}
