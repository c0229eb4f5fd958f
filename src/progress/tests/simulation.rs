//! Learners of known skill train through the real queue, a sitting a day.

use super::*;

const SITTING: usize = 25;
const WEAK_THEME: &str = "theme-3";

/// A new puzzle that the learner met, and the rating it left them with.
struct Met {
    theme: String,
    correct: bool,
    rating: f64,
}

/// Trains until `count` new puzzles have been met. The learner is `handicap` points worse at [`WEAK_THEME`].
fn train(skill: f64, handicap: f64, count: usize, seed: u64) -> (Vec<Met>, Progress) {
    let library = library(5000);
    let catalogue = catalogue(&library);
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut progress = Progress::in_memory();
    let mut met = Vec::new();
    for today in (0..).map(day) {
        let mut queue = Queue::drill(rng.u64(..));
        let goal = count.min(met.len() + SITTING);
        while met.len() < goal {
            let pick = queue.pick(&progress.learner(), &catalogue, today).unwrap();
            let Puzzle { key, task, themes, rating } = &library[pick.index];
            let strength = skill - if themes[0] == WEAK_THEME { handicap } else { 0.0 };
            // A puzzle's rating is only an estimate of its difficulty.
            let difficulty = f64::from(*rating) + (rng.f64() - 0.5) * 200.0;
            let correct = rng.f64() < 1.0 / (1.0 + 10_f64.powf((difficulty - strength) / 400.0));
            let mode = if pick.review { Mode::Review } else { Mode::New };
            let (task, puzzle_rating) = (task.clone(), *rating);
            let tried = Attempt { task, themes: themes.clone(), puzzle_rating, mode, ..attempt(&key.id, correct) };
            let rating = progress.record(tried, today).rating_after.into();
            if !pick.review {
                met.push(Met { theme: themes[0].clone(), correct, rating });
            }
        }
        if met.len() == count {
            break;
        }
    }
    (met, progress)
}

fn mean(met: &[Met], value: impl Fn(&Met) -> f64) -> f64 {
    met.iter().map(value).sum::<f64>() / met.len() as f64
}

#[test]
fn the_rating_converges_and_success_settles_at_70_to_85_percent() {
    for (skill, seed) in [700.0, 1000.0, 1400.0, 1800.0, 2200.0].into_iter().zip(1..) {
        let (met, _) = train(skill, 0.0, 500, seed);
        let settled = &met[100..];
        let (rating, success) = (mean(settled, |met| met.rating), mean(settled, |met| met.correct.into()));
        let error = mean(settled, |met| (met.rating - skill).abs());
        println!("skill {skill}: rating {rating:.0}, mean error {error:.0}, success {success:.3}");
        assert!(error < 80.0, "skill {skill}: off by {error} on average");
        assert!((0.70..=0.85).contains(&success), "skill {skill}: success {success}");
    }
}

#[test]
fn a_club_player_is_placed_within_one_sitting() {
    let mut ratings: Vec<_> = (0..15).map(|seed| train(2000.0, 0.0, SITTING, seed).1.rating()).collect();
    ratings.sort_unstable();
    println!("skill 2000 after {SITTING} puzzles: {ratings:?}");
    assert!(ratings[0] > 1600 && (1850..2150).contains(&ratings[7]), "{ratings:?}");
}

#[test]
fn a_weak_theme_gets_more_practice() {
    let share = |met: &[Met]| mean(&met[100..], |met| (met.theme == WEAK_THEME).into());
    for seed in 0..3 {
        let (even, _) = train(1400.0, 0.0, 400, seed);
        let (uneven, progress) = train(1400.0, 350.0, 400, seed);
        let (even, uneven) = (share(&even), share(&uneven));
        println!("share of the theme: {even:.3} when it is not weak, {uneven:.3} when it is");
        assert!(uneven > 1.5 * even.max(1.0 / 8.0), "{even} against {uneven}");
        assert_eq!(progress.stats(crate::progress::now()).weakest_theme.as_deref(), Some(WEAK_THEME));
    }
}
