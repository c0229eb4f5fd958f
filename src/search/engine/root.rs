//! The root of the search: its moves, iterative deepening and the principal variation.

use super::analysis::{Analysis, SearchOptions};
use super::move_features::MoveFeatures;
use super::movegen::root_candidates;
use super::ordering::{ScoredMove, sorted_by_policy};
use super::pvs::{MoveRank, Node, NodeType};
use super::score::{DECISIVE, INFINITE, is_decisive, win_in};
use super::search::Search;
use super::tactics::{self, Danger};
use crate::rules::Point;
use crate::search::Exhausted;
use crate::search::cell::{Cell, CellSet, scramble};
use crate::search::pattern_board::Threat;

const MAX_DEPTH: u32 = 60;
/// Iterations spent after the result is known, on a quicker win or a longer defence.
const ITERATIONS_WHEN_DECIDED: u32 = 6;
/// Shallower iterations swing too much for an aspiration window.
const ASPIRATION_DEPTH: u32 = 4;
/// The root tries moves that are this much less likely than the rest of the search would.
const EXTRA_GAP: f32 = 2.0;

#[derive(Clone, Copy)]
struct RootMove {
    cell: Cell,
    /// Its log-odds below the likeliest move's, or zero once it has been the best.
    gap: f32,
    /// Added to its score, so that games vary.
    noise: i32,
    /// Its last score that beat the moves before it, noise included.
    score: i32,
}

impl Search<'_> {
    /// The moves to choose from, the likeliest first. There is one unless the board is full or none is allowed.
    pub(super) fn root_moves(&mut self, allowed: Option<CellSet>) -> Vec<ScoredMove> {
        let eval = self.static_eval(0);
        let (board, danger) = (&self.board, tactics::danger(&self.board));
        let open = allowed.map_or(*board.vacant(), |allowed| allowed & *board.vacant());
        let legal =
            |cells: CellSet| (cells & open).into_iter().filter(|&cell| !board.is_forbidden(cell, board.to_move()));
        let is_empty = board.vacant().len() == board.size().area();
        let preferred = match danger {
            Danger::None if is_empty => CellSet::from_iter([board.size().centre().into()]),
            _ => root_candidates(board, &danger),
        };
        let blocks = match danger {
            Danger::None => CellSet::EMPTY,
            _ => board.cells_from(board.to_move().opponent(), Threat::OpenFour),
        };
        let features = MoveFeatures::new(board, &danger, [None; 2], eval);
        for cells in [preferred, blocks, open] {
            let moves = sorted_by_policy(&features, self.networks, legal(cells));
            if !moves.is_empty() {
                return moves;
            }
        }
        // Only fouls are left.
        sorted_by_policy(&features, self.networks, open.into_iter())
    }

    /// Runs the search and ends it, which tells the other threads.
    pub(super) fn finish(mut self, options: &SearchOptions) -> Analysis {
        self.run(options)
    }

    pub(super) fn run(&mut self, options: &SearchOptions) -> Analysis {
        let is_allowed = |cell| options.allowed.is_none_or(|allowed| allowed.contains(cell));
        if let Some(win) = tactics::quick_win(&self.board).filter(|win| is_allowed(win.cell)) {
            return self.conclude(win.cell, win_in(win.plies), 0);
        }
        let mut moves = self.noisy_root_moves(options);
        let Some(first) = moves.first_mut() else { return Analysis::default() };
        let danger = tactics::danger(&self.board);
        if let Danger::Unstoppable(_) = danger {
            return self.conclude(first.cell, -win_in(2), 0);
        }
        first.score = self.static_eval(0) + first.noise;

        let max_depth = if options.play_only_move_at_once && moves.len() == 1 { 1 } else { MAX_DEPTH };
        let (mut depth, mut decided) = (0, 0);
        while depth < max_depth && decided < ITERATIONS_WHEN_DECIDED {
            match self.aspiration_search(&mut moves, &danger, depth + 1) {
                Ok(()) => depth += 1,
                // The best move so far is at the front even so.
                Err(Exhausted) => break,
            }
            decided = if is_decisive(moves[0].score) { decided + 1 } else { 0 };
        }
        let best = moves[0];
        self.conclude(best.cell, with_noise(best.score, -best.noise), depth)
    }

    fn noisy_root_moves(&mut self, options: &SearchOptions) -> Vec<RootMove> {
        let moves = self.root_moves(options.allowed);
        let root_move = |scored: &ScoredMove| {
            let cell = scored.cell();
            let random = scramble(options.seed ^ self.board.hash_after(cell));
            let noise = (random % (u64::from(options.noise) + 1)) as i32;
            RootMove { cell, gap: scored.gap_to(moves[0]), noise, score: -INFINITE }
        };
        moves.iter().map(root_move).collect()
    }

    /// One iteration, in a window around the last score that widens until the new score lies inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], danger: &Danger, depth: u32) -> Result<(), Exhausted> {
        const FULL_WIDTH: i32 = 2 * INFINITE;
        let last = moves[0].score;
        let mut width = if depth < ASPIRATION_DEPTH || is_decisive(last) {
            FULL_WIDTH
        } else {
            self.parameters.window as i32 + last.abs() / 16
        };
        let widened = |bound: i32| if is_decisive(bound) { bound.signum() * INFINITE } else { bound };
        let (mut alpha, mut beta) = (widened(last - width), widened(last + width));
        loop {
            let root = Node { ply: 0, depth: depth as f32 + self.extra_depth(), alpha, beta, kind: NodeType::Pv };
            let score = self.search_root(moves, danger, root)?;
            width = (2 * width).clamp(8, FULL_WIDTH);
            if score <= alpha {
                alpha = widened(score - width);
            } else if score >= beta {
                beta = widened(score + width);
            } else {
                return Ok(());
            }
        }
    }

    /// Threads that searched alike would only repeat each other, so each helper goes a part of a ply deeper.
    fn extra_depth(&self) -> f32 {
        (self.member.number as f32 * self.parameters.helper_depth) % 2.0
    }

    /// Tries each move and brings any that beats those before it to the front at once, in case time runs out.
    fn search_root(&mut self, moves: &mut [RootMove], danger: &Danger, mut node: Node) -> Result<i32, Exhausted> {
        let mut best = -INFINITE;
        for tried in 0..moves.len() {
            let RootMove { cell, gap, noise, .. } = moves[tried];
            if best > -DECISIVE && gap > EXTRA_GAP + self.parameters.gap + self.parameters.gap_per_ply * node.depth {
                continue;
            }
            let shifted = Node { alpha: with_noise(node.alpha, -noise), beta: with_noise(node.beta, -noise), ..node };
            let score = self.search_move(shifted, danger, cell, 0.0, MoveRank { tried, gap })?;
            let score = with_noise(score, noise);
            best = best.max(score);
            if score > node.alpha {
                moves[tried] = RootMove { score, gap: 0.0, ..moves[tried] };
                moves[..=tried].rotate_right(1);
                node.alpha = score;
            }
            if score >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    fn conclude(&mut self, best: Cell, score: i32, depth: u32) -> Analysis {
        Analysis { best: Some(best.point()), score, line: self.principal_variation(best, is_decisive(score)), depth }
    }

    /// Follows the stored moves, and plays a decided game out to its five. It leaves the board at the line's end.
    fn principal_variation(&mut self, first: Cell, decided: bool) -> Vec<Point> {
        const LONGEST: usize = 40;
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next
            && line.len() < LONGEST
            && self.board.vacant().contains(cell)
        {
            let mover = self.board.to_move();
            if !line.is_empty() && self.board.is_forbidden(cell, mover) {
                break;
            }
            line.push(cell.point());
            if self.board.threat(cell, mover) == Threat::Five {
                break;
            }
            self.board.place(cell, &mut ());
            next = self.expected_move(decided);
        }
        line
    }

    /// Forced moves and quick wins are never stored, so they are worked out again.
    fn expected_move(&self, decided: bool) -> Option<Cell> {
        if let Some(win) = tactics::quick_win(&self.board) {
            return Some(win.cell);
        }
        let stored = self.table.probe(self.hash()).and_then(|entry| entry.best);
        match tactics::danger(&self.board) {
            Danger::Five(block) | Danger::Unstoppable(block) => Some(block),
            Danger::OpenFour(block) if decided => stored.or(Some(block)),
            _ => stored,
        }
    }
}

/// Noise never touches a win or a loss, so it cannot make a slower win look better.
const fn with_noise(score: i32, noise: i32) -> i32 {
    if is_decisive(score) { score } else { score + noise }
}
