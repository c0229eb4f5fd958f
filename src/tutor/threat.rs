//! What the opponent threatens, and which moves stop it.

use super::answer::NoKey;
use super::budget::{brisk_solver, holding_solver};
use super::holding::Fate;
use crate::rules::{Point, Position, Ruling, ShapeKind};
use crate::search::{Attack, Method, Solution, Solver};

/// The slowest kind of win that a defence has to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    /// A win by fours. That covers a four, an open three, and the 4-3 and 4-4 forks.
    Fours,
    /// A double-three against which every defence loses to fours.
    DoubleThree,
    /// Any other win by threats.
    Threats,
}

/// The win that the opponent would have if the side to move passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub danger: Danger,
    /// The opponent's move first.
    pub line: Vec<Point>,
}

/// How a move fares against a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defence {
    Stops,
    /// A four that has to be blocked here. The threat stands afterwards, and can still be met.
    Delays(Point),
    /// The opponent wins with this line.
    Fails(Vec<Point>),
}

fn decided(solution: Solution) -> Result<Option<Vec<Point>>, NoKey> {
    match solution {
        Solution::Win(line) => Ok(Some(line)),
        Solution::None => Ok(None),
        Solution::Unknown => Err(NoKey::OutOfBudget),
    }
}

/// The shortest win by fours for the side to move.
pub(crate) fn vcf(position: &Position, solver: &mut Solver) -> Result<Option<Vec<Point>>, NoKey> {
    let Some(any) = decided(solver.solve(position, Method::Vcf))? else { return Ok(None) };
    Ok(Some(decided(solver.shortest(position, Method::Vcf)).ok().flatten().unwrap_or(any)))
}

/// Judges an attacking move by either method. Fours come first, as a long run of them may lie beyond the budget of
/// a search by threats.
pub(super) fn any_attack(position: &Position, point: Point, solver: &mut Solver) -> Attack {
    match solver.try_attack(position, point, Method::Vcf) {
        wins @ Attack::Wins(_) => wins,
        _ => solver.try_attack(position, point, Method::Vct),
    }
}

impl Threat {
    /// The threat against the side to move.
    pub(crate) fn against(position: &Position, solver: &mut Solver) -> Result<Option<Self>, NoKey> {
        let attacker = position.passed();
        if let Some(line) = vcf(&attacker, solver)? {
            return Ok(Some(Self { danger: Danger::Fours, line }));
        }
        Ok(winning_double_three(&attacker, solver)?.map(|line| Self { danger: Danger::DoubleThree, line }))
    }

    /// The same, or else a win by threats that is soon found.
    pub(crate) fn however_slow(position: &Position, solver: &mut Solver) -> Result<Option<Self>, NoKey> {
        if let Some(quicker) = Self::against(position, solver)? {
            return Ok(Some(quicker));
        }
        let Some(any) = decided(holding_solver().solve(&position.passed(), Method::Vct))? else { return Ok(None) };
        let shortest = decided(holding_solver().shortest(&position.passed(), Method::Vct)).ok().flatten();
        Ok(Some(Self { danger: Danger::Threats, line: shortest.unwrap_or(any) }))
    }
}

impl Danger {
    /// The side to move's win of this kind, or of a quicker one.
    fn win(self, position: &Position, solver: &mut Solver) -> Result<Option<Vec<Point>>, NoKey> {
        match vcf(position, solver)? {
            None if self == Self::DoubleThree => winning_double_three(position, solver),
            None if self == Self::Threats => decided(solver.solve(position, Method::Vct)),
            found => Ok(found),
        }
    }

    /// Judges one legal move of the defender.
    pub(crate) fn judge(self, position: &Position, point: Point, solver: &mut Solver) -> Result<Defence, NoKey> {
        if position.ruling(point) == Ok(Ruling::Wins) {
            return Ok(Defence::Stops);
        }
        if self == Self::Threats
            && let Some(line) = win_by_threats_after(position, point, solver)?
        {
            return Ok(Defence::Fails(line));
        }
        let after = position.after(point);
        let fives = after.winning_points_of(position.to_move());
        let is_four = !fives.is_empty() && after.winning_points().is_empty();
        if !is_four && self == Self::Threats {
            return Ok(Defence::Stops);
        }
        if !is_four {
            return Ok(self.win(&after, solver)?.map_or(Defence::Stops, Defence::Fails));
        }
        let block = match fives[..] {
            [block] if after.ruling(block) == Ok(Ruling::Legal) => block,
            _ => return Ok(Defence::Stops),
        };
        if let Some(line) = decided(solver.try_defence(position, point, Method::Vcf))? {
            return Ok(Defence::Fails(line));
        }
        let blocked = after.after(block);
        if self.win(&blocked.passed(), solver)?.is_none() {
            return Ok(Defence::Stops);
        }
        Ok(match self {
            Self::Fours | Self::Threats => Defence::Delays(block),
            Self::DoubleThree => match self.loss(&blocked, solver)? {
                Some(line) => Defence::Fails([vec![block], line].concat()),
                None => Defence::Delays(block),
            },
        })
    }

    /// Every move of the defender that does not fail.
    pub(crate) fn defences(self, position: &Position, solver: &mut Solver) -> Result<Vec<(Point, Defence)>, NoKey> {
        let mut defences = Vec::new();
        for point in if self == Self::Threats { unrefuted(position)? } else { survivors(position, solver)? } {
            match self.judge(position, point, solver)? {
                Defence::Fails(_) => {}
                defence => defences.push((point, defence)),
            }
        }
        Ok(defences)
    }

    /// If every move of the defender fails, the one that lasts longest and the win that follows.
    fn loss(self, position: &Position, solver: &mut Solver) -> Result<Option<Vec<Point>>, NoKey> {
        let mut longest = Vec::new();
        for point in position.legal_points() {
            let Defence::Fails(line) = self.judge(position, point, solver)? else { return Ok(None) };
            if line.len() >= longest.len() {
                longest = [vec![point], line].concat();
            }
        }
        Ok(Some(longest))
    }
}

/// The moves after which the opponent has no win by fours.
fn survivors(position: &Position, solver: &mut Solver) -> Result<Vec<Point>, NoKey> {
    let mut moves = solver.defences(position, Method::Vcf);
    moves.proved.sort();
    if moves.undecided.is_empty() { Ok(moves.proved) } else { Err(NoKey::OutOfBudget) }
}

/// Nothing but an exhaustive search shows that a move stops a win by threats.
fn win_by_threats_after(position: &Position, point: Point, solver: &mut Solver) -> Result<Option<Vec<Point>>, NoKey> {
    match Fate::of(position, point) {
        Fate::Loses(line) => Ok(Some(line)),
        Fate::Safe => Ok(None),
        Fate::Unrefuted => decided(solver.try_defence(position, point, Method::Vct)),
    }
}

/// The moves against which no win by threats is found in one search of them all, where each proof guides the next.
fn unrefuted(position: &Position) -> Result<Vec<Point>, NoKey> {
    /// Each of those that are left may take a whole budget.
    const MOST_UNDECIDED: usize = 12;
    let moves = brisk_solver().defences(position, Method::Vct);
    let mut points = [&moves.proved[..], &moves.undecided].concat();
    points.sort();
    if moves.undecided.len() <= MOST_UNDECIDED { Ok(points) } else { Err(NoKey::OutOfBudget) }
}

/// A double-three of the side to move that no defence survives, with one line that shows it.
fn winning_double_three(position: &Position, solver: &mut Solver) -> Result<Option<Vec<Point>>, NoKey> {
    for verdict in position.shape_makers() {
        if verdict.ruling != Ruling::Legal || verdict.count(ShapeKind::OpenThree) < 2 {
            continue;
        }
        let forked = position.after(verdict.point);
        if !survivors(&forked, solver)?.is_empty() {
            continue;
        }
        let blocks = verdict.shapes.iter().filter(|shape| shape.is_threat()).flat_map(|shape| shape.points.clone());
        let Some(block) = blocks.chain(forked.legal_points()).find(|&block| forked.ruling(block) == Ok(Ruling::Legal))
        else {
            continue;
        };
        if let Some(finish) = decided(solver.try_defence(&forked, block, Method::Vcf))? {
            return Ok(Some([vec![verdict.point, block], finish].concat()));
        }
    }
    Ok(None)
}
