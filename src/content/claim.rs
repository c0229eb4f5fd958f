//! What a lesson says of its board, as data that the engine can prove.

use super::fault::Report;
use super::fields;
use super::yaml::{Node, Value};
use crate::rules::opening::name_opening;
use crate::rules::{Colour, Foul, Game, Point, Position, Ruling, ShapeKind, parse_name, spell_points};
use crate::search::{Method, Solution, Solver};
use crate::text::english;
use crate::tutor::{Answer, Form, Judgement, Mark, Question, Scene, TaskKind, describe};

/// What a claim is about; its value says the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// These stones stand on the board as this shape.
    Shape(ShapeKind),
    /// A black stone on each of these points gets this ruling.
    BlackRuling(Ruling),
    /// These are all of Black's forbidden points.
    Forbidden,
    /// These are all the points where this colour would win at once.
    WinsAt(Colour),
    /// The task accepts, or rejects, each of these moves by the side to move.
    Move(TaskKind, bool),
    /// The side to move, or else its opponent after a pass, has a forced win, or has none.
    Win {
        own: bool,
        exists: bool,
    },
    /// The side to move wins with this many stones, and with no fewer.
    Stones,
    Outcome,
    Opening,
}

const OTHERS: [(&str, Kind); 14] = [
    ("foul-3-3", Kind::BlackRuling(Ruling::Forbidden(Foul::DoubleThree))),
    ("foul-4-4", Kind::BlackRuling(Ruling::Forbidden(Foul::DoubleFour))),
    ("foul-overline", Kind::BlackRuling(Ruling::Forbidden(Foul::Overline))),
    ("legal", Kind::BlackRuling(Ruling::Legal)),
    ("all-forbidden", Kind::Forbidden),
    ("black-wins-at", Kind::WinsAt(Colour::Black)),
    ("white-wins-at", Kind::WinsAt(Colour::White)),
    ("has", Kind::Win { own: true, exists: true }),
    ("has-no", Kind::Win { own: true, exists: false }),
    ("faces", Kind::Win { own: false, exists: true }),
    ("faces-no", Kind::Win { own: false, exists: false }),
    ("wins-in", Kind::Stones),
    ("outcome", Kind::Outcome),
    ("opening", Kind::Opening),
];

/// Every claim's key, but for the `not-` forms of the tasks.
fn kinds() -> Vec<(&'static str, Kind)> {
    let shapes = ShapeKind::ALL.map(|kind| (kind.name(), Kind::Shape(kind)));
    let moves = TaskKind::ALL.iter().filter(|task| matches!(task.form(), Form::Move | Form::PlayOut));
    shapes
        .into_iter()
        .chain(OTHERS)
        .chain(moves.filter(|kind| kind.pose(None).is_some()).map(|&kind| (kind.name(), Kind::Move(kind, true))))
        .collect()
}

/// Every key that a claim can have.
pub(super) fn keys() -> Vec<String> {
    let both_ways = |(name, kind): (&str, Kind)| {
        [name.to_owned()].into_iter().chain(matches!(kind, Kind::Move(..)).then(|| format!("not-{name}")))
    };
    kinds().into_iter().flat_map(both_ways).collect()
}

/// One statement about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub line: usize,
    /// As written, for messages.
    key: String,
    value: String,
    kind: Kind,
    points: Vec<Point>,
}

pub(super) fn read(items: &[Node], position: &Position, report: &mut Report) -> Vec<Claim> {
    let mut claims = Vec::new();
    for item in items {
        match &item.value {
            Value::Map(entries) => {
                claims.extend(entries.iter().filter_map(|(key, node)| read_one(key, node, position, report)))
            }
            _ => report.add(item.line, "a claim is a name and a value, such as `open-three: g8 h8 i8`"),
        }
    }
    claims
}

fn read_one(key: &str, node: &Node, position: &Position, report: &mut Report) -> Option<Claim> {
    let negated = key.strip_prefix("not-");
    let kind = match (
        report.ok(node.line, parse_name("claim", negated.unwrap_or(key), &kinds(), |(name, _)| name))?.1,
        negated,
    ) {
        (Kind::Move(task, _), Some(_)) => Kind::Move(task, false),
        (_, Some(_)) => report.ok(node.line, Err(format!("`{key}` is no claim: `not-` goes only before a task")))?,
        (kind, None) => kind,
    };
    let value = fields::joined(node, key, report)?;
    let points = match kind {
        Kind::Win { .. } | Kind::Stones | Kind::Outcome | Kind::Opening => Vec::new(),
        Kind::Forbidden | Kind::WinsAt(_) if value.eq_ignore_ascii_case("none") => Vec::new(),
        _ if value.is_empty() => report.ok(node.line, Err(format!("`{key}` needs points")))?,
        _ => report.ok(node.line, fields::points(&value, position.size()).map_err(|causes| causes.join("; ")))?,
    };
    Some(Claim { line: node.line, key: key.to_owned(), value, kind, points })
}

impl Claim {
    /// Adds the claim's marks to a board.
    pub(super) fn draw(&self, scene: Scene) -> Scene {
        let mark = match self.kind {
            Kind::Shape(_) => Mark::Shape,
            Kind::BlackRuling(Ruling::Forbidden(_)) | Kind::Forbidden => Mark::Forbidden,
            _ => Mark::Key,
        };
        if matches!(self.kind, Kind::Move(_, false)) { scene } else { scene.mark(&self.points, mark) }
    }

    /// `Err` says why the claim is false.
    pub(super) fn prove(&self, game: &Game, solver: &mut Solver) -> Result<(), String> {
        self.refutation(game, solver)
            .map_or(Ok(()), |truth| Err(format!("the claim `{}: {}` does not hold: {truth}", self.key, self.value)))
    }

    /// For a claim that holds by the letter, but names a move that loses by force where another does not.
    pub(super) fn warning(&self, game: &Game, solver: &mut Solver) -> Option<String> {
        let Kind::Move(task, true) = self.kind else { return None };
        let question = Question::new(task.pose(None)?, game.position().clone());
        let loses = |&&point: &&Point| question.grade(&Answer::Move(point), solver).judgement == Judgement::Loses;
        let point = self.points.iter().find(loses)?;
        Some(format!(
            "the claim `{}: {}` names {point}, which loses by force where another move holds",
            self.key, self.value
        ))
    }

    fn refutation(&self, game: &Game, solver: &mut Solver) -> Option<String> {
        let position = game.position();
        let mut points = self.points.clone();
        points.sort();
        let exactly = |truth: Vec<Point>| {
            (truth != points).then(|| {
                if truth.is_empty() {
                    "there are none".to_owned()
                } else {
                    format!("they are {}", spell_points(&truth))
                }
            })
        };
        let named = |truth: &str| (!truth.eq_ignore_ascii_case(&self.value)).then(|| format!("it is {truth}"));
        match self.kind {
            Kind::Shape(kind) => refute_shape(position, kind, &points),
            Kind::BlackRuling(ruling) => {
                points.iter().find_map(|&point| match position.with_turn(Colour::Black).judge(point) {
                    Ok(verdict) => (verdict.ruling != ruling).then(|| english().render(&describe::ruling(&verdict))),
                    Err(error) => Some(error.to_string()),
                })
            }
            Kind::Forbidden => exactly(position.forbidden_points().into_iter().map(|(point, _)| point).collect()),
            Kind::WinsAt(colour) => exactly(position.winning_points_of(colour)),
            Kind::Move(task, accepted) => points.iter().find_map(|&point| {
                let feedback = Question::new(task.pose(None)?, position.clone()).grade(&Answer::Move(point), solver);
                let holds = match feedback.judgement {
                    Judgement::Correct | Judgement::Continues(_) => accepted,
                    Judgement::Wrong => !accepted,
                    // It does what the task asks, and is still no right answer.
                    Judgement::Loses => true,
                    Judgement::Undecided => false,
                };
                (!holds).then(|| {
                    format!(
                        "for {}, the tutor says \"{}\"",
                        position.to_move(),
                        english().render(&feedback.headline.text)
                    )
                })
            }),
            Kind::Win { own, exists } => {
                self.refute_win(&if own { position.clone() } else { position.passed() }, exists, solver)
            }
            Kind::Stones => self.refute_stones(position, solver),
            Kind::Outcome => named(game.outcome_name()),
            Kind::Opening => {
                let moves: Vec<_> = game.moves().iter().map_while(|turn| turn.point()).collect();
                named(
                    name_opening(&moves, position.size())
                        .map_or("none of the 26, or not given as `moves`", |opening| opening.name),
                )
            }
        }
    }

    fn refute_stones(&self, position: &Position, solver: &mut Solver) -> Option<String> {
        let Ok(stones @ 1..) = self.value.parse::<u8>() else { return Some("it takes a number of stones".to_owned()) };
        match [stones - 1, stones].map(|stones| solver.within(position, stones)) {
            [Solution::None, Solution::Win(_)] => None,
            [Solution::Win(line), _] => {
                Some(format!("{} wins sooner, with {}", position.to_move(), spell_points(&line)))
            }
            [_, Solution::None] => Some(format!("{} has no such win", position.to_move())),
            _ => Some("the solver ran out of budget".to_owned()),
        }
    }

    fn refute_win(&self, position: &Position, exists: bool, solver: &mut Solver) -> Option<String> {
        let method: Method = match self.value.parse() {
            Ok(method) => method,
            Err(error) => return Some(error.to_string()),
        };
        match solver.solve(position, method) {
            Solution::Win(line) => {
                (!exists).then(|| format!("{} wins with {}", position.to_move(), spell_points(&line)))
            }
            Solution::None => exists.then(|| format!("{} has no such win", position.to_move())),
            Solution::Unknown => Some("the solver ran out of budget".to_owned()),
        }
    }
}

fn refute_shape(position: &Position, kind: ShapeKind, stones: &[Point]) -> Option<String> {
    let &first = stones.first()?;
    let Some(colour) = position.board().get(first) else { return Some(format!("{first} has no stone")) };
    let shapes = position.standing_shapes(colour);
    let same_stones = || shapes.iter().filter(|shape| shape.stones == stones);
    if same_stones().any(|shape| shape.kind == kind) {
        return None;
    }
    Some(same_stones().next().map_or_else(
        || "those stones are no whole shape".to_owned(),
        |shape| english().render(&describe::shape_sentence(shape)),
    ))
}
