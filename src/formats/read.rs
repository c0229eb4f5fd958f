//! Telling the format from the content, and what every reader's games go through.

use std::io::{BufReader, Cursor, Read};
use std::iter::Peekable;
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use super::games::{Games, one};
use super::links::is_link;
use super::moves::parse_moves;
use super::options::ReadOptions;
use super::record::Origin;
use super::text::{self, FileFault};
use super::{ReadError, Record, charset, lists, playok, psq, renlib, rif, sgf};
use crate::message::Message;
use crate::rules::{Move, Ruleset};

/// For every format but `.rif`, which is never held whole.
const MAX_BYTES: u64 = 128 << 20;
/// Enough of a file's start to tell its format.
const HEAD_BYTES: u64 = 1 << 16;
const GZIP_SIGNATURE: &[u8] = &[0x1F, 0x8B, 8];
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The games of a file in order, each read when it is asked for. A bad game is an error in its place, and the games
/// after it follow. There is always at least one item.
pub(crate) struct Records {
    games: Peekable<Games>,
    file: Option<String>,
    options: ReadOptions,
    count: usize,
}

/// Reads a game file of any format, also a gzipped one.
pub(crate) fn read_file(path: &Path) -> Records {
    read_file_with(path, ReadOptions { grow: true, ..ReadOptions::default() })
}

pub(crate) fn read_file_with(path: &Path, options: ReadOptions) -> Records {
    let games = match text::open(path) {
        Ok(file) => sniff(Box::new(file), options),
        Err(error) => Err(error.fault.into()),
    };
    Records::new(games, Some(text::printable_path(path)), options)
}

/// Whether a text names a file, be it there or not, and is not moves, a link or a record's own text.
pub(crate) fn names_file(path: &Path, word: &str) -> bool {
    if path.is_file() {
        return true;
    }
    if parse_moves(word).is_ok_and(|moves| !moves.is_empty()) || is_link(word) || word.contains(['\n', '[', '{']) {
        return false;
    }
    let is_extension = |end: &str| end.len() >= 2 && end.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_word = word.bytes().take_while(u8::is_ascii_alphabetic).count() > 2 && !word.contains(' ');
    path.exists()
        || word.contains(['/', '\\'])
        || word.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
        || is_word
}

/// Reads a file that is already open. Errors call it by `name`.
pub(crate) fn read_stream(input: impl Read + Send + 'static, name: &str, options: ReadOptions) -> Records {
    Records::new(sniff(Box::new(input), options), Some(name.to_owned()), options)
}

/// Reads typed or pasted text: move lists, links, or the content of any text format.
pub(crate) fn read_text(text: &str) -> Records {
    read_text_with(text, ReadOptions { grow: true, ..ReadOptions::default() })
}

pub(crate) fn read_text_with(text: &str, options: ReadOptions) -> Records {
    Records::new(read_textual(Box::new(Cursor::new(text.to_owned())), text.as_bytes(), options), None, options)
}

impl Records {
    fn new(games: Result<Games, ReadError>, file: Option<String>, options: ReadOptions) -> Self {
        let games = games.unwrap_or_else(|error| one(Err(error)));
        Self { games: games.peekable(), file, options, count: 0 }
    }

    fn adopt_options(&self, mut record: Record) -> Result<Record, ReadError> {
        if let Some(size) = self.options.size.filter(|&size| size != record.size()) {
            return Err(ReadError::new(format!("the game is on {}, not {size}: leave out --size", record.size())));
        }
        let stated = (record.rules_origin() == Origin::Stated).then_some(record.rules());
        if let Some(rules) = self.options.rules {
            if let Some(stated) = stated.filter(|&stated| stated != rules) {
                record.remark(Message::RecordRulesOverruled { stated, rules });
            }
            record.set_rules(rules);
        } else if stated.is_none() && record.main_moves().any(|(_, turn)| turn == Move::Pass) {
            record.assume_rules(Ruleset::Renju);
        }
        Ok(record)
    }
}

impl Iterator for Records {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = match self.games.next() {
            Some(game) => game.and_then(|record| self.adopt_options(record)),
            None if self.count == 0 => Err(ReadError::new("there is no game in it: give moves such as h8 i9")),
            None => return None,
        };
        self.count += 1;
        Some(game.map_err(|mut error| {
            error.file.clone_from(&self.file);
            error.game = (self.count > 1 || self.games.peek().is_some()).then_some(self.count);
            error
        }))
    }
}

type Input = Box<dyn Read + Send>;

/// The start of a stream, and the whole stream again.
fn peek(mut input: Input) -> Result<(Vec<u8>, Input), FileFault> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    // A terminal would wait for a second end of input.
    let again = Cursor::new(head.clone());
    let whole: Input = if (head.len() as u64) < HEAD_BYTES { Box::new(again) } else { Box::new(again.chain(input)) };
    Ok((head, whole))
}

fn sniff(input: Input, options: ReadOptions) -> Result<Games, ReadError> {
    let (mut head, mut input) = peek(input)?;
    if head.starts_with(GZIP_SIGNATURE) {
        (head, input) = peek(Box::new(MultiGzDecoder::new(BufReader::new(input))))?;
    }
    if head.starts_with(ZIP_SIGNATURE) {
        Err(ReadError::new("this is a ZIP archive: unpack it and name a game file from it"))
    } else if renlib::is_pos(&head) {
        with_fixed_rows(one(renlib::read_pos(&head)), options)
    } else if renlib::is_lib(&head) {
        with_fixed_rows(one(renlib::read_lib(&text::read_to_limit(input, MAX_BYTES)?)), options)
    } else {
        read_textual(input, &head, options)
    }
}

fn read_textual(input: Input, head: &[u8], options: ReadOptions) -> Result<Games, ReadError> {
    let start = text::decode(head);
    let start = start.trim_start();
    if start.starts_with('<') {
        return with_fixed_rows(Box::new(rif::Reader::new(input, head)), options);
    }
    let is_sgf = sgf::find_tree(start).is_some() && !playok::is_record(start);
    let is_binary = !is_sgf && start.trim_end_matches('\0').contains('\0');
    let is_all_zeros = !start.is_empty() && start.bytes().all(|byte| byte == 0);
    if is_binary || is_all_zeros {
        return Err(ReadError::new(
            "this is no game file that can be read: use a move list, SGF, .psq, PlayOK, .lib, .pos or .rif",
        ));
    }
    let bytes = text::read_to_limit(input, MAX_BYTES)?;
    if is_sgf {
        return with_fixed_rows(Box::new(sgf::Reader::new(bytes, options)), options);
    }
    let text = text::decode_owned(bytes, charset::guess);
    if psq::is_record(&text) {
        with_fixed_rows(psq::read(text), options)
    } else if playok::is_record(&text) {
        with_fixed_rows(playok::read(text, options), options)
    } else {
        Ok(lists::read(text, options))
    }
}

/// Only a move list leaves open which way its rows count.
fn with_fixed_rows(games: Games, options: ReadOptions) -> Result<Games, ReadError> {
    if options.flip { Err(ReadError::new("only a move list can be flipped: leave out --flip")) } else { Ok(games) }
}
