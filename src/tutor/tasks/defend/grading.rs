//! Whether a move stops the threat, and how.

use crate::message::Message;
use crate::rules::{Point, Position, Ruling, Shape, ShapeKind, Verdict};
use crate::search::Solver;
use crate::tutor::answer::{Feedback, NoKey};
use crate::tutor::scene::{Reason, Scene};
use crate::tutor::tasks::marking::grade_marks;
use crate::tutor::tasks::moving::{refuse_foul, some_points};
use crate::tutor::threat::{Defence, Threat, slower_win};
use crate::tutor::{describe, explain};

/// The moves that do not fail.
pub(super) struct Defences {
    /// Those that end the threat. Never empty.
    pub wanted: Vec<Point>,
    /// The fours that only put it off.
    pub optional: Vec<Point>,
}

pub(super) fn threat(position: &Position, solver: &mut Solver) -> Result<Threat, NoKey> {
    let enemy = position.to_move().opponent();
    Threat::against(position, solver)?.ok_or_else(|| NoKey::because(Message::LackThreat { enemy }))
}

pub(super) fn defences(position: &Position, threat: &Threat, solver: &mut Solver) -> Result<Defences, NoKey> {
    let (mut wanted, mut optional) = (Vec::new(), Vec::new());
    for (point, defence) in threat.danger.defences(position, solver)? {
        if defence == Defence::Stops { wanted.push(point) } else { optional.push(point) }
    }
    // Where only a four leads to safety, that four is the defence.
    if wanted.is_empty() {
        wanted.append(&mut optional);
    }
    Ok(Defences { wanted: some_points(wanted, Message::LackDefence { side: position.to_move() })?, optional })
}

/// The threat played out, as if the defender had passed.
fn show_threat(position: &Position, threat: &Threat) -> Vec<Reason> {
    let line = explain::line(&position.passed(), &threat.line);
    explain::introduced(line, |statement| Message::ThreatUndefended { statement: statement.into() })
}

/// That a move stops the threat, and where the threatened line breaks down if the line alone tells that.
fn how_it_stops(position: &Position, threat: &Threat, point: Point) -> Message {
    let (side, enemy) = (position.to_move(), position.to_move().opponent());
    let first = threat.line.first().map(|&first| position.verdict(first, enemy));
    if first.as_ref().is_some_and(|first| first.ruling == Ruling::Wins) {
        return Message::StopsFour { point };
    }
    let is_on_its_line = |shape: &Shape| shape.stones.contains(&point) || shape.points.contains(&point);
    if first.iter().flat_map(|first| &first.shapes).any(|s| s.kind == ShapeKind::OpenFour && is_on_its_line(s)) {
        return Message::StopsThree { point };
    }
    if threat.line.contains(&point) {
        return Message::StopsByTakingPoint { point, enemy };
    }
    let strength = |verdict: &Verdict| (verdict.fours(), verdict.shapes.iter().filter(|s| s.is_threat()).count());
    let (mut before, mut now) = (position.passed(), position.after(point));
    for &next in &threat.line {
        let (was, is) = (before.verdict(next, before.to_move()), now.verdict(next, now.to_move()));
        match (was.ruling.is_forbidden(), is.ruling.is_forbidden()) {
            (true, false) => return Message::StopsByLiftingFoul { point, next },
            (false, true) if is.colour == enemy => return Message::StopsByMakingFoul { point, next },
            _ if is.colour == side && is.fours() > was.fours() => {
                return Message::StopsByCounterFour { point, side, next };
            }
            _ if is.colour == enemy && strength(&is) < strength(&was) => {
                return Message::StopsByTakingRoom { point, enemy, made: describe::made(&was).into(), next };
            }
            _ => (before, now) = (before.after(next), now.after(next)),
        }
    }
    Message::StopsThreat { point }
}

/// One move's fate, with the line that shows a failure.
fn tell(position: &Position, threat: &Threat, point: Point, defence: &Defence) -> (Message, Vec<Reason>) {
    let (enemy, points) = (position.to_move().opponent(), position.winning_points());
    let statement = match *defence {
        Defence::Stops if points.contains(&point) => Message::DefenceWinsFirst { point },
        Defence::Stops | Defence::Delays(_) if !points.is_empty() => Message::DefencePassesUpFive { point, points },
        Defence::Stops => how_it_stops(position, threat, point),
        Defence::Delays(block) => Message::DefenceDelays { point, enemy, block },
        Defence::Fails(ref line) => {
            let statement = match line[..] {
                [first, _, ..] => Message::DefenceFails { point, enemy, first },
                _ => Message::DefenceFailsAtOnce { point, enemy, line: line.clone() },
            };
            return (statement, explain::line_after(position, point, line));
        }
    };
    (statement, Vec::new())
}

pub(super) fn grade_move(position: &Position, point: Point, solver: &mut Solver) -> Result<Feedback, NoKey> {
    if let Some(foul) = refuse_foul(position, &position.verdict(point, position.to_move())) {
        return Ok(foul);
    }
    let threat = threat(position, solver)?;
    let defence = threat.danger.judge(position, point, solver)?;
    let (statement, refutation) = tell(position, &threat, point, &defence);
    if let Defence::Fails(line) = defence {
        return Ok(Feedback::wrong(Scene::line(position, &[vec![point], line].concat()), statement, refutation));
    }
    let reasons = show_threat(position, &threat).into_iter().chain(warn_of_slower_win(position, point)).collect();
    Ok(Feedback::correct(Scene::line(position, &[point]), statement, reasons))
}

/// A move can stop the threat and still lose to a slower one. It is accepted, but not passed off as safe.
fn warn_of_slower_win(position: &Position, point: Point) -> Option<Reason> {
    let line = slower_win(position, point)?;
    let text = Message::DefenceSlowerWin { first: *line.first()? };
    Some(Scene::line(position, &[vec![point], line].concat()).says(text))
}

pub(super) fn grade_all(position: &Position, marked: &[Point], solver: &mut Solver) -> Result<Feedback, NoKey> {
    let threat = threat(position, solver)?;
    let Defences { mut wanted, optional } = defences(position, &threat, solver)?;
    wanted.extend(optional.iter().filter(|point| marked.contains(point)));
    let mut feedback = grade_marks(&wanted, marked, |point| {
        let verdict = position.verdict(point, position.to_move());
        if verdict.ruling.is_forbidden() {
            return vec![explain::overview(&verdict).says(describe::ruling(&verdict))];
        }
        let Ok(defence) = threat.danger.judge(position, point, solver) else { return Vec::new() };
        let (statement, refutation) = tell(position, &threat, point, &defence);
        std::iter::once(Scene::line(position, &[point]).says(statement)).chain(refutation).collect()
    });
    // A wrong mark has already been shown losing, mostly to this very line.
    if marked.iter().all(|point| wanted.contains(point)) {
        feedback.reasons.extend(show_threat(position, &threat));
    }
    Ok(feedback)
}
