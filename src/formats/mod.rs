//! Game files, move lists and links, diagrams to print, and the Gomocup protocol.
//!
//! Every reader yields [`Record`]s and every writer takes one. [`read::read_file`] and [`read_text`] tell the format from
//! the content.

mod charset;
mod collection;
mod coordinates;
mod error;
mod games;
pub(crate) mod gomocup;
mod links;
mod lists;
mod move_list;
pub(crate) mod moves;
mod options;
mod playok;
mod psq;
pub(crate) mod read;
pub(crate) mod record;
mod renlib;
mod rif;
mod sgf;
pub(crate) mod stream;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod write;

pub(crate) use collection::Collection;
pub(crate) use error::ReadError;
pub(crate) use options::ReadOptions;
pub(crate) use read::{names_file, read_file_with, read_stream, read_text, read_text_with};
pub(crate) use record::Record;
