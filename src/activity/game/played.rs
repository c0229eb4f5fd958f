//! A game that the learner plays. It is stored after every move, and counts toward the suggested level unless helped.

use std::time::Duration;

use super::computer::{Computer, Reply};
use crate::activity::profile::Profile;
use crate::activity::settings::Settings;
use crate::message::{Message, opening};
use crate::progress::{self, GameId, SavedGame, saved_game};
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
    id: Option<GameId>,
    /// A whole game without help, whose result says something about the level.
    is_rated: bool,
}

impl Match {
    pub(crate) fn new(live: LiveGame, computer: Computer) -> Self {
        let is_rated = starts_rated(&live, &computer);
        Self { live, computer, news: Vec::new(), id: None, is_rated }
    }

    /// Goes on from a lesson or a puzzle, against the best defence.
    pub(crate) fn play_on(game: &Game, learner: Colour, profile: &mut Profile) -> Self {
        Self::new(LiveGame::new(game, Players::playing(learner)), Computer::new(Level::TOP, profile.seed()))
    }

    pub(crate) fn resume(saved: &SavedGame, profile: &mut Profile) -> Result<Self, Message> {
        let (live, level) = saved_game::restore(&saved.record.text).ok_or(Message::GameUnreadable)?;
        let fresh = Self::new(live, Computer::new(level, profile.seed()));
        Ok(Self { id: Some(saved.id), is_rated: saved.record.level.is_some(), ..fresh })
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

    pub(crate) fn propose(&self, point: Point, settings: Settings) -> Proposal {
        match self.live.position().ruling(point) {
            _ if self.live.step().is_some() => Proposal::Play(PlayerAction::Opening(Action::Point(point))),
            Ok(Ruling::Forbidden(_)) if !settings.strict => Proposal::Stop,
            Ok(Ruling::Legal) if settings.coach => Proposal::AskCoach,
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
            self.computer.engine_name = None;
            failure.then(Message::ComputerTakesOver { level: self.computer.level.get() })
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
        if self.id.is_some() || self.is_over() {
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
            self.id = self.id.filter(|_| !was_over);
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
        (self.live, self.id) = (self.live.afresh(), None);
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
        if self.id.is_some() {
            self.save(profile);
        }
    }

    fn save(&mut self, Profile { progress, .. }: &mut Profile) {
        let record = saved_game::record(&self.live, self.computer.level, self.is_rated);
        match self.id {
            Some(id) => progress.update_game(id, &record, progress::now()),
            None => self.id = Some(progress.save_game(&record, progress::now())),
        }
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
