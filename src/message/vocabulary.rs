//! The referee's outcomes and refusals, and the opponent's levels.

use super::Message;
use crate::rules::{Ending, Foul, IllegalMove, Outcome, Point, Position, Ruleset, Size};
use crate::search::{Level, Method};

impl Message {
    /// The rules and the board: `Renju, 15×15`. Official Renju is played on that size alone.
    pub(crate) fn setting(position: &Position) -> Self {
        let (rules, size) = (position.rules(), position.size());
        if rules == Ruleset::Renju && size != Size::STANDARD {
            Message::SettingVariant { rules, size }
        } else {
            Message::SettingUsual { rules, size }
        }
    }

    /// The setting of a record, whose rules may be a guess.
    pub(crate) fn setting_of_record(position: &Position, is_assumed: bool) -> Self {
        let setting = Self::setting(position);
        if is_assumed { Message::SettingAssumed { setting: setting.into() } } else { setting }
    }

    /// A ruleset in a sentence.
    pub(crate) const fn about(rules: Ruleset) -> Self {
        match rules {
            Ruleset::Freestyle => Self::AboutFreestyle,
            Ruleset::ExactFive => Self::AboutExactFive,
            Ruleset::Renju => Self::AboutRenju,
        }
    }

    /// How a game ended, as a sentence of its own.
    pub(crate) fn ended(outcome: Outcome) -> Self {
        Message::GameEnded { outcome: Self::from(outcome).into() }
    }

    /// Each forbidden point with its foul.
    pub(crate) fn fouls(fouls: &[(Point, Foul)]) -> Vec<Self> {
        fouls.iter().map(|&(point, foul)| Message::PointWithFoul { point, foul }).collect()
    }

    pub(crate) fn level_name(level: Level) -> Self {
        match level.get() {
            1 => Message::LevelNewcomer,
            2 => Message::LevelBeginner,
            3 => Message::LevelCasual,
            4 => Message::LevelKeen,
            5 => Message::LevelSkilled,
            6 => Message::LevelClub,
            7 => Message::LevelExpert,
            _ => Message::LevelMaster,
        }
    }
}

impl From<Outcome> for Message {
    fn from(outcome: Outcome) -> Self {
        match (outcome.winner, outcome.ending) {
            (Some(winner), Ending::Foul(foul)) => Message::OutcomeFoul { winner, foul },
            (Some(winner), Ending::Resignation) => Message::OutcomeResigned { winner, loser: winner.opponent() },
            (Some(winner), _) if outcome.is_by_overline() => Message::OutcomeOverline { winner },
            (Some(winner), _) => Message::OutcomeFive { winner },
            (None, Ending::Passes) => Message::OutcomePasses,
            (None, _) => Message::OutcomeFullBoard,
        }
    }
}

impl From<IllegalMove> for Message {
    fn from(refusal: IllegalMove) -> Self {
        match refusal {
            IllegalMove::OffBoard(point, size) => Message::IllegalOffBoard { point, size, corner: size.last_point() },
            IllegalMove::Occupied(point) => Message::IllegalOccupied { point },
            IllegalMove::NoPassing => Message::IllegalPass,
            IllegalMove::GameOver(outcome) => Message::IllegalGameOver { outcome: Self::from(outcome).into() },
        }
    }
}

impl From<Method> for Message {
    fn from(method: Method) -> Self {
        match method {
            Method::Vcf => Message::MeansFours,
            Method::Vct => Message::MeansThreats,
        }
    }
}
