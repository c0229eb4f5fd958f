//! Whether a move stops the threat, and whether it holds.

use super::telling;
use crate::message::Message;
use crate::rules::{Point, Position};
use crate::search::Solver;
use crate::tutor::answer::{Feedback, Judgement, NoKey};
use crate::tutor::holding::{Fate, Holding, shortened};
use crate::tutor::scene::{Reason, Scene};
use crate::tutor::tasks::marking::grade_marks;
use crate::tutor::tasks::moving::{refuse_foul, some_points};
use crate::tutor::tasks::surviving::{Loss, assurance};
use crate::tutor::threat::{Danger, Defence, Threat};
use crate::tutor::{describe, explain};

/// The moves that meet the threat.
pub(super) struct Defences {
    /// Those that end it, or where only a four leads out of it, those fours. Never empty.
    pub ending: Vec<Point>,
    /// The fours that only put it off.
    pub delaying: Vec<Point>,
}

impl Defences {
    pub(super) fn against(position: &Position, threat: &Threat, solver: &mut Solver) -> Result<Self, NoKey> {
        let (mut ending, mut delaying) = (Vec::new(), Vec::new());
        for (point, defence) in threat.danger.defences(position, solver)? {
            if defence == Defence::Stops { ending.push(point) } else { delaying.push(point) }
        }
        if ending.is_empty() {
            ending.append(&mut delaying);
        }
        Ok(Self { ending: some_points(ending, Message::LackDefence { side: position.to_move() })?, delaying })
    }

    pub(super) fn all(&self) -> Vec<Point> {
        [&self.ending[..], &self.delaying].concat()
    }

    /// The points that have to be marked, of those that are accepted. A four that only gains time need not be.
    pub(super) fn to_mark(&self, accepted: &[Point]) -> Vec<Point> {
        let ending: Vec<_> = accepted.iter().copied().filter(|point| self.ending.contains(point)).collect();
        if ending.is_empty() { accepted.to_vec() } else { ending }
    }
}

pub(super) fn threat(position: &Position, solver: &mut Solver) -> Result<Threat, NoKey> {
    let enemy = position.to_move().opponent();
    Threat::however_slow(position, solver)?.ok_or_else(|| NoKey::because(Message::LackThreat { enemy }))
}

/// The threat played out, as if the defender had passed.
fn show_threat(position: &Position, threat: &Threat) -> Vec<Reason> {
    explain::introduced(explain::line(&position.passed(), &threat.line), |statement| Message::ThreatUndefended {
        statement: statement.into(),
    })
}

pub(super) fn grade_move(position: &Position, point: Point, solver: &mut Solver) -> Result<Feedback, NoKey> {
    if let Some(foul) = refuse_foul(position, &position.verdict(point, position.to_move())) {
        return Ok(foul);
    }
    let threat = threat(position, solver)?;
    let defence = threat.danger.judge(position, point, solver)?;
    let defence = match defence {
        Defence::Fails(line) if threat.danger == Danger::Threats => Defence::Fails(shortened(position, point, line)),
        other => other,
    };
    let statement = telling::fate(position, &threat, point, &defence);
    if let Defence::Fails(line) = defence {
        let scene = Scene::line(position, &[&[point], &line[..]].concat());
        return Ok(Feedback::wrong(scene, statement, explain::line_after(position, point, &line)));
    }
    let fate = Fate::of(position, point);
    let Fate::Loses(line) = &fate else {
        let reasons = show_threat(position, &threat).into_iter().chain([assurance(position, point, &fate)]).collect();
        return Ok(Feedback::correct(Scene::line(position, &[point]), statement, reasons));
    };
    let loss = Loss::new(position, point, line);
    let others = Defences::against(position, &threat, solver)?.all().into_iter().filter(|&other| other != point);
    Ok(match others.into_iter().find(|&other| Fate::of(position, other).holds()) {
        Some(holder) => loss.ask_again(position, telling::losing(position, point, holder), Message::DefenceTryAgain),
        None => loss.concede(position, Message::DefenceOnlyThisThreat { point }),
    })
}

pub(super) fn grade_all(position: &Position, marked: &[Point], solver: &mut Solver) -> Result<Feedback, NoKey> {
    let threat = threat(position, solver)?;
    let defences = Defences::against(position, &threat, solver)?;
    let holding = Holding::of(position, &defences.all());
    let accepted = holding.accepted();
    let mut wanted = defences.to_mark(&accepted);
    wanted
        .extend(marked.iter().filter(|point| accepted.contains(point) && !wanted.contains(point)).collect::<Vec<_>>());
    let loss_after = |point| Some(Loss::new(position, point, holding.loss_after(point)?));

    let extra: Vec<_> = marked.iter().copied().filter(|point| !wanted.contains(point)).collect();
    let meets_the_threat = |point: &Point| holding.loss_after(*point).is_some();
    if wanted.iter().all(|point| marked.contains(point))
        && extra.iter().all(meets_the_threat)
        && let Some(loss @ Loss { point, .. }) = extra.first().and_then(|&point| loss_after(point))
    {
        let request = Message::MarksTryAgain;
        return Ok(loss.ask_again(position, Message::DefenceLoses { point }, request));
    }

    let mut feedback = grade_marks(&wanted, marked, |point| {
        let verdict = position.verdict(point, position.to_move());
        if verdict.ruling.is_forbidden() {
            return vec![explain::overview(&verdict).says(describe::ruling(&verdict))];
        }
        if let Some(loss) = loss_after(point).filter(|_| !wanted.contains(&point)) {
            let summary = loss.summary(position).quoted(|summary| Message::DefenceLoses { point }.then(summary));
            return std::iter::once(summary).chain(loss.reasons(position)).collect();
        }
        let Ok(defence) = threat.danger.judge(position, point, solver) else { return Vec::new() };
        let summary = Scene::line(position, &[point]).says(telling::fate(position, &threat, point, &defence));
        let refutation =
            if let Defence::Fails(line) = &defence { explain::line_after(position, point, line) } else { Vec::new() };
        std::iter::once(summary).chain(refutation).collect()
    });
    // A wrong mark has already been shown losing, mostly to this very line.
    if extra.is_empty() {
        feedback.reasons.extend(show_threat(position, &threat));
    }
    if holding.is_hopeless() && feedback.judgement == Judgement::Correct {
        feedback = feedback.adding(Message::MarksOnlyThisThreat);
    }
    Ok(feedback)
}
