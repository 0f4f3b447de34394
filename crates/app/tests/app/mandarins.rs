//! Ô ăn quan: its end squares, mandarins and debt, wherever they are shown or told.

use mancala_app::input::{EditorInput, LibraryInput, PageInput, StackInput, TableInput};
use mancala_app::view::coach::Coach;
use mancala_rules::{Place, Side};

use crate::driver::Driver;

/// `AR` captures D, then the mandarin square F, then b.
const CHAIN: &str = "start=1-0-0-2-0-3Q-0-4-1-0-0-2q-19-18-S";
/// `AR` leaves North with an empty row and two stones in store.
const LOAN: &str = "start=1-0-0-0-4-8Q-0-0-0-0-0-7q-28-2-S";

fn open(link: &str) -> Driver {
    Driver::open(&format!("game=oanquan&opponent=human&{link}"))
}

/// Makes a move by two presses, and returns what is called out as it is shown.
fn callouts(page: &mut Driver, from: &str, towards: &str) -> Vec<String> {
    page.press(from);
    page.send(TableInput::Press(page.pit(towards)));
    let motion = page.view().scene.motion.clone().unwrap();
    page.settle();
    motion.callouts.iter().map(|callout| callout.text.clone()).collect()
}

#[test]
fn the_way_is_chosen_at_a_neighbour_which_may_be_a_mandarin_square() {
    let mut page = open("");
    page.press("F");
    assert_eq!(page.view().status, "A move never starts from a mandarin square.");
    page.press("A");
    assert_eq!(page.enabled(), ["B", "f"]);
    page.press("f");
    assert_eq!(page.moves(), "AL");
}

#[test]
fn a_mandarin_is_previewed_told_called_out_and_scored_at_its_worth() {
    for (options, gain) in [("", 19), ("&mandarin_value=5", 14)] {
        let mut page = open(&format!("{CHAIN}{options}"));
        page.press("A");
        let Place::Pit(towards) = page.pit("B") else { unreachable!() };
        page.send(TableInput::Consider(Some(towards)));
        assert_eq!(page.view().status, "A ends in B and captures a mandarin and 9 stones.");
        page.send(TableInput::Cancel);
        assert_eq!(callouts(&mut page, "A", "B"), ["Captured 2!", "A mandarin!", "Captured 7!"]);
        let told = "captured a mandarin and 9 stones from D, F, b. Score: Player 1";
        assert!(
            page.last_said().contains(&format!("{told} {}", 19 + gain)),
            "{}",
            page.last_said()
        );
        assert_eq!(page.view().moves.lines[0].turns[0][0].gain, gain);
        let label = &page.view().scene.plates[0].store_label;
        assert_eq!(label, "Player 1’s store, a mandarin and 28 stones");
    }
}

#[test]
fn a_mandarin_alone_is_a_capture_unless_it_is_too_young() {
    let start = "start=0-0-1-0-0-0Q-1-1-0-0-0-2q-23-22-S";
    let mut page = open(start);
    page.press("C D");
    assert!(page.last_said().contains("captured a mandarin from F."), "{}", page.last_said());
    let mut page = open(&format!("{start}&quan_non=true"));
    assert_eq!(callouts(&mut page, "C", "D"), ["Too young to take"]);
    assert!(page.last_said().contains("The mandarin on F is too young"));
}

#[test]
fn a_loan_is_told_read_out_and_kept_over_a_reload() {
    let mut page = open(LOAN);
    assert_eq!(callouts(&mut page, "A", "B"), ["Borrowed 3", "Refill"]);
    let told = "had to borrow 3 stones from Player 1 to do so. Score: Player 1 28, Player 2 -3.";
    assert!(page.last_said().ends_with(told), "{}", page.last_said());
    let mut page = page.reload();
    assert_eq!(page.view().scene.plates[1].store_label, "Player 2’s store, 0 stones, owing 3");
    page.send(PageInput::ReadBoard);
    let read = page.last_said();
    assert!(read.contains("A to E: 0, 1, 0, 0, 4. Mandarin square F, a mandarin and 8 stones."));
    assert!(read.contains("Player 2 owes 3 stones to Player 1."), "{read}");
}

#[test]
fn the_result_counts_mandarins_and_debt_so_the_larger_store_can_lose() {
    let mut page = open("start=0-0-1-0-0-0Q-0-0-1-0-0-0-27d4-21q-S");
    page.press("C D");
    let card = page.view().card.unwrap();
    assert_eq!(card.headline, "Player 2 wins!");
    assert_eq!(Vec::from_iter(card.score.iter().map(|it| it.1)), [34, 36]);
    let why = card.lines.join(" ");
    assert!(why.starts_with("Both mandarin squares are empty."), "{why}");
    assert!(why.contains("owners: 1 stone to Player 1, and 1 to Player 2."), "{why}");
    assert!(why.contains("Each player has a mandarin, worth 10. Player 1 owes"), "{why}");
}

#[test]
fn a_game_with_nothing_to_borrow_says_what_stays_on_the_board() {
    let mut page = open("start=1-0-0-0-4-22Q-0-0-0-0-0-20q-2-1-S");
    page.press("A B");
    let why = page.view().card.unwrap().lines.join(" ");
    assert!(why.starts_with("Player 2 could not find five stones"), "{why}");
    assert!(why.contains("count for nobody: 42 stones"), "{why}");
}

#[test]
fn a_game_that_began_with_a_debt_is_exported_and_imported_whole() {
    let mut page = open("quan_non=true&start=1-0-2-0-3-8Q-0-0-0-1-0-0-28q-7d3-S");
    page.play_out();
    let (_, record) = page.download(LibraryInput::Export(page.save().id));
    let mut other = Driver::open("");
    other.take_text(&record);
    assert_eq!(other.save().sheet(), page.save().sheet());
}

#[test]
fn the_editor_moves_mandarins_and_sets_a_debt() {
    let mut page = open("");
    page.send(StackInput::Edit);
    page.press("f");
    for captor in [Some(Side::South), Some(Side::North), None, Some(Side::South)] {
        page.send(EditorInput::Mark);
        assert_eq!(page.view().scene.board.captor(Side::North), captor);
    }
    page.send(TableInput::Press(Place::Store(Side::North)));
    page.send(EditorInput::Mark);
    assert_eq!(page.view().status, "How many stones does your opponent owe?");
    page.send(EditorInput::Digit(4));
    let board = page.reload().view().scene.board;
    assert_eq!((board.debt(), board.stores()), (-4, [0, 0]));
    page.send(StackInput::Analyse);
    assert!(matches!(page.view().coach, Some(Coach::Study(_))));
    assert_eq!(page.view().scene.board.scores(&page.view().scene.rules), [14, -4]);
}
