//! The choices before a new game.

use super::computer::Computer;
use super::played::Match;
use crate::activity::profile::Profile;
use crate::rules::opening::{Opening, Procedure, Seat};
use crate::rules::{Game, Position, Ruleset, Size};
use crate::search::Level;
use crate::tutor::live_game::{LiveGame, Players};

/// The store's key for the ruleset of the last new game.
const LAST_RULES: &str = "rules";

pub(crate) struct GameSetup {
    pub rules: Ruleset,
    pub size: Size,
    pub procedure: Option<Procedure>,
    pub players: Players,
    pub level: Level,
}

impl GameSetup {
    /// The rules of the last game, against the level that the learner's results suggest.
    pub(crate) fn suggested(Profile { progress, .. }: &Profile) -> Self {
        let rules = progress.setting(LAST_RULES).and_then(|name| name.parse().ok()).unwrap_or(Ruleset::Freestyle);
        let (players, level) = (Players::Person(Seat::Opener), Computer::suggested_level(progress));
        Self { rules, size: Size::STANDARD, procedure: None, players, level }
    }

    /// A procedure brings its usual rules.
    pub(crate) fn set_procedure(&mut self, procedure: Option<Procedure>) {
        (self.procedure, self.rules) = (procedure, procedure.map_or(self.rules, Procedure::usual_rules));
    }

    pub(crate) fn live_game(&self) -> LiveGame {
        match self.procedure {
            Some(procedure) => LiveGame::opening(Opening::new(procedure, self.rules, self.size), self.players),
            None => LiveGame::new(&Game::new(Position::empty(self.rules, self.size)), self.players),
        }
    }

    pub(crate) fn start(&self, profile: &mut Profile) -> Match {
        profile.progress.set_setting(LAST_RULES, self.rules.name());
        let mut played = Match::new(self.live_game(), Computer::new(self.level, profile.seed()));
        played.is_guided = true;
        played
    }
}
