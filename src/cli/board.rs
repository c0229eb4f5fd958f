//! A board in plain text, for commands that print one.

use std::io::{self, Write};

use super::output::say;
use crate::message::Message;
use crate::rules::{Colour, Point, Position};
use crate::tutor::{Mark, Scene};

/// Writes the rules in force and the board, with `#` on forbidden points and `?` on an asked one.
pub(super) fn write(position: &Position, scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let side = position.size().get();
    say(out, &Message::BoardCaption { setting: Message::setting(position).into() })?;
    writeln!(out)?;
    for row in (0..side).rev() {
        write!(out, "{:>2}", row + 1)?;
        for point in (0..side).filter_map(|column| Point::new(column, row)) {
            let cell = match (position.board().get(point), scene.mark_at(point)) {
                (Some(Colour::Black), _) => 'X',
                (Some(Colour::White), _) => 'O',
                (None, Some(Mark::Forbidden)) => '#',
                (None, Some(_)) => '?',
                (None, None) => '.',
            };
            write!(out, " {cell}")?;
        }
        writeln!(out)?;
    }
    let letters: String = ('a'..).take(side.into()).flat_map(|letter| [' ', letter]).collect();
    writeln!(out, "  {letters}\n")
}
