//! Where one more stone could matter to a win by fours. All pruning of threats and defences rests on these two sets.

use super::bitboard::ThreatMap;
use super::goal::Effort;
use super::search::{Search, Searched};
use super::spans::several;
use crate::search::cell::{Cell, CellSet};

impl Search<'_> {
    /// Every point where a defender's stone could spoil the win in [`Self::fours_line`]. No four may stand.
    ///
    /// A stone matters if it takes a point that the line uses, if it makes a four alone or with the forced blocks,
    /// or if it changes what is forbidden.
    pub(super) fn defence_zone(&mut self, threats: &ThreatMap) -> CellSet {
        let (attacker, defender) = (self.attacker, self.defender());
        let mut zone = *threats.fours(defender);
        let mut everywhere = false;
        let sides = [attacker, defender].into_iter().cycle();
        for (&cell, side) in self.fours_line.iter().zip(sides.clone()) {
            let star = self.board.star(cell, side);
            zone.insert(cell);
            let matters = if side == attacker { star.spans.gaps(4) } else { star.spans.gaps(3) };
            star.cells(matters).for_each(|cell| zone.insert(cell));
            // A white stone far away can make a false three real.
            everywhere |= side == attacker && self.board.restricts(side) && star.has_two_threes();
            self.board.toggle(cell, side);
        }
        if let Some(&last) = self.fours_line.last() {
            let star = self.board.star(last, attacker);
            let completions = star.spans.gaps(4);
            if !several(completions) {
                self.board.add_foul_zone(star.first(completions), &mut zone);
            }
        }
        for (&cell, side) in self.fours_line.iter().zip(sides) {
            self.board.toggle(cell, side);
        }
        if everywhere { self.board.vacant() } else { zone }
    }

    /// Every point where the attacker could make a four, or threaten a win by at most so many fours. There must be
    /// no such win yet and no four standing; `threes` are the attacker's three points. Less than [`Effort::Full`] leaves out
    /// the points that only disjointed sequences would use.
    pub(super) fn attack_zone(
        &mut self,
        threats: &ThreatMap,
        threes: CellSet,
        effort: Effort,
        fours: u8,
    ) -> Searched<CellSet> {
        let mut walk =
            ZoneWalk { zone: threes, everywhere: false, salt: self.fresh_salt(), chained: effort != Effort::Full };
        self.walk_fours(&mut walk, threats.fours(self.attacker), None, fours)?;
        Ok(if walk.everywhere { self.board.vacant() } else { walk.zone })
    }

    /// Walks the failing sequences of fours, and notes each point where a stone would have changed their course.
    fn walk_fours(
        &mut self,
        walk: &mut ZoneWalk,
        candidates: &CellSet,
        forced: Option<Cell>,
        fours: u8,
    ) -> Searched<()> {
        self.budget.spend()?;
        let (attacker, defender) = (self.attacker, self.defender());
        for cell in forced.map_or(*candidates, |cell| CellSet::from_iter([cell])) {
            let star = self.board.star(cell, attacker);
            let completions = star.spans.gaps(4);
            if completions == 0 {
                continue;
            }
            if self.board.restricts(attacker) && self.board.is_foul(&star) {
                if !walk.chained {
                    self.board.add_foul_zone(cell, &mut walk.zone);
                }
                continue;
            }
            let block = star.first(completions);
            let key = self.board.hash() ^ cell.key(attacker) ^ block.key(defender) ^ walk.salt;
            self.board.toggle(cell, attacker);
            let reply = self.board.star(block, defender);
            self.board.toggle(block, defender);
            // A white stone far away can make a false three real, and the block forbidden.
            walk.everywhere |= !walk.chained && self.board.restricts(defender) && reply.has_two_threes();
            let counters = reply.spans.gaps(4);
            reply.cells(counters).for_each(|cell| walk.zone.insert(cell));
            let star = self.board.star(cell, attacker);
            star.cells(star.spans.gaps(2) | star.spans.gaps(3)).for_each(|cell| walk.zone.insert(cell));

            // An exhausted budget is passed on only once the stones are off the board again.
            let mut walked = Ok(());
            if fours > 1 && !several(counters) && (walk.chained || self.dead_ends.get(key) == 0) {
                let mut next = if walk.chained { CellSet::EMPTY } else { *candidates };
                star.cells(star.spans.gaps(3)).for_each(|cell| next.insert(cell));
                next.remove(cell);
                next.remove(block);
                walked = self.walk_fours(walk, &next, (counters != 0).then(|| reply.first(counters)), fours - 1);
                if !walk.chained {
                    self.dead_ends.insert(key, 1);
                }
            }
            self.board.toggle(block, defender);
            self.board.toggle(cell, attacker);
            walked?;
        }
        Ok(())
    }
}

/// The state of one [`Search::attack_zone`].
struct ZoneWalk {
    zone: CellSet,
    /// Whether any vacant point may matter.
    everywhere: bool,
    /// Marks the positions that this walk has been through.
    salt: u64,
    /// Whether to follow only the fours that use the stone before them.
    chained: bool,
}
