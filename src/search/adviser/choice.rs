//! Choosing a move: a proved win, or else the engine's best among those that are not proved to lose.

use super::candidate::{Candidate, Proof, Way, Win};
use super::prover::{Proved, Prover};
use super::time_manager::TimeManager;
use crate::rules::{Move, Point, Position, Ruling};
use crate::search::cell::CellSet;
use crate::search::engine::score::DECISIVE;
use crate::search::engine::{Engine, SearchOptions};
use crate::search::{Limits, Method};

/// How many of the engine's picks may be refuted, one after another.
const MOST_PICKS: usize = 12;

/// What a caller wants of a choice besides the best move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wishes<'a> {
    /// The moves to leave out.
    pub except: &'a [Move],
    /// Whether a proved win is given even if it starts with one of those.
    pub any_win: bool,
    /// The engine's noise and haste. The points to choose among are the adviser's affair.
    pub options: SearchOptions,
}

/// A solver and an engine that keep what they have learnt from one question to the next.
///
/// With limits in nodes alone, the same questions in the same order get the same answers on every machine.
pub(crate) struct Adviser {
    pub(in crate::search) engine: Engine,
    prover: Prover,
}

/// The moves that are still in the running.
struct Field {
    open: CellSet,
    /// Those that are proved to leave the opponent no forced win.
    safe: CellSet,
    /// Whether a pass is allowed, wanted and not proved to lose.
    may_pass: bool,
}

impl Adviser {
    pub(crate) fn new() -> Self {
        Self { engine: Engine::new(), prover: Prover::new() }
    }

    /// One that proves only wins by this method, for a level that is meant to miss the others.
    pub(in crate::search) fn proving_by(method: Method) -> Self {
        let mut adviser = Self::new();
        adviser.prover.method = method;
        adviser
    }

    /// The best move, with the shortest win that is soon found. `None` only where no move can be made.
    pub(crate) fn advise(&mut self, position: &Position, limits: &Limits, wishes: Wishes<'_>) -> Option<Candidate> {
        let clock = &mut TimeManager::new(limits);
        let best = self.choose(position, clock, wishes)?;
        let Some(Proof::Wins(way)) = best.proof else { return Some(best) };
        let shortest =
            self.prover.shortened(position, Win { way, line: best.line() }, clock.for_solver(clock.shares.to_vet));
        Candidate::winning(shortest).filter(|shortest| !wishes.except.contains(&shortest.turn)).or(Some(best))
    }

    /// The same with any win. It is proved to lose only if every move that was wished for is.
    pub(crate) fn best(&mut self, position: &Position, limits: &Limits, wishes: Wishes<'_>) -> Option<Candidate> {
        self.choose(position, &mut TimeManager::new(limits), wishes)
    }

    /// What the solver makes of one move that can be made. `None` if it neither wins nor loses as far as it sees.
    pub(crate) fn prove(&mut self, position: &Position, turn: Move, limits: &Limits) -> Option<Candidate> {
        let clock = &mut TimeManager::new(limits);
        if let Move::Place(point) = turn {
            if position.ruling(point).is_ok_and(Ruling::is_forbidden) {
                return Some(Candidate::losing(turn, Win { way: Way::Fours, line: Vec::new() }));
            }
            if let Some(win) = self.prover.attack(position, point, clock.for_solver(50)) {
                return Candidate::winning(win);
            }
        }
        self.refutation(position, turn, &clock.for_solver(50)).map(|win| Candidate::losing(turn, win))
    }

    /// One move's worth: by proof, or else by the best reply to it.
    pub(crate) fn assess(&mut self, position: &Position, turn: Move, limits: &Limits) -> Candidate {
        let clock = &mut TimeManager::new(limits);
        if let Some(proved) = self.prove(position, turn, &clock.take(30)) {
            return proved;
        }
        let holds = self.holds(position, turn, &clock.take(5));
        match self.best(&position.after_move(turn), &clock.take(65), Wishes::default()) {
            Some(reply) => {
                let candidate = Candidate::before(turn, &reply);
                Candidate { proof: candidate.proof.or(holds.then_some(Proof::Holds)), ..candidate }
            }
            None => Candidate::estimated(turn, 0.5, Vec::new()),
        }
    }

    /// Whether the side to move has a win by fours or threats. `None` if the limits do not settle it.
    pub(crate) fn has_win(&mut self, position: &Position, limits: &Limits) -> Option<bool> {
        match self.prover.win(position, limits.clone()) {
            Proved::Win(_) => Some(true),
            Proved::NoWin => Some(false),
            Proved::Unknown => None,
        }
    }

    /// The opponent's win after a legal move, or with [`Move::Pass`] what the opponent threatens.
    pub(crate) fn refutation(&mut self, position: &Position, turn: Move, limits: &Limits) -> Option<Win> {
        self.prover.refutation(position, turn, limits.clone()).win()
    }

    /// Whether a legal move is proved to leave the opponent no win by fours or threats.
    pub(crate) fn holds(&mut self, position: &Position, turn: Move, limits: &Limits) -> bool {
        matches!(self.prover.refutation(position, turn, limits.clone()), Proved::NoWin)
    }

    /// A win of the side to move, made as short as the limits allow.
    pub(crate) fn shortened(&mut self, position: &Position, win: Win, limits: &Limits) -> Win {
        self.prover.shortened(position, win, limits.clone())
    }

    /// Takes note of a win that was proved by working back from a later position.
    pub(crate) fn remember(&mut self, position: &Position, win: &Win) {
        self.prover.remember(position, win);
    }

    /// The quiet move that the engine likes best of those that leave the opponent no win by fours.
    pub(crate) fn quiet_defence(&mut self, position: &Position, limits: &Limits) -> Option<Point> {
        let mut points = self.prover.defences(position, Method::Vcf, limits.clone()).proved;
        points.retain(|&point| position.verdict(point, position.to_move()).fours() == 0);
        let options = SearchOptions { allowed: Some(cells(&points)), ..SearchOptions::default() };
        self.engine.search(position, limits, &options).best
    }

    fn choose(&mut self, position: &Position, clock: &mut TimeManager, wishes: Wishes<'_>) -> Option<Candidate> {
        let wanted = |win| Candidate::winning(win).filter(|win| wishes.any_win || !wishes.except.contains(&win.turn));
        let own = self.prover.win(position, clock.for_solver(clock.shares.to_win));
        let may_yet_win = matches!(own, Proved::Unknown);
        if let Some(win) = own.win().and_then(wanted) {
            return Some(win);
        }
        if !may_yet_win {
            clock.skip(clock.shares.to_win_after_all);
        }
        let field = self.sift(position, clock, wishes.except);
        let pick = self.pick(position, field, clock, wishes);
        if may_yet_win && !pick.as_ref().is_some_and(Candidate::wins) {
            // The solver goes on from where it was stopped.
            let win = self.prover.win(position, clock.rest_for_solver(clock.shares.to_win_after_all)).win();
            return win.and_then(wanted).or(pick);
        }
        pick
    }

    /// Where the opponent threatens to win, most moves are refuted far sooner than the engine could see it.
    fn sift(&mut self, position: &Position, clock: &mut TimeManager, except: &[Move]) -> Field {
        let is_threatened =
            self.prover.refutation(position, Move::Pass, clock.for_solver(clock.shares.to_see_threat)).win().is_some();
        let (mut open, mut safe) = (position.legal_points().collect(), Vec::new());
        if is_threatened {
            let defences = self.prover.defences(position, self.prover.method, clock.for_solver(clock.shares.to_sift));
            (open, safe) = ([&defences.proved[..], &defences.undecided].concat(), defences.proved);
        } else {
            clock.skip(clock.shares.to_sift);
        }
        open.retain(|&point| !except.contains(&point.into()) && !self.prover.is_known_to_lose(position, point));
        let may_pass = position.rules().allows_pass() && !is_threatened && !except.contains(&Move::Pass);
        Field { open: cells(&open), safe: cells(&safe), may_pass }
    }

    /// Lets the engine pick until the solver cannot refute its pick.
    fn pick(
        &mut self,
        position: &Position,
        mut field: Field,
        clock: &mut TimeManager,
        wishes: Wishes<'_>,
    ) -> Option<Candidate> {
        let mut share = clock.shares.to_search;
        for picks in 1.. {
            // With no time to vet another pick, one that is proved to hold is better than a guess.
            let is_last = picks == MOST_PICKS || clock.is_used_up();
            let safe = field.safe & field.open;
            let allowed = if is_last && !safe.is_empty() { safe } else { field.open };
            let analysis = self.engine.search(
                position,
                &clock.take(share),
                &SearchOptions { allowed: Some(allowed), ..wishes.options },
            );
            let (Some(pick), Some(point)) = (Candidate::of_analysis(&analysis), analysis.best) else { break };
            if analysis.score >= DECISIVE
                && let Some(win) = self.prover.attack(position, point, clock.for_solver(clock.shares.to_rethink))
            {
                return Candidate::winning(win);
            }
            let vetted = if safe.contains(point.into()) {
                Proved::NoWin
            } else {
                self.prover.refutation(position, pick.turn, clock.for_solver(clock.shares.to_vet))
            };
            match vetted {
                Proved::NoWin if self.prover.method == Method::Vct => {
                    return Some(Candidate { proof: Some(Proof::Holds), ..pick });
                }
                Proved::NoWin | Proved::Unknown => return Some(pick),
                Proved::Win(_) => field.open.remove(point.into()),
            }
            share = clock.shares.to_rethink;
        }
        if field.may_pass {
            Some(self.pass(position, clock))
        } else {
            self.most_stubborn(position, clock, wishes.except)
        }
    }

    /// Where every stone is a foul or loses, Renju still allows a pass.
    fn pass(&mut self, position: &Position, clock: &mut TimeManager) -> Candidate {
        let passed = position.passed();
        match self.prover.win(&passed, clock.for_solver(clock.shares.to_vet)) {
            Proved::Win(win) => Candidate::losing(Move::Pass, win),
            proved => {
                let reply = Candidate::of_analysis(&self.engine.analyse(&passed, &clock.take(clock.shares.to_rethink)));
                let chance = reply.map_or(0.5, |reply| 1.0 - reply.chance);
                let proof = matches!(proved, Proved::NoWin).then_some(Proof::Holds);
                Candidate { proof, ..Candidate::estimated(Move::Pass, chance, Vec::new()) }
            }
        }
    }

    /// Every move loses. The loss that the engine sees last is the hardest to find.
    fn most_stubborn(&mut self, position: &Position, clock: &mut TimeManager, except: &[Move]) -> Option<Candidate> {
        let mut points: Vec<_> = position.board().vacant_points().collect();
        points.retain(|&point| !except.contains(&point.into()));
        let options = SearchOptions { allowed: Some(cells(&points)), ..SearchOptions::default() };
        let analysis = self.engine.search(position, &clock.take(clock.shares.to_rethink), &options);
        let pick = Candidate::of_analysis(&analysis)?;
        let proved = self.prove(position, pick.turn, &clock.for_solver(2 * clock.shares.to_sift));
        Some(proved.unwrap_or_else(|| Candidate::estimated(pick.turn, 0.0, pick.sequel)))
    }
}

fn cells(points: &[Point]) -> CellSet {
    points.iter().map(|&point| point.into()).collect()
}
