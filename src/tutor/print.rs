//! Scenes and puzzles as diagrams for paper.

use super::answer::{AnswerKey, NoKey};
use super::puzzle::Puzzle;
use super::scene::{Mark, Scene};
use super::tasks::TaskKind;
use crate::formats::svg::{self, Diagram, Exercise};
use crate::message::Message;
use crate::rules::{Point, Position};
use crate::search::Solver;

/// A position with a scene's ghosts as numbered stones.
pub(crate) fn diagram(position: &Position, scene: &Scene, caption: String) -> Diagram {
    let sign = |&(point, mark)| match mark {
        Mark::Shape | Mark::Obstacle => None,
        Mark::Key | Mark::Chosen | Mark::Right | Mark::Missed => Some((point, svg::Mark::Circle)),
        Mark::Wrong | Mark::Forbidden => Some((point, svg::Mark::Cross)),
        Mark::Asked => Some((point, svg::Mark::Label("?".to_owned()))),
        Mark::Chance(percent) => Some((point, svg::Mark::Label(percent.to_string()))),
        Mark::Label(label) => Some((point, svg::Mark::Label(label.to_string()))),
    };
    Diagram {
        numbered: scene.ghosts.iter().zip(1..).map(|(ghost, number)| (ghost.point, ghost.colour, number)).collect(),
        marks: scene.marks.iter().filter_map(sign).collect(),
        shapes: scene.shape_lines(position.board()),
        caption,
        ..Diagram::new(position.board().clone())
    }
}

/// A puzzle for a worksheet, with every answer that the engine accepts. `say` words a message for the page.
pub(crate) fn exercise(
    puzzle: &Puzzle,
    solver: &mut Solver,
    say: impl Fn(&Message) -> String,
) -> Result<Exercise, NoKey> {
    let (question, position) = (&puzzle.question, &puzzle.question.position);
    let boxes = puzzle.choices().iter().map(|&choice| Message::SheetChoice { label: puzzle.label_of(choice).into() });
    let prompt = Message::paragraph(std::iter::once(puzzle.prompt()).chain(question.caveat(solver)).chain(boxes));
    let explained = question.solution(solver)?.headline;
    let (scene, addition) = match question.key(solver)? {
        AnswerKey::Points(right) => {
            let named = explained.text.points();
            let points: Vec<Point> = right.iter().copied().filter(|point| !named.contains(point)).collect();
            (
                Scene::default().mark(&right, Mark::Right),
                (!points.is_empty()).then_some(Message::SheetAlsoRight { points }),
            )
        }
        AnswerKey::Choices(_) => (question.scene(), None),
        AnswerKey::Line(_) => (explained.scene, Some(Message::SheetNumbers)),
    };
    let title = match question.kind() {
        TaskKind::WhoWins => question.kind().title(),
        kind => Message::SheetTitle { title: kind.title().into(), rules: position.rules() },
    };
    Ok(Exercise {
        title: say(&title),
        question: diagram(position, &question.scene(), say(&prompt)),
        answer: diagram(position, &scene, say(&explained.text.then(addition))),
    })
}
