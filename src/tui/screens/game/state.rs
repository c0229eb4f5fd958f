//! What the game screen holds besides the game.

use crate::activity::game::{Hint, Match, Proposal, Reply};
use crate::message::Message;
use crate::rules::{Colour, Ending, Point};
use crate::tui::context::Context;
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::point_entry::PointEntry;
use crate::tui::theme::Tone;
use crate::tutor::coach::{self, Warning};
use crate::tutor::live_game::PlayerAction;
use crate::tutor::{Mark, Scene, describe, explain};

/// Something that stands between the learner and the next move.
pub(super) enum Pause {
    /// A forbidden move that was stopped, or that lost the game.
    Foul(Explainer),
    /// The coach's doubt about a move, and its line once that is asked for.
    Doubt(Point, Warning, Option<Explainer>),
    Resigning,
    Options(Menu),
}

/// All that belongs to one position, and dies with it.
#[derive(Default)]
pub(super) struct Turn {
    pub thinking: Option<Job<Reply>>,
    pub coaching: Option<Job<(Point, Option<Warning>)>>,
    pub hinting: Option<Job<Hint>>,
    pub hint: Option<Hint>,
    /// How often the learner has asked for a hint.
    pub hints_asked: usize,
    pub pause: Option<Pause>,
    /// A move was being typed as the game ended, and its Enter must not take the result away.
    pub is_typed_ahead: bool,
    /// The options of an opening procedure.
    pub choices: Menu,
}

pub(in crate::tui::screens) struct GameScreen {
    // The jobs come first, so that they are cancelled before the computer waits for them as it is dropped.
    pub(super) turn: Turn,
    pub(super) played: Match,
    pub(super) entry: PointEntry,
}

impl GameScreen {
    pub(in crate::tui::screens) fn new(played: Match) -> Self {
        Self { turn: Turn::default(), played, entry: PointEntry::default() }
    }

    pub(super) fn start_turn(&mut self) {
        self.turn = Turn::default();
        let game = self.played.live().game();
        let has_fouled = game.outcome().is_some_and(|outcome| matches!(outcome.ending, Ending::Foul(_)));
        if let Some(point) = game.last_point().filter(|_| has_fouled) {
            self.explain_foul(point, Message::Nothing);
        }
    }

    /// Follows a change to the game, or tells why there was none.
    pub(super) fn follow(&mut self, change: Result<(), Message>, cx: &mut Context) {
        if cx.unless_refused(change).is_some() {
            self.start_turn();
        }
    }

    pub(super) fn act(&mut self, action: PlayerAction, cx: &mut Context) {
        let change = self.played.act(action, &mut cx.profile);
        self.follow(change, cx);
    }

    pub(super) fn propose(&mut self, point: Point, cx: &mut Context) {
        match self.played.propose(point, &cx.profile) {
            Proposal::Play(action) => self.act(action, cx),
            Proposal::Stop => self.explain_foul(point, Message::FoulChooseAnother),
            Proposal::AskCoach => {
                let position = self.played.live().position().clone();
                self.turn.coaching =
                    Some(cx.workers.spawn(move |cancel| (point, coach::advise(&position, point, &cancel))));
            }
        }
    }

    fn explain_foul(&mut self, point: Point, advice: Message) {
        let position = self.played.live().position();
        let verdict = position.verdict(point, Colour::Black);
        let scene = Scene::default().stones(explain::notable(&verdict)).mark([&point], Mark::Forbidden);
        let headline = scene.says(describe::ruling(&verdict).then(advice));
        let reasons = explain::verdict(position.rules(), &verdict);
        self.turn.pause = Some(Pause::Foul(Explainer::new(headline, Tone::Bad, reasons)));
    }
}
