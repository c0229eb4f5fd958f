//! Wins by continuous fours: a depth-first search over pairs of a four and its block.

use super::bitboard::ThreatMap;
use super::heuristics::promise;
use super::search::{Four, Search, Searched};
use super::spans::{cells_around, several};
use crate::rules::Colour;
use crate::search::cell::{Cell, CellSet, key_space, scramble};
use crate::search::vector::vectorised;

const WHITE_ATTACKS: u64 = scramble(key_space::WHITE_ATTACKS);

/// Which sequences of fours a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum VcfLimit {
    /// Those in which each four uses the stone before it, but for so many jumps. The first four is a jump.
    Jumps(u8),
    /// Those of at most so many fours.
    Fours(u8),
    All,
}

impl VcfLimit {
    /// No board has room for more fours and their blocks.
    const MOST_FOURS: u8 = 200;

    /// The number under which a failure is kept:
    ///
    /// ```text
    /// 0 ..= 200      Fours(grade)
    /// 201 ..= 254    Jumps(grade - 201)
    /// 255            All
    /// ```
    const fn grade(self) -> u8 {
        match self {
            Self::Fours(fours) if fours <= Self::MOST_FOURS => fours,
            Self::Jumps(jumps) => Self::MOST_FOURS + 1 + jumps,
            _ => u8::MAX,
        }
    }

    /// What a stored failure says about a search with this limit.
    #[inline]
    const fn recall(self, grade: u8) -> Option<VcfResult> {
        match self {
            _ if grade == u8::MAX => Some(VcfResult::Fails),
            Self::Jumps(_) if grade >= self.grade() => Some(VcfResult::LimitReached),
            Self::Fours(fours) if grade >= fours && grade <= Self::MOST_FOURS => Some(VcfResult::LimitReached),
            _ => None,
        }
    }

    #[inline]
    const fn after(self, jump: bool) -> Self {
        match self {
            Self::Jumps(jumps) => Self::Jumps(jumps - jump as u8),
            Self::Fours(fours) => Self::Fours(fours - 1),
            Self::All => Self::All,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum VcfResult {
    /// Every sequence was tried.
    Fails,
    /// No sequence within the limit wins, but there are others.
    LimitReached,
    Wins,
}

/// The fours on offer at one step of the search.
#[derive(Clone, Copy)]
pub(super) struct Candidates {
    /// Every point that makes a four, and perhaps some that no longer do.
    all: CellSet,
    /// Those that need no jump.
    linked: CellSet,
    /// The block of the other side's four, which is then the only move.
    forced: Option<Cell>,
}

impl Candidates {
    /// The offer in a position where no four stands.
    pub(super) const fn quiet(fours: CellSet) -> Self {
        Self { all: fours, linked: CellSet::EMPTY, forced: None }
    }
}

impl Search<'_> {
    /// Looks for a win by fours in any position. On success [`Self::fours_line`] holds it.
    pub(super) fn vcf(&mut self, side: Colour, threats: &ThreatMap, limit: VcfLimit) -> Searched<bool> {
        self.fours_line.clear();
        if !threats.fives(side).is_empty() {
            return Ok(true);
        }
        let mut blocks = threats.fives(side.opponent()).into_iter();
        let candidates = Candidates { forced: blocks.next(), ..Candidates::quiet(*threats.fours(side)) };
        let has_two_fives_to_stop = blocks.next().is_some();
        if has_two_fives_to_stop {
            return Ok(false);
        }
        self.vcf_from(side, &candidates, limit)
    }

    /// As [`Self::vcf`], where the side has no five to make and at most one to stop.
    pub(super) fn vcf_from(&mut self, side: Colour, candidates: &Candidates, limit: VcfLimit) -> Searched<bool> {
        self.fours_line.clear();
        self.fours.clear();
        let mut result = VcfResult::LimitReached;
        if limit == VcfLimit::All {
            // Most wins need few jumps, and such searches are far smaller than the whole.
            for jumps in 1..=3 {
                if result == VcfResult::LimitReached {
                    result = self.try_fours(side, candidates, VcfLimit::Jumps(jumps))?;
                }
            }
        }
        if result == VcfResult::LimitReached && limit != VcfLimit::Fours(0) {
            result = self.try_fours(side, candidates, limit)?;
        }
        self.fours_line.reverse();
        Ok(result == VcfResult::Wins)
    }

    fn try_fours(&mut self, side: Colour, candidates: &Candidates, limit: VcfLimit) -> Searched<VcfResult> {
        match limit.recall(self.dead_ends.get(self.fours_key(side))) {
            Some(result) => Ok(result),
            None if side == Colour::Black => self.extend::<true>(*candidates, limit),
            None => self.extend::<false>(*candidates, limit),
        }
    }

    #[inline]
    fn fours_key(&self, side: Colour) -> u64 {
        self.board.hash() ^ if side == Colour::White { WHITE_ATTACKS } else { 0 }
    }

    /// The colour is a constant so that the compiler can drop the tests that only the other colour needs.
    fn extend<const BLACK: bool>(&mut self, candidates: Candidates, limit: VcfLimit) -> Searched<VcfResult> {
        vectorised(
            #[inline(always)]
            || self.try_each_four::<BLACK>(candidates, limit),
        )
    }

    #[inline(always)]
    fn try_each_four<const BLACK: bool>(&mut self, mut candidates: Candidates, limit: VcfLimit) -> Searched<VcfResult> {
        self.budget.spend()?;
        let side = if BLACK { Colour::Black } else { Colour::White };
        let start = self.fours.len();
        let mut result = VcfResult::Fails;
        if let Some(cell) = candidates.forced {
            if self.list_four(side, cell, false, &mut candidates.all) {
                return Ok(VcfResult::Wins);
            }
        } else {
            let chained = limit == VcfLimit::Jumps(0);
            if chained && candidates.all != candidates.linked {
                result = VcfResult::LimitReached;
            }
            for cell in if chained { candidates.linked } else { candidates.all } {
                if self.list_four(side, cell, !candidates.linked.contains(cell), &mut candidates.all) {
                    return Ok(VcfResult::Wins);
                }
            }
            candidates.linked = CellSet::EMPTY;
        }
        let end = self.fours.len();
        if limit == VcfLimit::Fours(1) && end > start {
            result = VcfResult::LimitReached;
        } else {
            self.fours[start..].sort_unstable_by_key(|four| std::cmp::Reverse(four.promise));
            for index in start..end {
                let four = self.fours[index];
                result = result.max(self.follow::<BLACK>(&four, &candidates, limit.after(four.is_jump))?);
                if result == VcfResult::Wins {
                    self.fours_line.extend([four.block, four.cell]);
                    return Ok(result);
                }
            }
        }
        self.fours.truncate(start);
        let grade = if result == VcfResult::Fails { VcfLimit::All } else { limit }.grade();
        self.dead_ends.insert(self.fours_key(side), grade);
        Ok(result)
    }

    /// Lists the move if it is a legal four that can be blocked, and says whether it is one that cannot.
    #[inline(always)]
    fn list_four(&mut self, side: Colour, cell: Cell, is_jump: bool, all: &mut CellSet) -> bool {
        let star = self.board.star(cell, side);
        let completions = star.spans.gaps(4);
        if completions == 0 {
            all.remove(cell);
            return false;
        }
        if self.board.restricts(side) && self.board.is_foul(&star) {
            return false;
        }
        let block = star.first(completions);
        if several(completions) || self.board.restricts(side.opponent()) && self.is_trap(cell, block) {
            self.fours_line.push(cell);
            return true;
        }
        let gains = star.spans.gaps(3) & !completions;
        let promise = promise(&star, gains, is_jump);
        self.fours.push(Four { gains, cell, block, promise, is_jump });
        false
    }

    /// Whether Black may not block White's four.
    #[inline(always)]
    fn is_trap(&mut self, four: Cell, block: Cell) -> bool {
        // A white stone never adds a black shape, so most blocks are cleared without placing it.
        let star = self.board.star(block, Colour::Black);
        (star.is_plain_foul() || star.has_two_threes())
            && self.with_stone(four, Colour::White, |search| search.board.is_forbidden(block, Colour::Black))
    }

    #[inline(always)]
    fn follow<const BLACK: bool>(
        &mut self,
        four: &Four,
        candidates: &Candidates,
        limit: VcfLimit,
    ) -> Searched<VcfResult> {
        let side = if BLACK { Colour::Black } else { Colour::White };
        if limit == VcfLimit::Jumps(0) && four.gains == 0 && candidates.linked.is_empty() {
            return Ok(VcfResult::LimitReached);
        }
        let key = self.fours_key(side) ^ four.cell.key(side) ^ four.block.key(side.opponent());
        if let Some(result) = limit.recall(self.dead_ends.get(key)) {
            return Ok(result);
        }
        self.board.toggle(four.cell, side);
        let reply = self.board.star(four.block, side.opponent());
        let counters = reply.spans.gaps(4);
        // An exhausted budget is passed on only once the stones are off the board again.
        let mut result = Ok(VcfResult::Fails);
        if !several(counters) {
            let mut next = Candidates { forced: (counters != 0).then(|| reply.first(counters)), ..*candidates };
            cells_around(four.cell, four.gains).for_each(|cell| next.linked.insert(cell));
            next.all |= next.linked;
            for taken in [four.cell, four.block] {
                next.all.remove(taken);
                next.linked.remove(taken);
            }
            self.board.toggle(four.block, side.opponent());
            result = self.extend::<BLACK>(next, limit);
            self.board.toggle(four.block, side.opponent());
        }
        self.board.toggle(four.cell, side);
        result
    }
}
