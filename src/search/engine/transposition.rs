//! The transposition table: what earlier visits found out about a position.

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
}

/// An entry packed from the lowest bit up: bound 2, age 3, depth 8 in half plies, move 9, score 16, check 26.
type Slot = u64;
const CHECK_SHIFT: u32 = 38;
const AGES: u64 = 8;
const NO_MOVE: usize = CELLS - 1;
const BUCKET: usize = 4;

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<[Slot; BUCKET]>,
    age: u64,
}

impl TranspositionTable {
    /// Readies the table for a search of about so many nodes. What it holds is kept unless its size must change.
    pub(super) fn prepare(&mut self, nodes: u64, memory: usize) {
        const MOST_BYTES: usize = 64 << 20;
        let most = 1 << (memory.min(MOST_BYTES) / size_of::<[Slot; BUCKET]>()).max(1).ilog2();
        let wanted = usize::try_from(nodes / 4).unwrap_or(most).clamp(1, most).next_power_of_two();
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
        let &slot = self.buckets[self.bucket(hash)].iter().find(|&&slot| (slot ^ hash) >> CHECK_SHIFT == 0)?;
        let bound = match slot & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let best = (slot >> 13) as usize % CELLS;
        Some(Entry {
            score: i32::from((slot >> 22) as i16),
            bound,
            depth: f32::from((slot >> 5) as u8) / 2.0,
            best: (best != NO_MOVE).then(|| Cell::from_index(best)),
        })
    }

    /// Stores an entry over the position's old one, or else over the shallowest and oldest of its bucket.
    #[inline]
    pub(super) fn store(&mut self, hash: u64, entry: Entry) {
        let (age, index) = (self.age, self.bucket(hash));
        let is_same = |slot: Slot| (slot ^ hash) >> CHECK_SHIFT == 0;
        let worth = |slot: Slot| i32::from((slot >> 5) as u8) - 8 * (age.wrapping_sub(slot >> 2) % AGES) as i32;
        let keenness = |slot: &&mut Slot| if is_same(**slot) || **slot == 0 { i32::MIN } else { worth(**slot) };
        let Some(slot) = self.buckets[index].iter_mut().min_by_key(keenness) else { return };
        let depth = (entry.depth * 2.0 + 0.5) as u8;
        if is_same(*slot) && entry.bound != Bound::Exact && worth(*slot) > i32::from(depth) + 6 {
            return;
        }
        let kept = if is_same(*slot) { (*slot >> 13) as usize % CELLS } else { NO_MOVE };
        *slot = hash >> CHECK_SHIFT << CHECK_SHIFT
            | u64::from(entry.score as u16) << 22
            | (entry.best.map_or(kept, Cell::index) as u64) << 13
            | u64::from(depth) << 5
            | age << 2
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
