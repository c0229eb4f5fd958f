//! Another program holds the store's lock, or another window has the same game.

use rusqlite::Connection;

use super::*;

fn locked(folder: &Path, lock: &str) -> Connection {
    let other = Connection::open(store_file(folder)).unwrap();
    other.execute_batch(&format!("BEGIN {lock}")).unwrap();
    other
}

fn attempts(progress: &Progress) -> u32 {
    progress.stats(day(0)).attempts
}

#[test]
fn work_goes_on_under_a_lock_and_is_saved_when_the_lock_goes() {
    for (lock, is_locked_at_start) in [("IMMEDIATE", false), ("EXCLUSIVE", false), ("EXCLUSIVE", true)] {
        let folder = tempfile::tempdir().unwrap();
        let mut first = Progress::open(folder.path());
        first.record(attempt("before", true), day(0));
        first.set_setting("stones", "fit");
        let early = is_locked_at_start.then(|| locked(folder.path(), lock));
        let mut progress = Progress::open_with(folder.path(), Patience::Brief);
        let other = early.unwrap_or_else(|| locked(folder.path(), lock));

        progress.record(attempt("during", false), day(0));
        progress.set_setting("stones", "small");
        assert!(progress.is_locked_out() && !progress.reconnect());
        drop(other);
        assert!(progress.reconnect());
        assert_eq!((progress.not_saving(), attempts(&progress), attempts(&first)), (None, 2, 2));
        assert_eq!(first.setting("stones").as_deref(), Some("small"));
    }
}

#[test]
fn work_that_outlives_the_tutor_under_a_lock_is_taken_in_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = Progress::open_with(folder.path(), Patience::Brief);
    let other = locked(folder.path(), "EXCLUSIVE");
    progress.record(attempt("during", true), day(0));
    drop(progress);
    drop(other);
    assert_eq!(attempts(&Progress::open(folder.path())), 1);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_game_that_another_window_has_moved_on_is_kept_beside_it() {
    let record = |text: &str| GameRecord { text: text.into(), ..GameRecord::default() };
    let mut progress = Progress::in_memory();
    let id = progress.save_game(&record("start"), day(0));
    assert_eq!(progress.continue_game(id, "start", &record("won"), day(1)), id);
    assert_ne!(progress.continue_game(id, "start", &record("other"), day(2)), id);
    let texts: Vec<_> = progress.games().into_iter().map(|game| game.record.text).collect();
    assert_eq!(texts, ["other", "won"]);
}

#[test]
fn milestones_and_boards_are_exported_and_imported() {
    let mut progress = Progress::in_memory();
    progress.reach(&Milestone::Placed("twos"), day(0));
    progress.keep_board(None, "(;SZ[15];B[hh])", &[0], day(0));
    let mut other = Progress::in_memory();
    other.import(&Export::parse(&serde_json::to_string(&progress.export().unwrap()).unwrap()).unwrap()).unwrap();
    assert_eq!(other.milestones().reached(&Milestone::Placed("twos")), Some(day(0)));
    assert_eq!((other.boards().len(), other.boards()), (1, progress.boards()));
}
