//! Messages into sentences, in a language. Only the fronts, and what writes a file, come here.

mod language;
pub(crate) mod marked;
mod references;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub(crate) use language::Language;

static ENGLISH_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales/en");

/// Also the language of JSON, and of reports on faulty files.
pub(crate) fn english() -> &'static Language {
    static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", &ENGLISH_FILES, None));
    &ENGLISH
}

/// English in Cyrillic letters, so that any Latin word on a screen is one that no message holds.
#[cfg(test)]
pub(crate) fn pseudo_language() -> &'static Language {
    fn disguise(text: &str) -> std::borrow::Cow<'_, str> {
        let shifted = |letter: char| char::from_u32(u32::from(letter) - u32::from('A') + u32::from('А'));
        text.chars().map(|c| shifted(c.max('A')).filter(|_| c.is_ascii_alphabetic()).unwrap_or(c)).collect()
    }
    static PSEUDO: LazyLock<Language> = LazyLock::new(|| Language::new("en", &ENGLISH_FILES, Some(disguise)));
    &PSEUDO
}

#[cfg(test)]
impl crate::message::Message {
    pub(crate) fn english(&self) -> String {
        english().render(self)
    }
}
