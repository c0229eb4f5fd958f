//! The rows of the pattern codes that a batch meets, added up from their parts once, with their slopes.

use super::add_scaled;
use crate::search::engine::layout::*;
use crate::search::engine::pattern_code::{Parts, PatternCode};

/// A pattern code's weights, or their slopes.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Numbers {
    pub(super) point: [f32; POINT_LANES],
    pub(super) lines: [[f32; LINE_LANES]; 4],
    pub(super) worths: [f32; WORTHS],
}

pub(super) struct Row {
    set: usize,
    code: PatternCode,
    pub(super) weights: Numbers,
    pub(super) slopes: Numbers,
}

pub(super) struct Rows {
    /// By pattern code, for those that have weights.
    parts: Vec<Option<Parts>>,
    /// By set and pattern code: its place in `rows`, plus one.
    places: Vec<u32>,
    pub(super) rows: Vec<Row>,
}

impl Rows {
    pub(super) fn new() -> Self {
        let mut parts = vec![None; PatternCode::COUNT];
        PatternCode::all().for_each(|(code, its_parts)| parts[code.index()] = Some(its_parts));
        Self { parts, places: vec![0; SETS * PatternCode::COUNT], rows: Vec::new() }
    }

    /// The place of a code's row.
    #[inline]
    pub(super) fn find(&mut self, weights: &[f32], set: usize, code: PatternCode) -> usize {
        let place = &mut self.places[set * PatternCode::COUNT + code.index()];
        if *place == 0 {
            let weights = self.parts[code.index()].map(|parts| add_up(&weights[set * SET..][..SET], parts));
            self.rows.push(Row { set, code, weights: weights.unwrap_or_default(), slopes: Numbers::default() });
            *place = self.rows.len() as u32;
        }
        *place as usize - 1
    }

    /// Passes each row's slopes on to its parts, and forgets the rows.
    pub(super) fn drain_into(&mut self, all_slopes: &mut [f32]) {
        for Row { set, code, slopes, .. } in self.rows.drain(..) {
            self.places[set * PatternCode::COUNT + code.index()] = 0;
            let (Some(parts), set) = (self.parts[code.index()], &mut all_slopes[set * SET..][..SET]) else { continue };
            for part in parts.of_point() {
                add_scaled(&mut set[POINT_ROWS][part * POINT_LANES..][..POINT_LANES], &slopes.point, 1.0);
                add_scaled(&mut set[WORTH_ROWS][part * WORTHS..][..WORTHS], &slopes.worths, 1.0);
            }
            for (rank, line) in slopes.lines.iter().enumerate() {
                for part in parts.of_line(rank).into_iter().flatten() {
                    add_scaled(&mut set[LINE_ROWS][part * LINE_LANES..][..LINE_LANES], line, 1.0);
                }
            }
        }
    }
}

fn add_up(set: &[f32], parts: Parts) -> Numbers {
    let line = |rank| parts.of_line(rank).map(|parts| sum_of_rows(&set[LINE_ROWS], parts)).unwrap_or_default();
    Numbers {
        point: sum_of_rows(&set[POINT_ROWS], parts.of_point()),
        lines: std::array::from_fn(line),
        worths: sum_of_rows(&set[WORTH_ROWS], parts.of_point()),
    }
}
