//! A store that cannot be used is left as it is, and the tutor goes on in memory.

use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;

const ATTEMPTS: u32 = 300;

/// A folder whose store has `attempts` attempts and a setting.
fn used_folder(attempts: u32) -> TempDir {
    let mut source = Progress::in_memory();
    source.set_setting("theme", "light");
    for number in 0..attempts {
        source.record(attempt(&number.to_string(), number % 4 > 0), day(0));
    }
    let folder = tempfile::tempdir().unwrap();
    Progress::open(folder.path()).import(&source.export().unwrap()).unwrap();
    folder
}

/// Goes on working with a broken store, and gives the number of earlier attempts that could still be read.
fn carry_on(mut progress: Progress, folder: &Path, cause: &str) -> u32 {
    let before = fs::read(store_file(folder)).ok();
    // Too long for any spare room in the file.
    let recorded = progress.record(Attempt { answer: "h8 ".repeat(9000), ..attempt("after", false) }, day(1));
    progress.set_setting("coach", "on");

    let message = progress.not_saving().expect("a reason").to_string();
    for part in ["not being saved", &store_file(folder).display().to_string(), cause, "then start again"] {
        assert!(message.contains(part), "{part}: {message}");
    }
    assert!(recorded.due.is_some() && progress.mistakes().contains(&key("after")));
    assert_eq!(progress.setting("coach").as_deref(), Some("on"));
    let earlier = progress.stats(day(1)).attempts - 1;
    assert_eq!(progress.reset().err(), progress.not_saving());
    drop(progress);
    assert!(fs::read(store_file(folder)).ok() == before, "the file was changed");
    earlier
}

fn open_and_carry_on(folder: &Path, cause: &str) -> u32 {
    let before = fs::read(store_file(folder)).ok();
    let progress = Progress::open(folder);
    assert!(progress.not_saving().is_some(), "not noticed at opening");
    assert!(fs::read(store_file(folder)).ok() == before, "opening changed the file");
    carry_on(progress, folder, cause)
}

fn damage(folder: &Path, harm: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(store_file(folder)).unwrap();
    harm(&mut bytes);
    fs::write(store_file(folder), bytes).unwrap();
}

/// Overwrites a page in the middle of the log.
fn ruin_a_page(bytes: &mut [u8]) {
    let of_the_log = |page: &&mut [u8]| page.windows(8).any(|text| text == b"fork-4-3") && page[0] == 13;
    bytes.chunks_mut(4096).filter(of_the_log).nth(2).unwrap().fill(0xAA);
}

#[test]
fn a_file_that_is_no_store() {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(store_file(folder.path())).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert_eq!(open_and_carry_on(folder.path(), "not a progress store"), 0);
    for bytes in [&b"x"[..], b"my notes\n", &[0; 8192]] {
        fs::write(store_file(folder.path()), bytes).unwrap();
        assert_eq!(open_and_carry_on(folder.path(), "is damaged"), 0);
    }
}

#[test]
fn a_damaged_store_gives_up_what_can_be_read() {
    let harms: [fn(&mut Vec<u8>); 2] = [|bytes| ruin_a_page(bytes), |bytes| bytes.truncate(bytes.len() - 100)];
    for harm in harms {
        let folder = used_folder(ATTEMPTS);
        damage(folder.path(), harm);
        assert!(open_and_carry_on(folder.path(), "is damaged") > ATTEMPTS - 60);
    }
}

#[test]
fn damage_deep_in_a_large_store_is_found_before_the_first_write() {
    let folder = used_folder(10_000);
    damage(folder.path(), |bytes| {
        assert!(bytes.len() > 1 << 20);
        ruin_a_page(bytes);
    });
    assert!(carry_on(Progress::open(folder.path()), folder.path(), "is damaged") > 9_900);
}

#[test]
fn a_store_damaged_while_in_use() {
    let folder = used_folder(ATTEMPTS);
    let progress = Progress::open(folder.path());
    damage(folder.path(), |bytes| bytes[..100].fill(7));
    carry_on(progress, folder.path(), "is damaged");
}

#[cfg(unix)]
#[test]
fn a_store_deleted_while_in_use() {
    let folder = used_folder(ATTEMPTS);
    let progress = Progress::open(folder.path());
    fs::remove_file(store_file(folder.path())).unwrap();
    assert_eq!(carry_on(progress, folder.path(), "moved or deleted"), ATTEMPTS);
}

#[test]
fn no_random_damage_stops_the_tutor() {
    let folder = used_folder(ATTEMPTS);
    let sound = fs::read(store_file(folder.path())).unwrap();
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..60 {
        let mut bytes = sound.clone();
        (0..rng.usize(1..200)).for_each(|_| bytes[rng.usize(..sound.len())] = rng.u8(..));
        fs::write(store_file(folder.path()), &bytes).unwrap();
        let mut progress = Progress::open(folder.path());
        progress.export().unwrap();
        progress.stats(day(1));
        progress.record(attempt("after", true), day(1));
        assert_eq!(progress.stats(day(1)).streak.min(1), 1);
        assert!(progress.not_saving().is_none() || fs::read(store_file(folder.path())).unwrap() == bytes);
    }
}

#[test]
fn a_newer_store_at_opening_or_later() {
    let folder = used_folder(ATTEMPTS);
    let running = Progress::open(folder.path());
    let upgrade = "ALTER TABLE attempts ADD COLUMN mood TEXT; DROP TABLE days; PRAGMA user_version = 99";
    Connection::open(store_file(folder.path())).unwrap().execute_batch(upgrade).unwrap();
    assert_eq!(carry_on(running, folder.path(), "newer gomoku-tutor (store version 99"), ATTEMPTS);
    assert_eq!(open_and_carry_on(folder.path(), "Update gomoku-tutor"), ATTEMPTS);
}

/// SQLite reports its page limit just as it reports a disk without room.
#[test]
fn a_disk_that_fills_up() {
    let folder = used_folder(ATTEMPTS);
    let progress = Progress::open(folder.path());
    progress.store.read(|db| db.pragma_update(None, "max_page_count", 1)).unwrap();
    assert_eq!(carry_on(progress, folder.path(), "the disk is full"), ATTEMPTS);
}

#[test]
fn an_import_that_the_disk_refuses_is_an_error_and_adds_nothing() {
    let export = Progress::open(used_folder(ATTEMPTS).path()).export().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut progress = Progress::open(folder.path());
    progress.store.read(|db| db.pragma_update(None, "max_page_count", 1)).unwrap();
    let full = NotSaving::Store { file: store_file(folder.path()), error: error::StoreError::Full };
    assert_eq!(progress.import(&export), Err(full));
    assert_eq!(progress.stats(day(1)).attempts, 0);
}

#[test]
fn work_that_fails_in_memory_too_is_an_error_and_stays_reported() {
    let progress = Progress::in_memory();
    let failure = progress.store.read(|db| db.execute_batch("SELECT * FROM missing")).unwrap_err();
    assert!(matches!(failure, NotSaving::MemoryFailed { .. }), "{failure}");
    assert_eq!(progress.not_saving(), Some(failure));
}

#[test]
fn a_file_in_the_place_of_the_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(open_and_carry_on(file.path(), "Check the path"), 0);
}

/// Faults that the operating system makes, in a child process that it restricts.
#[cfg(unix)]
mod restricted {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use super::*;

    const CAUSE: &str = "GOMOKU_TUTOR_TEST_CAUSE";
    const NOBODY: u32 = 65534;

    #[test]
    #[ignore = "the child process of the other tests"]
    fn child() {
        let (Some(folder), Ok(cause)) = (std::env::var_os(CHILD_FOLDER), std::env::var(CAUSE)) else { return };
        println!("read {} attempts", open_and_carry_on(folder.as_ref(), &cause));
    }

    fn assert_child_reads(command: &mut Command, folder: &Path, cause: &str, attempts: u32) {
        let output = as_child(command, "broken::restricted::child", folder).env(CAUSE, cause).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(&format!("read {attempts} attempts")), "{output:?}");
    }

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    #[test]
    fn a_read_only_folder_or_file() {
        // Permissions do not bind root, so root runs the child as nobody, from a place that nobody can reach.
        let (own_binary, reachable) = (std::env::current_exe().unwrap(), tempfile::tempdir().unwrap());
        let is_root = reachable.path().metadata().unwrap().uid() == 0;
        let binary = if is_root { reachable.path().join("tests") } else { own_binary.clone() };
        if is_root {
            set_mode(reachable.path(), 0o755);
            // Copied by another process: a file that this one had open for writing could be "busy" when it is run.
            assert!(Command::new("cp").arg(own_binary).arg(&binary).status().unwrap().success());
            set_mode(&binary, 0o755);
        }
        for (folder_mode, file_mode) in
            [(0o555, None), (0o555, Some(0o666)), (0o555, Some(0o444)), (0o777, Some(0o444))]
        {
            let folder = file_mode.map_or_else(|| tempfile::tempdir().unwrap(), |_| used_folder(ATTEMPTS));
            file_mode.inspect(|&mode| set_mode(&store_file(folder.path()), mode));
            set_mode(folder.path(), folder_mode);
            let mut command = Command::new(&binary);
            if is_root {
                command.uid(NOBODY).gid(NOBODY);
            }
            assert_child_reads(&mut command, folder.path(), "read-only", file_mode.map_or(0, |_| ATTEMPTS));
            set_mode(folder.path(), 0o755);
        }
    }

    /// With a file-size limit of zero the system refuses every write, as it does on a full disk.
    #[test]
    fn a_disk_that_takes_no_more_bytes() {
        let folder = used_folder(ATTEMPTS);
        let mut command = Command::new("sh");
        command.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$@""#, "sh"]).arg(std::env::current_exe().unwrap());
        assert_child_reads(&mut command, folder.path(), "the space on its disk", ATTEMPTS);
    }
}
