//! The board as an image, for terminals that can show one.

mod canvas;
mod display;
mod layout;
mod paint;
mod protocol;
mod sixel;
mod wood;

pub(super) use display::{Display, Picture};
pub(super) use layout::{Graphics, Layout};
pub(super) use protocol::Protocol;
