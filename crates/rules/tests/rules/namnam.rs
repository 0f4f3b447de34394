use mancala_rules::{Ending, Event, Illegal, Side};

use crate::support::{check, ending, last_events, legal, played, refused};

const BARE: &str = "0 0 0 0 0 0 / 0 0 0 0 0 0";

#[test]
fn a_relay() {
    let before = "2 0 1 0 0 5 / 1 0 2 0 0 1 / 20, 16 / south";
    check("namnam", before, "A", "0 1 0 1 1 5 / 1 0 2 0 0 1 / 20, 16 / north");
}

#[test]
fn a_four_made_in_passing_goes_to_its_owner() {
    let before = "1 0 0 0 0 3 / 3 1 0 2 1 1 / 20, 16 / south";
    check("namnam", before, "F", "1 0 0 0 0 0 / 0 2 1 2 1 1 / 20, 20 / north");
    let conquered = "1 0 0 0 0 3 / 3' 1 0 2 1 1 / 20, 16 / south";
    check("namnam", conquered, "F", "1 0 0 0 0 0 / 0' 2 1 2 1 1 / 24, 16 / north");
}

#[test]
fn a_four_made_by_the_last_stone_goes_to_the_sower() {
    let before = "1 0 0 0 0 2 / 1 3 0 2 2 1 / 20, 16 / south";
    check("namnam", before, "F", "1 0 0 0 0 0 / 2 0 0 2 2 1 / 24, 16 / north");
}

#[test]
fn the_last_eight() {
    let before = "1 0 0 0 0 2 / 3 0 0 1 0 1 / 20, 20 / south";
    let game = check("namnam", before, "F", &format!("{BARE} / 20, 28 / north wins"));
    assert_eq!(ending(&game), Some(Ending::LastEight(Side::North)));
    check("namnam last_eight=sower", before, "F", &format!("{BARE} / 24, 24 / draw"));
    let twelve = "1 0 0 0 0 3 / 3 1 0 2 1 1 / 20, 16 / south";
    check("namnam last_eight=starter", twelve, "F", &format!("{BARE} / 28, 20 / south wins"));
}

#[test]
fn an_endless_relay_is_illegal() {
    let game = played("namnam", "1 3 1 0 2 1 / 0 1 0 2 1 0 / 16, 20 / south", "");
    assert_eq!((legal(&game).as_str(), refused(&game, "B")), ("A C E F", Some(Illegal::Endless)));
}

/// These are why `perft.txt` departs from its source.
#[test]
fn the_first_endless_relays_come_at_the_eighth_move() {
    for line in ["A e C a D f C b", "B a E f D d B a", "B e D c A f E c", "E f A b C e D e"] {
        let (before, last) = line.rsplit_once(' ').unwrap();
        assert_eq!(refused(&played("namnam", "", before), last), Some(Illegal::Endless));
    }
}

#[test]
fn a_player_whose_every_move_is_endless_ends_the_round() {
    let before = "1' 3 1' 0 2' 1' / 0 1 0 2 1 0 / 16, 20 / south";
    let game = check("namnam", before, "", "0' 0 0' 0 0' 0' / 0 0 0 0 0 0 / 19, 29 / north wins");
    assert_eq!(ending(&game), Some(Ending::OnlyEndless(Side::South)));
}

#[test]
fn a_bare_opponent_must_be_fed() {
    let game = played("namnam", "1 0 6 0 0 1 / 0 0 0 0 0 0 / 20, 20 / south", "");
    assert_eq!((legal(&game).as_str(), refused(&game, "A")), ("C F", Some(Illegal::MustFeed)));
}

#[test]
fn taking_the_last_eight_does_not_feed() {
    let before = "0 0 0 1 3 4 / 0 0 0 0 0 0 / 20, 20 / south";
    assert_eq!(refused(&played("namnam", before, ""), "D"), Some(Illegal::MustFeed));
}

#[test]
fn a_player_who_cannot_feed_takes_the_rest() {
    let before = "1 0 1 0 1 0 / 0 0 0 0 0 0 / 25, 20 / south";
    let game = check("namnam", before, "", &format!("{BARE} / 28, 20 / south wins"));
    assert_eq!(ending(&game), Some(Ending::CannotFeed(Side::South)));
}

#[test]
fn a_player_without_stones_passes_or_ends_the_round() {
    let before = "1 0 6 0 0 1 / 3 0 0 0 0 0 / 17, 20 / south";
    let game = check("namnam", before, "F", "1 0 6 0 0 0 / 0 0 0 0 0 0 / 21, 20 / south");
    assert_eq!(last_events(&game).last(), Some(&Event::Pass(Side::North)));
    check("namnam no_stones=round_ends", before, "F", &format!("{BARE} / 28, 20 / south wins"));
}

#[test]
fn a_repetition_ends_the_round() {
    let chase = "1 0 0 0 0 0 / 1 0 0 0 0 0 / 23, 23 / south";
    let game =
        check("namnam", chase, "A a B b C c D d E e F f", &format!("{BARE} / 24, 24 / draw"));
    assert_eq!(ending(&game), Some(Ending::Repetition));
}

/// South begins a round that ends at once, with these stores.
fn round_won(south: u8) -> String {
    format!("1 0 0 0 0 0 / 0 0 0 0 0 0 / {}, {} / south", south - 1, 48 - south)
}

#[test]
fn the_winner_takes_a_pit_for_each_four_and_for_three_over() {
    for (south, rows) in [
        (32, "4 4 4 4 4 4 / 4' 4' 4 4 4 4"),
        (31, "4 4 4 4 4 4 / 4' 4' 4 4 4 4"),
        (30, "4 4 4 4 4 4 / 4' 4 4 4 4 4"),
        (24, "4 4 4 4 4 4 / 4 4 4 4 4 4"),
        (12, "4' 4' 4' 4 4 4 / 4 4 4 4 4 4"),
    ] {
        check("namnam rounds=true", &round_won(south), "", &format!("{rows} / 0, 0 / north"));
    }
}

#[test]
fn a_match_is_won_by_owning_enough_pits() {
    assert_eq!(ending(&played("namnam rounds=true", &round_won(44), "")), None);
    assert_eq!(ending(&played("namnam rounds=true", &round_won(47), "")), Some(Ending::PitsWon));
    let game = played("namnam rounds=true pits_to_win=10", &round_won(8), "");
    assert_eq!(game.outcome().unwrap().winner, Some(Side::North));
}
