//! The root of the search: its moves, iterative deepening and the main line.

use super::ordering::ranked;
use super::score::{DECISIVE, INFINITE, is_decisive, win_in};
use super::search::{MoveRank, Node, NodeType, Search};
use super::tactics::{self, Danger};
use super::{Analysis, SearchOptions, policy};
use crate::rules::Point;
use crate::search::Exhausted;
use crate::search::cell::{Cell, CellSet, scramble};
use crate::search::pattern_board::Threat;

const MAX_DEPTH: u32 = 60;
/// Iterations spent after the result is known, on a quicker win or a longer defence.
const ITERATIONS_WHEN_DECIDED: u32 = 6;

#[derive(Clone, Copy)]
struct RootMove {
    cell: Cell,
    gap: f32,
    /// Added to its score, so that games vary.
    noise: i32,
    /// Its last score that beat the moves before it, noise included.
    score: i32,
}

impl Search<'_> {
    /// The moves to choose from, the likeliest first. There is one unless the board is full or none is allowed.
    pub(super) fn root_moves(&self, allowed: Option<CellSet>) -> Vec<(Cell, f32)> {
        let (board, danger) = (&self.board, tactics::danger(&self.board));
        let open = allowed.map_or(*board.vacant(), |allowed| allowed & *board.vacant());
        let legal =
            |cells: CellSet| (cells & open).into_iter().filter(|&cell| !board.is_forbidden(cell, board.to_move()));
        let is_empty = board.vacant().len() == board.size().area();
        let preferred = match danger {
            Danger::None if is_empty => CellSet::from_iter([board.size().centre().into()]),
            _ => policy::root_candidates(board, &danger),
        };
        let blocks = match danger {
            Danger::None => CellSet::EMPTY,
            _ => board.cells_from(board.to_move().opponent(), Threat::OpenFour),
        };
        let moves = [preferred, blocks, open]
            .into_iter()
            .map(|cells| ranked(self, &danger, legal(cells)))
            .find(|moves| !moves.is_empty())
            .unwrap_or_else(|| ranked(self, &danger, open.into_iter()));
        moves.iter().map(|ranked| (ranked.cell(), ranked.gap_to(moves[0]))).collect()
    }

    pub(super) fn run(&mut self, options: &SearchOptions) -> Analysis {
        let is_allowed = |cell| options.allowed.is_none_or(|allowed| allowed.contains(cell));
        if let Some(win) = tactics::quick_win(&self.board).filter(|win| is_allowed(win.cell)) {
            return self.conclude(win.cell, win_in(win.plies), 0);
        }
        let noise =
            |cell: Cell| (scramble(options.seed ^ self.board.hash_after(cell)) % (u64::from(options.noise) + 1)) as i32;
        let root_move = |(cell, gap)| RootMove { cell, gap, noise: noise(cell), score: -INFINITE };
        let mut moves: Vec<_> = self.root_moves(options.allowed).into_iter().map(root_move).collect();
        let Some(first) = moves.first_mut() else { return Analysis::default() };
        let danger = tactics::danger(&self.board);
        if let Danger::Unstoppable(_) = danger {
            return self.conclude(first.cell, -win_in(2), 0);
        }
        first.score = self.static_eval(0) + first.noise;

        let (mut reached, mut decided) = (0, 0);
        let last = if options.play_only_move_at_once && moves.len() == 1 { 1 } else { MAX_DEPTH };
        while reached < last
            && decided < ITERATIONS_WHEN_DECIDED
            && self.aspiration_search(&mut moves, &danger, reached + 1).is_ok()
        {
            reached += 1;
            decided = if is_decisive(moves[0].score) { decided + 1 } else { 0 };
        }
        let best = moves[0];
        self.conclude(best.cell, with_noise(best.score, -best.noise), reached)
    }

    /// One iteration, in a window around the last score that widens until the new score lies inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], danger: &Danger, depth: u32) -> Result<(), Exhausted> {
        let last = moves[0].score;
        let mut width =
            if depth < 4 || is_decisive(last) { 2 * INFINITE } else { self.parameters.window as i32 + last.abs() / 16 };
        let widened = |bound: i32| if is_decisive(bound) { bound.signum() * INFINITE } else { bound };
        let (mut alpha, mut beta) = (widened(last - width), widened(last + width));
        loop {
            let score =
                self.search_root(moves, danger, Node { ply: 0, depth: depth as f32, alpha, beta, kind: NodeType::Pv })?;
            width = (2 * width).clamp(8, 2 * INFINITE);
            match score {
                _ if score <= alpha => alpha = widened(score - width),
                _ if score >= beta => beta = widened(score + width),
                _ => return Ok(()),
            }
        }
    }

    /// Tries each move and brings any that beats those before it to the front at once, in case time runs out.
    fn search_root(&mut self, moves: &mut [RootMove], danger: &Danger, mut node: Node) -> Result<i32, Exhausted> {
        let mut best = -INFINITE;
        for tried in 0..moves.len() {
            let RootMove { cell, gap, noise, .. } = moves[tried];
            if best > -DECISIVE && gap > 2.0 + self.parameters.gap + self.parameters.gap_per_ply * node.depth {
                continue;
            }
            let shifted = Node { alpha: with_noise(node.alpha, -noise), beta: with_noise(node.beta, -noise), ..node };
            let score = with_noise(self.search_move(shifted, danger, cell, 0.0, MoveRank { tried, gap })?, noise);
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
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next.filter(|&cell| line.len() < LONGEST && self.board.vacant().contains(cell)) {
            let mover = self.board.to_move();
            if !line.is_empty() && self.board.is_forbidden(cell, mover) {
                break;
            }
            line.push(cell.point());
            if self.board.threat(cell, mover) == Threat::Five {
                break;
            }
            self.board.place(cell, &mut ());
            let stored = self.table.probe(self.hash()).and_then(|entry| entry.best);
            next = tactics::quick_win(&self.board).map(|win| win.cell).or(match tactics::danger(&self.board) {
                Danger::Five(block) | Danger::Unstoppable(block) => Some(block),
                Danger::OpenFour(block) if decided => stored.or(Some(block)),
                _ => stored,
            });
        }
        line
    }
}

/// Noise never touches a win or a loss, so it cannot make a slower win look better.
const fn with_noise(score: i32, noise: i32) -> i32 {
    if is_decisive(score) { score } else { score + noise }
}
