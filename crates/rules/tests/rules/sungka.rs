use mancala_rules::{BadPosition, Ending, Event, Game, Place, Side, Turn};

use crate::support::{check, ending, last_events, played, set_up};

#[test]
fn a_last_stone_in_the_store_earns_a_move() {
    check("sungka start=alternate", "", "A", "0 8 8 8 8 8 8 / 7 7 7 7 7 7 7 / 1, 0 / south");
}

#[test]
fn a_relay_ends_in_a_capture() {
    let before = "1 1 0 0 0 0 2 / 1 0 0 5 0 0 0 / 44, 44 / south";
    check("sungka", before, "A", "0 0 1 0 0 0 2 / 1 0 0 0 0 0 0 / 50, 44 / north");
}

#[test]
fn congkak_stores_a_stone_that_faces_nothing() {
    let before = "1 0 0 0 0 0 2 / 3 0 0 0 0 0 0 / 46, 46 / south";
    check("sungka", before, "A", "0 1 0 0 0 0 2 / 3 0 0 0 0 0 0 / 46, 46 / north");
    check("congkak", before, "A", "0 0 0 0 0 0 2 / 3 0 0 0 0 0 0 / 47, 46 / north");
}

#[test]
fn an_empty_row_passes_in_sungka_and_ends_congkak() {
    let before = "0 0 0 0 0 0 1 / 0 2 0 0 0 0 3 / 47, 45 / south";
    let game = check("sungka", before, "G", "0 0 0 0 0 0 0 / 0 2 0 0 0 0 3 / 48, 45 / north");
    assert_eq!(last_events(&game).last(), Some(&Event::Pass(Side::South)));
    check("congkak", before, "G", "0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 / 48, 50 / north wins");
}

#[test]
fn a_capture_may_need_a_lap_first() {
    let rules = "congkak lap_before_capture=true";
    let near = "1 0 0 0 0 0 2 / 1 0 0 0 0 5 0 / 44, 45 / south";
    check(rules, near, "A", "0 1 0 0 0 0 2 / 1 0 0 0 0 5 0 / 44, 45 / north");
    let far = "0 1 0 0 0 0 9 / 0 0 0 0 0 0 2 / 43, 43 / south";
    check(rules, far, "G", "0 1 0 0 0 0 0 / 1 1 1 1 1 1 0 / 48, 43 / north");
}

/// The ticks on which South and North last dropped a stone.
fn stops(game: &Game) -> [u32; 2] {
    let (mut tick, mut stops) = (0, [0; 2]);
    for event in (0..game.plies().len()).flat_map(|index| game.events(index)) {
        match event {
            Event::Tick => tick += 1,
            Event::Drop { by, .. } => stops[by] = tick,
            _ => {}
        }
    }
    stops
}

#[test]
fn whoever_stops_first_moves_first() {
    for (choices, ticks, after) in [
        ("C d", [89, 7], "14 0 4 2 4 13 13 / 3 5 13 1 14 0 0 / 11, 1 / north"),
        ("D d", [87, 87], "0 18 10 1 2 9 0 / 0 18 10 1 2 9 0 / 9, 9 / south"),
        // Both hands land in one pit.
        ("C a f e", [49, 34], "12 12 1 0 13 4 0 / 0 3 12 12 2 1 14 / 8, 4 / north"),
    ] {
        assert_eq!(stops(&check("sungka", "", choices, after)), ticks);
    }
}

#[test]
fn the_first_secret_choice_shows_nothing() {
    let game = check("sungka", "", "C", "7 7 7 7 7 7 7 / 7 7 7 7 7 7 7 / 0, 0 / blind");
    assert!(matches!(last_events(&game)[..], [Event::Choose { by: Side::South, .. }]));
}

#[test]
fn hands_that_land_in_their_stores_together_choose_in_secret_again() {
    check("sungka", "", "A a", "0 8 8 8 8 8 8 / 0 8 8 8 8 8 8 / 1, 1 / both");
}

#[test]
fn one_hand_keeps_its_stones_while_the_other_chooses() {
    let game = check("sungka", "", "A c", "1 0 8 8 8 8 8 / 7 7 0 8 8 8 8 / 1, 1 / south");
    assert_eq!(game.board().count(Place::Hand(Side::North)), 9);
}

#[test]
fn a_hand_with_nothing_to_pick_stops() {
    let before = "0 0 0 0 0 0 1 / 1 0 0 2 0 0 0 / 47, 47 / both";
    check("sungka", before, "G a", "0 0 0 0 0 0 0 / 0 1 0 2 0 0 0 / 48, 47 / north");
}

#[test]
fn captures_that_face_each_other_take_only_their_own_stones() {
    let before = "1 0 0 0 0 0 2 / 3 0 0 0 1 0 0 / 46, 45 / both";
    check("sungka", before, "A e", "0 0 0 0 0 0 2 / 3 0 0 0 0 0 0 / 47, 46 / south");
    let after = "0 1 0 0 0 0 2 / 3 0 0 0 0 1 0 / 46, 45 / south";
    check("sungka lap_before_capture=true", before, "A e", after);
}

#[test]
fn a_pit_lifted_on_the_same_tick_escapes_capture() {
    let before = "1 0 0 0 0 0 2 / 3 0 0 0 1 1 0 / 45, 45 / both";
    check("sungka", before, "A e", "0 1 0 0 0 0 2 / 3 0 0 0 0 0 1 / 45, 46 / north");
}

#[test]
fn a_start_in_turn_has_no_simultaneous_board() {
    let refused = set_up("sungka start=alternate", "7 7 7 7 7 7 7 / 7 7 7 7 7 7 7 / 0, 0 / both");
    assert_eq!(refused, Err(BadPosition::NotSimultaneous));
}

/// South begins a round that `G` ends, with these stores.
fn round_won(south: u8) -> String {
    format!("0 0 0 0 0 0 1 / 0 0 0 0 0 0 0 / {}, {} / south", south - 1, 98 - south)
}

#[test]
fn pits_that_cannot_be_filled_are_burnt() {
    let refilled = "7 7 7 7 7 7 7 / - - 7 7 7 7 7 / 11, 3";
    check("sungka rounds=true", &round_won(60), "G", &format!("{refilled} / south"));
    let loser = "sungka rounds=true next_starter=loser";
    check(loser, &round_won(60), "G", &format!("{refilled} / north"));
}

#[test]
fn a_drawn_round_is_followed_by_a_start_like_the_first() {
    assert_eq!(played("sungka rounds=true", &round_won(49), "G").turn(), Some(Turn::Both));
    let game = played("sungka rounds=true start=alternate", &round_won(49), "G");
    assert_eq!(game.turn(), Some(Turn::Open(Side::North)));
}

#[test]
fn fewer_than_seven_stones_lose_the_match() {
    assert_eq!(ending(&played("sungka rounds=true", &round_won(7), "G")), None);
    let lost = played("sungka rounds=true", &round_won(6), "G");
    assert_eq!(ending(&lost), Some(Ending::CannotRefill(Side::South)));
}
