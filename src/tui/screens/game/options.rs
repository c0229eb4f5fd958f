//! What can be changed in the middle of a game.

use super::state::GameScreen;
use crate::activity::cycle;
use crate::activity::settings::{Setting, Settings};
use crate::message::Message;
use crate::search::Level;
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::parts::rows;
use crate::tui::screen::{Next, View};
use crate::tutor::live_game::Players;

const PLAYERS: usize = 0;
const LEVEL: usize = 1;
const FIRST_SETTING: usize = 2;
const ROWS: usize = FIRST_SETTING + Setting::GAMES.len();

impl GameScreen {
    pub(super) fn show_options(&self, menu: Menu, settings: Settings, view: &mut View) {
        view.doc.heading(Message::GameOptions).gap();
        menu.show(&mut view.doc, ROWS, |index, _| match index {
            PLAYERS => rows::players(self.played.live()),
            LEVEL => rows::level(self.played.computer().level),
            _ => rows::setting(Setting::GAMES[index - FIRST_SETTING], settings),
        });
        view.key(Key::Right, Message::KeyChange)
            .key(Key::Down, Message::KeyChoose)
            .key(Key::Esc, Message::KeyBackToGame);
    }

    pub(super) fn update_options(&mut self, menu: &mut Menu, input: &Input, cx: &mut Context) -> Next {
        let played = &mut self.played;
        menu.update(input, ROWS).apply(|(index, act)| match index {
            PLAYERS => {
                played.set_players(cycle(&Players::ALL, &played.live().players, act.is_forward()), &mut cx.profile)
            }
            LEVEL => {
                let change =
                    played.set_level(cycle(&Level::ALL, &played.computer().level, act.is_forward()), &mut cx.profile);
                cx.unless_refused(change);
            }
            _ => cx.profile.turn(Setting::GAMES[index - FIRST_SETTING], act.is_forward()),
        })
    }
}
