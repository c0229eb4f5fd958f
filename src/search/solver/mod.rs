//! The exact solver. `docs/solver.md` says what it proves and how.

mod answers;
mod bitboard;
mod dead_ends;
mod expand;
mod goal;
mod graph;
mod heuristics;
mod lines;
mod moves;
mod search;
mod spans;
#[cfg(test)]
mod tests;
mod vcf;
mod vct;
mod weights;
mod within;
mod zone;

pub(crate) use answers::Attack;
use answers::points;
pub use answers::{Method, Moves, Solution};
use bitboard::Bitboard;
use goal::Turn;
use lines::Line;
use search::{Caches, Search, Searched};
pub(crate) use weights::SolverWeights;
use within::{Allowance, Within};

use super::{Budget, Exhausted, Limits};
use crate::rules::{Colour, Point, Position};

/// Proves forced wins, for both colours and under every ruleset.
///
/// A solver is cheap to make. Its tables grow with use, and what it learns in one call speeds up the next. The
/// [`Limits`] apply to each call as a whole. A finished position has no wins and no defences.
///
/// ```
/// use gomoku_tutor::rules::{Board, Colour, Position, Ruleset, Size};
/// use gomoku_tutor::solver::{Limits, Method, Solution, Solver};
///
/// // k8 makes a four along the row and an open three up the column.
/// let board = Board::from_lists(Size::STANDARD, "h8 i8 j8 k9 k10", "g8 i9 j10 h7 j7")?;
/// let position = Position::new(Ruleset::Renju, board, Colour::Black)?;
///
/// let mut solver = Solver::new(Limits::default());
/// let Solution::Win(line) = solver.shortest(&position, Method::Vcf) else { panic!("Black wins") };
/// assert_eq!((line[0].to_string(), line.len()), ("k8".to_owned(), 5));
/// assert_eq!(solver.winning_moves(&position, Method::Vcf).proved, [line[0]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    limits: Limits,
    caches: Caches,
    second_weights: SolverWeights,
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with empty tables.
    pub fn new(limits: Limits) -> Self {
        Self { limits, caches: Caches::default(), second_weights: SolverWeights::SECOND }
    }

    /// The nodes in which a second pass with these weights finds a win by threats, if it does.
    #[cfg(feature = "workbench")]
    pub(crate) fn nodes_for_threats(position: &Position, weights: SolverWeights, limits: Limits) -> Option<u64> {
        let mut solver = Self { second_weights: weights, ..Self::new(limits) };
        let mut search = solver.search(position, position.to_move())?;
        let root = search.settle(goal::Goal::any(Turn::Attack, goal::Effort::Second), None).ok()?;
        search.graph[root].is_proved().then_some(search.budget.spent())
    }

    /// Sets the limits for the calls to come.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// Any win for the side to move, as quickly as one can be found.
    pub fn solve(&mut self, position: &Position, method: Method) -> Solution {
        self.solution(position, position.to_move(), |search| {
            let Some(proof) = search.prove(method, Turn::Attack)? else { return Ok(None) };
            Ok(Some(search.proof_line(proof, Turn::Attack)?))
        })
    }

    /// The win with the fewest attacking moves against the best defence, which the line shows.
    ///
    /// A forced block counts as an attacking move, and a trap is as long as an open four in its place would be. The
    /// result is [`Solution::Unknown`] also when a win is proved but not that it is the shortest.
    pub fn shortest(&mut self, position: &Position, method: Method) -> Solution {
        self.solution(position, position.to_move(), |search| {
            if search.prove(method, Turn::Attack)?.is_none() {
                return Ok(None);
            }
            Ok(Some(search.shortest_line(method, Turn::Attack)?))
        })
    }

    /// A win in which the side to move plays at most so many more stones, the one that makes the five included.
    ///
    /// Any moves count, quiet ones too, and so does each block of a four. [`Solution::None`] is exact. Each further
    /// stone makes it about a hundred times as slow to prove, and beyond five it is out of reach on an open board.
    pub fn within(&mut self, position: &Position, stones: u8) -> Solution {
        self.solution(position, position.to_move(), |search| Within::new(search).solve(stones))
    }

    /// Every first move of such a win.
    pub(crate) fn moves_within(&mut self, position: &Position, stones: u8) -> Searched<Vec<Point>> {
        let Some(mut search) = self.search(position, position.to_move()) else { return Ok(Vec::new()) };
        let moves = search.legal(search.board.vacant(), position.to_move());
        let (mut within, mut winners) = (Within::new(&mut search), Vec::new());
        for cell in moves {
            winners.extend(within.wins_at(cell, Allowance::exact(stones))?.then_some(cell));
        }
        Ok(points(winners))
    }

    /// Judges one legal move as the first of such a win. It is [`Attack::NotForcing`] if it would not win even against
    /// a pass, and a refutation is the move and one reply.
    pub(crate) fn try_within(&mut self, position: &Position, point: Point, stones: u8) -> Attack {
        let search = self.search(position, position.to_move()).filter(|_| position.board().is_vacant(point));
        let Some(mut search) = search else { return Attack::NotForcing };
        Within::new(&mut search).judge(point.into(), stones).unwrap_or(Attack::Unknown)
    }

    /// Whether the side to move faces a win by fours that no move stops. That is, [`Self::defences`] has none.
    pub(crate) fn is_lost_to_fours(&mut self, position: &Position) -> Searched<bool> {
        self.search(position, position.to_move().opponent()).map_or(Ok(false), |mut search| search.is_lost(Method::Vcf))
    }

    /// Every first move with which the side to move wins by this method.
    pub fn winning_moves(&mut self, position: &Position, method: Method) -> Moves {
        let Some(mut search) = self.search(position, position.to_move()) else { return Moves::default() };
        let moves = search.legal(search.board.vacant(), position.to_move());
        search.moves_that_pass(moves, |search, cell| search.attack_wins(cell, method))
    }

    /// Every legal move of the side to move after which the opponent has no win by this method.
    ///
    /// A four counts only if, once it is blocked, the defender still has such a move.
    pub fn defences(&mut self, position: &Position, method: Method) -> Moves {
        let Some(mut search) = self.search(position, position.to_move().opponent()) else { return Moves::default() };
        match search.possible_defences() {
            Ok(possible) => {
                search.moves_that_pass(possible.moves, |search, cell| Ok(!search.defence_fails(cell, method)?))
            }
            Err(Exhausted) => Moves { proved: Vec::new(), undecided: position.legal_points().collect() },
        }
    }

    /// Judges one legal move of the side to move as an attack.
    pub(crate) fn try_attack(&mut self, position: &Position, point: Point, method: Method) -> Attack {
        let Some(mut search) = self.search(position, position.to_move()) else { return Attack::NotForcing };
        if !position.board().is_vacant(point) {
            return Attack::NotForcing;
        }
        search.judge_attack(point.into(), method).unwrap_or(Attack::Unknown)
    }

    /// The opponent's win after one legal move of the side to move. It is [`Solution::None`] just for the moves that
    /// [`Self::defences`] proves.
    pub(crate) fn try_defence(&mut self, position: &Position, point: Point, method: Method) -> Solution {
        self.solution(position, position.to_move().opponent(), |search| {
            let fails = position.board().is_vacant(point) && search.defence_fails(point.into(), method)?;
            if !fails {
                return Ok(None);
            }
            Ok(Some(search.win_after_defence(point.into(), method)?))
        })
    }

    fn solution(
        &mut self,
        position: &Position,
        attacker: Colour,
        find: impl FnOnce(&mut Search) -> Searched<Option<Line>>,
    ) -> Solution {
        let Some(mut search) = self.search(position, attacker) else { return Solution::None };
        match find(&mut search) {
            Ok(Some(line)) => Solution::Win(points(line)),
            Ok(None) => Solution::None,
            Err(Exhausted) => Solution::Unknown,
        }
    }

    /// Starts the clock for one call, unless the game has been won already.
    fn search(&mut self, position: &Position, attacker: Colour) -> Option<Search<'_>> {
        let budget = Budget::start(&self.limits);
        let board = Bitboard::new(position);
        if board.is_decided() {
            return None;
        }
        let for_fours = self.limits.memory / 4;
        self.caches.dead_ends.set_memory(for_fours);
        self.caches.graph.make_room(self.limits.memory - for_fours);
        Some(Search::new(board, attacker, budget, &self.second_weights, &mut self.caches))
    }
}
