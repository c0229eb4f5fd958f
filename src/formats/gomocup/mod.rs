//! The Gomocup (Piskvork) protocol from both ends: [`serve`] is an engine, and [`external`] drives somebody else's.

mod command;
pub(crate) mod external;
mod server;
mod session;
mod settings;
mod wire;

pub(crate) use server::serve;
