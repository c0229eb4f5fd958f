//! What the review screen shows.

use std::sync::atomic::Ordering;

use super::state::{Item, Open, ReviewScreen};
use crate::activity::settings::Settings;
use crate::message::Message;
use crate::rules::Colour;
use crate::tui::doc::{Block, Cell, Row};
use crate::tui::input::Key;
use crate::tui::parts::menu::Menu;
use crate::tui::screen::{BoardView, View};
use crate::tui::theme::Tone;
use crate::tutor::review::{Depth, Mistake, Review};
use crate::tutor::{Mark, book};

const CHART_LINES: usize = 4;
const BAR_WIDTH: usize = 28;

impl ReviewScreen {
    pub(super) fn show(&self, settings: Settings) -> View {
        let subject = &self.subject;
        let mut view = View::titled([Message::TitleReview]);
        view.status = vec![Message::setting_of_record(subject.game.start(), subject.are_rules_assumed)];
        let game = subject.game.up_to(self.shown);
        view.board = Some(BoardView::of_game(&game, settings.numbers));
        match (&subject.review, &self.open) {
            (None, _) => self.show_progress(&mut view),
            (Some(review), None) => self.show_overview(review, &mut view),
            (_, Some(Open::Mistake(reading))) => {
                reading.show(&mut view);
                if !reading.is_told() {
                    return view;
                }
            }
            (_, Some(Open::FinalWin(explainer))) => {
                view.doc.heading(Message::ReviewFinalWin);
                explainer.show(None, &mut view);
            }
        }
        if self.open.is_some() {
            view.key(Key::Enter, if self.following().is_some() { Message::KeyNext } else { Message::KeyList });
        }
        self.show_commands(game.outcome().is_none(), &mut view);
        view.game = Some(game);
        if subject.can_change_rules() {
            view.letter('r', Message::KeyChangeRules);
        }
        view
    }

    fn show_progress(&self, view: &mut View) {
        let filled = BAR_WIDTH * self.percent_done.load(Ordering::Relaxed).min(100) / 100;
        view.doc.heading(Message::ReviewFirstLook).gap();
        let bar = vec![
            Cell::signs("█".repeat(filled), Tone::Accent),
            Cell::signs("·".repeat(BAR_WIDTH - filled), Tone::Quiet),
        ];
        view.doc.push(Block::Drawing(bar));
    }

    fn show_overview(&self, review: &Review, view: &mut View) {
        view.doc.toned(review.summary(), Tone::Strong);
        if self.searching.is_some() && review.depth < Depth::Deep {
            view.doc.line(Message::ReviewDeepening, Tone::Quiet);
        }
        if !review.course.is_empty() {
            let values = review.chances_of(self.subject.learner.unwrap_or(Colour::Black));
            view.doc.toned(self.chances(values.get(self.shown).copied()), Tone::Quiet);
            view.doc.push(Block::Chart { values, height: CHART_LINES, marked: Some(self.shown) });
        }
        view.status.insert(0, Message::AfterMoveOf { number: self.shown, total: self.subject.game.moves().len() });
        match self.current() {
            Some(Mistake { number, finding }) if self.told.contains(number) => view.draw(&finding.headline().scene),
            Some(Mistake { finding, .. }) => {
                view.draw(&finding.played_scene().mark(&finding.played.point(), Mark::Wrong))
            }
            None => {}
        }
        let items = self.items();
        Menu::at(self.selected_index()).show(&mut view.doc, items.len(), |index, _| match items[index] {
            Item::Mistake(number) => self.mistake(number).map(|mistake| self.row(mistake)).unwrap_or_default(),
            Item::FinalWin => Row::new(Message::ReviewFinalWin)
                .badge("  ")
                .detail(review.final_win.as_ref().map(|win| win.headline().text)),
            Item::More(count) => Row::described(Message::ReviewMore { count }).badge(" +"),
        });
        view.doc.toned(book::history(&self.subject.game), Tone::Quiet);
        if !items.is_empty() {
            view.key(Key::Enter, Message::KeyOpen).key(Key::Down, Message::KeyMistakes);
        }
        view.key(Key::Right, Message::KeyMoves);
    }

    /// The caption of the chart.
    fn chances(&self, chance: Option<f32>) -> Message {
        let number = self.shown;
        let title = if self.subject.learner.is_some() {
            Message::ChancesOwn { number }
        } else {
            Message::ChancesBlack { number }
        };
        match chance {
            Some(1.0..) => Message::ChancesWon { title: title.into() },
            Some(..=0.0) => Message::ChancesLost { title: title.into() },
            Some(chance) => Message::ChancesAbout {
                title: title.into(),
                percent: (chance * 20.0).round().clamp(1.0, 19.0) as usize * 5,
            },
            None => title,
        }
    }

    fn row(&self, mistake @ Mistake { number, finding }: &Mistake) -> Row {
        let (side, title) = (finding.colour(), finding.name());
        let label = if self.subject.learner == Some(side) {
            Message::MistakeOfLearner { title: title.into() }
        } else {
            Message::MistakeOfSide { side, title: title.into() }
        };
        let value = if self.subject.is_queued(mistake) {
            Message::MistakeAdded
        } else {
            Message::MistakeCertainty { certainty: finding.certainty.label().into() }
        };
        let detail = if self.told.contains(number) {
            finding.headline().text
        } else {
            Message::MistakePlayed { played: finding.played }
        };
        Row::new(label).badge(format!("{number:>2}")).value(value).detail(detail)
    }

    fn show_commands(&self, is_open: bool, view: &mut View) {
        if let Some(mistake) = self.current() {
            if self.subject.can_queue(mistake) {
                view.letter('a', Message::KeyAddPuzzle);
            }
            view.letter('l', Message::KeyLesson);
        }
        if self.subject.unqueued().next().is_some() {
            view.letter('m', if self.subject.learner.is_some() { Message::KeyAddMine } else { Message::KeyAddAll });
        }
        if is_open {
            view.letter('p', Message::KeyPlayFromHere);
        }
    }
}
