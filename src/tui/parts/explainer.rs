//! An explanation that is stepped through on the board, one reason at a time.

use crate::message::Message;
use crate::tui::doc::Block;
use crate::tui::input::{Input, Key};
use crate::tui::screen::View;
use crate::tui::theme::Tone;
use crate::tutor::{Feedback, Mark, Reason, Scene};

#[derive(Clone, Debug)]
pub(in crate::tui) struct Explainer {
    headline: Reason,
    tone: Tone,
    reasons: Vec<Reason>,
    /// 0 is the headline.
    at: usize,
    /// Until the learner asks for more, only the reasons that decide are shown.
    is_unfolded: bool,
    is_of_wrong_move: bool,
}

impl Explainer {
    pub(in crate::tui) const fn new(headline: Reason, tone: Tone, reasons: Vec<Reason>) -> Self {
        Self { headline, tone, reasons, at: 0, is_unfolded: false, is_of_wrong_move: false }
    }

    pub(in crate::tui) fn of_feedback(feedback: &Feedback, tone: Tone) -> Self {
        Self::new(feedback.headline.clone(), tone, feedback.reasons.clone())
    }

    /// For a verdict whose scene starts with the learner's own move.
    pub(in crate::tui) fn on_move(self) -> Self {
        Self { is_of_wrong_move: self.tone == Tone::Bad, ..self }
    }

    pub(in crate::tui) fn at_first_reason(self) -> Self {
        Self { at: self.reasons.len().min(1), is_unfolded: true, ..self }
    }

    /// Whether the input was a step.
    pub(in crate::tui) fn update(&mut self, input: &Input) -> bool {
        let last = self.reasons.len();
        self.at = match (input, input.key()) {
            (&Input::Pick(index), _) if index <= last => index,
            (_, Some(Key::Right)) if last > 0 => last.min(self.at + 1),
            (_, Some(Key::Left)) if last > 0 => self.at.saturating_sub(1),
            _ => return false,
        };
        self.is_unfolded |= self.at > 0;
        true
    }

    pub(in crate::tui) fn scene(&self) -> &Scene {
        &self.at.checked_sub(1).and_then(|index| self.reasons.get(index)).unwrap_or(&self.headline).scene
    }

    /// Adds the text to the view and the present scene to its board. `remark` stands between headline and reasons.
    pub(in crate::tui) fn show(&self, remark: Option<Message>, view: &mut View) {
        view.draw(self.scene());
        // The move that a wrong verdict is about stands out.
        let wrong =
            self.scene().ghosts.first().filter(|_| self.is_of_wrong_move && self.at == 0).map(|ghost| ghost.point);
        view.draw(&Scene::default().mark(&wrong, Mark::Wrong));
        if let Some(board) = &mut view.board {
            board.plays_out = !self.is_unfolded;
        }
        view.doc.toned(&self.headline.text, self.tone).focus_last().text(remark);
        if !self.reasons.is_empty() {
            view.doc.gap();
            view.key(Key::Right, Message::KeyReasons);
        }
        for (id, reason) in (1..).zip(&self.reasons).filter(|(_, reason)| self.is_unfolded || reason.decides) {
            view.doc.push(Block::Step { id, text: reason.text.clone(), depth: reason.depth, current: id == self.at });
        }
        if !self.is_unfolded && self.reasons.iter().any(|reason| !reason.decides) {
            view.doc.toned(Message::ReasonsOnRequest, Tone::Quiet);
        }
    }
}
