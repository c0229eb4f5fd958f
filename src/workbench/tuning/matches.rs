//! Matches of paired games: each side plays each balanced opening once as Black and once as White.

use std::time::Instant;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::games::{opening, play_on};
use super::setup::Setup;
use super::training_game::{Log, TrainingGame};
use crate::rules::{Colour, Game, Ruleset, Size};
use crate::search::engine::SearchOptions;
use crate::search::{Engine, Level, Limits, Opponent};

/// Balanced openings, under each ruleset in turn.
pub(super) fn openings(count: u32, seed: u64) -> impl Iterator<Item = TrainingGame> {
    let (mut judge, mut random) = (Engine::new(), Rng::with_seed(seed));
    let rulesets = Ruleset::ALL.into_iter().cycle().take(count as usize);
    rulesets.map(move |rules| opening(&mut judge, (rules, Size::STANDARD), 4000, 80, &mut random))
}

/// The first engine's points from a pair of games.
pub(super) fn pair(start: &TrainingGame, mut engines: [Engine; 2], limits: [&Limits; 2], log: &mut Log) -> Result<f32> {
    let mut points = 0.0;
    for first in Colour::ALL {
        let game = play_on(start.clone(), |position| {
            let player = usize::from(position.to_move() != first);
            (
                engines[player].search(
                    position,
                    limits[player],
                    &SearchOptions { play_only_move_at_once: true, ..SearchOptions::default() },
                ),
                None,
            )
        });
        points += if first == Colour::Black { game.black_result() } else { 1.0 - game.black_result() };
        log.add(&game)?;
    }
    Ok(points)
}

pub(super) fn report(title: &str, pairs: &[f32], since: Instant) {
    let count = pairs.len() as f32;
    let mean = pairs.iter().sum::<f32>() / count / 2.0;
    let error = (pairs.iter().map(|points| (points / 2.0 - mean).powi(2)).sum::<f32>()).sqrt() / count;
    // The margin printed is the 95% interval: 1.96 standard errors, in percent.
    let (games, seconds) = (2 * pairs.len(), since.elapsed().as_secs());
    println!("{title}: {:.1}% ± {:.1} over {games} games in {seconds} s", 100.0 * mean, 196.0 * error);
}

/// Simultaneous perturbation: every parameter is moved a step up or down for one engine and the opposite way for the
/// other, and all drift toward the side that scores more.
pub(super) fn tune_parameters(setup: &Setup, pairs: u32, mut log: Log) -> Result<()> {
    const FIRST_RATE: f32 = 0.04;
    let (weights, mut parameters, mut random) = (setup.weights()?, setup.parameters()?, Rng::with_seed(!setup.seed));
    for (done, start) in (1..).zip(openings(pairs, setup.seed)) {
        let signs: Vec<_> = parameters.each().iter().map(|_| if random.bool() { 1.0 } else { -1.0 }).collect();
        let moved = |steps: f32| {
            let mut moved = parameters;
            for (parameter, sign) in moved.each().into_iter().zip(&signs) {
                *parameter.value += steps * sign * parameter.step;
            }
            moved
        };
        let engines = [1.0, -1.0].map(|steps| Engine::with(weights.clone(), moved(steps)));
        let lead = pair(&start, engines, [&setup.limits(); 2], &mut log)? - 1.0;
        parameters = moved(lead * FIRST_RATE * (1.0 - 0.7 * done as f32 / pairs as f32));
        if done % 250 == 0 || done == pairs {
            let settings: Vec<_> = parameters
                .each()
                .iter()
                .map(|parameter| format!("{}={:.2}", parameter.name, parameter.value))
                .collect();
            println!("{done} pairs: {}", settings.join(","));
        }
    }
    Ok(())
}

/// Whole games under the referee.
pub(super) fn level_against_next_below(level: Level, pairs: u32, limits: &Limits, seed: u64) -> Result<()> {
    let below = Level::new(level.get() - 1).context("there is no level below 1")?;
    let (mut random, started) = (Rng::with_seed(!seed), Instant::now());
    let mut points = |start: &TrainingGame, colour: Colour| -> Result<f32> {
        let mut players = [level, below].map(|level| Opponent::new(level, random.u64(..)));
        let mut game = Game::new(start.start());
        while game.outcome().is_none() {
            let player = &mut players[usize::from(game.position().to_move() != colour)];
            let point = player.choose(game.position(), limits).context("no move in a game that is not over")?;
            game.play(point.into())?;
        }
        Ok(game.outcome().and_then(|outcome| outcome.winner).map_or(0.5, |winner| f32::from(winner == colour)))
    };
    let mut results = Vec::new();
    for start in openings(pairs, seed) {
        results.push(points(&start, Colour::Black)? + points(&start, Colour::White)?);
    }
    report(&format!("level {level} against level {below}"), &results, started);
    Ok(())
}
