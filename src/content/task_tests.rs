//! The keys that give a task its payload: read, proved, graded and written back.

use super::tests::{faults, puzzles};
use super::write;
use crate::rules::parse_points;
use crate::rules::symmetry::Symmetry;
use crate::search::Cancel;
use crate::tutor::{Answer, Feedback, Form, Judgement, Puzzle, grading_solver};

/// Two open twos that cross at j8, with Black to move.
const TWOS: &str = "black: g8 h8 j9 j10, white: a1 a3 o1 o3";

fn pack(keys: &str) -> String {
    format!("format: 1\npuzzles:\n- {{id: p, {keys}}}\n")
}

/// A sound puzzle, which is also held to reading back as it is written.
fn puzzle(keys: &str) -> Puzzle {
    assert_eq!(faults(&pack(keys)), [""; 0]);
    let read = puzzles(&pack(keys));
    let written = write::pack("", &read);
    assert_eq!((puzzles(&written), faults(&written)), (read.clone(), Vec::new()), "{written}");
    read.into_iter().next().unwrap()
}

fn grade(puzzle: &Puzzle, given: &str) -> Feedback {
    let answer = match puzzle.question.form() {
        Form::Choose(choices) => Answer::Choice(choices[given.parse::<usize>().unwrap() - 1]),
        Form::Mark => Answer::Marks(parse_points(given).unwrap()),
        Form::Move | Form::PlayOut => Answer::Move(given.parse().unwrap()),
    };
    puzzle.question.grade(&answer, &mut grading_solver(Cancel::new()))
}

#[track_caller]
fn assert_says(puzzle: &Puzzle, given: &str, phrase: &str) {
    let text = grade(puzzle, given).headline.text.english();
    assert!(text.contains(phrase), "{text}");
}

#[test]
fn a_win_in_few_stones_counts_them_down() {
    let win = puzzle(&format!("task: win-in, stones: 3, {TWOS}"));
    assert_says(&win, "a8", "Not quite: a8 is too slow");
    assert_says(&win, "f8", "Not quite: after f8, White answers at");
    assert_says(&win, "j8", "You have two stones left");
    let Judgement::Continues(reply) = grade(&win, "j8").judgement else { panic!() };
    let next = Puzzle::new(String::new(), win.question.continued(&["j8".parse().unwrap(), reply]));
    assert_says(&next, "a8", "with one stone more");
}

#[test]
fn a_four_that_cannot_be_blocked_is_called_a_loss() {
    let win = "task: win-in, stones: 3, black: g8 h8 j9 j10 c12 d12 e12, white: c3 d3 e3 a1 o1 o3 o5";
    assert_says(&puzzle(win), "j8", "j8 loses the game");
}

#[test]
fn a_long_run_of_fours_can_be_asked_with_a_limit_on_stones() {
    let is_long = |entry: &&super::Entry| entry.task.name() == "vcf" && entry.themes.contains(&"long-chain".to_owned());
    let library = super::catalogue::library();
    let position = library.iter().find(is_long).unwrap().puzzle().unwrap().question.position;
    let [black, white] = crate::rules::Colour::ALL.map(|colour| position.board().list(colour));
    let (rules, size) = (position.rules().name(), position.size().get());
    let long =
        puzzle(&format!("task: win-in, stones: 20, rules: {rules}, size: {size}, black: {black}, white: {white}"));
    assert!(long.question.solution(&mut grading_solver(Cancel::new())).is_ok());
}

#[test]
fn quizzes_that_differ_only_in_their_choices_are_kept_apart() {
    let id =
        |choices| puzzle(&format!("task: quiz, prompt: Which?, answer: 1, choices: {choices}")).standing_alone().id;
    assert_ne!(id("[a, b]"), id("[c, d]"));
}

#[test]
fn a_quiz_takes_its_answer_by_text_or_by_number_and_needs_no_stones() {
    let asked = "task: quiz, prompt: Who starts?, choices: [White, 'Black, always', '1']";
    for answer in ["'black, ALWAYS'", "2", "['Black, always']"] {
        let quiz = puzzle(&format!("{asked}, answer: {answer}"));
        assert_says(&quiz, "2", "Correct");
        assert_says(&quiz, "1", "Not quite: the author's answer is “Black, always”");
        assert_eq!(quiz.standing_alone().prompt().english(), "Who starts?");
    }
    assert_says(&puzzle(&format!("{asked}, answer: 1")), "3", "Correct");
}

#[test]
fn a_quiz_by_points_is_turned_with_its_board_and_may_be_about_a_finished_game() {
    let quiz = puzzle("task: quiz, prompt: What would have stopped <h8>?, answer: c8 a1, black: d8 e8 f8 g8 h8");
    assert_says(&quiz, "a1", "Correct");
    assert_says(&quiz, "b8", "Not quite");
    let symmetry = Symmetry::ALL[3];
    let image = symmetry.point("c8".parse().unwrap(), quiz.question.position.size());
    assert_says(&quiz.turned(symmetry), &image.to_string(), "Correct");
    assert_says(&quiz.turned(symmetry), "c8", "Not quite");
}

#[test]
fn all_turns_any_task_of_one_move_into_marking() {
    let threes = puzzle("task: make-open-three, all: true, black: h8 i8, white: a1 a3");
    assert_says(&threes, "f8 g8 j8 k8", "Correct");
    assert_says(&threes, "g8 j8 l8", "you missed f8 and k8; l8 does not belong");
    assert_says(&puzzle("task: defend, all: yes, black: g8 h8 i8, white: a1 a3"), "f8 j8", "Correct");
    assert_says(&puzzle("task: quiz, all: true, prompt: Corners?, answer: a1 o1"), "a1", "you missed o1");
}

#[test]
fn nothing_to_mark_is_an_answer_if_the_author_says_so() {
    let asked = "task: mark-forbidden, rules: renju, black: g8 i8 h7 h9, white: e8 k8 a1 a3";
    assert!(faults(&pack(asked))[0].ends_with("Black has no forbidden point; if that is meant, add `answer: none`"));
    let none = puzzle(&format!("{asked}, answer: none"));
    assert_says(&none, "", "Correct: there is no such point");
    assert_says(&none, "h8", "h8 does not belong");
}

#[test]
fn a_proof_overrules_the_opinion_of_a_best_move() {
    let quiet = puzzle("task: best-move, moves: h8 h9 i9 g7, answer: i7");
    assert!(quiet.prompt().english().contains("opinion"));
    assert_says(&quiet, "i7", "Correct: i7 is a strong move. That is an opinion");
    assert_says(&quiet, "a1", "Not quite");
    assert_says(&puzzle(&format!("task: best-move, {TWOS}, answer: i9")), "j8", "Correct: j8 wins by force");
    let losing = faults(&pack("task: best-move, black: g8 h8 i8, white: a1 a3, answer: a2"));
    assert!(losing[0].contains("a2 is forbidden or loses by force"), "{losing:?}");
}

#[test]
fn a_puzzle_has_its_own_credit_or_else_its_packs() {
    let text = pack("task: make-five, black: c3 d3 e3 f3, to_move: black, source: Club night")
        .replace("puzzles:", "author: The club\nsource: Archive\npuzzles:");
    assert_eq!(puzzles(&text)[0].afterword().english(), "Author: The club. Source: Club night.");
    assert_eq!(puzzles(&write::pack("", &puzzles(&text))), puzzles(&text));
}

#[test]
fn a_faulty_payload_is_named() {
    for (keys, cause) in [
        ("task: win-in", "`stones` is missing"),
        ("task: win-in, stones: 0", "`stones` must be from 1 to 20"),
        ("task: win-in, stones: 2", "Black cannot force five with two stones"),
        ("task: fork-3-3, stones: 3", "`stones` is only for the task `win-in`"),
        ("task: vct, all: true", "`all` is only for tasks that are answered with one move"),
        ("task: fork-3-3, all: perhaps", "`all` must be `true` or `false`"),
        ("task: best-move, all: true", "`best-move` has opinions"),
        ("task: quiz, prompt: Why?, choices: [X, x], answer: 2", "two of `choices` are the same"),
        ("task: quiz, answer: a8", "`prompt` is missing"),
        ("task: quiz, prompt: Why?", "`answer` is missing"),
        ("task: quiz, prompt: Why?, answer: h8", "h8, which already has a stone"),
        ("task: quiz, prompt: Why?, choices: [a], answer: a", "a list of 2 to 9 texts"),
        ("task: quiz, prompt: Why?, choices: [a, b], answer: 3", "give the text of one of `choices`, or its number"),
    ] {
        let found = faults(&pack(&format!("{keys}, {TWOS}")));
        assert!(matches!(&found[..], [fault] if fault.contains(cause)), "{keys}: {found:?}");
    }
}
