//! Pieces that several screens are made of.

pub(super) mod exercise;
pub(super) mod explainer;
pub(super) mod menu;
pub(super) mod point_entry;
pub(super) mod rows;
pub(super) mod showpiece;
pub(super) mod text_entry;
