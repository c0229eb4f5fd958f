//! The keys of the game screen, and the jobs that it waits for.

use super::state::{GameScreen, Pause};
use crate::activity::review::GameReview;
use crate::activity::settings::Setting;
use crate::rules::Move;
use crate::rules::opening::{Action, Ask};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::menu::Menu;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::live_game::PlayerAction;

impl GameScreen {
    /// `None` when the pause does not take the input, and the game should.
    fn update_pause(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let mut pause = self.turn.pause.take()?;
        let has_stepped = match &mut pause {
            Pause::Foul(explainer) | Pause::Doubt(_, _, Some(explainer)) => explainer.update(input),
            _ => false,
        };
        // An arm that returns ends the pause.
        let next = match (&mut pause, input.key()) {
            _ if has_stepped => Some(Next::Stay),
            (Pause::Foul(_), _) if self.played.is_over() => None,
            (Pause::Options(_), Some(Key::Char('w')))
            | (Pause::Doubt(..), Some(Key::Char('u')))
            | (Pause::Foul(_), Some(Key::Enter))
            | (_, Some(Key::Esc)) => return Some(Next::Stay),
            (Pause::Options(menu), _) => Some(self.update_options(menu, input, cx)),
            (Pause::Resigning, Some(Key::Enter | Key::Char('x' | 'y'))) => {
                self.played.resign(&mut cx.profile);
                self.start_turn();
                return Some(Next::Stay);
            }
            (&mut Pause::Doubt(point, ..), Some(Key::Enter)) => {
                self.act(PlayerAction::Move(point.into()), cx);
                return Some(Next::Stay);
            }
            (Pause::Doubt(_, warning, shown), Some(Key::Char('!'))) => {
                let explainer = Explainer::new(warning.headline.clone(), Tone::Bad, warning.reasons.clone());
                *shown = Some(explainer.at_first_reason());
                Some(Next::Stay)
            }
            // The learner is starting on another move.
            (_, Some(Key::Char('a'..='y'))) => return None,
            _ if matches!(input, Input::Click(_)) => return None,
            _ => Some(Next::Ignored),
        };
        self.turn.pause = Some(pause);
        next
    }

    /// The keys that work whoever is to move.
    fn update_commands(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
        let is_over = self.played.is_over();
        match key {
            Key::Char(letter @ ('u' | 'y')) => {
                let profile = &mut cx.profile;
                let change = if letter == 'u' { self.played.undo(profile) } else { self.played.redo(profile) };
                self.follow(change, cx);
            }
            Key::Char('v') => cx.profile.turn(Setting::Threats, true),
            Key::Char('#') => cx.profile.turn(Setting::Numbers, true),
            Key::Char('w') if !is_over => self.interrupt(Pause::Options(Menu::default())),
            Key::Char('x') if !is_over => self.interrupt(Pause::Resigning),
            Key::Char('0'..='9') if is_over => self.turn.is_typed_ahead = true,
            Key::Enter if std::mem::take(&mut self.turn.is_typed_ahead) => {}
            Key::Enter | Key::Char('r') if is_over => {
                let live = self.played.live();
                return Some(Next::open(GameReview::new(live.game().clone(), live.learner())));
            }
            Key::Char('+') if is_over => {
                self.played.play_again();
                self.start_turn();
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn interrupt(&mut self, pause: Pause) {
        (self.turn.thinking, self.turn.pause) = (None, Some(pause));
    }

    fn update_turn(&mut self, input: &Input, cx: &mut Context) -> Next {
        let live = self.played.live();
        match (input.key(), live.step().map(|step| step.ask)) {
            (Some(Key::Tab), _) => {
                self.turn.hints_asked += 1;
                if self.turn.hints_asked == 1 {
                    self.turn.hinting = Some(cx.workers.spawn(self.played.hint(&mut cx.profile)));
                }
                Next::Stay
            }
            (_, Some(Ask::Choose { options, .. })) => {
                let chosen = self.turn.choices.choose_numbered(input, options.len());
                chosen.apply(|index| self.act(PlayerAction::Opening(Action::Choice(index)), cx))
            }
            (Some(Key::Char('-')), None) => {
                self.act(PlayerAction::Move(Move::Pass), cx);
                Next::Stay
            }
            _ => self.entry.update(input, live.position().size(), cx).apply(|point| self.propose(point, cx)),
        }
    }
}

impl Screen for GameScreen {
    fn view(&self, cx: &Context) -> View {
        self.show(cx.profile.settings)
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        match input.key() {
            Some(Key::Esc) if self.turn.coaching.take().is_some() => return Next::Stay,
            _ if self.turn.coaching.is_some() => return Next::Later,
            _ => {}
        }
        if let Some(next) = self.update_pause(input, cx).or_else(|| self.update_commands(input.key()?, cx)) {
            return next;
        }
        match (&self.turn.thinking, input.key()) {
            _ if self.played.is_over() => Next::Ignored,
            (None, _) => self.update_turn(input, cx),
            (Some(job), Some(Key::Enter | Key::Char(' '))) if !self.played.computer().is_external() => {
                job.hurry();
                Next::Stay
            }
            // A move that is typed ahead is kept for the learner's turn.
            (Some(_), Some(Key::Char('a'..='t' | '0'..='9' | '-'))) => Next::Later,
            (Some(_), _) => Next::Ignored,
        }
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        if let Some(reply) = Job::finished(&mut self.turn.thinking) {
            if let Some(trouble) = self.played.take_reply(reply, &mut cx.profile) {
                cx.notify(trouble);
            }
            self.start_turn();
        }
        if let Some(hint) = Job::finished(&mut self.turn.hinting) {
            self.turn.hint = Some(hint);
        }
        match Job::finished(&mut self.turn.coaching) {
            Some((point, None)) => self.act(PlayerAction::Move(point.into()), cx),
            Some((point, Some(warning))) => {
                self.played.note_help();
                self.turn.pause = Some(Pause::Doubt(point, warning, None));
            }
            None => {}
        }
        if self.played.live().is_computers_turn() && self.turn.thinking.is_none() && self.turn.pause.is_none() {
            self.turn.thinking = Some(cx.workers.spawn(self.played.think(cx.profile.settings)));
        }
        Next::Stay
    }
}
