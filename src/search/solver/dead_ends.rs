//! A cache of the positions from which a search by fours has failed.

/// Entries that share a slot, and a cache line.
const WAYS: usize = 4;
/// Enough that a slot's number holds the low byte of the key.
const FEWEST_SLOTS: usize = 256;
/// An entry has its grade in place of that byte. An empty entry is zero.
///
/// ```text
/// bit  63 ............... 8   7 ... 0
///      the same of the key    grade
/// ```
const GRADE: u64 = 0xff;

/// Whether an entry has this key, given that it is in the key's slot.
#[inline]
const fn is_for(entry: u64, key: u64) -> bool {
    (entry ^ key) <= GRADE
}

/// Maps a key to a grade above zero. It starts empty, grows with use, and forgets old entries once at its limit.
#[derive(Debug, Default)]
pub(super) struct DeadEnds {
    slots: Vec<[u64; WAYS]>,
    most_slots: usize,
    stored: usize,
}

impl DeadEnds {
    /// Growing holds the old table beside the new, so that is counted too.
    pub(super) fn set_memory(&mut self, bytes: usize) {
        self.most_slots = bytes / 5 * 4 / size_of::<[u64; WAYS]>();
        if self.slots.len() > self.most_slots.max(FEWEST_SLOTS) {
            self.clear();
        }
    }

    pub(super) fn clear(&mut self) {
        (self.slots, self.stored) = (Vec::new(), 0);
    }

    /// The grade stored for a key, or zero.
    #[inline]
    pub(super) fn get(&self, key: u64) -> u8 {
        let Some(slot) = self.slots.get(key as usize & self.slots.len().wrapping_sub(1)) else { return 0 };
        slot.iter().fold(0, |grade, &entry| if is_for(entry, key) { grade | entry as u8 } else { grade })
    }

    #[inline]
    pub(super) fn insert(&mut self, key: u64, grade: u8) {
        if self.stored >= 2 * self.slots.len() {
            self.grow();
        }
        self.stored += 1;
        self.write(key, grade);
    }

    #[inline]
    fn write(&mut self, key: u64, grade: u8) {
        let index = key as usize & (self.slots.len() - 1);
        let (slot, entry) = (&mut self.slots[index], key & !GRADE | u64::from(grade));
        match slot.iter_mut().find(|old| is_for(**old, key)) {
            Some(old) => *old = entry,
            None => *slot = [entry, slot[0], slot[1], slot[2]],
        }
    }

    #[cold]
    fn grow(&mut self) {
        let length = (4 * self.slots.len()).max(FEWEST_SLOTS);
        if length > self.most_slots.max(FEWEST_SLOTS) {
            self.stored = 0;
            return;
        }
        let old = std::mem::replace(&mut self.slots, vec![[0; WAYS]; length]);
        for (index, slot) in old.into_iter().enumerate() {
            for entry in slot.into_iter().rev().filter(|&entry| entry != 0) {
                let key = entry & !GRADE | index as u64 & GRADE;
                self.write(key, entry as u8);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::cell::scramble;

    #[test]
    fn it_grows_to_its_limit_and_never_invents_an_entry() {
        let mut table = DeadEnds::default();
        table.set_memory(200_000);
        let grade = |number: u64| (number % 255 + 1) as u8;
        (0..4000).for_each(|number| table.insert(scramble(number), grade(number)));
        assert!((0..4000).filter(|&number| table.get(scramble(number)) == grade(number)).count() > 3800);

        (4000..100_000).for_each(|number| table.insert(scramble(number), grade(number)));
        assert!(size_of_val(table.slots.as_slice()) <= 200_000);
        assert!((0..100_000).all(|number| [0, grade(number)].contains(&table.get(scramble(number)))));
        assert!((100_000..200_000).all(|number| table.get(scramble(number)) == 0));
    }
}
