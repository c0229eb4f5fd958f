//! Move lists, links, `.psq`, PlayOK and `.rif`.

use base64::Engine as _;

use super::*;
use crate::formats::read_text;
use crate::formats::record::{GameResult, Margin, NodeId, Origin};
use crate::rules::{Board, Colour, Ruleset, Size};

fn players(record: &Record) -> [Option<&str>; 2] {
    [record.info.black.as_deref(), record.info.white.as_deref()]
}

#[test]
fn lines_are_games_unless_they_continue_one() {
    assert_eq!(lines(LISTS), [GAME, "h8 i9 b13", "h8 g9 o3 a2"]);
    assert_eq!(lines("# mine\nh8 i9\nh8 j10\n"), ["h8 i9", "h8 j10"]);
    assert_eq!(lines("h8 i9 j10\na1 b2 c3"), ["h8 i9 j10", "a1 b2 c3"]);
    assert_eq!(lines("1. h8 i9\n2. c4\n1. h8 j10"), ["h8 i9 c4", "h8 j10"]);
    assert_eq!(lines("h8\nj10\nc4\nm2\nk14\n"), [GAME]);
    let wrapped = first("h8 i9 j10\nk11 c4");
    assert_eq!(main_line(&wrapped), "h8 i9 j10 k11 c4");
    assert!(wrapped.notes().iter().any(|note| note.english().contains("read as one game")));
}

#[test]
fn rows_can_be_counted_from_the_top() {
    let flipped =
        |size| read_with("j6 a1", ReadOptions { flip: true, size, ..ReadOptions::default() }).remove(0).unwrap();
    assert_eq!(main_line(&flipped(None)), "j10 a15");
    assert_eq!(main_line(&flipped(Some(Size::MAX))), "j15 a20");
}

#[test]
fn a_pasted_list_gets_a_board_that_fits() {
    let record = read_text("j10 q4").next().unwrap().unwrap();
    assert_eq!(record.size(), Size::LARGE);
    assert!(
        record.notes().iter().any(|note| note.english() == "Move 2, q4, is off the 15×15 board, so 19×19 is assumed.")
    );
    let without_i = read_text("h8 j9 k9 l9 m9 n8 o8 p8 g7 f7").next().unwrap().unwrap_err();
    assert!(without_i.to_string().contains("skips the letter i"));
}

#[test]
fn links_give_their_moves() {
    let packed = base64::engine::general_purpose::URL_SAFE.encode(PLAYOK);
    for link in [
        "https://www.gomocalc.com/#/h8j10c4m2k14",
        "Look at gomocalc.com/#/h8j10c4m2k14, please",
        "https://renju-note.com/#g:H8J10C4M2K14,c:3,p:A1",
        "https://renju-note.com/#g%3AH8J10C4M2K14%2Cc%3A5",
        "https://lfz084.github.io/renju/renju.html#H8J10C4M2K14&&&15&0",
        "https://lfz084.github.io/renju/renju.html#H8J10C4M2K14%%%15%0",
        "https://example.com/web/gomoku.html?init_steps=h8_j10_c4_m2_k14",
        "https://www.playok.com/p/?g=gm+h8j10c4m2k14#2",
        &format!("https://www.playok.com/p/?g=gm.{packed}"),
    ] {
        assert_eq!(lines(link), [GAME], "{link}");
    }
}

#[test]
fn links_and_lists_carry_set_up_stones() {
    for text in ["H8{J10 C4}{M2}", "https://renju-note.com/#g:H8,b:J10C4,w:M2", "https://example.com/#H8&J10C4&M2&15&0"]
    {
        let record = first(text);
        assert_eq!(record.board_at(NodeId::ROOT), Board::from_lists(Size::STANDARD, "j10 c4", "m2").unwrap(), "{text}");
        assert_eq!(record.main_moves().next().unwrap().0, Colour::Black);
    }
    assert_eq!(first("https://renju-note.com/#g:J10,o:i").main_moves().next().unwrap().0, Colour::White);
}

#[test]
fn psq_names_seats_and_only_hints_at_the_rules() {
    let record = first(PSQ);
    assert_eq!(players(&record), [Some("second.zip"), Some("first.exe")]);
    assert_eq!((record.rules(), record.rules_origin(), record.info.result), (Ruleset::Renju, Origin::Assumed, None));
    assert_eq!(lines("My game\nPiskvorky 15x15, 0:0, 0\n10,6,1.5\n3,12,3,000\n-1"), ["j10 c4"]);
    assert_eq!(lines("Piskvorky 20x20, 0:0, 0\n2,10\n20,1\n-1"), ["b11 t20"]);
}

#[test]
fn playok_seats_follow_the_choice_of_colour() {
    let swapped = first(PLAYOK);
    assert_eq!(players(&swapped), [Some("second seat"), Some("first seat")]);
    assert_eq!(swapped.info.result, Some(GameResult::Win(Colour::Black, Margin::Plain)));
    let kept = first(PLAYOK.replace("black 3. m2", "white 3. -- m2 4."));
    assert_eq!((main_line(&kept).as_str(), players(&kept)[0]), (GAME, Some("first seat")));
    assert_eq!(lines(PLAYOK.repeat(2)), [GAME, GAME]);
    assert_eq!(lines("1. h8 j10 2. c4 white 3. -- m2 4. k14"), [GAME]);
}

#[test]
fn playok_renju_offers_are_not_moves() {
    let record = first("[Site \"x\"]\n1. h8 -- 2. j10 -- 3. c4 white 4. -- m2 5. k14 -- 6. b9 k14 7. -- b9 1-0");
    assert_eq!((main_line(&record), record.rules()), (format!("{GAME} b9"), Ruleset::Renju));
}

#[test]
fn rif_games_take_their_rules_and_names_from_the_lists() {
    let games: Vec<_> = read_with(RIF, ReadOptions::default()).into_iter().map(Result::unwrap).collect();
    assert_eq!(games.iter().map(main_line).collect::<Vec<_>>(), [GAME, "h8 b13", ""]);
    let rules: Vec<_> = games.iter().map(|game| (game.rules(), game.rules_origin())).collect();
    let (stated, assumed) = (Origin::Stated, Origin::Assumed);
    assert_eq!(rules, [(Ruleset::Renju, stated), (Ruleset::ExactFive, stated), (Ruleset::Renju, assumed)]);
    assert_eq!(players(&games[0]), [Some("Noir é & co"), Some("Blanc")]);
    assert_eq!(games[0].info.result, Some(GameResult::Win(Colour::White, Margin::Plain)));
    assert_eq!(games[0].details(NodeId::ROOT).comment, "Short <game>\nOffers: i8\nSwaps: R--");
    assert_eq!((players(&games[1]), games[1].info.result), ([Some("Blanc"), None], Some(GameResult::Draw)));
}
