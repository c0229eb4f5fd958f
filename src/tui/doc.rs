//! The text side of a screen, before it is laid out.

use unicode_width::UnicodeWidthStr;

use super::theme::{Theme, Tone};
use crate::message::Message;

/// A line of a list that can be selected and clicked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    /// Stands in the margin: a digit to press, or a tick.
    pub badge: String,
    pub label: Message,
    /// Set against the right edge.
    pub value: Message,
    /// Shown under the row while it is selected.
    pub detail: Message,
}

impl Row {
    pub(super) fn new(label: impl Into<Message>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// A row whose detail is the `.description` of its label.
    pub(super) fn described(name: Message) -> Self {
        Self::new(&name).detail(Message::Description { name: name.into() })
    }

    pub(super) fn badge(self, badge: impl ToString) -> Self {
        Self { badge: badge.to_string(), ..self }
    }

    pub(super) fn value(self, value: impl Into<Message>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// A value that the left and right arrows change.
    pub(super) fn option(self, value: impl Into<Message>) -> Self {
        let label: Message = value.into();
        self.value(Message::RowOption { label: label.into() })
    }

    pub(super) fn detail(self, detail: impl Into<Message>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// A piece of a line whose spacing is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    text: Message,
    pub tone: Tone,
    pub least_width: usize,
}

impl Cell {
    pub(super) fn new(text: impl Into<Message>, tone: Tone) -> Self {
        Self { text: text.into(), tone, least_width: 0 }
    }

    /// Spaces, symbols or moves.
    pub(super) fn signs(signs: impl ToString, tone: Tone) -> Self {
        Self::new(Message::verbatim(signs), tone)
    }

    pub(super) fn at_least(self, least_width: usize) -> Self {
        Self { least_width, ..self }
    }

    pub(super) fn padded(&self, theme: Theme) -> String {
        let text = theme.say(&self.text);
        let padding = " ".repeat(self.least_width.saturating_sub(text.width()));
        text + &padding
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Block {
    /// Wrapped prose, in which `*stars*` make bold.
    Text(Message, Tone),
    /// One reason of an explanation; `id` comes back as [`super::input::Input::Pick`].
    Step {
        id: usize,
        text: Message,
        depth: usize,
        current: bool,
    },
    Row {
        id: usize,
        row: Row,
        selected: bool,
    },
    Fixed(Vec<Cell>),
    /// As `Fixed`, for a line that makes sense only to the eye.
    Drawing(Vec<Cell>),
    /// Good news, in a frame.
    Banner(Message),
    /// Columns for values from 0 to 1, so many lines high, with one column pointed out.
    Chart {
        values: Vec<f32>,
        height: usize,
        marked: Option<usize>,
    },
    Gap,
}

/// Blocks from top to bottom. Whatever does not fit can be scrolled to.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Doc {
    pub blocks: Vec<Block>,
    /// The block to keep in sight.
    pub focus: Option<usize>,
}

impl Doc {
    pub(super) fn push(&mut self, block: Block) -> &mut Self {
        if matches!(block, Block::Step { current: true, .. } | Block::Row { selected: true, .. }) {
            self.focus = Some(self.blocks.len());
        }
        self.blocks.push(block);
        self
    }

    /// A blank line, unless one is there already.
    pub(super) fn gap(&mut self) -> &mut Self {
        if matches!(self.blocks.last(), None | Some(Block::Gap)) { self } else { self.push(Block::Gap) }
    }

    /// Prose directly under what came before.
    pub(super) fn line(&mut self, text: impl Into<Message>, tone: Tone) -> &mut Self {
        self.push(Block::Text(text.into(), tone))
    }

    /// A paragraph with a blank line before it; empty text adds nothing.
    pub(super) fn toned(&mut self, text: impl Into<Message>, tone: Tone) -> &mut Self {
        let text = text.into();
        if text.is_nothing() { self } else { self.gap().line(text, tone) }
    }

    pub(super) fn text(&mut self, text: impl Into<Message>) -> &mut Self {
        self.toned(text, Tone::Plain)
    }

    pub(super) fn heading(&mut self, text: impl Into<Message>) -> &mut Self {
        self.toned(text, Tone::Heading)
    }

    /// Keeps the last block in sight.
    pub(super) fn focus_last(&mut self) -> &mut Self {
        self.focus = self.blocks.len().checked_sub(1);
        self
    }
}
