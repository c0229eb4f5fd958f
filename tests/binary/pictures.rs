//! Terminals that claim each way of showing pictures, that stay silent, and that answer late.

use crate::pty::{KITTY_REPLIES, SIXEL_REPLIES, Terminal, tutor};

const ITERM_REPLIES: &str = "\x1bP>|iTerm2 3.5\x1b\\\x1b[?62;4c";
const SIXEL: &str = "\x1bP0;1;0q";
const KITTY: &str = "\x1b_Ga=T";
const ITERM: &str = "\x1b]1337;File=";
const LETTERS: &str = "a b c d e";

fn game(home: &tempfile::TempDir, arguments: &[&str], variables: &[(&str, &str)]) -> Terminal {
    let mut command = tutor(home.path(), &[&["play", "h8h9", "--as", "both"], arguments].concat());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Terminal::start(command, 100, 30)
}

fn written(terminal: &Terminal, text: &str) -> usize {
    String::from_utf8_lossy(&terminal.output).matches(text).count()
}

fn await_written(terminal: &mut Terminal, text: &str, count: usize) {
    terminal.until(text, |terminal| written(terminal, text) >= count);
}

#[test]
fn each_protocol_is_used_once_it_is_claimed_and_its_replies_are_no_keys() {
    for (replies, start) in [(SIXEL_REPLIES, SIXEL), (KITTY_REPLIES, KITTY), (ITERM_REPLIES, ITERM)] {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = game(&home, &[], &[]);
        // The first screen has not waited, so these come late.
        terminal.expect(LETTERS).send("i").expect("› i_").send(replies);
        await_written(&mut terminal, start, 1);
        terminal.send("9").expect("› i9_").send("\r").expect("3.i9");
        await_written(&mut terminal, start, 2);
        assert!(!terminal.parser.screen().contents().contains(LETTERS));
    }
}

#[test]
fn a_click_on_the_picture_plays_the_point_under_it() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = game(&home, &[], &[]);
    terminal.expect("to move").send(SIXEL_REPLIES);
    await_written(&mut terminal, SIXEL, 1);
    terminal.send("\x1b[<0;7;3M").expect("3.a15");
}

#[test]
fn kittys_images_are_deleted_under_help_and_at_the_end() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = game(&home, &[], &[]);
    terminal.expect("to move").send(KITTY_REPLIES);
    await_written(&mut terminal, KITTY, 1);
    await_written(terminal.send("?").expect("Everywhere"), "a=d,d=I,i=1,", 1);
    await_written(terminal.send("?"), KITTY, 2);
    await_written(terminal.send("\x03"), "a=d,d=I,i=2,", 1);
}

#[test]
fn any_doubt_leaves_the_board_as_text() {
    let few_colours = format!("\x1b[?1;0;16S{SIXEL_REPLIES}");
    let cases: [(&[&str], &[_], &str); 5] = [
        (&[], &[], ""),
        (&[], &[], "\x1b[?62;4c"),
        (&[], &[], &few_colours),
        (&[], &[("TMUX", "1")], SIXEL_REPLIES),
        (&["--board", "text"], &[], SIXEL_REPLIES),
    ];
    for (arguments, variables, replies) in cases {
        let home = tempfile::tempdir().unwrap();
        let mut terminal = game(&home, arguments, variables);
        terminal.expect("to move").send(replies).send("i9\r").expect("3.i9").expect(LETTERS);
        assert_eq!(written(&terminal, SIXEL), 0, "{replies:?}");
    }
}

#[test]
fn double_width_lines_bring_ascii_and_a_basic_terminal_gets_basic_codes() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = game(&home, &[], &[("TERM", "xterm")]);
    terminal.expect("🌑").send("\x1b[2;5R").expect(". . X . .");
    assert!(written(&terminal, "8;5;") == 0 && written(&terminal, ";47m") > 0);
}

#[test]
fn odd_keys_and_endless_pastes_stop_neither_a_resize_nor_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = game(&home, &[], &[]);
    terminal.expect("to move").send("\x1b[E");
    terminal.master.resize(portable_pty::PtySize { rows: 10, cols: 30, ..Default::default() }).unwrap();
    terminal.expect("small").send("\x1b[200~never ends").send("\x03");
    terminal.until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
}
