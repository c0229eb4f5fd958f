//! Guesses at how good a move is. They decide what is searched first, and never what is true.

use super::bitboard::{Bitboard, ThreePoints};
use super::goal::Turn;
use super::graph::Edge;
use super::search::Search;
use super::spans::{Star, lane_count, whole_lanes};
use super::weights::SolverWeights;
use crate::rules::Colour;
use crate::search::cell::{Cell, CellSet};
use crate::search::engine::intuition::{Impression, PARTS};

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
pub(super) const fn strength(star: &Star, weights: &SolverWeights) -> u32 {
    let spans = &star.spans;
    let (threes, twos) = lesser_lanes(star);
    weights.open_three * lane_count(spans.open(3) & threes)
        + weights.three * lane_count(spans.with(3) & threes)
        + weights.open_two * lane_count(spans.open(2) & twos)
        + weights.two * lane_count(spans.with(2) & twos)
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
        let mut linked = [threes.on_one_line, CellSet::EMPTY];
        let attacks = search.path.iter().rev().skip(1).step_by(2);
        for (links, &cell) in linked.iter_mut().zip(attacks) {
            *links = links_of(&search.board, cell, search.attacker);
        }
        Self { threes, linked, hint }
    }

    pub(super) fn attack_edge(&self, star: &Star, search: &Search) -> Edge {
        let weights = search.weights;
        let defenders = |cell| strength(&search.board.star(cell, search.defender()), weights);
        let (cell, spans) = (star.centre, &star.spans);
        let (threes, twos) = lesser_lanes(star);
        // Where the new shapes grow onto another line of the attacker's, a fork is in the making.
        let crossings = |gaps, others: &CellSet| star.cells(gaps).filter(|&gap| others.contains(gap)).count() as u32;
        let link_bonus = match &self.linked {
            [last, _] if last.contains(cell) => weights.last_link,
            [_, before] if before.contains(cell) => weights.earlier_link,
            _ => 0,
        };
        let merit = strength(star, weights)
            + weights.three_crossing * crossings(spans.gaps(3) & threes, &self.threes.on_two_lines)
            + weights.two_crossing * crossings(spans.gaps(2) & twos, &self.threes.on_one_line)
            + if star.is_four() { weights.four } else { 0 }
            + weights.gain * (spans.gaps(3) & threes).count_ones()
            + link_bonus;
        let wanted = match (spans.gaps(4), spans.open(3)) {
            (0, 0) => weights.wanted_of_quiet,
            (0, _) => weights.wanted_of_three,
            (blocks, _) => weights.wanted_of_four + weights.block_builds * defenders(star.first(blocks)) / 16,
        };
        let lack = wanted.saturating_sub(merit);
        let cost = match self.hint {
            Some(hint) if hint == cell => 0,
            hint => {
                lack * weights.lack / 16
                    + lack * lack / weights.lack_divisor.max(1)
                    + if hint.is_some() { weights.unhinted } else { 0 }
            }
        };
        edge(cell, cost, merit * merit * weights.merit_squared / 16_384)
    }
}

fn links_of(board: &Bitboard, cell: Cell, colour: Colour) -> CellSet {
    let star = board.star(cell, colour);
    star.cells(star.spans.gaps(2) | star.spans.gaps(3)).collect()
}

/// Weighs a defence by what the defender's stone makes there, and by what the attacker's would have made.
pub(super) fn defence_edge(own: &Star, attackers: &Star, weights: &SolverWeights) -> Edge {
    let builds = strength(own, weights);
    let merit = (weights.defence_builds * builds + weights.defence_denies * strength(attackers, weights)) / 16;
    if own.is_four() {
        edge(own.centre, weights.wanted_of_counter.saturating_sub(merit * 2 / 3), weights.counter_work)
    } else {
        edge(
            own.centre,
            weights.wanted_of_defence.saturating_sub(merit),
            weights.defence_work + builds * weights.defence_work_by_strength / 16,
        )
    }
}

/// The block of a four.
pub(super) fn forced_edge(cell: Cell, weights: &SolverWeights) -> Edge {
    edge(cell, 0, weights.block_work)
}

/// Adds what the engine's network thinks of a position and of its moves.
pub(super) fn reweigh(edges: &mut [Edge], impression: &Impression, turn: Turn, weights: &SolverWeights) {
    let outlook = if turn == Turn::Attack { impression.outlook } else { -impression.outlook };
    let doubt = (weights.sure_outlook as i32 * PARTS - outlook).max(0) as u32;
    for (old, &gap) in edges.iter_mut().zip(&impression.gaps) {
        let (cost, work) = match turn {
            Turn::Attack => (weights.attack_gap * gap as u32 + weights.attack_doubt * doubt, 0),
            Turn::Defence => (weights.defence_gap * gap as u32, weights.defence_hope * doubt),
        };
        *old = edge(old.cell, u32::from(old.cost) + cost / PARTS as u32, u32::from(old.weight) + work / PARTS as u32);
    }
}

fn edge(cell: Cell, cost: u32, weight: u32) -> Edge {
    Edge { cell, cost: cost.min(255) as u8, weight: weight.clamp(1, 255) as u8, child: None }
}
