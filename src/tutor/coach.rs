//! The coach, who speaks up before a move that is proved to throw a game or a win away.

use super::review::{Certainty, MistakeKind, examine};
use super::scene::Reason;
use crate::message::Message;
use crate::rules::{Point, Position, Ruling};
use crate::search::Cancel;

/// What the coach has against a move. The scenes are drawn over the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    /// Gives no point away, so that the player can look again.
    pub headline: Reason,
    /// The forced line, and the better move.
    pub reasons: Vec<Reason>,
}

/// Warns of a legal move that allows a forced loss, where another does not, or that passes up a forced win.
pub(crate) fn advise(position: &Position, point: Point, cancel: &Cancel) -> Option<Warning> {
    if position.ruling(point) != Ok(Ruling::Legal) {
        return None;
    }
    let finding = examine(position, point.into(), cancel).filter(|finding| !finding.is_past_saving)?;
    if cancel.is_cancelled() || !finding.loses() && finding.certainty != Certainty::Proved {
        return None;
    }
    let (side, enemy) = (position.to_move(), position.to_move().opponent());
    let count = finding.depth()?;
    let text = match finding.kind {
        MistakeKind::MissedFive => Message::CoachMissedFive { side, point },
        MistakeKind::MissedWin(_) => Message::CoachMissedWin { side, point, count },
        MistakeKind::UnblockedFour => Message::CoachUnblockedFour { point, enemy },
        MistakeKind::IgnoredThree => Message::CoachIgnoredThree { point, enemy },
        _ => Message::CoachForcedLoss { point, enemy, count },
    };
    Some(Warning { headline: finding.played_scene().says(text), reasons: finding.reasons() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Colour, Ruleset, Size};

    fn advice(black: &str, white: &str, point: &str) -> Option<Warning> {
        let board = Board::from_lists(Size::STANDARD, black, white).unwrap();
        let position = Position::new(Ruleset::Freestyle, board, Colour::Black).unwrap();
        advise(&position, point.parse().unwrap(), &Cancel::new())
    }

    #[test]
    fn a_loss_is_foretold_and_shown_only_on_request() {
        let warning = advice("a1 a3 o1", "h8 i8 j8", "c12").unwrap();
        assert_eq!(warning.headline.text.english(), "After c12, White wins by force. Look for an open three.");
        assert_eq!((warning.headline.scene.ghosts.len(), warning.headline.scene.marks.len()), (1, 0));
        assert!(warning.reasons.iter().any(|reason| reason.text.english().contains("five in a row")));
        assert_eq!(advice("a1 a3 o1", "h8 i8 j8", "g8"), None);
    }

    #[test]
    fn a_win_that_is_let_go_is_pointed_out() {
        let warning = advice("h8 i8 j8", "a1 a3 o1", "c12").unwrap();
        assert_eq!(warning.headline.text.english(), "Black has a forced win in two moves, and c12 lets it go.");
    }

    #[test]
    fn nothing_is_said_of_a_slower_win_or_in_a_lost_position() {
        assert_eq!(advice("h8 i8 j8 k8", "a1 a3 o1 o3", "c12"), None);
        assert_eq!(advice("a1 a3 o1 o3", "h8 i8 j8 k8", "c12"), None);
    }
}
