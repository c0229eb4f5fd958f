//! While another program holds the file's lock: work goes on in memory, and is merged into the file afterwards.
//!
//! If the tutor ends first, the work is left beside the store as an export, which the next start takes in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Result};

use super::{tables, transfer};
use crate::formats::text::replace_file;
use crate::progress::export::Export;
use crate::progress::records::GameId;

const LEFT_BEHIND: &str = "unsaved-";

/// The values that an import would leave as the file has them.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    settings: BTreeMap<String, String>,
    left_off: BTreeMap<String, String>,
}

impl Notes {
    pub(super) fn read(db: &Connection) -> Result<Self> {
        Ok(Self { settings: tables::settings(db)?, left_off: tables::all_left_off(db)? })
    }

    /// Writes those that differ from `before`.
    pub(super) fn write_changes(&self, before: &Self, db: &Connection) -> Result<()> {
        for (key, value) in self.settings.iter().filter(|&(key, value)| before.settings.get(key) != Some(value)) {
            tables::set_setting(db, key, value)?;
        }
        for (key, value) in self.left_off.iter().filter(|&(key, value)| before.left_off.get(key) != Some(value)) {
            tables::set_left_off(db, key, Some(value))?;
        }
        Ok(())
    }
}

/// Whether the lock could be had without waiting.
pub(super) fn is_free(file: &Path) -> bool {
    let probe = |db: Connection| {
        db.busy_timeout(std::time::Duration::ZERO)?;
        db.execute_batch("BEGIN EXCLUSIVE; ROLLBACK")
    };
    Connection::open_with_flags(file, rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE).and_then(probe).is_ok()
}

pub(super) fn leave_behind(store: &Path, export: &Export) -> std::io::Result<()> {
    let file = store.with_file_name(format!("{LEFT_BEHIND}{}.json", GameId::random().0));
    replace_file(&file, &serde_json::to_string(export)?)
}

/// The work that was left beside the store. A file that cannot be read stays where it is.
pub(super) fn left_behind(store: &Path) -> Vec<(PathBuf, Export)> {
    let files = store.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let is_ours = |name: &str| name.starts_with(LEFT_BEHIND) && name.ends_with(".json");
    let paths = files.filter(|file| file.file_name().to_str().is_some_and(is_ours)).map(|file| file.path());
    let read = |path: PathBuf| Some((path.clone(), Export::parse(&fs::read_to_string(&path).ok()?).ok()?));
    paths.filter(|path| path.is_file()).filter_map(read).collect()
}

/// All that a copy in memory holds.
pub(super) fn contents(db: &Connection) -> Result<(Export, Notes)> {
    Ok((transfer::export(db)?, Notes::read(db)?))
}
