//! The list of tasks. Each family has a file or a folder with all that is known of it.
//!
//! A new task is such a file, and a variant of each enum here. The compiler then names every match that lacks it.

mod best_move;
mod book_move;
mod choosing;
mod defend;
mod double_threat;
mod every;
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
mod quiz;
mod surviving;
mod threaten;
mod who_wins;
mod win_in;
mod winning;

use std::str::FromStr;
use std::sync::Arc;

use best_move::BestMove;
pub(crate) use best_move::Favourites;
pub(crate) use book_move::DRILLED_OFFERS;
use book_move::Recall;
use choosing::Asked;
pub(crate) use defend::Defend;
use double_threat::DoubleThreat;
use every::Every;
use family::{Family, Grader};
pub(crate) use fork::Fork;
use is_forbidden::IsForbidden;
pub(crate) use make::Make;
pub(crate) use mark::MarkPoints;
use name_shape::NameShape;
pub(crate) use play_out::PlayOut;
use quiz::Quizzes;
pub(crate) use quiz::{Quiz, QuizKey};
pub(crate) use threaten::Threaten;
use who_wins::WhoWins;
pub(crate) use win_in::Stones;
use win_in::WinIn;
pub(super) use winning::quiet_theme_of;

use super::answer::{Choice, Form};
use super::theme::Theme;
use crate::message::Message;
use crate::rules::symmetry::Symmetry;
use crate::rules::{ParseNameError, Point, Position, Size, parse_name, spell_points};
use crate::search::Solver;

/// What a puzzle asks, with whatever it needs besides the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Make(Make),
    Fork(Fork),
    Threaten(Threaten),
    Defend(Defend),
    Mark(MarkPoints),
    IsForbidden {
        at: Point,
    },
    NameShape {
        at: Point,
    },
    WhoWins {
        at: Point,
    },
    PlayOut(PlayOut),
    WinIn(Stones),
    DoubleThreat,
    BestMove(Favourites),
    Quiz(Arc<Quiz>),
    BookMove,
    /// A task of one move, answered by marking every move that it accepts.
    Every(Box<Self>),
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
    WinIn,
    DoubleThreat,
    BestMove,
    Quiz,
    BookMove,
}

impl Task {
    pub(crate) fn kind(&self) -> TaskKind {
        match *self {
            Self::Make(make) => TaskKind::Make(make),
            Self::Fork(fork) => TaskKind::Fork(fork),
            Self::Threaten(threaten) => TaskKind::Threaten(threaten),
            Self::Defend(defend) => TaskKind::Defend(defend),
            Self::Mark(points) => TaskKind::Mark(points),
            Self::IsForbidden { .. } => TaskKind::IsForbidden,
            Self::NameShape { .. } => TaskKind::NameShape,
            Self::WhoWins { .. } => TaskKind::WhoWins,
            Self::PlayOut(win) => TaskKind::PlayOut(win),
            Self::WinIn(_) => TaskKind::WinIn,
            Self::DoubleThreat => TaskKind::DoubleThreat,
            Self::BestMove(_) => TaskKind::BestMove,
            Self::Quiz(_) => TaskKind::Quiz,
            Self::BookMove => TaskKind::BookMove,
            Self::Every(ref task) => task.kind(),
        }
    }

    pub(crate) fn form(&self) -> Form {
        match self {
            Self::Every(_) => Form::Mark,
            Self::Quiz(quiz) => quiz.form(),
            _ => self.kind().form(),
        }
    }

    /// The task itself, or the one whose every answer is to be marked.
    pub(crate) fn single(&self) -> &Self {
        if let Self::Every(task) = self { task } else { self }
    }

    pub(crate) fn quiz(&self) -> Option<&Quiz> {
        if let Self::Quiz(quiz) = self.single() { Some(quiz) } else { None }
    }

    /// The point that the task asks about.
    pub(crate) fn at(&self) -> Option<Point> {
        match *self.single() {
            Self::IsForbidden { at } | Self::NameShape { at } | Self::WhoWins { at } => Some(at),
            _ => self.quiz()?.at,
        }
    }

    pub(crate) const fn stones(&self) -> Option<Stones> {
        if let Self::WinIn(stones) = *self { Some(stones) } else { None }
    }

    /// The right answers, for a task that brings its own: points, or the numbers of options.
    pub(crate) fn given_answers(&self) -> Option<String> {
        match (self.single(), self.quiz().map(|quiz| &quiz.key)) {
            (Self::BestMove(Favourites(points)), _) | (_, Some(QuizKey::Points(points))) => {
                (!points.is_empty()).then(|| spell_points(points))
            }
            (_, Some(QuizKey::Options { right, .. })) => {
                Some(right.iter().map(|place| (place + 1).to_string()).collect::<Vec<_>>().join(", "))
            }
            _ => None,
        }
    }

    /// The whole payload but for an author's words, spelt as it will be in every release.
    pub(crate) fn particulars(&self) -> String {
        let every = matches!(self, Self::Every(_)).then(|| "all".to_owned());
        let (at, stones) = (self.at().map(|at| at.to_string()), self.stones().map(|stones| stones.get().to_string()));
        [at, stones, self.given_answers(), every].into_iter().flatten().collect::<Vec<_>>().join("/")
    }

    /// The task that is left after so many of the learner's moves.
    pub(super) fn after(&self, moves: usize) -> Self {
        self.stones().map_or_else(|| self.clone(), |stones| Self::WinIn(stones.less(moves)))
    }

    pub(super) fn turned(&self, symmetry: Symmetry, size: Size) -> Self {
        let turn = |point: Point| symmetry.point(point, size);
        match self {
            Self::BestMove(Favourites(points)) => {
                Self::BestMove(Favourites(points.iter().copied().map(turn).collect()))
            }
            Self::Quiz(quiz) => Self::Quiz(quiz.turned(symmetry, size).into()),
            Self::Every(task) => Self::Every(task.turned(symmetry, size).into()),
            _ => self.at().and_then(|at| self.kind().pose(Some(turn(at)))).unwrap_or_else(|| self.clone()),
        }
    }

    /// Whether the tutor, in playing the task out, picks one defence of several.
    pub(crate) const fn leaves_a_choice_of_defence(&self) -> bool {
        matches!(self, Self::PlayOut(PlayOut::Threats))
    }

    /// Whether it is played out with nothing but fours, whose blocks need no thought.
    pub(crate) const fn is_run_of_fours(&self) -> bool {
        matches!(self, Self::PlayOut(PlayOut::Fours | PlayOut::Trap))
    }

    /// Whether the right answer may be that there is nothing to mark.
    pub(crate) const fn may_have_no_point(&self) -> bool {
        matches!(self, Self::Mark(_))
    }

    pub(super) fn grader(&self) -> Box<dyn Grader> {
        match *self {
            Self::Make(make) => Box::new(make),
            Self::Fork(fork) => Box::new(fork),
            Self::Threaten(threaten) => Box::new(threaten),
            Self::Defend(defend) => Box::new(defend),
            Self::Mark(points) => Box::new(points),
            Self::IsForbidden { at } => Box::new(Asked(IsForbidden, at)),
            Self::NameShape { at } => Box::new(Asked(NameShape, at)),
            Self::WhoWins { at } => Box::new(Asked(WhoWins, at)),
            Self::PlayOut(win) => Box::new(win),
            Self::WinIn(stones) => Box::new(stones),
            Self::DoubleThreat => Box::new(DoubleThreat),
            Self::BestMove(ref favourites) => Box::new(favourites.clone()),
            Self::Quiz(ref quiz) => Box::new(Quiz::clone(quiz)),
            Self::BookMove => Box::new(Recall),
            // It knows which defences need not be marked.
            Self::Every(ref task) if task.kind() == TaskKind::Defend(Defend::Play) => Box::new(Defend::MarkAll),
            Self::Every(ref task) => Box::new(Every(task.grader())),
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
        Self::WinIn,
        Self::DoubleThreat,
        Self::BestMove,
        Self::Quiz,
    ];

    /// Those that the miner can find, and the library has.
    pub(crate) fn mined() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&kind| kind != Self::Quiz)
    }

    /// Whether its payload has to be worked out from the position, by [`Self::derive`].
    pub(crate) const fn is_derived(self) -> bool {
        matches!(self, Self::WinIn | Self::BestMove)
    }

    pub(crate) fn derive(self, position: &Position, solver: &mut Solver) -> Option<Task> {
        self.family().derive(position, solver)
    }

    /// The task of this kind. `None` if it needs a point and is given none, or needs more than a point.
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
            Self::WinIn | Self::Quiz => return None,
            Self::DoubleThreat => Task::DoubleThreat,
            Self::BestMove => Task::BestMove(Favourites::default()),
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
            Self::WinIn => &WinIn,
            Self::DoubleThreat => &DoubleThreat,
            Self::BestMove => &BestMove,
            Self::Quiz => &Quizzes,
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

    /// That of its plain tasks. [`Task::form`] has the last word.
    pub(crate) fn form(self) -> Form {
        self.family().spec().form
    }

    /// The options of a choosing task; none for any other.
    pub(crate) fn choices(self) -> &'static [Choice] {
        self.form().choices()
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
