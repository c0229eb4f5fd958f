//! The list of tasks. Each family has a file or a folder with all that is known of it.
//!
//! A new task is such a file, and a variant of each enum here. The compiler then names every match that lacks it.

mod book_move;
mod choosing;
mod defend;
mod family;
mod fork;
mod goal;
mod is_forbidden;
mod make;
mod mark;
mod marking;
mod moving;
mod name_shape;
mod play_out;
mod surviving;
mod threaten;
mod who_wins;

use std::str::FromStr;

pub(crate) use book_move::DRILLED_OFFERS;
use book_move::Recall;
use choosing::Asked;
pub(crate) use defend::Defend;
use family::{Family, Grader};
pub(crate) use fork::Fork;
use is_forbidden::IsForbidden;
pub(crate) use make::Make;
pub(crate) use mark::MarkPoints;
use name_shape::NameShape;
pub(crate) use play_out::PlayOut;
pub(crate) use threaten::Threaten;
use who_wins::WhoWins;

use super::answer::{Choice, Form};
use super::theme::Theme;
use crate::message::Message;
use crate::rules::{ParseNameError, Point, parse_name};

/// What a puzzle asks, with whatever it needs besides the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Make(Make),
    Fork(Fork),
    Threaten(Threaten),
    Defend(Defend),
    Mark(MarkPoints),
    IsForbidden { at: Point },
    NameShape { at: Point },
    WhoWins { at: Point },
    PlayOut(PlayOut),
    BookMove,
}

/// A task as packs, flags and filters name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskKind {
    Make(Make),
    Fork(Fork),
    Threaten(Threaten),
    Defend(Defend),
    Mark(MarkPoints),
    IsForbidden,
    NameShape,
    WhoWins,
    PlayOut(PlayOut),
    BookMove,
}

impl Task {
    pub(crate) const fn kind(self) -> TaskKind {
        match self {
            Self::Make(make) => TaskKind::Make(make),
            Self::Fork(fork) => TaskKind::Fork(fork),
            Self::Threaten(threaten) => TaskKind::Threaten(threaten),
            Self::Defend(defend) => TaskKind::Defend(defend),
            Self::Mark(points) => TaskKind::Mark(points),
            Self::IsForbidden { .. } => TaskKind::IsForbidden,
            Self::NameShape { .. } => TaskKind::NameShape,
            Self::WhoWins { .. } => TaskKind::WhoWins,
            Self::PlayOut(win) => TaskKind::PlayOut(win),
            Self::BookMove => TaskKind::BookMove,
        }
    }

    /// The point that the task asks about.
    pub(crate) const fn at(self) -> Option<Point> {
        match self {
            Self::IsForbidden { at } | Self::NameShape { at } | Self::WhoWins { at } => Some(at),
            Self::Make(_)
            | Self::Fork(_)
            | Self::Threaten(_)
            | Self::Defend(_)
            | Self::Mark(_)
            | Self::PlayOut(_)
            | Self::BookMove => None,
        }
    }

    /// Whether the tutor, in playing the task out, picks one defence of several.
    pub(crate) const fn leaves_a_choice_of_defence(self) -> bool {
        matches!(self, Self::PlayOut(PlayOut::Threats))
    }

    pub(super) fn grader(self) -> Box<dyn Grader> {
        match self {
            Self::Make(make) => Box::new(make),
            Self::Fork(fork) => Box::new(fork),
            Self::Threaten(threaten) => Box::new(threaten),
            Self::Defend(defend) => Box::new(defend),
            Self::Mark(points) => Box::new(points),
            Self::IsForbidden { at } => Box::new(Asked(IsForbidden, at)),
            Self::NameShape { at } => Box::new(Asked(NameShape, at)),
            Self::WhoWins { at } => Box::new(Asked(WhoWins, at)),
            Self::PlayOut(win) => Box::new(win),
            Self::BookMove => Box::new(Recall),
        }
    }
}

impl TaskKind {
    /// Those that a pack can have, in the order in which they are offered.
    pub(crate) const ALL: &'static [Self] = &[
        Self::Make(Make::Five),
        Self::Make(Make::OpenFour),
        Self::Make(Make::OpenThree),
        Self::Fork(Fork::FourThree),
        Self::Fork(Fork::ThreeThree),
        Self::Fork(Fork::FourFour),
        Self::Threaten(Threaten::FourThree),
        Self::Threaten(Threaten::Vcf),
        Self::Defend(Defend::Play),
        Self::Mark(MarkPoints::Overlines),
        Self::Mark(MarkPoints::Forbidden),
        Self::Defend(Defend::MarkAll),
        Self::IsForbidden,
        Self::NameShape,
        Self::WhoWins,
        Self::PlayOut(PlayOut::Fours),
        Self::PlayOut(PlayOut::Threats),
        Self::PlayOut(PlayOut::Trap),
    ];

    /// The task of this kind. `None` if it asks about a point and is given none.
    pub(crate) fn pose(self, at: Option<Point>) -> Option<Task> {
        Some(match self {
            Self::Make(make) => Task::Make(make),
            Self::Fork(fork) => Task::Fork(fork),
            Self::Threaten(threaten) => Task::Threaten(threaten),
            Self::Defend(defend) => Task::Defend(defend),
            Self::Mark(points) => Task::Mark(points),
            Self::IsForbidden => Task::IsForbidden { at: at? },
            Self::NameShape => Task::NameShape { at: at? },
            Self::WhoWins => Task::WhoWins { at: at? },
            Self::PlayOut(win) => Task::PlayOut(win),
            Self::BookMove => Task::BookMove,
        })
    }

    pub(super) fn family(&self) -> &dyn Family {
        match self {
            Self::Make(make) => make,
            Self::Fork(fork) => fork,
            Self::Threaten(threaten) => threaten,
            Self::Defend(defend) => defend,
            Self::Mark(points) => points,
            Self::IsForbidden => &IsForbidden,
            Self::NameShape => &NameShape,
            Self::WhoWins => &WhoWins,
            Self::PlayOut(win) => win,
            Self::BookMove => &Recall,
        }
    }

    /// As in packs, flags and JSON.
    pub(crate) fn name(self) -> &'static str {
        self.family().spec().name
    }

    pub(crate) fn title(self) -> Message {
        self.family().spec().title.clone()
    }

    /// The first hint.
    pub(super) fn idea(self) -> Message {
        Message::TaskIdea { title: self.title().into() }
    }

    pub(crate) fn form(self) -> Form {
        self.family().spec().form
    }

    /// The options of a choosing task; none for any other.
    pub(crate) fn choices(self) -> &'static [Choice] {
        if let Form::Choose(choices) = self.form() { choices } else { &[] }
    }

    /// The themes that its puzzles can have.
    pub(crate) fn themes(self) -> &'static [Theme] {
        self.family().spec().themes
    }

    /// Whether it asks which moves Renju forbids.
    pub(crate) const fn is_about_fouls(self) -> bool {
        matches!(self, Self::IsForbidden | Self::Mark(MarkPoints::Forbidden))
    }
}

impl FromStr for TaskKind {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        parse_name("task", text, Self::ALL, Self::name)
    }
}
