//! Patterns too rare to wait for, and where a player could build one with few more stones.

use fastrand::Rng;

use crate::rules::{Colour, Direction, Point, Position};

// One line of a motif. `*` is the point that it is about, `X` a stone of the builder's and `.` a point to leave
// vacant; `+` is left vacant too, and has a motif of its own. `O` is an enemy stone, and `#` lies beyond the edge.
const FIVES: &[&str] = &["*XXXX", "X*XXX", "XX*XX"];
const OVERLINES: &[&str] = &["X*XXXX", "XX*XXX", "XX*XXX", "XXX*XXX"];
const FOURS: &[&str] = &["*XXX.", "X*XX.", "XX*X.", "*X.XX", "X*.XX", "*XX.X", "X*X.X", "*.XXX", "XX.*X"];
const TWIN_FOURS: &[&str] = &["X.X*X.X", "X.*XX.X", "XX.*X.XX", "XXX.*.XXX"];
const DEAD_FOURS: &[&str] = &["XX.*XX", "XX.X*X", "X*.XXX", "XX*.XX"];
const THREES: &[&str] = &[".*XX..", "..*XX.", "..X*X.", ".*X.X.", ".X*.X.", ".*.XX."];
const CROWDED_THREES: &[&str] = &["X..X*X..X", "X.*X.X.", "X.X*.X.", "X.X.*X.", "X.*XX..", "X.X*X.."];
const HEMMED_THREES: &[&str] = &["O.X*X.O", "O.*XX.O"];
const EDGE_THREES: &[&str] = &["#X*X..", "#XX*..", "#X.*X.", "#XX.*.", "#X.X*."];
const THREES_THROUGH: &[&str] = &[".*X+X.", ".X*+X.", ".*+XX."];
const THREES_BESIDE: &[&str] = &[".+X*X..", ".+*XX..", "..*XX+."];

/// What one stone would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tutor) enum Motif {
    Five,
    Overline,
    DoubleFour,
    OneLineDoubleFour,
    /// A four, and a row that looks like another but would grow to six.
    FalseDoubleFour,
    DoubleThree,
    FourThree,
    FourThreeThree,
    FiveWithFoul,
    /// An overline with a fork, which looks like a five that overrides it.
    OverlineWithFork,
    /// A double-three in which one three would grow to six.
    CrowdedThree,
    /// A double-three in which one three has no room between two enemy stones.
    HemmedThree,
    /// A 4-3 fork whose three has no room between two enemy stones.
    HemmedFork,
    /// A double-three in which one three has no room at the edge.
    EdgeThree,
    /// Three threes, of which one would grow to six.
    SpareThree,
    /// A double-three in which one three needs a forbidden point.
    Nested,
    /// A double-three in which one three needs a point that only seems forbidden.
    TwiceNested,
    /// One level deeper, so that the three is false again.
    ThriceNested,
    /// A double-three in which one three has a forbidden point at one end only.
    HalfNested,
}

impl Motif {
    const FOULS: [Self; 5] = [Self::DoubleThree, Self::DoubleThree, Self::DoubleFour, Self::DoubleFour, Self::Overline];

    /// Its lines, and the motif of any `+` in them.
    fn lines(self, random: &mut Rng) -> (Vec<&'static [&'static str]>, Option<Self>) {
        let foul = Self::FOULS[random.usize(..Self::FOULS.len())];
        match self {
            Self::Five => (vec![FIVES], None),
            Self::Overline => (vec![OVERLINES], None),
            Self::DoubleFour => (vec![FOURS, FOURS], None),
            Self::OneLineDoubleFour => (vec![TWIN_FOURS], None),
            Self::FalseDoubleFour => (vec![FOURS, DEAD_FOURS], None),
            Self::DoubleThree => (vec![THREES, THREES], None),
            Self::FourThreeThree => (vec![FOURS, THREES, THREES], None),
            Self::FiveWithFoul => ([vec![FIVES], foul.lines(random).0].concat(), None),
            Self::OverlineWithFork => (vec![OVERLINES, THREES, if random.bool() { THREES } else { FOURS }], None),
            Self::CrowdedThree => (vec![CROWDED_THREES, THREES], None),
            Self::FourThree => (vec![FOURS, THREES], None),
            Self::HemmedThree => (vec![HEMMED_THREES, THREES], None),
            Self::HemmedFork => (vec![HEMMED_THREES, FOURS], None),
            Self::EdgeThree => (vec![EDGE_THREES, THREES], None),
            Self::SpareThree => (vec![CROWDED_THREES, THREES, THREES], None),
            Self::Nested => (vec![THREES_THROUGH, THREES], Some(foul)),
            Self::TwiceNested => (vec![THREES_THROUGH, THREES], Some(Self::Nested)),
            Self::ThriceNested => (vec![THREES_THROUGH, THREES], Some(Self::TwiceNested)),
            Self::HalfNested => (vec![THREES_BESIDE, THREES], Some(foul)),
        }
    }
}

/// How to build motifs on a position.
#[derive(Clone, Debug, Default)]
pub(in crate::tutor) struct Blueprint {
    /// The stones still to play.
    pub missing: Vec<(Point, Colour)>,
    /// The points that both players have to leave vacant.
    pub reserved: Vec<Point>,
}

impl Blueprint {
    /// Of many random ways to lay each motif over a colour's stones, the one that needs the fewest more.
    pub(in crate::tutor) fn fit(
        motifs: &[Motif],
        position: &Position,
        colour: Colour,
        random: &mut Rng,
    ) -> Option<Self> {
        const TRIES: usize = 800;
        let stones: Vec<_> = position.board().stones(colour).collect();
        let mut best = Self::default();
        for &motif in motifs {
            let so_far = best;
            let mut found: Option<Self> = None;
            let mut plan = Self::default();
            for _ in 0..TRIES {
                let near = *random.choice(&stones)?;
                let focus = near.shifted(random.i32(-2..=2), random.i32(-2..=2), position.size());
                plan.missing.clone_from(&so_far.missing);
                plan.reserved.clone_from(&so_far.reserved);
                if focus.and_then(|focus| plan.lay(motif, focus, None, (position, colour), random)).is_some()
                    && found.as_ref().is_none_or(|found| plan.missing.len() < found.missing.len())
                    && plan.is_sound(motifs, position, colour)
                {
                    found = Some(plan.clone());
                }
            }
            best = found?;
        }
        Some(best)
    }

    /// Whether the stones fit together, and make no five or four that would end the game before the motifs stand.
    fn is_sound(&self, motifs: &[Motif], position: &Position, colour: Colour) -> bool {
        let mut board = position.board().clone();
        let exact = position.rules().needs_exact_five(colour);
        let needs_a_four =
            motifs.iter().any(|motif| matches!(motif, Motif::Five | Motif::FiveWithFoul | Motif::Overline));
        self.missing.iter().all(|&(point, stone)| {
            let is_long = |direction| board.window(point, direction, stone).run() >= 5;
            !self.reserved.contains(&point)
                && !Direction::ALL.into_iter().any(is_long)
                && board.place(point, stone).is_ok()
        }) && (needs_a_four
            || !self
                .reserved
                .iter()
                .any(|&point| Direction::ALL.iter().any(|&d| board.window(point, d, colour).wins(exact))))
    }

    /// Adds a motif around `focus`, on lines other than `taken`, unless a stone or the edge is in the way.
    fn lay(
        &mut self,
        motif: Motif,
        focus: Point,
        taken: Option<Direction>,
        (position, colour): (&Position, Colour),
        random: &mut Rng,
    ) -> Option<()> {
        let (lines, inner) = motif.lines(random);
        let mut directions = Direction::ALL;
        random.shuffle(&mut directions);
        for (pictures, direction) in lines.into_iter().zip(directions.into_iter().filter(|&d| Some(d) != taken)) {
            let picture = *random.choice(pictures)?;
            let (middle, sign) = (i32::try_from(picture.find('*')?).ok()?, if random.bool() { 1 } else { -1 });
            for (place, cell) in (0..).zip(picture.chars()) {
                let point = focus.along(direction, sign * (place - middle), position.size());
                let point = match (cell, point) {
                    ('#', None) => continue,
                    ('#', Some(_)) => return None,
                    _ => point?,
                };
                match (cell, position.board().get(point)) {
                    ('X' | 'O', standing) => {
                        let stone = if cell == 'X' { colour } else { colour.opponent() };
                        match standing {
                            None if !self.missing.contains(&(point, stone)) => self.missing.push((point, stone)),
                            Some(other) if other != stone => return None,
                            _ => {}
                        }
                    }
                    ('+', None) => self.lay(inner?, point, Some(direction), (position, colour), random)?,
                    (_, None) => self.reserved.push(point),
                    (_, Some(_)) => return None,
                }
            }
        }
        Some(())
    }
}
