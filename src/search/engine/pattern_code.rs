//! A point's four line patterns as one number, and the parts that its weights are summed from.

use crate::search::pattern_board::{Pattern, Patterns};

const KINDS: usize = Pattern::COUNT;
const PAIRS: usize = KINDS * (KINDS + 1) / 2;
const TRIPLES: usize = PAIRS * (KINDS + 2) / 3;

const STRAIGHT_SINGLES: usize = 0;
const DIAGONAL_SINGLES: usize = STRAIGHT_SINGLES + KINDS;
const STRAIGHT_PAIRS: usize = DIAGONAL_SINGLES + KINDS;
const DIAGONAL_PAIRS: usize = STRAIGHT_PAIRS + PAIRS;
const MIXED_PAIRS: usize = DIAGONAL_PAIRS + PAIRS;
const ANY_TRIPLES: usize = MIXED_PAIRS + KINDS * KINDS;
/// The number of different parts.
pub(crate) const PARTS: usize = ANY_TRIPLES + TRIPLES;

/// The parts of one code: four single patterns, six pairs and four triples.
pub(crate) type Parts = [u16; 14];

/// Bits enough for one of the [`PAIRS`].
const PAIR_BITS: u32 = 7;

/// The number of an unordered pair.
const fn pair(a: usize, b: usize) -> usize {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    high * (high + 1) / 2 + low
}

/// The number of an unordered triple.
fn triple(a: usize, b: usize, c: usize) -> usize {
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    high * (high + 1) * (high + 2) / 6 + pair(low, a + b + c - low - high)
}

/// From the byte that holds two patterns to their pair.
static PAIR_OF_BYTE: [u8; 256] = {
    let mut pairs = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        pairs[byte] = pair(byte % 16 % KINDS, byte / 16 % KINDS) as u8;
        byte += 1;
    }
    pairs
};

/// The two straight and the two diagonal patterns of a point, the same however the board is turned.
///
/// ```text
/// bit  13 ...... 7   6 ....... 0
///      straight pair diagonal pair
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PatternCode(u16);

impl PatternCode {
    /// The length of an array indexed by [`Self::index`].
    pub(crate) const COUNT: usize = 1 << (2 * PAIR_BITS);

    #[inline]
    pub(crate) fn of(patterns: Patterns) -> Self {
        let [straight, diagonal] = (patterns.index() as u16).to_le_bytes().map(|byte| PAIR_OF_BYTE[usize::from(byte)]);
        Self(u16::from(straight) << PAIR_BITS | u16::from(diagonal))
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// Every pattern code that has weights, with its parts: each pattern, each pair and each triple. Rare pattern codes thus
    /// learn from common ones. Codes with less than a two have none, so empty space counts alike on any board.
    pub(crate) fn all() -> impl Iterator<Item = (Self, Parts)> {
        let pairs = || (0..KINDS).flat_map(|high| (0..=high).map(move |low| [low, high]));
        let all = pairs().flat_map(move |straight| pairs().map(move |diagonal| (straight, diagonal)));
        let with_weights =
            all.filter(|([_, straight], [_, diagonal])| *straight.max(diagonal) >= Pattern::ClosedTwo as usize);
        with_weights.map(|([a, b], [c, d])| {
            let parts = [
                STRAIGHT_SINGLES + a,
                STRAIGHT_SINGLES + b,
                DIAGONAL_SINGLES + c,
                DIAGONAL_SINGLES + d,
                STRAIGHT_PAIRS + pair(a, b),
                DIAGONAL_PAIRS + pair(c, d),
                MIXED_PAIRS + a * KINDS + c,
                MIXED_PAIRS + a * KINDS + d,
                MIXED_PAIRS + b * KINDS + c,
                MIXED_PAIRS + b * KINDS + d,
                ANY_TRIPLES + triple(a, b, c),
                ANY_TRIPLES + triple(a, b, d),
                ANY_TRIPLES + triple(a, c, d),
                ANY_TRIPLES + triple(b, c, d),
            ];
            (Self((pair(a, b) << PAIR_BITS | pair(c, d)) as u16), parts.map(|part| part as u16))
        })
    }
}
