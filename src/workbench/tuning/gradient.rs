//! How far the weights miss what search found in a game, and which way each should move.

use super::training_game::TrainingGame;
use crate::rules::Colour;
use crate::search::cell::Cell;
use crate::search::engine::move_features::MoveFeatures;
use crate::search::engine::movegen::root_candidates;
use crate::search::engine::pattern_code::{Parts, PatternCode};
use crate::search::engine::score::{DECISIVE, win_chance};
use crate::search::engine::tactics::{Danger, danger, quick_win, win_by_fours};
use crate::search::engine::value_head::{INPUTS, LANES, UNITS, ValueHead};
use crate::search::engine::weights::{FEATURES, HEAD, ROW, SET, SETS, set_of, sum_of_parts};
use crate::search::pattern_board::PatternBoard;
use crate::search::{Budget, Limits};

/// What is to be learned from one turn.
#[derive(Clone, Copy)]
struct Target {
    played: Cell,
    result: Option<f32>,
    best: Option<Cell>,
}

/// A game with its targets.
pub(super) struct Example {
    game: TrainingGame,
    targets: Vec<Target>,
}

impl Example {
    /// A position's result blends its own score with those of later positions, each weighing `hindsight` times the
    /// one before, up to the next deliberate mistake. Positions that search never evaluates have none.
    pub(super) fn new(game: TrainingGame, hindsight: f32) -> Self {
        let mut results = vec![0.0; game.turns.len()];
        let mut later = None;
        for (turn, result) in game.turns.iter().zip(&mut results).rev() {
            let own = win_chance(turn.score);
            let trusted = later.filter(|_| turn.played == turn.best && turn.score.abs() < DECISIVE);
            *result = trusted.map_or(own, |later: f32| own + hindsight * (1.0 - later - own));
            later = Some(*result);
        }
        let (mut board, mut budget) = (PatternBoard::new(&game.start()), Budget::start(&Limits::default()));
        let mut targets = Vec::new();
        for (turn, result) in game.turns.iter().zip(results) {
            let is_open = matches!(danger(&board), Danger::None | Danger::OpenFour(_)) && quick_win(&board).is_none();
            let is_quiet = is_open && matches!(win_by_fours(&mut board, &mut budget), Ok(None));
            let best = (is_open && turn.score > -DECISIVE).then(|| turn.best.into());
            targets.push(Target { played: turn.played.into(), result: is_quiet.then_some(result), best });
            board.place(turn.played.into(), &mut ());
        }
        Self { game, targets }
    }
}

/// Sums of cross-entropies, and the numbers of positions behind them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Losses {
    pub(super) results: f64,
    pub(super) positions: f64,
    pub(super) first_look: f64,
    pub(super) second_look: f64,
    pub(super) moves: f64,
}

/// A pattern code's weights and their slopes, worked out when a batch first meets it.
#[derive(Clone, Copy)]
struct Row {
    set: usize,
    code: usize,
    weights: [f32; ROW],
    slopes: [f32; ROW],
    uses: f32,
}

/// The parts of each pattern code that has any.
pub(super) fn parts_by_code() -> Vec<Option<Parts>> {
    let mut parts = vec![None; PatternCode::COUNT];
    PatternCode::all().for_each(|(code, its_parts)| parts[code.index()] = Some(its_parts));
    parts
}

/// The gradient over a batch of games.
pub(super) struct Batch<'a> {
    weights: &'a [f32],
    parts: &'a [Option<Parts>],
    heads: Vec<ValueHead>,
    rows: Vec<Row>,
    /// By set and pattern code: its place in `rows`, plus one.
    places: Vec<u32>,
    slopes: Vec<f32>,
    pub(super) losses: Losses,
}

impl<'a> Batch<'a> {
    pub(super) fn new(weights: &'a [f32], parts: &'a [Option<Parts>]) -> Self {
        let heads = weights.chunks(SET).map(|set| ValueHead::new(&set[HEAD..FEATURES])).collect();
        let (places, slopes) = (vec![0; SETS * PatternCode::COUNT], vec![0.0; weights.len()]);
        Self { weights, parts, heads, rows: Vec::new(), places, slopes, losses: Losses::default() }
    }

    pub(super) fn add(&mut self, example: &Example) {
        let (mut board, mut recent) = (PatternBoard::new(&example.game.start()), [None; 2]);
        for target in &example.targets {
            if let Some(result) = target.result {
                self.add_result(&board, result);
            }
            if let Some(best) = target.best {
                self.add_move(&board, recent, best);
            }
            board.place(target.played, &mut ());
            recent = [Some(target.played), recent[0]];
        }
    }

    /// How often each part occurs in a position, on average.
    pub(super) fn part_frequencies(&self) -> Vec<f32> {
        let mut frequencies = vec![0.0; HEAD / ROW];
        for row in &self.rows {
            for part in self.parts[row.code].into_iter().flatten() {
                frequencies[usize::from(part)] += row.uses / self.losses.positions as f32 / 2.0;
            }
        }
        frequencies
    }

    /// The slope of the summed losses along each weight.
    pub(super) fn into_slopes(mut self) -> Vec<f32> {
        for row in &self.rows {
            for part in self.parts[row.code].into_iter().flatten() {
                add_scaled(&mut self.slopes[row.set * SET + usize::from(part) * ROW..][..ROW], &row.slopes, 1.0);
            }
        }
        self.slopes
    }

    fn row(&mut self, set: usize, code: PatternCode) -> usize {
        let (code, place) = (code.index(), &mut self.places[set * PatternCode::COUNT + code.index()]);
        if *place == 0 {
            let weights = self.parts[code].map_or([0.0; ROW], |parts| sum_of_parts(&self.weights[set * SET..], parts));
            self.rows.push(Row { set, code, weights, slopes: [0.0; ROW], uses: 0.0 });
            *place = self.rows.len() as u32;
        }
        *place as usize - 1
    }

    fn add_result(&mut self, board: &PatternBoard, result: f32) {
        let colours = [board.to_move(), board.to_move().opponent()];
        let set = set_of(board.rules(), board.to_move());
        let rows = colours.map(|colour| self.rows_of(board, colour));
        let mut sums = [[0.0; LANES]; 2];
        for (sum, rows) in sums.iter_mut().zip(&rows) {
            rows.iter().for_each(|&row| add_scaled(sum, &self.rows[row].weights[..LANES], 1.0));
        }
        let head = &self.heads[set];
        let inputs = head.inputs_for(sums, board);
        let units = head.units(&inputs);
        let chance = (1.0 / (1.0 + (-head.log_odds(&units)).exp())).clamp(1e-6, 1.0 - 1e-6);
        self.losses.results -= f64::from(result * chance.ln() + (1.0 - result) * (1.0 - chance).ln());
        self.losses.positions += 1.0;

        let error = chance - result;
        let unit_slopes: [f32; UNITS] =
            std::array::from_fn(|u| if units[u] > 0.0 { error * head.outputs[u] } else { 0.0 });
        let (input_slopes, rest) = self.slopes[set * SET + HEAD..].split_at_mut(INPUTS * UNITS);
        for (slopes, input) in input_slopes.chunks_exact_mut(UNITS).zip(inputs) {
            add_scaled(slopes, &unit_slopes, input);
        }
        let lane_slopes: [f32; 2 * LANES] = std::array::from_fn(|lane| {
            if inputs[lane] > 0.0 { head.inputs[lane].iter().zip(unit_slopes).map(|(a, b)| a * b).sum() } else { 0.0 }
        });
        let (bias_slopes, rest) = rest.split_at_mut(UNITS);
        let (output_slopes, threshold_slopes) = rest.split_at_mut(UNITS);
        add_scaled(bias_slopes, &unit_slopes, 1.0);
        add_scaled(output_slopes, &units, error);
        add_scaled(threshold_slopes, &lane_slopes, -1.0);
        for (slopes, rows) in lane_slopes.as_chunks::<LANES>().0.iter().zip(&rows) {
            for &row in rows {
                add_scaled(&mut self.rows[row].slopes, slopes, 1.0);
                self.rows[row].uses += 1.0;
            }
        }
    }

    fn rows_of(&mut self, board: &PatternBoard, colour: Colour) -> Vec<usize> {
        let (set, parts) = (set_of(board.rules(), colour), self.parts);
        let codes = board.vacant().into_iter().map(|cell| PatternCode::of(board.patterns(cell, colour)));
        let mut rows = Vec::with_capacity(board.vacant().len());
        rows.extend(codes.filter(|code| parts[code.index()].is_some()).map(|code| self.row(set, code)));
        rows
    }

    /// The first look is fitted by itself, since most moves get no other. The second learns what the first misses.
    fn add_move(&mut self, board: &PatternBoard, recent: [Option<Cell>; 2], best: Cell) {
        const SECOND_LOOK: f32 = 4.5;
        let danger = danger(board);
        let features = MoveFeatures::new(board, &danger, recent);
        let is_legal = |&cell: &Cell| !board.is_forbidden(cell, board.to_move());
        let cells: Vec<_> = root_candidates(board, &danger).into_iter().filter(is_legal).collect();
        let Some(best) = cells.iter().position(|&cell| cell == best) else { return };
        let sets = [board.to_move(), board.to_move().opponent()].map(|colour| set_of(board.rules(), colour));
        let first_feature = sets[0] * SET + FEATURES;
        let lane = LANES + 2 * features.pressure as usize;
        let rows: Vec<_> =
            cells.iter().map(|&cell| [0, 1].map(|side| self.row(sets[side], features.codes(cell)[side]))).collect();

        let mut scores: Vec<_> = rows
            .iter()
            .map(|&[own, enemy]| self.rows[own].weights[lane] + self.rows[enemy].weights[lane + 1])
            .collect();
        for (&cell, score) in cells.iter().zip(&mut scores) {
            features.first_look(cell, |feature| *score += self.weights[first_feature + feature]);
        }
        let errors = softmax_errors(&scores, best, &mut self.losses.first_look);
        for ((&cell, [own, enemy]), error) in cells.iter().zip(rows).zip(errors) {
            self.rows[own].slopes[lane] += error;
            self.rows[enemy].slopes[lane + 1] += error;
            features.first_look(cell, |feature| self.slopes[first_feature + feature] += error);
        }

        let least = scores.iter().copied().fold(f32::MIN, f32::max) - SECOND_LOOK;
        let mut seen = Vec::with_capacity(1024);
        for (index, &cell) in cells.iter().enumerate() {
            if scores[index] >= least {
                features.second_look(cell, |feature| seen.push((index, first_feature + feature)));
            }
        }
        seen.iter().for_each(|&(index, weight)| scores[index] += self.weights[weight]);
        let errors = softmax_errors(&scores, best, &mut self.losses.second_look);
        seen.iter().for_each(|&(index, weight)| self.slopes[weight] += errors[index]);
        self.losses.moves += 1.0;
    }
}

/// Each move's predicted share, less one for the best move. Adds the cross-entropy to `loss`.
fn softmax_errors(scores: &[f32], best: usize, loss: &mut f64) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut shares: Vec<_> = scores.iter().map(|score| (score - top).max(-30.0).exp()).collect();
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    *loss -= f64::from(shares[best].ln());
    shares[best] -= 1.0;
    shares
}

#[inline]
fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Engine;
    use crate::search::engine::weights::Weights;

    fn measure(weights: &[f32], game: &str) -> (Losses, Vec<f32>) {
        let parts = parts_by_code();
        let mut batch = Batch::new(weights, &parts);
        batch.add(&Example::new(game.parse().unwrap(), 0.5));
        (batch.losses, batch.into_slopes())
    }

    fn shipped() -> Vec<f32> {
        (0..SETS).flat_map(|set| Weights::shipped().set(set).to_vec()).collect()
    }

    #[test]
    fn the_slopes_predict_how_the_losses_change() {
        const STEP: f32 = 2e-5;
        let (game, weights) = ("renju h8 h9 j10 | i9/i9/300 g9/g8/-90 i7/i7/40", shipped());
        let (before, slopes) = measure(&weights, game);
        let is_for_results =
            |index: usize| index % SET < FEATURES && (index % SET >= HEAD || index % SET % ROW < LANES);
        for results in [true, false] {
            // Only rows and the head are moved: the second look's features answer to a loss of their own.
            let moves = |index: usize| index % SET < FEATURES && is_for_results(index) == results;
            let direction: Vec<_> =
                (0..).zip(&slopes).map(|(index, &slope)| if moves(index) { slope.signum() } else { 0.0 }).collect();
            let moved: Vec<_> = weights.iter().zip(&direction).map(|(weight, sign)| weight + STEP * sign).collect();
            let after = measure(&moved, game).0;
            let change = if results { after.results - before.results } else { after.first_look - before.first_look };
            let predicted =
                f64::from(STEP * slopes.iter().zip(&direction).map(|(slope, sign)| slope * sign).sum::<f32>());
            assert!((change / predicted - 1.0).abs() < 0.2, "{change} against {predicted}");
        }
    }

    #[test]
    fn the_tuner_and_the_engine_give_the_same_estimate() {
        let game = "renju h8 h9 j10 | i9/i9/29990";
        let start = game.parse::<TrainingGame>().unwrap().start();
        let engines = Engine::new().analyse(&start, &Limits::default().nodes(0)).win_chance();
        let tuners = (-measure(&shipped(), game).0.results).exp() as f32;
        assert!((engines - tuners).abs() < 0.03, "{engines} against {tuners}");
    }
}
