//! The positions given to `example` are from games that Alex de Voogt recorded in Zanzibar in 1994.

use mancala_rules::{BadPosition, Ending, Event, Illegal, Mark, Side};

use crate::support::{check, choices, ending, last_events, legal, played, refused, set_up};

/// Also asserts the legal moves beforehand.
#[track_caller]
fn example(before: &str, moves: &str, token: &str, after: &str) {
    assert_eq!(legal(&played("bao", before, "")), moves);
    check("bao", before, token, after);
}

#[test]
fn a_namua_capture() {
    example(
        "0 0 1 0 7H 0 2 0 | 0 0 0 0 0 0 0 0 / 1 0 0 0 7H 2 2 0 | 0 0 0 0 0 0 0 0 / 21, 21 / south",
        "A3L A3R",
        "A3L",
        "1 1 2 0 7H 0 2 0 | 0 0 0 0 0 0 0 0 / 1 0 0 0 7H 0 2 0 | 0 0 0 0 0 0 0 0 / 20, 21 / north",
    );
}

#[test]
fn the_house_stops_a_takasa() {
    example(
        "0 0 0 0 10H 0 0 2 | 0 0 0 1 1 1 4 1 / 0 0 0 0 9H 0 2 1 | 0 1 1 0 2 1 0 3 / 12, 12 / south",
        "A8L* A8R*",
        "A8L*",
        "0 0 0 0 11H 1 1 0 | 0 0 0 1 1 1 4 1 / 0 0 0 0 9H 0 2 1 | 0 1 1 0 2 1 0 3 / 11, 12 / north",
    );
}

const KIMBI: &str =
    "0 0 0 11 0 1 2 0 | 1 1 1 1 1 2 0 2 / 0 1 7 11 1 2 1 0 | 1 3 1 2 1 2 0 2 / 3, 3 / south";

#[test]
fn a_kimbi_reverses_the_direction() {
    example(
        KIMBI,
        "A4L A4R A6L A6R A7",
        "A6L",
        "1 1 1 12 1 3 3 1 | 1 1 1 1 1 2 0 2 / 0 0 0 11 1 2 1 0 | 1 3 1 2 1 2 0 2 / 2, 3 / north",
    );
}

const SAFARI: &str =
    "0 4 1 0 8H 0 0 0 | 0 0 0 0 0 0 0 0 / 1 0 0 0 9H 4 0 1 | 0 0 0 0 0 0 0 0 / 18, 18 / south";

#[test]
fn stop_or_safari() {
    let north = "1 0 0 0 9H 0 0 1 | 0 0 0 0 0 0 0 0 / 17, 18 / north";
    example(
        SAFARI,
        "A3L A3R A3R>",
        "A3R",
        &format!("0 4 2 0 9H 1 1 1 | 0 0 0 0 0 0 0 0 / {north}"),
    );
    check("bao", SAFARI, "A3R>", &format!("1 5 3 1 0 1 1 1 | 1 1 1 1 1 0 0 0 / {north}"));
}

#[test]
fn taxation() {
    example(
        "0 0 0 0 6H 0 0 0 | 0 0 0 1 1 2 0 4 / 0 0 0 0 6H 0 0 1 | 0 0 0 1 1 1 4 0 / 18, 18 / south",
        "A5L* A5R*",
        "A5R*",
        "0 0 0 0 5H 1 1 0 | 0 0 0 1 1 2 0 4 / 0 0 0 0 6H 0 0 1 | 0 0 0 1 1 1 4 0 / 17, 18 / north",
    );
}

#[test]
fn the_first_mtaji_capture_ends_both_houses() {
    for north in ["1 0 0 0 0 8 1 3", "1 0 0 0 0H 8 1 3"] {
        example(
            &format!(
                "0 3 1 0 17H 1 3 0 | 1 4 2 0 1 0 1 0 / {north} | 2 2 2 2 2 2 2 3 / 0, 0 / south"
            ),
            "B2L",
            "B2L",
            "2 5 3 1 18 2 4 1 | 2 0 2 0 1 0 1 0 / 1 0 0 0 0 0 1 3 | 2 2 2 2 2 2 2 3 / 0, 0 / north",
        );
    }
}

const SIXTEEN: &str =
    "0 4 4 18 3 1 0 1 | 1 1 1 1 1 2 0 2 / 2 0 1 1 1 1 0 0 | 0 5 3 0 3 4 2 1 / 0, 0 / south";

#[test]
fn sixteen_seeds_cannot_capture() {
    example(
        SIXTEEN,
        "A2R A5R",
        "A5R",
        "0 4 4 18 1 3 0 3 | 1 1 1 1 1 2 0 2 / 0 0 1 1 1 1 0 0 | 0 5 3 0 3 4 2 1 / 0, 0 / north",
    );
}

const LONE_KICHWA: &str =
    "0 0 0 0 0 0 0 6 | 4 4 4 4 1 0 3 1 / 5 6 0 6 1 2 1 6 | 2 0 3 0 1 2 0 2 / 0, 0 / south";

#[test]
fn a_lone_kichwa_heads_along_the_front_row() {
    example(
        LONE_KICHWA,
        "A8L*",
        "A8L*",
        "0 1 1 1 1 1 1 0 | 4 4 4 4 1 0 3 1 / 5 6 0 6 1 2 1 6 | 2 0 3 0 1 2 0 2 / 0, 0 / north",
    );
}

const BLOCKED: &str =
    "0 0 0 0 0 1 1 1 | 6 1 0 1 2 0 3 1 / 0 8! 0 4 2 7 1 1 | 1 4 2 4 5 1 4 3 / 0, 0 / north";

#[test]
fn takasia() {
    let before =
        "0 0 0 0 0 1 1 1 | 6 1 0 1 2 2 2 0 / 0 8 0 4 2 7 1 1 | 1 4 2 4 5 1 4 3 / 0, 0 / south";
    check("bao", before, "B6R*", BLOCKED);
    check("bao takasia=false", before, "B6R*", &BLOCKED.replace('!', ""));
    example(
        BLOCKED,
        "a4L** a4R** a5L** a5R** a6L** a6R**",
        "a6R**",
        "0 0 0 0 0 1 1 1 | 6 1 0 1 2 0 3 1 / 1 9 0 4 2 0 2 2 | 2 5 3 0 6 2 5 4 / 0, 0 / south",
    );
}

#[test]
fn an_owned_house_cannot_be_blocked() {
    // After South's takasa, `B1` threatens `a5` and nothing else.
    let blocks = |house: &str| {
        let north = format!("0 0 0 0 {house} 0 0 2 | 0 0 0 0 0 0 0 50");
        let before = format!("0 0 0 0 0 2 0 0 | 4 0 0 0 0 0 0 0 / {north} / 0, 0 / south");
        played("bao", &before, "A6L*").board().marked(Mark::Blocked).count()
    };
    assert_eq!([blocks("6"), blocks("6H")], [1, 0]);
}

const DE_VOOGT: &str =
    "A6L* a6R A4R a6R A5L a3R A8> a8 A4R a4L A8 a7 A1 a4R A6R a4L A2 a4L A4L a4L A7 a4L";

#[test]
fn a_never_ending_move_is_illegal() {
    let position =
        "1 6 3 1 0 5 4 0 | 2 1 0 5 0 3 0 1 / 1 0 0 9 0 0 0 0 | 0 0 0 0 0 0 0 0 / 11, 11 / south";
    let game = check("bao", "", DE_VOOGT, position);
    assert_eq!(legal(&game), "A2L* A2R* A3R* A6L* A6R* A7L* A7R*");
    assert_eq!(refused(&game, "A3L*"), Some(Illegal::Endless));
}

#[test]
fn a_never_ending_move_may_draw_instead() {
    let mut game = played("bao endless=draw", "", DE_VOOGT);
    let before = game.board();
    game.play("A3L*").unwrap();
    assert_eq!((ending(&game), game.outcome().unwrap().winner), (Some(Ending::Endless), None));
    assert_eq!(game.board().half(Side::South), before.half(Side::South));
    let events = last_events(&game);
    assert!(events.len() < 200 && matches!(events[..], [.., Event::Annul, Event::End(_)]));
}

#[test]
fn a_player_whose_every_move_is_endless_loses() {
    let stuck =
        "1 0 1 0 1 0 1 0 | 7 1 0 1 0 1 0 1 / 49 0 0 0 0 0 0 0 | 0 0 0 0 0 0 0 0 / 0, 0 / south";
    let outcome = played("bao", stuck, "").outcome().unwrap();
    assert_eq!(outcome.ending, Ending::OnlyEndless(Side::South));
    assert_eq!(outcome.winner, Some(Side::North));
    assert_eq!(legal(&played("bao endless=draw", stuck, "")), "B1L* B1R*");
}

#[test]
fn a_mtaji_takasa_relays_through_the_house_unless_the_option_stops_it() {
    let north = "0 0 0 0 0 0 0 2 | 54 0 0 0 0 0 0 0 / 0, 0";
    let before = format!("0 0 2 0 6H 0 0 0 | 0 0 0 0 0 0 0 0 / {north} / south");
    // South is left with single seeds, and so is beaten.
    let relayed = format!("0 0 0 1 0 1 1 1 | 0 0 0 0 1 1 1 1 / {north} / north wins");
    assert_eq!(
        ending(&check("bao", &before, "A3R*", &relayed)),
        Some(Ending::OnlySingles(Side::South))
    );
    let stopped = format!("0 0 0 1 7H 0 0 0 | 0 0 0 0 0 0 0 0 / {north} / north");
    check("bao house_stops_mtaji=true", &before, "A3R*", &stopped);
}

#[test]
fn single_seeds_in_a_namua_takasa() {
    let moves = |rules, house| {
        let north = "1 0 0 0 0 0 0 0 | 19 0 0 0 0 0 0 0 / 20, 20 / south";
        legal(&played(rules, &format!("0 1 0 0 {house} 0 0 0 | 0 0 0 0 0 0 0 0 / {north}"), ""))
    };
    assert_eq!(moves("bao", "3H"), "A2L* A2R* A5L* A5R*");
    assert_eq!(moves("bao singles_with_small_house=false", "3H"), "A5L* A5R*");
    assert_eq!(moves("bao", "3"), "A5L* A5R*");
}

#[test]
fn clearing_the_front_row_wins_once_the_capture_is_sown() {
    let game = check(
        "bao",
        "1 5 0 0 0 0 0 0 | 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 2 | 16 0 0 0 0 0 0 0 / 20, 20 / south",
        "A1",
        "3 6 0 0 0 0 0 0 | 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 | 16 0 0 0 0 0 0 0 / 19, 20 / south wins",
    );
    assert_eq!(ending(&game), Some(Ending::FrontRowEmpty(Side::North)));
}

#[test]
fn only_real_choices_are_reported() {
    let game = played("bao", SAFARI, "");
    assert_eq!(choices(&game, "A3L"), "Pit A3, LeftKichwa A1");
    assert_eq!(choices(&game, "A3R"), "Pit A3, RightKichwa A8, Stop A5");
    assert_eq!(choices(&game, "A3R>"), "Pit A3, RightKichwa A8, Safari A4");
    assert_eq!(choices(&played("bao", KIMBI, ""), "A7"), "Pit A7");
    assert_eq!(choices(&played("bao", SIXTEEN, ""), "A2R"), "Pit A2");
    assert_eq!(choices(&played("bao", "", ""), "A6L*"), "Pit A6, Anticlockwise A5");
}

#[test]
fn loose_tokens_are_read_and_written_exactly() {
    for (before, loose, exact) in [
        ("", "6l", "A6L*"),
        ("", "a7R>", "A7R*"),
        (KIMBI, "7L", "A7"),
        (KIMBI, "A7R>", "A7"),
        (SAFARI, "3r>", "A3R>"),
        (SAFARI, "3L>", "A3L"),
        (LONE_KICHWA, "8", "A8L*"),
        (BLOCKED, "A6R*", "a6R**"),
    ] {
        assert_eq!(played("bao", before, loose).plies()[0].token(), exact);
    }
}

#[test]
fn a_refusal_names_the_rule() {
    for (before, token, why) in [
        ("", "A9L", Illegal::Notation),
        ("", "A6L!", Illegal::Notation),
        ("", "A6", Illegal::Direction),
        ("", "A1L", Illegal::Empty),
        ("", "A5L", Illegal::House),
        (KIMBI, "B1L", Illegal::FrontRow),
        (SAFARI, "A2L", Illegal::MustCapture),
        (SAFARI, "A3L*", Illegal::MustCapture),
        (SIXTEEN, "A2L", Illegal::MustCapture),
        (SIXTEEN, "A4R", Illegal::MustCapture),
        (SIXTEEN, "A6R", Illegal::Single),
        (LONE_KICHWA, "A8R*", Illegal::Manner),
        (LONE_KICHWA, "B1R*", Illegal::FrontRow),
        (BLOCKED, "a2L", Illegal::Blocked),
    ] {
        assert_eq!(refused(&played("bao", before, ""), token), Some(why), "{token}");
    }
}

#[test]
fn marks_must_be_where_play_could_put_them() {
    let misplaced = |pit: &str| Err(BadPosition::Mark(pit.to_owned()));
    assert_eq!(set_up("bao", &KIMBI.replacen("11", "11H", 1)), misplaced("A4"));
    assert_eq!(set_up("bao", &KIMBI.replacen("11", "11!", 1)), misplaced("A4"));
    assert_eq!(set_up("bao", &BLOCKED.replace("north", "south")), misplaced("a2"));
    assert_eq!(set_up("bao-kujifunza", BLOCKED), misplaced("a2"));
    assert_eq!(set_up("bao-kujifunza", KIMBI), Err(BadPosition::Stores));
}
