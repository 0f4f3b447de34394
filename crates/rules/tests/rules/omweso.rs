use mancala_rules::family::Omweso;
use mancala_rules::{Ending, Event, Illegal, Side, Turn};

use crate::plain_omweso;
use crate::support::{check, choices, ending, last_events, legal, played, refused};

const FOURS: &str = "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4";
const TWOS: &str = "=2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2";

fn south_to_move(pits: &str) -> String {
    format!("{pits} / 0, 0 / south")
}

#[track_caller]
fn example(before: &str, token: &str, after: &str, next: &str) -> Option<Ending> {
    ending(&check("omweso", &south_to_move(before), token, &format!("{after} / 0, 0 / {next}")))
}

#[test]
fn a_half_empty_column_is_safe() {
    example(
        "0 0 0 1 1 2 3 1 | 4 4 0 5 1 2 1 7 / 0 0 1 2 2 0 3 3 | 0 5 1 6 0 6 2 1",
        "A6",
        "0 1 1 0 2 0 3 1 | 4 4 0 5 1 2 1 7 / 0 0 1 2 2 0 3 3 | 0 5 1 6 0 6 2 1",
        "north",
    );
}

#[test]
fn captured_seeds_are_sown_from_where_the_lap_began() {
    example(
        "0 0 4 1 1 0 2 8 | 0 0 3 3 0 2 0 1 / 5 1 2 0 1 2 12 3 | 1 2 1 5 2 1 1 0",
        "A7",
        "0 1 6 3 0 1 0 8 | 0 0 3 3 0 2 0 1 / 5 1 2 0 1 0 12 3 | 1 2 1 5 2 0 1 0",
        "north",
    );
}

#[test]
fn a_reverse_capture() {
    let before = "4 1 6 0 0 8 0 3 | 0 2 3 0 0 6 6 0 / 2 0 3 3 2 0 1 1 | 2 1 1 1 1 0 6 1";
    let after = "5 1 6 0 0 8 0 3 | 1 0 4 1 0 6 6 0 / 2 0 3 3 2 0 1 0 | 2 1 1 1 1 0 6 0";
    example(before, "B2r", after, "north");
    let learners = played("omweso reverse_capture=false", &south_to_move(before), "");
    assert_eq!(refused(&learners, "B2r"), Some(Illegal::Manner));
}

#[test]
fn a_second_choice() {
    let before = "5 6 0 1 4 0 0 2 | 0 4 1 1 4 0 0 1 / 4 5 0 4 4 5 1 1 | 1 3 1 3 0 2 1 0";
    let once = "6 0 1 2 5 1 1 3 | 1 5 2 0 5 1 0 1 / 0 5 0 4 4 5 1 1 | 0 3 1 3 0 2 1 0";
    let twice = "6 0 2 3 6 2 2 3 | 1 5 2 2 5 1 1 1 / 0 0 0 4 4 5 1 1 | 0 0 1 3 0 2 1 0";
    example(before, "A2r", once, "north");
    example(before, "A2rf", once, "north");
    example(before, "A2rr", twice, "north");
    let game = played("omweso", &south_to_move(before), "");
    assert_eq!(choices(&game, "A2r"), "Pit A2, Reverse A3, Forward A1");
}

#[test]
fn reversing_in_mid_move() {
    example(
        "3 4 3 1 4 1 2 2 | 1 3 0 1 4 1 1 1 / 1 2 3 3 3 4 1 0 | 2 1 1 2 2 1 1 5",
        "A3r",
        "5 6 0 1 4 1 2 2 | 0 4 1 1 4 1 1 1 / 1 2 3 3 3 4 0 0 | 2 1 1 2 2 1 0 5",
        "north",
    );
}

#[test]
fn emitwe_ebiri() {
    let before = "1 2 0 0 0 0 0 1 | 0 2 1 1 1 1 0 1 / 2 8 5 5 5 0 1 7 | 1 3 2 2 7 2 1 2";
    let after = "3 3 1 1 1 1 1 2 | 2 0 2 2 0 2 1 1 / 0 8 5 5 5 0 1 0 | 0 3 2 2 7 2 1 0";
    assert_eq!(example(before, "B2rr", after, "south wins"), Some(Ending::EmitweEbiri));
    assert_eq!(ending(&played("omweso emitwe_ebiri=false", &south_to_move(before), "B2rr")), None);
}

#[test]
fn akawumbi() {
    let before = "10 5 0 2 1 0 2 1 | 5 2 4 0 1 0 2 6 / 1 2 2 2 1 1 1 3 | 1 1 1 1 2 1 1 2";
    let after = "19 8 10 2 1 2 0 3 | 3 1 2 3 0 6 3 1 / 0 0 0 0 0 0 0 0 | 0 0 0 0 0 0 0 0";
    assert_eq!(example(before, "A2rrr", after, "south wins"), Some(Ending::Akawumbi));
    let plain = played("omweso akawumbi=false", &south_to_move(before), "A2rrr");
    assert_eq!(ending(&plain), Some(Ending::EmitweEbiri));
}

#[test]
fn single_seeds_lose_only_when_their_turn_comes() {
    let before = "8 0 1 1 7 0 14 19 | 0 2 1 0 1 3 3 0 / 0 0 0 0 0 0 0 0 | 0 1 0 1 0 1 1 0";
    let after = "8 0 1 1 7 0 14 19 | 0 0 2 1 1 3 3 0 / 0 0 0 0 0 0 0 0 | 0 1 0 1 0 1 1 0";
    assert_eq!(example(before, "B2", after, "south wins"), Some(Ending::OnlySingles(Side::North)));
}

#[test]
fn akakyala_takes_two_capturing_moves_unanswered() {
    let set_ups = "=0,1,0,2,0,1,0,2,0,0,0,0,0,0,0,26 =0,0,2,0,0,0,2,0,0,0,1,2,0,0,1,24";
    let after = |rules, moves| ending(&played(rules, "", &format!("{set_ups} {moves}")));
    assert_eq!(after("omweso akakyala=true", "A4"), None);
    assert_eq!(after("omweso akakyala=true", "A4 b4 A8"), Some(Ending::Akakyala));
    assert_eq!(after("omweso", "A4 b4 A8"), None);
}

#[test]
fn first_moves_may_be_barred_from_capturing() {
    let captures = |rules, moves: &str| {
        let events = last_events(&played(rules, "", &format!("{TWOS} {TWOS} {moves}")));
        events.iter().any(|event| matches!(event, Event::Capture { .. }))
    };
    let barred = "omweso first_move_capture=false";
    assert!(captures("omweso", "A8"));
    assert!(!captures(barred, "A8") && !captures(barred, "A8 a8"));
    let game = played(barred, "", &format!("{TWOS} {TWOS} A8 a8"));
    let mut events = game.legal().into_iter().flat_map(|token| game.preview(&token).unwrap());
    assert!(events.any(|event| matches!(event, Event::Capture { .. })));
}

const CYCLE: &str = "=3,0,1,2,3,0,1,2,2,5,4,3,2,1,0,3";

#[test]
fn a_never_ending_move_annuls_the_game() {
    let game = check(
        "omweso",
        "",
        &format!("{CYCLE} {FOURS} B1"),
        "3 0 1 2 3 0 1 2 | 2 5 4 3 2 1 0 3 / 0 0 0 0 0 0 0 0 | 4 4 4 4 4 4 4 4 / 0, 0 / draw",
    );
    let events = last_events(&game);
    assert_eq!(ending(&game), Some(Ending::Endless));
    assert!(events.len() < 200 && matches!(events[..], [.., Event::Annul, Event::End(_)]));
    let strict = played("omweso endless=illegal", "", &format!("{CYCLE} {FOURS}"));
    assert_eq!(refused(&strict, "B1"), Some(Illegal::Endless));
}

#[test]
fn a_never_ending_move_that_has_won_stands() {
    let south = "4 3 4 5 6 7 2 5 | 3 2 3 2 2 1 5 4";
    let after = |rules, north| {
        let before = south_to_move(&format!("{south} / 0 0 0 0 0 0 0 0 | {north}"));
        let game = played(rules, &before, "B4");
        assert_eq!(game.board().half(Side::South).iter().sum::<u8>(), 58);
        ending(&game)
    };
    assert_eq!(after("omweso", "6 0 0 0 0 0 0 0"), Some(Ending::Endless));
    for rules in ["omweso", "omweso endless=illegal"] {
        assert_eq!(after(rules, "1 1 1 1 1 1 0 0"), Some(Ending::OnlySingles(Side::North)));
    }
}

#[test]
fn a_player_whose_every_move_is_endless_may_lose() {
    let stuck =
        south_to_move("1 0 1 0 1 0 1 0 | 7 1 0 1 0 1 0 1 / 0 0 0 0 0 0 0 0 | 49 0 0 0 0 0 0 0");
    assert_eq!(legal(&played("omweso", &stuck, "")), "B1");
    let lost = played("omweso endless=illegal", &stuck, "");
    assert_eq!(ending(&lost), Some(Ending::OnlyEndless(Side::South)));
}

#[test]
fn every_line_is_listed_however_many_there_are() {
    let set_ups = "=2,3,2,3,2,1,2,4,1,2,1,2,1,0,1,5 =3,1,1,1,2,2,3,0,7,0,2,1,2,3,4,0";
    let game = played("omweso", "", set_ups);
    assert_eq!(game.legal().len(), 264, "more than a byte can number");
    plain_omweso::check(&game);
}

#[test]
fn chances_inside_a_cycle_are_offered_once() {
    let south = "1 0 1 0 1 0 1 0 | 7 1 0 1 0 1 0 1";
    for column in 0..8 {
        let row =
            |count: &str| format!("{}{count}{}", "0 ".repeat(column), " 0".repeat(7 - column));
        let before = south_to_move(&format!("{south} / {} | {}", row("1"), row("48")));
        plain_omweso::check(&played("omweso", &before, ""));
    }
}

#[test]
fn set_ups_come_first_and_spread_exactly_thirty_two() {
    let game = played("omweso move_clock=2", "", "");
    assert_eq!(legal(&game), "");
    for token in ["B1", "pass"] {
        assert_eq!(refused(&game, token), Some(Illegal::SetUpDue));
    }
    for token in
        ["=", "=32", "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,5", "=255,33,0,0,0,0,0,0,0,0,0,0,0,0,0,0"]
    {
        assert_eq!(refused(&game, token), Some(Illegal::SetUp));
    }
    for (_, layout) in Omweso::LAYOUTS {
        let game = played("omweso", "", &Omweso::set_up_token(layout));
        assert_eq!((game.board().half(Side::South), game.board().stores()), (&layout[..], [0, 32]));
    }
    assert_eq!(
        refused(&played("omweso", "", &format!("{TWOS} {TWOS}")), TWOS),
        Some(Illegal::SetUp)
    );
}

#[test]
fn a_hidden_set_up_shows_once_both_are_made() {
    let mut game = played("omweso setup=hidden", "", TWOS);
    assert_eq!((game.turn(), game.board().stores()), (Some(Turn::Blind), [32, 32]));
    assert_eq!(last_events(&game), []);
    game.play(FOURS).unwrap();
    assert_eq!(game.board(), played("omweso", "", &format!("{TWOS} {FOURS}")).board());
    assert_eq!(last_events(&game).iter().filter(|&&event| event == Event::Tick).count(), 32);
}

#[test]
fn a_turn_is_passed_only_under_a_clock() {
    let set_ups = format!("{FOURS} {FOURS}");
    assert!(refused(&played("omweso", "", &set_ups), "pass").is_some());
    let mut game = played("omweso move_clock=5", "", &set_ups);
    assert!(!legal(&game).contains("pass"));
    game.play("pass").unwrap();
    assert_eq!(last_events(&game), [Event::Pass(Side::South)]);
    assert_eq!(game.turn(), Some(Turn::Open(Side::North)));
}
