//! How likely each move is to be the best, as log-odds. It orders the moves and decides how deep each is searched.
//!
//! A first look at a move sees only its own point. A second look, for the likely moves, adds what it does to the
//! points on its lines, which is where a move that prepares a fork, or spoils one, shows its worth.

use super::pattern_code::PatternCode;
use super::tactics::{self, Danger};
use super::weights::Network;
use crate::rules::{Direction, Point};
use crate::search::cell::{CELLS, Cell, CellSet};
use crate::search::pattern_board::{Pattern, PatternBoard, Threat};

/// How hard the mover is pressed. Each pressure has its own weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pressure {
    None,
    /// The opponent is about to fork.
    Fork,
    /// The opponent is about to make an open four.
    OpenFour,
}

impl Pressure {
    pub(crate) const COUNT: usize = 3;
}

/// Columns and rows further off than this count alike.
const FAR: usize = 5;
const OFFSETS: usize = (FAR + 1) * (FAR + 1);
const THREATS: usize = Threat::COUNT;

const BOTH_THREATS: usize = 0;
const NEAR_RECENT: usize = BOTH_THREATS + Pressure::COUNT * THREATS * THREATS;
const PARTNERS: usize = NEAR_RECENT + 2 * Pressure::COUNT * 3 * OFFSETS;
/// The lines that a second look tells apart: by pressure, by whose line it is and by its pattern.
const LINES: usize = 2 * 2 * Pattern::COUNT;
const RIVALS: usize = PARTNERS + LINES * 4 * THREATS;
const DISTANCES: usize = RIVALS + LINES * 2 * THREATS;
/// The number of move features.
pub(crate) const FEATURES: usize = DISTANCES + LINES * 2 * 4;

/// Cells numbered with columns so far apart that the difference of two numbers tells columns and rows.
const STRIDE: usize = 48;
static WIDE: [u16; CELLS] = {
    let (mut wide, mut index) = ([0; CELLS], 0);
    while index < CELLS {
        let point = Cell::from_index(index).point();
        wide[index] = point.column() as u16 * STRIDE as u16 + point.row() as u16;
        index += 1;
    }
    wide
};

/// From such a difference to one of the offsets, the same however the board is turned.
static OFFSET_OF: [u8; 1024] = {
    let (mut offsets, mut difference) = ([0; 1024], 0);
    while difference < offsets.len() {
        let columns = (difference + STRIDE / 2) / STRIDE;
        let rows = difference.abs_diff(columns * STRIDE);
        let (short, long) = if columns < rows { (columns, rows) } else { (rows, columns) };
        offsets[difference] =
            (if long < FAR { long } else { FAR } * (FAR + 1) + if short < FAR { short } else { FAR }) as u8;
        difference += 1;
    }
    offsets
};

/// What the features of all moves in one position share.
#[derive(Clone, Copy)]
pub(crate) struct MoveFeatures<'a> {
    pub(crate) board: &'a PatternBoard,
    pub(crate) pressure: Pressure,
    /// The opponent's last move and the mover's, where they are known.
    recent: [Option<Cell>; 2],
}

impl<'a> MoveFeatures<'a> {
    pub(crate) fn new(board: &'a PatternBoard, danger: &Danger, recent: [Option<Cell>; 2]) -> Self {
        let enemy = board.to_move().opponent();
        let double_threes = if board.rules().restricts(enemy) { 0 } else { board.count(enemy, Threat::DoubleThree) };
        let pressure = match danger {
            Danger::None if double_threes + board.count(enemy, Threat::FourThree) == 0 => Pressure::None,
            Danger::None => Pressure::Fork,
            _ => Pressure::OpenFour,
        };
        Self { board, pressure, recent }
    }

    /// A point's pattern code for the mover and for the opponent.
    #[inline]
    pub(crate) fn codes(&self, cell: Cell) -> [PatternCode; 2] {
        let mover = self.board.to_move();
        [mover, mover.opponent()].map(|colour| PatternCode::of(self.board.patterns(cell, colour)))
    }

    /// Visits the features that the first look adds to the two pattern codes.
    #[inline]
    pub(crate) fn first_look(&self, cell: Cell, mut visit: impl FnMut(usize)) {
        let (mover, pressure) = (self.board.to_move(), self.pressure as usize);
        let (own, enemy) = (self.board.threat(cell, mover), self.board.threat(cell, mover.opponent()));
        visit(BOTH_THREATS + (pressure * THREATS + own as usize) * THREATS + enemy as usize);
        let force = usize::from(own >= Threat::OpenThree) + usize::from(own >= Threat::Four);
        for (age, recent) in self.recent.into_iter().enumerate() {
            let Some(recent) = recent else { continue };
            let offset =
                usize::from(OFFSET_OF[WIDE[cell.index()].abs_diff(WIDE[recent.index()]) as usize % OFFSET_OF.len()]);
            visit(NEAR_RECENT + ((age * Pressure::COUNT + pressure) * 3 + force) * OFFSETS + offset);
        }
    }

    /// Visits the features of the points that the move helps for the mover and spoils for the opponent.
    #[inline]
    pub(crate) fn second_look(&self, cell: Cell, mut visit: impl FnMut(usize)) {
        let (board, mover) = (self.board, self.board.to_move());
        for (side, colour) in [mover, mover.opponent()].into_iter().enumerate() {
            for direction in Direction::ALL {
                let pattern = board.patterns(cell, colour).get(direction);
                if pattern < Pattern::ClosedTwo {
                    continue;
                }
                let line =
                    (usize::from(self.pressure == Pressure::OpenFour) * 2 + side) * Pattern::COUNT + pattern as usize;
                for (partner, offset) in board.partners(cell, direction, colour) {
                    let shared = board.patterns(partner, colour).get(direction);
                    let (rank, steps) = (stones(shared), offset.unsigned_abs() as usize - 1);
                    let alike = usize::from(rank >= stones(pattern));
                    let grade = alike * 2 + usize::from(is_open(shared));
                    visit(PARTNERS + (line * 4 + grade) * THREATS + board.threat(partner, colour) as usize);
                    visit(RIVALS + (line * 2 + alike) * THREATS + board.threat(partner, colour.opponent()) as usize);
                    visit(DISTANCES + (line * 2 + alike) * 4 + steps);
                }
            }
        }
    }

    #[inline]
    pub(super) fn first_score(&self, networks: [&Network; 2], cell: Cell) -> i32 {
        let (mover, pressure) = (self.board.to_move() as usize, self.pressure as usize);
        let [own, enemy] = self.codes(cell).map(PatternCode::index);
        let mut score = i32::from(networks[mover].worth[own][pressure][0])
            + i32::from(networks[1 - mover].worth[enemy][pressure][1]);
        self.first_look(cell, |feature| score += i32::from(networks[mover].features[feature]));
        score
    }

    pub(super) fn second_score(&self, networks: [&Network; 2], cell: Cell) -> i32 {
        let (features, mut score) = (&networks[self.board.to_move() as usize].features, 0);
        self.second_look(cell, |feature| score += i32::from(features[feature]));
        score
    }
}

#[inline]
fn stones(pattern: Pattern) -> usize {
    [Pattern::ClosedTwo, Pattern::ClosedThree, Pattern::ClosedFour]
        .into_iter()
        .filter(|&least| pattern >= least)
        .count()
}

#[inline]
fn is_open(pattern: Pattern) -> bool {
    pattern.is_open_two() | pattern.is_open_three() | (pattern >= Pattern::OpenFour)
}

/// The moves worth a look inside the search, forbidden ones included.
#[inline]
pub(super) fn candidates(board: &PatternBoard, danger: &Danger) -> CellSet {
    const FEW: usize = 12;
    if let Some(answers) = tactics::answers(board, danger) {
        return answers;
    }
    let mover = board.to_move();
    let idle = *board.cells(mover, Threat::Nothing) & *board.cells(mover.opponent(), Threat::Nothing);
    let lively = *board.vacant() - idle;
    if lively.len() >= FEW { lively } else { lively | with_pattern(board, Pattern::ClosedOne) }
}

/// The moves worth a look at the root, where a quiet move near the stones may be best too.
pub(crate) fn root_candidates(board: &PatternBoard, danger: &Danger) -> CellSet {
    if let Some(answers) = tactics::answers(board, danger) {
        return answers;
    }
    let size = board.size();
    let stones = size.points().filter(|&point| !board.vacant().contains(point.into()));
    let around = |stone: Point| {
        (-2..=2).flat_map(move |columns| (-2..=2).filter_map(move |rows| stone.shifted(columns, rows, size)))
    };
    let near: CellSet = stones.flat_map(around).map(Cell::from).collect();
    candidates(board, danger) | (near & with_pattern(board, Pattern::ClosedOne))
}

/// The vacant points where either colour would make this pattern or a better one.
fn with_pattern(board: &PatternBoard, weakest: Pattern) -> CellSet {
    let mover = board.to_move();
    let has = |cell, colour| board.patterns(cell, colour).all().into_iter().any(|pattern| pattern >= weakest);
    board.vacant().into_iter().filter(|&cell| has(cell, mover) || has(cell, mover.opponent())).collect()
}
