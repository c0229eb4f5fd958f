//! Fits the four sets of weights to games, by Adam.
//!
//! The rulesets have most of their sense in common, so each step moves all sets along their joint gradient, and
//! each set a little along its own.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use fastrand::Rng;

use super::example::Example;
use super::gradient::{Batch, Losses};
use super::setup::read_weights;
use crate::rules::Colour;
use crate::search::engine::accumulator::changes_from_nothing;
use crate::search::engine::layout::*;
use crate::search::engine::pattern_code::PatternCode;
use crate::search::engine::weights_file;
use crate::search::pattern_board::PatternBoard;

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
    /// Games for one step
    #[arg(long, default_value_t = 48)]
    batch: usize,
    /// The first step size. It falls to nothing by the end
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How fast weights shrink, and how fast the sets are drawn together, for each unit of step size
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
    /// How much later scores count in a position's result, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    hindsight: f32,
}

/// Adam's running means of each weight's slope and of its square.
struct Moments {
    means: Vec<f32>,
    mean_squares: Vec<f32>,
}

impl Moments {
    fn new() -> Self {
        Self { means: vec![0.0; SET], mean_squares: vec![0.0; SET] }
    }

    /// Takes in a set's slopes, and gives its steps.
    fn steps(&mut self, slopes: &[f32]) -> impl Iterator<Item = f32> {
        /// It keeps a weight that is seldom seen from leaping at each sighting.
        const FLOOR: f32 = 0.05;
        self.means.iter_mut().zip(&mut self.mean_squares).zip(slopes).map(|((mean, mean_square), slope)| {
            // The tiny term keeps idle means out of the subnormal numbers, which are slow.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *mean_square += 0.005 * (slope * slope - *mean_square) + 1e-20;
            *mean / (mean_square.sqrt() + FLOOR)
        })
    }
}

struct Optimiser {
    joint: Moments,
    own: [Moments; SETS],
    scales: Vec<f32>,
    decay: f32,
}

impl Optimiser {
    fn step(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        let over_sets = |all: &[f32]| {
            let mut sums = vec![0.0; SET];
            all.chunks(SET).for_each(|set| sums.iter_mut().zip(set).for_each(|(sum, term)| *sum += term));
            sums
        };
        let (sums, shared): (_, Vec<_>) = (over_sets(weights), self.joint.steps(&over_sets(slopes)).collect());
        for ((set, slopes), own) in weights.chunks_mut(SET).zip(slopes.chunks(SET)).zip(&mut self.own) {
            let steps = own.steps(slopes).zip(&shared).zip(&self.scales);
            for ((weight, sum), ((own, shared), scale)) in set.iter_mut().zip(&sums).zip(steps) {
                // What sets a weight apart from the other sets decays faster than what they share.
                let mean = sum / SETS as f32;
                *weight -=
                    rate * (scale * (shared + OWN_SHARE * own) + self.decay * (mean + 4.0 * (*weight - mean))) - 1e-20;
            }
            set[LINE_BIASES].iter_mut().for_each(|bias| *bias = bias.min(0.0));
        }
    }
}

pub(super) fn run(options: &Options) -> Result<()> {
    let mut random = Rng::with_seed(1);
    let (mut examples, held_out) = read_examples(options)?;
    ensure!(options.batch > 0 && examples.len() >= options.batch, "there are too few games for a batch");
    let measure = |weights: &[f32]| {
        let mut batch = Batch::new();
        held_out.iter().for_each(|example| batch.add(weights, example));
        describe(batch.losses)
    };
    let mut weights = match &options.from {
        Some(path) => {
            let weights = read_weights(path)?;
            (0..SETS).flat_map(|set| weights.set(set)).copied().collect()
        }
        None => random_set(&mut random).repeat(SETS),
    };
    println!("{} games; held out: {}", examples.len(), measure(&weights));

    let (joint, own) = (Moments::new(), std::array::from_fn(|_| Moments::new()));
    let mut optimiser = Optimiser { joint, own, scales: step_scales(&held_out), decay: options.decay };
    let steps = (options.epochs * examples.len().div_ceil(options.batch)) as f32;
    let (mut batch, mut done) = (Batch::new(), 0.0_f32);
    for epoch in 1..=options.epochs {
        random.shuffle(&mut examples);
        for games in examples.chunks(options.batch) {
            games.iter().for_each(|example| batch.add(&weights, example));
            done += 1.0;
            let rate = options.rate * (1.0 - done / steps) * (done / WARM_UP_STEPS).min(1.0);
            batch.take_slopes(|slopes| optimiser.step(&mut weights, slopes, rate));
        }
        println!("epoch {epoch}: {}; held out: {}", describe(std::mem::take(&mut batch.losses)), measure(&weights));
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
            pile.push(Example::new(&game, options.hindsight));
        }
    }
    Ok((fitted, held_out))
}

/// Random weights tell the lanes and the units apart. The sums over points start above zero, so that all count.
fn random_set(random: &mut Rng) -> Vec<f32> {
    let mut set = vec![0.0; SET];
    for (range, width) in [(LINE_ROWS, 0.04), (HIDDEN_ROWS, 0.3), (OUTPUTS, 0.3)] {
        set[range].fill_with(|| width * (random.f32() - 0.5));
    }
    set[POINT_BIASES].fill(0.3);
    set
}

/// A part that occurs on a hundred points moves its lanes a hundred times over, so it takes smaller steps.
fn step_scales(sample: &[Example]) -> Vec<f32> {
    let (mut uses, mut sums) = (vec![0.0_f32; PatternCode::COUNT], 0.0);
    for example in sample {
        let mut board = PatternBoard::new(&example.start);
        for target in &example.targets {
            board.place(target.played, &mut ());
            for colour in Colour::ALL {
                changes_from_nothing(&board, colour)
                    .for_each(|change| uses[PatternCode::of(change.new).index()] += 1.0);
                sums += 1.0;
            }
        }
    }
    let mut frequencies = vec![0.0_f32; SET];
    for (code, parts) in PatternCode::all() {
        let of_point = parts.of_point().map(|part| (POINT_ROWS.start + part * POINT_LANES, POINT_LANES));
        let of_lines = (0..4).filter_map(|rank| parts.of_line(rank)).flatten();
        for (start, lanes) in of_lines.map(|part| (LINE_ROWS.start + part * LINE_LANES, LINE_LANES)).chain(of_point) {
            frequencies[start..][..lanes].iter_mut().for_each(|frequency| *frequency += uses[code.index()] / sums);
        }
    }
    let scale = |(index, frequency): (usize, f32)| match index {
        _ if POINT_ROWS.contains(&index) => 0.4 / (1.0 + frequency).powf(0.7),
        _ if LINE_ROWS.contains(&index) => 1.0 / (1.0 + frequency).sqrt(),
        _ => 1.0,
    };
    frequencies.into_iter().enumerate().map(scale).collect()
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
