//! The header and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Hits, put};
use crate::message::Message;
use crate::tui::input::{Input, Key};
use crate::tui::screen::{KeyHint, View};
use crate::tui::theme::{Theme, Tone};

const HINT_GAP: u16 = 3;
/// Used when it saves the footer a line.
const TIGHT_HINT_GAP: u16 = 2;

/// When room is short the trail loses its start, then the status its start, then the title its end. Help shows them whole.
pub(super) fn header(view: &View, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let join = |parts: &[String], separator| theme.text(&parts.join(separator)).into_owned();
    let [trail, status] =
        [&view.trail, &view.status].map(|parts| parts.iter().map(|part| theme.say(part)).collect::<Vec<_>>());
    let (mut trail, mut status) = (&trail[..], &status[..]);
    let is_crowded = |trail, status| join(trail, " ▸ ").width() + join(status, " · ").width() + 2 > area.width.into();
    while trail.len() > 1 && is_crowded(trail, status) {
        trail = &trail[1..];
    }
    while status.len() > 1 && is_crowded(trail, status) {
        status = &status[1..];
    }
    let status = Line::styled(join(status, " · "), theme.style(Tone::Quiet));
    let status_width = area.width.min(u16::try_from(status.width()).unwrap_or(u16::MAX));
    put(&status, Rect { x: area.right() - status_width, width: status_width, ..area }, buffer);
    let Some((title, parents)) = trail.split_last() else { return };
    let parents: String = parents.iter().map(|parent| format!("{parent} ▸ ")).collect();
    let spans = [(&parents, Tone::Quiet), (title, Tone::Heading)]
        .map(|(text, tone)| Span::styled(theme.text(text), theme.style(tone)));
    put(&Line::from_iter(spans), Rect { width: area.width.saturating_sub(status_width + 2), ..area }, buffer);
}

/// As many keys as fit, and always the one for help, which lists the rest.
pub(super) fn footer(view: &View, theme: Theme, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
    let labelled = |label: &Message, action: &Message| {
        let key = Span::styled(theme.say(label), theme.style(Tone::Accent).patch(theme.style(Tone::Strong)));
        Line::from_iter([key, Span::raw(format!(" {}", theme.say(action)))])
    };
    let line = |hint: &KeyHint| (Some(hint.key), labelled(&hint.key.label(), &hint.action));
    let digits =
        view.digits.as_ref().map(|(count, action)| (None, labelled(&Message::verbatim(format!("1-{count}")), action)));
    let mut hints: Vec<_> = digits.into_iter().chain(view.keys.iter().map(line)).collect();
    if !view.takes_text {
        hints.push(line(&KeyHint { key: Key::Char('?'), action: Message::KeyHelp }));
    }
    let places = loop {
        let [roomy, tight] =
            [HINT_GAP, TIGHT_HINT_GAP].map(|gap| flow(hints.iter().map(|(_, line)| line.width()), gap, area.width));
        let last_line = |places: &[Rect]| places.last().map(|place| place.y);
        let places = if last_line(&tight) < last_line(&roomy) { tight } else { roomy };
        if hints.len() < 2 || places.last().is_some_and(|place| place.y < area.height) {
            break places;
        }
        hints.remove(hints.len() - 2);
    };
    let top = area.bottom().saturating_sub(places.last().map_or(0, |place| place.y + 1));
    for ((key, line), place) in hints.iter().zip(places) {
        let place = Rect { x: area.x + place.x, y: top + place.y, ..place };
        put(line, place, buffer);
        hits.areas.extend(key.map(|key| (place, Input::Key(key))));
    }
}

/// Places pieces of these widths from left to right, line after line.
fn flow(widths: impl Iterator<Item = usize>, gap: u16, room: u16) -> Vec<Rect> {
    let (mut x, mut y) = (0, 0);
    let place = |width: usize| {
        let width = room.min(u16::try_from(width).unwrap_or(u16::MAX));
        if x > room - width {
            (x, y) = (0, y + 1);
        }
        let place = Rect { x, y, width, height: 1 };
        x = x.saturating_add(width).saturating_add(gap);
        place
    };
    widths.map(place).collect()
}
