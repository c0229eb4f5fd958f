//! A board that knows, for every vacant point and both colours, what a stone there would make.

mod line_word;
mod pattern;
#[cfg(test)]
mod tests;

use line_word::{
    AHEAD, BEHIND, CELL_BITS, CENTRE, EDGE, WITHIN_4, WITHIN_5, obstacle, offset_of, vacant_cells, window_at,
};
pub(crate) use pattern::{Pattern, Patterns, Threat};
use pattern::{PatternTables, TABLES};

use super::cell::{CELLS, Cell, CellSet, LINES, bits, key_space, scramble};
use crate::rules::line::REACH;
use crate::rules::{Board, Colour, Direction, Position, Ruleset, Size, referee};

const TURN_KEY: u64 = scramble(key_space::WHITE_TO_MOVE);

/// Hears of every point whose patterns may have changed, so that a sum over the board can be kept up to date.
pub(crate) trait Observer {
    /// The patterns are Black's and White's. A point that is taken changes to four dead ones.
    fn changed(&mut self, cell: Cell, old: [Patterns; 2], new: [Patterns; 2]);
}

impl Observer for () {
    #[inline]
    fn changed(&mut self, _: Cell, _: [Patterns; 2], _: [Patterns; 2]) {}
}

/// A point's state for Black and White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
struct CellState {
    patterns: [Patterns; 2],
    threats: [Threat; 2],
}

impl CellState {
    const TAKEN: Self = Self { patterns: [Patterns::from_index(0); 2], threats: [Threat::Nothing; 2] };
}

/// Room for a stone's own point and the 40 that can lie in line with it. A power of two spares a bounds check.
const MAX_TOUCHED: usize = 64;

/// A point that has gone from one class to another, for either colour.
#[derive(Clone, Copy)]
struct Reclassed {
    cell: Cell,
    old: [Threat; 2],
    new: [Threat; 2],
}

/// What it takes to take back one stone or pass.
#[derive(Clone)]
struct Undo {
    cell: Option<Cell>,
    /// The points that were read again, each with its old state.
    touched: [(Cell, CellState); MAX_TOUCHED],
    touched_count: usize,
    /// The few of them whose class changed. Moving only these among the sets is far quicker.
    reclassed: [Reclassed; MAX_TOUCHED],
    reclassed_count: usize,
}

impl Undo {
    const PASS: Self = Self {
        cell: None,
        touched: [(Cell::from_index(0), CellState::TAKEN); MAX_TOUCHED],
        touched_count: 0,
        reclassed: [Reclassed { cell: Cell::from_index(0), old: [Threat::Nothing; 2], new: [Threat::Nothing; 2] };
            MAX_TOUCHED],
        reclassed_count: 0,
    };
}

/// The cells by colour and by what a stone there would make.
#[derive(Clone)]
struct Classes {
    sets: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
}

impl Classes {
    /// Moving a cell from a class to the same class changes nothing, and costs less than a branch would.
    #[inline(always)]
    fn shift(&mut self, cell: Cell, from: [Threat; 2], to: [Threat; 2]) {
        for side in 0..2 {
            let (from, to) = (from[side] as usize, to[side] as usize);
            self.sets[side][from].toggle(cell);
            self.sets[side][to].toggle(cell);
            self.counts[side][from] -= 1;
            self.counts[side][to] += 1;
        }
    }
}

/// A position with incremental patterns. It plays any stone that it is given: judging is up to the caller.
#[derive(Clone)]
pub(crate) struct PatternBoard {
    tables: &'static PatternTables,
    rules: Ruleset,
    exact: [bool; 2],
    restricted: [bool; 2],
    to_move: Colour,
    hash: u64,
    stones: Board,
    /// Each line, laid out as [`line_word`] shows.
    lines: [u64; LINES],
    states: [CellState; CELLS],
    vacant: CellSet,
    classes: Classes,
    /// The first `depth` are in use. The others are kept, since they are large.
    undos: Vec<Undo>,
    depth: usize,
}

impl PatternBoard {
    pub(crate) fn new(position: &Position) -> Self {
        let (rules, stones) = (position.rules(), position.board());
        let mut board = Self {
            tables: &TABLES,
            rules,
            exact: Colour::ALL.map(|colour| rules.needs_exact_five(colour)),
            restricted: Colour::ALL.map(|colour| rules.restricts(colour)),
            to_move: position.to_move(),
            hash: if position.to_move() == Colour::White { TURN_KEY } else { 0 },
            stones: stones.clone(),
            lines: [u64::MAX; LINES],
            states: [CellState::TAKEN; CELLS],
            vacant: stones.vacant_points().map(Cell::from).collect(),
            classes: Classes { sets: [[CellSet::EMPTY; Threat::COUNT]; 2], counts: [[0; Threat::COUNT]; 2] },
            undos: Vec::new(),
            depth: 0,
        };
        for point in stones.size().points() {
            let (cell, stone) = (Cell::from(point), stones.get(point));
            board.flip_lines(cell, EDGE ^ stone.map_or(0, obstacle));
            board.hash ^= stone.map_or(0, |colour| cell.key(colour));
            for side in 0..2 {
                board.classes.sets[side][Threat::Nothing as usize].insert(cell);
                board.classes.counts[side][Threat::Nothing as usize] += 1;
            }
        }
        for cell in board.vacant {
            let patterns = Direction::ALL.into_iter().fold(CellState::TAKEN.patterns, |patterns, direction| {
                let (line, place) = cell.locate(direction);
                board.reader().reread(patterns, direction, window_at(board.lines[line], place))
            });
            board.states[cell.index()] = board.reader().classify(patterns);
            board.classes.shift(cell, CellState::TAKEN.threats, board.states[cell.index()].threats);
        }
        board
    }

    pub(crate) const fn rules(&self) -> Ruleset {
        self.rules
    }

    pub(crate) const fn size(&self) -> Size {
        self.stones.size()
    }

    pub(crate) const fn stones(&self) -> &Board {
        &self.stones
    }

    #[inline]
    pub(crate) const fn to_move(&self) -> Colour {
        self.to_move
    }

    /// The Zobrist hash of the stones and the side to move. It leaves out the rules and the size.
    #[inline]
    pub(crate) const fn hash(&self) -> u64 {
        self.hash
    }

    /// The hash once the side to move has played here.
    #[inline]
    pub(crate) fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ TURN_KEY ^ cell.key(self.to_move)
    }

    #[inline]
    pub(crate) const fn vacant(&self) -> &CellSet {
        &self.vacant
    }

    #[inline]
    pub(crate) const fn patterns(&self, cell: Cell, colour: Colour) -> Patterns {
        self.states[cell.index()].patterns[colour as usize]
    }

    #[inline]
    pub(crate) const fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.states[cell.index()].threats[colour as usize]
    }

    /// The points where a colour would make exactly this class. Occupied points are under [`Threat::Nothing`].
    #[inline]
    pub(crate) const fn cells(&self, colour: Colour, threat: Threat) -> &CellSet {
        &self.classes.sets[colour as usize][threat as usize]
    }

    /// The points where a colour would make this class or a stronger one.
    #[inline]
    pub(crate) fn cells_from(&self, colour: Colour, weakest: Threat) -> CellSet {
        self.classes.sets[colour as usize][weakest as usize..].iter().fold(CellSet::EMPTY, |all, &set| all | set)
    }

    /// The size of [`Self::cells`].
    #[inline]
    pub(crate) const fn count(&self, colour: Colour, threat: Threat) -> u16 {
        self.classes.counts[colour as usize][threat as usize]
    }

    /// The vacant points that could share a five of this colour with a cell on one line, each with its offset.
    #[inline]
    pub(crate) fn partners(
        &self,
        cell: Cell,
        direction: Direction,
        colour: Colour,
    ) -> impl Iterator<Item = (Cell, i32)> {
        let (line, place) = cell.locate(direction);
        let window = window_at(self.lines[line], place) as u32;
        let obstacles = window >> colour as u32 & WITHIN_5;
        let (behind, ahead) = (obstacles & BEHIND, obstacles & AHEAD);
        let above_nearest_behind = u32::MAX << (u32::BITS - behind.leading_zeros());
        let below_nearest_ahead = ahead.wrapping_sub(1) & !ahead;
        let reachable = above_nearest_behind & below_nearest_ahead & WITHIN_4 & !CENTRE;
        bits(vacant_cells(window) & reachable).map(move |bit| {
            let offset = offset_of(bit);
            (cell.along(direction, offset), offset)
        })
    }

    /// Whether this colour may not play on a vacant point. It is exact, false threes and all.
    #[inline]
    pub(crate) fn is_forbidden(&self, cell: Cell, colour: Colour) -> bool {
        self.restricted[colour as usize]
            && match self.threat(cell, colour) {
                Threat::Foul => true,
                Threat::DoubleThree | Threat::FourThree | Threat::OpenFour => self.is_double_three(cell),
                _ => false,
            }
    }

    fn is_double_three(&self, cell: Cell) -> bool {
        self.patterns(cell, Colour::Black).all().into_iter().filter(|pattern| pattern.is_open_three()).count() > 1
            && referee::ruling(&mut self.stones.clone(), self.rules, Colour::Black, cell.point()).is_forbidden()
    }

    /// Plays a stone of the side to move on a vacant point. Pass `&mut ()` to observe nothing.
    #[inline(always)]
    pub(crate) fn place(&mut self, cell: Cell, observer: &mut impl Observer) {
        debug_assert!(self.vacant.contains(cell));
        self.flip_stone(cell);
        self.make_room_for_undo();
        let (reader, undo) = (self.reader(), &mut self.undos[self.depth]);
        let (mut touched, mut reclassed) = (0, 0);
        // Writing every point down, and counting only those that matter, needs no branch.
        let mut change = |cell: Cell, state: &mut CellState, new: CellState| {
            let old = std::mem::replace(state, new);
            observer.changed(cell, old.patterns, new.patterns);
            undo.touched[touched % MAX_TOUCHED] = (cell, old);
            undo.reclassed[reclassed % MAX_TOUCHED] = Reclassed { cell, old: old.threats, new: new.threats };
            touched += 1;
            reclassed += usize::from((old.threats[0] != new.threats[0]) | (old.threats[1] != new.threats[1]));
        };
        change(cell, &mut self.states[cell.index()], CellState::TAKEN);
        // A stone five cells away only matters for overlines.
        let near = if self.exact[0] { WITHIN_5 } else { WITHIN_4 };
        for direction in Direction::ALL {
            let (line, place) = cell.locate(direction);
            let word = self.lines[line];
            for bit in bits(vacant_cells(window_at(word, place) as u32) & near) {
                let other = cell.along(direction, offset_of(bit));
                let (state, its_window) =
                    (&mut self.states[other.index()], word >> (CELL_BITS * place + bit - CELL_BITS * REACH));
                change(other, state, reader.classify(reader.reread(state.patterns, direction, its_window)));
            }
        }
        (undo.cell, undo.touched_count, undo.reclassed_count) = (Some(cell), touched, reclassed);
        for moved in &undo.reclassed[..reclassed % MAX_TOUCHED] {
            self.classes.shift(moved.cell, moved.old, moved.new);
        }
        self.depth += 1;
        self.flip_turn();
    }

    /// Gives the turn away, under any ruleset.
    #[cfg(test)]
    pub(crate) fn pass(&mut self) {
        self.make_room_for_undo();
        self.undos[self.depth] = Undo::PASS;
        self.depth += 1;
        self.flip_turn();
    }

    /// Takes back the last stone or pass. No observer hears of it: restoring a saved sum is quicker.
    #[inline]
    pub(crate) fn undo(&mut self) {
        let Some(depth) = self.depth.checked_sub(1) else { return };
        self.depth = depth;
        self.flip_turn();
        let undo = &self.undos[depth];
        for &(cell, state) in &undo.touched[..undo.touched_count % MAX_TOUCHED] {
            self.states[cell.index()] = state;
        }
        for moved in &undo.reclassed[..undo.reclassed_count % MAX_TOUCHED] {
            self.classes.shift(moved.cell, moved.new, moved.old);
        }
        if let Some(cell) = undo.cell {
            self.flip_stone(cell);
        }
    }

    #[inline(always)]
    fn make_room_for_undo(&mut self) {
        if self.undos.len() == self.depth {
            self.undos.push(Undo::PASS);
        }
    }

    #[inline]
    fn flip_turn(&mut self) {
        self.to_move = self.to_move.opponent();
        self.hash ^= TURN_KEY;
    }

    #[inline]
    fn flip_stone(&mut self, cell: Cell) {
        self.flip_lines(cell, obstacle(self.to_move));
        self.stones.toggle(cell.point(), self.to_move);
        self.vacant.toggle(cell);
        self.hash ^= cell.key(self.to_move);
    }

    #[inline]
    fn flip_lines(&mut self, cell: Cell, two_bits: u64) {
        for direction in Direction::ALL {
            let (line, place) = cell.locate(direction);
            self.lines[line] ^= two_bits << (CELL_BITS * (place + REACH));
        }
    }

    #[inline(always)]
    const fn reader(&self) -> Reader {
        Reader { tables: self.tables, exact: self.exact, is_black_restricted: self.restricted[0] }
    }
}

/// Reads patterns and classes under one ruleset.
#[derive(Clone, Copy)]
struct Reader {
    tables: &'static PatternTables,
    exact: [bool; 2],
    is_black_restricted: bool,
}

impl Reader {
    #[inline(always)]
    fn reread(self, patterns: [Patterns; 2], direction: Direction, window: u64) -> [Patterns; 2] {
        let [black, white] = self.tables.patterns(window, self.exact);
        [patterns[0].with(direction, black), patterns[1].with(direction, white)]
    }

    #[inline(always)]
    fn classify(self, patterns: [Patterns; 2]) -> CellState {
        let threats =
            [self.tables.threat(patterns[0], self.is_black_restricted), self.tables.threat(patterns[1], false)];
        CellState { patterns, threats }
    }
}
