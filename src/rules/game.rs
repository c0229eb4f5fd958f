//! A game: moves from a starting position to an outcome.

use std::fmt;

use super::{Colour, Foul, IllegalMove, Point, Position, Ruleset, Ruling};

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on a point.
    Place(Point),
    /// No stone; written `--`.
    Pass,
}

impl Move {
    /// The point, unless the move is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.pad("--"),
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A winning row: five, or more where that wins.
    Five,
    /// Black played a forbidden move.
    Foul(Foul),
    /// No vacant point is left.
    FullBoard,
    /// Both players passed, one after the other.
    Passes,
    /// The loser gave up.
    Resignation,
}

impl Ending {
    /// `five`, the foul's name, `full-board`, `passes` or `resignation`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Foul(foul) => foul.name(),
            Self::FullBoard => "full-board",
            Self::Passes => "passes",
            Self::Resignation => "resignation",
        }
    }
}

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or `None` for a draw.
    pub winner: Option<Colour>,
    /// Why it ended.
    pub ending: Ending,
    /// Whether the winning row is longer than five.
    by_overline: bool,
}

impl Outcome {
    pub(crate) const fn won(winner: Colour, ending: Ending) -> Self {
        Self { winner: Some(winner), ending, by_overline: false }
    }

    pub(crate) const fn drawn(ending: Ending) -> Self {
        Self { winner: None, ending, by_overline: false }
    }

    pub(crate) const fn is_by_overline(self) -> bool {
        self.by_overline
    }

    /// The outcome of a position in which this colour has a winning row.
    pub(super) fn by_row(position: &Position, winner: Colour) -> Self {
        let by_overline = position.with_rules(Ruleset::ExactFive).winning_stones(winner).is_empty();
        Self { by_overline, ..Self::won(winner, Ending::Five) }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins: ")?,
            None => f.write_str("Draw: ")?,
        }
        match (self.ending, self.winner) {
            (Ending::Five, _) if self.by_overline => f.write_str("more than five in a row"),
            (Ending::Five, _) => f.write_str("five in a row"),
            (Ending::Foul(foul), _) => write!(f, "Black played a forbidden {foul}"),
            (Ending::FullBoard, _) => f.write_str("the board is full"),
            (Ending::Passes, _) => f.write_str("both players passed"),
            (Ending::Resignation, Some(winner)) => write!(f, "{} resigned", winner.opponent()),
            (Ending::Resignation, None) => f.write_str("resigned"),
        }
    }
}

/// A game under way or finished.
///
/// ```
/// use gomoku_tutor::rules::*;
///
/// let mut game = Game::new(Position::empty(Ruleset::Renju, Size::STANDARD));
/// for point in "g8 a1 i8 a3 h7 a5 h9 a7 h8".split(' ') {
///     game.play(Move::Place(point.parse()?))?;
/// }
/// let outcome = game.outcome().expect("h8 is a double-three");
/// assert_eq!(outcome.winner, Some(Colour::White));
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// Starts from any position. One that already holds a winning row, a forbidden overline or no vacant point is over.
    pub fn new(start: Position) -> Self {
        Self { outcome: start.standing_outcome(), position: start.clone(), start, moves: Vec::new() }
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The outcome, once the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays a move for the side to move. A forbidden move is played too, and loses.
    pub fn play(&mut self, turn: Move) -> Result<(), IllegalMove> {
        if let Some(outcome) = self.outcome {
            return Err(IllegalMove::GameOver(outcome));
        }
        let mover = self.position.to_move();
        match turn {
            Move::Place(point) => {
                let ruling = self.position.ruling(point)?;
                self.position = self.position.after(point);
                self.outcome = match ruling {
                    Ruling::Wins => Some(Outcome::by_row(&self.position, mover)),
                    Ruling::Forbidden(foul) => Some(Outcome::won(mover.opponent(), Ending::Foul(foul))),
                    Ruling::Legal => self.position.board().is_full().then_some(Outcome::drawn(Ending::FullBoard)),
                };
            }
            Move::Pass if !self.position.rules().allows_pass() => return Err(IllegalMove::NoPassing),
            Move::Pass => {
                self.position = self.position.passed();
                self.outcome = (self.moves.last() == Some(&Move::Pass)).then_some(Outcome::drawn(Ending::Passes));
            }
        }
        self.moves.push(turn);
        Ok(())
    }

    /// Takes back the last move and gives it. The game is then open again, however it had ended.
    pub fn undo(&mut self) -> Option<Move> {
        let turn = self.moves.pop()?;
        self.position = self.position_at(self.moves.len());
        self.outcome = None;
        Some(turn)
    }

    /// Ends the game in the opponent's favour, unless it is over already.
    pub fn resign(&mut self, loser: Colour) {
        self.outcome.get_or_insert(Outcome::won(loser.opponent(), Ending::Resignation));
    }

    /// The position after the first `count` moves.
    pub(crate) fn position_at(&self, count: usize) -> Position {
        self.moves.iter().take(count).fold(self.start.clone(), |position, &turn| position.after_move(turn))
    }

    /// The game as it stood after the first `count` moves.
    pub(crate) fn up_to(&self, count: usize) -> Self {
        match self.moves.get(..count).filter(|moves| moves.len() < self.moves.len()) {
            Some(moves) => Self {
                start: self.start.clone(),
                moves: moves.to_vec(),
                position: self.position_at(count),
                outcome: None,
            },
            None => self.clone(),
        }
    }

    /// Whether the game is over for another reason than a resignation.
    pub(crate) fn is_over_on_the_board(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.ending != Ending::Resignation)
    }

    /// `ongoing`, `black`, `white` or `draw`.
    pub(crate) fn outcome_name(&self) -> &'static str {
        self.outcome.map_or("ongoing", |outcome| outcome.winner.map_or("draw", Colour::name))
    }

    /// The point of the last move, unless it was a pass.
    pub(crate) fn last_point(&self) -> Option<Point> {
        self.moves.last()?.point()
    }
}
