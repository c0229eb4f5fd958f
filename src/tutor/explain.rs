//! Turns evidence into reasons that can be stepped through on the board.

use super::describe;
use super::scene::{Mark, Reason, Scene};
use crate::message::Message;
use crate::rules::{Colour, Foul, Point, Position, Ruleset, Ruling, Shape, ShapeKind, Verdict};

/// The shapes worth a sentence: twos and dead threes only when the move makes nothing better.
pub(crate) fn notable(verdict: &Verdict) -> Vec<&Shape> {
    let is_minor = |shape: &&Shape| matches!(shape.kind, ShapeKind::OpenTwo | ShapeKind::DeadThree);
    let (minor, major): (Vec<_>, Vec<_>) = verdict.shapes.iter().partition(is_minor);
    if major.is_empty() { minor } else { major }
}

/// Whether a three that is not open passes for an open one: it is compact, and no stone touches either end.
pub(super) fn looks_open(position: &Position, shape: &Shape) -> bool {
    let is_free = |end: Point, steps| {
        end.along(shape.direction, steps, position.size()).is_none_or(|next| position.board().is_vacant(next))
    };
    match (shape.kind, &shape.stones[..]) {
        (ShapeKind::FalseThree, _) => true,
        (ShapeKind::ClosedThree, &[first, _, last]) => {
            first.distance(last) <= 3 && is_free(first, -1) && is_free(last, 1)
        }
        _ => false,
    }
}

/// The judged stone as a ghost, with the stones of its shapes marked.
pub(crate) fn overview(verdict: &Verdict) -> Scene {
    Scene::default().ghost(verdict.point, verdict.colour).stones(notable(verdict))
}

/// The longest chain of points that are forbidden, or seem to be, behind the threes that decide a ruling.
pub(super) fn nesting(verdict: &Verdict) -> usize {
    let threes = verdict.count(ShapeKind::OpenThree) + verdict.count(ShapeKind::FalseThree);
    deciding_threes(verdict).into_iter().filter(|_| threes > 1).map(nesting_behind).max().unwrap_or(0)
}

fn nesting_behind(three: &Shape) -> usize {
    let deepest = three.refusals().chain(three.reprieve.as_deref()).map(|next| 1 + nesting(next)).max();
    deepest.unwrap_or(usize::from(!three.barred.is_empty()))
}

/// The threes that have to be looked into to rule on a move, the plainest first. Any other is beside the point.
fn deciding_threes(verdict: &Verdict) -> Vec<&Shape> {
    let [real, mut lookalikes] = [ShapeKind::OpenThree, ShapeKind::FalseThree].map(|kind| {
        let mut threes: Vec<_> = verdict.shapes.iter().filter(|shape| shape.kind == kind).collect();
        threes.sort_by_cached_key(|three| nesting_behind(three));
        threes
    });
    match verdict.ruling {
        Ruling::Forbidden(Foul::DoubleThree) => real.into_iter().take(2).collect(),
        Ruling::Legal if lookalikes.is_empty() => real,
        Ruling::Legal => {
            // One three is allowed, so with no real one the hardest need not be settled.
            if real.is_empty() && lookalikes.len() > 1 {
                lookalikes.pop();
            }
            lookalikes
        }
        Ruling::Wins | Ruling::Forbidden(_) => Vec::new(),
    }
}

/// Each shape of a move, with the reasons under any three whose own ruling decides.
pub(crate) fn shapes(verdict: &Verdict) -> Vec<Reason> {
    let stone = Scene::default().ghost(verdict.point, verdict.colour);
    let (shapes, deciding) = (notable(verdict), deciding_threes(verdict));
    if shapes.len() > 1 && shapes.iter().all(|shape| shape.kind == ShapeKind::OpenTwo) {
        let text =
            Message::OnlyTwos { point: verdict.point, parts: shapes.iter().map(|two| two.direction.into()).collect() };
        return vec![stone.stones(shapes).says(text)];
    }
    let decides = |shape: &Shape| match verdict.ruling {
        Ruling::Wins | Ruling::Forbidden(Foul::Overline) => verdict.shapes.first() == Some(shape),
        Ruling::Forbidden(Foul::DoubleFour) => shape.is_four(),
        Ruling::Forbidden(Foul::DoubleThree) => deciding.contains(&shape),
        Ruling::Legal => shape.kind == ShapeKind::FalseThree && deciding.contains(&shape),
    };
    let mut reasons = Vec::new();
    for shape in shapes {
        let is_deciding_three = deciding.contains(&shape);
        if shape.kind == ShapeKind::FalseThree && !is_deciding_three && verdict.ruling != Ruling::Legal {
            continue;
        }
        let reason = stone.clone().shape(shape).says(describe::shape_sentence(shape));
        reasons.push(if decides(shape) { reason.deciding() } else { reason });
        for next in shape.refusals().chain(shape.reprieve.as_deref()).filter(|_| is_deciding_three) {
            reasons.extend(next_move(next).into_iter().map(|reason| reason.behind(&stone.ghosts).nested()));
        }
    }
    reasons
}

/// Whether the move that would make a three into an open four counts, and why.
fn next_move(next: &Verdict) -> Vec<Reason> {
    let point = next.point;
    let text = match next.ruling {
        Ruling::Forbidden(foul) => Message::PictureFoul { point, foul },
        Ruling::Legal => Message::PictureLegal { point },
        Ruling::Wins => Message::PictureFive { point },
    };
    let mut cause = next.clone();
    cause.shapes.retain(|shape| match next.ruling {
        Ruling::Forbidden(Foul::Overline) => shape.kind == ShapeKind::Overline,
        Ruling::Forbidden(Foul::DoubleFour) => shape.is_four(),
        Ruling::Forbidden(Foul::DoubleThree) | Ruling::Legal => {
            matches!(shape.kind, ShapeKind::OpenThree | ShapeKind::FalseThree)
        }
        Ruling::Wins => shape.kind == ShapeKind::Five,
    });
    std::iter::once(overview(&cause).says(text)).chain(shapes(&cause)).collect()
}

/// A move's shapes, then the rule that decides its ruling.
pub(crate) fn verdict(rules: Ruleset, verdict: &Verdict) -> Vec<Reason> {
    let mut reasons = shapes(verdict);
    reasons.extend(deciding_rule(rules, verdict).map(|rule| overview(verdict).says(rule)));
    reasons
}

/// The rule to cite, where the shapes alone might leave a doubt.
fn deciding_rule(rules: Ruleset, verdict: &Verdict) -> Option<Message> {
    let (fours, threes) = (verdict.fours(), verdict.count(ShapeKind::OpenThree));
    let has = |kind| verdict.count(kind) > 0;
    let (is_double, restricted) = (fours > 1 || threes > 1, rules.restricts(verdict.colour));
    let shares_a_line = matches!(&verdict.shapes[..], [a, b, ..] if a.is_four() && a.direction == b.direction);
    Some(match verdict.ruling {
        Ruling::Wins if restricted && (is_double || has(ShapeKind::Overline)) => Message::RuleFiveWinsFirst,
        Ruling::Wins if has(ShapeKind::Five) => return None,
        Ruling::Wins if rules == Ruleset::Renju => Message::RuleWhiteOverlineWins,
        Ruling::Wins => Message::RuleFreestyleOverlineWins,
        Ruling::Forbidden(Foul::Overline) if is_double => Message::RuleOverlineFirst,
        Ruling::Forbidden(Foul::Overline) => Message::RuleNoOverline,
        Ruling::Forbidden(Foul::DoubleFour) if threes > 1 => Message::RuleFoursBeforeThrees,
        Ruling::Forbidden(Foul::DoubleFour) if shares_a_line => Message::RuleFoursOnOneLine,
        Ruling::Forbidden(Foul::DoubleFour) => Message::RuleNoDoubleFour,
        Ruling::Forbidden(Foul::DoubleThree) if fours > 0 => Message::RuleNoFourThreeThree,
        Ruling::Forbidden(Foul::DoubleThree) => Message::RuleNoDoubleThree,
        Ruling::Legal if has(ShapeKind::Overline) => Message::RuleOverlinePlaysOn,
        Ruling::Legal if is_double && rules == Ruleset::Renju => Message::RuleWhiteIsFree,
        Ruling::Legal if is_double => Message::RuleNoFouls,
        Ruling::Legal if !restricted => return None,
        Ruling::Legal if fours == 1 && threes == 1 => Message::RuleFourThreeIsLegal,
        Ruling::Legal if notable(verdict).len() < 2 => return None,
        Ruling::Legal if fours == 1 && has(ShapeKind::DeadFour) => Message::RuleOneRealFour,
        Ruling::Legal if threes == 1 => Message::RuleOneRealThree,
        Ruling::Legal => Message::RuleNotAFoul,
    })
}

/// A line of play from a position, an attacking move and its reply at a time.
pub(crate) fn line(start: &Position, moves: &[Point]) -> Vec<Reason> {
    let mut reasons = Vec::new();
    let mut position = start.clone();
    for (round, pair) in moves.chunks(2).enumerate() {
        let played = 2 * round;
        let Some(&attack) = pair.first() else { continue };
        let attack_verdict = position.verdict(attack, position.to_move());
        let mut text = move_sentence(&position, &attack_verdict);
        let threats =
            attack_verdict.shapes.iter().filter(|shape| shape.is_threat() || shape.kind <= ShapeKind::Overline);
        let scene = Scene::line(start, &moves[..played + pair.len()]).stones(threats);
        position = position.after(attack);
        let Some(&reply) = pair.get(1) else {
            reasons.push(scene.says(text));
            break;
        };
        let reply_verdict = position.verdict(reply, position.to_move());
        text = text.then(move_sentence(&position, &reply_verdict));
        if reply_verdict.ruling.is_forbidden() {
            let before = Scene::line(start, &moves[..=played]);
            reasons.push(before.clone().stones(notable(&attack_verdict)).mark([&reply], Mark::Forbidden).says(text));
            reasons.extend(shapes(&reply_verdict).into_iter().map(|reason| reason.behind(&before.ghosts).nested()));
        } else {
            reasons.push(scene.says(text));
        }
        position = position.after(reply);
    }
    reasons
}

/// A line that follows one move of the learner's, which is drawn as its first ghost.
pub(crate) fn line_after(start: &Position, first: Point, moves: &[Point]) -> Vec<Reason> {
    let ghosts = Scene::line(start, &[first]).ghosts;
    line(&start.after(first), moves).into_iter().map(|reason| reason.behind(&ghosts)).collect()
}

/// Reasons with the first one quoted in a sentence that says what they are.
pub(crate) fn introduced(reasons: Vec<Reason>, frame: impl FnOnce(Message) -> Message) -> Vec<Reason> {
    let mut reasons = reasons.into_iter();
    let first = reasons.next().map(|first| first.quoted(frame));
    first.into_iter().chain(reasons).collect()
}

/// One move of a line, told by what it does in its position.
pub(crate) fn move_sentence(position: &Position, verdict: &Verdict) -> Message {
    let Verdict { colour: side, point, .. } = *verdict;
    let fives = position.winning_points_of(side.opponent());
    let (is_block, made) = (fives.contains(&point), describe::made(verdict));
    match verdict.ruling {
        Ruling::Forbidden(foul) if is_block => Message::LineBlockForbidden { point, foul },
        Ruling::Forbidden(foul) => Message::LineFoul { point, foul },
        Ruling::Legal if is_block && fives.len() > 2 => Message::LineCannotBlockAll { side, point },
        Ruling::Legal if is_block && fives.len() > 1 => Message::LineCannotBlockBoth { side, point },
        Ruling::Legal if is_block && verdict.fours() > 0 => Message::LineBlockMakes { side, point, made: made.into() },
        Ruling::Legal if is_block => Message::LineBlock { side, point },
        Ruling::Legal if !verdict.shapes.iter().any(Shape::is_threat) => Message::LineQuietMove { side, point },
        Ruling::Legal | Ruling::Wins => Message::LineMoveMakes { side, point, made: made.into() },
    }
}

/// Every threat and forbidden point of a position, for the overlay in games.
pub(crate) fn threat_overlay(position: &Position) -> Scene {
    let threats = Colour::ALL.into_iter().flat_map(|colour| position.threats(colour));
    let scene = threats.fold(Scene::default(), |scene, shape| scene.stones([&shape]).mark(&shape.points, Mark::Key));
    scene.mark(position.forbidden_points().iter().map(|(point, _)| point), Mark::Forbidden)
}
