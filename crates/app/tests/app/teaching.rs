//! What a review teaches: trying first, the reason on the board, praise, and a beginner's mistakes.

use mancala_app::input::{StackInput, StudyInput, TableInput};
use mancala_app::view::coach::KeyMove;
use mancala_rules::Board;

use crate::coach::{act, badges, choose, findings, summary, tap, think};
use crate::driver::Driver;

/// South's D leaves A open to a capture. A and F are both safe.
const LOOSE: &str = "game=oware&opponent=human&start=2-0-0-5-0-3-1-0-0-0-0-1-18-18-S&moves=D";

/// South wins by 2 with F, E and F. Beginning with E only draws.
const THROWN: &str = "game=kalah&opponent=6&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S&moves=E.F";

fn reviewed(link: &str, is_basic: bool) -> Driver {
    let mut page = Driver::open(link);
    page.send(StackInput::Review);
    act(&mut page, StudyInput::Basic(is_basic));
    page
}

fn group(page: &Driver, heading: &str) -> Vec<KeyMove> {
    let groups = summary(page).groups.into_iter().filter(|group| group.heading == heading);
    groups.flat_map(|group| group.moves).collect()
}

/// Lets a drill run to its end, and returns each board and caption that it showed.
fn watch(page: &mut Driver) -> Vec<(Board, String)> {
    let mut shown = Vec::new();
    loop {
        think(page);
        shown.push((page.view().scene.board, page.view().status));
        let Some((wake, _)) = page.timers.pop() else { return shown };
        page.send(wake);
    }
}

#[test]
fn the_better_move_is_hidden_until_it_has_been_tried_for() {
    let mut page = reviewed(THROWN, false);
    page.timers.clear();
    choose(&mut page, "First mistake");
    let start = page.view().scene.board;
    assert_eq!(page.view().status, "Your E turned a win into a draw. Find a better move.");
    assert_eq!((badges(&page), findings(&page).open), (vec!["E:Played".to_owned()], false));

    tap(&mut page, "E");
    let shown = watch(&mut page);
    assert!(shown[0].0 != start && shown[0].1.starts_with("E is the move from the game."));
    assert_eq!(shown.last(), Some(&(start, "Try another move.".to_owned())));

    tap(&mut page, "F");
    let (end, caption) = watch(&mut page).pop().unwrap();
    assert_eq!(caption, "Well found! F is the best move. You can go again and win.");
    assert_eq!(end.stores(), [25, 23]);
    assert!(page.save().edits().is_empty(), "tries are no side lines");
    choose(&mut page, "Summary");
    assert!(findings(&page).open);
}

#[test]
fn a_move_that_is_as_good_as_the_best_is_accepted() {
    let link = "game=kalah&opponent=human&start=0-0-0-1-1-3-0-0-0-0-0-4-20-19-S";
    let mut verdicts = Vec::new();
    for played in ["D", "E", "F"] {
        for tried in ["D", "E", "F"] {
            let mut page = reviewed(&format!("{link}&moves={played}"), false);
            act(&mut page, StudyInput::KeyMove(0));
            if page.view().status.ends_with("Find a better move.") {
                tap(&mut page, tried);
                verdicts.push(format!("{played}{tried} {}", page.view().status));
            }
        }
    }
    assert!(verdicts.iter().any(|it| it.contains("is as good as the best")), "{verdicts:#?}");
}

#[test]
fn the_reason_is_played_out_first_for_the_mistake_and_then_for_the_better_move() {
    let mut page = reviewed(LOOSE, true);
    page.timers.clear();
    choose(&mut page, "First mistake");
    let start = page.view().scene.board;
    choose(&mut page, "Show me");
    let shown = watch(&mut page);
    let boards: Vec<_> = shown.iter().map(|(board, _)| (*board == start, board.stores())).collect();
    let (same, moved) = ((true, [18, 18]), (false, [18, 18]));
    assert_eq!(boards[..5], [same, moved, (false, [18, 21]), same, moved], "{shown:?}");
    assert!(shown[0].1.starts_with("Watch what D allows.") && shown[3].1.starts_with("Better: "));

    // A step leaves the drill, and no timer of its moves anything afterwards.
    act(&mut page, TableInput::Undo);
    choose(&mut page, "Why?");
    act(&mut page, TableInput::Undo);
    assert!(watch(&mut page).iter().all(|(board, _)| *board == start));
}

#[test]
fn a_beginner_is_not_told_that_the_first_move_lost_a_solved_game() {
    let mut page = Driver::open("game=kalah&opponent=human&moves=D.f.B.D.a.E.e.B.a.F");
    act(&mut page, StackInput::Review);
    assert!(summary(&page).is_basic, "nobody here has a rating");
    let costly = group(&page, "Cost the most");
    assert!(costly.len() >= 2, "two captures were missed: {costly:?}");
    assert!(costly.iter().all(|it| it.harm.ends_with("straight away")), "{costly:?}");
    act(&mut page, StudyInput::Visit(0));
    assert_eq!(badges(&page), [""; 0]);

    act(&mut page, StudyInput::Basic(false));
    let status = page.view().status;
    assert!(status.starts_with("Player 1’s D turned a win into a loss."), "{status}");
}

#[test]
fn each_side_has_an_accuracy_and_a_good_find_is_praised() {
    // E draws, and the other moves lose by 4 and by 8. North's c then gives up the draw, by 2.
    let link = "game=kalah&opponent=human&start=1-0-0-1-3-0-1-0-2-0-0-0-20-20-S&moves=E.c";
    let mut page = reviewed(link, false);
    // Two stones are a share of 2 / (2 + 6), and (1 - 0.25)² is 56%.
    assert_eq!(summary(&page).accuracy, [("Player 1".into(), 100), ("Player 2".into(), 56)]);
    let finds = group(&page, "Well found");
    assert_eq!(Vec::from_iter(finds.iter().map(|it| &*it.name)), ["Turn 1: Player 1’s E"]);
    act(&mut page, finds[0].input.clone());
    assert!(page.view().status.starts_with("Well found! Player 1’s E was the only good move."));
    assert_eq!(page.view().moves.lines[0].turns[0][0].text, "E!");
}

#[test]
fn toguz_is_told_in_numbers_throughout() {
    let mut page = Driver::open("game=toguz&opponent=human");
    tap(&mut page, "G i");
    act(&mut page, TableInput::Hint);
    assert!(page.view().scene.spots[0].label.starts_with("Player 1’s pit 1, "));
    tap(&mut page, "A");
    act(&mut page, StackInput::Review);
    (0..3).for_each(|index| act(&mut page, StudyInput::Visit(index)));
    act(&mut page, StackInput::Analyse);
    for (_, line) in page.app.log() {
        let mut words = line.split([' ', ',', '.']);
        assert!(
            !words.any(|it| it.len() == 1 && it.contains(char::is_alphabetic) && it != "a"),
            "{line}"
        );
    }
}
