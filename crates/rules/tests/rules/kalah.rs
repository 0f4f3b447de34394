use mancala_rules::{BadPosition, Ending, Event, Illegal, Side};

use crate::support::{check, ending, last_events, legal, played, refused, set_up};

#[test]
fn a_last_stone_in_the_store_earns_a_move() {
    check("kalah", "", "C", "4 4 0 5 5 5 / 4 4 4 4 4 4 / 1, 0 / south");
}

#[test]
fn the_boxed_rules_store_a_stone_that_faces_nothing() {
    let before = "1 0 0 0 0 3 / 2 2 2 2 0 2 / 18, 16 / south";
    check("kalah", before, "A", "0 1 0 0 0 3 / 2 2 2 2 0 2 / 18, 16 / north");
    check("mancala", before, "A", "0 0 0 0 0 3 / 2 2 2 2 0 2 / 19, 16 / north");
}

#[test]
fn thirteen_stones_end_where_they_began_and_capture() {
    let before = "13 0 0 0 0 0 / 1 0 0 0 0 4 / 15, 15 / south";
    check("kalah", before, "A", "0 1 1 1 1 1 / 2 1 1 1 1 0 / 22, 15 / north");
    let only = "kalah capture=opposite_only";
    check(only, before, "A", "1 1 1 1 1 1 / 2 1 1 1 1 0 / 21, 15 / north");
    check("kalah capture=none", before, "A", "1 1 1 1 1 1 / 2 1 1 1 1 5 / 16, 15 / north");
}

#[test]
fn an_empty_row_ends_the_game_even_after_a_stone_in_the_store() {
    let before = "0 0 0 0 0 1 / 3 0 2 0 0 1 / 21, 20 / south";
    let game = check("kalah", before, "F", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 22, 26 / north wins");
    assert!(!last_events(&game).contains(&Event::ExtraTurn(Side::South)));
    check("mancala", before, "F", "0 0 0 0 0 0 / 3 0 2 0 0 1 / 22, 20 / south wins");
}

#[test]
fn the_leftover_rule_can_change_the_winner() {
    let before = "0 0 0 0 0 1 / 5 0 0 0 0 0 / 22, 20 / south";
    check("kalah", before, "F", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 23, 25 / north wins");
    let game = check("mancala", before, "F", "0 0 0 0 0 0 / 5 0 0 0 0 0 / 23, 20 / south wins");
    assert_eq!(ending(&game), Some(Ending::RowEmpty(Side::South)));
}

#[test]
fn the_finisher_is_whoever_has_the_empty_row() {
    let before = "1 0 0 0 0 5 / 0 0 0 0 2 0 / 20, 20 / south";
    let after = "0 0 0 0 0 0 / 0 0 0 0 0 0 / 23, 25 / north wins";
    check("kalah leftovers=finisher", before, "A", after);
}

#[test]
fn any_number_of_stones_from_three_to_seven() {
    check("kalah stones=3", "", "D", "3 3 3 0 4 4 / 3 3 3 3 3 3 / 1, 0 / south");
    check("kalah stones=5", "", "B", "5 0 6 6 6 6 / 5 5 5 5 5 5 / 1, 0 / south");
    check("kalah stones=6", "", "A", "0 7 7 7 7 7 / 6 6 6 6 6 6 / 1, 0 / south");
    check("kalah stones=7", "", "A", "0 8 8 8 8 8 / 8 7 7 7 7 7 / 1, 0 / north");
}

#[test]
fn a_row_that_is_empty_in_mid_relay_does_not_end_the_game() {
    let before = "0 0 0 0 0 2 / 6 0 0 0 0 0 / 20, 20 / south";
    check(
        "kalah relay=true capture=none",
        before,
        "F",
        "1 1 0 0 0 0 / 0 1 1 1 1 1 / 21, 20 / north",
    );
}

#[test]
fn the_swap_comes_once_after_the_whole_first_turn() {
    assert_eq!(refused(&played("kalah pie=true", "", "C"), "swap"), Some(Illegal::Swap));
    assert_eq!(legal(&played("kalah pie=true", "", "C F")), "a b c d e f swap");
    check("kalah pie=true", "", "C F swap", "5 5 5 5 4 4 / 4 4 0 5 5 0 / 0, 2 / south");
    for moves in ["C F swap A", "A c", "A a B"] {
        assert_eq!(refused(&played("kalah pie=true", "", moves), "swap"), Some(Illegal::Swap));
    }
    let set_up = played("kalah pie=true", "4 4 4 4 4 4 / 4 4 4 4 4 4 / 0, 0 / south", "A");
    assert_eq!(refused(&set_up, "swap"), Some(Illegal::Swap));
}

#[test]
fn the_loser_starts_a_round_with_the_pits_they_can_fill() {
    let before = "0 0 0 0 0 1 / 0 0 3 0 0 0 / 29, 15 / south";
    let after = "4 4 4 4 4 4 / - - 4 4 4 4 / 6, 2 / north";
    let game = check("mancala rounds=true pie=true", before, "F", after);
    assert_eq!((game.round(), legal(&game).as_str()), (2, "c d e f"));
    assert_eq!(refused(&game, "a"), Some(Illegal::Closed));
    check("kalah rounds=true", after, "f F", "5 5 5 4 4 0 / - - 5 5 5 0 / 7, 3 / north");
}

#[test]
fn closed_pits_reopen_and_the_other_player_starts_after_a_draw() {
    let before = "0 0 0 0 0 1 / - - 3 0 0 0 / 23, 21 / south";
    check("kalah rounds=true", before, "F", "4 4 4 4 4 4 / 4 4 4 4 4 4 / 0, 0 / north");
}

#[test]
fn a_match_ends_when_no_pit_can_be_filled() {
    let game = played("kalah rounds=true", "0 0 0 0 0 1 / 0 0 3 0 0 0 / 44, 0 / south", "F");
    assert_eq!(ending(&game), Some(Ending::CannotRefill(Side::North)));
    assert_eq!(game.outcome().unwrap().winner, Some(Side::South));
}

#[test]
fn a_match_ends_at_its_round_limit_and_undo_crosses_rounds() {
    let mut game = played("kalah rounds=true round_limit=2", "", "");
    while let Some(token) = game.legal().last() {
        game.play(token).unwrap();
    }
    let [south, north] = game.board().stores();
    assert_eq!((game.round(), ending(&game)), (2, Some(Ending::RoundLimit)));
    assert_eq!(game.outcome().unwrap().winner == Some(Side::South), south > north);
    while game.undo().is_some() {}
    assert_eq!(game, played("kalah rounds=true round_limit=2", "", ""));
}

#[test]
fn a_board_may_hold_any_number_of_stones_up_to_a_limit() {
    assert!(set_up("kalah", "1 0 0 0 0 0 / 1 0 0 0 0 0 / 0, 0 / south").is_ok());
    let heaped = set_up("kalah", "255 0 0 0 0 0 / 1 0 0 0 0 0 / 0, 0 / south");
    assert_eq!(heaped, Err(BadPosition::TooMany { limit: 120, found: 256 }));
}
