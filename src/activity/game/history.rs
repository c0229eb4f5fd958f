//! The games that have been played in the tutor.

use crate::formats::Record;
use crate::message::Message;
use crate::progress::{GameResult, Progress, SavedGame, saved_game};
use crate::rules::{Colour, Game};
use crate::search::Level;

pub(crate) struct PastGame {
    pub saved: SavedGame,
    /// A game that cannot be read is listed too, and can be deleted.
    pub read: Option<ReadGame>,
}

pub(crate) struct ReadGame {
    pub game: Game,
    pub learner: Option<Colour>,
    level: Level,
}

/// The latest first.
pub(crate) fn history(progress: &Progress) -> Vec<PastGame> {
    let read = |saved: SavedGame| {
        let restored = saved_game::restore(&saved.record.text);
        let read = restored.map(|(live, level)| ReadGame { game: live.game().clone(), learner: live.learner(), level });
        PastGame { saved, read }
    };
    progress.games().into_iter().map(read).collect()
}

impl PastGame {
    pub(crate) fn result(&self) -> Message {
        let Some(ReadGame { game, learner, .. }) = &self.read else { return Message::PastUnreadable };
        match (game.outcome().map(|outcome| outcome.winner), *learner) {
            (None, _) => Message::PastUnfinished,
            (Some(None), _) => Message::PastDraw,
            (Some(Some(winner)), None) => Message::PastWonBy { winner },
            (Some(winner), learner) if winner == learner => Message::PastWon,
            (Some(_), _) => Message::PastLost,
        }
    }

    pub(crate) fn detail(&self) -> Message {
        let Some(ReadGame { game, learner, level }) = &self.read else { return Message::PastDamaged };
        let count = game.moves().len();
        match *learner {
            Some(side) => Message::PastAgainstLevel { side, level: level.get(), count },
            None => Message::PastTwoPlayers { count },
        }
    }

    /// The game as a file would have it.
    pub(crate) fn record(&self) -> Option<Record> {
        let ReadGame { game, learner, level } = self.read.as_ref()?;
        let mut record = Record::from_game(game);
        let computer =
            |colour: Colour| (*learner == Some(colour.opponent())).then(|| format!("gomoku-tutor, level {level}"));
        (record.info.black, record.info.white) = (computer(Colour::Black), computer(Colour::White));
        record.info.date = Some(self.saved.started.day().to_string());
        Some(record)
    }
}

/// Each level, with whether the learner has beaten it in a whole game without help.
pub(crate) fn levels_beaten(progress: &Progress) -> [(Level, bool); Level::ALL.len()] {
    let mut won = progress.games();
    won.retain(|game| game.record.result == Some(GameResult::Won));
    Level::ALL.map(|level| (level, won.iter().any(|game| game.record.level == Some(level.get()))))
}
