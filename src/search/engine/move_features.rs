//! The features of a move, which the policy scores and the tuner fits.
//!
//! A first look at a move sees only its own point. A second look, for the likely moves, adds what it does to the
//! points on its lines, which is where a move that prepares a fork, or spoils one, shows its worth.

use super::pattern_code::PatternCode;
use super::tactics::Danger;
use crate::rules::Direction;
use crate::search::cell::{CELLS, Cell};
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

/// A move is quiet, an open three or a four.
const FORCES: usize = 3;
/// The lines that a second look tells apart: by pressure, by whose line it is and by its pattern.
const LINES: usize = Pressure::COUNT * 2 * Pattern::COUNT;
/// A partner is from one to four steps away.
const STEPS: usize = 4;

/// The evaluation is put in one of so many bands, each of so many points, from lost to won.
const OUTLOOKS: usize = 10;
const OUTLOOK_WIDTH: i32 = 130;

// Features are numbered in six blocks. Each is an array of several dimensions, flattened:
//
//   BOTH_THREATS  [outlook][pressure][mover's threat][opponent's threat]
//   NEAR_RECENT   [which of the last two moves][pressure][force][offset]
//   OUTLOOK_LINES [outlook][line]
//   PARTNERS      [line][the partner's pattern on that line][the partner's threat for the line's colour]
//   RIVALS        [line][alike][the partner's threat for the other colour]
//   DISTANCES     [line][alike][steps][the partner's threat for the line's colour]
//
// A partner is *alike* if it would have as many stones on the shared line as the move has.
const BOTH_THREATS: usize = 0;
const NEAR_RECENT: usize = BOTH_THREATS + OUTLOOKS * Pressure::COUNT * THREATS * THREATS;
const OUTLOOK_LINES: usize = NEAR_RECENT + 2 * Pressure::COUNT * FORCES * OFFSETS;
const PARTNERS: usize = OUTLOOK_LINES + OUTLOOKS * LINES;
const RIVALS: usize = PARTNERS + LINES * Pattern::COUNT * THREATS;
const DISTANCES: usize = RIVALS + LINES * 2 * THREATS;
/// The number of move features.
pub(crate) const FEATURES: usize = DISTANCES + LINES * 2 * STEPS * THREATS;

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
        let short = if short < FAR { short } else { FAR };
        let long = if long < FAR { long } else { FAR };
        offsets[difference] = (long * (FAR + 1) + short) as u8;
        difference += 1;
    }
    offsets
};

/// What the features of all moves in one position share.
#[derive(Clone, Copy)]
pub(crate) struct MoveFeatures<'a> {
    pub(crate) board: &'a PatternBoard,
    pub(crate) pressure: Pressure,
    /// Who is ahead decides whether to attack or to defend.
    outlook: usize,
    /// The opponent's last move and the mover's, where they are known.
    recent: [Option<Cell>; 2],
}

impl<'a> MoveFeatures<'a> {
    /// `eval` is the position's static evaluation.
    pub(crate) fn new(board: &'a PatternBoard, danger: &Danger, recent: [Option<Cell>; 2], eval: i32) -> Self {
        let enemy = board.to_move().opponent();
        let double_threes = if board.rules().restricts(enemy) { 0 } else { board.count(enemy, Threat::DoubleThree) };
        let pressure = match danger {
            Danger::None if double_threes + board.count(enemy, Threat::FourThree) == 0 => Pressure::None,
            Danger::None => Pressure::Fork,
            _ => Pressure::OpenFour,
        };
        let outlook = (eval.div_euclid(OUTLOOK_WIDTH) + OUTLOOKS as i32 / 2).clamp(0, OUTLOOKS as i32 - 1) as usize;
        Self { board, pressure, outlook, recent }
    }

    /// A point's pattern code for the mover and for the opponent.
    #[inline(always)]
    pub(crate) fn codes(&self, cell: Cell) -> [PatternCode; 2] {
        let mover = self.board.to_move();
        [mover, mover.opponent()].map(|colour| PatternCode::of(self.board.patterns(cell, colour)))
    }

    /// Visits the features that the first look adds to the two pattern codes.
    #[inline(always)]
    pub(crate) fn first_look(&self, cell: Cell, mut visit: impl FnMut(usize)) {
        let (mover, pressure) = (self.board.to_move(), self.pressure as usize);
        let (own, enemy) = (self.board.threat(cell, mover), self.board.threat(cell, mover.opponent()));
        visit(
            BOTH_THREATS
                + ((self.outlook * Pressure::COUNT + pressure) * THREATS + own as usize) * THREATS
                + enemy as usize,
        );
        let force = usize::from(own >= Threat::OpenThree) + usize::from(own >= Threat::Four);
        for (age, recent) in self.recent.into_iter().enumerate() {
            let Some(recent) = recent else { continue };
            let difference = usize::from(WIDE[cell.index()].abs_diff(WIDE[recent.index()]));
            let offset = usize::from(OFFSET_OF[difference % OFFSET_OF.len()]);
            visit(NEAR_RECENT + ((age * Pressure::COUNT + pressure) * FORCES + force) * OFFSETS + offset);
        }
    }

    /// Visits the features of the points that the move helps for the mover and spoils for the opponent.
    #[inline(always)]
    pub(crate) fn second_look(&self, cell: Cell, mut visit: impl FnMut(usize)) {
        let (board, mover) = (self.board, self.board.to_move());
        for (side, colour) in [mover, mover.opponent()].into_iter().enumerate() {
            for direction in Direction::ALL {
                let pattern = board.patterns(cell, colour).get(direction);
                if pattern < Pattern::ClosedTwo {
                    continue;
                }
                let line = (self.pressure as usize * 2 + side) * Pattern::COUNT + pattern as usize;
                visit(OUTLOOK_LINES + self.outlook * LINES + line);
                for (partner, offset) in board.partners(cell, direction, colour) {
                    let shared = board.patterns(partner, colour).get(direction);
                    let (rank, steps) = (stones(shared), offset.unsigned_abs() as usize - 1);
                    let alike = usize::from(rank >= stones(pattern));
                    let threat = board.threat(partner, colour) as usize;
                    visit(PARTNERS + (line * Pattern::COUNT + shared as usize) * THREATS + threat);
                    visit(RIVALS + (line * 2 + alike) * THREATS + board.threat(partner, colour.opponent()) as usize);
                    visit(DISTANCES + ((line * 2 + alike) * STEPS + steps) * THREATS + threat);
                }
            }
        }
    }
}

/// Ranks a pattern by its stones: 0 below a two, then 1, 2 and 3 for twos, threes and fours.
#[inline(always)]
fn stones(pattern: Pattern) -> usize {
    usize::from(pattern >= Pattern::ClosedTwo)
        + usize::from(pattern >= Pattern::ClosedThree)
        + usize::from(pattern >= Pattern::ClosedFour)
}
