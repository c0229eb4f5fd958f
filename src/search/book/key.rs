//! One number for a position, however it is turned and in whatever order its stones came.

use crate::rules::symmetry::Symmetry;
use crate::rules::{Colour, Point, Position, Size};
use crate::search::cell::{Cell, key_space, scramble};

const TURN_KEY: u64 = scramble(key_space::WHITE_TO_MOVE);

/// Equal for positions that differ only by a symmetry of the board. It leaves out the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PositionKey(u64);

/// The hash of a position under each symmetry, which a move updates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Images {
    hashes: [u64; 8],
    size: Size,
    to_move: Colour,
}

impl Images {
    pub(crate) fn of(position: &Position) -> Self {
        let size = position.size();
        let hashes = [scramble(key_space::ENGINE_GAME + u64::from(size.get())); 8];
        let mut images = Self { hashes, size, to_move: position.to_move() };
        for colour in Colour::ALL {
            position.board().stones(colour).for_each(|stone| images.add(stone, colour));
        }
        images
    }

    pub(crate) const fn to_move(self) -> Colour {
        self.to_move
    }

    /// With a stone of the side to move on a vacant point.
    pub(crate) fn after(mut self, point: Point) -> Self {
        self.add(point, self.to_move);
        Self { to_move: self.to_move.opponent(), ..self }
    }

    pub(crate) fn key(self) -> PositionKey {
        let least = self.hashes.into_iter().min().unwrap_or_default();
        PositionKey(if self.to_move == Colour::White { least ^ TURN_KEY } else { least })
    }

    fn add(&mut self, point: Point, colour: Colour) {
        for (hash, symmetry) in self.hashes.iter_mut().zip(Symmetry::ALL) {
            *hash ^= Cell::from(symmetry.point(point, self.size)).key(colour);
        }
    }
}

/// The different positions that one move leads to, each with all the points that lead there.
pub(crate) fn successors(
    position: &Position,
    is_wanted: impl Fn(PositionKey) -> bool,
) -> Vec<(PositionKey, Vec<Point>)> {
    let (images, mut found) = (Images::of(position), Vec::<(PositionKey, Vec<Point>)>::new());
    let mut points: Vec<_> = position.board().vacant_points().collect();
    // Diagrams show a move on the right and above, where there is a choice.
    points.sort_by_key(|&point| std::cmp::Reverse(point));
    for point in points {
        let key = images.after(point).key();
        match found.iter_mut().find(|(known, _)| *known == key) {
            Some((_, points)) => points.push(point),
            None if is_wanted(key) => found.push((key, vec![point])),
            None => {}
        }
    }
    found
}
