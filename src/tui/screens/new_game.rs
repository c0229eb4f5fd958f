//! The menu before a new game.

use crate::activity::cycle;
use crate::activity::game::{GameSetup, levels_beaten};
use crate::activity::settings::Setting;
use crate::message::Message;
use crate::rules::opening::Procedure;
use crate::rules::{Position, Ruleset, Size};
use crate::search::Level;
use crate::tui::context::Context;
use crate::tui::doc::{Block, Cell, Row};
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::{Act, Menu};
use crate::tui::parts::rows;
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::live_game::Players;

#[derive(Clone, Copy)]
enum Line {
    Start,
    Rules,
    Size,
    Opening,
    Players,
    Level,
    Setting(Setting),
}

const LINES: [Line; 8] = [
    Line::Start,
    Line::Rules,
    Line::Size,
    Line::Opening,
    Line::Players,
    Line::Level,
    Line::Setting(Setting::Coach),
    Line::Setting(Setting::Strict),
];

pub(super) struct NewGame {
    setup: GameSetup,
    suggested: Level,
    ladder: [(Level, bool); Level::ALL.len()],
    menu: Menu,
}

impl NewGame {
    pub(super) fn new(cx: &Context) -> Self {
        let setup = GameSetup::suggested(&cx.profile);
        Self { suggested: setup.level, setup, ladder: levels_beaten(&cx.profile.progress), menu: Menu::default() }
    }

    fn row(&self, line: Line, cx: &Context) -> Row {
        let GameSetup { rules, size, procedure, level, .. } = self.setup;
        match line {
            Line::Start => Row::new(Message::NewGameStart),
            Line::Rules => Row::new(Message::RowRules).option(rules).detail(Message::about(rules)),
            Line::Size => Row::described(Message::NewGameBoard).option(Message::verbatim(size)),
            Line::Opening => {
                let name = procedure.map_or(Message::ProcedureNone, Message::from);
                Row::new(Message::NewGameOpening).option(&name).detail(Message::Description { name: name.into() })
            }
            Line::Players => rows::players(&self.setup.live_game()),
            Line::Level => {
                let row = rows::level(level);
                Row { detail: row.detail.then(Message::NewGameSuggested { level: self.suggested.get() }), ..row }
            }
            Line::Setting(setting) => rows::setting(setting, cx.profile.settings),
        }
    }

    fn act(&mut self, line: Line, act: Act, cx: &mut Context) -> Next {
        let (setup, forward) = (&mut self.setup, act.is_forward());
        match line {
            Line::Start if act == Act::Choose => return Next::replace(setup.start(&mut cx.profile)),
            Line::Start => {}
            Line::Rules => setup.rules = cycle(&Ruleset::ALL, &setup.rules, forward),
            Line::Size => setup.size = cycle(&[Size::STANDARD, Size::LARGE], &setup.size, forward),
            Line::Opening => {
                let options: Vec<_> = std::iter::once(None).chain(Procedure::ALL.map(Some)).collect();
                setup.set_procedure(cycle(&options, &setup.procedure, forward));
            }
            Line::Players => setup.players = cycle(&Players::ALL, &setup.players, forward),
            Line::Level => setup.level = cycle(&Level::ALL, &setup.level, forward),
            Line::Setting(setting) => cx.profile.turn(setting, forward),
        }
        Next::Stay
    }
}

impl Screen for NewGame {
    fn view(&self, cx: &Context) -> View {
        let mut view = View::titled([Message::TitleNewGame]);
        view.board = Some(BoardView::of_position(&Position::empty(self.setup.rules, self.setup.size)));
        self.menu.show(&mut view.doc, LINES.len(), |index, doc| {
            if index == 1 {
                doc.gap();
            }
            self.row(LINES[index], cx)
        });
        let rung = |(level, is_beaten): (Level, bool)| {
            if is_beaten {
                Cell::signs(format!("{level}✓  "), Tone::Good)
            } else {
                Cell::signs(format!("{level}·  "), Tone::Quiet)
            }
        };
        view.doc.heading(Message::NewGameLadder).push(Block::Fixed(self.ladder.map(rung).into()));
        view.list_keys(if self.menu.selected == 0 { Message::KeyStart } else { Message::KeyChange })
            .key(Key::Right, Message::KeyChange);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.menu.update(input, LINES.len()).then(|(index, act)| self.act(LINES[index], act, cx))
    }
}
