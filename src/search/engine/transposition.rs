//! The transposition table: what earlier visits found out about a position.

use super::score::DECISIVE;
use crate::search::cell::{CELLS, Cell};

/// Which side of the true score a stored one lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    /// Wins and losses are counted from the position itself.
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: f32,
    pub(super) best: Option<Cell>,
}

impl Entry {
    /// Whether the stored score settles on which side of `limit` the true one lies.
    pub(super) fn settles(self, limit: i32) -> bool {
        self.bound != if self.score >= limit { Bound::Upper } else { Bound::Lower }
    }

    /// A win or a loss holds at any depth.
    #[inline]
    pub(super) fn is_proof(self) -> bool {
        let is_won = self.score >= DECISIVE && self.bound != Bound::Upper;
        let is_lost = self.score <= -DECISIVE && self.bound != Bound::Lower;
        is_won || is_lost
    }
}

/// An entry packed into one word. An empty slot is all zeros, which is no bound.
///
/// ```text
/// bit  63 ... 38   37 ... 22   21 ... 13   12 .... 5   4 .. 2   1 .. 0
///      check       score       move        depth       age      bound
/// ```
///
/// The check is the same bits of the position's hash, whose low bits choose the bucket. The depth is in half plies.
type Slot = u64;

const BOUND_MASK: u64 = 0b11;
const AGE_SHIFT: u32 = 2;
const DEPTH_SHIFT: u32 = 5;
const MOVE_SHIFT: u32 = 13;
const SCORE_SHIFT: u32 = 22;
const CHECK_SHIFT: u32 = 38;
const CHECK_MASK: u64 = u64::MAX << CHECK_SHIFT;

/// The age counts searches, and wraps around.
const AGES: u64 = 1 << (DEPTH_SHIFT - AGE_SHIFT);
/// The index of a cell that is on no board.
const NO_MOVE: usize = CELLS - 1;
/// Slots that a position may use.
const BUCKET: usize = 4;
/// The half plies of depth that an entry counts less for each search since it was stored.
const AGE_PENALTY: i32 = 8;
/// A mere bound does not replace an entry of the same position that is more than so many half plies deeper.
const KEEP_MARGIN: i32 = 6;

#[inline]
const fn is_for(slot: Slot, hash: u64) -> bool {
    (slot ^ hash) >> CHECK_SHIFT == 0
}

#[inline]
const fn half_plies(slot: Slot) -> u8 {
    (slot >> DEPTH_SHIFT) as u8
}

#[inline]
const fn move_index(slot: Slot) -> usize {
    (slot >> MOVE_SHIFT) as usize % CELLS
}

/// What keeping a slot is worth in the search of this age.
#[inline]
fn worth(slot: Slot, age: u64) -> i32 {
    let searches_since = age.wrapping_sub(slot >> AGE_SHIFT) % AGES;
    i32::from(half_plies(slot)) - AGE_PENALTY * searches_since as i32
}

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<[Slot; BUCKET]>,
    age: u64,
}

impl TranspositionTable {
    /// Readies the table for a search of about so many nodes. What it holds is kept unless its size must change.
    pub(super) fn prepare(&mut self, nodes: u64, memory: usize) {
        const MOST_BYTES: usize = 64 << 20;
        let fitting = memory.min(MOST_BYTES) / size_of::<[Slot; BUCKET]>();
        // The length is a power of two, so that a mask finds the bucket.
        let most = 1 << fitting.max(1).ilog2();
        let wanted = usize::try_from(nodes / BUCKET as u64).unwrap_or(most).clamp(1, most).next_power_of_two();
        if self.buckets.len() < wanted || self.buckets.len() > most {
            self.buckets = vec![[0; BUCKET]; wanted];
        }
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    /// Starts loading a bucket into the cache, so that it is there by the time the move has been made.
    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        std::hint::black_box(self.buckets[self.bucket(hash)][0]);
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64) -> Option<Entry> {
        let &slot = self.buckets[self.bucket(hash)].iter().find(|&&slot| is_for(slot, hash))?;
        let bound = match slot & BOUND_MASK {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let best = move_index(slot);
        Some(Entry {
            score: i32::from((slot >> SCORE_SHIFT) as i16),
            bound,
            depth: f32::from(half_plies(slot)) / 2.0,
            best: (best != NO_MOVE).then(|| Cell::from_index(best)),
        })
    }

    /// For an entry of another thread's.
    pub(super) fn store_unless_deeper(&mut self, hash: u64, entry: Entry) {
        if self.probe(hash).is_none_or(|own| own.depth <= entry.depth && !own.is_proof() || entry.is_proof()) {
            self.store(hash, entry);
        }
    }

    /// Stores an entry over the position's old one, or else over the shallowest and oldest of its bucket.
    #[inline]
    pub(super) fn store(&mut self, hash: u64, entry: Entry) {
        let (age, index) = (self.age, self.bucket(hash));
        let priority = |slot: Slot| if is_for(slot, hash) || slot == 0 { i32::MIN } else { worth(slot, age) };
        let Some(slot) = self.buckets[index].iter_mut().min_by_key(|slot| priority(**slot)) else { return };
        let is_same = is_for(*slot, hash);
        let depth = (entry.depth * 2.0 + 0.5) as u8;
        if is_same && entry.bound != Bound::Exact && worth(*slot, age) > i32::from(depth) + KEEP_MARGIN {
            return;
        }
        let old_move = if is_same { move_index(*slot) } else { NO_MOVE };
        *slot = hash & CHECK_MASK
            | u64::from(entry.score as u16) << SCORE_SHIFT
            | (entry.best.map_or(old_move, Cell::index) as u64) << MOVE_SHIFT
            | u64::from(depth) << DEPTH_SHIFT
            | age << AGE_SHIFT
            | entry.bound as u64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HASH: u64 = 0x1234_5678_9abc_def0;

    #[test]
    fn an_entry_comes_back_and_keeps_its_move() {
        let mut table = TranspositionTable::default();
        table.prepare(1000, 1 << 20);
        let entry = Entry { score: -29_990, bound: Bound::Lower, depth: 6.5, best: Some(Cell::from_index(399)) };
        table.store(HASH, entry);
        assert_eq!((table.probe(HASH), table.probe(!HASH)), (Some(entry), None));
        table.store(HASH, Entry { score: 7, best: None, ..entry });
        assert_eq!(table.probe(HASH), Some(Entry { score: 7, ..entry }));
    }

    #[test]
    fn the_table_keeps_within_its_memory() {
        let mut table = TranspositionTable::default();
        for memory in [3 << 20, 100_000, 32] {
            table.prepare(u64::MAX, memory);
            assert!((memory / 2..=memory).contains(&size_of_val(table.buckets.as_slice())));
        }
    }
}
