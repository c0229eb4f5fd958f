//! No attempt is lost once `record` has returned, whoever else is writing and however the process ends.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout};
use std::sync::Barrier;
use std::thread;

use super::*;
use crate::deadline::Deadline;

const SAVED: &str = "saved ";

#[test]
#[ignore = "the child process of the other tests"]
fn writer() {
    let Some(folder) = std::env::var_os(CHILD_FOLDER) else { return };
    let mut progress = Progress::open(folder.as_ref());
    for _ in 0..10_000 {
        let id = fastrand::u64(..).to_string();
        progress.record(attempt(&id, fastrand::bool()), day(0));
        assert_eq!(progress.not_saving(), None);
        println!("{SAVED}{id}");
        // Room for the other writer.
        thread::sleep(Duration::from_micros(300));
    }
}

struct Writer {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    acknowledged: Vec<String>,
    _deadline: Deadline,
}

impl Writer {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut process = as_child(&mut command, "durability::writer", folder).spawn().unwrap();
        Self {
            output: BufReader::new(process.stdout.take().unwrap()).lines(),
            process,
            acknowledged: Vec::new(),
            _deadline: Deadline::start(),
        }
    }

    fn listen(&mut self, attempts: usize) {
        let ids = self.output.by_ref().filter_map(|line| Some(line.unwrap().split_once(SAVED)?.1.to_owned()));
        self.acknowledged.extend(ids.take(attempts));
    }

    fn kill(mut self) -> Vec<String> {
        assert!(self.process.try_wait().unwrap().is_none(), "the writer stopped by itself");
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        self.listen(usize::MAX);
        self.acknowledged
    }
}

/// The attempts are in the log, and what is derived from the log agrees with it.
fn assert_kept(folder: &Path, acknowledged: &[String]) {
    let progress = Progress::open(folder);
    let logged: HashSet<_> =
        progress.store.read(log::all).unwrap().into_iter().map(|logged| logged.attempt.key.id).collect();
    assert_eq!(progress.not_saving(), None);
    assert_eq!(acknowledged.iter().find(|id| !logged.contains(*id)), None);
    let mut rebuilt = Progress::in_memory();
    rebuilt.import(&progress.export().unwrap()).unwrap();
    assert_eq!(progress.stats(day(1)), rebuilt.stats(day(1)));
}

#[test]
fn killing_writers_at_random_moments_loses_nothing() {
    let mut rng = fastrand::Rng::with_seed(7);
    for writers in [1, 2, 1, 2, 1, 2] {
        let folder = tempfile::tempdir().unwrap();
        let mut acknowledged = Vec::new();
        for round in 0..6 {
            let mut running: Vec<_> = (0..writers).map(|_| Writer::start(folder.path())).collect();
            // The first round strikes at about the time when the store is being made.
            running.iter_mut().for_each(|writer| writer.listen(round));
            for writer in running {
                thread::sleep(Duration::from_micros(rng.u64(..12_000)));
                acknowledged.extend(writer.kill());
            }
        }
        assert!(acknowledged.len() >= 15 * writers);
        assert_kept(folder.path(), &acknowledged);
    }
}

#[test]
fn two_processes_share_a_store_from_its_first_run() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("not/yet/made");
    let mut writers = [Writer::start(&home), Writer::start(&home)];
    writers.iter_mut().for_each(|writer| writer.listen(100));
    let acknowledged = writers.map(Writer::kill).concat();
    assert!(acknowledged.len() >= 200);
    assert_kept(&home, &acknowledged);
}

#[test]
fn copies_that_make_the_store_at_the_same_instant_all_save() {
    for _ in 0..10 {
        let (folder, ready) = (tempfile::tempdir().unwrap(), Barrier::new(4));
        let ids = ["a", "b", "c", "d"].map(String::from);
        thread::scope(|scope| {
            for id in &ids {
                scope.spawn(|| {
                    ready.wait();
                    Progress::open(folder.path()).record(attempt(id, true), day(0));
                });
            }
        });
        assert_kept(folder.path(), &ids);
    }
}
