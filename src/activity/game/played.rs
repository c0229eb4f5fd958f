//! A game that the learner plays. It is stored after every move, and counts toward the suggested level unless helped.

use std::time::Duration;

use super::computer::{Computer, Reply};
use crate::activity::course;
use crate::activity::profile::Profile;
use crate::activity::settings::Settings;
use crate::message::{Message, opening};
use crate::progress::{GameId, SavedGame, saved_game};
use crate::rules::opening::{Action, Ask};
use crate::rules::{Colour, Game, Move, Point, Ruling};
use crate::search::{Cancel, Level};
use crate::tutor::Reason;
use crate::tutor::advice::{Advice, hint_limits};
use crate::tutor::live_game::{LiveGame, PlayerAction, Players};

/// Telling strong fifth moves apart takes longer than finding a move.
const OPENING_HINT_TIME: Duration = Duration::from_secs(2);

pub(crate) enum Hint {
    /// From the gentlest to the plainest.
    Steps(Vec<Reason>),
    /// What the top level would do at this step of an opening procedure.
    Opening(Option<PlayerAction>),
}

/// What comes of the learner naming a point.
pub(crate) enum Proposal {
    Play(PlayerAction),
    /// It is a foul, which is explained instead of being played.
    Stop,
    /// The coach looks at it first.
    AskCoach,
}

/// A [`LiveGame`] with its opponent and its place in the store.
pub(crate) struct Match {
    live: LiveGame,
    computer: Computer,
    /// What the computer did, since the learner last acted, that leaves no stone to see.
    news: Vec<Message>,
    /// With the text that this window last saved or read.
    stored: Option<(GameId, String)>,
    /// Whether it was started from within the tutor, where a beginner can be taken for one.
    pub(super) is_guided: bool,
    /// A whole game without help, whose result says something about the level.
    is_rated: bool,
}

impl Match {
    pub(crate) fn new(live: LiveGame, computer: Computer) -> Self {
        let is_rated = starts_rated(&live, &computer);
        Self { live, computer, news: Vec::new(), stored: None, is_guided: false, is_rated }
    }

    /// Goes on from a position, against the best defence.
    pub(crate) fn play_on(game: &Game, learner: Colour, profile: &mut Profile) -> Self {
        Self::at_level(game, learner, Level::TOP, profile)
    }

    pub(in crate::activity) fn at_level(game: &Game, learner: Colour, level: Level, profile: &mut Profile) -> Self {
        Self::new(LiveGame::new(game, Players::playing(learner)), Computer::new(level, profile.seed()))
    }

    /// With something to say before the first move.
    pub(in crate::activity) fn announced(self, news: Message) -> Self {
        Self { news: vec![news], ..self }
    }

    pub(crate) fn resume(saved: &SavedGame, profile: &mut Profile) -> Result<Self, Message> {
        let (live, level) = saved_game::restore(&saved.record.text).ok_or(Message::GameUnreadable)?;
        let fresh = Self::new(live, Computer::new(level, profile.seed()));
        Ok(Self {
            stored: Some((saved.id, saved.record.text.clone())),
            is_rated: saved.record.level.is_some(),
            ..fresh
        })
    }

    pub(crate) const fn live(&self) -> &LiveGame {
        &self.live
    }

    pub(crate) const fn computer(&self) -> &Computer {
        &self.computer
    }

    pub(crate) fn news(&self) -> Message {
        Message::paragraph(self.news.iter().cloned())
    }

    pub(crate) const fn is_over(&self) -> bool {
        self.live.game().outcome().is_some()
    }

    /// Unless the learner has chosen, the coach helps a beginner against the computer.
    fn is_coached(&self, Profile { settings, progress, .. }: &Profile) -> bool {
        let is_learning = || self.is_guided || !progress.lesson_places().is_empty();
        settings
            .coach
            .unwrap_or_else(|| self.live.learner().is_some() && is_learning() && course::is_beginner(progress))
    }

    pub(crate) fn propose(&self, point: Point, profile: &Profile) -> Proposal {
        match self.live.position().ruling(point) {
            _ if self.live.step().is_some() => Proposal::Play(PlayerAction::Opening(Action::Point(point))),
            Ok(Ruling::Forbidden(_)) if !profile.settings.strict => Proposal::Stop,
            Ok(Ruling::Legal) if self.is_coached(profile) => Proposal::AskCoach,
            _ => Proposal::Play(PlayerAction::Move(point.into())),
        }
    }

    pub(crate) fn act(&mut self, action: PlayerAction, profile: &mut Profile) -> Result<(), Message> {
        self.live.act(action)?;
        self.news.clear();
        self.save(profile);
        Ok(())
    }

    /// The search for the computer's next action.
    pub(crate) fn think(&self, settings: Settings) -> impl FnOnce(Cancel) -> Reply + Send + use<> {
        self.computer.think(&self.live, settings.thinking)
    }

    /// Carries out what the computer decided, and tells of anything that went wrong.
    pub(crate) fn take_reply(&mut self, Reply { action, failure }: Reply, profile: &mut Profile) -> Option<Message> {
        let mut trouble = failure.map(|failure| {
            let level = self.computer.level.get();
            if !failure.is_final {
                return failure.cause.then(Message::ComputerStandsIn { level });
            }
            self.computer.engine_name = None;
            failure.cause.then(Message::ComputerTakesOver { level })
        });
        self.news.extend(match action {
            Some(PlayerAction::Move(Move::Pass)) => Some(Message::ComputerPasses),
            _ => action
                .and_then(|action| self.option_label(action))
                .map(|label| Message::ComputerChose { label: label.into() }),
        });
        if action.is_none_or(|action| self.live.act(action).is_err()) {
            self.live.players = Players::Both;
            trouble = Some(Message::ComputerHasNoMove);
        }
        // A game in which the learner has not acted yet is not worth keeping.
        if self.stored.is_some() || self.is_over() {
            self.save(profile);
        }
        trouble
    }

    /// The label of the option that an action picks in the opening.
    pub(crate) fn option_label(&self, action: PlayerAction) -> Option<Message> {
        match (action, self.live.step()?.ask) {
            (PlayerAction::Opening(Action::Choice(index)), Ask::Choose { options, held }) => {
                Some(opening::label(*options.get(index)?, held))
            }
            _ => None,
        }
    }

    /// The search for a hint.
    pub(crate) fn hint(&mut self, profile: &mut Profile) -> Box<dyn FnOnce(Cancel) -> Hint + Send> {
        self.note_help();
        if self.live.step().is_none() {
            let position = self.live.position().clone();
            return Box::new(move |cancel| Hint::Steps(Advice::seek(&position, &hint_limits(cancel), 1).hints()));
        }
        let search = Computer::new(Level::TOP, profile.seed()).think(&self.live, OPENING_HINT_TIME);
        Box::new(move |cancel| Hint::Opening(search(cancel).action))
    }

    pub(crate) const fn note_help(&mut self) {
        self.is_rated = false;
    }

    pub(crate) fn undo(&mut self, profile: &mut Profile) -> Result<(), Message> {
        self.retrace(LiveGame::undo, profile).ok_or(Message::NothingToUndo)
    }

    pub(crate) fn redo(&mut self, profile: &mut Profile) -> Result<(), Message> {
        self.retrace(LiveGame::redo, profile).ok_or(Message::NothingToRedo)
    }

    fn retrace(&mut self, step: fn(&mut LiveGame) -> bool, profile: &mut Profile) -> Option<()> {
        let was_over = self.is_over();
        step(&mut self.live).then(|| {
            // A result stays on record; what follows is another game.
            self.stored.take_if(|_| was_over);
            self.note_help();
            self.news.clear();
            self.save(profile);
        })
    }

    pub(crate) fn resign(&mut self, profile: &mut Profile) {
        self.live.resign();
        self.save(profile);
    }

    /// Another game with the same start and players.
    pub(crate) fn play_again(&mut self) {
        (self.live, self.stored) = (self.live.afresh(), None);
        self.is_rated = starts_rated(&self.live, &self.computer);
    }

    pub(crate) fn set_players(&mut self, players: Players, profile: &mut Profile) {
        self.live.players = players;
        self.note_new_terms(profile);
    }

    pub(crate) fn set_level(&mut self, level: Level, profile: &mut Profile) -> Result<(), Message> {
        if self.computer.is_external() {
            return Err(Message::EngineHasNoLevels);
        }
        self.computer = Computer::new(level, profile.seed());
        self.note_new_terms(profile);
        Ok(())
    }

    /// Sides and levels may be changed freely until both players have moved.
    fn note_new_terms(&mut self, profile: &mut Profile) {
        self.is_rated &= self.live.game().moves().len() < 2;
        if self.stored.is_some() {
            self.save(profile);
        }
    }

    fn save(&mut self, profile: &mut Profile) {
        let (record, now) = (saved_game::record(&self.live, self.computer.level, self.is_rated), profile.now());
        let id = match &self.stored {
            Some((id, before)) => profile.progress.continue_game(*id, before, &record, now),
            None => profile.progress.save_game(&record, now),
        };
        self.stored = Some((id, record.text));
    }
}

/// Only a game from the empty board, against a built-in level, can say something about that level.
fn starts_rated(live: &LiveGame, computer: &Computer) -> bool {
    live.position().board().stone_count() == 0 && !computer.is_external()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::activity::game::GameSetup;
    use crate::progress::Progress;

    /// The level that the store has for a game in which `meddle` comes between two moves.
    fn rated_level(meddle: fn(&mut Match, &mut Profile)) -> Option<u8> {
        let profile = &mut Profile::new(Progress::in_memory(), 1);
        let mut played = GameSetup { level: Level::ALL[0], ..GameSetup::suggested(profile) }.start(profile);
        played.act(PlayerAction::Move(Move::Place("h8".parse().unwrap())), profile).unwrap();
        let reply = played.think(profile.settings)(Cancel::new());
        assert_eq!(played.take_reply(reply, profile), None);
        meddle(&mut played, profile);
        played.resign(profile);
        profile.progress.games()[0].record.level
    }

    #[test]
    fn only_a_game_without_help_or_changes_is_rated() {
        assert_eq!(rated_level(|_, _| {}), Some(1));
        assert_eq!(rated_level(|played, profile| drop(played.hint(profile))), None);
        assert_eq!(rated_level(|played, profile| played.undo(profile).unwrap()), None);
        assert_eq!(rated_level(|played, profile| played.set_level(Level::TOP, profile).unwrap()), None);
    }
}
