//! A match between two engines that stops as soon as the result is clear.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Args;

use super::matches::{openings, pair, report};
use super::setup::{Setup, parameters_with, weights_or_shipped};
use super::training_game::Log;
use crate::search::Engine;

/// The logarithm of 95 to 5: either conclusion is wrong one time in twenty.
const CLEAR: f32 = 2.944;
/// Fewer pairs give no fair estimate of their spread.
const FEWEST_PAIRS: usize = 30;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    setup: Setup,
    /// The threads of the engine on trial. Its rival has one
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The rival's weights [default: the shipped ones]
    #[arg(long)]
    rival_weights: Option<PathBuf>,
    /// A search parameter of the rival's to change, as NAME=VALUE
    #[arg(long, value_delimiter = ',')]
    rival_set: Vec<String>,
    /// The lead, in percent of the points, that is to be told from none
    #[arg(long, default_value_t = 3.0)]
    lead: f32,
    /// The most pairs of games to play
    #[arg(long, default_value_t = 2000)]
    pairs: u32,
    /// Add the games to this file
    #[arg(long)]
    games: Option<PathBuf>,
}

/// The sequential probability ratio test: how much likelier these points are with the lead than with none, as a logarithm.
fn evidence(pairs: &[f32], lead: f32) -> f32 {
    let count = pairs.len() as f32;
    let mean = pairs.iter().sum::<f32>() / count / 2.0;
    let variance = pairs.iter().map(|points| (points / 2.0 - mean).powi(2)).sum::<f32>() / count;
    count * lead * (mean - 0.5 - lead / 2.0) / variance.max(1e-3)
}

pub(super) fn run(options: &Options) -> Result<()> {
    let (setup, mut log) = (&options.setup, Log::open(options.games.as_deref())?);
    let own = (setup.weights()?, setup.parameters()?);
    let rival = (weights_or_shipped(options.rival_weights.as_deref())?, parameters_with(&options.rival_set)?);
    let (mut results, mut verdict, started) = (Vec::new(), "not clear", Instant::now());
    for start in openings(options.pairs, setup.seed) {
        let engines = [&own, &rival].map(|(weights, parameters)| Engine::with(weights.clone(), *parameters));
        results.push(pair(&start, engines, [&setup.limits().threads(options.threads), &setup.limits()], &mut log)?);
        let evidence = evidence(&results, options.lead / 100.0);
        if results.len() >= FEWEST_PAIRS && evidence.abs() >= CLEAR {
            verdict = if evidence > 0.0 { "better" } else { "no better" };
            break;
        }
    }
    report(verdict, &results, started);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_evidence_grows_with_the_games_and_follows_the_score() {
        let (ahead, level) = ([2.0, 1.0, 1.0, 2.0, 0.0], [2.0, 1.0, 1.0, 1.0, 0.0]);
        assert!(evidence(&ahead.repeat(4), 0.03) < CLEAR && evidence(&ahead.repeat(40), 0.03) > CLEAR);
        assert!(evidence(&level.repeat(40), 0.03) > -CLEAR && evidence(&level.repeat(200), 0.03) < -CLEAR);
    }
}
