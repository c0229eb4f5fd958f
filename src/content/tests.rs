//! Reading packs as people write them, and refusing what cannot be read.

use std::path::Path;

use super::*;
use crate::formats::text::decode;
use crate::message::{Message, Prose};
use crate::rules::{Colour, Move};
use crate::tutor::{GameMove, Puzzle};

const CLEAN: &str = "format: 1
title: Café
rules: renju
puzzles:
  - id: first
    task: fork-4-3
    black: e8 f8 g8 h9 h10
    white: d8 a1 a3 a5 o1
    to_move: black
";

pub(super) fn puzzles(text: &str) -> Vec<Puzzle> {
    let mut faults = Vec::new();
    let document = read(Path::new("pack.yaml"), text, &mut faults);
    assert_eq!(faults, []);
    let Content::Pack(pack) = document.unwrap().content else { panic!("not a pack") };
    pack.puzzles.into_iter().map(|written| written.puzzle).collect()
}

pub(super) fn faults(text: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let documents = Vec::from_iter(read(Path::new("pack.yaml"), text, &mut faults));
    faults.extend(check::prove(&documents).faults);
    faults.sort();
    faults.iter().map(Fault::to_string).collect()
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        decode(format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).as_bytes()),
        decode(&utf16),
        format!(
            "```yaml\n{}```\n",
            CLEAN.replace(": ", ":\u{a0}").replace("renju", "ｒｅｎｊｕ").replace("e8", "ｅ８")
        ),
        CLEAN.to_uppercase().replace("FIRST", "first"),
        CLEAN.replace("e8 f8 g8 h9 h10", "e8, f8,g8; h9h10"),
        CLEAN.replace("e8 f8 g8 h9 h10", "[e8, F8, g8, h9, h10]"),
        CLEAN.replace(" e8 f8 g8 h9 h10", "\n      - e8\n      - f8 g8\n      - h9\n      - h10"),
        CLEAN.replace("to_move", "To-Move").replace("format: 1", "---\nformat: \"1\""),
        CLEAN.replace("    to_move: black\n", ""),
        CLEAN.replace("black: e8 f8 g8 h9 h10\n    white: d8 a1 a3 a5 o1", "moves: e8 d8 f8 a1 g8 a3 h9 a5 h10 o1"),
    ];
    for variant in variants {
        assert_eq!(puzzles(&variant), puzzles(CLEAN), "{variant}");
    }
}

#[test]
fn a_diagram_may_be_a_whole_board_or_a_labelled_part() {
    let position = |diagram: &str| {
        let text = format!("format: 1\npuzzles:\n- id: a\n  task: name-shape\n  diagram: |\n{diagram}");
        let question = puzzles(&text).remove(0).question;
        let black: Vec<_> = question.position.board().stones(Colour::Black).collect();
        format!("{} {black:?} {:?}", question.position.size(), question.task.at())
    };
    assert_eq!(position("    10 . X 0\n     9 ? . .\n       c d e\n"), "15×15 [d10] Some(c9)");
    assert_eq!(position("    .X...\n    .....\n    ..O..\n    ....?\n    .....\n"), "5×5 [b5] Some(e2)");
}

#[test]
fn one_run_names_every_fault_by_line_and_id() {
    let text = "format: 1
puzzles:
  - id: one
    task: make-five
    blak: h8
  - id: two
    task: make-five
    black: h8 p3
    white: h9 h9
  - id: one
    task: make-five
    moves: h8 h9
  - id: 007
    task: make-five
    moves: h8 h9
  - id: five
    task: make-open-three
    moves: h8 a1 i8 a3
    answer: h9
";
    assert_eq!(
        faults(text),
        [
            "pack.yaml:5: one: unknown key `blak`: did you mean `black`?",
            "pack.yaml:8: two: `black`: p3 is off the 15×15 board, which ends at o15",
            "pack.yaml:9: two: two stones on h9: remove one of them",
            "pack.yaml:10: one: duplicate id: it is already used on line 3",
            "pack.yaml:13: 007: no possible answer: no legal move gives Black five in a row",
            "pack.yaml:19: five: the engine disagrees with `answer`: it accepts f8, g8, j8 and k8, not h9",
        ]
    );
}

#[test]
fn near_misses_are_named() {
    let cases = [
        (CLEAN.replace("format: 1", "format: 2\nnovelty: 1"), "pack.yaml:1: format 2 is newer"),
        (CLEAN.replace("    task", "\ttask"), "pack.yaml:6: this line is indented with a tab"),
        (CLEAN.replace("task: ", "task:"), "pack.yaml:6: a space is missing"),
        (CLEAN.replace("Café", "Forks: one"), "pack.yaml:2: this text contains a colon"),
        (format!("{CLEAN}    task: vcf\n"), "pack.yaml:10: first: `task` is given twice"),
        (CLEAN.replace("Café", "Puzzle #1"), "pack.yaml:2: YAML drops this text"),
        (
            CLEAN.replace("rules: renju\n", "").replace("fork-4-3", "is-forbidden\n    at: h8"),
            "pack.yaml:4: first: `rules` is missing",
        ),
        (
            "format: 1\nlesson: a\ntitle: A\ndrill: {theme: fouls}\nsteps: [text: Hi]".to_owned(),
            "pack.yaml: a: no puzzle of the library fits",
        ),
        (format!("{CLEAN}    mistake: h8\n"), "pack.yaml:10: first: `mistake` takes a colour and a move"),
        (
            "format: 1\nlesson: a\ntitle: A\nsteps: [text: Hi, {id: 1, text: Ho}]".to_owned(),
            "pack.yaml:4: a: this step cannot be number 1",
        ),
        (String::new(), "pack.yaml: the file is empty"),
    ];
    for (text, start) in cases {
        let faults = faults(&text);
        assert!(faults.len() == 1 && faults[0].starts_with(start), "{faults:?}");
    }
}

#[test]
fn runaway_nesting_and_aliases_are_refused() {
    let laughs: String =
        (0..30).map(|level| format!("k{}: &a{0} [*a{level}, *a{level}, *a{level}]\n", level + 1)).collect();
    let long_alias = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(1000));
    let cases = [
        (format!("puzzles: {}", "[".repeat(100_000)), "nesting"),
        (format!("puzzles: {}", "[\"]\",\n".repeat(100_000)), "nesting"),
        (format!("puzzles:\n{}x", "- ".repeat(100_000)), "nesting"),
        (format!("k0: &a0 [x, x]\n{laughs}"), "aliases"),
        (long_alias, "aliases"),
        (format!("puzzles: [{}]", "a,".repeat(300_000)), "too many values"),
    ];
    for (text, cause) in cases {
        assert!(faults(&text)[0].contains(cause), "{cause}");
    }
}

#[test]
fn text_cannot_carry_control_codes() {
    let text = format!("{CLEAN}    prompt: \"a\\e[2Jb\\u009b\u{7}c\"\n");
    assert_eq!(puzzles(&text)[0].prompt().english(), "a[2Jbc");
}

#[test]
fn written_puzzles_read_back_and_can_be_appended() {
    let mut puzzle = puzzles(CLEAN).remove(0);
    (puzzle.id, puzzle.note, puzzle.themes) =
        ("1.10".to_owned(), Some(Prose::read("a: \"b\" <h8>\n# c")), vec!["fork".to_owned()]);
    puzzle.mistake = Some(GameMove { side: Colour::White, played: Move::Pass });
    assert_eq!(puzzles(&write::pack("A: b", std::slice::from_ref(&puzzle))), std::slice::from_ref(&puzzle));
    let appended = write::appended(&format!("{CLEAN}# mine\nsize: 15\n"), &puzzle).unwrap();
    assert!(appended.contains("# mine"));
    assert_eq!(puzzles(&appended)[1], puzzle);
}

#[test]
fn a_false_claim_in_a_lesson_is_a_fault() {
    let text = "format: 1
lesson: test
title: Test
rules: renju
steps:
  - text: Two threes.
    black: g8 h8 i8
    white: f8
    to_move: black
    claims:
      - closed-three: g8 h8 i8
      - open-three: g8 h8 i8
  - demo:
      - move: j8
        text: A four.
        claims:
          - black-wins-at: k8
          - has: vcf
";
    assert_eq!(
        faults(text),
        [
            "pack.yaml:12: test: the claim `open-three: g8 h8 i8` does not hold: g8 h8 i8 is a closed three: f8 blocks it.",
            "pack.yaml:18: test: the claim `has: vcf` does not hold: White has no such win",
        ]
    );
}

fn is_active(step: &Step) -> bool {
    match &step.kind {
        StepKind::Read => false,
        StepKind::Demo(frames) => frames.iter().any(|frame| frame.ask.is_some()),
        StepKind::Exercise(_) | StepKind::Opening(_) => true,
    }
}

#[test]
fn in_every_lesson_the_learner_acts_at_least_every_second_step() {
    assert!(builtin::lessons().len() >= 30);
    for lesson in builtin::lessons() {
        assert!(lesson.steps.windows(2).all(|pair| pair.iter().any(is_active)), "{}", lesson.id);
        assert!(lesson.exercises().count() >= 2, "{}", lesson.id);
    }
}

#[test]
fn no_term_is_used_before_it_is_taught() {
    let words = |text: &str| {
        format!(
            " {} ",
            text.to_lowercase()
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        )
    };
    let texts = |lesson: &Lesson| {
        let pages = lesson.steps.iter().flat_map(Step::pages).map(|page| Message::from(&page.text).english());
        let puzzles = lesson.exercises().flat_map(|written| {
            [written.puzzle.prompt(), written.puzzle.hint.as_ref().into(), written.puzzle.afterword()]
        });
        words(&pages.chain(puzzles.map(|text| text.english())).collect::<Vec<_>>().join(" | "))
    };
    let texts: Vec<_> = builtin::lessons().iter().map(|lesson| (&lesson.id, texts(lesson))).collect();
    let mut early = Vec::new();
    for (term, taught_in) in builtin::glossary().iter().filter_map(|term| Some((term, term.lesson.as_ref()?))) {
        let taught_at =
            texts.iter().position(|(id, _)| *id == taught_in).unwrap_or_else(|| panic!("no lesson {taught_in}"));
        for name in std::iter::once(&term.name).chain(&term.also) {
            early.extend(
                texts[..taught_at]
                    .iter()
                    .filter(|(_, text)| text.contains(&words(name)))
                    .map(|(id, _)| format!("{name} in {id}")),
            );
        }
    }
    assert_eq!(early, [""; 0]);
}

#[test]
fn a_question_on_fouls_is_blacks_and_offers_the_true_answer() {
    let text = "format: 1\nrules: renju\npuzzles:\n- id: a\n  task: is-forbidden\n  black: g8 h8 i7 h6\n  white: g7 h9 i9\n  at: j8\n";
    assert_eq!(puzzles(text)[0].question.position.to_move(), Colour::Black);
    let narrowed = faults(&format!("{text}  choices: [legal, overline]\n"));
    assert_eq!(narrowed, ["pack.yaml:9: a: no possible answer: `choices` leaves out `double-three`"]);
}

#[test]
fn an_answer_that_loses_is_a_warning_and_no_fault() {
    let shipped =
        |id: &str| catalogue::with_retired().into_iter().find(|entry| entry.key.id == id).unwrap().puzzle().unwrap();
    let checked = |id, answer: &str| {
        let text = write::pack("", &[shipped(id)]) + answer;
        let found = check::prove(&Vec::from_iter(read(Path::new("pack.yaml"), &text, &mut Vec::new())));
        assert_eq!(found.faults, []);
        found.warnings.into_iter().map(|warning| warning.cause).collect::<String>()
    };
    assert!(checked("defend-657e5f4b", "    answer: g6\n").contains("g6, which loses by force"));
    assert!(checked("defend-7bfe4947", "").contains("every answer loses by force"));
}
