//! What was wrong with a move, and the lesson that teaches better.

use crate::message::Message;
use crate::rules::{Colour, Direction, Foul, Move, Point, Position, Shape, ShapeKind, Verdict};
use crate::search::{Way, Win};

/// The kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    Foul(Foul),
    MissedFive,
    MissedWin(Way),
    UnblockedFour,
    IgnoredThree,
    /// Any other move after which the opponent wins in this way.
    MissedDefence(Way),
    /// The engine likes another move far better.
    WeakMove,
}

/// How much of a finding rests on proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    /// The solver proved both the forced win and the move that escapes it.
    Proved,
    /// The forced win is proved. Against the move that escapes it, the solver found none within its budget.
    Partial,
    /// Only the engine says so.
    Opinion,
}

/// A move that was worse than another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    /// Before the move.
    pub position: Position,
    pub played: Move,
    pub kind: MistakeKind,
    pub certainty: Certainty,
    /// Never the move that was played. `None` only for a foul where no move was found that holds.
    pub better_move: Option<Move>,
    /// That move and the play that follows it; nothing for a pass.
    pub better: Vec<Point>,
    /// Whether that line is a proved win.
    pub better_wins: bool,
    /// No move was found that holds, so the better one only lasts longer.
    pub is_past_saving: bool,
    /// The better move is not proved to lose, but the engine has given the game up all the same.
    pub looks_lost: bool,
    /// The opponent's proved win after the move that was played, if there is one.
    pub punishment: Option<Win>,
    /// The reply that leaves nothing of a missed win, or that the engine expects to a doubtful move.
    pub reply: Option<Point>,
}

impl Certainty {
    /// As in JSON.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Proved => "proved",
            Self::Partial => "partly-proved",
            Self::Opinion => "opinion",
        }
    }

    pub(crate) const fn label(self) -> Message {
        match self {
            Self::Proved => Message::CertaintyProved,
            Self::Partial => Message::CertaintyPartial,
            Self::Opinion => Message::CertaintyOpinion,
        }
    }
}

impl MistakeKind {
    pub(super) fn of_allowed(position: &Position, played: Move, punishment: Option<&Win>) -> Self {
        match (punishment, left_standing(position, played)) {
            (_, Some(shape)) if shape.is_four() => Self::UnblockedFour,
            (Some(win), Some(_)) if win.way == Way::Fours => Self::IgnoredThree,
            (win, _) => Self::MissedDefence(win.map_or(Way::Fours, |win| win.way)),
        }
    }

    /// As in JSON.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Foul(_) => "foul",
            Self::MissedFive => "missed-five",
            Self::MissedWin(_) => "missed-win",
            Self::UnblockedFour => "unblocked-four",
            Self::IgnoredThree => "ignored-three",
            Self::MissedDefence(_) => "missed-defence",
            Self::WeakMove => "weak-move",
        }
    }

    pub(crate) const fn title(self) -> Message {
        match self {
            Self::Foul(_) => Message::MistakeKindFoul,
            Self::MissedFive => Message::MistakeKindMissedFive,
            Self::MissedWin(_) => Message::MistakeKindMissedWin,
            Self::UnblockedFour => Message::MistakeKindUnblockedFour,
            Self::IgnoredThree => Message::MistakeKindIgnoredThree,
            Self::MissedDefence(_) => Message::MistakeKindMissedDefence,
            Self::WeakMove => Message::MistakeKindWeakMove,
        }
    }
}

/// The opponent's strongest four or open three that a move does nothing about.
pub(super) fn left_standing(position: &Position, played: Move) -> Option<Shape> {
    position.after_move(played).threats(position.to_move().opponent()).into_iter().next()
}

/// What the first move of a forced win makes, which gives the win its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finish {
    Five,
    OpenFour,
    FourFour,
    FourThree,
    ThreeThree,
    Trap,
    Fours,
    Threats,
    /// With a quiet move among them.
    Force,
}

impl Finish {
    pub(super) fn of_line(position: &Position, line: &[Point]) -> Self {
        let side = position.to_move();
        let attacks: Vec<Verdict> = (0..line.len())
            .step_by(2)
            .map(|index| position.after_line(&line[..index]).verdict(line[index], side))
            .collect();
        let [first, .., _] = &attacks[..] else { return if line.len() == 1 { Self::Five } else { Self::Trap } };
        let is_trap = line.len().is_multiple_of(2);
        let all_fours = attacks[..attacks.len() - usize::from(!is_trap)].iter().all(|attack| attack.fours() > 0);
        match (line.len(), first.fours(), first.count(ShapeKind::OpenThree)) {
            _ if is_trap && all_fours => Self::Trap,
            (3, 2.., _) => Self::FourFour,
            (3, 1, _) => Self::OpenFour,
            (5, 1, 1..) => Self::FourThree,
            (_, 0, 2..) => Self::ThreeThree,
            _ if all_fours => Self::Fours,
            _ => Self::Threats,
        }
    }

    /// To follow "wins".
    pub(super) const fn means(self) -> Message {
        match self {
            Self::Five => Message::FinishFive,
            Self::OpenFour => Message::FinishOpenFour,
            Self::FourFour => Message::FinishFourFour,
            Self::FourThree => Message::FinishFourThree,
            Self::ThreeThree => Message::FinishThreeThree,
            Self::Trap => Message::FinishTrap,
            Self::Fours => Message::FinishFours,
            Self::Threats => Message::FinishThreats,
            Self::Force => Message::MeansForce,
        }
    }
}

impl Finding {
    pub(crate) const fn colour(&self) -> Colour {
        self.position.to_move()
    }

    /// Whether the move is proved to lose.
    pub(crate) const fn loses(&self) -> bool {
        self.punishment.is_some() || matches!(self.kind, MistakeKind::Foul(_))
    }

    pub(super) fn after(&self) -> Position {
        self.position.after_move(self.played)
    }

    /// How the opponent wins after the move.
    pub(super) fn finish(&self) -> Option<Finish> {
        let win = self.punishment.as_ref()?;
        Some(if win.way == Way::Force { Finish::Force } else { Finish::of_line(&self.after(), &win.line) })
    }

    /// How many moves a player has to read to see the mistake. An opinion has no such number.
    pub(crate) fn depth(&self) -> Option<usize> {
        let line = if self.better_wins { Some(&self.better) } else { self.punishment.as_ref().map(|win| &win.line) };
        if matches!(self.kind, MistakeKind::Foul(_)) { Some(1) } else { line.map(|line| line.len().div_ceil(2)) }
    }

    /// The lesson on this kind of mistake. A doubtful move has none as such.
    pub(super) fn lesson_of_kind(&self) -> Option<&'static str> {
        let side = self.colour();
        let standing = left_standing(&self.position, self.played);
        let is_split = standing.as_ref().is_some_and(Shape::is_split);
        let made = self.played.point().map(|point| self.position.verdict(point, side));
        Some(match self.kind {
            MistakeKind::Foul(Foul::Overline) => "foul-overline",
            MistakeKind::Foul(Foul::DoubleFour) => "foul-double-four",
            MistakeKind::Foul(Foul::DoubleThree) => "foul-double-three",
            MistakeKind::MissedFive => {
                let five = self.better.first().map(|&point| self.position.verdict(point, side));
                let is_row = five
                    .is_some_and(|five| five.shapes.first().is_some_and(|row| row.direction == Direction::Horizontal));
                if is_row { "five-in-a-row" } else { "four-directions" }
            }
            MistakeKind::MissedWin(_) => match Finish::of_line(&self.position, &self.better) {
                Finish::Five | Finish::OpenFour => "open-and-closed-fours",
                Finish::FourFour => "double-four",
                Finish::FourThree => "four-three-fork",
                Finish::ThreeThree => "double-three",
                Finish::Trap => "white-traps",
                Finish::Fours => "vcf",
                Finish::Threats | Finish::Force => "vct",
            },
            MistakeKind::UnblockedFour if is_split => "split-fours",
            MistakeKind::UnblockedFour => "block-or-lose",
            MistakeKind::IgnoredThree if made.is_some_and(|made| made.count(ShapeKind::OpenThree) > 0) => {
                "fours-then-threes"
            }
            MistakeKind::IgnoredThree if is_split => "split-threes",
            MistakeKind::IgnoredThree => "open-threes",
            MistakeKind::MissedDefence(_) => match self.finish()? {
                Finish::Trap => "black-ways-out",
                Finish::Fours => "stopping-vcf",
                Finish::Threats | Finish::Force => "vct",
                _ => "stopping-forks",
            },
            MistakeKind::WeakMove => return None,
        })
    }
}
