//! Asks the solver whether one move threw something away.

use super::finding::{Certainty, Finding, ForcedWin, MistakeKind};
use crate::rules::{Move, Point, Position, Ruling};
use crate::search::cell::{Cell, CellSet};
use crate::search::engine::SearchOptions;
use crate::search::engine::score::DECISIVE;
use crate::search::{Analysis, Attack, Cancel, Engine, Limits, Method, Moves, Solution, Solver};
use crate::tutor::threat::any_attack;

/// Counted in nodes, not time, so that every machine comes to the same findings.
#[derive(Clone, Copy, Debug)]
pub(in crate::tutor) struct Effort {
    /// For each question put to the solver.
    pub solver_nodes: u64,
    /// For each opinion of the engine's.
    pub engine_nodes: u64,
    /// Moves to try in search of a defence.
    pub defences: usize,
}

/// With a better chance than this in the engine's eyes, a move may well win too, only more slowly.
const STILL_WINNING: f32 = 0.9;
/// Defences that the solver cannot decide cost a whole budget each, so the search ends at this many.
const MAX_UNDECIDED: usize = 2;

/// What the solver made of one move.
#[derive(Clone, Debug, Default)]
pub(in crate::tutor) struct Examined {
    pub finding: Option<Finding>,
    /// The mover is proved to have had a forced win.
    pub(super) was_winning: bool,
    /// Every move is proved to lose.
    pub(super) was_lost: bool,
    /// The mover is proved to win with this move.
    pub(super) wins: bool,
    /// The opponent is proved to win after this move.
    pub(super) loses: bool,
}

/// A solver and an engine that keep their tables from one move of a game to the next.
pub(in crate::tutor) struct Examiner {
    solver: Solver,
    engine: Engine,
    engine_limits: Limits,
    defences: usize,
}

impl Examiner {
    pub(in crate::tutor) fn new(effort: Effort, cancel: &Cancel) -> Self {
        let limits = |nodes| Limits::default().nodes(nodes).memory(64 << 20).cancel(cancel.clone());
        Self {
            solver: Solver::new(limits(effort.solver_nodes)),
            engine: Engine::new(),
            engine_limits: limits(effort.engine_nodes),
            defences: effort.defences,
        }
    }

    pub(super) fn opinion(&mut self, position: &Position) -> Analysis {
        self.engine.analyse(position, &self.engine_limits)
    }

    /// Examines a move that can be made, be it a foul.
    pub(in crate::tutor) fn examine(&mut self, position: &Position, played: Move) -> Examined {
        let ruling = played.point().and_then(|point| position.ruling(point).ok()).unwrap_or(Ruling::Legal);
        if ruling == Ruling::Wins {
            return Examined { was_winning: true, wins: true, ..Examined::default() };
        }
        let win = self.win(position);
        let attack = match (&win, played, ruling) {
            (Some(_), Move::Place(point), Ruling::Legal) => any_attack(position, point, &mut self.solver),
            _ => Attack::NotForcing,
        };
        if matches!(attack, Attack::Wins(_)) {
            return Examined { was_winning: true, wins: true, ..Examined::default() };
        }
        let punishment = if ruling == Ruling::Legal { self.punishment(position, played) } else { None };
        let loses = ruling.is_forbidden() || punishment.is_some();
        let was_winning = win.is_some();
        let case = match win {
            Some(win) => {
                let escape =
                    if loses { Some((None, Certainty::Proved)) } else { self.escape(position, played, attack) };
                escape.map(|(escape, certainty)| {
                    let win = self.shortened(position, win);
                    (MistakeKind::of_missed(&win), win.line, escape, certainty)
                })
            }
            None if loses => self.defence(position, played.point()).map(|(point, certainty)| {
                (MistakeKind::of_allowed(position, played, punishment.as_ref()), vec![point], None, certainty)
            }),
            None => None,
        };
        let is_unavoidable = loses && case.is_none();
        // A foul, or a four or three left standing, is worth pointing out even in a game that is lost anyway.
        let case = case.or_else(|| {
            let kind = MistakeKind::of_allowed(position, played, punishment.as_ref());
            let better = match (ruling, kind) {
                (Ruling::Forbidden(_), _) => Vec::new(),
                (_, MistakeKind::UnblockedFour | MistakeKind::IgnoredThree) if loses => {
                    vec![self.longer_defence(position, kind)?]
                }
                _ => return None,
            };
            Some((kind, better, None, Certainty::Proved))
        });
        let finding = case.map(|(kind, better, escape, certainty)| Finding {
            position: position.clone(),
            played,
            kind: if let Ruling::Forbidden(foul) = ruling { MistakeKind::Foul(foul) } else { kind },
            certainty,
            better,
            better_wins: was_winning,
            is_past_saving: is_unavoidable,
            punishment: punishment.map(|win| win.line).unwrap_or_default(),
            escape,
        });
        let was_lost = is_unavoidable && self.solver.defences(position, Method::Vct) == Moves::default();
        Examined { finding, was_winning, was_lost, wins: false, loses }
    }

    pub(super) fn win(&mut self, position: &Position) -> Option<ForcedWin> {
        first_win(|method| self.solver.solve(position, method))
    }

    fn shortened(&mut self, position: &Position, win: ForcedWin) -> ForcedWin {
        match self.solver.shortest(position, win.method) {
            Solution::Win(line) => ForcedWin { line, ..win },
            _ => win,
        }
    }

    /// The opponent's win after a legal move.
    fn punishment(&mut self, position: &Position, played: Move) -> Option<ForcedWin> {
        match played {
            Move::Place(point) => first_win(|method| self.solver.try_defence(position, point, method)),
            Move::Pass => self.win(&position.passed()),
        }
    }

    /// The reply with which the opponent gets away after a move that did not press a win home.
    fn escape(&mut self, position: &Position, played: Move, attack: Attack) -> Option<(Option<Point>, Certainty)> {
        let after = position.after_move(played);
        if after.board().is_full() {
            return Some((None, Certainty::Proved));
        }
        let opinion = self.opinion(&after);
        if opinion.score <= -DECISIVE {
            return None;
        }
        let (reply, certainty) = match attack {
            Attack::Refuted(line) => (line.get(1).copied(), Certainty::Proved),
            _ => self.defence(&after, None).map(|(reply, certainty)| (Some(reply), certainty))?,
        };
        (certainty == Certainty::Proved || 1.0 - opinion.win_chance() < STILL_WINNING).then_some((reply, certainty))
    }

    /// A move after which the opponent has no forced win, or failing that one after which none was found.
    fn defence(&mut self, position: &Position, except: Option<Point>) -> Option<(Point, Certainty)> {
        let mut open = self.solver.defences(position, Method::Vcf).proved;
        open.retain(|&point| Some(point) != except);
        let mut undecided = Vec::new();
        for _ in 0..self.defences {
            let Some(point) = self.likeliest(position, &open) else { break };
            open.retain(|&other| other != point);
            match self.solver.try_defence(position, point, Method::Vct) {
                Solution::None => return Some((point, Certainty::Proved)),
                Solution::Unknown => undecided.push(point),
                Solution::Win(_) => {}
            }
            if undecided.len() == MAX_UNDECIDED {
                break;
            }
        }
        undecided.first().map(|&point| (point, Certainty::Partial))
    }

    /// The one block of a four, or a quiet move that leaves no win by fours.
    fn longer_defence(&mut self, position: &Position, kind: MistakeKind) -> Option<Point> {
        let mut points = match position.winning_points_of(position.to_move().opponent())[..] {
            [block] => vec![block],
            _ if kind == MistakeKind::IgnoredThree => self.solver.defences(position, Method::Vcf).proved,
            _ => Vec::new(),
        };
        points.retain(|&point| {
            let verdict = position.verdict(point, position.to_move());
            verdict.ruling == Ruling::Legal && (kind == MistakeKind::UnblockedFour || verdict.fours() == 0)
        });
        self.likeliest(position, &points)
    }

    /// The engine's choice among these points. A four comes last, since it only puts the question off.
    fn likeliest(&mut self, position: &Position, points: &[Point]) -> Option<Point> {
        let is_quiet = |&point: &Point| position.verdict(point, position.to_move()).fours() == 0;
        let quiet: Vec<_> = points.iter().copied().filter(is_quiet).collect();
        let points = if quiet.is_empty() { points } else { &quiet };
        let first = *points.first()?;
        let allowed: CellSet = points.iter().map(|&point| Cell::from(point)).collect();
        let options =
            SearchOptions { allowed: Some(allowed), play_only_move_at_once: true, ..SearchOptions::default() };
        let best = self.engine.search(position, &self.engine_limits, &options).best;
        Some(best.filter(|best| points.contains(best)).unwrap_or(first))
    }
}

fn first_win(mut solve: impl FnMut(Method) -> Solution) -> Option<ForcedWin> {
    [Method::Vcf, Method::Vct].into_iter().find_map(|method| match solve(method) {
        Solution::Win(line) if !line.is_empty() => Some(ForcedWin { method, line }),
        _ => None,
    })
}
