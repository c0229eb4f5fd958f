//! `vcf`, `vct` and `trap`: forced wins, played out against the most stubborn defence.

mod family;
mod grading;

pub(crate) use grading::PlayOut;
