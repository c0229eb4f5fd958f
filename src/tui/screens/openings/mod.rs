//! The opening book: the list of its starts, and the explorer.

mod explorer;
mod list;
mod view;

pub(super) use explorer::ExplorerScreen;
pub(super) use list::OpeningList;
