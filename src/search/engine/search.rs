//! The principal-variation search below the root.

use std::sync::LazyLock;

use super::evaluation::{Accumulator, DirtyCells, evaluate, sums};
use super::ordering::{History, ScoredMove};
use super::parameters::SearchParameters;
use super::score::{DECISIVE, INFINITE, delayed, is_decisive, win_in};
use super::tactics::{self, Danger};
use super::transposition::{Bound, Entry, TranspositionTable};
use super::weights::Network;
use crate::search::cell::{Cell, scramble};
use crate::search::pattern_board::{PatternBoard, Threat};
use crate::search::{Budget, Exhausted};

const MAX_PLY: usize = 96;
/// Less depth than this is a leaf.
const LEAF: f32 = 0.25;

static LOGARITHMS: LazyLock<[f32; 64]> = LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

/// What the search keeps for each ply of the line that it is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    sums: Accumulator,
    /// What the sums of the ply before lack, until `sums` is worked out.
    dirty: DirtyCells,
    /// The move that led here.
    last_move: Option<Cell>,
    /// The last move to cut off at this ply.
    pub(super) killer: Option<Cell>,
}

/// What is expected of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// It is on the principal variation, so its exact score is needed.
    Pv,
    /// Some move will reach beta.
    Cut,
    /// No move will.
    All,
}

/// One visit to a position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) ply: usize,
    pub(super) depth: f32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) kind: NodeType,
}

/// A move's place among its siblings, which decides how much of the depth it gets.
#[derive(Clone, Copy)]
pub(super) struct MoveRank {
    /// How many were tried before it.
    pub(super) tried: usize,
    pub(super) gap: f32,
}

/// One search. When its budget runs out it unwinds, and leaves the board at the root.
pub(super) struct Search<'a> {
    pub(super) board: PatternBoard,
    pub(super) networks: [&'a Network; 2],
    pub(super) parameters: SearchParameters,
    pub(super) table: &'a mut TranspositionTable,
    /// Keeps the entries of different rules and sizes apart.
    salt: u64,
    pub(super) budget: Budget,
    pub(super) history: History,
    pub(super) stack: Vec<Frame>,
    /// The move lists of all the positions on the path, end to end.
    pub(super) moves: Vec<ScoredMove>,
    logarithms: &'static [f32; 64],
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: PatternBoard,
        networks: [&'a Network; 2],
        parameters: SearchParameters,
        table: &'a mut TranspositionTable,
        budget: Budget,
    ) -> Self {
        let mut stack = vec![Frame::default(); MAX_PLY + 1];
        stack[0].sums = sums(networks, &board);
        let salt = scramble((board.rules() as u64 + 1) << 16 | u64::from(board.size().get()));
        let (history, logarithms) = (History::new(), &*LOGARITHMS);
        Self { board, networks, parameters, table, salt, budget, history, stack, moves: Vec::new(), logarithms }
    }

    pub(super) fn hash(&self) -> u64 {
        self.board.hash() ^ self.salt
    }

    pub(super) fn static_eval(&mut self, ply: usize) -> i32 {
        let known = self.stack[..=ply].iter().rposition(|frame| !frame.dirty.are_pending()).unwrap_or(0);
        let mut sums = self.stack[known].sums;
        for frame in &mut self.stack[known + 1..=ply] {
            sums = frame.dirty.apply(self.networks, sums);
            frame.sums = sums;
        }
        evaluate(self.networks, &sums, &self.board)
    }

    /// The opponent's last move and the mover's.
    pub(super) fn recent(&self, ply: usize) -> [Option<Cell>; 2] {
        [self.stack[ply].last_move, self.stack[ply.saturating_sub(1)].last_move]
    }

    /// Plays a move from `ply`.
    pub(super) fn place(&mut self, ply: usize, cell: Cell) {
        self.table.prefetch(self.board.hash_after(cell) ^ self.salt);
        let frame = &mut self.stack[ply + 1];
        frame.last_move = Some(cell);
        frame.dirty.clear();
        self.board.place(cell, &mut frame.dirty);
    }

    fn search_node(&mut self, mut node: Node) -> Result<i32, Exhausted> {
        self.budget.spend()?;
        let ply = node.ply;
        if let Some(win) = tactics::quick_win(&self.board) {
            return Ok(win_in(ply + win.plies));
        }
        let danger = tactics::danger(&self.board);
        match danger {
            Danger::Unstoppable(_) => return Ok(-win_in(ply + 2)),
            _ if ply == MAX_PLY => return Ok(self.static_eval(ply)),
            Danger::Five(block) => return self.search_move(node, &danger, block, 0.0, MoveRank { tried: 0, gap: 0.0 }),
            Danger::None | Danger::OpenFour(_) => {}
        }
        // No line from here can beat a win that is already shorter.
        (node.alpha, node.beta) = (node.alpha.max(-win_in(ply + 4)), node.beta.min(win_in(ply + 3)));
        if node.alpha >= node.beta {
            return Ok(node.alpha);
        }

        let stored =
            self.table.probe(self.hash()).map(|entry| Entry { score: delayed(entry.score, ply as i32), ..entry });
        if let Some(entry) = stored.filter(|entry| node.kind != NodeType::Pv && entry.settles(node.beta))
            && (entry.depth + LEAF >= node.depth || is_proof(entry))
        {
            return Ok(entry.score);
        }
        if node.depth < LEAF || node.kind != NodeType::Pv {
            let estimate = self.static_eval(ply);
            let estimate = stored.filter(|entry| entry.settles(estimate)).map_or(estimate, |entry| entry.score);
            if let Some(score) = self.prune(node, &danger, estimate, stored.is_some())? {
                return Ok(score);
            }
        }

        let stored = stored.filter(|entry| entry.best.is_some_and(|cell| self.board.vacant().contains(cell)));
        if stored.is_none() && node.depth >= 4.0 {
            node.depth -= self.parameters.unknown_reduction;
        }
        let mut extension = 0.0;
        if let Some(entry) = stored.filter(|&entry| self.may_be_singular(node, entry)) {
            let beta = entry.score - (self.parameters.singular_margin * node.depth) as i32;
            let kind = if node.kind == NodeType::Cut { NodeType::Cut } else { NodeType::All };
            let others = Node { depth: node.depth / 2.0, alpha: beta - 1, beta, kind, ply };
            if self.search_moves(others, &danger, None, entry.best)?.0 < beta {
                extension = self.parameters.singular_extension;
            } else if beta >= node.beta {
                return Ok(beta);
            }
        }
        let first = stored.and_then(|entry| entry.best).map(|cell| (cell, extension));
        let (score, best) = self.search_moves(node, &danger, first, None)?;
        let bound = match best {
            None => Bound::Upper,
            Some(_) if score >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        self.store(ply, Entry { score, bound, depth: node.depth, best });
        Ok(score)
    }

    fn store(&mut self, ply: usize, entry: Entry) {
        self.table.store(self.hash(), Entry { score: delayed(entry.score, -(ply as i32)), ..entry });
    }

    /// The score of a leaf, or of a position whose estimate lies so far outside the window that search is futile.
    fn prune(&mut self, node: Node, danger: &Danger, estimate: i32, known: bool) -> Result<Option<i32>, Exhausted> {
        let parameters = &self.parameters;
        let is_leaf = node.depth < LEAF;
        let under_threat = if *danger == Danger::None { 0.0 } else { parameters.futility_pressed };
        let futility = if is_leaf {
            0
        } else {
            (parameters.futility + parameters.futility_per_ply * node.depth + under_threat) as i32
        };
        if estimate - futility >= node.beta && (is_leaf || !is_decisive(node.beta) && !is_decisive(estimate)) {
            return Ok(Some(estimate));
        }
        let razor = (parameters.razor + parameters.razor_per_ply * node.depth) as i32;
        if !(is_leaf || node.depth < 3.5 && estimate + razor < node.alpha && !is_decisive(node.alpha)) {
            return Ok(None);
        }
        if known {
            return Ok(Some(estimate));
        }
        let spent = self.budget.spent();
        let entry = match tactics::win_by_fours(&mut self.board, &mut self.budget)? {
            Some(win) => {
                Entry { score: win_in(node.ply + win.plies), bound: Bound::Lower, depth: 0.0, best: Some(win.cell) }
            }
            None if self.budget.spent() == spent => return Ok(Some(estimate)),
            None => Entry { score: estimate, bound: Bound::Exact, depth: 0.0, best: None },
        };
        self.store(node.ply, entry);
        Ok(Some(entry.score))
    }

    fn may_be_singular(&self, node: Node, entry: Entry) -> bool {
        node.depth >= self.parameters.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth + 3.0 >= node.depth
            && !is_decisive(entry.score)
    }

    /// Tries `first` with its extension, then the other moves but `skipped`. Gives the best score, and its move if
    /// that beat alpha.
    fn search_moves(
        &mut self,
        mut node: Node,
        danger: &Danger,
        first: Option<(Cell, f32)>,
        skipped: Option<Cell>,
    ) -> Result<(i32, Option<Cell>), Exhausted> {
        let (mover, ply) = (self.board.to_move(), node.ply);
        let (mut best_score, mut best, mut tried) = (-INFINITE, None, 0);
        let first = first.filter(|&(cell, _)| !self.board.is_forbidden(cell, mover));
        if let Some((cell, extension)) = first {
            best_score = self.search_move(node, danger, cell, extension, MoveRank { tried, gap: 0.0 })?;
            if best_score >= node.beta {
                self.record_cutoff(node, cell, self.moves.len()..self.moves.len());
                return Ok((best_score, Some(cell)));
            }
            (best, tried) = ((best_score > node.alpha).then_some(cell), 1);
            node.alpha = node.alpha.max(best_score);
        }

        let done = skipped.or(first.map(|(cell, _)| cell));
        let most_moves = self.parameters.moves + self.parameters.moves_per_ply * node.depth;
        let widest_gap = self.parameters.gap + self.parameters.gap_per_ply * node.depth;
        let start = self.moves.len();
        self.list_moves(ply, danger);
        for next in start.. {
            // While every move loses, none may be dropped: the loss would be taken for certain.
            let may_drop = best_score > -DECISIVE;
            if may_drop && tried as f32 >= most_moves {
                break;
            }
            let Some(ranked) = self.pick(next) else { break };
            let (cell, gap) = (ranked.cell(), ranked.gap_to(self.moves[start]));
            if may_drop && gap > widest_gap {
                break;
            }
            if Some(cell) == done || self.board.is_forbidden(cell, mover) {
                continue;
            }
            let score = self.search_move(node, danger, cell, 0.0, MoveRank { tried, gap })?;
            tried += 1;
            best_score = best_score.max(score);
            if score > node.alpha {
                (best, node.alpha) = (Some(cell), score);
            }
            if score >= node.beta {
                self.record_cutoff(node, cell, start..next);
                break;
            }
        }
        self.moves.truncate(start);
        if tried == 0 {
            best_score = if *danger == Danger::None && skipped.is_none() { 0 } else { -win_in(ply + 4) };
        }
        Ok((best_score, best))
    }

    /// Notes a move that cut off, and the moves on the stack that failed before it.
    fn record_cutoff(&mut self, node: Node, cell: Cell, failed: std::ops::Range<usize>) {
        let share = (0.02 * node.depth).min(0.25);
        for ranked in &self.moves[failed] {
            self.history.update(&self.board, ranked.cell(), -share);
        }
        self.history.update(&self.board, cell, share);
        self.stack[node.ply].killer = Some(cell);
    }

    /// The score of one move for the side that plays it.
    pub(super) fn search_move(
        &mut self,
        node: Node,
        danger: &Danger,
        cell: Cell,
        extension: f32,
        rank: MoveRank,
    ) -> Result<i32, Exhausted> {
        let cost = match (danger, self.board.threat(cell, self.board.to_move())) {
            (Danger::Five(_), _) => 0.0,
            (_, threat) if threat >= Threat::Four => self.parameters.four_cost,
            (Danger::OpenFour(_), _) => self.parameters.answer_cost,
            (_, threat) if threat >= Threat::OpenThree => self.parameters.three_cost,
            _ => 1.0,
        };
        self.place(node.ply, cell);
        let score = self.search_child(node, node.depth - cost + extension, rank);
        self.board.undo();
        score
    }

    /// A late move is first searched less deeply and with no window; only if it surprises is it searched in full.
    fn search_child(&mut self, node: Node, depth: f32, rank: MoveRank) -> Result<i32, Exhausted> {
        let kind = if node.kind == NodeType::Cut { NodeType::All } else { NodeType::Cut };
        let probe = Node { ply: node.ply + 1, depth, alpha: -node.alpha - 1, beta: -node.alpha, kind };
        if rank.tried > 0 {
            let reduced = (depth - self.reduction(node, rank)).max(1.0);
            if reduced + LEAF < depth {
                let score = -self.search_node(Node { depth: reduced, kind: NodeType::Cut, ..probe })?;
                if score <= node.alpha {
                    return Ok(score);
                }
            }
        }
        if rank.tried > 0 || node.kind != NodeType::Pv {
            let score = -self.search_node(probe)?;
            if score <= node.alpha || node.kind != NodeType::Pv {
                return Ok(score);
            }
        }
        Ok(-self.search_node(Node { alpha: -node.beta, kind: NodeType::Pv, ..probe })?)
    }

    fn reduction(&self, node: Node, rank: MoveRank) -> f32 {
        let (parameters, log) = (&self.parameters, |number: usize| self.logarithms[number.min(63)]);
        let by_kind = match node.kind {
            NodeType::Pv => 0.0,
            NodeType::All => parameters.reduction_off_main_line,
            NodeType::Cut => parameters.reduction_off_main_line + parameters.reduction_at_cut,
        };
        parameters.reduction
            + parameters.reduction_by_count * log(node.depth as usize) * log(rank.tried + 1)
            + parameters.reduction_by_gap * rank.gap
            + by_kind
    }
}

/// A win or a loss holds at any depth.
fn is_proof(entry: Entry) -> bool {
    entry.score >= DECISIVE && entry.bound != Bound::Upper || entry.score <= -DECISIVE && entry.bound != Bound::Lower
}
