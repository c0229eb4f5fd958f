//! The 26 named openings of Renju.

use crate::rules::symmetry::Symmetry;
use crate::rules::{Game, Point, Size};

/// A name, and move 3 as columns and rows from the centre.
type Entry = (&'static str, (i32, i32));

/// Move 2 is straight above the centre.
const DIRECT: [Entry; 13] = [
    ("Kansei", (0, 2)),
    ("Keigetsu", (1, 2)),
    ("Sosei", (2, 2)),
    ("Kagetsu", (1, 1)),
    ("Zangetsu", (2, 1)),
    ("Ugetsu", (1, 0)),
    ("Kinsei", (2, 0)),
    ("Shogetsu", (0, -1)),
    ("Kyugetsu", (1, -1)),
    ("Shingetsu", (2, -1)),
    ("Zuisei", (0, -2)),
    ("Sangetsu", (1, -2)),
    ("Yusei", (2, -2)),
];

/// Move 2 is above the centre and to its right.
const INDIRECT: [Entry; 13] = [
    ("Chosei", (2, 2)),
    ("Kyogetsu", (2, 1)),
    ("Kosei", (2, 0)),
    ("Suigetsu", (2, -1)),
    ("Ryusei", (2, -2)),
    ("Ungetsu", (1, 0)),
    ("Hogetsu", (1, -1)),
    ("Rangetsu", (1, -2)),
    ("Gingetsu", (0, -1)),
    ("Myojo", (0, -2)),
    ("Shagetsu", (-1, -1)),
    ("Meigetsu", (-1, -2)),
    ("Suisei", (-2, -2)),
];

/// One of the 26 openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NamedOpening {
    /// As a lesson's claim spells it.
    pub(crate) name: &'static str,
    /// Whether move 2 is beside move 1 and not diagonal to it.
    pub(crate) direct: bool,
    /// From 1 to 13.
    pub(crate) number: u8,
    third: (i32, i32),
}

impl NamedOpening {
    /// The direct openings, then the indirect ones, in their traditional order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [(true, DIRECT), (false, INDIRECT)].into_iter().flat_map(|(direct, table)| {
            (1..).zip(table).map(move |(number, (name, third))| Self { name, direct, number, third })
        })
    }

    /// The three moves as they are usually drawn.
    pub(crate) fn moves(self, size: Size) -> Vec<Point> {
        self.offsets().into_iter().filter_map(|(columns, rows)| size.centre().shifted(columns, rows, size)).collect()
    }

    fn offsets(self) -> [(i32, i32); 3] {
        [(0, 0), (i32::from(!self.direct), 1), self.third]
    }
}

/// The opening of a game that starts on the empty board.
pub(crate) fn name_game(game: &Game) -> Option<NamedOpening> {
    let points: Vec<_> = game.moves().iter().map_while(|turn| turn.point()).collect();
    name_opening(&points, game.start().size()).filter(|_| game.start().board().stone_count() == 0)
}

/// The opening that a game's first three moves make, however they are turned or mirrored.
pub(crate) fn name_opening(moves: &[Point], size: Size) -> Option<NamedOpening> {
    let centre = size.centre();
    let played = moves.first_chunk::<3>()?.map(|point| {
        (i32::from(point.column()) - i32::from(centre.column()), i32::from(point.row()) - i32::from(centre.row()))
    });
    let images = Symmetry::ALL.map(|symmetry| played.map(|offset| symmetry.offset(offset)));
    NamedOpening::all().find(|opening| images.contains(&opening.offsets()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::message::Message;
    use crate::rules::parse_points;

    fn name(moves: &str) -> Option<String> {
        name_opening(&parse_points(moves).unwrap(), Size::STANDARD).map(|opening| Message::from(opening).english())
    }

    #[test]
    fn openings_are_known_in_any_orientation() {
        assert_eq!(name("h8 h9 i9").unwrap(), "Kagetsu (direct 4)");
        assert_eq!(name("h8 g8 g7 a1").unwrap(), "Kagetsu (direct 4)");
        assert_eq!(name("h8 i9 i7").unwrap(), "Hogetsu (indirect 7)");
        assert_eq!(name("h8 g7 j10").unwrap(), "Suisei (indirect 13)");
    }

    #[test]
    fn other_starts_have_no_name() {
        for moves in ["h8 h9", "h8 h10 h9", "h8 h9 k8", "g8 g9 h9"] {
            assert_eq!(name(moves), None, "{moves}");
        }
    }

    #[test]
    fn the_26_cover_every_central_start_once() {
        let (size, centre) = (Size::STANDARD, Size::STANDARD.centre());
        let mut seen = HashSet::new();
        for second in size.points().filter(|point| point.distance(centre) == 1) {
            for third in size.points().filter(|&point| matches!(point.distance(centre), 1 | 2) && point != second) {
                seen.insert(name_opening(&[centre, second, third], size).unwrap());
            }
        }
        assert_eq!(seen.len(), 26);
        assert!(NamedOpening::all().all(|opening| name_opening(&opening.moves(size), size) == Some(opening)));
    }
}
