//! Today's round: its parts, and its finish line.

use crate::activity::course;
use crate::activity::round::{Doing, Part, Round};
use crate::message::Message;
use crate::tui::context::Context;
use crate::tui::doc::{Block, Row};
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::parts::showpiece;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;

pub(super) struct RoundScreen {
    round: Round,
    /// Once the round is done.
    summary: Vec<Message>,
    menu: Menu,
}

impl RoundScreen {
    pub(super) fn new(cx: &mut Context) -> Self {
        Self { round: Round::today(&mut cx.profile), summary: Vec::new(), menu: Menu::default() }
    }
}

impl Screen for RoundScreen {
    fn enter(&mut self, cx: &mut Context) {
        self.round = Round::today(&mut cx.profile);
        self.summary = if self.round.next().is_none() { self.round.summary(&cx.profile) } else { Vec::new() };
        self.menu.selected = self.round.next().unwrap_or(self.round.parts.len());
    }

    fn view(&self, _: &Context) -> View {
        let (parts, is_done) = (&self.round.parts, self.round.next().is_none());
        let mut view = View::titled([Message::TitleToday]);
        view.status.push(Message::RoundStatus { count: self.round.done_count(), total: parts.len() });
        let lesson = parts
            .iter()
            .find_map(|(part, _)| if let Part::Lesson(id) = part { course::lesson_by_id(id) } else { None });
        view.board = lesson.and_then(showpiece::of_lesson).filter(|_| !is_done).or_else(showpiece::won_game);
        if is_done {
            view.doc.push(Block::Banner(Message::RoundDone));
        } else {
            view.doc.toned(Message::RoundHeading, Tone::Strong);
        }
        for line in &self.summary {
            view.doc.text(line);
        }
        self.menu.show(view.doc.gap(), parts.len() + usize::from(is_done), |index, _| match parts.get(index) {
            Some((part, is_done)) => Row::described(part.title()).badge(if *is_done { "✓" } else { "·" }),
            None => Row::new(Message::SequelLeave).badge(" "),
        });
        view.list_keys(if is_done { Message::KeyOpen } else { Message::KeyStart });
        if !is_done {
            view.letter('>', Message::KeySkip);
        }
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.key() == Some(Key::Char('>')) {
            self.round.tick(self.menu.selected, &mut cx.profile);
            self.enter(cx);
            return Next::Stay;
        }
        let rows = self.round.parts.len() + usize::from(self.round.next().is_none());
        self.menu.choose(input, rows).then(|index| match self.round.open(index, &mut cx.profile) {
            Some(Doing::Lesson(lesson)) => Next::open(Route::LessonOfRound(lesson)),
            Some(Doing::Puzzles(plan)) => Next::open(Route::PuzzlesOfRound(plan, index)),
            Some(Doing::Game(played)) => Next::open(Route::Game(played)),
            None => Next::Back,
        })
    }
}
