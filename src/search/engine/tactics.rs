//! What the pattern counts show at once: short wins, dangers and their answers. Also the short VCF of the leaves.

use crate::rules::line::Fours;
use crate::rules::{Colour, Direction};
use crate::search::cell::{Cell, CellSet};
use crate::search::pattern_board::{Pattern, PatternBoard, Threat};
use crate::search::{Budget, Exhausted};

/// What the opponent threatens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    None,
    /// An open four or a double-four, on this point and maybe others.
    OpenFour(Cell),
    /// A five on this point.
    Five(Cell),
    /// A five that cannot be stopped: there are two, or the block is forbidden.
    Unstoppable(Cell),
}

/// A first move that wins, and the plies up to the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) cell: Cell,
    pub(crate) plies: usize,
}

/// The legal points where a colour would make exactly this class.
#[inline]
fn playable(board: &PatternBoard, colour: Colour, threat: Threat) -> impl Iterator<Item = Cell> {
    board.cells(colour, threat).into_iter().filter(move |&cell| !board.is_forbidden(cell, colour))
}

#[inline]
fn first_playable(board: &PatternBoard, colour: Colour, threat: Threat) -> Option<Cell> {
    if board.count(colour, threat) == 0 { None } else { playable(board, colour, threat).next() }
}

#[inline]
pub(crate) fn danger(board: &PatternBoard) -> Danger {
    let (mover, enemy) = (board.to_move(), board.to_move().opponent());
    match first_playable(board, enemy, Threat::Five) {
        Some(cell) if board.count(enemy, Threat::Five) > 1 || board.is_forbidden(cell, mover) => {
            Danger::Unstoppable(cell)
        }
        Some(cell) => Danger::Five(cell),
        None => first_playable(board, enemy, Threat::OpenFour).map_or(Danger::None, Danger::OpenFour),
    }
}

/// A win for the side to move that needs no search.
#[inline]
pub(crate) fn quick_win(board: &PatternBoard) -> Option<Win> {
    let (mover, enemy) = (board.to_move(), board.to_move().opponent());
    if let Some(cell) = first_playable(board, mover, Threat::Five) {
        return Some(Win { cell, plies: 1 });
    }
    if board.count(enemy, Threat::Five) > 0 {
        return None;
    }
    if let Some(cell) = first_playable(board, mover, Threat::OpenFour) {
        return Some(Win { cell, plies: 3 });
    }
    // A three of Black's in Renju may be false, so those forks are left to search.
    if board.rules().restricts(mover)
        || board.count(mover, Threat::FourThree) + board.count(mover, Threat::DoubleThree) == 0
    {
        return None;
    }
    let counter_fours = board.cells_from(enemy, Threat::Four);
    let cell = if counter_fours.is_empty() {
        first_playable(board, mover, Threat::FourThree).or_else(|| first_playable(board, mover, Threat::DoubleThree))
    } else {
        playable(board, mover, Threat::FourThree)
            .find(|&cell| (completions(board, cell, mover) & counter_fours).is_empty())
    };
    cell.map(|cell| Win { cell, plies: 5 })
}

/// The points that would complete the fours that a stone here would make.
fn completions(board: &PatternBoard, cell: Cell, colour: Colour) -> CellSet {
    let mut ends = CellSet::EMPTY;
    for direction in Direction::ALL {
        if board.patterns(cell, colour).get(direction) < Pattern::ClosedFour {
            continue;
        }
        let window = board.stones().window(cell.point(), direction, colour);
        let offsets = match window.fours(board.rules().needs_exact_five(colour)) {
            Fours::None => continue,
            Fours::Closed(end) => [end, end],
            Fours::Open(low, high) | Fours::Double(low, high) => [low, high],
        };
        offsets.into_iter().for_each(|offset| ends.insert(cell.along(direction, offset)));
    }
    ends
}

/// The points that stop every open four of the opponent's.
pub(crate) fn defences(board: &PatternBoard) -> CellSet {
    let enemy = board.to_move().opponent();
    playable(board, enemy, Threat::OpenFour).fold(*board.vacant(), |common, cell| {
        let mut stops = completions(board, cell, enemy);
        stops.insert(cell);
        common & stops
    })
}

/// The only moves that do not lose at once to a danger, forbidden ones included; `None` when there is no danger.
#[inline]
pub(super) fn answers(board: &PatternBoard, danger: &Danger) -> Option<CellSet> {
    match *danger {
        Danger::None => None,
        Danger::OpenFour(_) => Some(defences(board) | board.cells_from(board.to_move(), Threat::Four)),
        Danger::Five(cell) | Danger::Unstoppable(cell) => Some(CellSet::from_iter([cell])),
    }
}

/// Looks for a win by fours, trying only those that build something. It can miss a win but never invents one.
pub(crate) fn win_by_fours(board: &mut PatternBoard, budget: &mut Budget) -> Result<Option<Win>, Exhausted> {
    const MOST_FOURS: u32 = 8;
    let fours = promising_fours(board);
    if fours.is_empty() { Ok(None) } else { try_fours(board, budget, fours, MOST_FOURS) }
}

#[inline]
fn promising_fours(board: &PatternBoard) -> CellSet {
    let (mover, enemy) = (board.to_move(), board.to_move().opponent());
    let may_trap = board.rules().restricts(enemy)
        && board.count(enemy, Threat::Foul) + board.count(enemy, Threat::DoubleThree) > 0;
    let building = *board.cells(mover, Threat::FourPlus) | *board.cells(mover, Threat::FourThree);
    if may_trap { building | *board.cells(mover, Threat::Four) } else { building }
}

fn try_fours(
    board: &mut PatternBoard,
    budget: &mut Budget,
    fours: CellSet,
    left: u32,
) -> Result<Option<Win>, Exhausted> {
    for cell in fours {
        if board.is_forbidden(cell, board.to_move()) {
            continue;
        }
        budget.spend()?;
        board.place(cell, &mut ());
        let plies = plies_after_four(board, budget, cell, left);
        // The stone comes off even if the budget has run out.
        board.undo();
        if let Some(plies) = plies? {
            return Ok(Some(Win { cell, plies }));
        }
    }
    Ok(None)
}

/// The length of the win that starts with the four just played, if there is one.
#[inline]
fn plies_after_four(
    board: &mut PatternBoard,
    budget: &mut Budget,
    four: Cell,
    left: u32,
) -> Result<Option<usize>, Exhausted> {
    match danger(board) {
        Danger::Unstoppable(_) => Ok(Some(3)),
        Danger::Five(block) => {
            board.place(block, &mut ());
            let rest = continue_fours(board, budget, four, left - 1);
            board.undo();
            Ok(rest?.map(|win| win.plies + 2))
        }
        Danger::None | Danger::OpenFour(_) => Ok(None),
    }
}

/// Goes on after a four was blocked. Only fours in line with that one are tried, or their orders would multiply.
fn continue_fours(
    board: &mut PatternBoard,
    budget: &mut Budget,
    last: Cell,
    left: u32,
) -> Result<Option<Win>, Exhausted> {
    if let Some(win) = quick_win(board) {
        return Ok(Some(win));
    }
    let (mover, enemy) = (board.to_move(), board.to_move().opponent());
    let in_line = |cell: &Cell| {
        let (a, b) = (cell.point(), last.point());
        let (columns, rows) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
        columns.max(rows) <= 4 && (columns == rows || columns.min(rows) == 0)
    };
    let fours = match board.count(enemy, Threat::Five) {
        _ if left == 0 => return Ok(None),
        0 => promising_fours(board).into_iter().filter(in_line).collect(),
        1 => *board.cells(enemy, Threat::Five) & board.cells_from(mover, Threat::Four),
        _ => return Ok(None),
    };
    try_fours(board, budget, fours, left)
}
