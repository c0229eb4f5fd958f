//! Random openings, and games between engines.

use fastrand::Rng;

use super::training_game::{Ply, TrainingGame};
use crate::rules::opening::NamedOpening;
use crate::rules::{Point, Position, Ruleset, Size};
use crate::search::engine::SearchOptions;
use crate::search::engine::tactics::quick_win;
use crate::search::pattern_board::PatternBoard;
use crate::search::{Analysis, Engine, Limits};

/// Games that last longer are nearly all drawn, and would take most of the time.
const MOST_TURNS: usize = 100;

/// A few stones scattered around any point of the board, with a score within `margin` after `nodes` of search.
pub(super) fn opening(
    judge: &mut Engine,
    (rules, size): (Ruleset, Size),
    nodes: u64,
    margin: i32,
    random: &mut Rng,
) -> TrainingGame {
    loop {
        let (spread, reach) = (random.i32(2..i32::from(size.get() / 2).max(3)), random.i32(2..=4));
        let mut near =
            |point: Point, reach: i32| point.shifted(random.i32(-reach..=reach), random.i32(-reach..=reach), size);
        let middle = near(size.centre(), spread).unwrap_or(size.centre());
        let mut stones: Vec<_> = (0..8).filter_map(|_| near(middle, reach)).collect();
        stones.sort();
        stones.dedup();
        random.shuffle(&mut stones);
        stones.truncate(random.usize(2..=8));
        let game = TrainingGame { rules, size, opening: stones, turns: Vec::new() };
        // A short search first turns most openings away cheaply.
        let mut score = |nodes| judge.analyse(&game.start(), &Limits::default().nodes(nodes)).score.abs();
        if score(nodes / 16) <= 2 * margin && score(nodes) <= margin {
            return game;
        }
    }
}

/// Plays a game on. `think` gives its analysis of a position and the move to play, if that is not the best one.
pub(super) fn play_on(
    mut game: TrainingGame,
    mut think: impl FnMut(&Position) -> (Analysis, Option<Point>),
) -> TrainingGame {
    let mut position = game.start();
    let mut board = PatternBoard::new(&position);
    while game.turns.len() < MOST_TURNS {
        let (Analysis { best: Some(best), score, .. }, other) = think(&position) else { break };
        let played = other.unwrap_or(best);
        game.turns.push(Ply { played, best, score });
        if quick_win(&board).is_some() {
            break;
        }
        position = position.after(played);
        board.place(played.into(), &mut ());
    }
    game
}

/// A start for a game to learn from: on any size, and now and then the first moves of a real game.
fn training_start(judge: &mut Engine, nodes: u64, random: &mut Rng) -> TrainingGame {
    const OTHER_SIZES: [usize; 10] = [9, 11, 13, 14, 16, 17, 19, 19, 20, 20];
    const OTHER_SIZE_SHARE: f32 = 0.15;
    const NAMED_SHARE: f32 = 0.2;
    let rules = random.choice(Ruleset::ALL).unwrap_or(Ruleset::Renju);
    let other = random.choice(OTHER_SIZES).and_then(|size| Size::new(size).ok());
    let size = other.filter(|_| random.f32() < OTHER_SIZE_SHARE).unwrap_or(Size::STANDARD);
    let named = random.choice(NamedOpening::all().collect::<Vec<_>>());
    let Some(named) = named.filter(|_| random.f32() < NAMED_SHARE) else {
        return opening(judge, (rules, size), nodes, 220, random);
    };
    // Any plausible fourth and fifth move may follow, as in an opening procedure.
    let mut game = TrainingGame { rules, size, opening: named.moves(size), turns: Vec::new() };
    for _ in 0..random.usize(..=2) {
        game.opening.extend(judge.likely_moves(&game.start(), None).get(random.usize(..20)));
    }
    game
}

/// A game to learn from. Some moves are plausible mistakes, since search spends most of its time after such moves.
pub(super) fn self_play(engine: &mut Engine, limits: &Limits, random: &mut Rng) -> TrainingGame {
    const MISTAKES: f32 = 0.1;
    const START_NODES: u64 = 250;
    let start = training_start(engine, START_NODES, random);
    play_on(start, |position| {
        let analysis = engine.search(
            position,
            limits,
            &SearchOptions { play_only_move_at_once: true, ..SearchOptions::default() },
        );
        let mistake = (random.f32() < MISTAKES).then(|| {
            let likely = engine.likely_moves(position, None);
            likely.get(random.usize(..8).min(random.usize(..16))).copied()
        });
        (analysis, mistake.flatten())
    })
}
