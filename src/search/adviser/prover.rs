//! The solver, with a book of the wins that it has proved, so that neighbouring positions share them.

use std::collections::HashMap;
use std::time::Instant;

use super::candidate::{Way, Win};
use crate::rules::{Move, Point, Position};
use crate::search::{Attack, Limits, Method, Moves, Solution, Solver};

/// The book starts afresh at this size, which only an engine that plays game after game reaches.
const MOST_WINS: usize = 20_000;

/// The answer to whether somebody has a forced win.
pub(super) enum Proved {
    Win(Win),
    NoWin,
    Unknown,
}

impl Proved {
    pub(super) fn win(self) -> Option<Win> {
        if let Self::Win(win) = self { Some(win) } else { None }
    }
}

pub(super) struct Prover {
    solver: Solver,
    /// The deepest kind of win that is looked for.
    pub method: Method,
    book: HashMap<Position, Win>,
}

impl Prover {
    pub(super) fn new() -> Self {
        Self { solver: Solver::new(Limits::default()), method: Method::Vct, book: HashMap::new() }
    }

    /// A win for the side to move.
    pub(super) fn win(&mut self, position: &Position, limits: Limits) -> Proved {
        self.search(position, limits, |solver, method| solver.solve(position, method))
    }

    /// The opponent's win after a legal move.
    pub(super) fn refutation(&mut self, position: &Position, turn: Move, limits: Limits) -> Proved {
        let Move::Place(point) = turn else { return self.win(&position.passed(), limits) };
        self.search(&position.after(point), limits, |solver, method| solver.try_defence(position, point, method))
    }

    /// A win that starts with this move.
    pub(super) fn attack(&mut self, position: &Position, point: Point, limits: Limits) -> Option<Win> {
        if let Some(known) = self.book.get(position).filter(|win| win.line.first() == Some(&point)) {
            return Some(known.clone());
        }
        let (mut methods, started) = ([Method::Vcf, self.method].into_iter(), Instant::now());
        let win = methods.find_map(|method| {
            self.solver.set_limits(self.limits_for(method, &limits, started));
            match self.solver.try_attack(position, point, method) {
                Attack::Wins(line) => Some(Win { way: method.into(), line }),
                _ => None,
            }
        })?;
        self.remember(position, &win);
        Some(win)
    }

    /// The moves that are not proved to lose by a method.
    pub(super) fn defences(&mut self, position: &Position, method: Method, limits: Limits) -> Moves {
        self.solver.set_limits(limits);
        self.solver.defences(position, method)
    }

    pub(super) fn is_known_to_lose(&self, position: &Position, point: Point) -> bool {
        !self.book.is_empty() && self.book.contains_key(&position.after(point))
    }

    /// The first win that the solver finds is often a roundabout one.
    pub(super) fn shortened(&mut self, position: &Position, win: Win, limits: Limits) -> Win {
        self.solver.set_limits(limits);
        let method = if win.way == Way::Fours { Method::Vcf } else { Method::Vct };
        let Solution::Win(line) = self.solver.shortest(position, method) else { return win };
        let shortest = Win { way: method.into(), line };
        self.book.remove(position);
        self.remember(position, &shortest);
        shortest
    }

    /// Keeps a win, and each later position of its line. One that is there already stays unless it is slower.
    pub(super) fn remember(&mut self, start: &Position, win: &Win) {
        if self.book.len() > MOST_WINS {
            self.book.clear();
        }
        let mut position = start.clone();
        for played in (0..win.line.len()).step_by(2) {
            let line = win.line[played..].to_vec();
            let next = position.after_line(&line[..line.len().min(2)]);
            if self.book.get(&position).is_none_or(|known| known.line.len() > line.len()) {
                self.book.insert(position, Win { way: win.way, line });
            }
            position = next;
        }
    }

    /// The solver starts its clock anew for each method, so they have to share the time. On a crowded board the search
    /// by fours could take all of it.
    fn limits_for(&self, method: Method, whole: &Limits, started: Instant) -> Limits {
        let parts = if method == self.method { 1 } else { 2 };
        Limits { time: whole.time.map(|time| time.saturating_sub(started.elapsed()) / parts), ..whole.clone() }
    }

    /// Fours come first, since a win by them is the plainest, and a long run may lie beyond a search by threats.
    fn search(
        &mut self,
        position: &Position,
        limits: Limits,
        solve: impl Fn(&mut Solver, Method) -> Solution,
    ) -> Proved {
        let started = Instant::now();
        self.solver.set_limits(self.limits_for(Method::Vcf, &limits, started));
        let (mut method, mut solution) = (Method::Vcf, solve(&mut self.solver, Method::Vcf));
        if !matches!(solution, Solution::Win(_)) {
            if let Some(known) = self.book.get(position) {
                return Proved::Win(known.clone());
            }
            if self.method == Method::Vct {
                self.solver.set_limits(self.limits_for(Method::Vct, &limits, started));
                (method, solution) = (Method::Vct, solve(&mut self.solver, Method::Vct));
            }
        }
        match solution {
            Solution::Win(line) if !line.is_empty() => {
                let win = Win { way: method.into(), line };
                self.remember(position, &win);
                Proved::Win(win)
            }
            Solution::None => Proved::NoWin,
            Solution::Win(_) | Solution::Unknown => Proved::Unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_two_methods_share_one_limit_of_time() {
        let (hour, started) = (Duration::from_hours(1), Instant::now());
        let time = |method| Prover::new().limits_for(method, &Limits::default().time(hour), started).time.unwrap();
        assert!(time(Method::Vcf) <= hour / 2 && time(Method::Vct) > hour / 2);
        let used_up = Limits::default().time(started.elapsed());
        assert_eq!(Prover::new().limits_for(Method::Vct, &used_up, started).time, Some(Duration::ZERO));
    }
}
