//! Messages as the commands print them.

use std::io::{self, Write};

use crate::message::Message;
use crate::text::{Language, english};
use crate::tutor::Reason;

/// The language of what a learner reads. JSON and errors are always in English.
pub(super) fn language() -> &'static Language {
    english()
}

pub(super) fn worded(message: &Message) -> String {
    language().render(message)
}

pub(super) fn say(out: &mut impl Write, message: &Message) -> io::Result<()> {
    writeln!(out, "{}", worded(message))
}

/// A list with each reason indented under the one that it supports.
pub(super) fn list_reasons(out: &mut impl Write, reasons: &[Reason]) -> io::Result<()> {
    reasons.iter().try_for_each(|reason| writeln!(out, "{}- {}", "  ".repeat(reason.depth + 1), worded(&reason.text)))
}

/// Tells the user something without disturbing the command's output.
pub(super) fn note(statement: Message) {
    // With standard error gone there is nobody left to tell.
    let _ = say(&mut io::stderr(), &Message::Note { statement: statement.into() });
}
