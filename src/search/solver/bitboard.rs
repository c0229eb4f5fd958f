//! The solver's board: one word a line, so that a move changes four words and a hash.

use super::spans::{Spans, Star};
use crate::rules::line::REACH;
use crate::rules::{Colour, Direction, Position, Ruleset};
use crate::search::cell::{CELLS, Cell, CellSet, LINES, bits, scramble};

/// Stones under a ruleset, with no side to move.
#[derive(Clone)]
pub(super) struct Bitboard {
    /// The low half has the cells that Black cannot use and the high half those that White cannot, so the edge is
    /// in both. Each half has [`REACH`] cells of edge before the first point.
    lines: [u64; LINES],
    /// All ones for a colour that needs exactly five.
    exact: [u64; 2],
    rules: Ruleset,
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

impl Bitboard {
    pub(super) fn new(position: &Position) -> Self {
        let (rules, size) = (position.rules(), position.size());
        let mut board = Self {
            lines: [u64::MAX; LINES],
            exact: Colour::ALL.map(|colour| if rules.needs_exact_five(colour) { u64::MAX } else { 0 }),
            rules,
            hash: scramble((4 * CELLS + 32 * rules as usize) as u64 + u64::from(size.get())),
            points: CellSet::EMPTY,
        };
        for point in size.points() {
            let cell = Cell::from(point);
            board.points.insert(cell);
            board.flip(cell, 1 << 32 | 1);
            if let Some(colour) = position.board().get(point) {
                board.toggle(cell, colour);
            }
        }
        board
    }

    /// The Zobrist hash of the stones, the rules and the size.
    #[inline]
    pub(super) const fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub(super) const fn restricts(&self, colour: Colour) -> bool {
        self.rules.restricts(colour)
    }

    /// Adds a stone to a vacant point, or takes that stone away again.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell, colour: Colour) {
        self.flip(cell, 1 << (32 * colour.opponent() as u32));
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
        self.lines[line] >> (place + REACH) & (1 << 32 | 1) == 0
    }

    pub(super) fn vacant(&self) -> CellSet {
        self.points.into_iter().filter(|&cell| self.is_vacant(cell)).collect()
    }

    /// The lines through a point as they look with a stone of this colour on it.
    #[inline(always)]
    pub(super) fn star(&self, cell: Cell, colour: Colour) -> Star {
        const LOW: u64 = 0xffff_ffff;
        let window = |direction| {
            let (line, place) = cell.locate(direction);
            self.lines[line] >> place & 0x7ff_0000_07ff
        };
        let straight = window(Direction::Horizontal) | window(Direction::Vertical) << 16;
        let diagonal = window(Direction::Rising) | window(Direction::Falling) << 16;
        let (black, white) = (straight & LOW | diagonal << 32, straight >> 32 | diagonal & !LOW);
        let (mine, theirs) = if colour == Colour::Black { (black, white) } else { (white, black) };
        Star::new(cell, theirs & !mine, !mine & 0x07ff_07ff_07ff_07ff, self.exact[colour as usize])
    }

    /// The spans of each line that has any of the wanted ones: Black's in the low half, White's in the high.
    #[inline(always)]
    fn spans_where(&self, wanted: impl Fn(&Spans) -> u64) -> impl Iterator<Item = (usize, Spans)> {
        let exact = self.exact[0] >> 32 | self.exact[1] << 32;
        let spans = move |blocked: u64| Spans::new(blocked.rotate_left(32) & !blocked, !blocked, exact);
        // Sifting the lines first, without a branch, is quicker than deciding line by line.
        let mut found = [0_u8; LINES];
        let mut count = 0;
        for (line, &blocked) in (0..).zip(&self.lines[..LINES - 1]) {
            let own = blocked.rotate_left(32) & !blocked;
            found[count % LINES] = line;
            count += usize::from(own & (own >> 1 | own >> 2 | own >> 3 | own >> 4) != 0);
        }
        let close = std::mem::take(&mut count);
        for index in 0..close {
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

    /// Where a colour would have three or four stones in a span that could become a winning row: on at least one
    /// line, and on at least two.
    pub(super) fn three_points(&self, colour: Colour) -> [CellSet; 2] {
        let half = 0xffff_ffff << (32 * colour as u32);
        let [mut once, mut twice] = [CellSet::EMPTY; 2];
        for (line, spans) in self.spans_where(|spans| (spans.with(2) | spans.with(3)) & half) {
            for bit in bits((spans.gaps(2) | spans.gaps(3)) & half) {
                let cell = Cell::at(line, bit % 32 - REACH);
                if once.contains(cell) { &mut twice } else { &mut once }.insert(cell);
            }
        }
        [once, twice]
    }

    /// Whether a winning row or a forbidden overline stands on the board.
    pub(super) fn is_decided(&self) -> bool {
        let forbidden = if self.restricts(Colour::Black) { 0xffff_ffff } else { 0 };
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

#[inline]
fn collect(sets: &mut [CellSet; 2], line: usize, mask: u64) {
    for bit in bits(mask) {
        sets[bit as usize / 32 % 2].insert(Cell::at(line, bit % 32 - REACH));
    }
}
