//! How the weak levels play many of their moves: without search, judging each point by the lines through it.
//! As people do, they overlook some.

use fastrand::Rng;

use crate::rules::{Colour, Direction, Point, Position};
use crate::search::cell::{Cell, scramble};
use crate::search::pattern_board::{Pattern, PatternBoard, Threat};

/// What a player notices. Each number but the last is a chance.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// Of seeing a solid three on a row or column.
    pub(super) threes: f32,
    /// Of still seeing it when it lies on a diagonal.
    pub(super) diagonals: f32,
    /// Of still seeing it when it has a gap.
    pub(super) gaps: f32,
    /// Of looking for forks on this move.
    pub(super) forks: f32,
    /// The share by which the appeal of a point varies.
    pub(super) unsteadiness: f32,
}

/// Rates the points of one position.
struct Rater {
    board: PatternBoard,
    sight: Sight,
    sees_forks: bool,
    /// Decides which lines are overlooked, so that a line is missed from all of its points alike.
    seed: u64,
}

/// The most appealing legal point, or `None` if no legal point has any appeal.
pub(super) fn choose(position: &Position, sight: Sight, random: &mut Rng) -> Option<Point> {
    let rater = Rater {
        board: PatternBoard::new(position),
        sight,
        sees_forks: random.f32() < sight.forks,
        seed: random.u64(..),
    };
    let legal = rater.board.vacant().into_iter().filter(|&cell| !rater.board.is_forbidden(cell, position.to_move()));
    legal
        .map(|cell| (cell, rater.appeal(cell) * (1.0 + sight.unsteadiness * random.f32())))
        .filter(|&(_, appeal)| appeal > 0.0)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(cell, _)| cell.point())
}

impl Rater {
    fn appeal(&self, cell: Cell) -> f32 {
        let mover = self.board.to_move();
        let appeal = self.worth(cell, mover) + self.worth(cell, mover.opponent());
        if appeal == 0.0 {
            return 0.0;
        }
        // People play next to stones.
        let (point, stones) = (cell.point(), self.board.stones());
        let around = Direction::ALL.into_iter().flat_map(|d| [-1, 1].map(|steps| point.along(d, steps, stones.size())));
        let neighbours = around.flatten().filter(|&next| stones.get(next).is_some()).count();
        appeal + 2.0 * neighbours.min(3) as f32
    }

    /// What the point seems to be worth to a colour, weighed by whether the mover would gain it or only deny it.
    fn worth(&self, cell: Cell, colour: Colour) -> f32 {
        let by_side = |own: f32, enemy: f32| if colour == self.board.to_move() { own } else { enemy };
        if self.board.is_forbidden(cell, colour) {
            return 0.0;
        }
        let line = |direction| match self.board.patterns(cell, colour).get(direction) {
            Pattern::Five => by_side(1e8, 1e7),
            Pattern::OpenFour if self.notices(cell, direction, colour) => by_side(1e6, 1e4),
            Pattern::OpenFour | Pattern::DoubleFour | Pattern::ClosedFour => by_side(14.0, 7.0),
            Pattern::WideThree => by_side(26.0, 18.0),
            Pattern::OpenThree => by_side(20.0, 13.0),
            Pattern::ClosedThree => by_side(8.0, 5.0),
            Pattern::OpenTwo | Pattern::WideTwo | Pattern::WidestTwo => by_side(7.0, 4.0),
            Pattern::ClosedTwo => by_side(2.0, 1.0),
            Pattern::OpenOne | Pattern::ClosedOne | Pattern::Overline | Pattern::Dead => 0.0,
        };
        let fork = match self.board.threat(cell, colour) {
            _ if !self.sees_forks => 0.0,
            Threat::OpenFour | Threat::FourThree => by_side(1e5, 400.0),
            Threat::DoubleThree => by_side(1000.0, 150.0),
            _ => 0.0,
        };
        Direction::ALL.into_iter().map(line).sum::<f32>() + fork
    }

    /// Whether the player sees the three that a stone here would make an open four.
    fn notices(&self, cell: Cell, direction: Direction, colour: Colour) -> bool {
        let window = self.board.stones().window(cell.point(), direction, colour);
        let mut chance = self.sight.threes;
        if matches!(direction, Direction::Rising | Direction::Falling) {
            chance *= self.sight.diagonals;
        }
        if window.is_own(-1) && window.is_own(1) {
            chance *= self.sight.gaps;
        }
        // One's own threes are easier to keep in mind.
        if colour == self.board.to_move() {
            chance = (1.0 + chance) / 2.0;
        }
        let (line, _) = cell.locate(direction);
        Rng::with_seed(scramble(self.seed ^ line as u64)).f32() < chance
    }
}
