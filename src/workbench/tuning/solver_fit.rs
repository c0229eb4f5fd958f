//! Fits the weights that order the solver's moves, so that hard wins by threats take the fewest nodes.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use fastrand::Rng;

use super::training_game::TrainingGame;
use crate::rules::Position;
use crate::search::engine::score::DECISIVE;
use crate::search::{Limits, Solver, SolverWeights};

/// Easier wins teach nothing of the cases that run out of time.
const FEWEST_NODES: u64 = 6_000;
/// A search is stopped here, and counts as twice as long.
const MOST_NODES: u64 = 250_000;
/// One win in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 6;
/// Each weight is tried this share of itself, and one more, up and down.
const SPREAD: f32 = 0.25;
const FIRST_RATE: f32 = 0.025;

#[derive(Args)]
pub(super) struct Options {
    /// A file of games
    games: PathBuf,
    /// How many wins to take from it
    #[arg(long, default_value_t = 1200)]
    wins: usize,
    /// How many times to try a pair of settings on one win
    #[arg(long, default_value_t = 10_000)]
    steps: u32,
}

fn nodes_to_win(position: &Position, weights: SolverWeights) -> Option<u64> {
    Solver::nodes_for_threats(position, weights, Limits::default().nodes(MOST_NODES))
}

fn cost(position: &Position, weights: SolverWeights) -> f32 {
    (nodes_to_win(position, weights).unwrap_or(2 * MOST_NODES) as f32).ln()
}

/// The weights nearest to these values, each moved by so many of its steps.
fn weights_of(values: &[f32], steps: impl Fn(usize) -> f32) -> SolverWeights {
    let mut weights = SolverWeights::SECOND;
    for (index, ((_, weight), &value)) in weights.each().into_iter().zip(values).enumerate() {
        *weight = moved(value, steps(index)).round() as u32;
    }
    weights
}

fn moved(value: f32, steps: f32) -> f32 {
    (value + steps * (SPREAD * value + 1.0)).max(0.0)
}

fn signs(count: usize, random: &mut Rng) -> Vec<f32> {
    (0..count).map(|_| if random.bool() { 1.0 } else { -1.0 }).collect()
}

/// The first position of a game from which the solver proves its end, if that takes some work.
fn hard_win(game: &TrainingGame, weights: SolverWeights) -> Option<Position> {
    let last = game.turns.iter().rposition(|turn| turn.score >= DECISIVE)?;
    let moves: Vec<_> = game.turns.iter().map(|turn| turn.played).collect();
    let earlier = (0..=last).rev().step_by(2).map(|played| game.start().after_line(&moves[..played]));
    let won = earlier.map_while(|position| Some((nodes_to_win(&position, weights)?, position)));
    won.last().filter(|&(nodes, _)| nodes >= FEWEST_NODES).map(|(_, position)| position)
}

/// Simultaneous perturbation: all weights are moved up or down at once, and drift the way that took fewer nodes.
pub(super) fn run(options: &Options) -> Result<()> {
    let text =
        fs::read_to_string(&options.games).with_context(|| format!("cannot read {}", options.games.display()))?;
    let (mut fitted, mut random) = (SolverWeights::SECOND, Rng::with_seed(1));
    let mut values: Vec<_> = fitted.each().into_iter().map(|(_, weight)| *weight as f32).collect();
    let mut wins = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let game = line.parse().with_context(|| format!("{}, line {}", options.games.display(), index + 1))?;
        // Wins that were chosen for being hard under the present weights would favour any others.
        let signs = signs(values.len(), &mut random);
        wins.extend(hard_win(&game, weights_of(&values, |index| signs[index])));
        if wins.len() == options.wins {
            break;
        }
    }
    ensure!(wins.len() >= HELD_OUT, "there are too few hard wins in these games");
    let (held_out, wins) = wins.split_at(wins.len() / HELD_OUT);
    let measure = |weights| (held_out.iter().map(|win| cost(win, weights)).sum::<f32>() / held_out.len() as f32).exp();
    println!("{} wins; geometric mean of the nodes for those held out: {:.0}", wins.len(), measure(fitted));

    for (done, win) in (0..options.steps).zip(wins.iter().cycle()) {
        let signs = signs(values.len(), &mut random);
        let [up, down] = [1.0, -1.0].map(|way| cost(win, weights_of(&values, |index| way * signs[index])));
        let rate = FIRST_RATE * (1.0 - 0.9 * done as f32 / options.steps as f32);
        values.iter_mut().zip(signs).for_each(|(value, sign)| *value = moved(*value, rate * sign * (down - up)));
    }
    fitted = weights_of(&values, |_| 0.0);
    println!("after fitting: {:.0}", measure(fitted));
    fitted.each().into_iter().for_each(|(name, weight)| println!("{name} = {weight},"));
    Ok(())
}
