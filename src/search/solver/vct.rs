//! Wins by threats: depth-first proof-number search over a graph that keeps each node's moves.

use super::graph::{Edge, NodeId, ProofNumbers};
use super::heuristics::{UNOPENED_ATTACK, UNOPENED_DEFENCE};
use super::search::{Effort, Search, Searched};
use crate::search::cell::{CELLS, Cell, scramble};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Attack,
    /// The attacker has just moved, and loses the thread unless the move was a four or a threat.
    Defence,
}

/// What is asked of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    pub(super) turn: Turn,
    pub(super) effort: Effort,
    /// The most moves that the attacker may make before the five.
    pub(super) within: Option<u8>,
}

impl Goal {
    pub(super) const fn any(turn: Turn, effort: Effort) -> Self {
        Self { turn, effort, within: None }
    }

    pub(super) const fn within(turn: Turn, moves: u8) -> Self {
        Self { turn, effort: Effort::Full, within: Some(moves) }
    }

    fn next(self) -> Self {
        match self.turn {
            Turn::Attack => {
                Self { turn: Turn::Defence, within: self.within.map(|moves| moves.saturating_sub(1)), ..self }
            }
            Turn::Defence => Self { turn: Turn::Attack, ..self },
        }
    }
}

/// The edge to follow from a node, and how far.
struct Selection {
    numbers: ProofNumbers,
    index: usize,
    /// The mover's number for the best edge but one.
    runner_up: u32,
    /// The other side's number for the best edge.
    share: u32,
}

impl Search<'_> {
    /// Settles whether the attacker wins by threats, and gives the settled node.
    pub(super) fn vct(&mut self, turn: Turn, guide: Option<NodeId>) -> Searched<NodeId> {
        let quick = self.settle(Goal::any(turn, Effort::Quick), guide)?;
        if self.graph[quick].is_proved() { Ok(quick) } else { self.settle(Goal::any(turn, Effort::Full), guide) }
    }

    /// Proves or disproves a goal. A `guide` is the proof of a similar position, whose moves are tried first.
    pub(super) fn settle(&mut self, goal: Goal, guide: Option<NodeId>) -> Searched<NodeId> {
        let id = self.open(goal, guide)?;
        self.search_below(
            id,
            goal,
            ProofNumbers { proof: ProofNumbers::INFINITE, disproof: ProofNumbers::INFINITE },
            guide,
        )?;
        Ok(id)
    }

    fn key(&self, goal: Goal) -> u64 {
        let within = goal.within.map_or(0, |moves| u64::from(moves) + 1);
        let kind = 8 * within + 4 * goal.effort as u64 + 2 * goal.turn as u64 + self.attacker as u64;
        self.board.hash() ^ scramble(8 * CELLS as u64 + kind)
    }

    /// The node of this position, which may be one that settled a wider or narrower goal.
    fn open(&mut self, goal: Goal, guide: Option<NodeId>) -> Searched<NodeId> {
        let key = self.key(goal);
        if let Some(id) = self.graph.find(key) {
            return Ok(id);
        }
        if goal.effort == Effort::Full {
            for effort in [Effort::Quick, Effort::Full] {
                let Some(id) = self.graph.find(self.key(Goal::any(goal.turn, effort))) else { continue };
                let node = &self.graph[id];
                let in_time = goal.within.is_none_or(|moves| node.length <= moves);
                if node.is_proved() && in_time || node.is_disproved() && effort == Effort::Full {
                    return Ok(id);
                }
            }
        }
        let hint = guide.filter(|_| goal.turn == Turn::Attack).and_then(|guide| self.graph.winning_move(guide));
        self.expand(key, goal, hint.map(|(cell, _)| cell))
    }

    /// Works below a node until it is settled or one of its numbers reaches its bound.
    fn search_below(&mut self, id: NodeId, goal: Goal, bound: ProofNumbers, guide: Option<NodeId>) -> Searched<()> {
        while !self.graph[id].is_proved() && !self.graph[id].is_disproved() {
            self.budget.spend()?;
            let selection = self.select(id, goal.turn);
            self.graph[id].numbers = selection.numbers;
            if selection.numbers.proof == 0 {
                self.record_length(id, goal.turn);
            }
            if selection.numbers.proof >= bound.proof || selection.numbers.disproof >= bound.disproof {
                break;
            }
            let edge = self.graph.edges(id)[selection.index];
            let (own_bound, other_bound) = orient(bound, goal.turn);
            let (_, other) = orient(selection.numbers, goal.turn);
            // Going somewhat past the runner-up saves switching to and fro between two close moves.
            let slack = selection.runner_up / 3 + 2;
            let own_bound = own_bound.min(selection.runner_up.saturating_add(slack)) - u32::from(edge.cost);
            let child_bound = numbers(own_bound, (other_bound - other).saturating_add(selection.share), goal.turn);

            let side = if goal.turn == Turn::Attack { self.attacker } else { self.defender() };
            let guide = self.guide_after(id, goal.turn, edge.cell, guide);
            let attack_path = self.attack_path.len();
            self.attack_path.extend((goal.turn == Turn::Attack).then_some(edge.cell));
            let searched = self.with_stone(edge.cell, side, |search| {
                let child = edge.child.map_or_else(|| search.open(goal.next(), guide), Ok)?;
                search.graph.link(id, selection.index, child);
                search.search_below(child, goal.next(), child_bound, guide)
            });
            self.attack_path.truncate(attack_path);
            searched?;
        }
        Ok(())
    }

    /// The mover needs one good edge, and the other side must deal with them all.
    fn select(&self, id: NodeId, turn: Turn) -> Selection {
        let (mut best, mut runner_up) = (ProofNumbers::INFINITE, ProofNumbers::INFINITE);
        let (mut index, mut share, mut sum, mut most) = (0, 0, 0_u64, 0);
        for (at, edge) in self.graph.edges(id).iter().enumerate() {
            let (own, other) = self.edge_numbers(edge, turn);
            if own == 0 {
                return Selection { numbers: numbers(0, ProofNumbers::INFINITE, turn), index: at, runner_up, share };
            }
            sum += u64::from(other);
            most = most.max(other);
            if own < best {
                (runner_up, best, index, share) = (best, own, at, other);
            } else {
                runner_up = runner_up.min(own);
            }
        }
        // Moves that transpose into each other share their work, so a plain sum would overrate it.
        let sixteenths = if turn == Turn::Attack { 4 } else { 11 };
        let total = u64::from(most) + (sum - u64::from(most)) * sixteenths / 16;
        Selection { numbers: numbers(best, total.min(LARGEST.into()) as u32, turn), index, runner_up, share }
    }

    /// The mover's number for an edge, then the other side's.
    #[inline]
    fn edge_numbers(&self, edge: &Edge, turn: Turn) -> (u32, u32) {
        let Some(child) = edge.child else {
            let fresh = if turn == Turn::Attack { UNOPENED_ATTACK } else { UNOPENED_DEFENCE };
            return (fresh + u32::from(edge.cost), edge.weight.into());
        };
        match orient(self.graph[child].numbers, turn) {
            (own @ (0 | ProofNumbers::INFINITE), other) => (own, other),
            (own, other) => (own + u32::from(edge.cost), other),
        }
    }

    fn record_length(&mut self, id: NodeId, turn: Turn) {
        let lengths = self.graph.proved(id).map(|(_, child)| self.graph[child].length);
        self.graph[id].length = match turn {
            Turn::Attack => lengths.min().map_or(0, |length| length + 1),
            Turn::Defence => lengths.fold(self.graph[id].length, u8::max),
        };
    }

    /// The proof to imitate after a move: what answered the same move in the guide, or else another defence here.
    /// The defender's four and its block seldom change anything, so they keep the guide that there was.
    fn guide_after(&self, id: NodeId, turn: Turn, cell: Cell, guide: Option<NodeId>) -> Option<NodeId> {
        let same = guide.and_then(|guide| self.graph.proved(guide).find(|&(other, _)| other == cell));
        match (same, turn) {
            (Some((_, child)), _) => Some(child),
            (None, Turn::Attack) => guide.filter(|_| self.graph.edges(id).len() == 1),
            (None, Turn::Defence) if self.board.star(cell, self.defender()).is_four() => guide.or(Some(id)),
            (None, Turn::Defence) => self.graph.proved(id).next().map(|(_, child)| child),
        }
    }
}

/// Sums stop here, far enough below [`ProofNumbers::INFINITE`] for the costs of a whole line to be added.
const LARGEST: u32 = 1 << 31;

/// The mover's number, then the other side's.
const fn orient(numbers: ProofNumbers, turn: Turn) -> (u32, u32) {
    match turn {
        Turn::Attack => (numbers.proof, numbers.disproof),
        Turn::Defence => (numbers.disproof, numbers.proof),
    }
}

/// The inverse of [`orient`].
const fn numbers(own: u32, other: u32, turn: Turn) -> ProofNumbers {
    match turn {
        Turn::Attack => ProofNumbers { proof: own, disproof: other },
        Turn::Defence => ProofNumbers { proof: other, disproof: own },
    }
}
