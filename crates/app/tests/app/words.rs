//! What is said.

use mancala_app::input::{PageInput, StackInput, TableInput};
use mancala_rules::{Place, Side};

use crate::driver::Driver;

fn result(link: &str, presses: &str) -> String {
    let mut page = Driver::open(&format!("opponent=human&{link}"));
    presses.split_whitespace().for_each(|pit| page.press(pit));
    page.view().card.unwrap().lines.join(" ")
}

#[test]
fn a_move_is_told_with_its_landing_and_the_score() {
    let mut page = Driver::open("game=kalah&opponent=1");
    page.press("C");
    let told = "You played C, ending in your store. You go again. Score: you 1, the computer 0.";
    assert_eq!(page.last_said(), told);
}

#[test]
fn a_chain_of_captures_is_told_and_called_out_once() {
    let mut page = Driver::open("game=oware&opponent=human&start=0-1-0-0-5-2-3-1-2-1-4-0-15-14-S");
    page.send(TableInput::Press(page.pit("E")));
    assert!(page.last_said().contains("Player 1 captured 7 seeds from d, c, b."));
    let motion = page.view().scene.motion.clone().unwrap();
    assert_eq!(motion.callouts.iter().map(|c| &c.text).collect::<Vec<_>>(), ["Captured 7!"]);
}

#[test]
fn a_result_says_why_and_where_the_leftovers_went() {
    let last = "start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S";
    assert_eq!(
        result(&format!("game=kalah&{last}"), "F"),
        "Player 1’s pits are all empty. Leftovers go to their owner: 5 stones to Player 2."
    );
    assert!(result(&format!("game=mancala&{last}"), "F").contains("count for nobody: 5 stones"));
    assert!(
        result("game=oware&start=1-0-0-0-0-0-0-0-0-0-0-0-23-24-S", "").contains("could not reach")
    );
    let circling = "game=oware&start=1-0-0-0-0-0-1-0-0-0-0-0-23-23-S";
    assert!(result(circling, "A a B b C c D d E e F f").contains("repetition"));
}

#[test]
fn both_hands_of_a_simultaneous_start_are_told_and_credited() {
    let mut page = Driver::open("game=congkak&opponent=human");
    page.press("A a G b");
    assert!(page.last_said().contains("Player 1 played G, "), "{}", page.last_said());
    let moves = page.view().moves;
    let gains = |side: usize| moves.lines.iter().map(move |line| line.turns[side][0].gain);
    assert_eq!([0, 1].map(|side| gains(side).collect::<Vec<_>>()), [[1, 11], [1, 10]]);
}

#[test]
fn a_hand_that_waits_in_the_air_is_explained() {
    let mut page = Driver::open("game=congkak&opponent=human");
    page.press("A d");
    let held = page.view().scene.board.count(Place::Hand(Side::North));
    let told = format!("Player 2 played d. Player 2’s hand waits in the air with {held} shells.");
    assert!(page.last_said().starts_with(&told), "{}", page.last_said());
    assert!(page.view().status.contains(&format!("The other hand waits with {held} shells")));
}

#[test]
fn stepping_back_does_not_give_a_secret_choice_away() {
    let mut page = Driver::open("game=congkak&opponent=human&moves=G.b");
    page.send(StackInput::Analyse);
    page.send(TableInput::GoTo(1));
    assert!(page.last_said().starts_with("Turn 1, after Player 1’s secret choice."));
}

#[test]
fn a_round_of_nam_nam_says_how_many_pits_each_will_own() {
    let mut page = Driver::open(
        "game=namnam&rounds=true&opponent=human&start=0-0-0-0-0-1-3-0-0-0-0-4-12-28-S",
    );
    page.press("F");
    let lines = page.view().card.unwrap().lines;
    assert!(
        lines[1].starts_with("Next round Player 1 will own 5 pits, and Player 2 will own 7."),
        "{lines:?}"
    );
}

#[test]
fn the_numbers_of_a_result_are_labelled_where_they_are_no_score() {
    for (game, label) in [("bao", true), ("omweso", true), ("kalah", false)] {
        let mut page = Driver::open(&format!("game={game}&opponent=human"));
        page.play_out();
        let expected = label.then_some("Seeds left on the board");
        assert_eq!(page.view().card.unwrap().score_label.as_deref(), expected);
    }
}

#[test]
fn a_pit_that_cannot_be_played_says_why() {
    let mut page = Driver::open("game=wari&opponent=human&start=1-0-0-0-0-2-1-2-0-0-0-0-21-21-S");
    for (pit, why) in [("B", "empty"), ("a", "other player"), ("F", "capture everything")] {
        page.press(pit);
        assert!(page.view().status.contains(why), "{pit}: {}", page.view().status);
        assert_eq!(page.last_said(), page.view().status);
    }
    assert_eq!(page.moves(), "");
}

#[test]
fn one_key_reads_the_board() {
    let mut page = Driver::open("game=kalah&opponent=1&moves=C");
    page.send(PageInput::ReadBoard);
    assert!(
        page.last_said().starts_with("Your row, A to F: 4, 4, 0, 5, 5, 5. Your store, 1 stone.")
    );
}

#[test]
fn toguz_is_listed_in_tournament_notation() {
    let page = Driver::open("game=toguz&opponent=human&moves=G.i");
    let [south, north] = &page.view().moves.lines[0].turns.clone();
    assert_eq!((south[0].text.as_str(), south[0].gain, north[0].text.as_str()), ("76", 10, "98"));
}

#[test]
fn cows_are_told_apart_from_the_capture_beyond_the_gap() {
    let start = "start=1-0-0-0-0-0-2-3-0-0-6-0-2-0-28-28-S";
    let mut page = Driver::open(&format!("game=pallanguzhi&opponent=human&{start}"));
    page.send(TableInput::Consider(page.app.rules().shape().pit("G")));
    assert_eq!(page.view().status, "G ends in b and captures 6 seeds. Player 2 gets 4 seeds.");
    page.send(TableInput::Press(page.pit("G")));
    let told = "Player 1 played G, ending in b. Player 2 took a cow: 4 seeds from a. \
                The next pit, c, was empty. Player 1 captured 6 seeds from d.";
    assert!(page.last_said().starts_with(told), "{}", page.last_said());
    let motion = page.view().scene.motion.clone().unwrap();
    let callouts = Vec::from_iter(motion.callouts.iter().map(|it| (it.side, &*it.text)));
    assert_eq!(callouts, [(Side::North, "A cow!"), (Side::South, "Captured 6!")]);
}

#[test]
fn pits_that_cannot_be_refilled_are_rubbish_holes() {
    let link = "game=pallanguzhi&rounds=true&start=0-3-0-0-0-1-0-0-2-0-0-0-0-0-38-26-S";
    assert!(result(link, "F").contains("only 5 of 7 pits; the rest will be rubbish holes."));
    let page = Driver::open(&format!("opponent=human&{link}&moves=F.c"));
    assert!(page.view().scene.spots[13].label.ends_with("0 seeds, rubbish hole"));
}

#[test]
fn a_match_of_sets_shows_the_set_and_its_score_once_the_stones_have_fallen() {
    let drawn = "start=0-0-0-0-0-1-3-0-2-0-0-1-17-24-S";
    let mut page = Driver::open(&format!("game=mangala&sets=3&opponent=human&{drawn}"));
    assert_eq!(page.view().subtitle, "Set 1 of 3 · 2 players");
    page.send(TableInput::Press(page.pit("F")));
    assert_eq!(page.view().subtitle, "Set 1 of 3 · 2 players");
    page.settle();
    let card = page.view().card.unwrap();
    assert_eq!(card.headline, "Set 1 is drawn.");
    assert_eq!(card.lines[1], "Sets: Player 1 ½, Player 2 ½. Player 2 starts.");
    page.click("Next set");
    assert_eq!(page.view().subtitle, "Set 2 of 3 · Sets ½–½");
    assert_eq!(page.view().moves.lines[0].heading.as_deref(), Some("Set 1"));
}
