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
/// The number of different parts of a point as a whole.
pub(crate) const POINT_PARTS: usize = ANY_TRIPLES + TRIPLES;

// Seen from one of its lines, a point has a pattern *along* that line and three *across* it.
const ALONG: usize = 0;
const ACROSS: usize = ALONG + 2 * KINDS;
const ALONG_AND_ACROSS: usize = ACROSS + KINDS;
const ACROSS_PAIRS: usize = ALONG_AND_ACROSS + KINDS * KINDS;
const ALONG_AND_PAIRS: usize = ACROSS_PAIRS + PAIRS;
/// The number of different parts of a point as one of its lines sees it.
pub(crate) const LINE_PARTS: usize = ALONG_AND_PAIRS + KINDS * PAIRS;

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

/// From the byte that holds two patterns to their pair, and above that a bit for whether the first is the stronger.
static PAIR_OF_BYTE: [u8; 256] = {
    let mut pairs = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        let (first, second) = (byte % 16 % KINDS, byte / 16 % KINDS);
        pairs[byte] = pair(first, second) as u8 | ((first > second) as u8) << PAIR_BITS;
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
///
/// Its four lines are *ranked*: the weaker straight one, the stronger, the weaker diagonal, the stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PatternCode(u16);

impl PatternCode {
    /// The length of an array indexed by [`Self::index`].
    pub(crate) const COUNT: usize = 1 << (2 * PAIR_BITS);

    #[inline(always)]
    pub(crate) fn of(patterns: Patterns) -> Self {
        Self::ranked(patterns).0
    }

    /// The code, and the rank of the line in each direction.
    #[inline(always)]
    pub(crate) fn ranked(patterns: Patterns) -> (Self, [usize; 4]) {
        let bytes = (patterns.index() as u16).to_le_bytes();
        let entries = [PAIR_OF_BYTE[usize::from(bytes[0])], PAIR_OF_BYTE[usize::from(bytes[1])]];
        let pair = |entry: u8| u16::from(entry % (1 << PAIR_BITS));
        let (straight, diagonal) = (usize::from(entries[0] >> PAIR_BITS), usize::from(entries[1] >> PAIR_BITS));
        (Self(pair(entries[0]) << PAIR_BITS | pair(entries[1])), [straight, 1 - straight, 2 + diagonal, 3 - diagonal])
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// Every pattern code that has weights, with its parts. Rare codes learn from common ones by sharing parts.
    /// Codes with less than a two have none, so empty space counts alike on any board.
    pub(crate) fn all() -> impl Iterator<Item = (Self, Parts)> {
        let pairs = || (0..KINDS).flat_map(|high| (0..=high).map(move |low| [low, high]));
        let all = pairs().flat_map(move |straight| pairs().map(move |diagonal| (straight, diagonal)));
        let with_weights =
            all.filter(|([_, straight], [_, diagonal])| *straight.max(diagonal) >= Pattern::ClosedTwo as usize);
        with_weights.map(|([a, b], [c, d])| (Self((pair(a, b) << PAIR_BITS | pair(c, d)) as u16), Parts([a, b, c, d])))
    }
}

/// The patterns of a code, by rank, which name its parts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parts([usize; 4]);

impl Parts {
    /// Each pattern, each pair and each triple.
    #[inline]
    pub(crate) fn of_point(self) -> [usize; 14] {
        let [a, b, c, d] = self.0;
        [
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
        ]
    }

    /// The parts as the line of a rank sees them. `None` where no five can pass along it.
    #[inline]
    pub(crate) fn of_line(self, rank: usize) -> Option<[usize; 13]> {
        let [along, x, y, z] = [0, 1, 2, 3].map(|step| self.0[rank ^ step]);
        let (singles, pairs) = (ALONG_AND_ACROSS + along * KINDS, ALONG_AND_PAIRS + along * PAIRS);
        let (xy, xz, yz) = (pair(x, y), pair(x, z), pair(y, z));
        (along >= Pattern::ClosedOne as usize).then_some([
            ALONG + rank / 2 * KINDS + along,
            ACROSS + x,
            ACROSS + y,
            ACROSS + z,
            singles + x,
            singles + y,
            singles + z,
            ACROSS_PAIRS + xy,
            ACROSS_PAIRS + xz,
            ACROSS_PAIRS + yz,
            pairs + xy,
            pairs + xz,
            pairs + yz,
        ])
    }
}
