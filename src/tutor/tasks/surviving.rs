//! What the tasks share whose answers must not lose by force.

use crate::message::Message;
use crate::rules::{Point, Position};
use crate::search::{Engine, Limits};
use crate::tutor::answer::{Feedback, Judgement};
use crate::tutor::explain;
use crate::tutor::holding::{Fate, Holding, shortened};
use crate::tutor::recipe::quality::{Defect, Vetted, require};
use crate::tutor::scene::{Reason, Scene};
use crate::tutor::study::Study;

/// Each undecided answer takes the whole budget, which grading can afford only so often.
const MOST_UNDECIDED: usize = 2;

/// A move that does what the task asks, and the opponent's win after it.
pub(super) struct Loss {
    pub point: Point,
    line: Vec<Point>,
}

impl Loss {
    pub(super) fn new(position: &Position, point: Point, line: &[Point]) -> Self {
        Self { point, line: shortened(position, point, line.to_vec()) }
    }

    /// The win in a sentence, over the whole line.
    pub(super) fn summary(&self, position: &Position) -> Reason {
        let (enemy, count) = (position.to_move().opponent(), self.line.len().div_ceil(2));
        let text = self.line.first().map(|&first| Message::LossSummary { enemy, first, count });
        Scene::line(position, &[&[self.point], &self.line[..]].concat()).says(text.into())
    }

    pub(super) fn reasons(&self, position: &Position) -> Vec<Reason> {
        explain::line_after(position, self.point, &self.line)
    }

    /// `statement` says what the move does, and that it loses. `request` asks again.
    pub(super) fn ask_again(&self, position: &Position, statement: Message, request: Message) -> Feedback {
        let Reason { text, scene, .. } = self.summary(position);
        let wrong = Feedback::wrong(scene, statement.then(text).then(request), self.reasons(position));
        Feedback { judgement: Judgement::Loses, ..wrong }
    }

    /// Where every answer loses. `statement` says that the move does what was asked, and no more.
    pub(super) fn concede(&self, position: &Position, statement: Message) -> Feedback {
        let Reason { text, scene, .. } = self.summary(position);
        Feedback::correct(scene, statement.then(text), self.reasons(position))
    }
}

/// Whether a move that is accepted is proved to hold.
pub(super) fn assurance(position: &Position, point: Point, fate: &Fate) -> Reason {
    let enemy = position.to_move().opponent();
    Scene::line(position, &[point]).says(match fate {
        Fate::Safe => Message::HoldsProved { point, enemy },
        _ => Message::HoldsUnrefuted { point, enemy },
    })
}

/// Adds the moves that lose to a study's decoys.
pub(super) fn with_losses(mut study: Study, holding: Holding) -> Study {
    let position = &study.position;
    for point in holding.points() {
        if holding.loss_after(point).is_some()
            && study.answers.iter().chain(&study.decoys).all(|known| known.point != point)
        {
            study.decoys.push(position.verdict(point, position.to_move()));
        }
    }
    Study { hidden_loss: holding.deepest_loss(position), holding: Some(holding), ..study }
}

/// Some answer holds, and no other takes more than so many moves to refute.
pub(super) fn confirm(study: &Study, deepest_loss: usize) -> Vetted {
    let holding = study.holding.as_ref().ok_or(Defect::Unanswerable)?;
    require(!holding.is_hopeless(), Defect::NothingHolds)?;
    require(study.hidden_loss <= deepest_loss, Defect::DeepLoss)?;
    require(holding.undecided() <= MOST_UNDECIDED, Defect::Undecided)
}

/// Whether a glance by the engine leaves the side to move a fair game. In most weak games one side is lost.
pub(super) fn looks_playable(position: &Position) -> bool {
    const GLANCE_NODES: u64 = 2_000;
    const FAIR_CHANCE: f32 = 0.4;
    Engine::new().analyse(position, &Limits::default().nodes(GLANCE_NODES)).win_chance() >= FAIR_CHANCE
}
