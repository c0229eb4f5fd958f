//! The questions that can be put about a position, and their answers.

use std::time::Duration;

use super::danger::danger;
use crate::message::Message;
use crate::rules::{Point, Position};
use crate::search::{Cancel, Limits, Method, Solution, Solver};
use crate::tutor::advice::{Advice, hint_limits};
use crate::tutor::{Mark, Reason, Scene, coach, describe, explain};

const LONGEST_SEARCH: Duration = Duration::from_secs(60);
/// Once a win is proved, the shortest is not worth a long wait.
const SHORTENING_NODES: u64 = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Why(Point),
    ForcedWin,
    Danger,
    Preference,
}

/// What a reply comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Upshot {
    Win,
    Foul,
    Neither,
}

pub(crate) struct Reply {
    pub upshot: Upshot,
    pub headline: Reason,
    pub reasons: Vec<Reason>,
    /// A line of play that can be put on the board.
    pub line: Vec<Point>,
}

impl Reply {
    pub(super) fn plain(text: Message) -> Self {
        Self { upshot: Upshot::Neither, headline: Scene::default().says(text), reasons: Vec::new(), line: Vec::new() }
    }
}

impl Query {
    /// `is_on` says that the game is not over.
    pub(crate) fn answer(self, position: &Position, is_on: bool, cancel: &Cancel) -> Reply {
        match self {
            Self::Why(point) => why(position, point, is_on, cancel),
            Self::ForcedWin => forced_win(position, cancel),
            Self::Danger => danger(position, cancel),
            Self::Preference => preference(position, cancel),
        }
    }

    pub(crate) const fn waiting_text(self) -> Message {
        match self {
            Self::Why(_) => Message::QueryJudging,
            Self::ForcedWin => Message::QuerySearching,
            Self::Danger => Message::QuerySeekingThreat,
            Self::Preference => Message::QueryThinking,
        }
    }
}

/// A stone that stands is judged as it stands. A vacant point is judged for both colours, the side to move first.
fn why(position: &Position, point: Point, is_on: bool, cancel: &Cancel) -> Reply {
    let stone = position.board().get(point);
    let verdict = position.verdict(point, stone.unwrap_or(position.to_move()));
    let (upshot, mark) =
        if verdict.ruling.is_forbidden() { (Upshot::Foul, Mark::Wrong) } else { (Upshot::Neither, Mark::Shape) };
    let mut text = describe::ruling_for_colour(&verdict);
    let mut reasons = explain::verdict(position.rules(), &verdict);
    if stone.is_none() {
        let other = position.verdict(point, verdict.colour.opponent());
        let shapes = explain::verdict(position.rules(), &other);
        if !shapes.is_empty() {
            reasons.push(explain::overview(&other).says(describe::ruling_for_colour(&other)));
            reasons.extend(shapes.into_iter().map(Reason::nested));
        }
        if let Some(warning) = is_on.then(|| coach::advise(position, point, cancel)).flatten() {
            text = text.then(warning.headline.text);
            reasons.extend(warning.reasons);
        }
    }
    Reply { upshot, headline: explain::overview(&verdict).mark([&point], mark).says(text), reasons, line: Vec::new() }
}

fn forced_win(position: &Position, cancel: &Cancel) -> Reply {
    let side = position.to_move();
    let limits = Limits::default().time(LONGEST_SEARCH).cancel(cancel.clone());
    let mut solver = Solver::new(limits.clone());
    for method in [Method::Vcf, Method::Vct] {
        let means = Message::from(method);
        let line = match solver.solve(position, method) {
            Solution::None => continue,
            Solution::Win(line) => line,
            Solution::Unknown => {
                let unknown = if cancel.is_cancelled() {
                    Message::WinSearchStopped { means: means.into() }
                } else {
                    Message::WinSearchAtLimit { means: means.into() }
                };
                return Reply::plain(unknown.then((method == Method::Vct).then_some(Message::WinNoneByFours { side })));
            }
        };
        solver.set_limits(limits.clone().nodes(SHORTENING_NODES));
        let line = if let Solution::Win(shortest) = solver.shortest(position, method) { shortest } else { line };
        let text = match line[..] {
            [] => continue,
            [first] => Message::WinProvedAtOnce { side, first },
            [first, ..] => Message::WinProved { side, means: means.into(), first, count: line.len().div_ceil(2) },
        };
        let (headline, reasons) = (Scene::line(position, &line).says(text), explain::line(position, &line));
        return Reply { upshot: Upshot::Win, headline, reasons, line };
    }
    Reply::plain(Message::WinNone { side })
}

fn preference(position: &Position, cancel: &Cancel) -> Reply {
    let advice = Advice::seek(position, &hint_limits(cancel.clone()), 1);
    let Some(best) = advice.candidates.first() else { return Reply::plain(Message::EngineHasNoMove) };
    let upshot = if best.wins() { Upshot::Win } else { Upshot::Neither };
    Reply { upshot, headline: advice.headline(best), reasons: advice.reasons(best), line: Advice::line(best) }
}
