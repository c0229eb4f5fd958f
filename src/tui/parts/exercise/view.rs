//! What an exercise shows.

use super::pane::{ExercisePane, NO_POINT};
use crate::activity::exercise::Exercise;
use crate::content::Page;
use crate::message::Message;
use crate::rules::Game;
use crate::tui::doc::{Block, Row};
use crate::tui::input::Key;
use crate::tui::screen::{BoardView, View};
use crate::tui::theme::Tone;
use crate::tutor::{Form, Mark, Puzzle, Scene};

impl ExercisePane {
    /// Fills in the view. A lesson's `page` gives the text and the marks that are shown until the first answer.
    pub(in crate::tui) fn show(&self, exercise: &Exercise, page: Option<&Page>, view: &mut View) {
        let game = exercise.game();
        view.status.insert(0, Message::setting(game.position()));
        let start = (exercise.is_read_out && !exercise.is_judged()).then(|| Game::new(game.start().clone()));
        let shown = start.as_ref().unwrap_or(game);
        let last = shown.last_point().or_else(|| page?.game.last_point());
        view.board = Some(BoardView { last, ..BoardView::of_game(shown, exercise.is_read_out) });
        let Some((explainer, judged)) = self.explainer.as_ref().zip(exercise.now().judged.as_ref()) else {
            return self.show_question(exercise, page.filter(|_| game.moves().is_empty()), view);
        };
        view.game = Some(game.clone());
        view.doc.toned(exercise.prompt(), Tone::Quiet);
        view.key(Key::Enter, Message::KeyNext);
        explainer.show(judged.is_revealed.then(|| exercise.afterword()), view);
        view.letter('r', Message::KeyRetry).letter('p', Message::KeyPlayOn);
        if exercise.gives_other_defences() {
            view.doc.toned(Message::DefencesOffer, Tone::Quiet);
            view.letter('d', Message::KeyOtherDefences);
        }
        if exercise.gives_solution() {
            view.doc.toned(Message::RetryOrGiveUp, Tone::Quiet);
            view.letter('!', Message::KeyShowAnswer);
        }
    }

    fn show_question(&self, exercise: &Exercise, page: Option<&Page>, view: &mut View) {
        let (puzzle, now) = (exercise.puzzle(), exercise.now());
        if !now.defences.is_empty() {
            return self.show_defences(exercise, view);
        }
        let setback = self.explainer.as_ref().filter(|_| now.setback.is_some());
        let hint = now.hints_shown.checked_sub(1).and_then(|index| now.hints.get(index)).filter(|_| setback.is_none());
        let mut scene =
            page.map_or_else(Scene::default, |page| page.scene.clone()).mark(&puzzle.question.task.at(), Mark::Asked);
        scene.marks.extend(hint.iter().flat_map(|hint| &hint.scene.marks));
        view.draw(&scene.mark(&now.marks, Mark::Chosen));
        if let Some(preface) = &exercise.preface {
            view.draw(&preface.scene);
            view.doc.toned(&preface.text, Tone::Accent);
        }
        view.doc.text(page.filter(|_| setback.is_none()).map(|page| &page.text));
        view.doc.toned(exercise.prompt(), Tone::Strong).text(exercise.caveat.clone());
        if exercise.is_read_out {
            view.doc.toned(Message::ReadingHidden { count: exercise.game().moves().len() }, Tone::Quiet);
        }
        match puzzle.question.form() {
            Form::Choose(_) => self.show_choices(puzzle, view),
            Form::Mark => {
                let has_marks = !now.marks.is_empty();
                view.doc.text(has_marks.then(|| Message::MarkedSoFar { points: now.marks.clone() }));
                self.entry.show(Message::EntryMark, view);
                let enter =
                    if has_marks && !self.entry.is_typing() { Message::KeyCheckMarks } else { Message::KeyMarkTyped };
                view.key(Key::Enter, enter).letter(' ', Message::KeyToggleMark);
                if puzzle.question.task.may_have_no_point() && !has_marks {
                    view.letter(NO_POINT, Message::KeyNoSuchPoint);
                }
            }
            Form::Move | Form::PlayOut => {
                self.entry.show(exercise.game().position().to_move(), view);
                view.key(Key::Enter, Message::KeyPlay);
            }
        }
        if let Some(explainer) = setback {
            explainer.show(None, view);
        }
        if let Some(remark) = &now.remark {
            view.doc.text(&remark.text).focus_last();
        }
        if let Some(hint) = hint {
            let text = Message::HintNumbered {
                number: now.hints_shown,
                total: now.hints.len(),
                statement: hint.text.clone().into(),
            };
            view.doc.toned(text, Tone::Accent).focus_last();
        }
        if self.job.is_some() {
            view.entry = Some(Message::GradingUnderWay);
        }
        if exercise.gives_hints() {
            view.key(Key::Tab, Message::KeyHint).letter('!', Message::KeyShowAnswer);
        }
    }

    fn show_defences(&self, exercise: &Exercise, view: &mut View) {
        let (side, points) = (exercise.game().position().to_move(), exercise.now().defences.clone());
        view.draw(&Scene::default().mark(&points, Mark::Key));
        view.doc.toned(Message::DefencesPrompt { side, points }, Tone::Strong);
        self.entry.show(side, view);
        view.key(Key::Enter, Message::KeyPlay);
    }

    fn show_choices(&self, puzzle: &Puzzle, view: &mut View) {
        let choices = puzzle.choices();
        view.doc.gap();
        for (id, &choice) in choices.iter().enumerate() {
            let selected = self.menu.is_some_and(|menu| menu.selected == id);
            view.doc.push(Block::Row { id, row: Row::new(puzzle.label_of(choice)).badge(id + 1), selected });
        }
        view.digits = Some((choices.len(), Message::KeyChoose));
    }
}
