//! The computer's side of a game: a built-in level, or somebody else's engine.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::activity::profile::Profile;
use crate::formats::gomocup::external::{EngineError, ExternalEngine};
use crate::message::Message;
use crate::progress::Progress;
use crate::search::{Cancel, Level, Limits, Opponent};
use crate::tutor::live_game::{LiveGame, PlayerAction};

const MEMORY: usize = 64 << 20;

struct Brain {
    opponent: Opponent,
    engine: Option<ExternalEngine>,
    /// Whether the engine failed to give the last move that was asked of it.
    has_engine_failed: bool,
}

/// Why the external engine gave no move.
pub(crate) struct Failure {
    pub cause: Message,
    /// It has failed twice running, and is not started again.
    pub is_final: bool,
}

/// What the computer decided.
pub(crate) struct Reply {
    pub action: Option<PlayerAction>,
    pub failure: Option<Failure>,
}

pub(crate) struct Computer {
    pub level: Level,
    /// The external engine's name, while it plays.
    pub(super) engine_name: Option<String>,
    brain: Arc<Mutex<Brain>>,
}

fn lock(brain: &Mutex<Brain>) -> MutexGuard<'_, Brain> {
    brain.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Computer {
    pub(crate) fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            engine_name: None,
            brain: Arc::new(Mutex::new(Brain {
                opponent: Opponent::new(level, seed),
                engine: None,
                has_engine_failed: false,
            })),
        }
    }

    /// The engine plays; this level makes any opening decisions, and the moves that the engine fails to give.
    pub(crate) fn with_engine(mut self, engine: ExternalEngine) -> Self {
        self.engine_name = Some(engine.name().to_owned());
        lock(&self.brain).engine = Some(engine);
        self
    }

    pub(crate) fn suggested_level(progress: &Progress) -> Level {
        Level::new(progress.suggested_level()).unwrap_or(Level::ALL[0])
    }

    /// The suggested level, but no higher than suits the lesson at this place in the course.
    pub(in crate::activity) fn level_for_lesson(index: usize, progress: &Progress) -> Level {
        const LESSONS_PER_LEVEL: usize = 5;
        let suggested = Self::suggested_level(progress);
        Level::ALL
            .get(index / LESSONS_PER_LEVEL)
            .copied()
            .filter(|level| level.get() < suggested.get())
            .unwrap_or(suggested)
    }

    pub(in crate::activity) fn suggested(profile: &mut Profile) -> Self {
        Self::new(Self::suggested_level(&profile.progress), profile.seed())
    }

    pub(crate) const fn is_external(&self) -> bool {
        self.engine_name.is_some()
    }

    pub(crate) fn name(&self) -> Message {
        let built_in = Message::ComputerLevel { level: self.level.get(), name: Message::level_name(self.level).into() };
        self.engine_name.as_ref().map_or(built_in, Message::verbatim)
    }

    pub(super) fn think(&self, live: &LiveGame, time: Duration) -> impl FnOnce(Cancel) -> Reply + Send + use<> {
        let (brain, live) = (Arc::clone(&self.brain), live.clone());
        move |cancel| lock(&brain).reply(&live, time, &cancel)
    }
}

/// The engine's process must be gone before the tutor's is, even while a cancelled job still holds the brain.
impl Drop for Computer {
    fn drop(&mut self) {
        if self.engine_name.is_some() {
            lock(&self.brain).engine = None;
        }
    }
}

impl Brain {
    fn reply(&mut self, live: &LiveGame, time: Duration, cancel: &Cancel) -> Reply {
        let limits = Limits::default().time(time).memory(MEMORY).on_all_cores().cancel(cancel.clone());
        if let Some(opening) = live.opening.as_ref().filter(|_| live.step().is_some()) {
            return Reply {
                action: self.opponent.opening_action(opening, &limits).map(PlayerAction::Opening),
                failure: None,
            };
        }
        let mut failure = None;
        match self.engine.as_mut().map(|engine| engine.choose(live.game(), time, cancel)) {
            Some(Ok(point)) => {
                self.has_engine_failed = false;
                return Reply { action: Some(PlayerAction::Move(point.into())), failure };
            }
            Some(Err(error)) if !cancel.is_cancelled() => {
                let is_final = std::mem::replace(&mut self.has_engine_failed, true);
                if is_final {
                    self.engine = None;
                }
                failure = Some(Failure { cause: error.into(), is_final });
            }
            _ => {}
        }
        let turn = self.opponent.choose_move(live.position(), &limits);
        Reply { action: turn.map(PlayerAction::Move), failure }
    }
}

impl From<EngineError> for Message {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::CannotStart { path, cause } => Message::EngineCannotStart { path, detail: cause },
            EngineError::Exited(detail) => Message::EngineExited { detail },
            EngineError::Silent(wait) => Message::EngineSilent { time: format!("{:.1}", wait.as_secs_f32()) },
            EngineError::Garbled(text) => Message::EngineGarbled { text },
            EngineError::Refused(detail) => Message::EngineRefused { detail },
            EngineError::IllegalMove(detail) => Message::EngineIllegalMove { detail },
            EngineError::Cancelled => Message::EngineInterrupted,
        }
    }
}
