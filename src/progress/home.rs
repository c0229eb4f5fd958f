//! The folder in which the tutor keeps its files.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The environment variable that names the folder.
pub(crate) const HOME_VARIABLE: &str = "GOMOKU_TUTOR_HOME";

/// `GOMOKU_TUTOR_HOME`, or else the tutor's folder in the platform's data folder.
pub(super) fn data_folder() -> Option<PathBuf> {
    match std::env::var_os(HOME_VARIABLE) {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("gomoku-tutor")),
    }
}
