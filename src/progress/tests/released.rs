//! The texts and keys within the released program's store can still be read. `tests/binary/released/` holds the rest.

use std::fs;

use super::*;
use crate::content::builtin;

fn with_released_store(test: impl FnOnce(&Progress)) {
    let folder = tempfile::tempdir().unwrap();
    let store = include_bytes!("../../../tests/fixtures/released/progress.sqlite");
    fs::write(store_file(folder.path()), store).unwrap();
    let progress = Progress::open(folder.path());
    test(&progress);
    assert_eq!(progress.not_saving(), None);
}

#[test]
fn every_game_is_restored_to_its_last_move_and_its_result() {
    with_released_store(|progress| {
        let games = progress.games();
        assert_eq!(games.len(), 9);
        for SavedGame { record, .. } in games {
            let (table, level) = saved_game::restore(&record.text).expect(&record.text);
            assert_eq!(saved_game::record(&table, level, record.level.is_some()), record);
        }
    });
}

#[test]
fn every_own_puzzle_is_read_and_comes_up_for_review() {
    with_released_store(|progress| {
        let puzzles = progress.own_puzzles();
        assert_eq!(puzzles.len(), 3);
        for puzzle in puzzles {
            assert!(catalogue::first_puzzle(&puzzle.text).is_some(), "{}", puzzle.text);
            assert!(progress.due_reviews(day(999)).contains(&puzzle.key()));
        }
    });
}

#[test]
fn every_built_in_key_still_names_a_lesson_an_exercise_or_a_puzzle() {
    let puzzles = catalogue::Catalogue::builtin();
    let exercises = builtin::lessons().iter().flat_map(|lesson| lesson.exercises());
    let mut known: BTreeSet<_> = puzzles.shipped.into_iter().map(|entry| entry.key).collect();
    known.extend(exercises.map(|written| PuzzleKey::new(PuzzleKey::LESSON, written.puzzle.standing_alone().id)));

    known.extend(catalogue::retired_keys());

    with_released_store(|progress| {
        let attempted = progress.store.read(log::all).unwrap().into_iter().map(|logged| logged.attempt.key);
        let keys: Vec<_> = attempted.chain(progress.bookmarks()).collect();
        for pack in [PuzzleKey::BUILTIN, PuzzleKey::LESSON] {
            let of_pack: Vec<_> = keys.iter().filter(|key| key.pack == pack).collect();
            assert!(!of_pack.is_empty() && of_pack.iter().all(|key| known.contains(key)), "{of_pack:?}");
        }
        let places = progress.lesson_places();
        assert_eq!(places.len(), 2);
        for (id, place) in places {
            let lesson = builtin::lessons().iter().find(|lesson| lesson.id == id).expect(&id);
            assert!(place.step <= lesson.steps.len(), "{id}");
        }
    });
}
