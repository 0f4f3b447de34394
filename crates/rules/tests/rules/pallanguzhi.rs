use mancala_rules::{Ending, Event, GameId, Illegal, Pit, Rules, Side};

use crate::support::{check, ending, last_events, played, refused};

#[test]
fn an_opening_move() {
    check("pallanguzhi", "", "A", "2 8 8 8 0 0 1 / 7 7 7 7 0 1 7 / 7, 0 / north");
}

#[test]
fn four_five_or_six_stones_and_standing_fours_are_safe() {
    check("pallanguzhi stones=4", "", "", "4 4 4 4 4 4 4 / 4 4 4 4 4 4 4 / 0, 0 / south");
    check("pallanguzhi stones=6", "", "", "6 6 6 6 6 6 6 / 6 6 6 6 6 6 6 / 0, 0 / south");
    let fault = Rules::with(GameId::Pallanguzhi, [("stones", "7")]).unwrap_err();
    assert_eq!(fault.to_string(), r#"stones must be one of 5, 4, 6, not "7""#);
}

#[test]
fn the_pit_beyond_the_gap_is_captured() {
    let before = "1 0 0 6 0 0 2 / 0 1 0 2 0 0 0 / 30, 28 / south";
    let game = check("pallanguzhi", before, "A", "0 1 0 0 0 0 2 / 0 1 0 2 0 0 0 / 36, 28 / north");
    assert!(last_events(&game).contains(&Event::Gap(Pit::new(Side::South, 2))));
    let after = "0 1 0 0 0 0 2 / 0 1 0 0 0 0 0 / 38, 28 / north";
    check("pallanguzhi take_facing=true", before, "A", after);
}

#[test]
fn two_empty_pits_give_nothing() {
    let before = "1 2 2 0 0 0 0 / 0 5 0 0 0 0 0 / 30, 30 / south";
    for rules in ["pallanguzhi", "pallanguzhi take_facing=true"] {
        check(rules, before, "A", "0 3 0 1 1 0 0 / 0 5 0 0 0 0 0 / 30, 30 / north");
    }
}

#[test]
fn a_four_goes_to_its_owner_the_sower_or_nobody() {
    let before = "1 0 0 0 0 0 2 / 3 0 0 6 0 2 0 / 28, 28 / south";
    for (fours, after) in [
        ("owner", "1 0 0 0 0 0 0 / 0 1 0 0 0 2 0 / 34, 32 / north"),
        ("sower", "1 0 0 0 0 0 0 / 0 1 0 0 0 2 0 / 38, 28 / north"),
        ("none", "1 0 0 0 0 0 0 / 4 1 0 0 0 2 0 / 34, 28 / north"),
    ] {
        check(&format!("pallanguzhi fours={fours}"), before, "G", after);
    }
}

#[test]
fn a_four_made_by_the_last_stone_does_not_end_the_move() {
    let before = "0 2 0 0 0 0 1 / 3 1 0 0 5 0 0 / 29, 29 / south";
    check("pallanguzhi", before, "G", "0 2 0 0 0 0 0 / 0 0 1 0 0 0 0 / 34, 33 / north");
}

#[test]
fn closed_pits_are_out_of_the_ring() {
    let before = "0 2 0 1 0 - - / 0 5 0 2 0 0 0 / 20, 40 / south";
    let after = "0 2 0 0 1 - - / 0 0 0 2 0 0 0 / 25, 40 / north";
    check("pallanguzhi rounds=true", before, "D", after);
}

#[test]
fn the_round_ends_when_the_mover_has_no_stones() {
    let before = "0 3 0 0 0 1 0 / 0 2 0 0 0 0 0 / 31, 33 / south";
    let after = "0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 / 37, 33 / south wins";
    let game = check("pallanguzhi", before, "F", after);
    assert_eq!(ending(&game), Some(Ending::RowEmpty(Side::North)));
}

#[test]
fn a_majority_decides_the_game_but_does_not_end_it() {
    let game = played("pallanguzhi", "0 1 0 0 0 0 2 / 0 1 0 2 0 0 0 / 36, 28 / north", "");
    assert_eq!((game.decided(), game.outcome()), (Some(Side::South), None));
}

#[test]
fn an_endless_relay_is_illegal() {
    let game = played("pallanguzhi", "2 1 0 1 0 1 0 / 1 0 1 0 1 0 1 / 30, 31 / south", "");
    assert_eq!(refused(&game, "A"), Some(Illegal::Endless));
    assert_eq!(game.legal(), ["B", "D", "F"]);
}

#[test]
fn a_player_whose_every_move_is_endless_ends_the_round() {
    let before = "1 - - - - - - / 0 1 0 1 0 2 1 / 10, 54 / south";
    let game = played("pallanguzhi", before, "");
    assert_eq!(ending(&game), Some(Ending::OnlyEndless(Side::South)));
}

#[test]
fn the_second_occurrence_ends_the_round() {
    let chase = "1 0 0 0 0 0 0 / 1 0 0 0 0 0 0 / 34, 34 / south";
    let game = played("pallanguzhi", chase, "A a B b C c D d E e F f G g");
    assert_eq!((ending(&game), game.board().stores()), (Some(Ending::Repetition), [35, 35]));
}

#[test]
fn rows_are_refilled_from_the_left_and_the_other_player_starts() {
    let before = "0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 / 26, 43 / south";
    let after = "5 5 5 5 5 - - / 5 5 5 5 5 5 5 / 1, 9 / north";
    assert_eq!(check("pallanguzhi rounds=true", before, "", after).round(), 2);
}

#[test]
fn whoever_cannot_fill_a_pit_loses_the_match() {
    let before = "0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 / 4, 65 / south";
    let outcome = played("pallanguzhi rounds=true", before, "").outcome().unwrap();
    assert_eq!(outcome.ending, Ending::CannotRefill(Side::South));
    assert_eq!(outcome.winner, Some(Side::North));
}

#[test]
fn every_round_that_can_be_laid_out_has_a_first_move() {
    for stones in [4, 5, 6] {
        for fours in ["owner", "sower", "none"] {
            let rules = format!("pallanguzhi rounds=true stones={stones} fours={fours}");
            for south in (1..14).map(|pits| pits * stones) {
                let north = 14 * stones - south;
                for turn in Side::ALL {
                    let ended =
                        format!("0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 / {south}, {north} / {turn}");
                    assert!(!played(&rules, &ended, "").legal().is_empty(), "{rules}: {ended}");
                }
            }
        }
    }
}
