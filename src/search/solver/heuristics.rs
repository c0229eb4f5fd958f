//! Guesses at how good a move is. They decide what is searched first, and never what is true.
//!
//! The weights were fitted to take the fewest nodes on random positions that are won by threats.

use super::bitboard::{Bitboard, ThreePoints};
use super::graph::Edge;
use super::search::Search;
use super::spans::{Star, lane_count, whole_lanes};
use crate::rules::Colour;
use crate::search::cell::{Cell, CellSet};

/// The proof number of an attacking move that has not been opened, before its cost.
pub(super) const UNOPENED_ATTACK: u32 = 4;
/// The disproof number of a defence that has not been opened. It is high so that one is followed far before the next.
pub(super) const UNOPENED_DEFENCE: u32 = 108;

/// How likely a four is to lead to a win by fours. `gains` are the points where it prepares further fours.
#[inline(always)]
pub(super) const fn promise(star: &Star, gains: u64, is_jump: bool) -> u16 {
    let spans = &star.spans;
    let threes = 8 * lane_count(spans.open(3)) + 4 * lane_count(gains);
    (threes + lane_count(spans.with(2)) + lane_count(spans.open(2)) + if is_jump { 0 } else { 3 }) as u16
}

/// The lines on which a stone makes a three but no four, and those on which it makes less.
const fn lesser_lanes(star: &Star) -> (u64, u64) {
    let fours = whole_lanes(star.spans.with(4));
    (!fours, !fours & !whole_lanes(star.spans.with(3)))
}

/// How much a stone builds, apart from any four.
pub(super) const fn strength(star: &Star) -> u32 {
    let spans = &star.spans;
    let (threes, twos) = lesser_lanes(star);
    16 * lane_count(spans.open(3) & threes)
        + 12 * lane_count(spans.with(3) & threes)
        + 17 * lane_count(spans.open(2) & twos)
        + lane_count(spans.with(2) & twos)
}

/// What all of the attacker's moves in one position are weighed against.
pub(super) struct AttackScorer {
    threes: ThreePoints,
    /// The points that build on the attacker's last move, and on the one before.
    linked: [CellSet; 2],
    hint: Option<Cell>,
}

impl AttackScorer {
    pub(super) fn new(search: &Search, threes: ThreePoints, hint: Option<Cell>) -> Self {
        let mut linked =
            [if search.attack_path.is_empty() { threes.on_one_line } else { CellSet::EMPTY }, CellSet::EMPTY];
        for (links, &cell) in linked.iter_mut().zip(search.attack_path.iter().rev()) {
            *links = links_of(&search.board, cell, search.attacker);
        }
        Self { threes, linked, hint }
    }

    pub(super) fn attack_edge(&self, star: &Star) -> Edge {
        let (cell, spans) = (star.centre, &star.spans);
        let (threes, twos) = lesser_lanes(star);
        // Where the new shapes grow onto another line of the attacker's, a fork is in the making.
        let crossings = |gaps, others: &CellSet| star.cells(gaps).filter(|&gap| others.contains(gap)).count() as u32;
        let link_bonus = match &self.linked {
            [last, _] if last.contains(cell) => 12,
            [_, before] if before.contains(cell) => 10,
            _ => 0,
        };
        let merit = strength(star)
            + 4 * crossings(spans.gaps(3) & threes, &self.threes.on_two_lines)
            + 3 * crossings(spans.gaps(2) & twos, &self.threes.on_one_line)
            + if star.is_four() { 7 } else { 0 }
            + link_bonus;
        let wanted: u32 = if star.is_four() || spans.open(3) != 0 { 56 } else { 86 };
        let lack = wanted.saturating_sub(merit);
        let cost = match self.hint {
            Some(hint) if hint == cell => 0,
            hint => lack * 27 / 16 + lack * lack / 36 + if hint.is_some() { 13 } else { 0 },
        };
        edge(cell, cost, merit * merit / 1024)
    }
}

fn links_of(board: &Bitboard, cell: Cell, colour: Colour) -> CellSet {
    let star = board.star(cell, colour);
    star.cells(star.spans.gaps(2) | star.spans.gaps(3)).collect()
}

/// Weighs a defence by what the defender's stone makes there, and by what the attacker's would have made.
pub(super) fn defence_edge(own: &Star, attackers: &Star) -> Edge {
    let merit = (3 * strength(own) + 3 * strength(attackers)) / 2;
    if own.is_four() {
        edge(own.centre, 38_u32.saturating_sub(merit * 2 / 3), 1)
    } else {
        edge(own.centre, 37_u32.saturating_sub(merit), 12 + strength(own) * 7 / 16)
    }
}

/// The block of a four.
pub(super) fn forced_edge(cell: Cell) -> Edge {
    edge(cell, 0, 4)
}

fn edge(cell: Cell, cost: u32, weight: u32) -> Edge {
    Edge { cell, cost: cost.min(255) as u8, weight: weight.clamp(1, 255) as u8, child: None }
}
