use mancala_rules::{BadPosition, Ending, Side};

use crate::support::{check, ending, played, set_up};

#[test]
fn an_even_pit_is_captured() {
    check("bestemshe", "", "C", "5 5 1 6 6 / 6 0 5 5 5 / 6, 0 / north");
}

#[test]
fn three_means_nothing() {
    let before = "2 0 0 0 3 / 1 2 0 0 2 / 20, 20 / south";
    check("bestemshe", before, "E", "2 0 0 0 1 / 2 3 0 0 2 / 20, 20 / north");
    let refused = set_up("bestemshe", "2 0 0 0 3 / 1 2 X 0 2 / 20, 20 / south");
    assert_eq!(refused, Err(BadPosition::Mark("c".to_owned())));
}

#[test]
fn a_lone_stone_moves_on() {
    let before = "2 0 0 0 1 / 3 1 0 1 2 / 20, 20 / south";
    check("bestemshe", before, "E", "2 0 0 0 0 / 0 1 0 1 2 / 24, 20 / north");
}

#[test]
fn the_starting_pit_is_sown() {
    let before = "0 0 0 0 12 / 2 0 0 0 0 / 18, 18 / south";
    check("bestemshe", before, "E", "1 1 1 1 2 / 0 1 1 1 1 / 22, 18 / north");
}

#[test]
fn emptying_your_own_row_ends_nothing() {
    let before = "0 0 0 0 1 / 2 0 0 0 3 / 22, 22 / south";
    check("bestemshe", before, "E", "0 0 0 0 0 / 3 0 0 0 3 / 22, 22 / north");
}

#[test]
fn twenty_six_wins() {
    let before = "3 0 0 0 2 / 1 2 0 0 0 / 24, 18 / south";
    let game = check("bestemshe", before, "E", "3 0 0 0 1 / 0 2 0 0 0 / 26, 18 / south wins");
    assert_eq!(ending(&game), Some(Ending::Majority));
}

#[test]
fn atsyrau_gives_the_rest_to_the_other_player() {
    let before = "4 0 0 0 1 / 1 0 0 0 0 / 20, 24 / south";
    let game = check("bestemshe", before, "E", "0 0 0 0 0 / 0 0 0 0 0 / 26, 24 / south wins");
    assert_eq!(ending(&game), Some(Ending::RowEmpty(Side::North)));
}

#[test]
fn the_third_occurrence_ends_the_game() {
    let (chase, circuit) = ("1 0 0 0 0 / 1 0 0 0 0 / 24, 24 / south", "A a B b C c D d E e ");
    check("bestemshe", chase, circuit, chase);
    let game = played("bestemshe", chase, &circuit.repeat(2));
    assert_eq!((ending(&game), game.board().stores()), (Some(Ending::Repetition), [25, 25]));
}
