//! Quick looks at a position, for sifting thousands of them without gathering evidence.

use crate::rules::line::{Fours, Window};
use crate::rules::{Colour, Direction, Point, Position, Ruling};

/// How many fours and open threes a stone would make, by their look alone.
pub(in crate::tutor) fn threats_made(position: &Position, point: Point, colour: Colour) -> u32 {
    let exact = position.rules().needs_exact_five(colour);
    let windows = Direction::ALL.into_iter().map(|direction| position.board().window(point, direction, colour));
    let threats = |window: Window| window.fours(exact).count() + u32::from(window.open_four_points(exact).count() > 0);
    windows.filter(|window| window.has_two_friends()).map(threats).sum()
}

pub(in crate::tutor) fn has_open_three(position: &Position, colour: Colour) -> bool {
    let (board, exact) = (position.board(), position.rules().needs_exact_five(colour));
    board.vacant_points().any(|point| {
        let is_open = |direction| {
            let window = board.window(point, direction, colour);
            window.has_two_friends() && matches!(window.fours(exact), Fours::Open(..))
        };
        Direction::ALL.into_iter().any(is_open) && position.with_turn(colour).ruling(point) == Ok(Ruling::Legal)
    })
}
