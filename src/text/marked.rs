//! Signs around the points of a rendered sentence, so that a front can stress them without searching for them.
//!
//! They are noncharacters, which Unicode keeps for such use inside a program.

pub(crate) const POINT_START: char = '\u{fdd0}';
pub(crate) const POINT_END: char = '\u{fdd1}';

pub(crate) const fn is_marker(character: char) -> bool {
    matches!(character, POINT_START | POINT_END)
}
