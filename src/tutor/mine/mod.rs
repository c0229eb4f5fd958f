//! Mines puzzles from the engine's own games. Everything is seeded and counted in nodes, so it can be repeated.

mod compose;
mod games;
mod id;
mod order;
#[cfg(test)]
mod tests;
mod vet;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use rayon::prelude::*;
use thiserror::Error;

use super::recipe::variety::Variety;
use super::{Puzzle, TaskKind, Theme};
#[cfg(feature = "workbench")]
use crate::rules::Position;
use crate::rules::{Ruleset, Size};
use crate::search::cell::scramble;
#[cfg(test)]
pub(crate) use id::id;
use id::{fingerprint, hash};
use order::Order;
#[cfg(any(test, feature = "workbench"))]
pub(crate) use vet::vet;

/// One Gomoku puzzle in so many is on the large board, unless a size is asked for. Renju is played on the standard one.
const LARGE_BOARDS: usize = 12;
/// How often a puzzle is mined again because it is the twin of another.
const RETRIES: u64 = 20;

/// The puzzles to mine. Whatever is `None` varies from one to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub task: TaskKind,
    pub theme: Option<Theme>,
    pub rules: Option<Ruleset>,
    pub size: Option<Size>,
    pub seed: u64,
}

/// A request that no position can meet.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Impossible {
    #[error("`{0}` needs the forbidden points of Renju: use those rules, or name none")]
    NeedsRenju(&'static str),
    #[error("`{task}` puzzles never have the theme `{theme}`: their themes are {themes}")]
    ForeignTheme { task: &'static str, theme: &'static str, themes: String },
    #[error("a `quiz` is an author's own question, so none can be generated")]
    NeedsAuthor,
    #[error("{0} is too small to mine puzzles on: use a size from {SMALLEST} to 20")]
    TooSmall(Size),
}

/// Below this the longest patterns do not fit, and games fill the board before they make any.
const SMALLEST: u8 = 9;

/// Finds puzzles, none of which is a twin of any that it has found before.
#[derive(Debug, Default)]
pub(crate) struct Miner {
    seen: HashSet<u64>,
}

impl Miner {
    /// Counts a position as found already.
    #[cfg(feature = "workbench")]
    pub(crate) fn avoid(&mut self, position: &Position) {
        self.seen.insert(fingerprint(position));
    }

    /// So many puzzles, or fewer if they prove too rare. `found` is called for each, from any thread.
    pub(crate) fn mine(
        &mut self,
        request: &Request,
        count: usize,
        found: impl Fn() + Sync,
    ) -> Result<Vec<Puzzle>, Impossible> {
        let varieties = request.varieties()?;
        let dig = |index: usize, retry: u64| request.order(&varieties, index, retry)?.dig();
        // Whatever lies beyond the first failure is dropped, so skipping it cannot change the result.
        let first_failure = AtomicUsize::new(count);
        let dig_once = |index| {
            let puzzle = (index < first_failure.load(Ordering::Relaxed)).then(|| dig(index, 0)).flatten();
            match puzzle {
                Some(_) => found(),
                None => drop(first_failure.fetch_min(index, Ordering::Relaxed)),
            }
            puzzle.map(|puzzle| (index, puzzle))
        };
        let mut dug: Vec<_> = (0..count).par_bridge().filter_map(dig_once).collect();
        dug.sort_by_key(|&(index, _)| index);
        dug.truncate(first_failure.into_inner());
        let distinct = |(index, puzzle)| {
            let mut tries = std::iter::once(puzzle).chain((1..=RETRIES).map_while(|retry| dig(index, retry)));
            tries.find(|puzzle: &Puzzle| self.seen.insert(fingerprint(&puzzle.question.position)))
        };
        let mut puzzles: Vec<_> = dug.into_iter().map_while(distinct).collect();
        // The varieties come in a rhythm, which would give away the answers of a choosing task.
        Rng::with_seed(request.seed).shuffle(&mut puzzles);
        Ok(puzzles)
    }
}

impl Request {
    /// The whole of a task, as the library has it, and how many puzzles that is.
    #[cfg(feature = "workbench")]
    pub(crate) fn for_library(task: TaskKind, seed: u64) -> (Self, usize) {
        let count = task.family().recipe().varieties.iter().map(|variety| variety.share).sum();
        (Self { task, theme: None, rules: None, size: None, seed }, count)
    }

    fn varieties(&self) -> Result<Vec<Variety>, Impossible> {
        let task = self.task;
        if TaskKind::mined().all(|mined| mined != task) {
            return Err(Impossible::NeedsAuthor);
        }
        if let Some(theme) = self.theme.filter(|theme| !task.themes().contains(theme)) {
            let mut names: Vec<_> = task.themes().iter().map(|theme| theme.name()).collect();
            let last = names.pop().unwrap_or_default();
            let themes = if names.is_empty() { last.to_owned() } else { format!("{} and {last}", names.join(", ")) };
            return Err(Impossible::ForeignTheme { task: task.name(), theme: theme.name(), themes });
        }
        if let Some(size) = self.size.filter(|size| size.get() < SMALLEST) {
            return Err(Impossible::TooSmall(size));
        }
        let recipe = task.family().recipe();
        let mut varieties = recipe.varieties_with(self.theme);
        varieties.retain(|variety| self.rules.is_none_or(|rules| variety.rules.contains(&rules)));
        if varieties.is_empty() {
            let theme = self.theme.filter(|_| recipe.renju_side.is_none());
            return Err(Impossible::NeedsRenju(theme.map_or(task.name(), Theme::name)));
        }
        Ok(varieties)
    }

    /// What the puzzle with this index has to be.
    fn order(&self, varieties: &[Variety], index: usize, retry: u64) -> Option<Order> {
        /// Steps of this fraction of a turn spread any run of puzzles evenly over the varieties.
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let seed = scramble(self.seed ^ hash(self.task.name().bytes()));
        let turn = seed.wrapping_add(GOLDEN.wrapping_mul(index as u64)) >> 32;
        let total: usize = varieties.iter().map(|variety| variety.share).sum();
        let place = usize::try_from((turn * total as u64) >> 32).ok()?;
        let variety = *varieties.iter().flat_map(|variety| std::iter::repeat_n(variety, variety.share)).nth(place)?;
        let mut random = Rng::with_seed(scramble(scramble(seed ^ retry) ^ index as u64));
        let rules = self.rules.or(random.choice(variety.rules).copied())?;
        let is_large = random.usize(..LARGE_BOARDS) == 0 && rules != Ruleset::Renju;
        let size = self.size.unwrap_or(if is_large { Size::LARGE } else { Size::STANDARD });
        Some(Order { task: self.task, recipe: self.task.family().recipe(), variety, rules, size, random })
    }
}
