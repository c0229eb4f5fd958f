//! Judges single moves of the attacker and of the defender.

use super::answers::{Attack, Method, Moves, points};
use super::goal::Turn;
use super::graph::NodeId;
use super::lines::Line;
use super::search::{Search, Searched};
use super::vcf::VcfLimit;
use crate::search::Exhausted;
use crate::search::cell::{Cell, CellSet, key_space, scramble};

/// The most nodes spent on making a proved line the shortest, when only a verdict on a move was asked for.
const POLISH: u64 = 200_000;

/// The evidence that the attacker wins.
#[derive(Clone, Copy)]
pub(super) enum Proof {
    /// Fours and blocks, which are quick to find again.
    Fours,
    Threats(NodeId),
}

/// The defender's legal moves that do not plainly lose.
pub(super) struct PossibleDefences {
    pub(super) moves: CellSet,
    /// Whether a four or a win by fours stands against the defender.
    threatened: bool,
}

impl Search<'_> {
    /// Whether the attacker wins. With the defender to move, a four or a threat must stand.
    pub(super) fn prove(&mut self, method: Method, turn: Turn) -> Searched<Option<Proof>> {
        if method == Method::Vct {
            let id = self.vct(turn, self.guide.filter(|_| turn == Turn::Attack))?;
            let proved = self.graph[id].is_proved();
            if proved {
                self.guide = Some(id);
            }
            return Ok(proved.then_some(Proof::Threats(id)));
        }
        let (attacker, defender) = (self.attacker, self.defender());
        let threats = self.board.threat_map();
        let blocks = threats.fives(attacker);
        let wins = match (turn, blocks.first()) {
            (Turn::Attack, _) => self.vcf(attacker, &threats, VcfLimit::All)?,
            (Turn::Defence, Some(block)) if threats.fives(defender).is_empty() => {
                blocks.len() > 1
                    || self.board.is_forbidden(block, defender)
                    || self.with_stone(block, defender, |search| search.prove(method, Turn::Attack))?.is_some()
            }
            (Turn::Defence, _) => false,
        };
        Ok(wins.then_some(Proof::Fours))
    }

    /// Any line of a proof.
    pub(super) fn proof_line(&mut self, proof: Proof, turn: Turn) -> Searched<Line> {
        self.read_line(|search, line| match (proof, turn) {
            (Proof::Threats(id), _) => search.play_proof(line, id, turn),
            (Proof::Fours, Turn::Attack) => search.play_known_fours(line),
            (Proof::Fours, Turn::Defence) => {
                let Some(&block) = search.defences_or_end(line)?.first() else { return Ok(()) };
                search.play(line, block, search.defender());
                search.play_known_fours(line)
            }
        })
    }

    /// The shortest line of a win if that is quickly found, and otherwise any.
    fn polished_line(&mut self, proof: Proof, method: Method, turn: Turn) -> Searched<Line> {
        let rough = self.proof_line(proof, turn)?;
        let shortest = self.with_node_limit(POLISH, |search| search.shortest_line(method, turn));
        Ok(shortest.unwrap_or(rough))
    }

    /// The moves that pass a test. Each gets a growing share of the budget in turn, so no hard one starves the rest.
    pub(super) fn moves_that_pass(
        &mut self,
        mut open: CellSet,
        test: impl Fn(&mut Self, Cell) -> Searched<bool>,
    ) -> Moves {
        let mut proved = CellSet::EMPTY;
        let mut share = 100_u64;
        loop {
            for cell in open {
                let passes = match self.with_node_limit(share, |search| test(search, cell)) {
                    Ok(passes) => passes,
                    // It stays open for the next round.
                    Err(Exhausted) => continue,
                };
                open.remove(cell);
                if passes {
                    proved.insert(cell);
                }
            }
            if open.is_empty() || self.graph.is_full() || self.budget.check().is_err() {
                return Moves { proved: points(proved), undecided: points(open) };
            }
            share = share.saturating_mul(3);
        }
    }

    /// Whether a legal attacking move wins.
    pub(super) fn attack_wins(&mut self, cell: Cell, method: Method) -> Searched<bool> {
        let star = self.board.star(cell, self.attacker);
        if star.is_five() {
            return Ok(true);
        }
        if method == Method::Vcf && !star.is_four() {
            return Ok(false);
        }
        Ok(self.with_stone(cell, self.attacker, |search| search.prove(method, Turn::Defence))?.is_some())
    }

    pub(super) fn judge_attack(&mut self, cell: Cell, method: Method) -> Searched<Attack> {
        let star = self.board.star(cell, self.attacker);
        let whole = |rest: Line| points([cell].into_iter().chain(rest));
        if star.is_five() {
            return Ok(Attack::Wins(whole(Line::new())));
        }
        if self.board.is_forbidden(cell, self.attacker) {
            return Ok(Attack::Refuted(whole(Line::new())));
        }
        self.with_stone(cell, self.attacker, |search| {
            let is_forcing = star.is_four() || method == Method::Vct && search.is_threatening()?;
            if !is_forcing {
                return Ok(Attack::NotForcing);
            }
            if let Some(proof) = search.prove(method, Turn::Defence)? {
                let win = search.polished_line(proof, method, Turn::Defence)?;
                return Ok(Attack::Wins(whole(win)));
            }
            let refutation = search.read_line(|search, line| search.play_refutation(line, method))?;
            Ok(Attack::Refuted(whole(refutation)))
        })
    }

    fn is_threatening(&mut self) -> Searched<bool> {
        self.vcf(self.attacker, &self.board.threat_map(), VcfLimit::All)
    }

    /// Plays a defence that holds, up to the point where the attacker has a free move or has run out of threats.
    fn play_refutation(&mut self, line: &mut Line, method: Method) -> Searched<()> {
        let defender = self.defender();
        let mut side = defender;
        while self.play_forced(line, side) == Some(defender) && method == Method::Vct && self.is_threatening()? {
            let threats = self.board.threat_map();
            let id = self.vct(Turn::Defence, None)?;
            let holds = self.graph.opened(id).find(|&(_, child)| self.graph[child].is_disproved());
            if let Some((cell, _)) = holds {
                self.play(line, cell, defender);
                side = self.attacker;
            } else if self.vcf(defender, &threats, VcfLimit::All)? {
                self.play_fours(line, defender);
                break;
            } else {
                return Err(Exhausted);
            }
        }
        Ok(())
    }

    pub(super) fn possible_defences(&mut self) -> Searched<PossibleDefences> {
        let (attacker, defender) = (self.attacker, self.defender());
        let threats = self.board.threat_map();
        let (moves, threatened) = if !threats.fives(attacker).is_empty() {
            (*threats.fives(attacker) | *threats.fives(defender), true)
        } else if threats.fives(defender).is_empty() && self.vcf(attacker, &threats, VcfLimit::All)? {
            (self.defence_zone(&threats), true)
        } else {
            (self.board.vacant(), false)
        };
        Ok(PossibleDefences { moves: self.legal(moves, defender), threatened })
    }

    /// Whether the attacker wins after a legal defending move. A four only puts the question off until it is blocked.
    pub(super) fn defence_fails(&mut self, cell: Cell, method: Method) -> Searched<bool> {
        let (attacker, defender) = (self.attacker, self.defender());
        if self.board.star(cell, defender).is_five() {
            return Ok(false);
        }
        self.with_stone(cell, defender, |search| match search.only_block() {
            Some(block) => search.with_stone(block, attacker, |search| search.is_lost(method)),
            None => Ok(search.prove(method, Turn::Attack)?.is_some()),
        })
    }

    /// The attacker's block, if the defender has a four that must and can be blocked.
    fn only_block(&mut self) -> Option<Cell> {
        let threats = self.board.threat_map();
        let blocks = threats.fives(self.defender());
        let must = blocks.len() == 1 && threats.fives(self.attacker).is_empty();
        blocks.first().filter(|&block| must && !self.board.is_forbidden(block, self.attacker))
    }

    /// Whether every move of the defender fails.
    pub(super) fn is_lost(&mut self, method: Method) -> Searched<bool> {
        self.budget.spend()?;
        let key = self.board.hash() ^ scramble(key_space::LOST + 2 * method as u64 + self.attacker as u64);
        if self.dead_ends.get(key) != 0 {
            return Ok(true);
        }
        let PossibleDefences { moves, threatened } = self.possible_defences()?;
        // With no threat standing, the defender can wait unless that too loses.
        if !threatened && (method == Method::Vcf || self.prove(method, Turn::Attack)?.is_none()) {
            return Ok(false);
        }
        let mut moves: Vec<_> = moves.into_iter().collect();
        moves.sort_by_cached_key(|&cell| self.board.star(cell, self.defender()).is_four());
        for cell in moves {
            if !self.defence_fails(cell, method)? {
                return Ok(false);
            }
        }
        self.dead_ends.insert(key, 1);
        Ok(true)
    }

    /// The attacker's win after a defending move that is known to fail.
    pub(super) fn win_after_defence(&mut self, cell: Cell, method: Method) -> Searched<Line> {
        let (attacker, defender) = (self.attacker, self.defender());
        self.build_line(|search, line| {
            search.board.toggle(cell, defender);
            while let Some(block) = search.only_block() {
                search.play(line, block, attacker);
                let Some(&next) = search.defences_or_end(line)?.first() else { return Ok(()) };
                search.play(line, next, defender);
            }
            let proof = search.prove(method, Turn::Attack)?.ok_or(Exhausted)?;
            line.extend(search.polished_line(proof, method, Turn::Attack)?);
            Ok(())
        })
    }
}
