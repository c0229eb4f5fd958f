//! Turns settled searches into lines of play.

use std::cmp::Reverse;
use std::time::Duration;

use super::answers::Method;
use super::goal::{Goal, Turn};
use super::graph::NodeId;
use super::heuristics::strength;
use super::search::{Search, Searched};
use super::vcf::VcfLimit;
use super::weights::SolverWeights;
use crate::rules::Colour;
use crate::search::Exhausted;
use crate::search::cell::{Cell, CellSet};

/// Moves by both sides in turn, which are on the board while the line is being built.
pub(super) type Line = Vec<Cell>;

impl Search<'_> {
    pub(super) fn play(&mut self, line: &mut Line, cell: Cell, side: Colour) {
        self.board.toggle(cell, side);
        line.push(cell);
    }

    /// Plays fives and the blocks of fours for as long as there are any. Says whose move it then is, unless the game
    /// has ended with a five or a forbidden block.
    pub(super) fn play_forced(&mut self, line: &mut Line, mut side: Colour) -> Option<Colour> {
        loop {
            let threats = self.board.threat_map();
            if let Some(five) = threats.fives(side).first() {
                self.play(line, five, side);
                return None;
            }
            let blocks = *threats.fives(side.opponent());
            let Some(any) = blocks.first() else { return Some(side) };
            let Some(block) = self.legal(blocks, side).first() else {
                self.play(line, any, side);
                return None;
            };
            self.play(line, block, side);
            side = side.opponent();
        }
    }

    /// Plays the win by fours that was found last to the end of the game.
    pub(super) fn play_fours(&mut self, line: &mut Line, mut side: Colour) {
        for cell in std::mem::take(&mut self.fours_line) {
            self.play(line, cell, side);
            side = side.opponent();
        }
        self.play_forced(line, side);
    }

    /// Reads off a line that is already proved, which a limit reached just now should not spoil.
    pub(super) fn read_line(&mut self, read: impl FnOnce(&mut Self, &mut Line) -> Searched<()>) -> Searched<Line> {
        const GRACE_NODES: u64 = 100_000;
        const GRACE_TIME: Duration = Duration::from_millis(6);
        let grace = self.budget.grace(GRACE_NODES + self.budget.spent(), GRACE_TIME);
        let budget = std::mem::replace(&mut self.budget, grace);
        let line = self.build_line(read);
        self.budget = budget;
        line
    }

    pub(super) fn build_line(&mut self, build: impl FnOnce(&mut Self, &mut Line) -> Searched<()>) -> Searched<Line> {
        let mut line = Line::new();
        self.restoring_board(|search| build(search, &mut line))?;
        Ok(line)
    }

    /// Plays through a proof, with the defence that it takes longest to beat.
    pub(super) fn play_proof(&mut self, line: &mut Line, mut id: NodeId, mut turn: Turn) -> Searched<()> {
        loop {
            let (next, side) = match turn {
                Turn::Attack => (self.graph.winning_move(id), self.attacker),
                Turn::Defence => {
                    (self.graph.proved(id).rev().max_by_key(|&(_, child)| self.graph[child].length), self.defender())
                }
            };
            let Some((cell, child)) = next else { break };
            self.play(line, cell, side);
            id = child;
            turn = if turn == Turn::Attack { Turn::Defence } else { Turn::Attack };
        }
        if turn == Turn::Defence {
            let Some(&defence) = self.defences_or_end(line)?.first() else { return Ok(()) };
            self.play(line, defence, self.defender());
        }
        self.play_known_fours(line)
    }

    /// Plays the attacker's win by fours, which is known to exist.
    pub(super) fn play_known_fours(&mut self, line: &mut Line) -> Searched<()> {
        if !self.vcf(self.attacker, &self.board.threat_map(), VcfLimit::All)? {
            return Err(Exhausted);
        }
        self.play_fours(line, self.attacker);
        Ok(())
    }

    /// The legal moves of a defender who is lost, the most natural first. If none can put off the end, this plays
    /// the game out and gives nothing.
    pub(super) fn defences_or_end(&mut self, line: &mut Line) -> Searched<Vec<Cell>> {
        let (attacker, defender) = (self.attacker, self.defender());
        let threats = self.board.threat_map();
        let blocks = *threats.fives(attacker);
        if !blocks.is_empty() {
            if blocks.len() == 1 && self.legal(blocks, defender) == blocks {
                return Ok(blocks.into_iter().collect());
            }
            self.play_forced(line, defender);
            return Ok(Vec::new());
        }
        let (mut zone, mut used) = (CellSet::EMPTY, CellSet::EMPTY);
        if self.vcf(attacker, &threats, VcfLimit::All)? {
            zone = self.defence_zone(&threats);
            used = self.fours_line.iter().copied().collect();
        }
        let vacant = self.board.vacant();
        let mut moves: Vec<_> = self.legal(vacant, defender).into_iter().collect();
        moves.sort_by_cached_key(|&cell| {
            let (own, other) = (self.board.star(cell, defender), self.board.star(cell, attacker));
            // Fours come last. Before them, the moves that stand most in the way of the win, and then the strongest.
            let blocks = (zone.contains(cell), other.is_four(), used.contains(cell));
            (
                own.is_four(),
                Reverse((blocks, strength(&own, &SolverWeights::FIRST) + strength(&other, &SolverWeights::FIRST))),
            )
        });
        if moves.is_empty() {
            line.extend(vacant.first());
        }
        Ok(moves)
    }

    /// Whether the attacker wins with at most so many moves before the five.
    fn wins_within(&mut self, turn: Turn, moves: u8) -> Searched<Option<NodeId>> {
        let id = self.settle(Goal::within(turn, moves), None)?;
        Ok(self.graph[id].is_proved().then_some(id))
    }

    /// The quickest win against the most stubborn defence. The attacker must be known to win.
    pub(super) fn shortest_line(&mut self, method: Method, turn: Turn) -> Searched<Line> {
        self.build_line(|search, line| search.play_shortest(line, method, turn))
    }

    fn play_shortest(&mut self, line: &mut Line, method: Method, turn: Turn) -> Searched<()> {
        match (method, turn) {
            (Method::Vct, _) => self.play_fewest_threats(line, turn),
            (Method::Vcf, Turn::Attack) => self.play_fewest_fours(line),
            (Method::Vcf, Turn::Defence) => {
                let Some(&block) = self.defences_or_end(line)?.first() else { return Ok(()) };
                self.play(line, block, self.defender());
                self.play_fewest_fours(line)
            }
        }
    }

    fn play_fewest_fours(&mut self, line: &mut Line) -> Searched<()> {
        let threats = self.board.threat_map();
        for fours in 0..u8::MAX {
            if self.vcf(self.attacker, &threats, VcfLimit::Fours(fours))? {
                self.play_fours(line, self.attacker);
                return Ok(());
            }
        }
        Err(Exhausted)
    }

    fn play_fewest_threats(&mut self, line: &mut Line, mut turn: Turn) -> Searched<()> {
        loop {
            let (moves, id) = self.fewest_threats(turn)?;
            if turn == Turn::Attack {
                if self.vcf(self.attacker, &self.board.threat_map(), VcfLimit::Fours(moves))? {
                    self.play_fours(line, self.attacker);
                    return Ok(());
                }
                let (cell, _) = self.graph.winning_move(id).ok_or(Exhausted)?;
                self.play(line, cell, self.attacker);
                turn = Turn::Defence;
            } else {
                let defences = self.defences_or_end(line)?;
                let Some(defence) = self.most_stubborn(&defences, moves)? else { return Ok(()) };
                self.play(line, defence, self.defender());
                turn = Turn::Attack;
            }
        }
    }

    fn fewest_threats(&mut self, turn: Turn) -> Searched<(u8, NodeId)> {
        for moves in 0..u8::MAX {
            if let Some(id) = self.wins_within(turn, moves)? {
                return Ok((moves, id));
            }
        }
        Err(Exhausted)
    }

    /// The first defence that makes the attacker use all of so many moves.
    fn most_stubborn(&mut self, defences: &[Cell], moves: u8) -> Searched<Option<Cell>> {
        if defences.len() > 1 && moves > 0 {
            for &cell in defences {
                if self
                    .with_stone(cell, self.defender(), |search| search.wins_within(Turn::Attack, moves - 1))?
                    .is_none()
                {
                    return Ok(Some(cell));
                }
            }
        }
        Ok(defences.first().copied())
    }
}
