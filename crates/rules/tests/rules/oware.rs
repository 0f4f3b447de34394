use mancala_rules::{Ending, Event, Illegal, Side};

use crate::support::{check, ending, last_events, legal, played, refused};

#[test]
fn a_chain_is_captured_backwards() {
    let before = "0 1 0 0 5 2 / 3 1 2 1 4 0 / 15, 14 / south";
    check("oware", before, "E", "0 1 0 0 0 3 / 4 0 0 0 4 0 / 22, 14 / north");
}

#[test]
fn a_circuit_skips_its_starting_pit() {
    let before = "0 0 0 0 0 12 / 0 3 0 0 0 0 / 16, 17 / south";
    check("oware", before, "F", "1 1 1 1 1 0 / 0 4 1 1 1 1 / 18, 17 / north");
}

#[test]
fn a_grand_slam_captures_nothing_or_is_forbidden() {
    let before = "1 0 0 0 0 2 / 1 2 0 0 0 0 / 21, 21 / south";
    let game = check("oware", before, "F", "1 0 0 0 0 0 / 2 3 0 0 0 0 / 21, 21 / north");
    assert!(last_events(&game).contains(&Event::Spared(Side::North)));
    let wari = played("wari", before, "");
    assert_eq!((legal(&wari).as_str(), refused(&wari, "F")), ("A", Some(Illegal::GrandSlam)));
}

#[test]
fn a_feeding_move_can_be_a_grand_slam() {
    let before = "0 0 0 0 2 17 / 0 0 0 0 0 0 / 15, 14 / south";
    check("oware", before, "F", "1 1 1 1 3 0 / 2 2 2 2 2 2 / 15, 14 / north");
    assert_eq!(legal(&played("wari", before, "")), "E");
}

#[test]
fn an_empty_row_must_be_fed() {
    let game = played("oware", "5 5 0 0 0 0 / 0 0 0 0 0 0 / 19, 19 / south", "");
    assert_eq!((legal(&game).as_str(), refused(&game, "A")), ("B", Some(Illegal::MustFeed)));
}

#[test]
fn a_player_who_cannot_feed_takes_the_rest() {
    let before = "0 0 0 0 0 1 / 3 0 0 0 0 0 / 23, 21 / south";
    check("oware", before, "F", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 23, 25 / north wins");
    let stuck = "1 0 0 0 0 0 / 0 0 0 0 0 0 / 23, 24 / south";
    let game = check("oware", stuck, "", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 24, 24 / draw");
    assert_eq!(ending(&game), Some(Ending::CannotFeed(Side::South)));
}

#[test]
fn a_player_with_only_forbidden_moves_takes_the_rest() {
    let before = "1 0 0 0 0 2 / 1 1 0 0 0 1 / 21, 21 / north";
    let game = check("wari", before, "f", "0 0 0 0 0 0 / 0 0 0 0 0 0 / 25, 23 / south wins");
    assert_eq!(ending(&game), Some(Ending::OnlyGrandSlams(Side::South)));
}

#[test]
fn twenty_five_wins_and_the_rest_stay() {
    let before = "3 0 0 0 0 1 / 1 0 4 0 0 0 / 23, 16 / south";
    check("oware", before, "F", "3 0 0 0 0 0 / 0 0 4 0 0 0 / 25, 16 / south wins");
}

#[test]
fn a_chase_ends_by_repetition() {
    let chase = "1 0 0 0 0 0 / 1 0 0 0 0 0 / 23, 23 / south";
    let circuit = "A a B b C c D d E e F f ";
    let over = "0 0 0 0 0 0 / 0 0 0 0 0 0 / 24, 24 / draw";
    assert_eq!(ending(&check("oware", chase, circuit, over)), Some(Ending::Repetition));
    check("oware repetitions=3", chase, circuit, chase);
    check("oware repetitions=3", chase, &circuit.repeat(2), over);
    check("oware repetitions=none", chase, &circuit.repeat(9), chase);
}

#[test]
fn a_repeat_with_a_row_empty_need_not_count() {
    let chase = "0 0 0 0 0 0 / 1 0 0 0 0 1 / 23, 23 / north";
    let circuit = "f A a B b C c D d E e F";
    assert_eq!(ending(&played("oware", chase, circuit)), Some(Ending::Repetition));
    let mut game = check("oware repeat_needs_both_rows=true", chase, circuit, chase);
    game.play("f").unwrap();
    assert_eq!(ending(&game), Some(Ending::Repetition));
}

#[test]
fn a_move_that_was_taken_back_does_not_count_towards_a_repetition() {
    let (start, cycle) = ("1 0 0 0 0 0 / 1 0 0 0 0 0 / 23, 23 / south", "A a B b C c D d E e F f");
    let mut game = played("oware repetitions=3", start, &format!("{cycle} {cycle}"));
    assert_eq!(ending(&game), Some(Ending::Repetition));
    (0..13).for_each(|_| drop(game.undo()));
    game.play("f").unwrap();
    assert_eq!(game, played("oware repetitions=3", start, cycle));
    assert_eq!(ending(&game), None);
}
