//! Rows that several menus have.

use crate::activity::settings::{Setting, Settings};
use crate::message::Message;
use crate::rules::Colour;
use crate::rules::opening::{Opening, Seat};
use crate::search::Level;
use crate::tui::doc::Row;
use crate::tutor::live_game::{LiveGame, Players};

pub(in crate::tui) fn setting(setting: Setting, settings: Settings) -> Row {
    Row::described(setting.title()).option(settings.label(setting))
}

pub(in crate::tui) fn level(level: Level) -> Row {
    let name = Message::level_name(level);
    Row::new(Message::RowComputer)
        .option(Message::LevelOption { level: level.get(), name: name.clone().into() })
        .detail(Message::Description { name: name.into() })
}

/// Who plays.
pub(in crate::tui) fn players(live: &LiveGame) -> Row {
    let is_open = live.opening.as_ref().is_some_and(Opening::colours_may_change);
    let value = match live.players {
        Players::Both => Message::PlayersBoth,
        Players::Person(Seat::Opener) if is_open => Message::PlayersFirst,
        Players::Person(Seat::Other) if is_open => Message::PlayersSecond,
        Players::Person(seat) if live.colour_of(seat) == Colour::Black => Message::PlayersBlack,
        Players::Person(_) => Message::PlayersWhite,
    };
    Row::described(Message::RowPlayers).option(value)
}
