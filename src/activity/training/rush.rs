//! Three minutes against the clock.

use std::time::{Duration, Instant};

use crate::message::Message;
use crate::progress::Progress;
use crate::tutor::{Form, TaskKind};

const LENGTH: Duration = Duration::from_secs(180);
/// Without a cost, guessing would be the best way to score.
const PENALTY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RushKind {
    Fouls,
    Forks,
    Mixed,
}

impl RushKind {
    pub(crate) const ALL: [Self; 3] = [Self::Mixed, Self::Forks, Self::Fouls];

    /// The store's key for the personal best.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Fouls => "fouls",
            Self::Forks => "forks",
            Self::Mixed => "mixed",
        }
    }

    /// It has a `.description`.
    pub(crate) const fn title(self) -> Message {
        match self {
            Self::Fouls => Message::RushFouls,
            Self::Forks => Message::RushForks,
            Self::Mixed => Message::RushMixed,
        }
    }

    /// The title of the rush with this key, which a newer release may have stored.
    pub(crate) fn title_of(name: &str) -> Message {
        Self::ALL.into_iter().find(|kind| kind.name() == name).map_or_else(|| Message::verbatim(name), Self::title)
    }

    pub(crate) fn best(self, progress: &Progress) -> Option<usize> {
        progress.rush_best(self.name()).map(|best| best as usize)
    }

    pub(super) fn admits(self, task: TaskKind) -> bool {
        match self {
            Self::Fouls => task.is_about_fouls(),
            Self::Forks => matches!(task, TaskKind::Fork(_)),
            Self::Mixed => matches!(task.form(), Form::Move | Form::Choose(_)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rush {
    pub kind: RushKind,
    started: Instant,
    penalties: Duration,
}

impl Rush {
    pub(super) fn start(kind: RushKind) -> Self {
        Self { kind, started: Instant::now(), penalties: Duration::ZERO }
    }

    fn left(&self) -> Duration {
        LENGTH.saturating_sub(self.started.elapsed() + self.penalties)
    }

    pub(super) fn is_over(&self) -> bool {
        self.left().is_zero()
    }

    /// Takes time off the clock, and says so.
    pub(super) fn penalise(&mut self) -> Message {
        self.penalties += PENALTY;
        Message::RushPenalty { count: PENALTY.as_secs() as usize }
    }

    pub(super) fn until_next_second(&self) -> Duration {
        Duration::from_millis(u64::from(self.left().subsec_millis()) + 1)
    }

    pub(super) fn status(&self, score: usize) -> Message {
        let seconds = self.left().as_millis().div_ceil(1000);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        Message::RushStatus { score, time }
    }
}
