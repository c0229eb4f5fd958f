//! Somebody else's engine, asked for a second opinion.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::formats::gomocup::external::{EngineError, ExternalEngine};
use crate::message::Message;
use crate::rules::{Game, Move, Point, Ruling};
use crate::search::{Adviser, Cancel, Limits};
use crate::tutor::{Mark, Reason, Scene};

/// For finding out whether its move wins or loses by force.
const CHECK_NODES: u64 = 400_000;
/// Marks its move on the board.
const SIGN: char = 'E';

pub(crate) struct Consultant {
    name: String,
    engine: Arc<Mutex<Option<ExternalEngine>>>,
}

impl Consultant {
    pub(crate) fn new(engine: ExternalEngine) -> Self {
        Self { name: engine.name().to_owned(), engine: Arc::new(Mutex::new(Some(engine))) }
    }

    /// The work of asking for its move in a game that is not over.
    pub(crate) fn ask(&self, game: &Game, time: Duration) -> impl FnOnce(Cancel) -> Reason + Send + use<> {
        let (engine, game, name) = (Arc::clone(&self.engine), game.clone(), Message::verbatim(&self.name));
        move |cancel| {
            let answer = match engine.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
                Some(engine) if !cancel.is_cancelled() => engine.choose(&game, time, &cancel),
                _ => Err(EngineError::Cancelled),
            };
            match answer {
                Ok(point) => opinion(&game, point, name, cancel),
                Err(error) => {
                    Scene::default().says(Message::ConsultantFailed { name: name.into() }.then(Message::from(error)))
                }
            }
        }
    }
}

/// Its move is never shown without what the referee and the solver know of it.
fn opinion(game: &Game, point: Point, name: Message, cancel: Cancel) -> Reason {
    let (position, limits) = (game.position(), Limits::default().nodes(CHECK_NODES).cancel(cancel));
    let remark = match Adviser::new().prove(position, Move::Place(point), &limits) {
        _ if position.ruling(point).is_ok_and(Ruling::is_forbidden) => Some(Message::ConsultantFouls),
        Some(proved) if proved.wins() => Some(Message::ConsultantWins),
        Some(_) => Some(Message::ConsultantLoses),
        None => None,
    };
    let text = Message::ConsultantPlays { name: name.into(), point, text: SIGN.to_string() };
    Scene::default().mark([&point], Mark::Label(SIGN)).says(text.then(remark))
}

/// The engine's process must be gone before the tutor's is, even while a cancelled job still holds it.
impl Drop for Consultant {
    fn drop(&mut self) {
        *self.engine.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
