//! What the game screen shows.

use super::state::{GameScreen, Pause};
use crate::activity::game::Hint;
use crate::activity::settings::Settings;
use crate::message::{Message, opening};
use crate::rules::opening::{Action, Ask, Opening, Seat, Step};
use crate::rules::{Colour, Outcome};
use crate::tui::doc::{Block, Cell, Row};
use crate::tui::input::Key;
use crate::tui::screen::{BoardView, View};
use crate::tui::theme::Tone;
use crate::tutor::live_game::{PlayerAction, Players};
use crate::tutor::{Mark, Scene, book, describe, explain};

impl GameScreen {
    pub(super) fn show(&self, settings: Settings) -> View {
        let live = self.played.live();
        let (game, position) = (live.game(), live.position());
        let mut view = View::titled([Message::TitleGame]);
        view.trail.extend(live.opening.as_ref().map(|opening| opening.procedure().into()));
        view.status = vec![Message::setting(position)];
        view.game = Some(game.clone());
        view.board = Some(BoardView::of_game(game, settings.numbers || live.step().is_some()));
        if settings.threats && game.outcome().is_none() && self.turn.pause.is_none() {
            view.draw(&explain::threat_overlay(position));
        }
        if let Some(Pause::Options(menu)) = self.turn.pause {
            self.show_options(menu, settings, &mut view);
            return view;
        }
        self.show_players(&mut view);
        match (game.outcome(), &self.turn.pause) {
            (Some(outcome), _) => self.show_outcome(outcome, &mut view),
            (None, Some(pause)) => {
                show_pause(pause, &mut view);
                return view;
            }
            (None, None) => self.show_turn(settings, &mut view),
        }
        self.show_moves(&mut view);
        view
    }

    fn player_name(&self, seat: Seat) -> Message {
        match (self.played.live().players, seat) {
            (Players::Person(own), _) if own == seat => Message::PlayerYou,
            (Players::Person(_), _) => self.played.computer().name(),
            (Players::Both, Seat::Opener) => Message::PlayerFirst,
            (Players::Both, Seat::Other) => Message::PlayerSecond,
        }
    }

    fn show_players(&self, view: &mut View) {
        let live = self.played.live();
        for colour in Colour::ALL {
            let seat = live.seat_of(colour);
            let is_up = !self.played.is_over() && live.seat_to_act() == seat;
            let (pointer, tone) = if is_up { ("▸ ", Tone::Heading) } else { ("  ", Tone::Quiet) };
            let name = Cell::new(self.player_name(seat), Tone::Plain);
            view.doc.push(Block::Fixed(vec![
                Cell::signs(pointer, tone),
                Cell::new(colour, tone),
                Cell::signs("  ", tone),
                name,
            ]));
        }
    }

    fn show_outcome(&self, outcome: Outcome, view: &mut View) {
        let live = self.played.live();
        let is_loss = live.learner().is_some_and(|learner| outcome.winner == Some(learner.opponent()));
        let stones = outcome.winner.map(|winner| live.position().winning_stones(winner)).unwrap_or_default();
        if outcome.winner.is_some() && outcome.winner == live.learner() {
            view.doc.gap().push(Block::Banner(Message::GameYouWin));
        }
        view.doc.toned(Message::ended(outcome), if is_loss { Tone::Bad } else { Tone::Good });
        if !stones.is_empty() {
            view.doc.line(Message::GameWinningRow { stones }, Tone::Plain);
        }
        view.doc.text(if is_loss { Message::GameSeeLoss } else { Message::GameSeeReview });
        view.key(Key::Enter, Message::KeyReview);
        if let Some(Pause::Foul(explainer)) = &self.turn.pause {
            explainer.show(None, view);
        }
        view.letter('+', Message::KeyPlayAgain).letter('u', Message::KeyUndo).letter('#', Message::KeyNumbers);
    }

    fn show_turn(&self, settings: Settings, view: &mut View) {
        let live = self.played.live();
        let (position, step) = (live.position(), live.step());
        view.doc.text(self.played.news());
        if let Some((opening, board)) = live.opening.as_ref().zip(view.board.as_mut()).filter(|_| step.is_some()) {
            mark_opening(opening, !live.is_computers_turn(), board);
        }
        match step.zip(live.opening.as_ref()) {
            _ if live.is_computers_turn() => {
                view.entry = Some(Message::ComputerThinking);
                if !self.played.computer().is_external() {
                    view.letter(' ', Message::KeyMoveNow);
                }
            }
            Some((step, opening)) => self.show_step(opening, step, view),
            None => {
                view.doc.toned(Message::SideToMove { side: position.to_move() }, Tone::Strong);
                self.entry.show(position.to_move(), view);
                view.key(Key::Enter, Message::KeyPlay);
            }
        }
        self.show_hint(view);
        if settings.threats {
            let threats = |side| {
                position.threats(side).into_iter().map(move |shape| Message::GameThreat {
                    side,
                    stones: shape.stones.clone(),
                    shape: describe::shape_with_cause(&shape).into(),
                })
            };
            view.doc.text(Message::paragraph(Colour::ALL.into_iter().flat_map(threats)));
        }
        view.letter('u', Message::KeyUndo);
        if live.can_redo() {
            view.letter('y', Message::KeyRedo);
        }
        let threats = if settings.threats { Message::KeyHideThreats } else { Message::KeyThreats };
        view.key(Key::Tab, Message::KeyHint).letter('v', threats).letter('#', Message::KeyNumbers);
        view.letter('w', Message::KeyOptions).letter('x', Message::KeyResign);
        if position.rules().allows_pass() && step.is_none() {
            view.letter('-', Message::KeyPass);
        }
    }

    fn show_step(&self, opening: &Opening, step: Step, view: &mut View) {
        let statement = opening::prompt(opening, step.ask);
        let is_shared = self.played.live().players == Players::Both;
        view.doc.toned(
            if is_shared {
                Message::OpeningForPlayer { name: self.player_name(step.seat).into(), statement: statement.into() }
            } else {
                statement
            },
            Tone::Strong,
        );
        let label = match step.ask {
            Ask::Choose { options, held } => {
                let row = |index: usize| Row::new(opening::label(options[index], held)).badge(index + 1);
                self.turn.choices.show(view.doc.gap(), options.len(), |index, _| row(index));
                view.digits = Some((options.len(), Message::KeyChoose));
                return;
            }
            Ask::Place(colour, _) => colour.into(),
            Ask::Offer { .. } => Message::EntryOffer,
            Ask::Keep => Message::EntryKeep,
        };
        self.entry.show(label, view);
        view.key(Key::Enter, Message::KeyPlay);
    }

    fn show_hint(&self, view: &mut View) {
        let hint = match &self.turn.hint {
            None if self.turn.hinting.is_some() => Message::GameHintThinking,
            None | Some(Hint::Opening(None)) => return,
            Some(Hint::Steps(steps)) => {
                let (number, total) = (self.turn.hints_asked.min(steps.len()), steps.len());
                let Some(step) = steps[..number].last() else { return };
                view.draw(&step.scene);
                Message::HintNumbered { number, total, statement: step.text.clone().into() }
            }
            &Some(Hint::Opening(Some(PlayerAction::Opening(Action::Point(point))))) => {
                view.draw(&Scene::default().mark([&point], Mark::Key));
                Message::GameHintPoint { point }
            }
            &Some(Hint::Opening(Some(action))) => {
                Message::GameHintOption { label: Message::from(self.played.option_label(action)).into() }
            }
        };
        view.doc.toned(hint, Tone::Accent).focus_last();
    }

    fn show_moves(&self, view: &mut View) {
        let game = self.played.live().game();
        view.doc.text(book::history(game));
        let moves: Vec<_> = (1..).zip(game.moves()).map(|(number, turn)| format!("{number}.{turn}")).collect();
        if !moves.is_empty() {
            view.doc.gap().push(Block::Drawing(vec![Cell::signs(moves.join(" "), Tone::Quiet)]));
        }
    }
}

/// Letters the offers, and for a person shows the allowed points or the barred ones, whichever are fewer.
fn mark_opening(opening: &Opening, is_for_person: bool, board: &mut BoardView) {
    board.scene.marks.extend(opening.offers().iter().zip('A'..).map(|(&offer, label)| (offer, Mark::Label(label))));
    let allowed = opening.allowed_points();
    if !is_for_person || allowed.is_empty() {
        return;
    }
    let vacant = opening.position().board().vacant_points();
    let barred: Vec<_> = vacant.filter(|point| !allowed.contains(point) && !opening.offers().contains(point)).collect();
    if allowed.len() < barred.len() {
        board.allowed = allowed;
    } else {
        board.scene.marks.extend(barred.into_iter().map(|point| (point, Mark::Forbidden)));
    }
}

fn show_pause(pause: &Pause, view: &mut View) {
    match pause {
        Pause::Foul(explainer) => {
            view.key(Key::Enter, Message::KeyChooseAgain);
            explainer.show(None, view);
        }
        Pause::Doubt(_, warning, shown) => {
            view.doc.heading(Message::CoachHeading);
            view.key(Key::Esc, Message::KeyThinkAgain).key(Key::Enter, Message::KeyPlayAnyway);
            if let Some(explainer) = shown {
                return explainer.show(None, view);
            }
            view.draw(&warning.headline.scene);
            view.doc.toned(&warning.headline.text, Tone::Bad);
            view.letter('!', Message::KeyShowLine);
        }
        Pause::Resigning => {
            view.doc.toned(Message::GameConfirmResign, Tone::Strong);
            view.key(Key::Enter, Message::KeyResign).key(Key::Esc, Message::KeyPlayOn);
        }
        Pause::Options(_) => {}
    }
}
