//! Shapes, what a move makes, and its ruling. The phrases here are nouns, for sentences to take in.

use crate::message::Message;
use crate::rules::{Flaw, Point, Position, Ruling, Shape, ShapeKind, Verdict};

/// A shape's name with its article.
pub(crate) fn shape_name(shape: &Shape) -> Message {
    match shape.kind {
        ShapeKind::Five => Message::ShapeFive,
        ShapeKind::Overline => Message::ShapeOverline,
        ShapeKind::OpenFour => Message::ShapeOpenFour,
        ShapeKind::ClosedFour if shape.is_split() => Message::ShapeSplitFour,
        ShapeKind::ClosedFour => Message::ShapeClosedFour,
        ShapeKind::OpenThree => Message::ShapeOpenThree,
        ShapeKind::FalseThree => Message::ShapeFalseThree,
        ShapeKind::ClosedThree => Message::ShapeClosedThree,
        ShapeKind::OpenTwo => Message::ShapeOpenTwo,
        ShapeKind::DeadFour => Message::ShapeDeadFour,
        ShapeKind::DeadThree => Message::ShapeDeadThree,
    }
}

/// A whole sentence on a shape: its stones, its name, and why it has that name.
pub(crate) fn shape_sentence(shape: &Shape) -> Message {
    Message::StonesAreShape { stones: shape.stones.clone(), shape: shape_with_cause(shape).into() }
}

/// A shape's name and why it has it: `a closed three: j10 blocks it`.
pub(crate) fn shape_with_cause(shape: &Shape) -> Message {
    let (name, points) = (shape_name(shape), shape.points.clone());
    let cause = match shape.kind {
        ShapeKind::Five => return name,
        ShapeKind::Overline => Message::MadeRow { length: shape.stones.len() },
        ShapeKind::OpenFour => Message::CauseOpenFour { points },
        ShapeKind::ClosedFour => match shape.flaws.first() {
            Some(&Flaw::Overline(stone)) => Message::CauseFourBesideOverline { points, stone },
            _ => Message::CauseClosedFour { points },
        },
        ShapeKind::OpenThree if !shape.barred.is_empty() => {
            let causes = shape.barred.iter().map(|&(point, ruling)| unplayable(point, ruling)).collect();
            Message::CauseHalfBarredThree { causes, points }
        }
        ShapeKind::OpenThree => Message::CauseOpenThree { points },
        ShapeKind::FalseThree if shape.flaws.is_empty() => Message::CauseFalseThree { points },
        ShapeKind::FalseThree => Message::CauseNoOpenFour { causes: shape.flaws.iter().map(flaw).collect() },
        ShapeKind::ClosedThree => closed_three_cause(shape),
        ShapeKind::OpenTwo => Message::CauseOpenTwo,
        ShapeKind::DeadFour if shape.stones.len() > 4 => Message::CauseGapMakesSix,
        ShapeKind::DeadFour | ShapeKind::DeadThree if shape.flaws.is_empty() => Message::CauseNeverExactlyFive,
        ShapeKind::DeadFour | ShapeKind::DeadThree => Message::CauseNeverFive { causes: obstacles(shape) },
    };
    Message::ShapeWithCause { name: name.into(), cause: cause.into() }
}

fn closed_three_cause(shape: &Shape) -> Message {
    let touches = |flaw: &Flaw| match flaw {
        Flaw::Blocked(stone) => shape.stones.iter().any(|own| own.distance(*stone) == 1),
        _ => false,
    };
    if let Some(blocker) = shape.flaws.iter().find(|flaw| touches(flaw)) {
        return flaw(blocker);
    }
    match shape.flaws[..] {
        [] => Message::CauseNeverOpen,
        [Flaw::Spread] => flaw(&Flaw::Spread),
        [Flaw::Blocked(stone), Flaw::Blocked(other)] => Message::CauseHemmedIn { stone, other },
        _ => Message::CauseNoOpenFour { causes: obstacles(shape) },
    }
}

fn obstacles(shape: &Shape) -> Vec<Message> {
    match shape.flaws[..] {
        [Flaw::Blocked(stone), Flaw::Blocked(other)] => vec![Message::FlawShutIn { stone, other }],
        [Flaw::Overline(stone), Flaw::Overline(other)] => vec![Message::FlawOverlineBothWays { stone, other }],
        _ => shape.flaws.iter().map(flaw).collect(),
    }
}

fn flaw(flaw: &Flaw) -> Message {
    match *flaw {
        Flaw::Blocked(stone) => Message::FlawBlocked { stone },
        Flaw::Edge => Message::FlawEdge,
        Flaw::Overline(stone) => Message::FlawOverline { stone },
        Flaw::Spread => Message::FlawSpread,
        Flaw::Unplayable(ref next) => unplayable(next.point, next.ruling),
    }
}

/// Why Black cannot use a point to make an open four.
fn unplayable(point: Point, ruling: Ruling) -> Message {
    match ruling {
        Ruling::Forbidden(foul) => Message::FlawForbidden { point, foul },
        Ruling::Wins | Ruling::Legal => Message::FlawMakesFive { point },
    }
}

/// What a move makes: its winning row, else its threats, else its best shape.
pub(crate) fn made(verdict: &Verdict) -> Message {
    let Some(best) = verdict.shapes.first() else { return Message::MadeNothing };
    let length = best.stones.len();
    match (best.kind, threats_made(verdict)) {
        (ShapeKind::Overline, Some(made)) if verdict.ruling == Ruling::Legal => {
            Message::MadeBesideRow { made: made.into(), length }
        }
        (ShapeKind::Overline, _) => Message::MadeRow { length },
        (ShapeKind::Five, _) | (_, None) => shape_name(best),
        (_, Some(threats)) => threats,
    }
}

fn threats_made(verdict: &Verdict) -> Option<Message> {
    let threats: Vec<_> = verdict.shapes.iter().filter(|shape| shape.is_threat()).collect();
    if threats.len() < 2 {
        return threats.first().map(|only| shape_name(only));
    }
    let fours = match verdict.fours() {
        0 => None,
        1 if verdict.count(ShapeKind::OpenFour) > 0 => Some(Message::ShapeOpenFour),
        count => Some(Message::MadeFours { count }),
    };
    let count = verdict.count(ShapeKind::OpenThree);
    let threes = (count > 0).then_some(Message::MadeThrees { count });
    Some(Message::MadeThreats { parts: fours.into_iter().chain(threes).collect() })
}

/// The opponent's fours and open threes that a move of the side to move puts an end to, the strongest first.
pub(crate) fn threats_blocked(position: &Position, point: Point) -> Vec<Shape> {
    let enemy = position.to_move().opponent();
    let left = position.after(point).threats(enemy);
    let mut blocked = position.threats(enemy);
    blocked.retain(|shape| !left.iter().any(|kept| (kept.kind, &kept.stones) == (shape.kind, &shape.stones)));
    blocked
}

/// The ruling as a sentence: `j8 is forbidden, as it makes a double-three.`
pub(crate) fn ruling(verdict: &Verdict) -> Message {
    let point = verdict.point;
    match verdict.ruling {
        Ruling::Wins => Message::RulingWins { point, made: made(verdict).into() },
        Ruling::Forbidden(foul) => Message::RulingForbidden { point, foul },
        Ruling::Legal if verdict.shapes.is_empty() => Message::RulingLegal { point },
        Ruling::Legal => Message::RulingLegalAndMakes { point, made: made(verdict).into() },
    }
}

/// The same, where it is not plain whose stone is meant.
pub(crate) fn ruling_for_colour(verdict: &Verdict) -> Message {
    Message::RulingForColour { side: verdict.colour, statement: ruling(verdict).into() }
}
