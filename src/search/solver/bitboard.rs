//! The solver's board: one word a line, so that a move changes four words and a hash.
//!
//! A line's word has the cells that each colour cannot use, so a stone is in the other colour's half, the edge is in
//! both, and a vacant point in neither:
//!
//! ```text
//! bit  63 ................. 32   31 .................. 0
//!      blocked for White         blocked for Black
//!
//! in each half:
//! bit  31 .. 25   24 .................. 5   4 .. 0
//!      edge       the places 19 down to 0   edge
//! ```
//!
//! Places beyond the end of a short line are edge too.

use super::spans::{LANE_BITS, Spans, Star, WINDOW, WINDOWS};
use crate::rules::line::REACH;
use crate::rules::{Board, Colour, Direction, Position, Ruleset, Size};
use crate::search::cell::{Cell, CellSet, LINES, bits, key_space, scramble};

const HALF_BITS: u32 = 32;
const BLACK_HALF: u64 = (1 << HALF_BITS) - 1;
const WHITE_HALF: u64 = !BLACK_HALF;
/// Bit 0 of each half.
const BOTH_HALVES: u64 = 1 << HALF_BITS | 1;
/// More than any board size, so that each ruleset and size has its own key.
const SIZES: u64 = 32;

/// Stones under a ruleset, with no side to move.
#[derive(Clone)]
pub(super) struct Bitboard {
    lines: [u64; LINES],
    /// All ones for a colour that needs exactly five.
    exact: [u64; 2],
    rules: Ruleset,
    size: Size,
    hash: u64,
    points: CellSet,
}

/// Where each colour would make a five, and where a four.
#[derive(Clone, Copy, Default)]
pub(super) struct ThreatMap {
    fives: [CellSet; 2],
    fours: [CellSet; 2],
}

impl ThreatMap {
    pub(super) const fn fives(&self, colour: Colour) -> &CellSet {
        &self.fives[colour as usize]
    }

    /// Forbidden points are included.
    pub(super) const fn fours(&self, colour: Colour) -> &CellSet {
        &self.fours[colour as usize]
    }
}

/// Where a colour would have three or four stones in a span that could become a winning row.
#[derive(Clone, Copy, Default)]
pub(super) struct ThreePoints {
    /// On at least one line.
    pub(super) on_one_line: CellSet,
    /// On at least two.
    pub(super) on_two_lines: CellSet,
}

impl Bitboard {
    pub(super) fn new(position: &Position) -> Self {
        let (rules, size) = (position.rules(), position.size());
        let mut board = Self {
            lines: [u64::MAX; LINES],
            exact: Colour::ALL.map(|colour| if rules.needs_exact_five(colour) { u64::MAX } else { 0 }),
            rules,
            size,
            hash: scramble(key_space::SOLVER_GAME + SIZES * rules as u64 + u64::from(size.get())),
            points: CellSet::EMPTY,
        };
        for point in size.points() {
            let cell = Cell::from(point);
            board.points.insert(cell);
            board.flip(cell, BOTH_HALVES);
            if let Some(colour) = position.board().get(point) {
                board.toggle(cell, colour);
            }
        }
        board
    }

    /// The inverse of [`Self::new`].
    pub(super) fn position(&self, to_move: Colour) -> Option<Position> {
        let mut board = Board::new(self.size);
        for cell in self.points - self.vacant() {
            let (line, place) = cell.locate(Direction::Vertical);
            let blocks_black = self.lines[line] >> (place + REACH) & 1 == 1;
            board.toggle(cell.point(), if blocks_black { Colour::White } else { Colour::Black });
        }
        Position::new(self.rules, board, to_move).ok()
    }

    /// The Zobrist hash of the stones, the rules and the size.
    #[inline]
    pub(super) const fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) const fn rules(&self) -> Ruleset {
        self.rules
    }

    #[inline]
    pub(super) const fn restricts(&self, colour: Colour) -> bool {
        self.rules.restricts(colour)
    }

    /// Adds a stone to a vacant point, or takes that stone away again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell, colour: Colour) {
        self.flip(cell, 1 << (HALF_BITS * colour.opponent() as u32));
        self.hash ^= cell.key(colour);
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, halves: u64) {
        for direction in Direction::ALL {
            let (line, place) = cell.locate(direction);
            self.lines[line] ^= halves << REACH << place;
        }
    }

    #[inline]
    pub(super) fn is_vacant(&self, cell: Cell) -> bool {
        let (line, place) = cell.locate(Direction::Vertical);
        self.lines[line] >> (place + REACH) & BOTH_HALVES == 0
    }

    pub(super) fn vacant(&self) -> CellSet {
        self.points.into_iter().filter(|&cell| self.is_vacant(cell)).collect()
    }

    /// The lines through a point as they look with a stone of this colour on it.
    #[inline(always)]
    pub(super) fn star(&self, cell: Cell, colour: Colour) -> Star {
        let window = |direction| {
            let (line, place) = cell.locate(direction);
            self.lines[line] >> place & (BOTH_HALVES * WINDOW)
        };
        let straight = window(Direction::Horizontal) | window(Direction::Vertical) << LANE_BITS;
        let diagonal = window(Direction::Rising) | window(Direction::Falling) << LANE_BITS;
        // Each of those has two lines for both colours. Swapping halves gives four lines for one colour.
        let black = straight & BLACK_HALF | diagonal << HALF_BITS;
        let white = straight >> HALF_BITS | diagonal & WHITE_HALF;
        let (blocked, blocked_for_other) = if colour == Colour::Black { (black, white) } else { (white, black) };
        Star::new(cell, blocked_for_other & !blocked, !blocked & WINDOWS, self.exact[colour as usize])
    }

    /// The spans of each line that has any of the wanted ones: Black's in the low half, White's in the high.
    #[inline(always)]
    fn spans_where(&self, wanted: impl Fn(&Spans) -> u64) -> impl Iterator<Item = (usize, Spans)> {
        let exact = self.exact[0] >> HALF_BITS | self.exact[1] << HALF_BITS;
        let spans = move |blocked: u64| Spans::new(stones(blocked), !blocked, exact);
        // Sifting the lines first, without a branch, is quicker than deciding line by line.
        let mut found = [0_u8; LINES];
        let mut count = 0;
        for (line, &blocked) in (0..).zip(&self.lines[..LINES - 1]) {
            let own = stones(blocked);
            found[count % LINES] = line;
            let has_two_in_a_span = own & (own >> 1 | own >> 2 | own >> 3 | own >> 4) != 0;
            count += usize::from(has_two_in_a_span);
        }
        let with_two = std::mem::take(&mut count);
        for index in 0..with_two {
            let line = found[index % LINES];
            found[count % LINES] = line;
            count += usize::from(wanted(&spans(self.lines[usize::from(line) % LINES])) != 0);
        }
        found.into_iter().take(count).map(usize::from).map(move |line| (line, spans(self.lines[line % LINES])))
    }

    pub(super) fn threat_map(&self) -> ThreatMap {
        let mut threats = ThreatMap::default();
        for (line, spans) in self.spans_where(|spans| spans.with(3) | spans.with(4)) {
            collect(&mut threats.fours, line, spans.gaps(3));
            collect(&mut threats.fives, line, spans.gaps(4));
        }
        threats
    }

    pub(super) fn three_points(&self, colour: Colour) -> ThreePoints {
        let half = BLACK_HALF << (HALF_BITS * colour as u32);
        let mut points = ThreePoints::default();
        for (line, spans) in self.spans_where(|spans| (spans.with(2) | spans.with(3)) & half) {
            for bit in bits((spans.gaps(2) | spans.gaps(3)) & half) {
                let cell = cell_at(line, bit);
                let is_known = points.on_one_line.contains(cell);
                let set = if is_known { &mut points.on_two_lines } else { &mut points.on_one_line };
                set.insert(cell);
            }
        }
        points
    }

    /// Whether a winning row or a forbidden overline stands on the board.
    pub(super) fn is_decided(&self) -> bool {
        let forbidden = if self.restricts(Colour::Black) { BLACK_HALF } else { 0 };
        self.spans_where(|spans| spans.with(5) | spans.overlines() & forbidden).next().is_some()
    }

    /// Whether this colour may not play on a vacant point.
    #[inline]
    pub(super) fn is_forbidden(&mut self, cell: Cell, colour: Colour) -> bool {
        self.restricts(colour) && self.is_foul(&self.star(cell, colour))
    }

    /// Whether Black's stone in the middle of this star is a foul in Renju.
    #[inline(always)]
    pub(super) fn is_foul(&mut self, star: &Star) -> bool {
        if star.is_plain_foul() { !star.is_five() } else { star.has_two_threes() && self.is_double_three(star.centre) }
    }

    #[inline(never)]
    fn is_double_three(&mut self, cell: Cell) -> bool {
        let star = self.star(cell, Colour::Black);
        if star.is_five() {
            return false;
        }
        self.toggle(cell, Colour::Black);
        let is_real = |points: &u64| {
            star.cells(*points).any(|point| {
                let next = self.star(point, Colour::Black);
                !next.is_five() && !self.is_foul(&next)
            })
        };
        let real = star.threes().filter(is_real).take(2).count();
        self.toggle(cell, Colour::Black);
        real == 2
    }

    /// Adds every point where one more black stone could change the ruling on Black's move at `cell`.
    pub(super) fn add_foul_zone(&mut self, cell: Cell, zone: &mut CellSet) {
        let star = self.star(cell, Colour::Black);
        star.cells(star.sensitive()).for_each(|cell| zone.insert(cell));
        if star.has_two_threes() && !star.is_plain_foul() && !star.is_five() {
            self.toggle(cell, Colour::Black);
            for point in star.threes().flat_map(|points| star.cells(points)) {
                self.add_foul_zone(point, zone);
            }
            self.toggle(cell, Colour::Black);
        }
    }
}

/// Each colour's stones in its own half: the cells that only the other colour cannot use.
#[inline(always)]
const fn stones(blocked: u64) -> u64 {
    blocked.rotate_left(HALF_BITS) & !blocked
}

/// The cell of a bit in either half of a line.
#[inline(always)]
const fn cell_at(line: usize, bit: u32) -> Cell {
    Cell::at(line, bit % HALF_BITS - REACH)
}

/// Adds the cells of each half of a mask to its colour's set.
#[inline]
fn collect(sets: &mut [CellSet; 2], line: usize, mask: u64) {
    for bit in bits(mask) {
        sets[(bit / HALF_BITS) as usize % 2].insert(cell_at(line, bit));
    }
}
