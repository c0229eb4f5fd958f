//! Times the review and the coach on seeded games between the tutor's levels.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::rules::{Colour, Game, Position, Ruleset, Size};
use crate::search::{Cancel, Level, Limits, Opponent};
use crate::tutor::{coach, review};

/// What was measured.
#[derive(Debug, Default)]
pub struct Timings {
    /// For each game, the time to the first result.
    pub first_results: Vec<Duration>,
    /// For each game, the time to the deepest.
    pub reviews: Vec<Duration>,
    /// One for each move.
    pub advice: Vec<Duration>,
    /// How many findings there were of each kind and certainty, and how many of them gave a puzzle.
    pub findings: BTreeMap<(&'static str, &'static str), (usize, usize)>,
}

/// Reviews up to so many games of so many moves, taking the rulesets and the levels from 1 to 5 in turn.
pub fn measure(games: usize, moves: usize) -> Timings {
    let mut timings = Timings::default();
    let cancel = Cancel::new();
    let pairings = (1..=5).filter_map(Level::new).flat_map(|level| Ruleset::ALL.map(|rules| (level, rules)));
    for (seed, (level, rules)) in (0..).zip(pairings.cycle().take(games)) {
        let game = play(level, rules, seed, moves);
        if game.moves().len() < moves {
            continue;
        }
        let start = Instant::now();
        review::review(&game, review::Depth::Quick, &cancel, |_| {});
        timings.first_results.push(start.elapsed());
        let start = Instant::now();
        let review = review::review(&game, review::Depth::Deep, &cancel, |_| {});
        timings.reviews.push(start.elapsed());
        for review::Mistake { finding, .. } in review.mistakes {
            let counts = timings.findings.entry((finding.kind.name(), finding.certainty.name())).or_default();
            counts.0 += 1;
            counts.1 += usize::from(finding.puzzle(&cancel).is_some());
        }
        for (index, point) in game.moves().iter().filter_map(|played| played.point()).enumerate() {
            let (position, start) = (game.position_at(index), Instant::now());
            std::hint::black_box(coach::advise(&position, point, &cancel));
            timings.advice.push(start.elapsed());
        }
    }
    timings
}

/// A game of so many moves. Whenever it ends too soon, some moves are taken back and played again, by a stronger loser.
fn play(level: Level, rules: Ruleset, seed: u64, moves: usize) -> Game {
    const TRIES: usize = 200;
    const TAKEN_BACK: usize = 12;
    let limits = Limits::default().time(Duration::from_secs(60)).nodes(6_000);
    let mut players = [level, Level::TOP].map(|level| Opponent::new(level, seed));
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Position::empty(rules, Size::STANDARD));
    for _ in 0..TRIES {
        let loser = game.outcome().and_then(|outcome| outcome.winner).map(Colour::opponent);
        game = game.up_to(game.moves().len().saturating_sub(random.usize(1..=TAKEN_BACK)));
        while game.moves().len() < moves && game.outcome().is_none() {
            let player = &mut players[usize::from(loser == Some(game.position().to_move()))];
            if player.choose(game.position(), &limits).is_none_or(|point| game.play(point.into()).is_err()) {
                return game;
            }
        }
        if game.moves().len() == moves {
            break;
        }
    }
    game
}
