//! Adds to the built-in library. No puzzle that it holds is ever removed or given another id.

mod shelving;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use clap::Parser;
use rayon::prelude::*;

use crate::content::{self, Content, Lesson, manifest, retired, shelf, write};
use crate::formats::text::replace_file;
use crate::search::Cancel;
use crate::text::english;
use crate::tutor::mine::{self, Miner, Request};
use crate::tutor::{Puzzle, TaskKind, Theme, audit, grading_solver, label};

/// The most puzzles in one file.
const PACK_SIZE: usize = 200;
/// For each accepted answer of a defence or a threat.
const AUDIT_NODES: u64 = 1_500_000;
/// The folder of built-in content, in the project's folder.
const CONTENT: &str = "puzzles";

/// Mine more puzzles into new packs, relabel those that are there, or retire some
#[derive(Parser)]
struct Args {
    /// The project's folder
    #[arg(long, default_value = ".")]
    root: PathBuf,
    /// Only these tasks
    #[arg(long)]
    task: Vec<TaskKind>,
    /// Add this many of each task, in place of what it lacks of its share of the library
    #[arg(long, group = "action")]
    count: Option<usize>,
    /// With --count: only puzzles of this theme
    #[arg(long, requires = "count")]
    theme: Option<Theme>,
    /// Mine nothing, and derive the themes and ratings again
    #[arg(long, group = "action")]
    relabel: bool,
    /// Retire the puzzles with an answer that long searches refute, and list such exercises
    #[arg(long, group = "action")]
    audit: bool,
    /// Mine nothing, and pick the puzzles of the books again
    #[arg(long, group = "action", conflicts_with = "task")]
    books: bool,
    /// Stop offering these puzzles; they stay in their packs
    #[arg(long, group = "action", value_name = "ID", num_args = 1.., requires = "reason", conflicts_with = "task")]
    retire: Vec<String>,
    /// Why they are retired
    #[arg(long, requires = "retire")]
    reason: Option<String>,
    /// Only add new ids, such as those of a new lesson, to the manifest
    #[arg(long, group = "action", conflicts_with = "task")]
    manifest: bool,
    /// The same seed adds the same puzzles to the same library
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Runs on the process's arguments.
pub fn run() -> anyhow::Result<()> {
    build(&Args::parse())
}

fn build(args: &Args) -> anyhow::Result<()> {
    let mut library = Library::load(&args.root)?;
    // Comes first, so that nothing is built on content that has lost or changed an id.
    library.extend_manifest()?;
    let tasks = &if args.task.is_empty() { TaskKind::mined().collect() } else { args.task.clone() };
    if args.manifest {
        Ok(())
    } else if let Some(reason) = &args.reason {
        library.retire(&args.retire, reason)
    } else if args.books {
        library.shelve()
    } else if args.audit {
        library.audit(tasks)
    } else if args.relabel {
        library.relabel(tasks)
    } else {
        tasks.iter().try_for_each(|&task| library.grow(task, args))
    }
}

/// The built-in content as it is on disk.
struct Library {
    root: PathBuf,
    packs: Vec<PackFile>,
    lessons: Vec<Lesson>,
    retired_list: String,
}

struct PackFile {
    path: PathBuf,
    title: String,
    puzzles: Vec<Puzzle>,
}

impl Library {
    /// Refuses faulty content: a puzzle with a fault is left out when its pack is read, and writing would lose it.
    fn load(root: &Path) -> anyhow::Result<Self> {
        let folder = root.join(CONTENT);
        let (mut packs, mut lessons) = (Vec::new(), Vec::new());
        for document in content::load_sound(std::slice::from_ref(&folder)).context("nothing was written")? {
            match document.content {
                Content::Pack(pack) => {
                    let puzzles = pack.puzzles.into_iter().map(|written| written.puzzle).collect();
                    packs.push(PackFile { path: document.path, title: pack.title, puzzles });
                }
                Content::Lesson(lesson) => lessons.push(*lesson),
                Content::Glossary(_) => {}
            }
        }
        Ok(Self { root: root.to_owned(), packs, lessons, retired_list: read(&folder.join(retired::FILE_NAME))? })
    }

    /// Every puzzle, retired or not.
    fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.packs.iter().flat_map(|pack| &pack.puzzles)
    }

    fn extend_manifest(&self) -> anyhow::Result<()> {
        let path = self.root.join(manifest::PATH);
        let text = read(&path)?;
        let lines = manifest::lines(self.puzzles(), &self.lessons);
        let difference = manifest::compare(&text, &lines, &retired::ids(&self.retired_list));
        if !difference.broken.is_empty() {
            bail!("these have shipped, and are gone or changed: put them back\n{}", difference.broken.join("\n"));
        }
        append(&path, &text, &difference.unlisted)
    }

    /// Mines puzzles that are no twins of any in the library, into packs of their own.
    fn grow(&mut self, task: TaskKind, &Args { count, theme, seed, .. }: &Args) -> anyhow::Result<()> {
        let start = Instant::now();
        let retired = retired::ids(&self.retired_list);
        let held: Vec<_> = self.puzzles().filter(|puzzle| puzzle.question.kind() == task).collect();
        let offered = held.iter().filter(|puzzle| !retired.contains(puzzle.id.as_str())).count();
        // The seed that mined the puzzles held would only find them again.
        let (mut request, share) = Request::for_library(task, seed.wrapping_add(held.len() as u64));
        request.theme = theme;
        let count = count.unwrap_or(share.saturating_sub(offered));

        let mut miner = Miner::default();
        self.puzzles().for_each(|puzzle| miner.avoid(&puzzle.question.position));
        let mut mined = Vec::new();
        while mined.len() < count {
            let found = miner.mine(&request, count - mined.len(), || ())?;
            ensure!(!found.is_empty(), "found only {} of {count} for {}", mined.len(), task.name());
            let is_sound = |puzzle: &Puzzle| audit::audit(&puzzle.question, AUDIT_NODES).is_ok();
            mined.par_extend(found.into_par_iter().with_max_len(1).filter(is_sound));
            request.seed = request.seed.wrapping_add(1);
        }
        mined.sort_by(|a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
        for puzzles in mined.chunks(PACK_SIZE) {
            self.add_pack(task, puzzles)?;
        }
        println!("{:15} {count:4} added in {:.1} s", task.name(), start.elapsed().as_secs_f64());
        self.extend_manifest()
    }

    /// Writes a pack under the task's first free number.
    fn add_pack(&mut self, task: TaskKind, puzzles: &[Puzzle]) -> anyhow::Result<()> {
        let path = |number| self.root.join(CONTENT).join("packs").join(format!("{}-{number}.yaml", task.name()));
        let mut number = 1;
        while path(number).exists() {
            number += 1;
        }
        let pack = PackFile {
            path: path(number),
            title: format!("{} ({number})", english().render(&task.title())),
            puzzles: puzzles.into(),
        };
        pack.save()?;
        self.packs.push(pack);
        Ok(())
    }

    /// Writes nothing unless every puzzle could be labelled. A retired one may have no answer, and is left as it is.
    fn relabel(&self, tasks: &[TaskKind]) -> anyhow::Result<()> {
        let retired = retired::ids(&self.retired_list);
        let relabel_if_chosen = |puzzle: &Puzzle| {
            let is_chosen = tasks.contains(&puzzle.question.kind()) && !retired.contains(puzzle.id.as_str());
            if is_chosen { relabelled(puzzle) } else { Ok(puzzle.clone()) }
        };
        let mut changed = Vec::new();
        for pack in &self.packs {
            let puzzles = pack.puzzles.par_iter().map(relabel_if_chosen).collect::<anyhow::Result<Vec<_>>>()?;
            if puzzles != pack.puzzles {
                changed.push(PackFile { path: pack.path.clone(), title: pack.title.clone(), puzzles });
            }
        }
        changed.iter().try_for_each(PackFile::save)?;
        println!("packs with new labels: {}", changed.len());
        Ok(())
    }

    /// The list is written after each pack, since the whole takes long.
    fn audit(&self, tasks: &[TaskKind]) -> anyhow::Result<()> {
        let (path, retired) = (self.root.join(CONTENT).join(retired::FILE_NAME), retired::ids(&self.retired_list));
        let is_due =
            |puzzle: &&Puzzle| tasks.contains(&puzzle.question.kind()) && !retired.contains(puzzle.id.as_str());
        for exercise in self.lessons.iter().flat_map(Lesson::exercises).map(|written| &written.puzzle).filter(is_due) {
            if let Err(objection) = audit::audit(&exercise.question, AUDIT_NODES) {
                println!("exercise {}: {objection}", exercise.id);
            }
        }
        for pack in &self.packs {
            let objection = |puzzle: &Puzzle| Some(format!("{} {}", puzzle.id, objection_to(puzzle)?));
            let lines: Vec<_> = pack.puzzles.par_iter().with_max_len(1).filter(is_due).filter_map(objection).collect();
            append(&path, &read(&path)?, &lines)?;
            println!("{}: {} retired", pack.path.display(), lines.len());
        }
        Ok(())
    }

    fn shelve(&self) -> anyhow::Result<()> {
        let retired = retired::ids(&self.retired_list);
        let offered: Vec<_> = self.puzzles().filter(|puzzle| !retired.contains(puzzle.id.as_str())).collect();
        save(&self.root.join(CONTENT).join(shelf::FILE_NAME), &shelving::list(&offered)?)
    }

    fn retire(&self, ids: &[String], reason: &str) -> anyhow::Result<()> {
        // A line break in the reason would start another entry.
        let reason = reason.split_whitespace().collect::<Vec<_>>().join(" ");
        ensure!(!reason.is_empty(), "the reason is empty: say what is wrong with the puzzles");
        let retired = retired::ids(&self.retired_list);
        let mut lines = Vec::new();
        for id in ids.iter().collect::<BTreeSet<_>>() {
            ensure!(self.puzzles().any(|puzzle| puzzle.id == *id), "no built-in puzzle has the id `{id}`");
            ensure!(!retired.contains(id.as_str()), "`{id}` is retired already");
            lines.push(format!("{id} {reason}"));
        }
        append(&self.root.join(CONTENT).join(retired::FILE_NAME), &self.retired_list, &lines)
    }
}

impl PackFile {
    fn save(&self) -> anyhow::Result<()> {
        save(&self.path, &write::pack(&self.title, &self.puzzles))
    }
}

/// Why a puzzle would not be mined today.
fn objection_to(Puzzle { question, .. }: &Puzzle) -> Option<String> {
    match mine::vet(question, &mut grading_solver(Cancel::new())) {
        Ok(()) => audit::audit(question, AUDIT_NODES).err().map(|objection| objection.to_string()),
        Err(defect) => Some(defect.to_string()),
    }
}

fn relabelled(puzzle: &Puzzle) -> anyhow::Result<Puzzle> {
    let labels = label::labels(&puzzle.question, &mut grading_solver(Cancel::new()));
    let labels = labels.with_context(|| format!("{} has no answer, so no pack was written: retire it", puzzle.id))?;
    Ok(Puzzle { themes: labels.themes, rating: Some(labels.rating), ..puzzle.clone() })
}

fn read(path: &Path) -> anyhow::Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn save(path: &Path, text: &str) -> anyhow::Result<()> {
    replace_file(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Adds lines to the end of a file that holds `text`.
fn append(path: &Path, text: &str, lines: &[impl AsRef<str>]) -> anyhow::Result<()> {
    if lines.is_empty() {
        return Ok(());
    }
    let all: Vec<_> = text.lines().chain(lines.iter().map(AsRef::as_ref)).collect();
    save(path, &(all.join("\n") + "\n"))
}

#[cfg(test)]
mod tests;
