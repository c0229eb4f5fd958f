//! Games against the computer or a second person: playing, keeping and looking back on them.

mod computer;
mod history;
mod played;
mod setup;

pub(crate) use computer::{Computer, Reply};
pub(crate) use history::{PastGame, history, levels_beaten};
pub(crate) use played::{Hint, Match, Proposal};
pub(crate) use setup::GameSetup;
