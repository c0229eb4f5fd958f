//! What the tasks that are answered by marking points share.

use crate::message::Message;
use crate::rules::Point;
use crate::tutor::answer::Feedback;
use crate::tutor::scene::{Mark, Reason, Scene};

/// Compares marks with the wanted points. `explain` gives the reasons for one point, the first of them a summary.
pub(super) fn grade_marks(
    wanted: &[Point],
    marked: &[Point],
    mut explain: impl FnMut(Point) -> Vec<Reason>,
) -> Feedback {
    let (found, missed): (Vec<_>, Vec<_>) = wanted.iter().partition(|point| marked.contains(point));
    let mut wrong: Vec<_> = marked.iter().copied().filter(|point| !wanted.contains(point)).collect();
    wrong.sort();
    let scene = Scene::default().mark(&found, Mark::Right).mark(&missed, Mark::Missed).mark(&wrong, Mark::Wrong);
    let (mut reasons, is_right) = (Vec::new(), missed.is_empty() && wrong.is_empty());
    let mut add = |points: &[Point], frame: fn(Message) -> Message| {
        for &point in points {
            let mut group = explain(point).into_iter();
            // The first point that went wrong decides.
            let decides = reasons.is_empty() && !is_right;
            reasons.extend(group.next().map(|summary| Reason { decides, ..summary.quoted(frame) }));
            reasons.extend(group.map(Reason::nested));
        }
    };
    add(&missed, |statement| Message::MarkMissed { statement: statement.into() });
    add(&wrong, |statement| Message::MarkWrong { statement: statement.into() });
    add(&found, |statement| statement);
    let statement = match (missed.is_empty(), wrong.is_empty()) {
        (true, true) if found.is_empty() => return Feedback::correct(scene, Message::MarksNone, reasons),
        (true, true) => return Feedback::correct(scene, Message::MarksAllFound { points: found }, reasons),
        (false, true) => Message::MarksMissed { missed },
        (true, false) => Message::MarksWrong { wrong },
        (false, false) => Message::MarksMissedAndWrong { missed, wrong },
    };
    Feedback::wrong(scene, statement, reasons)
}

/// The last hint of a marking task.
pub(super) fn reveal(points: &[Point]) -> Reason {
    Scene::default().mark(points, Mark::Key).says(Message::HintMark { points: points.to_vec() })
}
