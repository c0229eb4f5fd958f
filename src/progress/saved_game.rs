//! A game as the store keeps it. Every later release has to read what this one writes.

use serde::{Deserialize, Serialize};

use super::records::{GameRecord, GameResult};
use crate::formats::moves::{parse_moves, spell_moves};
use crate::rules::opening::{Opening, Seat};
use crate::rules::{Board, Colour, Ending, Game, Position, Size};
use crate::search::Level;
use crate::tutor::live_game::{LiveGame, PlayerAction, Players};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    format: u32,
    rules: String,
    size: usize,
    /// The stones and the turn before the first move.
    black: String,
    white: String,
    to_move: String,
    opening: Option<String>,
    /// The actions of the opening procedure.
    actions: Vec<String>,
    /// The moves after them.
    moves: String,
    resigned: Option<String>,
    /// The learner's seat, `opener` or `other`; none for two people.
    seat: Option<String>,
    level: u8,
}

/// `is_rated` says whether the result should bear on the suggested level.
pub(crate) fn record(live: &LiveGame, level: Level, is_rated: bool) -> GameRecord {
    let (game, start) = (live.game(), live.game().start());
    let stones = |colour| start.board().list(colour);
    let (mut actions, mut moves) = (Vec::new(), Vec::new());
    for action in live.actions() {
        match action {
            PlayerAction::Opening(action) => actions.push(action.to_string()),
            PlayerAction::Move(turn) => moves.push(turn),
        }
    }
    let resigned =
        game.outcome().filter(|outcome| outcome.ending == Ending::Resignation).and_then(|outcome| outcome.winner);
    let saved = Saved {
        format: FORMAT,
        rules: start.rules().name().to_owned(),
        size: start.size().get().into(),
        black: stones(Colour::Black),
        white: stones(Colour::White),
        to_move: start.to_move().name().to_owned(),
        opening: live.opening.as_ref().map(|opening| opening.procedure().name().to_owned()),
        actions,
        moves: spell_moves(&moves),
        resigned: resigned.map(|winner| winner.opponent().name().to_owned()),
        seat: match live.players {
            Players::Person(Seat::Opener) => Some("opener".to_owned()),
            Players::Person(Seat::Other) => Some("other".to_owned()),
            Players::Both => None,
        },
        level: level.get(),
    };
    let result = game.outcome().zip(live.learner()).map(|(outcome, learner)| match outcome.winner {
        None => GameResult::Drawn,
        Some(winner) if winner == learner => GameResult::Won,
        Some(_) => GameResult::Lost,
    });
    let text = serde_json::to_string(&saved).unwrap_or_default();
    GameRecord { text, finished: game.outcome().is_some(), level: is_rated.then_some(level.get()), result }
}

/// The game and the computer's level, unless the text is damaged or from a newer release.
pub(crate) fn restore(text: &str) -> Option<(LiveGame, Level)> {
    let saved: Saved = serde_json::from_str(text).ok().filter(|saved: &Saved| saved.format == FORMAT)?;
    let (rules, size) = (saved.rules.parse().ok()?, Size::new(saved.size).ok()?);
    let players = match saved.seat.as_deref() {
        Some("opener") => Players::Person(Seat::Opener),
        Some(_) => Players::Person(Seat::Other),
        None => Players::Both,
    };
    let start =
        Position::new(rules, Board::from_lists(size, &saved.black, &saved.white).ok()?, saved.to_move.parse().ok()?)
            .ok()?;
    let mut live = match saved.opening {
        Some(name) => LiveGame::opening(Opening::new(name.parse().ok()?, rules, size), players),
        None => LiveGame::new(&Game::new(start), players),
    };
    for action in saved.actions {
        live.act(PlayerAction::Opening(action.parse().ok()?)).ok()?;
    }
    for turn in parse_moves(&saved.moves).ok()? {
        live.act(PlayerAction::Move(turn)).ok()?;
    }
    if let Some(loser) = saved.resigned {
        live.resign_as(loser.parse().ok()?);
    }
    Some((live, Level::new(saved.level)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Written by format 1. It must open in every later release.
    const FORMAT_1: &str = r##"{"format":1,"rules":"exact-five","size":15,"black":"","white":"","to_move":"black","opening":"swap","actions":["h8","h9","j10","#1"],"moves":"k3 c12","resigned":"white","seat":"other","level":3}"##;

    #[test]
    fn a_stored_game_opens_whole_and_is_written_the_same() {
        let (live, level) = restore(FORMAT_1).unwrap();
        assert_eq!(spell_moves(live.game().moves()), "h8 h9 j10 k3 c12");
        assert_eq!(live.game().outcome().unwrap().to_string(), "Black wins: White resigned");
        assert_eq!(record(&live, level, true).text, FORMAT_1);
    }

    #[test]
    fn a_newer_or_damaged_game_is_not_guessed_at() {
        assert!(restore(&FORMAT_1.replace(":1,", ":2,")).is_none());
        assert!(restore(&FORMAT_1.replace("k3", "h8")).is_none());
    }
}
