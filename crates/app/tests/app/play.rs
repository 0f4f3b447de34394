//! Turns, undo, results and the series.

use mancala_app::{Input, Panel};
use mancala_engine::Task;
use mancala_rules::{GameId, Side};

use crate::driver::Driver;

/// South wins `mancala` by playing F.
const LAST_MOVE: &str = "start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S";

#[test]
fn every_game_is_played_to_its_end_against_a_person_and_the_computer() {
    for game in GameId::ALL {
        for seats in ["opponent=human", "opponent=1", "opponent=2&side=north"] {
            let mut page = Driver::open(&format!("game={game}&{seats}"));
            page.play_out();
            let view = page.view();
            assert_eq!((view.scene.turn, view.scene.busy), ("none", false), "{game} {seats}");
            assert!(page.last_said().starts_with(&view.card.unwrap().headline));
        }
    }
}

#[test]
fn a_match_pauses_on_the_result_of_each_round() {
    for game in ["kalah", "sungka", "namnam"] {
        let mut page =
            Driver::open(&format!("game={game}&opponent=human&rounds=true&round_limit=3"));
        page.play_out();
        let view = page.view();
        assert!(view.card.unwrap().headline.contains("match"));
        assert!(view.moves.lines.iter().any(|line| line.heading.as_deref() == Some("Round 2")));
    }
}

#[test]
fn undo_goes_back_past_the_computers_moves_and_redo_brings_them_back() {
    let mut page = Driver::open("game=kalah&opponent=3&moves=A.c.d");
    page.send(Input::Undo);
    page.settle();
    assert_eq!(page.moves(), "");
    assert!(!page.view().can_undo);
    page.send(Input::Redo);
    page.settle();
    assert_eq!(page.moves(), "A c d");
    assert!(!page.view().can_redo);
}

#[test]
fn undo_stops_the_search_and_its_late_reply_is_ignored() {
    let mut page = Driver::open("game=oware&opponent=3");
    page.send(Input::Press(page.pit("A")));
    let asked = page.request.take().unwrap();
    page.send(Input::Undo);
    assert_eq!(page.request.as_ref().unwrap().task, Task::Stop);
    page.send(Input::Press(page.pit("B")));
    page.request = None;
    page.replies(asked).into_iter().for_each(|reply| page.send(reply));
    page.settle();
    assert_eq!(page.moves(), "B");
    assert!(page.view().scene.busy);
}

#[test]
fn a_failed_engine_can_be_asked_again() {
    let mut page = Driver::open("game=oware&opponent=1&moves=A");
    page.request = None;
    page.send(Input::EngineFailed);
    assert!(!page.view().scene.busy);
    page.click("Try again");
    assert_eq!(page.view().scene.turn, "south");
}

#[test]
fn the_winner_starts_the_rematch_and_the_score_runs_on() {
    let mut page = Driver::open(&format!("game=kalah&opponent=human&{LAST_MOVE}"));
    page.press("F");
    assert_eq!(page.view().card.unwrap().headline, "Player 2 wins!");
    assert!(page.view().subtitle.ends_with("0–1"));
    page.send(Input::Undo);
    assert_eq!(page.view().subtitle, "Two players");
    page.press("F");
    page.click("Rematch");
    let view = page.reload().view();
    assert_eq!(view.status, "Player 2’s turn. Tap one of your pits.");
    assert_eq!(view.scene.seats[view.scene.near].name, "Player 1");
    assert!(view.subtitle.ends_with("0–1"));
}

#[test]
fn a_run_of_defeats_suggests_an_easier_level() {
    let mut page = Driver::open("game=mancala&opponent=4");
    for _ in 0..2 {
        page.play_out();
        page.click("Rematch");
    }
    page.play_out();
    page.click("Try level 3");
    assert_eq!(page.view().subtitle, "Level 3, Sower");
}

#[test]
fn the_new_game_panel_starts_what_was_chosen() {
    let mut page = Driver::open("");
    page.send(Input::Show(Some(Panel::Picker)));
    page.send(Input::Pick(GameId::Toguz));
    let mut draft = page.app.draft().clone();
    draft.opponent_starts = true;
    page.send(Input::Draft(draft));
    page.send(Input::Start);
    page.settle();
    assert_eq!((page.app.panel(), page.view().title.as_str()), (None, "Toguz Korgool"));
    assert_eq!((page.save().side, page.save().sheet().moves.len()), (Side::North, 1));
}

#[test]
fn the_top_level_rests_while_the_page_is_hidden() {
    let mut page = Driver::open("game=oware&opponent=6");
    assert!(matches!(page.request.take().unwrap().task, Task::Ponder { .. }));
    page.send(Input::Hidden(true));
    assert_eq!(page.request.take().unwrap().task, Task::Stop);
}
