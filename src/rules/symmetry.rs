//! The eight ways to turn and mirror a square board.

use super::{Colour, Point, Position, Size};

/// A rotation or reflection. The rules do not change under any of them.
///
/// Each of its three bits is a step, and they are taken from the lowest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    const MIRROR_COLUMNS: u8 = 0b001;
    const MIRROR_ROWS: u8 = 0b010;
    const TRANSPOSE: u8 = 0b100;

    /// The first leaves everything where it is.
    pub(crate) const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Maps coordinates that are counted from the centre of the turn.
    pub(crate) const fn offset(self, (columns, rows): (i32, i32)) -> (i32, i32) {
        let columns = if self.0 & Self::MIRROR_COLUMNS == 0 { columns } else { -columns };
        let rows = if self.0 & Self::MIRROR_ROWS == 0 { rows } else { -rows };
        if self.0 & Self::TRANSPOSE == 0 { (columns, rows) } else { (rows, columns) }
    }

    /// Maps a point of the board; one beyond the edge stays where it is.
    pub(crate) fn point(self, point: Point, size: Size) -> Point {
        // Doubled coordinates keep the centre of an even board whole.
        let last = i32::from(size.get()) - 1;
        let (column, row) = (i32::from(point.column()), i32::from(point.row()));
        let (x, y) = self.offset((2 * column - last, 2 * row - last));
        point.shifted((x + last) / 2 - column, (y + last) / 2 - row, size).unwrap_or(point)
    }

    pub(crate) fn position(self, position: &Position) -> Position {
        position.mapped(|point| Some(self.point(point, position.size()))).unwrap_or_else(|| position.clone())
    }
}

/// Tagged points in a form that is equal for any two sets that differ only by turning, mirroring and shifting.
pub(crate) fn normal_form(tagged: &[(Point, u8)]) -> Vec<(i32, i32, u8)> {
    let form = |symmetry: Symmetry| {
        let mut cells: Vec<_> = tagged
            .iter()
            .map(|&(point, tag)| {
                let (x, y) = symmetry.offset((point.column().into(), point.row().into()));
                (x, y, tag)
            })
            .collect();
        cells.sort_unstable();
        let (left, bottom, _) = cells.first().copied().unwrap_or_default();
        cells.into_iter().map(|(x, y, tag)| (x - left, y - bottom, tag)).collect::<Vec<_>>()
    };
    Symmetry::ALL.into_iter().map(form).min().unwrap_or_default()
}

/// A position's stones tagged with their colours, 0 and 1, for [`normal_form`].
pub(crate) fn tagged_stones(position: &Position) -> Vec<(Point, u8)> {
    let tagged = |colour| position.board().stones(colour).map(move |stone| (stone, colour as u8));
    Colour::ALL.into_iter().flat_map(tagged).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{parse_points, spell_points};

    #[test]
    fn a_point_off_every_axis_has_eight_images() {
        let mut images = Symmetry::ALL.map(|symmetry| symmetry.point("b1".parse().unwrap(), Size::MAX));
        images.sort();
        assert_eq!(spell_points(&images), "a2 a19 b1 b20 s1 s20 t2 t19");
    }

    #[test]
    fn the_normal_form_ignores_turning_and_shifting_only() {
        let form = |text| normal_form(&parse_points(text).unwrap().into_iter().zip([0, 0, 1]).collect::<Vec<_>>());
        assert_eq!(form("h8 i8 i10"), form("c3 c2 a2"));
        assert_ne!(form("h8 i8 i10"), form("h8 i10 i8"));
    }
}
