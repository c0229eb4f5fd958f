//! Why a store cannot be used. Screens word these values themselves; `Display` is for the command line.

use std::path::PathBuf;
use std::{fmt, io};

use rusqlite::ErrorCode;

use super::home::HOME_VARIABLE;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("or its folder is read-only")]
    ReadOnly,
    #[error("cannot grow, because the disk is full")]
    Full,
    #[error("is kept locked by another program")]
    Locked,
    #[error("was moved or deleted while in use")]
    Moved,
    #[error("is damaged ({0}) and has been left as it is")]
    Damaged(Damage),
    /// The store's schema has `version`, and this program reads those up to `known`.
    #[error(
        "comes from a newer gomoku-tutor (store version {version}; this one knows {known}) and has been left as it is"
    )]
    Newer { version: usize, known: usize },
    /// `detail` is in SQLite's or the system's own words, on one printable line.
    #[error("cannot be written ({detail})")]
    Unusable { detail: String },
}

/// How a store was found to be damaged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Damage {
    #[error("it is not a progress store")]
    NotAStore,
    #[error("it is not a whole database")]
    CutShort,
    #[error("it fails SQLite's integrity check")]
    FailsCheck,
    /// `detail` is in SQLite's own words, on one printable line.
    #[error("{detail}")]
    Unreadable { detail: String },
}

impl StoreError {
    fn remedy(&self) -> String {
        let elsewhere = format!("or set {HOME_VARIABLE} to another folder");
        match self {
            Self::ReadOnly => format!("Allow writing there, {elsewhere}"),
            Self::Full => format!("Free some space, {elsewhere}"),
            Self::Locked => "Close that program".into(),
            Self::Moved => "Put it back if you want it".into(),
            Self::Damaged(_) => "Rescue what can be read with `gomoku-tutor progress export FILE`, move the damaged \
                                 file away, run `gomoku-tutor progress import FILE`"
                .into(),
            Self::Newer { .. } => format!("Update gomoku-tutor, {elsewhere}"),
            Self::Unusable { .. } => format!("Check the path, its permissions and the space on its disk, {elsewhere}"),
        }
    }
}

impl fmt::Display for NotSaving {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress is not being saved: ")?;
        match self {
            Self::NoHome => write!(f, "there is no home folder. Set {HOME_VARIABLE} to a folder."),
            Self::Store { file, error } => {
                write!(f, "{} {error}. {}, then start again.", one_line(file.display()), error.remedy())
            }
            Self::MemoryFailed { error } => write!(f, "even its copy in memory {error}. Start again."),
        }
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
