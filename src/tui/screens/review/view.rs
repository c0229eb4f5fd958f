//! What the review screen shows.

use std::sync::atomic::Ordering;

use super::state::ReviewScreen;
use crate::activity::course::lesson_by_id;
use crate::activity::settings::Settings;
use crate::message::Message;
use crate::rules::Colour;
use crate::tui::doc::{Block, Cell, Row};
use crate::tui::input::Key;
use crate::tui::screen::{BoardView, View};
use crate::tui::theme::Tone;
use crate::tutor::review::{Mistake, Review};

const CHART_LINES: usize = 4;
const BAR_WIDTH: usize = 28;

impl ReviewScreen {
    pub(super) fn show(&self, settings: Settings) -> View {
        let subject = &self.subject;
        let mut view = View::titled([Message::TitleReview]);
        view.status = vec![Message::setting_of_record(subject.game.start(), subject.are_rules_assumed)];
        let done = self.moves_done.load(Ordering::Relaxed);
        let game = subject.game.up_to(if subject.review.is_some() { self.shown } else { done });
        view.board = Some(BoardView::of_game(&game, settings.numbers));
        match (&subject.review, self.reading.as_ref().zip(self.current())) {
            (None, _) => self.show_progress(done, &mut view),
            (Some(_), Some((explainer, Mistake { number, finding }))) => {
                view.trail.push(Message::ReviewMove { number: *number });
                let lesson = lesson_by_id(finding.lesson())
                    .map(|lesson| Message::ReviewLesson { title: Message::authored(&lesson.title).into() });
                view.doc.heading(finding.title()).line(lesson, Tone::Quiet);
                explainer.show(None, &mut view);
                view.key(
                    Key::Enter,
                    if self.is_on_last_mistake() { Message::KeyList } else { Message::KeyNextMistake },
                );
            }
            (Some(review), None) => self.show_overview(review, &mut view),
        }
        if subject.review.is_some() {
            self.show_commands(game.outcome().is_none(), &mut view);
            view.game = Some(game);
        }
        if subject.can_change_rules() {
            view.letter('r', Message::KeyChangeRules);
        }
        view
    }

    fn show_progress(&self, done: usize, view: &mut View) {
        let total = self.subject.game.moves().len();
        let filled = BAR_WIDTH * done / total.max(1);
        view.doc.heading(Message::ReviewUnderWay { number: total.min(done + 1), total }).gap();
        let bar = vec![
            Cell::signs("█".repeat(filled), Tone::Accent),
            Cell::signs("·".repeat(BAR_WIDTH - filled), Tone::Quiet),
        ];
        view.doc.push(Block::Fixed(bar));
        view.key(Key::Esc, Message::KeyStop);
    }

    fn show_overview(&self, review: &Review, view: &mut View) {
        view.doc.toned(review.summary(), Tone::Strong);
        if !review.course.is_empty() {
            let values = review.chances_of(self.subject.learner.unwrap_or(Colour::Black));
            view.doc.toned(self.chances(values.get(self.shown).copied()), Tone::Quiet);
            view.doc.push(Block::Chart { values, height: CHART_LINES, marked: Some(self.shown) });
        }
        view.status.insert(0, Message::AfterMoveOf { number: self.shown, total: self.subject.game.moves().len() });
        if let Some(mistake) = self.current() {
            view.draw(&mistake.finding.headline().scene);
        }
        self.menu.show(&mut view.doc, review.mistakes.len(), |index, _| self.row(&review.mistakes[index]));
        if !review.is_complete {
            view.letter('c', Message::KeyReviewAll);
        }
        if !review.mistakes.is_empty() {
            view.key(Key::Enter, Message::KeySeeWhy).key(Key::Down, Message::KeyMistakes);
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
            Some(chance) => {
                Message::ChancesAbout { title: title.into(), percent: (chance * 20.0).round() as usize * 5 }
            }
            None => title,
        }
    }

    fn row(&self, mistake @ Mistake { number, finding }: &Mistake) -> Row {
        let (side, title) = (finding.colour(), finding.kind.title());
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
        let detail = if *number == self.shown + 1 {
            finding.headline().text
        } else {
            Message::MistakePlayed { played: finding.played }
        };
        Row::new(label).badge(format!("{number:>2}")).value(value).detail(detail)
    }

    fn show_commands(&self, is_open: bool, view: &mut View) {
        if self.proving.is_some() {
            view.entry = Some(Message::ReviewProving);
            view.keys.clear();
            view.key(Key::Esc, Message::KeyStop);
            return;
        }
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
