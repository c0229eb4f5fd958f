//! What the engine thinks of the moves of a quiet position. Counted in nodes, so that it thinks the same everywhere.

use crate::rules::symmetry::Symmetry;
use crate::rules::{Move, Point, Position};
use crate::search::{Adviser, Candidate, Engine, Limits, Wishes};

/// For one move, while the learner waits.
pub(super) const GLANCE_NODES: u64 = 16_000;
/// For each of the best moves of a puzzle whose author named none.
const CHOOSING_NODES: u64 = 100_000;
/// A move is as good as another if its chance is no more than this below.
const AS_GOOD: f32 = 0.06;
const MOST_FAVOURITES: usize = 4;

/// Each look at a position that may become a puzzle: its nodes, and the least gap below the best moves. The early
/// ones only save time. Each sees the board turned another way, which gives the search another course.
const LOOKS: [(u64, f32); 4] = [(1_200, 0.16), (8_000, 0.15), (60_000, 0.15), (240_000, 0.15)];
/// The best move of a puzzle has to leave a real game: one that is not lost, and not all but won.
const OPEN_GAME: std::ops::RangeInclusive<f32> = 0.35..=0.95;

pub(super) fn worth(position: &Position, point: Point, nodes: u64) -> Candidate {
    Adviser::new().assess(position, point.into(), &Limits::default().nodes(nodes))
}

pub(super) fn is_as_good(one: &Candidate, other: &Candidate) -> bool {
    one.chance + AS_GOOD >= other.chance
}

/// Whether the engine sees a win for the side to move at once.
pub(super) fn looks_won(position: &Position) -> bool {
    const NODES: u64 = 400;
    Engine::new().analyse(position, &Limits::default().nodes(NODES)).win_chance() > 0.97
}

/// The best moves, up to so many, and the chance of the next if it is worse.
fn ranking(position: &Position, nodes: u64, most: usize) -> (Vec<Candidate>, Option<f32>) {
    let (mut adviser, mut best) = (Adviser::new(), Vec::<Candidate>::new());
    loop {
        let except: Vec<_> = best.iter().map(|known| known.turn).chain([Move::Pass]).collect();
        let wishes = Wishes { except: &except, ..Wishes::default() };
        match adviser.best(position, &Limits::default().nodes(nodes), wishes) {
            Some(next) if next.loses() || best.first().is_some_and(|first| !is_as_good(&next, first)) => {
                return (best, Some(next.chance));
            }
            Some(next) if best.len() < most => best.push(next),
            _ => return (best, None),
        }
    }
}

fn points(candidates: &[Candidate]) -> Vec<Point> {
    candidates.iter().filter_map(|candidate| candidate.turn.point()).collect()
}

/// The best move, and those that are as good. There are none if every move is proved to lose.
pub(super) fn best_moves(position: &Position) -> Vec<Point> {
    points(&ranking(position, CHOOSING_NODES, MOST_FAVOURITES).0)
}

/// The one or two moves that ever longer searches all put far above the rest, if there are such and they all `suit`.
pub(super) fn clear_choice(position: &Position, suit: fn(&Position, Point) -> bool) -> Option<Vec<Point>> {
    let glance = Engine::new().analyse(position, &Limits::default().nodes(LOOKS[0].0 / 3));
    glance.best.filter(|&best| OPEN_GAME.contains(&glance.win_chance()) && suit(position, best))?;
    let mut choice: Option<Vec<Point>> = None;
    for ((nodes, least_gap), symmetry) in LOOKS.into_iter().zip(Symmetry::ALL) {
        let (best, next) = ranking(&symmetry.position(position), nodes, 2);
        let is_clear = |best: &Candidate| {
            OPEN_GAME.contains(&best.chance) && next.is_some_and(|next| best.chance - next >= least_gap)
        };
        let turned_back =
            |turned| position.size().points().find(|&point| symmetry.point(point, position.size()) == turned);
        let mut found: Vec<_> = points(&best).into_iter().filter_map(turned_back).collect();
        found.sort();
        let agrees =
            choice.as_ref().map_or_else(|| found.iter().all(|&point| suit(position, point)), |known| *known == found);
        if best.is_empty() || !best.iter().all(is_clear) || !agrees {
            return None;
        }
        choice = Some(found);
    }
    choice
}
