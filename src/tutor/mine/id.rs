//! Names for mined puzzles, which are the same in every release.

use crate::rules::Position;
use crate::rules::symmetry::{normal_form, tagged_stones};
use crate::tutor::tasks::TaskKind;

/// FNV-1a, which unlike the standard library's hasher never changes.
pub(super) fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Equal for stones that differ only by turning, mirroring and shifting.
pub(super) fn fingerprint(position: &Position) -> u64 {
    let cells = normal_form(&tagged_stones(position)).into_iter();
    hash(cells.flat_map(|(x, y, colour)| [x.to_le_bytes()[0], y.to_le_bytes()[0], colour])) >> 32
}

/// The same for as long as the puzzle is, wherever it is filed.
pub(crate) fn id(task: TaskKind, position: &Position) -> String {
    format!("{}-{:08x}", task.name(), fingerprint(position))
}
