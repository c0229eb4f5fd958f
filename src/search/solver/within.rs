//! Wins with a limited number of stones, by any moves: a depth-first search that tries the defender's pass first.
//!
//! An attacking move that does not win against a pass is done with at once, and that is nearly all of them. Only where
//! the pass loses are the defender's stones tried, each against the move that won last.

use std::cmp::Reverse;

use super::answers::{Attack, Method, points};
use super::bitboard::ThreatMap;
use super::goal::{Effort, Goal, Turn};
use super::heuristics::strength;
use super::lines::Line;
use super::search::{Search, Searched};
use super::spans::several;
use super::vcf::VcfLimit;
use super::weights::SolverWeights;
use crate::rules::Ruleset;
use crate::search::Exhausted;
use crate::search::cell::{Cell, CellSet, key_space, scramble};

/// With this many stones or fewer, every winning move is a four or threatens one that cannot be stopped.
const ONLY_THREATS: u8 = 3;
/// A search of all moves costs about as much as a search of threats that has this many more stones.
const LAG_OF_QUIET_MOVES: u8 = 2;
/// From this many stones on, a win by threats is first sought by proof numbers, for so many nodes.
const LONG: u8 = 7;
const NODES_FOR_LONG: u64 = 500_000;

/// How many of the most natural defences are tried for one that refutes a move.
const NATURAL_DEFENCES: usize = 6;

/// How a settled position is kept among the dead ends.
const FAILS: u8 = 1;
const WINS: u8 = 2;

/// What is left to the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Allowance {
    /// The one that makes the five included.
    stones: u8,
    /// If not, each move has to threaten a win by fours, and a failure proves nothing.
    may_be_quiet: bool,
}

impl Allowance {
    pub(super) const fn exact(stones: u8) -> Self {
        Self { stones, may_be_quiet: true }
    }

    const fn spent(self) -> Self {
        Self { stones: self.stones.saturating_sub(1), ..self }
    }

    const fn fours(self) -> VcfLimit {
        VcfLimit::Fours(self.stones.saturating_sub(1))
    }
}

/// For each number of stones, the move that last served each side.
struct Killers {
    attacks: [Option<Cell>; 256],
    defences: [Option<Cell>; 256],
}

impl Killers {
    const NONE: Self = Self { attacks: [None; 256], defences: [None; 256] };
}

/// How the defender fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stand {
    Falls,
    /// By this move, or by a pass.
    Holds(Option<Cell>),
}

/// One search of this kind.
pub(super) struct Within<'s, 'a> {
    search: &'s mut Search<'a>,
    killers: Box<Killers>,
}

impl<'s, 'a> Within<'s, 'a> {
    pub(super) fn new(search: &'s mut Search<'a>) -> Self {
        Self { search, killers: Box::new(Killers::NONE) }
    }

    /// A win with at most so many stones. The cheaper kinds are tried first, so it need not be the shortest.
    pub(super) fn solve(&mut self, stones: u8) -> Searched<Option<Line>> {
        if let Some(line) = self.long_win(stones)? {
            return Ok(Some(line));
        }
        let Some(allowance) = self.least_allowance(Turn::Attack, stones)? else { return Ok(None) };
        self.line(Turn::Attack, allowance).map(Some)
    }

    /// What a legal move comes to, where it is the first of at most so many stones.
    pub(super) fn judge(&mut self, cell: Cell, stones: u8) -> Searched<Attack> {
        let whole = |rest: Line| points([cell].into_iter().chain(rest));
        if self.search.board.star(cell, self.search.attacker).is_five() {
            return Ok(Attack::Wins(whole(Line::new())));
        }
        let left = stones.saturating_sub(1);
        if stones >= LONG
            && let Attack::Wins(line) = self.search.judge_attack(cell, Method::Vcf)?
            && line.len() / 2 < stones.into()
        {
            return Ok(Attack::Wins(line));
        }
        self.after_attack(cell, |within| match within.least_allowance(Turn::Defence, left)? {
            Some(allowance) => Ok(Attack::Wins(whole(within.line(Turn::Defence, allowance)?))),
            None => {
                Ok(within.refutation(left)?.map_or(Attack::NotForcing, |reply| Attack::Refuted(whole(vec![reply]))))
            }
        })
    }

    /// Whether a legal move wins, where it is the first of at most so many stones.
    pub(super) fn wins_at(&mut self, cell: Cell, allowance: Allowance) -> Searched<bool> {
        if self.search.board.star(cell, self.search.attacker).is_five() {
            return Ok(allowance.stones > 0);
        }
        Ok(self.after_attack(cell, |within| within.defend(allowance.spent()))? == Stand::Falls)
    }

    /// A run of fours, or a win by threats that happens to be short enough.
    fn long_win(&mut self, stones: u8) -> Searched<Option<Line>> {
        let search = &mut *self.search;
        if stones < LONG {
            return Ok(None);
        }
        if search.vcf(search.attacker, &search.board.threat_map(), Allowance::exact(stones).fours())? {
            let mut line = Line::new();
            search.restoring_board(|search| search.play_fours(&mut line, search.attacker));
            return Ok(Some(line));
        }
        let settled = search
            .with_node_limit(NODES_FOR_LONG, |search| search.settle(Goal::any(Turn::Attack, Effort::Quick), None));
        let Some(id) = settled.ok().filter(|&id| search.graph[id].is_proved() && search.graph[id].length < stones)
        else {
            return Ok(None);
        };
        // The line ends with any run of fours, which may be longer than the one that was counted.
        let line = search.read_line(|search, line| search.play_proof(line, id, Turn::Attack))?;
        Ok((line.len() / 2 < stones.into()).then_some(line))
    }

    /// The first allowance that wins, in the order of their cost, up to all moves with so many stones.
    fn least_allowance(&mut self, turn: Turn, stones: u8) -> Searched<Option<Allowance>> {
        let room = u8::try_from(self.search.board.vacant().len()).unwrap_or(u8::MAX);
        let stones = stones.min(room);
        for depth in 1..=stones.saturating_add(LAG_OF_QUIET_MOVES) {
            let by_threats = (depth <= stones).then_some(Allowance { stones: depth, may_be_quiet: false });
            let by_any_moves = depth.checked_sub(LAG_OF_QUIET_MOVES).filter(|&stones| stones > 0).map(Allowance::exact);
            for allowance in by_any_moves.into_iter().chain(by_threats) {
                if self.wins(turn, allowance)? {
                    return Ok(Some(allowance));
                }
            }
        }
        Ok(None)
    }

    fn wins(&mut self, turn: Turn, allowance: Allowance) -> Searched<bool> {
        match turn {
            Turn::Attack => self.attack(allowance),
            Turn::Defence => Ok(self.defend(allowance)? == Stand::Falls),
        }
    }

    fn after_attack<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> T {
        self.search.board.toggle(cell, self.search.attacker);
        let result = work(self);
        self.search.board.toggle(cell, self.search.attacker);
        result
    }

    /// Whether the attacker wins after a legal move of the defender's.
    fn beats(&mut self, cell: Cell, allowance: Allowance) -> Searched<bool> {
        self.search.board.toggle(cell, self.search.defender());
        let wins = self.attack(allowance);
        self.search.board.toggle(cell, self.search.defender());
        wins
    }

    /// Whether the attacker, to move, wins.
    fn attack(&mut self, allowance: Allowance) -> Searched<bool> {
        let search = &mut *self.search;
        search.budget.spend()?;
        // From the lowest bit up: the attacker, the kind of moves, and the stones.
        let kind = 4 * u64::from(allowance.stones) + 2 * u64::from(allowance.may_be_quiet) + search.attacker as u64;
        let key = search.board.hash() ^ scramble(key_space::WITHIN + kind);
        match search.dead_ends.get(key) {
            FAILS => return Ok(false),
            WINS => return Ok(true),
            _ if allowance.stones == 0 => return Ok(false),
            _ => {}
        }
        let threats = search.board.threat_map();
        if search.vcf(search.attacker, &threats, allowance.fours())? {
            return Ok(true);
        }
        if allowance.stones < ONLY_THREATS {
            return Ok(false);
        }
        let wins = self.winning_move(&threats, allowance)?.is_some();
        self.search.dead_ends.insert(key, if wins { WINS } else { FAILS });
        Ok(wins)
    }

    /// A move that wins, where fours alone do not.
    fn winning_move(&mut self, threats: &ThreatMap, allowance: Allowance) -> Searched<Option<Cell>> {
        let (attacker, slot) = (self.search.attacker, usize::from(allowance.stones));
        let is_winner = |within: &mut Self, cell| {
            let board = &mut within.search.board;
            Ok(board.is_vacant(cell) && !board.is_forbidden(cell, attacker) && within.wins_at(cell, allowance)?)
        };
        let blocks = threats.fives(self.search.defender());
        if let Some(block) = blocks.first() {
            return Ok((blocks.len() == 1 && is_winner(self, block)?).then_some(block));
        }
        let killer = self.killers.attacks[slot];
        if let Some(cell) = killer
            && is_winner(self, cell)?
        {
            return Ok(killer);
        }
        for cell in self.attacking_moves(threats, allowance)? {
            if Some(cell) != killer && is_winner(self, cell)? {
                self.killers.attacks[slot] = Some(cell);
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The strongest first, forbidden ones included.
    fn attacking_moves(&mut self, threats: &ThreatMap, allowance: Allowance) -> Searched<Vec<Cell>> {
        let search = &mut *self.search;
        let threes = search.board.three_points(search.attacker).on_one_line;
        let moves = match allowance {
            Allowance { stones: ONLY_THREATS, .. } => search.attack_zone(threats, threes, Effort::Full, 1)?,
            Allowance { stones, may_be_quiet: false } => {
                search.attack_zone(threats, threes, Effort::Quick, stones - 2)?
            }
            Allowance { may_be_quiet: true, .. } => search.board.vacant(),
        };
        let mut moves: Vec<_> = moves.into_iter().collect();
        // With three stones most searches fail, and a failure is no quicker for a good order.
        if allowance.stones > ONLY_THREATS {
            let merit = |cell| strength(&search.board.star(cell, search.attacker), &SolverWeights::FIRST);
            moves.sort_by_cached_key(|&cell| Reverse(merit(cell)));
        }
        Ok(moves)
    }

    /// How the defender, to move, fares against an attacker who has this much left.
    fn defend(&mut self, allowance: Allowance) -> Searched<Stand> {
        let search = &mut *self.search;
        search.budget.spend()?;
        let (attacker, defender, threats) = (search.attacker, search.defender(), search.board.threat_map());
        let (own_five, blocks) = (threats.fives(defender).first(), threats.fives(attacker));
        if own_five.is_some() || allowance.stones == 0 {
            return Ok(Stand::Holds(own_five));
        }
        if let Some(block) = blocks.first() {
            let is_unstoppable = blocks.len() > 1 || search.board.is_forbidden(block, defender);
            let falls = is_unstoppable || self.beats(block, allowance)?;
            return Ok(if falls { Stand::Falls } else { Stand::Holds(Some(block)) });
        }
        if search.vcf(attacker, &threats, allowance.fours())? {
            let zone = search.defence_zone(&threats);
            return self.try_defences(zone, allowance);
        }
        if !allowance.may_be_quiet || allowance.stones < ONLY_THREATS {
            return Ok(Stand::Holds(None));
        }
        // Renju allows the pass, and in freestyle any stone is as good. But in exact five a stone can spoil one's own
        // four, so there a real move has to be found.
        let vacant = search.board.vacant();
        if vacant.is_empty() || !self.attack(allowance)? && self.search.board.rules() != Ruleset::ExactFive {
            return Ok(Stand::Holds(None));
        }
        self.try_defences(vacant, allowance)
    }

    fn try_defences(&mut self, moves: CellSet, allowance: Allowance) -> Searched<Stand> {
        let slot = usize::from(allowance.stones);
        let likeliest = [self.killers.defences[slot], self.killers.attacks[slot]];
        for cell in self.defending_moves(moves, likeliest) {
            if !self.beats(cell, allowance)? {
                self.killers.defences[slot] = Some(cell);
                return Ok(Stand::Holds(Some(cell)));
            }
        }
        Ok(Stand::Falls)
    }

    /// The legal ones: any that wins, the likeliest, then fours, which cost the attacker a stone, and then those most in the way.
    fn defending_moves(&mut self, moves: CellSet, likeliest: [Option<Cell>; 2]) -> Vec<Cell> {
        let search = &mut *self.search;
        let mut moves: Vec<_> = search.legal(moves, search.defender()).into_iter().collect();
        moves.sort_by_cached_key(|&cell| {
            let (own, other) = (search.board.star(cell, search.defender()), search.board.star(cell, search.attacker));
            let merit = 2 * strength(&other, &SolverWeights::FIRST) + strength(&own, &SolverWeights::FIRST);
            let is_unstoppable = several(own.spans.gaps(4));
            Reverse((is_unstoppable, likeliest.contains(&Some(cell)), own.is_four(), other.is_four(), merit))
        });
        moves
    }

    /// A stone that holds, or none if the defender need not answer at all.
    fn refutation(&mut self, stones: u8) -> Searched<Option<Cell>> {
        let allowance = Allowance::exact(stones);
        let Stand::Holds(Some(any)) = self.defend(allowance)? else { return Ok(None) };
        let has_five = self.search.board.star(any, self.search.defender()).is_five();
        let is_four = self.search.board.threat_map().fives(self.search.attacker).contains(any);
        if has_five || is_four {
            return Ok(Some(any));
        }
        if !self.attack(allowance)? {
            return Ok(None);
        }
        // A block teaches more than a four that only uses up a stone.
        let natural = self.search.defences_or_end(&mut Line::new())?;
        for cell in natural.into_iter().take(NATURAL_DEFENCES) {
            if !self.beats(cell, allowance)? {
                return Ok(Some(cell));
            }
        }
        Ok(Some(any))
    }

    /// Plays out a win that is proved, with each defence one that takes as many stones to beat as any.
    fn line(&mut self, turn: Turn, allowance: Allowance) -> Searched<Line> {
        let (board, mut line) = (self.search.board.clone(), Line::new());
        let played = self.play_out(&mut line, turn, allowance);
        self.search.board = board;
        played.map(|()| line)
    }

    fn play_out(&mut self, line: &mut Line, mut turn: Turn, mut allowance: Allowance) -> Searched<()> {
        let (attacker, defender) = (self.search.attacker, self.search.defender());
        loop {
            while self.wins(turn, allowance.spent())? {
                allowance = allowance.spent();
            }
            if turn == Turn::Defence {
                let defences = self.search.defences_or_end(line)?;
                let Some(defence) = self.most_stubborn(&defences, allowance)? else { return Ok(()) };
                self.search.play(line, defence, defender);
                turn = Turn::Attack;
                continue;
            }
            let threats = self.search.board.threat_map();
            if self.search.vcf(attacker, &threats, allowance.fours())? {
                self.search.play_fours(line, attacker);
                return Ok(());
            }
            // The proof may have used a move that served elsewhere, and is not among the threats that are listed.
            let cell = match self.winning_move(&threats, allowance)? {
                Some(cell) => cell,
                None => self.any_winning_move(allowance)?.ok_or(Exhausted)?,
            };
            self.search.play(line, cell, attacker);
            (turn, allowance) = (Turn::Defence, allowance.spent());
        }
    }

    fn any_winning_move(&mut self, allowance: Allowance) -> Searched<Option<Cell>> {
        for cell in self.search.legal(self.search.board.vacant(), self.search.attacker) {
            if self.wins_at(cell, allowance)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn most_stubborn(&mut self, defences: &[Cell], allowance: Allowance) -> Searched<Option<Cell>> {
        for &cell in defences.iter().filter(|_| defences.len() > 1) {
            if !self.beats(cell, allowance.spent())? {
                return Ok(Some(cell));
            }
        }
        Ok(defences.first().copied())
    }
}
