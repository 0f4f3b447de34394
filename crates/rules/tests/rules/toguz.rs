use mancala_rules::{BadPosition, Ending, Illegal, Side};

use crate::support::{check, ending, played, refused, set_up};

#[test]
fn an_even_pit_is_captured() {
    check("toguz", "", "G", "9 9 9 9 9 9 1 10 10 / 10 10 10 10 10 0 9 9 9 / 10, 0 / north");
}

#[test]
fn three_makes_a_tuzdyk() {
    let before = "5 0 0 0 0 0 0 0 4 / 1 1 2 0 0 0 0 0 9 / 70, 70 / south";
    let after = "5 0 0 0 0 0 0 0 1 / 2 2 X 0 0 0 0 0 9 / 73, 70 / north";
    assert_eq!(refused(&check("toguz", before, "I", after), "c"), Some(Illegal::Tuzdyk));
}

#[test]
fn no_second_tuzdyk() {
    let before = "5 0 0 0 0 0 0 0 4 / 1 1 2 X 0 0 0 0 9 / 70, 70 / south";
    check("toguz", before, "I", "5 0 0 0 0 0 0 0 1 / 2 2 3 X 0 0 0 0 9 / 70, 70 / north");
}

#[test]
fn no_tuzdyk_in_the_ninth_pit() {
    let before = "0 0 0 0 0 0 0 0 10 / 0 0 0 0 0 0 0 0 2 / 75, 75 / south";
    check("toguz", before, "I", "0 0 0 0 0 0 0 0 1 / 1 1 1 1 1 1 1 1 3 / 75, 75 / north");
}

#[test]
fn no_tuzdyk_with_the_number_of_the_opponents() {
    let before = "5 0 X 0 0 0 0 0 4 / 1 1 2 0 0 0 0 0 9 / 70, 70 / south";
    check("toguz", before, "I", "5 0 X 0 0 0 0 0 1 / 2 2 3 0 0 0 0 0 9 / 70, 70 / north");
}

#[test]
fn a_toll_can_hand_over_the_win() {
    let before = "4 0 X 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 / 76, 81 / south";
    check("toguz", before, "A", "1 1 X 1 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 / 76, 82 / north wins");
}

#[test]
fn atsyrau_is_no_loss_in_itself() {
    let before = "3 0 0 0 0 0 0 0 1 / 1 0 0 0 0 0 0 0 0 / 76, 81 / south";
    let game = check("toguz", before, "I", "0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 / 81, 81 / draw");
    assert_eq!(ending(&game), Some(Ending::RowEmpty(Side::North)));
}

#[test]
fn the_third_occurrence_ends_the_game() {
    let chase = "1 0 0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 / 80, 80 / south";
    let circuit = "A a B b C c D d E e F f G g H h I i ";
    check("toguz", chase, circuit, chase);
    let game = played("toguz", chase, &circuit.repeat(2));
    assert_eq!((ending(&game), game.board().stores()), (Some(Ending::Repetition), [81, 81]));
}

#[test]
fn a_board_obeys_the_three_restrictions() {
    for (rows, pit) in [
        ("X X 0 0 0 0 0 0 1 / 0 0 0 0 0 0 0 0 1", "B"),
        ("1 0 0 0 0 0 0 0 X / 0 0 0 0 0 0 0 0 1", "I"),
        ("X 0 0 0 0 0 0 0 1 / X 0 0 0 0 0 0 0 1", "a"),
    ] {
        let refused = set_up("toguz", &format!("{rows} / 80, 80 / south"));
        assert_eq!(refused, Err(BadPosition::Mark(pit.to_owned())));
    }
}
