//! Export and import, and the store of each schema version.

use std::fs;

use super::*;

/// Uses every table.
fn fill(progress: &mut Progress) {
    progress.add_own_puzzle("move-17", "task: vcf\nblack: h8 i8", day(0));
    progress.record(attempt("solved", true), day(0));
    progress.record(attempt("missed", false), day(0));
    for _ in 0..2 {
        progress.record(Attempt { retry: true, ..attempt("missed", false) }, day(0));
    }
    let pack = progress.identify_pack(Some("club"), "Café 連珠", Path::new("/packs/club.yaml"), [("p1", "h8")]);
    let themes = vec!["fouls".into(), "forks".into()];
    let key_in_pack = PuzzleKey::new(pack, "p1");
    progress.record(Attempt { key: key_in_pack, themes, hints: 1, mode: Mode::Rush, ..attempt("", true) }, day(1));
    progress.toggle_bookmark(&key("solved"));
    progress.set_lesson_place("fives", LessonPlace { step: 6, finished: true });
    progress.record_rush("fouls", 12);
    progress.set_setting("theme", "light");
    progress.set_left_off("screen", Some("lesson"));
    let record = GameRecord { text: "h8 i9".into(), finished: true, level: Some(3), result: Some(GameResult::Won) };
    progress.continue_game(GameId(42), "", &record, day(1));
}

fn through_json(progress: &Progress) -> Export {
    Export::parse(&serde_json::to_string(&progress.export().unwrap()).unwrap()).unwrap()
}

fn assert_same(a: &Progress, b: &Progress) {
    assert_eq!(a.export().unwrap(), b.export().unwrap());
    assert_eq!(a.stats(day(9)), b.stats(day(9)));
    assert_eq!((a.due_reviews(day(999)), a.mistakes()), (b.due_reviews(day(999)), b.mistakes()));
}

#[test]
fn a_round_trip_restores_everything_and_a_second_import_nothing() {
    let (mut original, mut copy) = (Progress::in_memory(), Progress::in_memory());
    fill(&mut original);
    let export = through_json(&original);
    assert_eq!(copy.import(&export), Ok(Merged { attempts: 5, games: 1, lessons: 1, others: 5 }));
    assert_eq!((copy.import(&export).unwrap(), original.import(&export).unwrap()), Default::default());
    assert_same(&original, &copy);
}

#[test]
fn merging_two_computers_gives_what_one_would_have_recorded() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (mut whole, mut halves) = (Progress::in_memory(), [Progress::in_memory(), Progress::in_memory()]);
    for hour in 0..400 {
        let tried = Attempt { hints: rng.u8(..8) / 6, ..attempt(&rng.u8(..60).to_string(), rng.bool()) };
        let now = day(0).plus(TimeDelta::hours(hour));
        whole.record(tried.clone(), now);
        halves[rng.usize(..2)].record(tried, now);
    }
    let [home, work] = &mut halves;
    for (progress, step) in [(&mut *home, 2), (&mut *work, 4), (&mut whole, 4)] {
        progress.set_lesson_place("fives", LessonPlace { step, finished: false });
        progress.record_rush("mixed", step as u32);
    }
    work.import(&through_json(home)).unwrap();
    home.import(&through_json(work)).unwrap();
    assert_same(home, &whole);
    assert_same(work, &whole);
}

#[test]
fn imported_text_carries_no_control_codes() {
    let mut original = Progress::in_memory();
    fill(&mut original);
    let mut json = serde_json::to_string(&original.export().unwrap()).unwrap();
    let texts = ["builtin", "solved", "fork-4-3", "forks", "k8", "fives", "h8 i9", "move-17", "vcf", "fouls", "club"];
    for text in texts.into_iter().chain(["Café", "light"]) {
        json = json.replace(text, &format!(r"\u001b{text}\u009b\u202e"));
    }
    assert_eq!(Export::parse(&json).unwrap(), original.export().unwrap());
}

#[test]
fn a_bad_export_is_refused_with_its_place_and_cause() {
    let entry = |rest| format!("{{\"format\": 1,\n\"attempts\": [{{\"pack\": \"a\", \"id\": \"b\", {rest}}}]}}");
    for (text, expected) in [
        (String::new(), "not an export"),
        (r#"{"attempts": 3}"#.into(), "not an export"),
        (r#"{"format": 2, "medals": []}"#.into(), "has format 2"),
        ("{\"format\": 1,\n\"attempts\": [".into(), "line 2: the export breaks off"),
        (entry(r#""at": "today""#), "line 2, column 52: \"today\" is not a time"),
        (entry(r#""corect": true"#), "unknown field `corect`"),
        (entry(r#""at": "2030-01-01T00:00:00Z", "rating": 900"#), "missing field `correct`"),
    ] {
        let message = Export::parse(&text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn extreme_values_import_without_harm() {
    let entries = (0..300).map(|n| {
        let at = ["0000-01-01T00:00:00+23:59", "9999-12-31T23:59:60-23:59"][n % 2];
        let (rating, correct) = [(0, false), (65535, true)][n / 7 % 2];
        serde_json::json!({"at": at, "pack": "", "id": (n / 2).to_string(), "themes": ["t"], "rating": rating,
            "correct": correct, "ms": u32::MAX})
    });
    let json = serde_json::json!({"format": 1, "attempts": entries.collect::<Vec<_>>()}).to_string();
    let mut progress = Progress::in_memory();
    progress.import(&Export::parse(&json).unwrap()).unwrap();
    assert_eq!((progress.stats(day(0)).attempts, progress.not_saving()), (300, None));
}

#[test]
fn the_store_of_version_1_opens_with_everything_in_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(store_file(folder.path()), include_bytes!("store-v1.sqlite")).unwrap();
    let mut progress = Progress::open(folder.path());

    let stats = progress.stats(day(2));
    assert_eq!((stats.attempts, stats.solved, stats.due, stats.streak, stats.lessons_finished), (5, 2, 3, 2, 1));
    assert_eq!((stats.rating, stats.themes.len(), progress.rush_best("fouls")), (746, 2, Some(12)));
    assert_eq!(progress.mistakes(), [PuzzleKey::new("id:club", "p1"), key("missed")]);
    assert_eq!(progress.export().unwrap().attempt_count(), 5);
    assert!(progress.pack_path("id:club").unwrap().ends_with("club.yaml"));
    assert_eq!(progress.bookmarks(), [key("solved")]);
    assert_eq!(progress.own_puzzles()[0].text, "task: vcf\nblack: h8 i8");
    assert_eq!(progress.games()[0].record.result, Some(GameResult::Won));
    assert_eq!(progress.setting("theme").as_deref(), Some("light"));
    assert_eq!(progress.left_off("screen").as_deref(), Some("lesson"));

    progress.record(attempt("missed", true), day(2));
    assert_eq!((progress.due_count(day(2)), progress.not_saving()), (2, None));
}

#[test]
#[ignore = "makes the fixture of a new schema version, in GOMOKU_TUTOR_HOME"]
fn make_fixture() {
    let folder =
        PathBuf::from(std::env::var_os(home::HOME_VARIABLE).expect("set GOMOKU_TUTOR_HOME to an empty folder"));
    assert!(!store_file(&folder).exists());
    let mut progress = Progress::open(&folder);
    fill(&mut progress);
    let db = rusqlite::Connection::open(store_file(&folder)).unwrap();
    for table in store::schema::tables(&db).unwrap() {
        assert!(db.prepare(&format!("SELECT * FROM {table}")).unwrap().exists([]).unwrap(), "{table} is empty");
    }
}
