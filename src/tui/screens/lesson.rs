//! A lesson's pages, and the menu at its end.

use crate::activity::lesson::{Afterwards, LessonRun, Stage};
use crate::activity::training::Plan;
use crate::content::{Lesson, Page};
use crate::message::Message;
use crate::rules::Size;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::exercise::ExercisePane;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::route::Route;
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::{Mark, Scene};

/// What the screen holds of one step.
#[derive(Default)]
struct Controls {
    /// For the stone that a demonstration awaits.
    entry: PointEntry,
    pane: ExercisePane,
    menu: Menu,
}

pub(super) struct LessonScreen {
    run: LessonRun,
    controls: Controls,
}

fn row(choice: &Afterwards) -> Row {
    match choice {
        Afterwards::Lesson(next) => Row::new(Message::AfterNextLesson).detail(Message::authored(&next.title)),
        Afterwards::Drill(_) => Row::described(Message::AfterDrill),
        Afterwards::Play => Row::described(Message::AfterPlay),
        Afterwards::Leave => Row::new(Message::AfterLeave),
    }
}

impl LessonScreen {
    pub(super) fn new(lesson: Lesson, cx: &Context) -> Self {
        Self { run: LessonRun::resume(lesson, &cx.profile), controls: Controls::default() }
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) -> Next {
        self.run.go_to(index, &mut cx.profile);
        self.controls = Controls::default();
        Next::Stay
    }

    fn play(&mut self, cx: &mut Context) -> Next {
        Next::open_unless_refused(self.run.play(&mut cx.profile), cx)
    }

    /// What the stage makes of the input.
    fn update_stage(&mut self, input: &Input, cx: &mut Context) -> Next {
        if let Some(frame) = self.run.awaited() {
            return self.update_awaited(frame.page.game.position().size(), input, cx);
        }
        let stays_if = |has_moved| if has_moved { Next::Stay } else { Next::Ignored };
        match (&mut self.run.stage, input.key()) {
            (Stage::Solving(exercise), Some(Key::Enter)) if self.controls.pane.is_settled(exercise) => Next::Ignored,
            (Stage::Solving(exercise), _) => self.controls.pane.update(exercise, input, cx),
            (Stage::Finished, Some(Key::Left)) => Next::Ignored,
            (Stage::Finished, _) => self.update_finished(input, cx),
            (Stage::Demo { .. }, Some(Key::Enter | Key::Right | Key::Char(' '))) => stays_if(self.run.play_frame()),
            (Stage::Demo { .. }, Some(Key::Left)) => stays_if(self.run.rewind_frame()),
            (Stage::Opening { has_played: false }, Some(Key::Enter)) => self.play(cx),
            _ => Next::Ignored,
        }
    }

    fn update_awaited(&mut self, size: Size, input: &Input, cx: &mut Context) -> Next {
        let entry = &mut self.controls.entry;
        // Enter alone places the stone, so that nobody is ever stuck on a demonstration.
        if input.key() == Some(Key::Enter) && entry.aim().is_none() && !entry.is_typing() {
            self.run.play_frame();
            return Next::Stay;
        }
        entry.update(input, size, cx).apply(|point| {
            if cx.unless_refused(self.run.place(point)).is_some() {
                *entry = PointEntry::default();
            }
        })
    }

    fn update_finished(&mut self, input: &Input, cx: &mut Context) -> Next {
        let mut choices = self.run.afterwards();
        self.controls.menu.choose(input, choices.len()).then(|index| match choices.swap_remove(index) {
            Afterwards::Lesson(next) => Next::replace(Route::lesson(next)),
            Afterwards::Drill(filter) => Next::open(Plan::Drill(filter)),
            Afterwards::Play => self.play(cx),
            Afterwards::Leave => Next::Back,
        })
    }

    fn show_page(&self, page: &Page, view: &mut View) {
        view.status.insert(0, Message::setting(page.game.position()));
        view.board = Some(BoardView::of_page(page));
        view.doc.text(&page.text);
        if let Some(frame) = self.run.awaited() {
            let unmarked = Some(&frame.point).filter(|&&point| page.scene.mark_at(point).is_none());
            view.draw(&Scene::default().mark(unmarked, Mark::Asked));
            view.doc.toned(frame.ask.as_ref(), Tone::Strong);
            self.controls.entry.show(page.game.position().to_move(), view);
            view.key(Key::Enter, Message::KeyPlay);
            return;
        }
        let onward = match self.run.stage {
            Stage::Opening { has_played: false } => Message::KeyPlayIt,
            _ if self.run.next_frame().is_some() => Message::KeyNextMove,
            _ => Message::KeyNext,
        };
        let play =
            if matches!(self.run.stage, Stage::Opening { .. }) { Message::KeyPlayIt } else { Message::KeyPlayOn };
        view.game = Some(page.game.clone());
        view.key(Key::Enter, onward).letter('p', play);
    }

    fn show_finished(&self, view: &mut View) {
        let (lesson, choices) = (self.run.lesson(), self.run.afterwards());
        view.status.push(Message::setting(&lesson.play));
        (view.board, view.game) = (Some(BoardView::of_position(&lesson.play)), Some(self.run.game()));
        view.doc.toned(Message::LessonFinished, Tone::Good).text(Message::authored(&lesson.summary)).gap();
        self.controls.menu.show(&mut view.doc, choices.len(), |index, _| row(&choices[index]));
        view.list_keys(Message::KeyOpen).letter('p', Message::KeyPlayOn).letter('<', Message::KeyLastStep);
    }
}

impl Screen for LessonScreen {
    fn view(&self, _: &Context) -> View {
        let lesson = self.run.lesson();
        let mut view = View::titled([lesson.chapter(), Message::authored(&lesson.title)]);
        match (&self.run.stage, self.run.page()) {
            (Stage::Solving(exercise), page) => self.controls.pane.show(exercise, page, &mut view),
            (_, Some(page)) => self.show_page(page, &mut view),
            (_, None) => {
                self.show_finished(&mut view);
                return view;
            }
        }
        view.status.push(Message::NumberOfTotal { number: self.run.index() + 1, total: lesson.steps.len() });
        view.letter('>', Message::KeySkip).letter('<', Message::KeyPrevious);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        let next = self.update_stage(input, cx);
        if !matches!(next, Next::Ignored) {
            return next;
        }
        let (index, is_solving) = (self.run.index(), matches!(self.run.stage, Stage::Solving(_)));
        match input.key() {
            Some(Key::Enter | Key::Char('>')) => self.go_to(index + 1, cx),
            Some(Key::Char('<')) => self.go_to(index.saturating_sub(1), cx),
            _ if is_solving => Next::Ignored,
            Some(Key::Right | Key::Char(' ')) => self.go_to(index + 1, cx),
            Some(Key::Left) => self.go_to(index.saturating_sub(1), cx),
            Some(Key::Char('p')) => self.play(cx),
            _ => Next::Ignored,
        }
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        if let Stage::Solving(exercise) = &mut self.run.stage {
            self.controls.pane.poll(exercise, cx);
        }
        Next::Stay
    }
}
