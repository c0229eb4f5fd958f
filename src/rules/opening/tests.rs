use super::Procedure::*;
use super::*;
use crate::message::Message;
use crate::rules::spell_points;

fn played(procedure: Procedure, actions: &str) -> Opening {
    let mut opening = Opening::new(procedure, procedure.usual_rules(), Size::STANDARD);
    for action in actions.split_whitespace() {
        opening.act(action.parse().unwrap()).unwrap_or_else(|error| panic!("{action} in {actions}: {error:?}"));
    }
    opening
}

/// Checks a whole opening: who acted at each step (`A` is the opener), the stones, and who ends as Black.
#[track_caller]
fn runs(procedure: Procedure, actions: &str, actors: &str, moves: &str, black: Seat) {
    let mut opening = played(procedure, "");
    let mut seen = String::new();
    for action in actions.split_whitespace() {
        seen.push(if opening.step().unwrap().seat == Seat::Opener { 'A' } else { 'B' });
        opening.act(action.parse().unwrap()).unwrap();
    }
    assert_eq!(seen, actors);
    assert_eq!(opening.step(), None);
    assert_eq!(spell_points(opening.moves()), moves);
    assert_eq!(opening.position(), &played(procedure, "").position().after_line(opening.moves()));
    assert_eq!((opening.seat_of(Colour::Black), opening.seat_of(Colour::White)), (black, black.opposite()));
    assert_eq!(opening.offers(), []);
    assert_eq!(opening.act(Action::Choice(0)), Err(OpeningError::Finished));
}

#[track_caller]
fn refuses(procedure: Procedure, actions: &str, action: &str, message: &str) {
    let before = played(procedure, actions);
    let mut opening = before.clone();
    let error = Message::from(opening.act(action.parse().unwrap()).unwrap_err()).english();
    assert!(error.contains(message), "{error}");
    assert_eq!(opening, before);
}

#[test]
fn pro_and_long_pro_push_move_3_outward() {
    runs(Pro, "h8 a1 k8", "ABA", "h8 a1 k8", Seat::Opener);
    runs(LongPro, "h8 h9 l8", "ABA", "h8 h9 l8", Seat::Opener);
    refuses(Pro, "h8 h9", "j10", "Move 3 must go outside the central 5×5");
    refuses(LongPro, "h8 h9", "k8", "Move 3 must go outside the central 7×7");
    assert_eq!(played(Pro, "h8 h9").allowed_points().len(), 225 - 25);
}

#[test]
fn only_the_swaps_may_start_off_centre() {
    for procedure in [Pro, LongPro, Rif, Yamaguchi, Soosyrv8, Taraguchi10] {
        refuses(procedure, "", "h9", "Move 1 must go on the centre point, h8");
    }
}

#[test]
fn swap_lets_the_other_player_pick() {
    runs(Swap, "a1 o15 c7 #1", "AAAB", "a1 o15 c7", Seat::Other);
    runs(Swap, "a1 o15 c7 #2", "AAAB", "a1 o15 c7", Seat::Opener);
    refuses(Swap, "a1 o15 c7", "#3", "from 1 to 2");
}

#[test]
fn swap2_can_hand_the_choice_back() {
    runs(Swap2, "a1 b2 c7 #1", "AAAB", "a1 b2 c7", Seat::Other);
    runs(Swap2, "a1 b2 c7 #2", "AAAB", "a1 b2 c7", Seat::Opener);
    runs(Swap2, "a1 b2 c7 #3 d4 e5 #1", "AAABBBA", "a1 b2 c7 d4 e5", Seat::Opener);
    runs(Swap2, "a1 b2 c7 #3 d4 e5 #2", "AAABBBA", "a1 b2 c7 d4 e5", Seat::Other);
    assert_eq!(played(Swap2, "a1 b2 c7 #3").step().unwrap().ask, Ask::Place(Colour::White, Area::Anywhere));
    refuses(Swap2, "a1 b2 c7 #3 d4 e5", "#3", "from 1 to 2");
}

#[test]
fn rif_has_two_offers() {
    runs(Rif, "h8 h9 j10 #2 a1 g7 g8 g8", "AAABBAAB", "h8 h9 j10 a1 g8", Seat::Opener);
    runs(Rif, "h8 h9 j10 #1 a1 g7 g8 g7", "AAABABBA", "h8 h9 j10 a1 g7", Seat::Other);
}

#[test]
fn renju_procedures_start_with_one_of_the_26() {
    for procedure in [Rif, Yamaguchi, Soosyrv8] {
        refuses(procedure, "h8", "h10", "Move 2 must go inside the central 3×3");
        refuses(procedure, "h8 h9", "k8", "Move 3 must go inside the central 5×5");
    }
}

#[test]
fn in_yamaguchi_the_opener_declares() {
    runs(Yamaguchi, "h8 h9 j10 #3 #2 i9 g7 g8 g9 g9", "AAAABBAAAB", "h8 h9 j10 i9 g9", Seat::Opener);
    runs(Yamaguchi, "h8 h9 j10 #1 #1 i9 g7 g7", "AAAABABA", "h8 h9 j10 i9 g7", Seat::Other);
    refuses(Yamaguchi, "h8 h9 j10", "#9", "from 1 to 8");
}

#[test]
fn soosyrv_has_two_swaps() {
    let moves = "h8 h9 j10 i9 g7";
    runs(Soosyrv8, "h8 h9 j10 #2 i9 #2 #1 g7 g8 g7", "AAABBBAAAB", moves, Seat::Opener);
    runs(Soosyrv8, "h8 h9 j10 #2 i9 #2 #2 g7 g8 g7", "AAABBBABBA", moves, Seat::Other);
    runs(Soosyrv8, "h8 h9 j10 #1 i9 #1 #1 g7 g7", "AAABAABBA", moves, Seat::Other);
    runs(Soosyrv8, "h8 h9 j10 #1 i9 #1 #2 g7 g7", "AAABAABAB", moves, Seat::Opener);
    assert_eq!(played(Soosyrv8, "h8 h9 j10 #2 i9 #8 #1").step().unwrap().ask, Ask::Offer { number: 1, total: 8 });
    refuses(Soosyrv8, "h8 h9 j10 #2 i9", "#9", "from 1 to 8");
}

/// Four moves in which nobody swaps.
const TARAGUCHI: &str = "h8 #2 h9 #1 j10 #2 k11";

#[test]
fn taraguchi_may_swap_after_each_move() {
    let moves = "h8 h9 j10 k11 l12";
    runs(Taraguchi10, &format!("{TARAGUCHI} #1 l12 #2"), "ABBAABBAAB", moves, Seat::Opener);
    runs(Taraguchi10, &format!("{TARAGUCHI} #1 l12 #1"), "ABBAABBAAB", moves, Seat::Other);
    runs(Taraguchi10, &format!("{TARAGUCHI} #2 l12 #2"), "ABBAABBABA", moves, Seat::Other);
    runs(Taraguchi10, "h8 #1 h9 #2 j10 #1 k11 #2 l12 #1", "ABABABABAB", moves, Seat::Other);
    refuses(Taraguchi10, "h8 #2", "h10", "inside the central 3×3");
    refuses(Taraguchi10, "h8 #2 h9 #1", "k8", "inside the central 5×5");
    refuses(Taraguchi10, "h8 #2 h9 #1 j10 #2", "l8", "inside the central 7×7");
    refuses(Taraguchi10, &format!("{TARAGUCHI} #1"), "m8", "Move 5 must go inside the central 9×9");
}

#[test]
fn taraguchi_may_offer_ten_anywhere() {
    let actions = format!("{TARAGUCHI} #3 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a4");
    runs(Taraguchi10, &actions, "ABBAABBAAAAAAAAAAAB", "h8 h9 j10 k11 a4", Seat::Opener);
}

#[test]
fn offers_must_differ_in_shape() {
    for twin in ["g8", "i7", "i8"] {
        refuses(Rif, "h8 h9 h7 #2 h6 g7", twin, "makes the same shape as g7");
    }
    refuses(Rif, "h8 h9 h7 #2 h6 g7", "g7", "on offer already");
    refuses(Rif, "h8 h9 h7 #2 h6 g7", "h6", "already has a stone");
    refuses(Rif, "h8 h9 h7 #2 h6 g7 g9", "i7", "keep one of g7 g9");
    assert_eq!(played(Rif, "h8 h9 h7 #2 h6 g7").allowed_points().len(), 225 - 8);
    assert_eq!(played(Rif, "h8 h9 h7 #2 g6 g7").allowed_points().len(), 225 - 5);
}

#[test]
fn the_wrong_kind_of_answer_is_refused() {
    refuses(Swap, "a1", "a1", "already has a stone");
    refuses(Swap, "a1", "p1", "off the 15×15 board");
    refuses(Swap, "a1", "#1", "needs a point");
    refuses(Swap, "a1 a2 a3", "h8", "needs a choice");
}

#[test]
fn every_procedure_ends_on_every_board_and_replays() {
    let mut random = fastrand::Rng::with_seed(1);
    for procedure in Procedure::ALL {
        assert_eq!(procedure.name().parse(), Ok(procedure));
        for side in [5, 5, 5, 6, 7, 8, 15, 20] {
            let fresh = Opening::new(procedure, Ruleset::Renju, Size::new(side).unwrap());
            let (mut opening, mut replay) = (fresh.clone(), fresh);
            while let Some(step) = opening.step() {
                let action = match step.ask {
                    Ask::Choose { options, .. } => Action::Choice(random.usize(..options.len())),
                    _ => Action::Point(random.choice(opening.allowed_points()).unwrap()),
                };
                opening.act(action).unwrap();
            }
            opening.actions().iter().for_each(|action| replay.act(action.to_string().parse().unwrap()).unwrap());
            assert_eq!(replay, opening);
        }
    }
}
