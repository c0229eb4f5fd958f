//! Why a store cannot be used.

use std::path::PathBuf;
use std::{fmt, io};

use rusqlite::ErrorCode;

use crate::message::Message;
use crate::text::english;

/// Why progress is not reaching the disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NotSaving {
    /// The system names no folder for the user's data.
    NoHome,
    /// The file has been left as it is, and work goes on in memory with what could be read of it.
    Store { file: PathBuf, error: StoreError },
    /// Even the copy in memory has failed, so a read came back empty or a change was dropped.
    MemoryFailed { error: StoreError },
}

/// A read or a write that failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    ReadOnly,
    Full,
    Locked,
    Moved,
    Damaged(Damage),
    /// The store's schema has `version`, and this program reads those up to `known`.
    Newer {
        version: usize,
        known: usize,
    },
    /// `detail` is in SQLite's or the system's own words, on one printable line.
    Unusable {
        detail: String,
    },
}

/// How a store was found to be damaged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    NotAStore,
    CutShort,
    FailsCheck,
    /// `detail` is in SQLite's own words, on one printable line.
    Unreadable {
        detail: String,
    },
}

impl StoreError {
    /// What is wrong with a file, to follow its name. Its `.remedy` says what to do about it.
    fn complaint(&self) -> Message {
        match self {
            Self::ReadOnly => Message::StoreReadOnly,
            Self::Full => Message::StoreFull,
            Self::Locked => Message::StoreLocked,
            Self::Moved => Message::StoreMoved,
            Self::Damaged(damage) => Message::StoreDamaged { cause: damage.cause().into() },
            &Self::Newer { version, known } => Message::StoreNewer { number: version, total: known },
            Self::Unusable { detail } => Message::StoreUnusable { detail: detail.clone() },
        }
    }
}

impl Damage {
    fn cause(&self) -> Message {
        match self {
            Self::NotAStore => Message::DamageNotAStore,
            Self::CutShort => Message::DamageCutShort,
            Self::FailsCheck => Message::DamageFailsCheck,
            Self::Unreadable { detail } => Message::verbatim(detail),
        }
    }
}

impl From<&NotSaving> for Message {
    fn from(why: &NotSaving) -> Self {
        match why {
            NotSaving::NoHome => Message::NotSavingNoHome,
            NotSaving::Store { file, error: StoreError::Locked } => {
                Message::NotSavingLocked { path: one_line(file.display()) }
            }
            NotSaving::Store { file, error } => {
                Message::NotSavingStore { path: one_line(file.display()), cause: error.complaint().into() }
            }
            NotSaving::MemoryFailed { error } => Message::NotSavingMemory { cause: error.complaint().into() },
        }
    }
}

/// For the errors of commands.
impl fmt::Display for NotSaving {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english().render(&self.into()))
    }
}

impl std::error::Error for NotSaving {}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let detail = one_line(&error);
        // An error that is not SQLite's own is a value that its column cannot have.
        let Some(failure) = error.sqlite_error() else { return Self::Damaged(Damage::Unreadable { detail }) };
        match failure.code {
            _ if failure.extended_code.get() == rusqlite::ffi::SQLITE_READONLY_DBMOVED => Self::Moved,
            ErrorCode::ReadOnly | ErrorCode::PermissionDenied => Self::ReadOnly,
            ErrorCode::DiskFull => Self::Full,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => Self::Locked,
            // SQLite's generic error is what a missing table or column gives.
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown => {
                Self::Damaged(Damage::Unreadable { detail })
            }
            _ => Self::Unusable { detail },
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Unusable { detail: one_line(error) },
        }
    }
}

/// SQLite's details can quote the file's own bytes, and a path can hold anything.
fn one_line(text: impl fmt::Display) -> String {
    text.to_string().replace(char::is_control, " ")
}
