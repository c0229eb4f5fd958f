//! A board in words.

use crate::message::Message;
use crate::rules::{Board, Colour, Direction, Point};
use crate::tui::screen::BoardView;
use crate::tutor::Mark;

/// More new stones than a move and its reply are another position.
const MOST_MOVES: usize = 2;

pub(super) fn stones(view: &BoardView) -> Vec<Message> {
    if view.board.stone_count() == 0 {
        return vec![Message::PlainEmptyBoard];
    }
    let list = |side| match view.board.stones(side).collect::<Vec<_>>() {
        stones if stones.is_empty() => Message::PlainNoStones { side },
        stones => Message::PlainStones { side, stones },
    };
    let last = view.last.map(|point| Message::PlainLastMove { point });
    Colour::ALL.map(list).into_iter().chain(last).collect()
}

/// The moves that have been played or taken back since an earlier board. `None` if this is another position.
pub(super) fn moves(before: &Board, view: &BoardView) -> Option<Vec<Message>> {
    let (board, size) = (&view.board, view.board.size());
    let mut changed: Vec<_> = size.points().filter(|&point| before.get(point) != board.get(point)).collect();
    changed.sort_by_key(|&point| Some(point) == view.last);
    let tell = |&point: &Point| match (before.get(point), board.get(point)) {
        (None, Some(side)) => Some(Message::PlainPlayed { side, point }),
        (Some(side), None) => Some(Message::PlainTakenBack { side, point }),
        _ => None,
    };
    changed.iter().map(tell).collect::<Option<_>>().filter(|_| before.size() == size && changed.len() <= MOST_MOVES)
}

/// All that is drawn over the stones.
pub(super) fn marks(view: &BoardView) -> Vec<Message> {
    let (scene, mut lines) = (&view.scene, Vec::new());
    let parts: Vec<_> =
        scene.ghosts.iter().map(|ghost| Message::PlainGhost { side: ghost.colour, point: ghost.point }).collect();
    lines.extend((!parts.is_empty()).then_some(Message::PlainGhosts { parts }));
    let shapes = scene.shape_lines(&view.board);
    lines.extend(shapes.iter().map(|stones| Message::PlainShape { stones: stones.clone() }));

    let mut groups: Vec<(Mark, Vec<Point>)> = Vec::new();
    for point in view.board.size().points() {
        let Some(mark) = scene.mark_at(point) else { continue };
        match groups.iter_mut().find(|(known, _)| *known == mark) {
            _ if mark == Mark::Shape && shapes.iter().any(|stones| stones.contains(&point)) => {}
            Some((_, points)) => points.push(point),
            None => groups.push((mark, vec![point])),
        }
    }
    lines.extend(groups.into_iter().map(|(mark, points)| match mark {
        Mark::Shape => Message::PlainMarkShape { points },
        Mark::Obstacle => Message::PlainMarkObstacle { points },
        Mark::Key => Message::PlainMarkKey { points },
        Mark::Asked => Message::PlainMarkAsked { points },
        Mark::Chosen => Message::PlainMarkChosen { points },
        Mark::Right => Message::PlainMarkRight { points },
        Mark::Wrong => Message::PlainMarkWrong { points },
        Mark::Missed => Message::PlainMarkMissed { points },
        Mark::Forbidden => Message::PlainMarkForbidden { points },
        Mark::Chance(percent) => Message::PlainMarkChance { percent: percent.into(), points },
        Mark::Label(letter) => Message::PlainMarkLabel { text: letter.to_string(), points },
    }));
    let mut numbers = view.numbers.clone();
    numbers.sort_by_key(|&(_, number)| number);
    let line: Vec<_> = numbers.into_iter().map(|(point, _)| point).collect();
    lines.extend((!line.is_empty()).then_some(Message::PlainNumbers { line }));
    lines.extend((!view.allowed.is_empty()).then(|| Message::PlainAllowed { points: view.allowed.clone() }));
    lines
}

/// The line through a point, from its first stone to its last and one point beyond each.
pub(super) fn line(view: &BoardView, point: Point, direction: Direction) -> Message {
    let (board, reach) = (&view.board, i32::from(view.board.size().get()));
    let points: Vec<_> = (-reach..=reach).filter_map(|steps| point.along(direction, steps, board.size())).collect();
    let is_taken = |&point: &Point| !board.is_vacant(point);
    let Some((first, last)) = points.iter().position(is_taken).zip(points.iter().rposition(is_taken)) else {
        return Message::PlainLineEmpty { direction, point };
    };
    let name = |&point: &Point| match board.get(point) {
        Some(side) => Message::PlainLineStone { point, side },
        None => Message::PlainLineGap { point },
    };
    let parts = points[first.saturating_sub(1)..points.len().min(last + 2)].iter().map(name).collect();
    Message::PlainLine { direction, point, parts }
}
