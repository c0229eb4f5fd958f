//! Grading, from the learner's side.

use super::*;
use crate::message::Prose;
use crate::rules::symmetry::Symmetry;
use crate::rules::{Board, Colour, Position, Ruleset, Size, parse_points, spell_points};
use crate::search::{Cancel, Limits, Solver};

use Colour::{Black, White};
use Ruleset::{ExactFive, Freestyle, Renju};

/// `task` is a name, and for a task that asks about a point, that point after it.
fn question(task: &str, rules: Ruleset, black: &str, white: &str, to_move: Colour) -> Question {
    let (kind, at) = task.split_once(' ').unwrap_or((task, ""));
    let task = kind.parse::<TaskKind>().unwrap().pose(at.parse().ok()).unwrap();
    Question::new(
        task,
        Position::new(rules, Board::from_lists(Size::STANDARD, black, white).unwrap(), to_move).unwrap(),
    )
}

fn solver() -> Solver {
    grading_solver(Cancel::new())
}

fn key(question: &Question) -> String {
    match question.key(&mut solver()) {
        Ok(AnswerKey::Points(points) | AnswerKey::Line(points)) => spell_points(&points),
        Ok(AnswerKey::Choices(choices)) => choices.iter().map(|choice| choice.name).collect::<Vec<_>>().join(" or "),
        Err(error) => crate::text::english().clause(&error.into()),
    }
}

fn play(question: &Question, point: &str) -> Feedback {
    question.grade(&Answer::Move(point.parse().unwrap()), &mut solver())
}

fn texts(feedback: &Feedback) -> String {
    feedback.reasons.iter().map(|reason| format!("{}{}\n", "  ".repeat(reason.depth), reason.text.english())).collect()
}

#[test]
fn a_make_task_accepts_every_legal_move_that_makes_its_shape() {
    assert_eq!(key(&question("make-open-three", Freestyle, "h8 i8", "a1 a3", Black)), "f8 g8 j8 k8");
    assert_eq!(key(&question("make-five", Freestyle, "c3 d3 e3 g3 h3", "", Black)), "f3");
    assert!(key(&question("make-five", ExactFive, "c3 d3 e3 g3 h3", "", Black)).starts_with("no possible answer"));
    assert!(key(&question("fork-3-3", Renju, "g8 i8 h7 h9", "", Black)).starts_with("no possible answer"));
}

#[test]
fn a_near_miss_is_explained_by_the_move_that_was_made() {
    let fork = question("fork-4-3", Renju, "e8 f8 g8 f6 g7", "d8 i9", Black);
    let feedback = play(&fork, "h8");
    assert_eq!(feedback.judgement, Judgement::Wrong);
    assert_eq!(
        feedback.headline.text.english(),
        "Not quite: h8 makes a closed four, but the rising diagonal is a closed three: i9 blocks it."
    );
}

#[test]
fn a_false_three_is_explained_down_to_the_foul_behind_it() {
    // h8 makes a three on the row that needs i8, where two fours would meet.
    let asked = question("is-forbidden h8", Renju, "g8 j8 h9 h10 i5 i6 i7", "i4", Black);
    assert_eq!(key(&asked), "legal");
    let text = texts(&asked.grade(&Answer::Choice(TaskKind::IsForbidden.choices()[2]), &mut solver()));
    assert!(
        text.contains(
            "g8 h8 j8 is a false three: it cannot become an open four, as i8 would be forbidden (a double-four)."
        ),
        "{text}"
    );
    assert!(text.contains("\n  i5 i6 i7 i8 is a closed four"), "{text}");
}

#[test]
fn marking_tells_the_missed_from_the_wrong() {
    let marking = question("mark-forbidden", Renju, "g8 h8 i7 h6", "", Black);
    let feedback = marking.grade(&Answer::Marks(parse_points("a1").unwrap()), &mut solver());
    assert_eq!(feedback.headline.text.english(), "Not quite: you missed j8; a1 does not belong.");
    assert_eq!(feedback.headline.scene.mark_at("j8".parse().unwrap()), Some(Mark::Missed));
}

#[test]
fn one_move_has_a_result_under_each_ruleset() {
    let result = |black, white, side| key(&question("who-wins f3", Freestyle, black, white, side));
    assert_eq!(result("c3 d3 e3 g3 h3", "", Black), "wins-legal-loses");
    assert_eq!(result("", "c3 d3 e3 g3 h3", White), "wins-legal-wins");
    assert_eq!(result("c3 d3 e3 g3", "", Black), "wins-wins-wins");
    assert_eq!(result("e3 g3 f4 f5", "", Black), "legal-legal-loses");
    assert_eq!(result("", "e3 g3 f4 f5", White), "legal-legal-legal");
}

#[test]
fn a_failed_defence_is_shown_losing() {
    let defend = question("defend", Freestyle, "g8 h8 i8", "a1 a3", White);
    assert_eq!(key(&defend), "f8 j8");
    let feedback = play(&defend, "k8");
    assert_eq!(feedback.judgement, Judgement::Wrong);
    assert!(texts(&feedback).contains("five in a row"));
}

#[test]
fn a_four_that_only_gains_time_is_accepted_but_need_not_be_marked() {
    let position = |task| question(task, Freestyle, "g8 h8 i8 a1", "a2 a3 a4", White);
    assert_eq!(key(&position("mark-defences")), "f8 j8");
    assert_eq!(key(&position("defend")), "f8 j8 a5 a6");
    assert!(play(&position("defend"), "a5").headline.text.english().contains("you can still meet the threat"));
}

#[test]
fn a_winning_double_three_is_a_threat_to_defend() {
    let defend = question("defend", Freestyle, "g8 i8 h7 h9", "i9 g7 g9 i7", White);
    assert_eq!(play(&defend, "h8").judgement, Judgement::Correct);
    assert_eq!(play(&defend, "a1").judgement, Judgement::Wrong);
}

#[test]
fn a_four_threatens_no_fork() {
    let mise = question("threaten-4-3", Renju, "e8 f8 g8 h9", "d8 a1 a3", Black);
    assert_eq!(play(&mise, "h10").judgement, Judgement::Correct);
    assert_eq!(play(&mise, "h8").judgement, Judgement::Wrong);
    assert_eq!(play(&mise, "o15").judgement, Judgement::Wrong);
}

#[test]
fn a_win_is_played_out_against_forced_replies() {
    let vcf = question("vcf", Renju, "e8 f8 g8 h9 h10", "d8 a1 a3 a5 o1", Black);
    assert_eq!(play(&vcf, "h8").judgement, Judgement::Continues("i8".parse().unwrap()));
    assert_eq!(
        play(&vcf, "i8").headline.text.english(),
        "Not quite: i8 is the right line from the wrong end: White answers at h8, the point that your stone needed."
    );
    assert_eq!(key(&vcf).split(' ').count(), 5);
}

#[test]
fn a_trap_ends_when_the_only_block_is_forbidden() {
    let trap = question("trap", Renju, "g8 i8 h7 h9 c3", "d4 e5 f6", White);
    assert_eq!(key(&trap), "g7 h8");
    assert!(play(&trap, "g7").headline.text.english().starts_with("Correct: g7 springs the trap."));
}

#[test]
fn a_solver_out_of_budget_marks_nobody_wrong() {
    let vcf = question("vcf", Freestyle, "e8 f8 g8 h9 h10", "d8", Black);
    let feedback = vcf.grade(&Answer::Move("h8".parse().unwrap()), &mut Solver::new(Limits::default().nodes(0)));
    assert_eq!(feedback.judgement, Judgement::Undecided);
}

#[test]
fn hints_go_from_the_idea_to_the_line_to_the_point() {
    let hints = question("fork-4-3", Renju, "e8 f8 g8 h9 h10", "d8", Black).hints(&mut solver());
    let texts: Vec<_> = hints.iter().skip(1).map(|hint| hint.text.english()).collect();
    assert_eq!(texts, ["Look along the row through e8, f8 and g8.", "Play h8."]);
}

#[test]
fn a_defence_says_how_it_works() {
    let defend = question("defend", Freestyle, "e8 f8 g8 h9 h10", "d8 j7 k6 e6 f7 g9 f10 i10 g11", White);
    for (point, how) in [
        ("h8", "it takes the point where Black would make a four and an open three"),
        ("h11", "it spoils the column through h9 h10, where h8 would have made an open three"),
        ("l5", "White's block at i8 would now make a four"),
    ] {
        assert_eq!(play(&defend, point).headline.text.english(), format!("Correct: {point} stops the threat: {how}."));
    }
}

#[test]
fn a_hint_toward_a_mise_shows_the_line_that_the_fork_will_use() {
    let hints = question("threaten-4-3", Freestyle, "e8 f8 g8 h9", "d8 g10", Black).hints(&mut solver());
    assert_eq!(hints[1].text.english(), "Look along the column through h9.");
}

#[test]
fn a_turned_puzzle_keeps_its_text_true() {
    let with_note = |note: &str| Puzzle {
        note: Some(Prose::read(note)),
        ..Puzzle::new("id".to_owned(), question("make-five", Freestyle, "b1 c1 d1 e1", "a1", Black))
    };
    let turned = with_note("Play F1: five in a row.").turned(Symmetry::ALL[1]);
    assert_eq!((key(&turned.question).as_str(), turned.note), ("j1", Some(Prose::read("Play j1: five in a row."))));
    for fixed in ["Look at the bottom row.", "Schau links unten."] {
        assert_eq!(with_note(fixed).turned(Symmetry::ALL[1]), with_note(fixed));
    }
}

#[test]
fn a_three_that_is_real_only_by_a_reprieve_says_so() {
    let (black, white) = ("d9 e8 e12 f11 g7 g10 h8 h10 i6 i7 j5", "d13 e10 f8 f10 f12 g9 g11 i5 i9 j6 j8");
    let asked = question("is-forbidden f7", Renju, black, white, Black);
    assert_eq!(key(&asked), "double-three");
    let text = texts(&asked.grade(&Answer::Choice(TaskKind::IsForbidden.choices()[0]), &mut solver()));
    assert!(text.contains("\n  Picture h7 next. It looks like a double-three, yet it is legal"), "{text}");
    assert!(text.contains("\n    Picture h9 next. It would be"), "{text}");
}

#[test]
fn a_slower_win_in_a_task_of_fours_is_acknowledged() {
    let vcf = question("vcf", Freestyle, "h8 i8 j8 k9 k10 c3 d3 e5 e4", "g8 i9 j10 h7 j7", Black);
    assert!(texts(&play(&vcf, "l8")).contains("could still win the game by slower threats"));
    assert_eq!(play(&vcf, "e3").judgement, Judgement::Undecided);
}

#[test]
fn a_counter_four_whose_block_is_forbidden_is_told_as_a_loss() {
    let vcf = question("vcf", Renju, "h8 i8 j8 m7 n7 k6 j5 l12", "g8 l9 l10 l11", Black);
    assert_eq!(play(&vcf, "k8").headline.text.english(), "Not quite: k8 loses the game.");
}

#[test]
fn a_defence_is_not_passed_off_as_safe_when_a_slower_win_is_left() {
    let feedback = play(&question("defend", Freestyle, "h8 i8 j8 c3 d3 e5 e4", "o1", White), "g8");
    assert_eq!(feedback.judgement, Judgement::Correct);
    assert!(feedback.headline.text.english().contains("No move saves the game"));
    assert!(play(&question("defend", Freestyle, "h8", "g8", Black), "a5").headline.text.english().contains("faulty"));
}

#[test]
fn no_threat_counts_while_the_opponent_has_a_four() {
    let mise = question("threaten-4-3", Freestyle, "h8 i8 j8 k9", "g8 a1 a2 a3 a4", Black);
    assert_eq!(
        play(&mise, "k10").headline.text.english(),
        "Not quite: there is no time for k10: White makes five at a5."
    );
}

#[test]
fn a_shape_has_every_true_name_and_no_other() {
    let names = |rules, black, white| key(&question("name-shape h8", rules, black, white, Black));
    assert_eq!(names(Renju, "e8 f8 g8 h5 h6 h7 i9 j10", "d8 h4"), "double-four");
    assert_eq!(names(Renju, "e8 f8 g8 i9 j10", ""), "four-three or open-four");
    assert_eq!(names(Renju, "g8 i8 k8 l8", ""), "closed-three");
}

#[test]
fn an_overline_that_does_not_win_hides_nothing() {
    let three = question("make-open-three", ExactFive, "a8 b8 c8 e8 f8 d9 d10", "", Black);
    assert!(
        play(&three, "d8").headline.text.english().starts_with("Correct: d8 makes an open three, beside six in a row.")
    );
    assert!(key(&question("who-wins h8", ExactFive, "a1 b1 c1 d1 e1 f1", "", White)).contains("already over"));
}
