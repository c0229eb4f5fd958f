//! Running code with the best instructions that this processor has.

use fearless_simd::{Level, dispatch};

/// Runs `work` as compiled for the processor's vector instructions, such as AVX2, which are found at run time.
///
/// Only what is inlined into it gains, so the closure and all that it calls have to be `#[inline(always)]`. The results
/// are the same on every processor.
#[inline(always)]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    dispatch!(Level::new(), _simd => work())
}
