//! What the analysis board works out by itself while the learner looks: its best moves, and a second opinion.

use crate::activity::analysis::{Look, Thinker, Walk};
use crate::activity::settings::Candidates;
use crate::message::Message;
use crate::rules::{Position, spell_points};
use crate::search::Candidate;
use crate::tui::context::Context;
use crate::tui::doc::{Block, Cell};
use crate::tui::job::Job;
use crate::tui::screen::View;
use crate::tui::theme::Tone;
use crate::tutor::{Mark, Reason, Scene};

/// Of a candidate's line, as many moves as fit beside the board.
const SHOWN_PLIES: usize = 5;
const POINT_WIDTH: usize = 5;
const VALUE_WIDTH: usize = 7;

pub(super) struct Watch {
    thinker: Thinker,
    /// The position that all the rest is about.
    position: Option<Position>,
    look: Option<Look>,
    looking: Option<Job<Look>>,
    opinion: Option<Reason>,
    consulting: Option<Job<Reason>>,
}

impl Watch {
    pub(super) fn new() -> Self {
        Self { thinker: Thinker::new(), position: None, look: None, looking: None, opinion: None, consulting: None }
    }

    /// Stops the work, and keeps what it has found.
    pub(super) fn pause(&mut self) {
        (self.looking, self.consulting) = (None, None);
    }

    /// Also gives back the thinker's memory, while another screen is on top.
    pub(super) fn rest(&mut self) {
        self.pause();
        self.thinker = Thinker::new();
    }

    /// Collects what is done, and starts what comes next.
    pub(super) fn poll(&mut self, walk: &Walk, cx: &Context) {
        let is_worth_a_look = walk.outcome.is_none() && walk.position.board().stone_count() > 0;
        let position = Some(&walk.position).filter(|_| is_worth_a_look);
        if self.position.as_ref() != position {
            self.pause();
            (self.position, self.look, self.opinion) = (position.cloned(), None, None);
        }
        let Some(position) = position else { return };
        self.opinion = Job::finished(&mut self.consulting).or(self.opinion.take());
        if let Some(consultant) = cx.consultant.as_ref().filter(|_| self.opinion.is_none() && self.consulting.is_none())
        {
            self.consulting = Some(cx.workers.spawn(consultant.ask(&walk.game, cx.profile.settings.thinking)));
        }
        // Plain mode reads a line only when all work is done, and this work has no end.
        if cx.profile.settings.candidates == Candidates::Hidden || cx.environment.is_plain {
            (self.look, self.looking) = (None, None);
            return;
        }
        self.look = Job::finished(&mut self.looking).or(self.look.take());
        if self.looking.is_none() {
            let work = self.thinker.next_look(position, self.look.as_ref(), cx.profile.longest_look);
            self.looking = work.map(|work| cx.workers.spawn(work));
        }
    }

    /// Adds the marks to the board. What the record itself shows is drawn over them.
    pub(super) fn draw(&self, view: &mut View) {
        for candidate in self.look.iter().flat_map(|look| &look.advice.candidates) {
            view.draw(&Scene::default().mark(&candidate.turn.point(), value(candidate).0));
        }
        if let Some(opinion) = &self.opinion {
            view.draw(&opinion.scene);
        }
    }

    pub(super) fn show(&self, view: &mut View) {
        if let Some((look, position)) = self.look.as_ref().zip(self.position.as_ref()) {
            let side = position.to_move();
            let caption = match (look.is_settled(), &self.looking) {
                (true, _) => Message::WatchSettled { side },
                (false, Some(_)) => Message::WatchThinking { side },
                (false, None) => Message::WatchThought { side },
            };
            view.doc.toned(caption, Tone::Quiet);
            for candidate in &look.advice.candidates {
                let (_, text, tone) = value(candidate);
                let sequel = spell_points(candidate.sequel.iter().take(SHOWN_PLIES));
                view.doc.push(Block::Fixed(vec![
                    Cell::new(candidate.turn, Tone::Strong).at_least(POINT_WIDTH),
                    Cell::new(text, tone).at_least(VALUE_WIDTH),
                    Cell::signs(sequel, Tone::Quiet),
                ]));
            }
        }
        view.doc.text(self.opinion.as_ref().map(|opinion| opinion.text.clone()));
    }
}

/// A proof has a sign and a word. Only an opinion has a number.
fn value(candidate: &Candidate) -> (Mark, Message, Tone) {
    let percent = (candidate.chance * 100.0).round().clamp(1.0, 99.0) as u8;
    match (candidate.wins(), candidate.loses()) {
        (true, _) => (Mark::Right, Message::WatchWins, Tone::Good),
        (_, true) => (Mark::Wrong, Message::WatchLoses, Tone::Bad),
        _ => (Mark::Chance(percent), Message::Percent { percent: percent.into() }, Tone::Plain),
    }
}
