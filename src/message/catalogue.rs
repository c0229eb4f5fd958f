//! The enum of all messages, which the build script writes, and the values that they carry.

use std::borrow::Cow;
use std::fmt;

use super::Prose;
use crate::rules::{Colour, Direction, Foul, Move, Point, Ruleset, Size};

type Points = Vec<Point>;
/// A message inside another: a name that the sentence inflects, or a sentence that it quotes.
type Phrase = Box<Message>;
type Phrases = Vec<Message>;

include!(concat!(env!("OUT_DIR"), "/message.rs"));

/// A field of a message, as a language sees it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Value<'a> {
    Point(Point),
    Number(usize),
    Text(&'a str),
    Prose(&'a Prose),
    Phrase(Cow<'a, Message>),
    List(Vec<Self>),
}

pub(crate) trait Argument {
    fn value(&self) -> Value<'_>;
}

/// Any value of a field's type, for the test that renders every message.
#[cfg(test)]
trait Sample {
    fn sample() -> Self;
}

macro_rules! arguments {
    ($($type:ty: |$this:ident| $value:expr, sample $sample:expr;)*) => {$(
        impl Argument for $type {
            fn value(&self) -> Value<'_> {
                let $this = self;
                $value
            }
        }

        #[cfg(test)]
        impl Sample for $type {
            fn sample() -> Self {
                $sample
            }
        }
    )*};
}

arguments! {
    Point: |point| Value::Point(*point), sample Size::STANDARD.centre();
    usize: |number| Value::Number(*number), sample 2;
    u16: |number| Value::Number(usize::from(*number)), sample 1000;
    u8: |number| Value::Number(usize::from(*number)), sample 3;
    String: |text| Value::Text(text), sample "text".to_owned();
    Prose: |prose| Value::Prose(prose), sample Prose::read("Play <h8>.");
    Points: |points| Value::List(points.iter().map(Argument::value).collect()), sample vec![Sample::sample(); 3];
    Phrases: |list| Value::List(list.iter().map(quoted).collect()), sample vec![Message::ColourBlack; 3];
    Phrase: |phrase| quoted(phrase), sample Box::new(Message::ColourBlack);
    Colour: |colour| named(*colour), sample Colour::Black;
    Direction: |direction| named(*direction), sample Direction::Rising;
    Foul: |foul| named(*foul), sample Foul::Overline;
    Move: |turn| named(*turn), sample Move::Pass;
    Ruleset: |rules| named(*rules), sample Ruleset::Renju;
    Size: |size| Value::Number(size.get().into()), sample Size::STANDARD;
}

const fn quoted(message: &Message) -> Value<'_> {
    Value::Phrase(Cow::Borrowed(message))
}

fn named(thing: impl Into<Message>) -> Value<'static> {
    Value::Phrase(Cow::Owned(thing.into()))
}

impl Message {
    /// What is the same in every language: a number, a sign, the name of a file, or what the learner typed.
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Some(text.to_string()).filter(|text| !text.is_empty()).map(|text| Message::Verbatim { text }).into()
    }

    /// An author's title or label, which names no points.
    pub(crate) fn authored(text: &str) -> Self {
        Self::from(&Prose::words(text))
    }

    /// Whole sentences, one after another.
    pub(crate) fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, |parts| Message::Paragraph { parts })
    }

    /// Short facts, side by side.
    pub(crate) fn facts(facts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(facts, |parts| Message::Facts { parts })
    }

    fn joined(parts: impl IntoIterator<Item = Self>, join: fn(Phrases) -> Self) -> Self {
        let mut parts: Phrases = parts.into_iter().filter(|part| !part.is_nothing()).collect();
        if parts.len() > 1 { join(parts) } else { parts.pop().into() }
    }

    /// This sentence, followed by another.
    pub(crate) fn then(self, next: impl Into<Self>) -> Self {
        Self::paragraph([self, next.into()])
    }

    pub(crate) const fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    /// The points that the message names.
    pub(crate) fn points(&self) -> Points {
        fn of(value: Value<'_>) -> Points {
            match value {
                Value::Point(point) => vec![point],
                Value::Prose(prose) => prose.points().collect(),
                Value::Phrase(phrase) => phrase.points(),
                Value::List(items) => items.into_iter().flat_map(of).collect(),
                Value::Number(_) | Value::Text(_) => Vec::new(),
            }
        }
        self.values().into_iter().flat_map(of).collect()
    }

    fn values(&self) -> Vec<Value<'_>> {
        self.arguments().into_iter().map(|(_, argument)| argument.value()).collect()
    }
}

// Derived, these would be a match on every variant each, and slow to compile.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id() && self.values() == other.values()
    }
}

impl Eq for Message {}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.id(), self.values())
    }
}

impl<T: Into<Self>> From<Option<T>> for Message {
    fn from(message: Option<T>) -> Self {
        message.map_or(Self::Nothing, Into::into)
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl From<&Prose> for Message {
    fn from(prose: &Prose) -> Self {
        if prose.pieces().is_empty() { Self::Nothing } else { Message::Authored { prose: prose.clone() } }
    }
}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Black => Message::ColourBlack,
            Colour::White => Message::ColourWhite,
        }
    }
}

impl From<Direction> for Message {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Horizontal => Message::LineRow,
            Direction::Vertical => Message::LineColumn,
            Direction::Rising => Message::LineRising,
            Direction::Falling => Message::LineFalling,
        }
    }
}

impl From<Foul> for Message {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Overline => Message::FoulOverline,
            Foul::DoubleFour => Message::FoulDoubleFour,
            Foul::DoubleThree => Message::FoulDoubleThree,
        }
    }
}

impl From<Move> for Message {
    fn from(turn: Move) -> Self {
        match turn {
            Move::Place(point) => Message::MoveStone { point },
            Move::Pass => Message::MovePass,
        }
    }
}

impl From<Ruleset> for Message {
    fn from(rules: Ruleset) -> Self {
        match rules {
            Ruleset::Freestyle => Message::RulesFreestyle,
            Ruleset::ExactFive => Message::RulesExactFive,
            Ruleset::Renju => Message::RulesRenju,
        }
    }
}
