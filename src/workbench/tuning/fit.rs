//! Fits the four sets of weights to games, by Adam.
//!
//! The rulesets have most of their sense in common, so each step moves all sets along their joint gradient, and
//! each set a little along its own.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use fastrand::Rng;

use super::gradient::{Batch, Example, Losses, parts_by_code};
use super::setup::read_weights;
use crate::search::engine::value_head::{INPUTS, LANES, UNITS};
use crate::search::engine::weights::{FEATURES, HEAD, ROW, SET, SETS};
use crate::search::engine::weights_file;

const GAMES_IN_BATCH: usize = 24;
/// One game in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 25;
/// The size of a set's own step beside the joint one.
const OWN_SHARE: f32 = 0.3;
/// The step size rises from nothing over so many batches.
const WARM_UP_STEPS: f32 = 100.0;

#[derive(Args)]
pub(super) struct Options {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights to start from [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 3)]
    epochs: usize,
    /// The first step size. It falls to nothing by the end
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How fast weights shrink, and how fast the sets are drawn together, for each unit of step size
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
    /// How much later scores count in a position's result, from 0 to 1
    #[arg(long, default_value_t = 0.6)]
    hindsight: f32,
}

/// Adam's running means of a slope and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    mean_square: f32,
}

impl Moments {
    /// The floor keeps a weight that is seldom seen from leaping at each sighting.
    #[inline]
    fn step(&mut self, slope: f32) -> f32 {
        const FLOOR: f32 = 0.05;
        // The tiny term keeps idle means out of the subnormal numbers, which are slow.
        self.mean += 0.1 * (slope - self.mean) + 1e-20;
        self.mean_square += 0.005 * (slope * slope - self.mean_square) + 1e-20;
        self.mean / (self.mean_square.sqrt() + FLOOR)
    }
}

pub(super) fn run(options: &Options) -> Result<()> {
    let mut random = Rng::with_seed(1);
    let (mut examples, held_out) = read_examples(options)?;
    ensure!(examples.len() >= GAMES_IN_BATCH, "there are too few games to fit");
    let parts = parts_by_code();
    let measure = |weights: &[f32]| {
        let mut batch = Batch::new(weights, &parts);
        held_out.iter().for_each(|example| batch.add(example));
        (batch.losses, batch.part_frequencies())
    };
    let mut weights = match &options.from {
        Some(path) => {
            let weights = read_weights(path)?;
            (0..SETS).flat_map(|set| weights.set(set)).copied().collect()
        }
        None => random_set(&mut random).repeat(SETS),
    };
    let (losses, frequencies) = measure(&weights);
    println!("{} games; held out: {}", examples.len(), describe(losses));

    let scales = step_scales(&frequencies);
    let (mut joint, mut own) = (vec![Moments::default(); SET], vec![Moments::default(); SETS * SET]);
    let steps = (options.epochs * examples.len().div_ceil(GAMES_IN_BATCH)) as f32;
    let mut done = 0.0f32;
    for epoch in 1..=options.epochs {
        random.shuffle(&mut examples);
        for games in examples.chunks(GAMES_IN_BATCH) {
            let mut batch = Batch::new(&weights, &parts);
            games.iter().for_each(|example| batch.add(example));
            let slopes = batch.into_slopes();
            done += 1.0;
            let warm_up = (done / WARM_UP_STEPS).min(1.0);
            let rate = options.rate * (1.0 - done / steps) * warm_up;
            for index in 0..SET {
                let places: [usize; SETS] = std::array::from_fn(|set| set * SET + index);
                let mean = places.iter().map(|&place| weights[place]).sum::<f32>() / SETS as f32;
                let shared = joint[index].step(places.iter().map(|&place| slopes[place]).sum());
                for place in places {
                    let step = scales[index] * (shared + OWN_SHARE * own[place].step(slopes[place]));
                    // What sets a weight apart from the other sets decays faster than what they share.
                    let decay = options.decay * (mean + 4.0 * (weights[place] - mean));
                    weights[place] -= rate * (step + decay);
                }
            }
        }
        println!("epoch {epoch}: {}", describe(measure(&weights).0));
    }
    fs::write(&options.out, weights_file::encode(&weights))
        .with_context(|| format!("cannot write {}", options.out.display()))
}

/// The games to fit and the games to measure by.
fn read_examples(options: &Options) -> Result<(Vec<Example>, Vec<Example>)> {
    let (mut fitted, mut held_out) = (Vec::new(), Vec::new());
    for path in &options.games {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        for (index, line) in text.lines().enumerate() {
            let game = line.parse().with_context(|| format!("{}, line {}", path.display(), index + 1))?;
            // The two games of a pair share their opening, so they stay together.
            let pile = if index / 2 % HELD_OUT == 0 { &mut held_out } else { &mut fitted };
            pile.push(Example::new(game, options.hindsight));
        }
    }
    Ok((fitted, held_out))
}

/// Only the head needs random weights to tell its units apart. Thresholds start below zero, so that all lanes count.
fn random_set(random: &mut Rng) -> Vec<f32> {
    let mut set = vec![0.0; SET];
    let (layers, thresholds) = set[HEAD..FEATURES].split_at_mut((INPUTS + 2) * UNITS);
    layers.fill_with(|| 0.4 * (random.f32() - 0.5));
    thresholds.fill(-0.3);
    set
}

/// A part that occurs on a hundred points moves its lane a hundred times over, so it takes smaller steps.
fn step_scales(frequencies: &[f32]) -> Vec<f32> {
    let scale = |index: usize| match frequencies.get(index / ROW) {
        Some(frequency) if index % ROW < LANES => 0.5 / (1.0 + frequency).powf(0.8),
        _ => 1.0,
    };
    (0..SET).map(scale).collect()
}

fn describe(losses: Losses) -> String {
    let Losses { results, positions, first_look, second_look, moves } = losses;
    format!(
        "result loss {:.4}, move loss {:.4} then {:.4}",
        results / positions,
        first_look / moves,
        second_look / moves
    )
}
