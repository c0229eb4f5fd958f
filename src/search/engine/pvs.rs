//! The principal-variation search below the root.

use super::ordering::pick;
use super::score::{DECISIVE, INFINITE, PER_LOGIT, delayed, is_decisive, win_in};
use super::search::{MAX_PLY, Search};
use super::tactics::{self, Danger};
use super::transposition::{Bound, Entry};
use crate::search::Exhausted;
use crate::search::cell::Cell;
use crate::search::pattern_board::Threat;

/// Less depth than this is a leaf.
const LEAF: f32 = 0.25;
/// Razoring applies below this depth.
const RAZOR_DEPTH: f32 = 3.5;
/// From this depth on, a position without a stored move is searched less deeply.
const UNKNOWN_REDUCTION_DEPTH: f32 = 4.0;
/// A stored move can be singular only if its search was at most this much shallower.
const SINGULAR_DEPTH_SLACK: f32 = 3.0;

/// The log-odds beyond which the evaluation changes a reduction no further.
const MOST_LACK: f32 = 2.0;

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

impl MoveRank {
    const FIRST: Self = Self { tried: 0, gap: 0.0 };
}

/// The best score among a position's moves.
struct Best {
    score: i32,
    /// Its move, if that beat alpha.
    cell: Option<Cell>,
}

impl Search<'_> {
    fn search_node(&mut self, mut node: Node) -> Result<i32, Exhausted> {
        self.budget.spend()?;
        if self.budget.spent() >= self.member.next_post {
            self.member.exchange(self.table)?;
        }
        let ply = node.ply;
        if let Some(win) = tactics::quick_win(&self.board) {
            return Ok(win_in(ply + win.plies));
        }
        let danger = tactics::danger(&self.board);
        match danger {
            Danger::Unstoppable(_) => return Ok(-win_in(ply + 2)),
            _ if ply == MAX_PLY => return Ok(self.static_eval(ply)),
            Danger::Five(block) => return self.search_move(node, &danger, block, 0.0, MoveRank::FIRST),
            Danger::None | Danger::OpenFour(_) => {}
        }
        // Mate-distance pruning: no line from here can beat a win that is already shorter.
        (node.alpha, node.beta) = (node.alpha.max(-win_in(ply + 4)), node.beta.min(win_in(ply + 3)));
        if node.alpha >= node.beta {
            return Ok(node.alpha);
        }

        let stored = self.probe(ply);
        if let Some(entry) = stored
            && node.kind != NodeType::Pv
            && entry.settles(node.beta)
            && (entry.depth + LEAF >= node.depth || entry.is_proof())
        {
            return Ok(entry.score);
        }
        if node.depth < LEAF || node.kind != NodeType::Pv {
            let mut eval = self.static_eval(ply);
            if let Some(entry) = stored
                && entry.settles(eval)
            {
                eval = entry.score;
            }
            if self.is_futile(node, &danger, eval) {
                return Ok(eval);
            }
            if node.depth < LEAF || self.may_razor(node, eval) {
                // A stored position has been searched at least that far.
                return if stored.is_some() { Ok(eval) } else { self.quiesce(ply, eval) };
            }
        }

        // A hash collision can give a move on a point that is taken.
        let stored = stored.filter(|entry| entry.best.is_some_and(|cell| self.board.vacant().contains(cell)));
        if stored.is_none() && node.depth >= UNKNOWN_REDUCTION_DEPTH {
            node.depth -= self.parameters.unknown_reduction;
        }
        let mut extension = 0.0;
        if let Some(entry) = stored.filter(|&entry| self.may_be_singular(node, entry)) {
            let beta = entry.score - (self.parameters.singular_margin * node.depth) as i32;
            let kind = if node.kind == NodeType::Cut { NodeType::Cut } else { NodeType::All };
            let others = Node { depth: node.depth / 2.0, alpha: beta - 1, beta, kind, ply };
            if self.search_moves(others, &danger, None, entry.best)?.score < beta {
                extension = self.parameters.singular_extension;
            } else if beta >= node.beta {
                // Multi-cut: another move reaches beta too.
                return Ok(beta);
            }
        }
        let first = stored.and_then(|entry| entry.best).map(|cell| (cell, extension));
        let best = self.search_moves(node, &danger, first, None)?;
        let bound = match best.cell {
            None => Bound::Upper,
            Some(_) if best.score >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        self.store(ply, Entry { score: best.score, bound, depth: node.depth, best: best.cell });
        Ok(best.score)
    }

    /// The table counts the plies of a win from the position, and the search counts them from the root.
    #[inline]
    fn probe(&self, ply: usize) -> Option<Entry> {
        let entry = self.table.probe(self.hash())?;
        Some(Entry { score: delayed(entry.score, ply as i32), ..entry })
    }

    fn store(&mut self, ply: usize, entry: Entry) {
        let (hash, entry) = (self.hash(), Entry { score: delayed(entry.score, -(ply as i32)), ..entry });
        self.table.store(hash, entry);
        self.member.note(hash, entry);
    }

    /// Futility pruning: whether the evaluation lies so far above beta that no search is needed.
    #[inline]
    fn is_futile(&self, node: Node, danger: &Danger, eval: i32) -> bool {
        if node.depth < LEAF {
            return eval >= node.beta;
        }
        let parameters = &self.parameters;
        let under_threat = if *danger == Danger::None { 0.0 } else { parameters.futility_pressed };
        let margin = (parameters.futility + parameters.futility_per_ply * node.depth + under_threat) as i32;
        eval - margin >= node.beta && !is_decisive(node.beta) && !is_decisive(eval)
    }

    /// Razoring: whether the evaluation lies so far below alpha that only a win by fours could help.
    #[inline]
    fn may_razor(&self, node: Node, eval: i32) -> bool {
        let margin = (self.parameters.razor + self.parameters.razor_per_ply * node.depth) as i32;
        node.depth < RAZOR_DEPTH && eval + margin < node.alpha && !is_decisive(node.alpha)
    }

    /// The score of a leaf: a win by fours if there is one, and otherwise the evaluation.
    fn quiesce(&mut self, ply: usize, eval: i32) -> Result<i32, Exhausted> {
        let spent = self.budget.spent();
        let entry = match tactics::win_by_fours(&mut self.board, &mut self.budget)? {
            Some(win) => {
                Entry { score: win_in(ply + win.plies), bound: Bound::Lower, depth: 0.0, best: Some(win.cell) }
            }
            // With no four to try, an entry would save no work.
            None if self.budget.spent() == spent => return Ok(eval),
            None => Entry { score: eval, bound: Bound::Exact, depth: 0.0, best: None },
        };
        self.store(ply, entry);
        Ok(entry.score)
    }

    fn may_be_singular(&self, node: Node, entry: Entry) -> bool {
        node.depth >= self.parameters.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth + SINGULAR_DEPTH_SLACK >= node.depth
            && !is_decisive(entry.score)
    }

    /// Tries `first` with its extension, then the other moves but `skipped`.
    fn search_moves(
        &mut self,
        mut node: Node,
        danger: &Danger,
        first: Option<(Cell, f32)>,
        skipped: Option<Cell>,
    ) -> Result<Best, Exhausted> {
        let (mover, ply) = (self.board.to_move(), node.ply);
        let mut best = Best { score: -INFINITE, cell: None };
        let mut tried = 0;
        let first = first.filter(|&(cell, _)| !self.board.is_forbidden(cell, mover));
        if let Some((cell, extension)) = first {
            best.score = self.search_move(node, danger, cell, extension, MoveRank::FIRST)?;
            if best.score >= node.beta {
                self.record_cutoff(node, cell, 0..0);
                return Ok(Best { cell: Some(cell), ..best });
            }
            if best.score > node.alpha {
                best.cell = Some(cell);
                node.alpha = best.score;
            }
            tried = 1;
        }

        let done = skipped.or(first.map(|(cell, _)| cell));
        let most_moves = self.parameters.moves + self.parameters.moves_per_ply * node.depth;
        let widest_gap = self.parameters.gap + self.parameters.gap_per_ply * node.depth;
        let start = self.moves.len();
        self.list_moves(ply, danger);
        for next in start.. {
            // While every move loses, none may be dropped: the loss would be taken for certain.
            let may_drop = best.score > -DECISIVE;
            if may_drop && tried as f32 >= most_moves {
                break;
            }
            let Some(scored) = pick(&mut self.moves, next) else { break };
            let (cell, gap) = (scored.cell(), scored.gap_to(self.moves[start]));
            if may_drop && gap > widest_gap {
                break;
            }
            if Some(cell) == done || self.board.is_forbidden(cell, mover) {
                continue;
            }
            let score = self.search_move(node, danger, cell, 0.0, MoveRank { tried, gap })?;
            tried += 1;
            best.score = best.score.max(score);
            if score > node.alpha {
                best.cell = Some(cell);
                node.alpha = score;
            }
            if score >= node.beta {
                self.record_cutoff(node, cell, start..next);
                break;
            }
        }
        self.moves.truncate(start);
        if tried == 0 {
            // Having no move is a draw, unless a danger goes unanswered or the one move was skipped.
            best.score = if *danger == Danger::None && skipped.is_none() { 0 } else { -win_in(ply + 4) };
        }
        Ok(best)
    }

    /// Notes a move that cut off, and the moves on the stack that failed before it.
    fn record_cutoff(&mut self, node: Node, cell: Cell, failed: std::ops::Range<usize>) {
        let share = (0.02 * node.depth).min(0.25);
        for scored in &self.moves[failed] {
            self.history.update(&self.board, scored.cell(), -share);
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
        let threat = self.board.threat(cell, self.board.to_move());
        let reduction = if rank.tried > 0 { self.reduction(node, rank, danger, threat) } else { 0.0 };
        let cost = match (danger, threat) {
            (Danger::Five(_), _) => 0.0,
            (_, threat) if threat >= Threat::Four => self.parameters.four_cost,
            (Danger::OpenFour(_), _) => self.parameters.answer_cost,
            (_, threat) if threat >= Threat::OpenThree => self.parameters.three_cost,
            _ => 1.0,
        };
        self.place(node.ply, cell);
        let score = self.search_child(node, node.depth - cost + extension, reduction, rank);
        self.board.undo();
        score
    }

    /// A late move is first searched less deeply and with a null window; only if it surprises is it searched in full.
    fn search_child(&mut self, node: Node, depth: f32, reduction: f32, rank: MoveRank) -> Result<i32, Exhausted> {
        let kind = if node.kind == NodeType::Cut { NodeType::All } else { NodeType::Cut };
        let scout = Node { ply: node.ply + 1, depth, alpha: -node.alpha - 1, beta: -node.alpha, kind };
        if rank.tried > 0 {
            let reduced = (depth - reduction).max(1.0);
            if reduced + LEAF < depth {
                let score = -self.search_node(Node { depth: reduced, kind: NodeType::Cut, ..scout })?;
                if score <= node.alpha {
                    return Ok(score);
                }
            }
        }
        if rank.tried > 0 || node.kind != NodeType::Pv {
            let score = -self.search_node(scout)?;
            if score <= node.alpha || node.kind != NodeType::Pv {
                return Ok(score);
            }
        }
        Ok(-self.search_node(Node { alpha: -node.beta, kind: NodeType::Pv, ..scout })?)
    }

    /// Late-move reduction, in plies.
    fn reduction(&mut self, node: Node, rank: MoveRank, danger: &Danger, threat: Threat) -> f32 {
        let lack = ((node.alpha - self.static_eval(node.ply)) as f32 / PER_LOGIT).clamp(-MOST_LACK, MOST_LACK);
        let parameters = &self.parameters;
        let by_kind = match node.kind {
            NodeType::Pv => 0.0,
            NodeType::All => parameters.reduction_off_main_line,
            NodeType::Cut => parameters.reduction_off_main_line + parameters.reduction_at_cut,
        };
        parameters.reduction
            + parameters.reduction_by_count * self.logarithm(node.depth as usize) * self.logarithm(rank.tried + 1)
            + parameters.reduction_by_gap * rank.gap
            + parameters.reduction_by_lack * lack
            + if threat >= Threat::OpenThree { parameters.reduction_of_threat } else { 0.0 }
            + if *danger == Danger::None { 0.0 } else { parameters.reduction_pressed }
            + by_kind
    }
}
