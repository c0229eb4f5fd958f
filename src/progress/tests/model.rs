//! The saved fold agrees with the pure model, and both leave retired puzzles out.

use super::super::attempt::LoggedAttempt;
use super::*;

#[test]
fn the_saved_learner_is_the_fold_of_the_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [Progress::open(folder.path()), Progress::open(folder.path())];
    let mut rng = fastrand::Rng::with_seed(2);
    let mut log = Vec::new();
    for hour in 0..120 {
        let id = rng.u8(..20).to_string();
        let attempt = Attempt { hints: rng.u8(..8) / 6, retry: rng.u8(..5) == 0, ..attempt(&id, rng.bool()) };
        let at = day(0).plus(TimeDelta::hours(hour * 5));
        copies[rng.usize(..2)].record(attempt.clone(), at);
        log.push(LoggedAttempt { attempt, at });

        let mut folded = Learner::fold(&log, &[]);
        folded.schedule.retired = catalogue::retired_keys();
        // One copy answers from its cache, and the other has to notice that its own is stale.
        copies.iter().for_each(|copy| assert_eq!(*copy.learner(), folded));
    }
}

#[test]
fn a_retired_puzzle_is_neither_due_nor_listed_and_its_history_stays() {
    let mut before = Progress::in_memory();
    for id in ["kept", "old"] {
        before.record(attempt(id, false), day(0));
        before.toggle_bookmark(&key(id));
    }
    let (export, stats) = (before.export().unwrap(), before.stats(day(1)));
    assert_eq!(stats.due, 2);

    let mut progress = Progress { retired: [key("old")].into(), ..before };
    for listed in [progress.due_reviews(day(1)), progress.mistakes(), progress.bookmarks()] {
        assert_eq!(listed, [key("kept")]);
    }
    assert_eq!(progress.due_count(day(1)), 1);
    assert_eq!(progress.stats(day(1)), Stats { due: 1, due_by_tomorrow: 1, ..stats });
    assert_eq!(progress.export().unwrap(), export);

    // It can still be opened by its id, and that is recorded without bringing it back.
    assert_eq!(progress.record(attempt("old", false), day(2)).due, None);
    assert_eq!((progress.stats(day(9)).attempts, progress.due_reviews(day(9))), (3, vec![key("kept")]));
}
