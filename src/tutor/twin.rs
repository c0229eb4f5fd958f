//! A question's twin: the same but for one stone, and with another answer.

use super::answer::{AnswerKey, Choice};
use super::budget::remark_solver;
use super::question::Question;
use super::scene::{Mark, Reason, Scene};
use crate::message::Message;
use crate::rules::{Colour, Point, Position};

/// No stone further than this from the point in question can have a say on its own lines.
const REACH: u8 = 5;

pub(crate) struct Twin {
    pub question: Question,
    /// Where the two differ, and the stone that one of them has there.
    stone: (Point, Colour),
    /// The answers with that stone, and without it.
    answers: [Choice; 2],
}

fn answer(question: &Question) -> Option<Choice> {
    let Ok(AnswerKey::Choices(choices)) = question.key(&mut remark_solver()) else { return None };
    choices.first().copied()
}

impl Twin {
    /// The subtlest twin of a question about one point: an opponent's stone before an own, and the furthest away.
    pub(crate) fn of(original: &Question) -> Option<Self> {
        let (at, position, truth) = (original.task.at()?, &original.position, answer(original)?);
        let side = position.board().get(at).unwrap_or(position.to_move());
        let twin_at = |(point, added): (Point, Colour)| {
            let mut board = position.board().clone();
            let removed = board.remove(point);
            if removed.is_none() {
                board.place(point, added).ok()?;
            }
            let question =
                Question::new(original.task.clone(), Position::new(position.rules(), board, position.to_move()).ok()?);
            let other = answer(&question).filter(|&other| other != truth)?;
            let answers = if removed.is_some() { [truth, other] } else { [other, truth] };
            Some(Self { question, stone: (point, removed.unwrap_or(added)), answers })
        };
        let near = position.size().points().filter(|&point| (1..=REACH).contains(&point.distance(at)));
        near.flat_map(|point| Colour::ALL.map(|colour| (point, colour)))
            .filter_map(twin_at)
            .max_by_key(|twin| (twin.stone.1 != side, twin.stone.0.distance(at)))
    }

    /// Points the change out, before the question.
    pub(crate) fn preface(&self) -> Reason {
        let (point, side) = self.stone;
        Scene::default().mark([&point], Mark::Key).says(if self.question.position.board().is_vacant(point) {
            Message::TwinRemoved { side, point }
        } else {
            Message::TwinAdded { side, point }
        })
    }

    /// After the verdict.
    pub(crate) fn moral(&self) -> Message {
        let (point, [with, without]) = (self.stone.0, self.answers);
        Message::TwinMoral { point, label: with.label.clone().into(), name: without.label.clone().into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Ruleset, Size};
    use crate::tutor::Task;

    #[test]
    fn one_stone_turns_a_foul_into_a_legal_move_and_back() {
        let board = Board::from_lists(Size::STANDARD, "g8 i8 h7 h9", "e8").unwrap();
        let position = Position::new(Ruleset::Renju, board, Colour::Black).unwrap();
        let foul = Question::new(Task::IsForbidden { at: "h8".parse().unwrap() }, position);
        let twin = Twin::of(&foul).unwrap();
        assert_eq!(
            (twin.stone.0.to_string().as_str(), twin.answers.map(|answer| answer.name)),
            ("k8", ["legal", "double-three"])
        );
        assert_eq!(Twin::of(&twin.question).unwrap().answers.map(|answer| answer.name), ["legal", "double-three"]);
    }
}
