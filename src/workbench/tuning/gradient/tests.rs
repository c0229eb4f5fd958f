use super::*;
use crate::search::engine::layout::*;
use crate::search::engine::weights::Weights;
use crate::search::{Engine, Limits};
use crate::workbench::tuning::training_game::TrainingGame;

fn measure(weights: &[f32], game: &str) -> (Losses, Vec<f32>) {
    let (mut batch, mut slopes) = (Batch::new(), Vec::new());
    batch.add(weights, &Example::new(&game.parse().unwrap(), 0.5));
    batch.take_slopes(|all| slopes = all.to_vec());
    (batch.losses, slopes)
}

fn shipped() -> Vec<f32> {
    (0..SETS).flat_map(|set| Weights::shipped().set(set).to_vec()).collect()
}

#[test]
fn the_slopes_predict_how_the_losses_change() {
    let (game, weights) = ("renju h8 h9 j10 i10 k8 | g9/g9/-90 i7/i7/40 i8/j8/300", shipped());
    let (before, slopes) = measure(&weights, game);
    // The move features are left out: those of the second look answer to a loss of their own.
    for range in [POINT_ROWS, LINE_ROWS, POINT_BIASES, LINE_BIASES, HIDDEN_ROWS, HIDDEN_BIASES, OUTPUTS, WORTH_ROWS] {
        const WANTED_CHANGE: f32 = 1e-3;
        let own = |index: usize| if range.contains(&(index % SET)) { slopes[index] } else { 0.0 };
        let step = WANTED_CHANGE / (0..weights.len()).map(|index| own(index).powi(2)).sum::<f32>();
        let moved: Vec<_> = (0..weights.len()).map(|index| weights[index] + step * own(index)).collect();
        let after = measure(&moved, game).0;
        let change =
            if range == WORTH_ROWS { after.first_look - before.first_look } else { after.results - before.results };
        assert!((change / f64::from(WANTED_CHANGE) - 1.0).abs() < 0.2, "{change} in {range:?}");
    }
}

#[test]
fn the_tuner_and_the_engine_give_the_same_estimate() {
    for start in ["renju h8 h9 j10", "freestyle/20 h8 h9 j10 i9 g9 i7", "exact-five/9 e5 e6 f6 d4 g4"] {
        let game = format!("{start} | a1/a1/29990");
        let position = game.parse::<TrainingGame>().unwrap().start();
        let engines = Engine::new().analyse(&position, &Limits::default().nodes(0)).win_chance();
        let tuners = (-measure(&shipped(), &game).0.results).exp() as f32;
        assert!((engines - tuners).abs() < 0.02, "{engines} against {tuners}");
    }
}
