use super::*;
use crate::rules::{Ruling, ShapeKind};

/// Calls `check` after every step of seeded games that go forwards and backwards in a crowded corner.
fn wander(mut check: impl FnMut(&PatternBoard, &Position)) {
    let mut rng = fastrand::Rng::with_seed(1);
    for (rules, side) in Ruleset::ALL.into_iter().flat_map(|rules| [5, 9, 15, 20].map(|side| (rules, side))) {
        let mut history = vec![Position::empty(rules, Size::new(side).unwrap())];
        let mut board = PatternBoard::new(&history[0]);
        for _ in 0..150 {
            let position = history.last().unwrap().clone();
            let corner = position.size().last_point();
            let near: Vec<_> = position.board().vacant_points().filter(|point| point.distance(corner) < 10).collect();
            match (rng.u8(..10), rng.choice(near)) {
                (0..=1, _) if history.len() > 1 => {
                    board.undo();
                    history.pop();
                }
                (4.., Some(point)) => {
                    board.place(point.into(), &mut ());
                    history.push(position.after(point));
                }
                _ => {
                    board.pass();
                    history.push(position.passed());
                }
            }
            check(&board, history.last().unwrap());
        }
    }
}

#[test]
fn moves_and_undos_leave_what_a_fresh_board_has() {
    wander(|board, position| {
        let fresh = PatternBoard::new(position);
        assert!(board.states == fresh.states && board.classes.sets == fresh.classes.sets, "{position:?}");
        assert_eq!((board.hash, board.classes.counts, board.vacant), (fresh.hash, fresh.classes.counts, fresh.vacant));
        assert_eq!(board.stones(), position.board());
    });
}

#[test]
fn patterns_agree_with_the_referee() {
    wander(|board, position| {
        let colour = position.to_move();
        for point in position.board().vacant_points() {
            let (cell, verdict) = (Cell::from(point), position.verdict(point, colour));
            assert_eq!(board.is_forbidden(cell, colour), verdict.ruling.is_forbidden(), "{point} {position:?}");
            assert_eq!(board.threat(cell, colour) == Threat::Five, verdict.ruling == Ruling::Wins);
            for direction in Direction::ALL {
                let pattern = board.patterns(cell, colour).get(direction);
                let has = |kind| verdict.shapes.iter().any(|shape| shape.direction == direction && shape.kind == kind);
                assert_eq!(pattern == Pattern::OpenFour, has(ShapeKind::OpenFour));
                assert_eq!(matches!(pattern, Pattern::ClosedFour | Pattern::DoubleFour), has(ShapeKind::ClosedFour));
                assert_eq!(pattern.is_open_three(), has(ShapeKind::OpenThree) || has(ShapeKind::FalseThree));
            }
        }
    });
}
