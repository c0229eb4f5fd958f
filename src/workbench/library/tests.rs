//! The builder on a small project of its own.

use std::collections::BTreeMap;

use super::*;

const PACK_PATH: &str = "puzzles/packs/make-five-1.yaml";
const RETIRED_PATH: &str = "puzzles/retired.txt";
const PACK: &str = "format: 1
title: Fives
puzzles:
  - {id: first, task: make-five, rating: 1, black: c3 d3 e3 f3, white: b3 a9 c9 e9, to_move: black}
";
const UNANSWERABLE: &str = "  - {id: hopeless, task: make-five, black: h8, white: a1, to_move: black}\n";

struct Project(tempfile::TempDir);

impl Project {
    fn with(pack: &str) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        project.write(PACK_PATH, pack);
        project.write(RETIRED_PATH, "# Retired");
        project.write(manifest::PATH, "");
        project.run(&["--manifest"]).unwrap();
        project
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn text(&self, path: &str) -> String {
        read(&self.0.path().join(path)).unwrap()
    }

    fn run(&self, arguments: &[&str]) -> anyhow::Result<()> {
        let start = ["library", "--root", self.0.path().to_str().unwrap()];
        build(&Args::try_parse_from(start.iter().chain(arguments))?)
    }

    /// Runs a command that has to stop for `cause` and change no file.
    #[track_caller]
    fn refuses(&self, arguments: &[&str], cause: &str) {
        let before = self.files();
        let error = format!("{:#}", self.run(arguments).unwrap_err());
        assert!(error.contains(cause), "{error}");
        assert_eq!(self.files(), before);
    }

    fn files(&self) -> BTreeMap<PathBuf, String> {
        let packs = self.0.path().join("puzzles/packs").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let lists = [RETIRED_PATH, manifest::PATH].map(|path| self.0.path().join(path));
        packs.chain(lists).map(|path| (path.clone(), read(&path).unwrap())).collect()
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        Library::load(self.0.path()).unwrap().puzzles().cloned().collect()
    }
}

#[test]
fn mining_adds_packs_and_manifest_lines_and_leaves_the_rest() {
    let project = Project::with(PACK);
    project.run(&["--task", "make-five", "--count", "2"]).unwrap();
    let (before, listed) = (project.puzzles(), project.text(manifest::PATH));
    project.run(&["--task", "make-five", "--count", "3"]).unwrap();

    let after = project.puzzles();
    assert_eq!((project.text(PACK_PATH).as_str(), after.len()), (PACK, 6));
    assert_eq!(after[..3], before);
    let manifest = project.text(manifest::PATH);
    assert!(manifest.starts_with(&listed));
    assert_eq!(
        manifest::compare(&manifest, &manifest::lines(&after, &[]), &BTreeSet::new()),
        manifest::Difference::default()
    );
}

#[test]
fn a_puzzle_is_not_mined_again_even_if_it_is_retired() {
    let project = Project::with(PACK);
    project.run(&["--task", "make-five", "--count", "1", "--seed", "2"]).unwrap();
    let mined = project.puzzles()[1].id.clone();
    project.run(&["--retire", &mined, "--reason", "dull"]).unwrap();
    // One more puzzle is held, so a seed one lower plays the very same games.
    project.run(&["--task", "make-five", "--count", "1", "--seed", "1"]).unwrap();
    assert_ne!(project.puzzles()[2].id, mined);
}

#[test]
fn relabelling_changes_only_the_labels() {
    let project = Project::with(PACK);
    let before = project.puzzles().remove(0);
    project.run(&["--relabel"]).unwrap();
    let after = project.puzzles().remove(0);
    assert!(after.rating >= Some(400) && after.themes.contains(&"five".to_owned()));
    assert_eq!(Puzzle { themes: Vec::new(), rating: Some(1), ..after }, before);
}

#[test]
fn a_faulty_pack_stops_the_builder() {
    let project = Project::with(PACK);
    project.write(PACK_PATH, &format!("{PACK}  - {{id: misspelt, tusk: vcf}}\n"));
    project.refuses(&["--relabel"], "unknown key `tusk`");
    project.refuses(&["--task", "make-five", "--count", "1"], "unknown key `tusk`");
}

#[test]
fn a_puzzle_without_an_answer_stops_relabelling_until_it_is_retired() {
    let project = Project::with(&format!("{PACK}{UNANSWERABLE}"));
    project.refuses(&["--relabel"], "hopeless has no answer");
    project.run(&["--retire", "hopeless", "--reason", "no five"]).unwrap();
    project.run(&["--relabel"]).unwrap();
    assert_eq!(project.puzzles().len(), 2);
}

#[test]
fn a_shipped_puzzle_that_is_gone_or_changed_stops_the_builder() {
    let project = Project::with(PACK);
    for (from, to) in [("first", "renamed"), ("a9", "a8")] {
        project.write(PACK_PATH, &PACK.replace(from, to));
        project.refuses(&["--manifest"], "puzzle first");
    }
}

#[test]
fn retiring_takes_known_ids_once_and_a_reason() {
    let project = Project::with(PACK);
    project.refuses(&["--retire", "first"], "--reason");
    project.refuses(&["--retire", "first", "--reason", " "], "the reason is empty");
    project.refuses(&["--retire", "first", "second", "--reason", "dull"], "no built-in puzzle has the id `second`");
    project.run(&["--retire", "first", "--reason", "two\nreadings"]).unwrap();
    assert_eq!(project.text(RETIRED_PATH), "# Retired\nfirst two readings\n");
    assert_eq!(project.text(PACK_PATH), PACK);
    project.refuses(&["--retire", "first", "--reason", "dull"], "retired already");
}
