//! What a move does on the board: the lines that it builds and cuts, and the threats that it makes, prepares or meets.

use crate::message::Message;
use crate::rules::{Point, Position, Ruling, Shape, ShapeKind, Verdict};
use crate::search::{Limits, Solver};
use crate::tutor::scene::{Mark, Reason, Scene};
use crate::tutor::{describe, explain, threat};

/// Enough for the wins by fours that a person would call a threat.
const THREAT_NODES: u64 = 2_000;

/// One thing that a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Purpose {
    /// A fact of the board, in a sentence that starts with the point.
    pub reason: Reason,
    /// The id of the lesson that teaches the idea.
    pub lesson: &'static str,
    /// The stones that it is about, for a hint that does not give the point away.
    pub stones: Vec<Point>,
}

/// A legal move of the side to move, and the positions around it.
struct Inquiry<'a> {
    position: &'a Position,
    point: Point,
    verdict: Verdict,
    /// After the move, with the mover to move again.
    again: Position,
}

/// What a legal move does, the weightiest first. It is empty for a move that touches no line.
pub(crate) fn purposes(position: &Position, point: Point) -> Vec<Purpose> {
    let verdict = position.verdict(point, position.to_move());
    let inquiry = Inquiry { position, point, verdict, again: position.after(point).passed() };
    if inquiry.verdict.ruling == Ruling::Wins {
        return Vec::from_iter(inquiry.makes());
    }
    let defence = inquiry.blocks().or_else(|| inquiry.stops_fours()).or_else(|| inquiry.takes_point());
    let attack = inquiry.makes().or_else(|| inquiry.prepares());
    let quiet = [inquiry.cuts().filter(|_| defence.is_none()), inquiry.builds().filter(|_| attack.is_none())];
    let mut found: Vec<_> =
        [defence, attack].into_iter().chain(quiet).chain([inquiry.changes_fouls()]).flatten().collect();
    // A quiet move that both builds and cuts is the idea of a lesson of its own.
    if let [first, _, ..] = &mut found[..]
        && first.lesson == "twos"
    {
        first.lesson = "two-jobs";
    }
    found
}

fn win_by_fours(position: &Position) -> Option<Vec<Point>> {
    threat::vcf(position, &mut Solver::new(Limits::default().nodes(THREAT_NODES))).ok().flatten()
}

impl Inquiry<'_> {
    fn purpose<'s>(&self, text: Message, lesson: &'static str, shapes: impl IntoIterator<Item = &'s Shape>) -> Purpose {
        let mut stones: Vec<_> = shapes.into_iter().flat_map(|shape| shape.stones.clone()).collect();
        stones.retain(|&stone| !self.position.board().is_vacant(stone));
        stones.sort();
        stones.dedup();
        Purpose {
            reason: Scene::line(self.position, &[self.point]).mark(&stones, Mark::Shape).says(text),
            lesson,
            stones,
        }
    }

    fn blocks(&self) -> Option<Purpose> {
        let shape = describe::threats_blocked(self.position, self.point).into_iter().next()?;
        let (point, enemy, stones) = (self.point, self.verdict.colour.opponent(), shape.stones.clone());
        Some(if shape.is_four() {
            self.purpose(Message::PurposeBlocksFour { point, enemy, stones }, "block-or-lose", [&shape])
        } else {
            self.purpose(Message::PurposeBlocksThree { point, enemy, stones }, "which-end-to-block", [&shape])
        })
    }

    fn stops_fours(&self) -> Option<Purpose> {
        let (point, enemy, attacker) = (self.point, self.verdict.colour.opponent(), self.position.passed());
        let line = win_by_fours(&attacker).filter(|_| self.verdict.fours() == 0)?;
        let (&first, None) = (line.first()?, win_by_fours(&self.position.after(point))) else { return None };
        let start = attacker.verdict(first, enemy);
        let shapes = start.shapes.iter().filter(|shape| shape.is_threat());
        Some(if shapes.clone().count() > 1 {
            self.purpose(
                Message::PurposeStopsFork { point, enemy, first, made: describe::made(&start).into() },
                "stopping-forks",
                shapes,
            )
        } else {
            self.purpose(Message::PurposeStopsVcf { point, enemy, first }, "stopping-vcf", shapes)
        })
    }

    /// The opponent's best point is often one's own.
    fn takes_point(&self) -> Option<Purpose> {
        let (point, enemy) = (self.point, self.verdict.colour.opponent());
        let theirs = Some(self.position.verdict(point, enemy)).filter(|theirs| theirs.ruling == Ruling::Legal)?;
        let threats: Vec<_> = theirs.shapes.iter().filter(|shape| shape.is_threat()).collect();
        let lesson = match threats.len() {
            0 => return None,
            1 => "twos",
            _ => "stopping-forks",
        };
        Some(self.purpose(
            Message::PurposeTakesPoint { point, enemy, made: describe::made(&theirs).into() },
            lesson,
            threats,
        ))
    }

    fn makes(&self) -> Option<Purpose> {
        let (point, side, made) = (self.point, self.verdict.colour, describe::made(&self.verdict));
        let (fours, threes) = (self.verdict.fours(), self.verdict.count(ShapeKind::OpenThree));
        let lesson = match (fours, threes) {
            _ if self.verdict.ruling == Ruling::Wins => {
                return Some(self.purpose(
                    Message::GoalMet { point, made: made.into() },
                    "five-in-a-row",
                    self.verdict.shapes.first(),
                ));
            }
            (0, 0) => return None,
            (2.., _) => "double-four",
            (1, 1..) => "four-three-fork",
            (0, 2..) => "double-three",
            (1, 0) => "open-and-closed-fours",
            (0, 1) => "open-threes",
        };
        let text = Message::PurposeKeepsInitiative { point, made: made.into(), side };
        Some(self.purpose(text, lesson, self.verdict.shapes.iter().filter(|shape| shape.is_threat())))
    }

    /// A quiet move that threatens to win by fours.
    fn prepares(&self) -> Option<Purpose> {
        let line = win_by_fours(&self.again).filter(|_| win_by_fours(self.position).is_none())?;
        let (point, &first) = (self.point, line.first()?);
        let start = self.again.verdict(first, self.verdict.colour);
        let shapes = start.shapes.iter().filter(|shape| shape.is_threat());
        Some(if shapes.clone().count() > 1 && line.len() <= 5 {
            self.purpose(
                Message::PurposePreparesFork { point, first, made: describe::made(&start).into() },
                "mise",
                shapes,
            )
        } else {
            self.purpose(Message::PurposePreparesVcf { point, first }, "fukumi", shapes)
        })
    }

    /// The opponent's twos and closed threes that are worth less afterwards.
    fn cuts(&self) -> Option<Purpose> {
        let (point, enemy) = (self.point, self.verdict.colour.opponent());
        let after = self.again.standing_shapes(enemy);
        let is_intact = |shape: &Shape| {
            after
                .iter()
                .any(|kept| (kept.kind, &kept.stones, &kept.points) == (shape.kind, &shape.stones, &shape.points))
        };
        let mut cut = self.position.standing_shapes(enemy);
        cut.retain(|shape| is_material(shape) && !is_intact(shape));
        let parts = Some(names(&cut)).filter(|names| !names.is_empty())?;
        Some(self.purpose(Message::PurposeCuts { point, enemy, parts }, "twos", &cut))
    }

    fn builds(&self) -> Option<Purpose> {
        let built: Vec<_> = self.verdict.shapes.iter().filter(|shape| is_material(shape)).cloned().collect();
        let (point, parts) = (self.point, Some(names(&built)).filter(|names| !names.is_empty())?);
        let lesson =
            if built.iter().any(|shape| shape.kind == ShapeKind::ClosedThree) { "closed-threes" } else { "twos" };
        Some(self.purpose(Message::PurposeBuilds { point, parts }, lesson, &built))
    }

    fn changes_fouls(&self) -> Option<Purpose> {
        let forbidden = |position: &Position| position.forbidden_points().into_iter().map(|(point, _)| point).collect();
        let (before, after): (Vec<_>, Vec<_>) = (forbidden(self.position), forbidden(&self.again));
        let point = self.point;
        let &other = before.iter().find(|&&other| other != point && !after.contains(&other))?;
        let is_black = self.position.rules().restricts(self.verdict.colour);
        let freed = self.again.verdict(other, self.verdict.colour);
        is_black.then(|| {
            self.purpose(Message::PurposeLiftsFoul { point, other }, "black-ways-out", explain::notable(&freed))
        })
    }
}

/// What threats are made of.
const fn is_material(shape: &Shape) -> bool {
    matches!(shape.kind, ShapeKind::OpenTwo | ShapeKind::ClosedThree)
}

fn names(shapes: &[Shape]) -> Vec<Message> {
    let name = |shape: &Shape| {
        let stones = shape.stones.clone();
        if shape.kind == ShapeKind::OpenTwo {
            Message::MaterialTwo { stones }
        } else {
            Message::MaterialThree { stones }
        }
    };
    shapes.iter().map(name).collect()
}
