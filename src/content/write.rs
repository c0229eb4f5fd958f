//! Puzzles as YAML, in the one layout that the built-in index also relies on.

use super::FORMAT;
use super::yaml::scalar;
use crate::message::Prose;
use crate::rules::{Colour, Ruleset, Size};
use crate::tutor::{GameMove, Puzzle};

/// A whole pack. Each puzzle names its own rules and size, so that it can be moved to any other pack.
pub(crate) fn pack(title: &str, puzzles: &[Puzzle]) -> String {
    format!(
        "format: {FORMAT}\ntitle: {}\npuzzles:\n{}",
        scalar(title),
        puzzles.iter().map(|puzzle| entry(puzzle, "  ")).collect::<String>()
    )
}

/// One item of a `puzzles` list, with this indent before its hyphen.
fn entry(puzzle: &Puzzle, indent: &str) -> String {
    let (question, position) = (&puzzle.question, &puzzle.question.position);
    let stones = |colour| scalar(&position.board().list(colour));
    let list = |names: Vec<&str>| format!("[{}]", names.into_iter().map(scalar).collect::<Vec<_>>().join(", "));
    let prose = |text: &Prose| scalar(&text.source());
    let fields = [
        ("task", Some(question.kind().name().to_owned())),
        ("rules", Some(Ruleset::name(position.rules()).to_owned())),
        ("size", Some(Size::get(position.size()).to_string())),
        ("themes", (!puzzle.themes.is_empty()).then(|| list(puzzle.themes.iter().map(String::as_str).collect()))),
        ("rating", puzzle.rating.map(|rating| rating.to_string())),
        ("black", Some(stones(Colour::Black))),
        ("white", Some(stones(Colour::White))),
        ("to_move", Some(position.to_move().name().to_owned())),
        ("at", question.task.at().map(|point| point.to_string())),
        ("choices", puzzle.choices.as_ref().map(|choices| list(choices.iter().map(|choice| choice.name).collect()))),
        ("prompt", puzzle.prompt.as_ref().map(prose)),
        ("hint", puzzle.hint.as_ref().map(prose)),
        ("note", puzzle.note.as_ref().map(prose)),
        ("mistake", puzzle.mistake.map(|GameMove { side, played }| format!("{} {played}", side.name()))),
    ];
    let lines = fields.into_iter().filter_map(|(key, value)| Some(format!("{indent}  {key}: {}\n", value?)));
    format!("{indent}- id: {}\n{}", scalar(&puzzle.id), lines.collect::<String>())
}

/// A pack's text with one more puzzle at the end of its list. All else stays as it was, comments too.
pub(crate) fn appended(text: &str, puzzle: &Puzzle) -> Option<String> {
    let lines: Vec<_> = text.lines().collect();
    let list = lines.iter().position(|line| line.to_lowercase().starts_with("puzzles:"))? + 1;
    let is_top_key = |line: &&&str| line.starts_with(|c: char| c.is_alphabetic() || c == '.');
    let end = list + lines[list..].iter().take_while(|line| !is_top_key(line)).count();
    let indent = lines[list..end]
        .iter()
        .find_map(|line| line.split_once("- ").map(|(indent, _)| indent).filter(|indent| indent.trim().is_empty()))?;
    let tail: String = lines[end..].iter().map(|line| format!("{line}\n")).collect();
    Some(format!("{}\n{}{tail}", lines[..end].join("\n"), entry(puzzle, indent)))
}
