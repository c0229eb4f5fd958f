//! How a defence works, or why it does not.

use crate::message::Message;
use crate::rules::{Point, Position, Ruling, Shape, ShapeKind, Verdict};
use crate::tutor::describe;
use crate::tutor::study::Win;
use crate::tutor::threat::{Defence, Threat};

/// What one move does about the threat.
pub(super) fn fate(position: &Position, threat: &Threat, point: Point, defence: &Defence) -> Message {
    let (enemy, points) = (position.to_move().opponent(), position.winning_points());
    match *defence {
        Defence::Stops if points.contains(&point) => Message::DefenceWinsFirst { point },
        Defence::Stops | Defence::Delays(_) if !points.is_empty() => Message::DefencePassesUpFive { point, points },
        Defence::Stops => how_it_stops(position, threat, point),
        Defence::Delays(block) => Message::DefenceDelays { point, enemy, block },
        Defence::Fails(ref line) => {
            line.first().map(|&first| how_it_fails(position, point, first, line.len() == 1)).into()
        }
    }
}

/// For a move that meets the threat and loses, where `holder` does not.
pub(super) fn losing(position: &Position, point: Point, holder: Point) -> Message {
    let blocked = |point| describe::threats_blocked(position, point);
    match blocked(point).into_iter().find(|shape| blocked(holder).contains(shape)) {
        Some(_) => Message::DefenceWrongEnd { point },
        None => Message::DefenceLoses { point },
    }
}

/// Names the mistake that was really made. The opponent wins from `first`.
fn how_it_fails(position: &Position, point: Point, first: Point, is_at_once: bool) -> Message {
    let (side, enemy) = (position.to_move(), position.to_move().opponent());
    let own = position.verdict(point, side);
    let standing = position.threats(enemy);
    let is_beside = |three: &&Shape| {
        let along =
            |stone: &Point| (-3..=3).any(|steps| stone.along(three.direction, steps, position.size()) == Some(point));
        three.kind == ShapeKind::OpenThree && three.stones.iter().any(along)
    };
    let still_stands =
        |shape: &&Shape| position.after(point).threats(enemy).iter().any(|after| after.stones == shape.stones);
    if is_at_once {
        let made = describe::made(&own);
        let has_attacked = own.shapes.iter().any(Shape::is_threat);
        return if has_attacked {
            Message::DefenceTooSlowForFour { point, made: made.into(), enemy, first }
        } else {
            Message::DefenceFailsAtOnce { point, enemy, first }
        };
    }
    match standing.iter().filter(still_stands).find(is_beside) {
        Some(three) => Message::DefenceTooFar { point, stones: three.stones.clone(), enemy },
        None if own.fours() == 0 && own.count(ShapeKind::OpenThree) > 0 => {
            Message::DefenceTooSlow { point, enemy, first }
        }
        None => Message::DefenceFails { point, enemy, first },
    }
}

/// That a move stops the threat, and which line it spoils.
fn how_it_stops(position: &Position, threat: &Threat, point: Point) -> Message {
    let (side, enemy) = (position.to_move(), position.to_move().opponent());
    // Beyond a reply on this very point, the line says nothing about the move.
    let is_same_reply = |&(place, &stone): &(usize, &Point)| place % 2 == 1 && stone == point;
    let relevant = threat.line.iter().enumerate().find(is_same_reply).map_or(threat.line.len(), |(place, _)| place);
    let win = Win::new(&position.passed(), &threat.line[..relevant]);
    if win.moves.first().is_some_and(|first| first.ruling == Ruling::Wins) {
        return Message::StopsFour { point };
    }
    if describe::threats_blocked(position, point).iter().any(|shape| shape.kind == ShapeKind::OpenThree) {
        return Message::StopsThree { point };
    }
    let threats = |verdict: &Verdict| verdict.shapes.iter().filter(|shape| shape.is_threat()).count();
    let (mut before, mut now) = (position.passed(), position.after(point));
    for was in &win.moves {
        let next = was.point;
        let is = now.verdict(next, now.to_move());
        let is_kept =
            |shape: &Shape| is.shapes.iter().any(|kept| (kept.direction, kept.kind) == (shape.direction, shape.kind));
        let spoilt = was.shapes.iter().find(|shape| shape.is_threat() && !is_kept(shape));
        match (was.ruling.is_forbidden(), is.ruling.is_forbidden()) {
            _ if next == point && was.colour == enemy => {
                return Message::StopsByTakingPoint { point, enemy, made: describe::made(was).into() };
            }
            (true, false) => return Message::StopsByLiftingFoul { point, next },
            (false, true) if is.colour == enemy => return Message::StopsByMakingFoul { point, next },
            _ if is.colour == side && is.fours() > was.fours() => {
                return Message::StopsByCounterFour { point, side, next };
            }
            _ if let Some(shape) =
                spoilt.filter(|_| is.colour == enemy && (is.fours(), threats(&is)) <= (was.fours(), threats(was))) =>
            {
                let stones = shape.stones.iter().copied().filter(|&stone| stone != next).collect();
                return Message::StopsBySpoilingLine {
                    point,
                    direction: shape.direction,
                    stones,
                    next,
                    shape: describe::shape_name(shape).into(),
                };
            }
            _ => (before, now) = (before.after(next), now.after(next)),
        }
    }
    Message::StopsThreat { point }
}
