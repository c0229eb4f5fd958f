//! Works back from the end of a game, so that what is known of a later position judges the move before it.

use super::finding::Finding;
use super::judging::Comparison;
use super::report::{Depth, FinalWin, Mistake, Review};
use crate::rules::{Game, Move, Position};
use crate::search::{Adviser, Cancel, Candidate, Limits, Proof, Win, Wishes};

// Effort is counted in nodes, not time, so that every machine comes to the same findings.
/// For each position at the first look.
const QUICK_NODES: u64 = 32_000;
/// For all positions together at the second, and the most for one.
const EVEN_NODES: u64 = 6_000_000;
const MOST_EVEN_NODES: u64 = 280_000;
/// For each of the positions that matter most, and how many those are.
const DEEP_NODES: u64 = 950_000;
const DEEP_LOOKS: usize = 6;
/// For the solver alone, in all positions together that may hide a win, and the most for one.
const HUNT_NODES: u64 = 6_000_000;
const MOST_HUNT_NODES: u64 = 600_000;
/// For making a finding's lines short, and proving its better move.
const FINDING_NODES: u64 = 40_000;
/// A fork, its block, the open four, its block, and the five.
const FORK_PLIES: usize = 5;

/// One position of the game.
struct Ply {
    position: Position,
    /// `None` at the end of the game.
    played: Option<Move>,
    /// What the solver made of the played move by itself.
    proved: Option<Candidate>,
    /// The best of the other moves.
    alternative: Option<Candidate>,
    nodes: u64,
}

/// A review under way. The same game always gets the same reviews.
pub(crate) struct Reviewer {
    game: Game,
    adviser: Adviser,
    plies: Vec<Ply>,
    depth: Option<Depth>,
}

/// Reviews a game to this depth. `progress` is told what share of the whole is done.
pub(crate) fn review(game: &Game, depth: Depth, cancel: &Cancel, mut progress: impl FnMut(f32)) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    let stages = f32::from(depth as u8 + 1);
    loop {
        let done = f32::from(reviewer.depth.map_or(0, |reached| reached as u8 + 1));
        let review = reviewer.deepen(cancel, |share| progress((done + share) / stages));
        if review.depth >= depth {
            return review;
        }
    }
}

/// What a quick look finds wrong with one move that can be made.
pub(crate) fn examine(position: &Position, played: Move, cancel: &Cancel) -> Option<Finding> {
    let mut game = Game::new(position.clone());
    game.play(played).ok()?;
    let mut reviewer = Reviewer::new(game);
    reviewer.sweep(QUICK_NODES, cancel, |_| {});
    reviewer.findings(cancel).pop().map(|mistake| mistake.finding)
}

impl Reviewer {
    pub(crate) fn new(game: Game) -> Self {
        let ply = |index| {
            let (position, played) = (game.position_at(index), game.moves().get(index).copied());
            Ply { position, played, proved: None, alternative: None, nodes: 0 }
        };
        Self { plies: (0..=game.moves().len()).map(ply).collect(), game, adviser: Adviser::new(), depth: None }
    }

    /// Takes the review one depth further. `progress` is told what share of that is done.
    pub(crate) fn deepen(&mut self, cancel: &Cancel, mut progress: impl FnMut(f32)) -> Review {
        let depth = match self.depth {
            None => Depth::Quick,
            Some(Depth::Quick) => Depth::Even,
            Some(Depth::Even | Depth::Deep) => Depth::Deep,
        };
        match depth {
            Depth::Quick => self.sweep(QUICK_NODES, cancel, progress),
            Depth::Even => {
                let worths = self.worths();
                let open = (0..self.plies.len()).filter(|&index| !self.is_settled(index, &worths)).count();
                self.sweep((EVEN_NODES / open.max(1) as u64).min(MOST_EVEN_NODES), cancel, progress);
            }
            Depth::Deep => {
                self.hunt_wins(cancel);
                for done in 1..=DEEP_LOOKS {
                    let Some(index) = self.most_doubtful() else { break };
                    self.search(index, DEEP_NODES, cancel);
                    progress(done as f32 / DEEP_LOOKS as f32);
                }
            }
        }
        self.depth = Some(depth);
        self.report(depth, cancel)
    }

    fn sweep(&mut self, nodes: u64, cancel: &Cancel, mut progress: impl FnMut(f32)) {
        for (done, index) in (1_u16..).zip((0..self.plies.len()).rev()) {
            if !self.is_settled(index, &self.worths()) {
                self.search(index, nodes, cancel);
            }
            progress(f32::from(done) / self.plies.len() as f32);
        }
    }

    /// A long win can lie in a position that the engine takes for even, where no deep look would go.
    fn hunt_wins(&mut self, cancel: &Cancel) {
        let limits = |nodes| Limits::default().nodes(nodes).cancel(cancel.clone());
        let worths = self.worths();
        let mut undecided: Vec<_> =
            (0..self.plies.len()).rev().filter(|&index| !self.is_settled(index, &worths)).collect();
        undecided
            .retain(|&index| self.adviser.has_win(&self.plies[index].position, &limits(QUICK_NODES / 2)).is_none());
        let nodes = (HUNT_NODES / undecided.len().max(1) as u64).min(MOST_HUNT_NODES);
        for index in undecided {
            if self.adviser.has_win(&self.plies[index].position, &limits(nodes)) == Some(true) {
                self.search(index, MOST_EVEN_NODES, cancel);
            }
        }
    }

    fn search(&mut self, index: usize, nodes: u64, cancel: &Cancel) {
        let limits = |nodes| Limits::default().nodes(nodes).cancel(cancel.clone());
        // A win that was proved by working back is a proof for its neighbours too.
        let next = self.worths().into_iter().nth(index + 1).and_then(|worth| worth.best);
        if let Some(next @ Candidate { proof: Some(Proof::Wins(way)), .. }) = &next {
            self.adviser.remember(&self.plies[index + 1].position, &Win { way: *way, line: next.line() });
        }
        let ply = &mut self.plies[index];
        let wishes = Wishes { except: ply.played.as_slice(), any_win: true, ..Wishes::default() };
        ply.nodes = nodes;
        if !ply.alternative.as_ref().is_some_and(Candidate::wins) {
            let best = self.adviser.best(&ply.position, &limits(nodes), wishes);
            if best.as_ref().is_some_and(|best| Some(best.turn) == ply.played) {
                return ply.proved = best;
            }
            ply.alternative = best;
        }
        // The next position shows what becomes of most moves. This is for one that may win as well as the other.
        let may_win = ply.alternative.as_ref().is_some_and(Candidate::wins);
        if let Some(played) = ply.played.filter(|_| ply.proved.is_none()) {
            ply.proved = self.adviser.prove(&ply.position, played, &limits(nodes / if may_win { 1 } else { 20 }));
        }
    }

    /// Whether no further search could change what is known of a position.
    fn is_settled(&self, index: usize, worths: &[Worth]) -> bool {
        let (ply, worth) = (&self.plies[index], &worths[index]);
        let is_decided =
            |candidate: &Option<Candidate>| candidate.as_ref().is_some_and(|known| known.wins() || known.loses());
        match ply.played {
            None => self.game.is_over_on_the_board() || is_decided(&ply.alternative),
            Some(_) if ply.nodes == 0 => false,
            Some(_) => {
                let is_won = worth.played.as_ref().is_some_and(Candidate::wins);
                let has_no_choice = ply.alternative.as_ref().is_none_or(Candidate::loses);
                is_won || worth.is_lost || has_no_choice || is_decided(&ply.alternative) && is_decided(&worth.played)
            }
        }
    }

    /// Each position's worth, from the end backward.
    fn worths(&self) -> Vec<Worth> {
        let mut worths: Vec<Worth> = Vec::new();
        for (index, ply) in self.plies.iter().enumerate().rev() {
            let played =
                ply.played.map(|turn| match (&ply.proved, worths.last().and_then(|next| next.best.as_ref())) {
                    (Some(proved), _) => proved.clone(),
                    (None, Some(reply)) => Candidate::before(turn, reply),
                    (None, None) => Candidate::estimated(turn, 0.5, Vec::new()),
                });
            let rank = |candidate: &&Candidate| {
                (candidate.chance.to_bits(), candidate.loses().then_some(candidate.line().len()))
            };
            let mut best = ply.alternative.iter().chain(&played).max_by_key(rank).cloned();
            // Until the other moves have been searched, a move that loses says nothing of its position.
            if ply.nodes == 0 {
                best = best.filter(|best| !best.loses());
            }
            let is_lost =
                index.checked_sub(1).and_then(|before| self.plies[before].proved.as_ref()).is_some_and(Candidate::wins);
            worths.push(Worth { is_lost: is_lost || best.as_ref().is_some_and(Candidate::loses), played, best });
        }
        worths.reverse();
        worths
    }

    /// The position where a long search is likeliest to find a mistake, or to clear a move of one.
    fn most_doubtful(&self) -> Option<usize> {
        let worths = self.worths();
        let other = |index: usize| self.plies[index].alternative.as_ref().map(|other| other.chance);
        let cost = |index: usize| {
            other(index)
                .zip(worths[index].played.as_ref())
                .map_or(0.0, |(other, played)| (other - played.chance).max(0.0))
        };
        let doubt = |index: usize| {
            let chance = worths[index].best.as_ref().map_or(0.5, |best| best.chance);
            // A mover who is ahead may have a forced win that the move before allowed.
            let hidden_win = (chance - 0.5).max(0.0) * 0.8;
            let before = index.checked_sub(1).map_or(0.0, cost);
            cost(index).max(before).max(hidden_win)
        };
        let is_open = |&index: &usize| self.plies[index].nodes < DEEP_NODES && !self.is_settled(index, &worths);
        (0..self.plies.len()).filter(is_open).max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))
    }

    fn comparisons<'a>(&'a self, worths: &'a [Worth]) -> impl Iterator<Item = (usize, Comparison<'a>)> {
        (1..).zip(self.plies.iter().zip(worths)).filter_map(|(number, (ply, worth))| {
            let (position, played, is_lost) = (&ply.position, worth.played.as_ref()?, worth.is_lost);
            Some((number, Comparison { position, played, alternative: ply.alternative.as_ref(), is_lost }))
        })
    }

    fn findings(&mut self, cancel: &Cancel) -> Vec<Mistake> {
        let limits = Limits::default().nodes(FINDING_NODES).cancel(cancel.clone());
        let (worths, mut adviser) = (self.worths(), std::mem::replace(&mut self.adviser, Adviser::new()));
        let judge = |(number, comparison): (usize, Comparison<'_>)| {
            Some(Mistake { number, finding: comparison.judge(&mut adviser, &limits)? })
        };
        let mistakes = self.comparisons(&worths).filter_map(judge).collect();
        self.adviser = adviser;
        mistakes
    }

    fn report(&mut self, depth: Depth, cancel: &Cancel) -> Review {
        let (mistakes, worths) = (self.findings(cancel), self.worths());
        let for_mover = |(ply, worth): (&Ply, &Worth)| match (self.game.outcome(), &worth.best) {
            (Some(outcome), _) if ply.played.is_none() && self.game.is_over_on_the_board() => {
                outcome.winner.map_or(0.5, |winner| f32::from(winner == ply.position.to_move()))
            }
            _ if worth.is_lost => 0.0,
            (_, best) => best.as_ref().map_or(0.5, |best| best.chance),
        };
        let chances = self.plies.iter().zip(&worths).map(|pair| (pair.0.position.to_move(), for_mover(pair)));
        let chances: Vec<_> = chances.collect();
        let final_win = self.final_win(cancel);
        let mut review = Review::new(&self.game, depth, &chances, mistakes, final_win);
        if review.losing_move().is_none() {
            review.blame_a_slide(self.comparisons(&worths));
        }
        review
    }

    /// The fork, or the open four, from which a game was played out.
    fn finishing_blow(&mut self, limits: &Limits) -> Option<FinalWin> {
        let winner = self.game.outcome()?.winner?;
        let mut last = self.plies.iter().enumerate().skip(self.game.moves().len().saturating_sub(FORK_PLIES));
        last.find_map(|(number, Ply { position, played, .. })| {
            let turn = played.filter(|_| position.to_move() == winner)?;
            let line = self.adviser.prove(position, turn, limits).filter(Candidate::wins)?.line();
            (2..=FORK_PLIES).contains(&line.len()).then(|| FinalWin {
                number,
                position: position.clone(),
                defence: None,
                line,
            })
        })
    }

    fn final_win(&mut self, cancel: &Cancel) -> Option<FinalWin> {
        let limits = Limits::default().nodes(FINDING_NODES).cancel(cancel.clone());
        if self.game.is_over_on_the_board() {
            return self.finishing_blow(&limits);
        }
        let Ply { position, alternative: Some(best), .. } = self.plies.last()? else { return None };
        let (defence, way, line) = match (best.proof?, best.turn) {
            (Proof::Wins(way), _) => (None, way, best.line()),
            (Proof::Loses(way), Move::Place(point)) => (Some(point), way, best.sequel.clone()),
            _ => return None,
        };
        let start = position.after_line(defence.as_slice());
        let line = self.adviser.shortened(&start, Win { way, line }, &limits).line;
        Some(FinalWin { number: self.game.moves().len(), position: position.clone(), defence, line })
    }
}

/// What a position is worth to its mover, with all that is known of later ones.
struct Worth {
    played: Option<Candidate>,
    best: Option<Candidate>,
    /// Every move is proved to lose.
    is_lost: bool,
}
