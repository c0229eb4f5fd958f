//! Wins by threats: depth-first proof-number search over a graph that keeps each node's moves.

use super::goal::{Effort, Goal, Turn};
use super::graph::{Edge, NodeId, ProofNumbers};
use super::search::{Search, Searched};
use super::weights::SolverWeights;
use crate::search::Exhausted;
use crate::search::cell::{Cell, key_space, scramble};
use crate::search::engine::intuition::Intuition;

/// Most searches end in the first pass. A hard position may yield at once to another order of moves, or to a threat that
/// only the full search tries, so those then take turns. Each pass goes on from where it stopped.
const FIRST_PASS: (Effort, u64) = (Effort::Quick, 600_000);
const LATER_PASSES: [(Effort, u64); 2] = [(Effort::Second, 400_000), (Effort::Full, 100_000)];

/// The edge to follow from a node, and how far.
struct Selection {
    numbers: ProofNumbers,
    index: usize,
    /// The mover's number for the best edge but one.
    runner_up: u32,
    /// The other side's number for the best edge.
    share: u32,
}

impl Selection {
    /// The bounds within which the selected edge stays the best, and its node within its own `bound`.
    #[inline]
    fn child_bound(&self, bound: ProofNumbers, cost: u8, turn: Turn) -> ProofNumbers {
        let (bound, node) = (Oriented::new(bound, turn), Oriented::new(self.numbers, turn));
        // Going somewhat past the runner-up saves switching to and fro between two close moves.
        let slack = self.runner_up / 3 + 2;
        let own = bound.own.min(self.runner_up.saturating_add(slack)) - u32::from(cost);
        let other = (bound.other - node.other).saturating_add(self.share);
        Oriented { own, other }.numbers(turn)
    }
}

impl Search<'_> {
    /// Settles whether the attacker wins by threats, and gives the settled node.
    pub(super) fn vct(&mut self, turn: Turn, guide: Option<NodeId>) -> Searched<NodeId> {
        for (effort, nodes) in [FIRST_PASS].into_iter().chain(LATER_PASSES.into_iter().cycle()) {
            match self.with_node_limit(nodes, |search| search.settle(Goal::any(turn, effort), guide)) {
                Ok(id) if self.graph[id].is_proved() || effort == Effort::Full => return Ok(id),
                Ok(_) => return self.settle(Goal::any(turn, Effort::Full), guide),
                Err(Exhausted) if self.graph.is_full() => return Err(Exhausted),
                Err(Exhausted) => self.budget.check()?,
            }
        }
        Err(Exhausted)
    }

    /// Proves or disproves a goal. A `guide` is the proof of a similar position, whose moves are tried first.
    pub(super) fn settle(&mut self, goal: Goal, guide: Option<NodeId>) -> Searched<NodeId> {
        self.weights = if goal.effort == Effort::Second { self.second_weights } else { &SolverWeights::FIRST };
        let mover = if goal.turn == Turn::Attack { self.attacker } else { self.defender() };
        let start = (goal.effort == Effort::Second).then(|| self.board.position(mover)).flatten();
        self.intuition = start.map(|start| Box::new(Intuition::new(&start)));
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
        // From the lowest bit up: the attacker, the turn, the effort, and the limit on moves.
        let kind = 16 * within + 4 * goal.effort as u64 + 2 * goal.turn as u64 + self.attacker as u64;
        self.board.hash() ^ scramble(key_space::GOAL + kind)
    }

    /// The node of this position, which may be one that settled a wider or narrower goal.
    fn open(&mut self, goal: Goal, guide: Option<NodeId>) -> Searched<NodeId> {
        let key = self.key(goal);
        if let Some(id) = self.graph.find(key) {
            return Ok(id);
        }
        if goal.effort != Effort::Quick {
            for effort in [Effort::Quick, Effort::Second, Effort::Full] {
                let Some(id) = self.graph.find(self.key(Goal::any(goal.turn, effort))) else { continue };
                let node = &self.graph[id];
                let in_time = goal.within.is_none_or(|moves| node.length <= moves);
                if node.is_proved() && in_time
                    || node.is_disproved() && (effort == Effort::Full || goal.effort == Effort::Second)
                {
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
            let child_bound = selection.child_bound(bound, edge.cost, goal.turn);

            let side = if goal.turn == Turn::Attack { self.attacker } else { self.defender() };
            let guide = self.guide_after(id, goal.turn, edge.cell, guide);
            self.path.push(edge.cell);
            let searched = self.with_stone(edge.cell, side, |search| {
                let child = match edge.child {
                    Some(child) => child,
                    None => search.open(goal.next(), guide)?,
                };
                search.graph.link(id, selection.index, child);
                search.search_below(child, goal.next(), child_bound, guide)
            });
            self.path.pop();
            searched?;
        }
        Ok(())
    }

    /// The mover needs one good edge, and the other side must deal with them all.
    fn select(&self, id: NodeId, turn: Turn) -> Selection {
        let (mut best, mut runner_up) = (ProofNumbers::INFINITE, ProofNumbers::INFINITE);
        let (mut index, mut share) = (0, 0);
        // The sum and the greatest of the other side's numbers.
        let (mut sum, mut most) = (0_u64, 0);
        for (at, edge) in self.graph.edges(id).iter().enumerate() {
            let Oriented { own, other } = self.edge_numbers(edge, turn);
            if own == 0 {
                let numbers = Oriented { own: 0, other: ProofNumbers::INFINITE }.numbers(turn);
                return Selection { numbers, index: at, runner_up, share };
            }
            sum += u64::from(other);
            most = most.max(other);
            if own < best {
                runner_up = best;
                best = own;
                index = at;
                share = other;
            } else {
                runner_up = runner_up.min(own);
            }
        }
        // Moves that transpose into each other share their work, so a plain sum would overrate it.
        let sixteenths = if turn == Turn::Attack { self.weights.attack_share } else { self.weights.defence_share };
        let total = u64::from(most) + (sum - u64::from(most)) * u64::from(sixteenths) / 16;
        let numbers = Oriented { own: best, other: total.min(LARGEST.into()) as u32 }.numbers(turn);
        Selection { numbers, index, runner_up, share }
    }

    /// The numbers of an edge's node with the edge's cost, or a guess if it has not been opened.
    #[inline]
    fn edge_numbers(&self, edge: &Edge, turn: Turn) -> Oriented {
        let Some(child) = edge.child else {
            let fresh = if turn == Turn::Attack { self.weights.unopened_attack } else { self.weights.unopened_defence };
            // Zero would stand for a proof.
            return Oriented { own: fresh.max(1) + u32::from(edge.cost), other: edge.weight.into() };
        };
        let numbers = Oriented::new(self.graph[child].numbers, turn);
        match numbers.own {
            0 | ProofNumbers::INFINITE => numbers,
            own => Oriented { own: own + u32::from(edge.cost), ..numbers },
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

/// Proof numbers as the side to move sees them: the work left for it to succeed, and for the other side.
#[derive(Clone, Copy)]
struct Oriented {
    own: u32,
    other: u32,
}

impl Oriented {
    const fn new(numbers: ProofNumbers, turn: Turn) -> Self {
        match turn {
            Turn::Attack => Self { own: numbers.proof, other: numbers.disproof },
            Turn::Defence => Self { own: numbers.disproof, other: numbers.proof },
        }
    }

    /// The inverse of [`Self::new`].
    const fn numbers(self, turn: Turn) -> ProofNumbers {
        match turn {
            Turn::Attack => ProofNumbers { proof: self.own, disproof: self.other },
            Turn::Defence => ProofNumbers { proof: self.other, disproof: self.own },
        }
    }
}
