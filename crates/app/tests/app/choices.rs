//! Moves that take more than one press.

use mancala_app::input::TableInput;

use crate::driver::Driver;

const FOURS: &str = "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4";

#[test]
fn a_direction_is_chosen_on_the_board_and_can_be_put_back() {
    let mut page = Driver::open("game=bao&opponent=human");
    page.press("A6");
    assert_eq!(page.enabled(), ["A5", "A7"]);
    assert!(page.last_said().starts_with("Which way?"));
    page.send(TableInput::Cancel);
    assert_eq!(page.enabled(), ["A6", "A7"]);
    page.press("A6 A5");
    assert_eq!(page.moves(), "A6L*");
}

#[test]
fn nothing_is_asked_when_there_is_no_choice() {
    let mut page = Driver::open("game=bao&opponent=human&moves=A6L*.a5L.A3L");
    page.press("a7");
    assert_eq!(page.moves(), "A6L* a5L A3L a7");
}

#[test]
fn safari_is_asked_once_the_seeds_have_reached_the_house() {
    let opening = "A6L*.a5L.A3R.a5L.A5L.a3R.A1.a5R";
    let mut page = Driver::open(&format!("game=bao&opponent=human&moves={opening}"));
    let before = page.view().scene.board;
    page.press("A2");
    let scene = page.view().scene;
    let labels: Vec<_> = scene.offers.iter().map(|offer| offer.label.as_str()).collect();
    assert_eq!(labels, ["Stop", "Safari"]);
    assert_ne!(scene.board, before);
    page.press("B1");
    assert_eq!(page.view().scene.offers, scene.offers, "a stray press changes nothing");
    page.press("A6");
    assert!(page.moves().ends_with("A2>"));
}

#[test]
fn a_secret_choice_leaves_no_trace() {
    let mut page = Driver::open("game=sungka&opponent=human");
    let before = page.view().scene.board;
    page.press("C");
    let view = page.view();
    assert_eq!(
        view.scene.board.half(mancala_rules::Side::South),
        before.half(mancala_rules::Side::South)
    );
    assert!(view.scene.trail.is_empty());
    assert_eq!(view.moves.lines[0].turns[0][0].text, "…");
    assert_eq!(page.last_said(), "Player 1 chose in secret.");
}

#[test]
fn either_player_may_choose_first_in_a_simultaneous_start() {
    let mut page = Driver::open("game=sungka&opponent=human");
    assert_eq!((page.view().scene.turn, page.enabled().len()), ("both", 14));
    page.press("d C");
    assert_eq!(page.moves(), "C d");
}

#[test]
fn seeds_are_set_up_by_hand() {
    let mut page = Driver::open("game=omweso&opponent=human");
    page.press("B8 A1 A1 A2");
    assert_eq!(page.view().actions[1].input, None, "one seed is still in hand");
    page.press("B1");
    page.click("Done");
    assert_eq!(page.moves(), "=2,1,0,0,0,0,0,0,5,4,4,4,4,4,4,0");
}

#[test]
fn the_move_clock_passes_once_for_each_absent_player() {
    let link = format!("game=omweso&opponent=human&move_clock=5&moves={FOURS}.{FOURS}");
    let mut page = Driver::open(&link);
    for _ in 0..4 {
        page.wait(5_000);
        page.settle();
    }
    assert_eq!(page.moves(), format!("{FOURS} {FOURS} pass pass"));
}

#[test]
fn the_pie_rule_offers_a_swap() {
    let mut page = Driver::open("game=kalah&opponent=human&pie=true&moves=F");
    page.click("Swap sides");
    assert_eq!(page.moves(), "F swap");
}

#[test]
fn the_arrow_on_a_kichwa_points_the_way_the_seeds_will_go() {
    let mut page = Driver::open("game=bao&opponent=human&moves=A6L*.a5L");
    page.press("A3");
    let pit = |name| page.app.rules().shape().pit(name).unwrap();
    let headings: Vec<_> = page.view().scene.offers.iter().flat_map(|it| it.heading).collect();
    assert_eq!(headings, [[pit("A1"), pit("A3")], [pit("A8"), pit("A3")]]);
}
