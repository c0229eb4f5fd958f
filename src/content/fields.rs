//! Typed reading of a YAML mapping, with a fault for every key or value that does not fit.

use std::fmt::Display;
use std::str::FromStr;

use super::fault::Report;
use super::yaml::{Node, Value};
use crate::formats::moves::normalise;
use crate::formats::text::excerpt;
use crate::rules::{Point, Size, parse_name, parse_points};

/// The keys of one mapping. A reader gives `None` both for a missing key and after noting a fault.
pub(super) struct Fields<'a> {
    pub line: usize,
    entries: Vec<(&'static str, &'a Node)>,
    /// A misspelt key explains a missing one, which is then not reported as well.
    pub has_unknown_key: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn read(node: &'a Node, what: &str, keys: &[&[&'static str]], report: &mut Report) -> Option<Self> {
        let Value::Map(written) = &node.value else {
            report.add(node.line, format!("{what} must be a set of `key: value` lines, with a space after each colon"));
            return None;
        };
        let keys = keys.concat();
        let mut fields = Self { line: node.line, entries: Vec::new(), has_unknown_key: false };
        for (name, value) in written {
            let exact = keys.iter().copied().find(|key| key == name);
            match exact.map_or_else(|| parse_name("key", name, &keys, |key| key), Ok) {
                Ok(key) if fields.has(key) => report
                    .add(value.line, format!("`{key}` is given twice: remove one, or start a new entry with `- `")),
                Ok(key) => fields.entries.push((key, value)),
                Err(error) => {
                    report.add(value.line, error);
                    fields.has_unknown_key = true;
                }
            }
        }
        Some(fields)
    }

    pub(super) fn node(&self, key: &str) -> Option<&'a Node> {
        self.entries.iter().find(|(name, _)| *name == key).map(|&(_, node)| node)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.node(key).is_some()
    }

    pub(super) fn line_of(&self, key: &str) -> usize {
        self.node(key).map_or(self.line, |node| node.line)
    }

    /// Notes a fault for each of these keys that is missing or empty.
    pub(super) fn require(&self, keys: &[&str], report: &mut Report) {
        for key in keys {
            match self.node(key) {
                None if *key == "format" && !self.has_unknown_key => {
                    report.add(
                        self.line,
                        format!("`format` is missing: start the file with `format: {}`", super::FORMAT),
                    );
                }
                None if !self.has_unknown_key => report.add(self.line, format!("`{key}` is missing")),
                Some(Node { line, value: Value::Text(text) }) if text.trim().is_empty() => {
                    report.add(*line, format!("`{key}` is empty"))
                }
                _ => {}
            }
        }
    }

    pub(super) fn text(&self, key: &str, report: &mut Report) -> Option<String> {
        let node = self.node(key)?;
        let Value::Text(text) = &node.value else {
            report.add(node.line, format!("`{key}` must be plain text: put it in quotes"));
            return None;
        };
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Text that has to stay on one line, such as a title.
    pub(super) fn label(&self, key: &str, report: &mut Report) -> Option<String> {
        self.text(key, report).map(|text| text.replace('\n', " "))
    }

    pub(super) fn parsed<T: FromStr<Err: Display>>(&self, key: &str, report: &mut Report) -> Option<T> {
        let parsed = normalise(&self.text(key, report)?).parse();
        report.ok(self.line_of(key), parsed)
    }

    /// A yes or a no, which is no if it is left out.
    pub(super) fn flag(&self, key: &str, report: &mut Report) -> bool {
        let Some(text) = self.text(key, report) else { return false };
        let flag = match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(format!("`{key}` must be `true` or `false`, not `{}`", excerpt(&text))),
        };
        report.ok(self.line_of(key), flag).unwrap_or(false)
    }

    pub(super) fn number(&self, key: &str, report: &mut Report) -> Option<u16> {
        let text = self.text(key, report)?;
        let parsed = text
            .parse()
            .map_err(|_| format!("`{key}` must be a whole number of up to four digits, not `{}`", excerpt(&text)));
        report.ok(self.line_of(key), parsed)
    }

    /// The items of a list; none if the key is missing or empty.
    pub(super) fn list(&self, key: &str, report: &mut Report) -> &'a [Node] {
        match self.node(key) {
            Some(Node { value: Value::List(items), .. }) => items,
            Some(Node { value: Value::Text(text), .. }) if text.is_empty() => &[],
            Some(node) => {
                report.add(node.line, format!("`{key}` must be a list: start each item with `- `"));
                &[]
            }
            None => &[],
        }
    }

    /// A text, or a list of texts joined by commas.
    pub(super) fn joined(&self, key: &str, report: &mut Report) -> Option<String> {
        joined(self.node(key)?, key, report)
    }

    /// The texts of a list, or one text alone.
    pub(super) fn items(&self, key: &str, report: &mut Report) -> Option<Vec<String>> {
        items(self.node(key)?, key, report)
    }

    /// Names from a list or from a text with commas, in lower case with hyphens.
    pub(super) fn names(&self, key: &str, report: &mut Report) -> Vec<String> {
        let joined = self.joined(key, report).unwrap_or_default().to_lowercase();
        joined
            .split([',', ';'])
            .map(|name| name.split_whitespace().collect::<Vec<_>>().join("-"))
            .filter(|name| !name.is_empty())
            .collect()
    }

    /// Points of a board of this size.
    pub(super) fn points(&self, key: &str, size: Size, report: &mut Report) -> Option<Vec<Point>> {
        points(&self.joined(key, report)?, size)
            .map_err(|causes| {
                causes.iter().for_each(|cause| report.add(self.line_of(key), format!("`{key}`: {cause}")))
            })
            .ok()
    }
}

pub(super) fn joined(node: &Node, key: &str, report: &mut Report) -> Option<String> {
    items(node, key, report).map(|items| items.join(", "))
}

fn items(node: &Node, key: &str, report: &mut Report) -> Option<Vec<String>> {
    let text = |node: &Node| if let Value::Text(text) = &node.value { Some(text.trim().to_owned()) } else { None };
    let items = match &node.value {
        Value::List(items) => items.iter().map(text).collect(),
        _ => text(node).map(|text| vec![text]),
    };
    report.ok(node.line, items.ok_or_else(|| format!("`{key}` must be text or a plain list")))
}

/// The points in a text, or all that is wrong with them.
pub(super) fn points(text: &str, size: Size) -> Result<Vec<Point>, Vec<String>> {
    let (mut points, mut causes) = (Vec::new(), Vec::new());
    for word in normalise(text).split_whitespace() {
        match parse_points(word) {
            Ok(read) => points.extend(read),
            Err(error) => causes.push(error.to_string()),
        }
    }
    let outside = points.iter().filter(|&&point| !size.contains(point));
    causes.extend(outside.map(|&point| crate::rules::SetupError::OffBoard(point, size).to_string()));
    if causes.is_empty() { Ok(points) } else { Err(causes) }
}
