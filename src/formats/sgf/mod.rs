//! SGF, as Gomoku programs write it: any `GM`, any charset, and trees of any shape.

mod read;
mod tokens;
mod values;
mod write;

pub(super) use read::Reader;
pub(super) use tokens::find_tree;
pub(super) use write::write;
