//! What an analysis board asks of a record, and what the writers make of one.

use super::*;
use crate::formats::record::NodeId;
use crate::formats::write::{Format, WriteError, write};
use crate::rules::{Colour, Ending, Foul, IllegalMove, Move, Ruleset};

/// Move 9 is a double-three. Under other rules Black wins with move 13, and White makes five after it.
const GOES_ON: &str = "g8 a1 i8 a2 h7 a3 h9 a4 h8 o1 j8 o3 k8 a5";

fn place(point: &str) -> Move {
    Move::Place(point.parse().unwrap())
}

#[test]
fn a_record_that_goes_on_is_kept_whole_with_its_end_pointed_out() {
    let record = first(GOES_ON);
    assert_eq!(main_line(&record), GOES_ON);
    assert_eq!(
        record.notes()[1].english(),
        "The game ended with move 13, k8 (Black wins: five in a row), but the record goes on."
    );
    let foul = record.overrun(Ruleset::Renju).unwrap();
    assert_eq!((foul.number, foul.outcome.ending), (9, Ending::Foul(Foul::DoubleThree)));
    assert_eq!(record.to_game(Ruleset::Renju).moves().len(), 9);
    assert_eq!(record.to_game(Ruleset::Freestyle).moves().len(), 13);
    assert_eq!(record.position_at(record.line_end(NodeId::ROOT), Ruleset::Freestyle).board().stone_count(), 14);
    assert_eq!(first(GOES_ON.trim_end_matches(" a5")).overrun(Ruleset::Freestyle), None);
}

#[test]
fn a_game_starts_afresh_after_what_it_cannot_hold() {
    for text in ["(;B[hh];B[jf];W[cl])", "(;B[hh];W[];B[jf];W[cl])", "(;B[hh];AB[jf]PL[W];W[cl])"] {
        let record = first(text);
        let game = record.to_game(Ruleset::Freestyle);
        assert_eq!(game.position(), &record.position_at(record.line_end(NodeId::ROOT), Ruleset::Freestyle), "{text}");
        assert_eq!((game.last_point(), game.position().board().stone_count()), (place("c4").point(), 3));
    }
    assert_eq!(first("h8 -- j10").to_game(Ruleset::Renju).moves().len(), 3);
}

#[test]
fn moves_and_stones_are_added_as_variations() {
    let mut record = first("h8 j10");
    let centre = record.next(NodeId::ROOT).unwrap();
    assert_eq!(record.add_move(centre, place("j10")).ok(), record.next(centre));
    assert!(matches!(record.add_move(centre, place("h8")), Err(IllegalMove::Occupied(_))));
    let tried = record.add_move(centre, place("c4")).unwrap();
    assert_eq!((record.turn(tried), record.parent(tried)), (Some((Colour::White, place("c4"))), Some(centre)));
    let edited = record.add_setup(tried, &[("h8".parse().unwrap(), None)], Colour::White);
    let replayed = record.add_move(edited, place("h8")).unwrap();
    assert_eq!(record.board_at(replayed).count(Colour::White), 2);
    assert_eq!(main_line(&record), "h8 j10");
    record.remove(record.next(centre).unwrap());
    assert_eq!(main_line(&record), "h8 c4 h8");
}

#[test]
fn what_a_format_cannot_hold_is_refused_or_reported() {
    let written = |text, format| write(&first(text), format);
    let list = written(SGF, Format::Moves).unwrap();
    assert_eq!(
        list.notes.iter().map(|note| note.english()).collect::<Vec<_>>(),
        ["Not written, though SGF would keep them: variations, comments, labels, game details, the ruleset."]
    );
    assert!(written(GAME, Format::Moves).unwrap().notes.is_empty());
    assert_eq!(written("(;B[hh];B[jf])", Format::Moves).unwrap().text, "h8 -- j10\n");
    assert!(written("(;AB[hh];W[jf])", Format::Moves).unwrap().notes[0].english().contains("set-up stones"));

    let psq = written("(;AB[hh];W[jf])", Format::Psq).unwrap();
    assert_eq!(psq.text, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n10,6,0\r\n-1\r\n");
    assert_eq!(written("h8 -- j10", Format::Psq).unwrap_err(), WriteError::BrokenTurns(2));
    assert_eq!(written("(;AB[hh][jf])", Format::Psq).unwrap_err(), WriteError::Setup);
    assert_eq!(written("(;AB[hh]PL[B])", Format::Psq).unwrap_err(), WriteError::Setup);
}
