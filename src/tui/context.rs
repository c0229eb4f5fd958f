//! What all screens share.

use std::path::PathBuf;

use super::environment::Environment;
use super::job::Workers;
use super::theme::Theme;
use crate::activity::Profile;
use crate::activity::analysis::Consultant;
use crate::message::Message;
use crate::text::{Language, english};

pub(super) struct Context {
    pub profile: Profile,
    pub environment: Environment,
    pub language: &'static Language,
    pub workers: Workers,
    pub consultant: Option<Consultant>,
    /// What typed paths start from. When empty, that is the process's own folder.
    pub folder: PathBuf,
    /// Shown under the document until the next key or click.
    pub notice: Option<Message>,
}

impl Context {
    pub(super) fn new(profile: Profile, environment: Environment, workers: Workers) -> Self {
        Self {
            profile,
            environment,
            language: english(),
            workers,
            consultant: None,
            folder: PathBuf::new(),
            notice: None,
        }
    }

    pub(super) fn theme(&self) -> Theme {
        Theme::new(self.profile.settings, self.environment, self.language)
    }

    pub(super) fn notify(&mut self, notice: impl Into<Message>) {
        self.notice = Some(notice.into());
    }

    /// The value, or `None` once the learner has been told why there is none.
    pub(super) fn unless_refused<T>(&mut self, result: Result<T, impl Into<Message>>) -> Option<T> {
        result.map_err(|refusal| self.notify(refusal)).ok()
    }

    /// A path as people type it or drag it onto a terminal: perhaps in quotes, with escaped spaces, or from `~`.
    pub(super) fn typed_path(&self, text: &str) -> PathBuf {
        let text = text.trim();
        let unquoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
        let text = unquoted.map_or_else(|| text.replace("\\ ", " "), str::to_owned);
        match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(text),
        }
    }
}
