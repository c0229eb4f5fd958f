//! Opens a node of the search by threats: settles it at once, or lists the moves worth trying.

use super::bitboard::ThreatMap;
use super::goal::{Effort, Goal, Turn};
use super::graph::{Edge, NodeId, ProofNumbers};
use super::heuristics::{AttackScorer, defence_edge, forced_edge, reweigh};
use super::search::{Search, Searched};
use super::vcf::{Candidates, VcfLimit};
use crate::search::cell::{Cell, CellSet};

/// The jumps allowed in a search by fours that only saves work: what it misses is found further down.
const SHORTCUT_JUMPS: u8 = 2;
/// The jumps allowed in a quick test for a threat. A move that fails it is not tried again in that pass.
const THREAT_JUMPS: u8 = 5;
/// How many fours deep a quick search looks for the points of a threat.
const QUICK_FOURS: u8 = 6;

enum Expansion {
    /// The attacker wins after so many more moves at most.
    Won(u8),
    Failed,
    /// The moves to try, and the longest win against the defences that are not among them.
    Open(Vec<Edge>, u8),
}

impl Goal {
    /// The wins by fours that meet this goal; a quick search allows so many jumps.
    fn limit(self, jumps: u8) -> VcfLimit {
        match (self.within, self.effort) {
            (Some(moves), _) => VcfLimit::Fours(moves),
            (None, Effort::Quick | Effort::Second) => VcfLimit::Jumps(jumps),
            (None, Effort::Full) => VcfLimit::All,
        }
    }
}

impl Search<'_> {
    /// Adds the node of this position. `hint` is an attacking move that won in a similar one.
    pub(super) fn expand(&mut self, key: u64, goal: Goal, hint: Option<Cell>) -> Searched<NodeId> {
        self.budget.spend()?;
        let threats = self.board.threat_map();
        let expansion = match goal.turn {
            Turn::Attack => self.open_attack(&threats, goal, hint)?,
            Turn::Defence => self.open_defence(&threats, goal)?,
        };
        match expansion {
            Expansion::Won(length) => self.graph.add(key, ProofNumbers::PROVED, length, &[]),
            Expansion::Failed => self.graph.failure(),
            Expansion::Open(mut edges, length) => {
                if let Some(intuition) = self.intuition.as_mut().filter(|_| edges.len() > 1) {
                    let impression = intuition.impression(&self.path, edges.iter().map(|edge| edge.cell));
                    reweigh(&mut edges, &impression, goal.turn, self.weights);
                }
                self.graph.add(key, ProofNumbers { proof: 1, disproof: 1 }, length, &edges)
            }
        }
    }

    /// The number of fours in the win that was found last.
    pub(super) const fn fours_length(&self) -> u8 {
        self.fours_line.len().div_ceil(2) as u8
    }

    fn open_attack(&mut self, threats: &ThreatMap, goal: Goal, hint: Option<Cell>) -> Searched<Expansion> {
        let attacker = self.attacker;
        if self.vcf(attacker, threats, goal.limit(SHORTCUT_JUMPS))? {
            return Ok(Expansion::Won(self.fours_length()));
        }
        if goal.within.is_some_and(|moves| moves < 2) {
            return Ok(Expansion::Failed);
        }
        let blocks = threats.fives(self.defender());
        if let Some(cell) = blocks.first() {
            let can_block = blocks.len() == 1 && !self.board.is_forbidden(cell, attacker);
            return Ok(if can_block { Expansion::only(forced_edge(cell, self.weights)) } else { Expansion::Failed });
        }
        let threes = self.board.three_points(attacker);
        let moves = match goal.within {
            // The second move must be an unstoppable four, so only a threat of one such four will do.
            Some(2) => self.attack_zone(threats, threes.on_one_line, goal.effort, 1)?,
            // Beside a win by fours that is too long, any move at all is a threat.
            Some(_) if self.vcf(attacker, threats, VcfLimit::All)? => self.board.vacant(),
            _ if goal.effort != Effort::Full => {
                self.attack_zone(threats, threes.on_one_line, goal.effort, QUICK_FOURS)?
            }
            _ => self.attack_zone(threats, threes.on_one_line, goal.effort, u8::MAX)?,
        };
        let scorer = AttackScorer::new(self, threes, hint.filter(|&hint| moves.contains(hint)));
        let mut edges = Vec::with_capacity(64);
        for cell in moves {
            let star = self.board.star(cell, attacker);
            if !(self.board.restricts(attacker) && self.board.is_foul(&star)) {
                edges.push(scorer.attack_edge(&star, self));
            }
        }
        Ok(Expansion::Open(edges, 0))
    }

    fn open_defence(&mut self, threats: &ThreatMap, goal: Goal) -> Searched<Expansion> {
        let (attacker, defender) = (self.attacker, self.defender());
        if !threats.fives(defender).is_empty() {
            return Ok(Expansion::Failed);
        }
        let blocks = threats.fives(attacker);
        if let Some(cell) = blocks.first() {
            let can_block = blocks.len() == 1 && !self.board.is_forbidden(cell, defender);
            return Ok(if can_block { Expansion::only(forced_edge(cell, self.weights)) } else { Expansion::Won(0) });
        }
        let is_within_limit = self.vcf(attacker, threats, goal.limit(THREAT_JUMPS))?;
        let (mut length, zone) = if is_within_limit {
            (self.fours_length(), self.defence_zone(threats))
        } else if goal.within.is_some_and(|moves| moves > 1) && self.vcf(attacker, threats, VcfLimit::All)? {
            // The threat is too long to meet the goal by itself, so it rules out no defence.
            (0, self.board.vacant())
        } else {
            return Ok(Expansion::Failed);
        };
        if self.vcf(defender, threats, VcfLimit::Jumps(SHORTCUT_JUMPS))? {
            return Ok(Expansion::Failed);
        }
        let mut edges = Vec::new();
        for cell in self.legal(zone, defender) {
            let star = self.board.star(cell, defender);
            if is_within_limit && !star.is_four() {
                let candidates = Candidates::quiet(*threats.fours(attacker) - CellSet::from_iter([cell]));
                let limit = goal.within.map_or(VcfLimit::Jumps(SHORTCUT_JUMPS), VcfLimit::Fours);
                if self.with_stone(cell, defender, |search| search.vcf_from(attacker, &candidates, limit))? {
                    length = length.max(self.fours_length());
                    continue;
                }
            }
            edges.push(defence_edge(&star, &self.board.star(cell, attacker), self.weights));
        }
        Ok(Expansion::Open(edges, length))
    }
}

impl Expansion {
    fn only(edge: Edge) -> Self {
        Self::Open(vec![edge], 0)
    }
}
