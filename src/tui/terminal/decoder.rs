//! The bytes that a terminal sends, as keys, clicks, pastes and replies to queries.
//!
//! crossterm's reader would hand a reply on as keys, and stalls on some unknown sequences. This one knows where every
//! kind of sequence ends, and drops those that mean nothing here.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::probe::Reply;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const INTERRUPT: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long the rest of a sequence may take to come. An Esc that stands alone is the key.
const AFTER_ESCAPE: Duration = Duration::from_millis(25);
const WITHIN_SEQUENCE: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Received {
    Event(Event),
    Reply(Reply),
}

/// What the bytes at the front come to, and how many they are.
type Decoded = (Option<Received>, usize);

#[derive(Default)]
pub(super) struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Received> {
        self.pending.extend(bytes);
        // A long paste is looked through only when something has come that could end it.
        if self.pending.starts_with(PASTE_START) && !bytes.iter().any(|&byte| matches!(byte, b'~' | INTERRUPT)) {
            return Vec::new();
        }
        let (mut received, mut start) = (Vec::new(), 0);
        while let Some((item, length)) = decode(&self.pending[start..]) {
            received.extend(item);
            start += length;
        }
        self.pending.drain(..start);
        received
    }

    /// How long to wait for more before [`Self::give_up`]. `None` if nothing is unfinished.
    pub(super) fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESCAPE] => Some(AFTER_ESCAPE),
            _ => Some(WITHIN_SEQUENCE),
        }
    }

    pub(super) fn give_up(&mut self) -> Option<Received> {
        let pending = std::mem::take(&mut self.pending);
        if pending == [ESCAPE] { key(KeyCode::Esc) } else { pending.strip_prefix(PASTE_START).and_then(paste) }
    }
}

fn key(code: KeyCode) -> Option<Received> {
    Some(Received::Event(Event::Key(code.into())))
}

fn paste(bytes: &[u8]) -> Option<Received> {
    Some(Received::Event(Event::Paste(String::from_utf8_lossy(bytes).into_owned())))
}

/// `None` if the bytes end before the first item does.
fn decode(bytes: &[u8]) -> Option<Decoded> {
    Some(match *bytes {
        [] | [ESCAPE] | [ESCAPE, b'O'] => return None,
        _ if bytes.starts_with(PASTE_START) => decode_paste(&bytes[PASTE_START.len()..])?,
        // The Linux console's function keys.
        [ESCAPE, b'[', b'[', _, ..] => (None, 4),
        [ESCAPE, b'[', b'M', ref report @ ..] => {
            let [button, x, y] = report.first_chunk()?.map(|byte| u16::from(byte.saturating_sub(b' ')));
            (mouse(button, x, y), 6)
        }
        [ESCAPE, b'[', ref rest @ ..] => {
            let end = rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            // A control code, such as Ctrl-C, breaks the sequence off and is a key of its own.
            if rest[end].is_ascii_control() {
                (None, 2 + end)
            } else {
                (control_sequence(&rest[..end], rest[end]), 3 + end)
            }
        }
        [ESCAPE, b'O', last, ..] => (if last == b'M' { key(KeyCode::Enter) } else { control_sequence(b"", last) }, 3),
        [ESCAPE, kind @ (b']' | b'_' | b'P'), ref rest @ ..] => {
            let end = rest.iter().position(u8::is_ascii_control)?;
            let reply = || Reply::of_string(kind, &String::from_utf8_lossy(&rest[..end])).map(Received::Reply);
            match rest[end..] {
                [ESCAPE] => return None,
                [ESCAPE, b'\\', ..] => (reply(), 4 + end),
                [BELL, ..] => (reply(), 3 + end),
                _ => (None, 2 + end),
            }
        }
        [ESCAPE, ..] => (key(KeyCode::Esc), 1),
        [b'\r', ..] => (key(KeyCode::Enter), 1),
        [b'\t', ..] => (key(KeyCode::Tab), 1),
        [0x7f, ..] => (key(KeyCode::Backspace), 1),
        [code @ ..b' ', ..] => {
            let letter = KeyCode::Char(char::from(code + b'`'));
            (Some(Received::Event(Event::Key(KeyEvent::new(letter, KeyModifiers::CONTROL)))), 1)
        }
        _ => decode_character(bytes)?,
    })
}

fn decode_character(bytes: &[u8]) -> Option<Decoded> {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((key(KeyCode::Char(character)), character.len_utf8())),
        None => Some((None, std::str::from_utf8(start).err()?.error_len()?)),
    }
}

/// A paste that never ends must not take Ctrl-C with it.
fn decode_paste(text: &[u8]) -> Option<Decoded> {
    match text.windows(PASTE_END.len()).position(|window| window == PASTE_END) {
        Some(end) => Some((paste(&text[..end]), PASTE_START.len() + end + PASTE_END.len())),
        None => (text.last() == Some(&INTERRUPT)).then(|| (None, PASTE_START.len() + text.len() - 1)),
    }
}

/// `ESC [`, parameters, and a last byte that says what they mean.
fn control_sequence(parameters: &[u8], last: u8) -> Option<Received> {
    let prefix = parameters.first().copied().filter(|byte| b"<=>?".contains(byte));
    let digits = String::from_utf8_lossy(&parameters[usize::from(prefix.is_some())..]);
    let numbers: Vec<u16> = digits.split(';').map(|number| number.parse().unwrap_or(0)).collect();
    key(match (prefix, &numbers[..], last) {
        (Some(b'<'), &[button, x, y], b'M') => return mouse(button, x, y),
        (None, _, b'A') => KeyCode::Up,
        (None, _, b'B') => KeyCode::Down,
        (None, _, b'C') => KeyCode::Right,
        (None, _, b'D') => KeyCode::Left,
        (None, _, b'H') | (None, [1 | 7, ..], b'~') => KeyCode::Home,
        (None, _, b'F') | (None, [4 | 8, ..], b'~') => KeyCode::End,
        (None, [3, ..], b'~') => KeyCode::Delete,
        (None, [5, ..], b'~') => KeyCode::PageUp,
        (None, [6, ..], b'~') => KeyCode::PageDown,
        _ => return Reply::of_sequence(prefix, &numbers, last).map(Received::Reply),
    })
}

/// The place counts from 1.
fn mouse(button: u16, x: u16, y: u16) -> Option<Received> {
    const SHIFT_ALT_AND_CONTROL: u16 = 0b1_1100;
    let kind = match button & !SHIFT_ALT_AND_CONTROL {
        0 => MouseEventKind::Down(MouseButton::Left),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (x.checked_sub(1)?, y.checked_sub(1)?);
    Some(Received::Event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })))
}

#[cfg(test)]
mod tests {
    use super::*;

    const STREAM: &str = "h\x1b[?62;4c\x1b_Gi=31;OK\x1b\\é\x1b]11;rgb:ffff/ffff/ffff\x07\x1b[E\x1bP>|XTerm(379)\x1b\\\x1b[A\x1b[200~a\x1b[b\x1b[201~\r";

    #[test]
    fn replies_never_become_keys_however_the_bytes_are_cut() {
        for length in 1..=STREAM.len() {
            let mut decoder = Decoder::default();
            let received: Vec<_> = STREAM.as_bytes().chunks(length).flat_map(|chunk| decoder.feed(chunk)).collect();
            let (replies, events): (Vec<_>, Vec<_>) =
                received.into_iter().partition(|item| matches!(item, Received::Reply(_)));
            let expected = [
                key(KeyCode::Char('h')),
                key(KeyCode::Char('é')),
                key(KeyCode::Up),
                paste(b"a\x1b[b"),
                key(KeyCode::Enter),
            ];
            assert_eq!((replies.len(), events), (4, expected.into_iter().flatten().collect()), "{length}");
        }
    }

    #[test]
    fn no_unfinished_sequence_swallows_ctrl_c() {
        let interrupt = Decoder::default().feed(b"\x03");
        for start in ["\x1b[200~never ends", "\x1b[12;", "\x1b]11;rgb", "\x1b_G"] {
            let mut decoder = Decoder::default();
            assert_eq!((decoder.feed(start.as_bytes()), decoder.feed(b"\x03")).1, interrupt, "{start:?}");
        }
    }

    #[test]
    fn any_bytes_are_used_up_or_given_up() {
        let (mut random, mut decoder) = (fastrand::Rng::with_seed(1), Decoder::default());
        for _ in 0..20_000 {
            let byte = if random.bool() { random.u8(..) } else { random.choice(*b"\x1b[O];0M<~P").unwrap() };
            decoder.feed(&[byte]);
            assert!(decoder.pending.len() < 200);
        }
    }
}
