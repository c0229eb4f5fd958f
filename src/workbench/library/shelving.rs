//! Picks the puzzles of the books.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::ensure;
use rayon::prelude::*;

use crate::content::Entry;
use crate::search::Cancel;
use crate::tutor::{Puzzle, Theme, grading_solver, label};

/// How many puzzles of about one rating compete for each place.
const RIVALS: usize = 3;

/// What one book is to hold.
struct Outline {
    /// It never changes, though the puzzles may.
    id: &'static str,
    task: &'static str,
    theme: Theme,
    /// The share of the fitting puzzles to choose from, in percent from the easiest.
    span: Range<usize>,
    length: usize,
}

const fn outline(id: &'static str, task: &'static str, theme: Theme, span: Range<usize>, length: usize) -> Outline {
    Outline { id, task, theme, span, length }
}

/// In the order of the course.
const OUTLINES: [Outline; 26] = [
    outline("fives", "make-five", Theme::Five, 0..100, 20),
    outline("blocking-fours", "defend", Theme::BlockFour, 0..100, 20),
    outline("open-fours", "make-open-four", Theme::OpenFour, 0..100, 20),
    outline("blocking-threes", "defend", Theme::BlockThree, 0..100, 30),
    outline("four-three-1", "fork-4-3", Theme::FourThree, 0..50, 30),
    outline("four-three-2", "fork-4-3", Theme::FourThree, 50..100, 30),
    outline("double-threes", "fork-3-3", Theme::DoubleThree, 0..100, 30),
    outline("double-fours", "fork-4-4", Theme::DoubleFour, 0..100, 25),
    outline("stopping-forks", "defend", Theme::StopFork, 0..100, 25),
    outline("overlines", "spot-overline", Theme::Overline, 0..100, 25),
    outline("fouls", "mark-forbidden", Theme::Foul, 0..40, 30),
    outline("false-threes", "is-forbidden", Theme::FalseThree, 0..60, 40),
    outline("nested-fouls", "is-forbidden", Theme::Nested, 0..100, 30),
    outline("traps", "trap", Theme::Trap, 0..40, 30),
    outline("vcf-1", "vcf", Theme::Vcf, 0..15, 40),
    outline("vcf-2", "vcf", Theme::Vcf, 15..40, 40),
    outline("move-order", "vcf", Theme::MoveOrder, 0..100, 30),
    outline("counter-fours", "vcf", Theme::CounterFour, 0..100, 30),
    outline("stopping-vcf", "defend", Theme::StopVcf, 0..100, 25),
    outline("mise", "threaten-4-3", Theme::Mise, 0..100, 30),
    outline("vct", "vct", Theme::Vct, 0..100, 30),
    outline("judgement", "best-move", Theme::Judgement, 0..100, 30),
    outline("few-stones", "win-in", Theme::FewStones, 0..100, 40),
    outline("double-threats", "double-threat", Theme::DoubleThreat, 0..100, 40),
    outline("making-fouls", "trap", Theme::MadeFoul, 0..100, 40),
    outline("long-chains", "vcf", Theme::LongChain, 0..100, 50),
];

/// The text of the list of books. No puzzle is in two.
pub(super) fn list(offered: &[&Puzzle]) -> anyhow::Result<String> {
    let mut text = "# Written by the library builder: a book's id, its theme, and its puzzles in order.\n".to_owned();
    let mut taken = HashSet::new();
    for outline in &OUTLINES {
        let ids = outline.fill(offered, &taken)?;
        text += &format!("{} {} {}\n", outline.id, outline.theme.name(), ids.join(" "));
        taken.extend(ids);
    }
    Ok(text)
}

impl Outline {
    fn fits(&self, puzzle: &Puzzle) -> bool {
        puzzle.question.kind().name() == self.task
            && puzzle.themes.iter().any(|theme| theme == self.theme.name())
            && !Entry::new("", puzzle.clone()).is_renju_variant()
    }

    /// The fitting puzzles are cut into as many rising runs as the book has places, and each gives its best.
    fn fill<'a>(&self, offered: &[&'a Puzzle], taken: &HashSet<&str>) -> anyhow::Result<Vec<&'a str>> {
        let mut fitting: Vec<_> = offered.iter().copied().filter(|puzzle| self.fits(puzzle)).collect();
        fitting.sort_by_key(|puzzle| (puzzle.rating, &puzzle.id));
        let within = fitting.len() * self.span.start / 100..fitting.len() * self.span.end / 100;
        let pool: Vec<_> = fitting[within].iter().filter(|puzzle| !taken.contains(puzzle.id.as_str())).collect();
        ensure!(
            pool.len() >= self.length,
            "the book {} needs {} puzzles, and {} fit",
            self.id,
            self.length,
            pool.len()
        );
        let best = |place: usize| {
            let run = &pool[place * pool.len() / self.length..(place + 1) * pool.len() / self.length];
            let merit = |puzzle: &&&&Puzzle| label::merit(&puzzle.question, &mut grading_solver(Cancel::new()));
            run.iter().take(RIVALS).max_by_key(merit).map(|&&puzzle| puzzle.id.as_str())
        };
        Ok((0..self.length).into_par_iter().filter_map(best).collect())
    }
}
