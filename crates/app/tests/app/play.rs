//! Turns, undo, results and the series.

use mancala_app::Panel;
use mancala_app::input::{NewGameInput, PageInput, PlayInput, StackInput, TableInput};
use mancala_app::prefs::Prefs;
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
    page.send(TableInput::Undo);
    page.settle();
    assert_eq!(page.shown(), "");
    assert!(!page.view().can_undo);
    page.send(TableInput::Redo);
    page.settle();
    assert_eq!(page.shown(), "A c d");
    assert!(!page.view().can_redo);
}

#[test]
fn undo_stops_the_search_and_its_late_reply_is_ignored() {
    let mut page = Driver::open("game=oware&opponent=3");
    page.send(TableInput::Press(page.pit("A")));
    let asked = page.request.take().unwrap();
    page.send(TableInput::Undo);
    assert_eq!(page.request.as_ref().unwrap().task, Task::Stop);
    page.send(TableInput::Press(page.pit("B")));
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
    page.send(TableInput::EngineFailed);
    assert!(!page.view().scene.busy);
    page.click("Try again");
    assert_eq!(page.view().scene.turn, "south");
}

#[test]
fn the_other_player_starts_the_rematch_and_the_score_runs_on() {
    let mut page = Driver::open(&format!("game=kalah&opponent=human&{LAST_MOVE}"));
    page.press("F");
    assert_eq!(page.view().card.unwrap().headline, "Player 2 wins!");
    assert!(page.view().subtitle.ends_with("0–1"));
    page.click("Rematch");
    let view = page.reload().view();
    assert_eq!(view.status, "Player 2’s turn. Tap one of your pits.");
    assert_eq!(view.scene.plates[view.scene.near].name, "Player 1");
    assert!(view.subtitle.ends_with("0–1"));
}

#[test]
fn the_new_game_panel_starts_what_was_chosen() {
    let mut page = Driver::open("");
    page.send(Panel::Picker);
    page.send(NewGameInput::Pick(GameId::Toguz.into()));
    page.send(NewGameInput::OpponentStarts(true));
    page.send(NewGameInput::Start);
    page.settle();
    assert_eq!((page.panel(), page.view().title.as_str()), (None, "Toguz Korgool"));
    assert_eq!((page.save().side, page.save().sheet().moves.len()), (Side::North, 1));
}

#[test]
fn the_top_level_rests_while_the_page_is_hidden() {
    let mut page = Driver::open("game=oware&opponent=6");
    assert!(matches!(page.request.take().unwrap().task, Task::Ponder { .. }));
    page.send(StackInput::Hidden(true));
    assert_eq!(page.request.take().unwrap().task, Task::Stop);
}

/// South ends the first round by playing F, 30 to 18.
const ROUND_END: &str = "game=kalah&rounds=true&start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S";

#[test]
fn a_round_says_what_it_means_for_the_next_and_waits_through_a_restart() {
    let mut page = Driver::open(&format!("{ROUND_END}&opponent=1"));
    page.press("F");
    let mut page = page.reload();
    page.settle();
    let lines = page.view().card.unwrap().lines;
    let next =
        "The computer can refill only 4 of 6 pits; the rest will be closed. The computer starts.";
    assert_eq!((&*page.moves(), &*lines[1]), ("F", next));
    page.send(PlayInput::NextRound);
    assert_eq!(page.view().scene.motion.as_ref().unwrap().from.stores(), [30, 18]);
    page.settle();
    assert_eq!(page.view().scene.turn, "south");

    let mut page = Driver::open(
        "game=namnam&opponent=human&rounds=true&start=0-0-0-0-0-1-3-0-0-2-0-2-24-16-S",
    );
    page.press("F");
    assert!(
        page.last_said().contains("Player 2 will own 4 pits, and Player 1 will own 8"),
        "{}",
        page.last_said()
    );
}

#[test]
fn house_rules_are_named_briefly_and_pointed_out_before_the_first_move() {
    for (link, title, subtitle) in [
        ("game=sungka&opponent=1&start=alternate", "Sungka", "House rules · Level 1"),
        ("game=kalah&opponent=human&stones=5&name=Ours", "Ours", "Kalah · 2 players"),
        ("game=kalah&opponent=2&rounds=true&round_limit=3", "Kalah", "Round 1 of 3 · Level 2"),
    ] {
        let mut page = Driver::open(link);
        assert_eq!((&*page.view().title, &*page.view().subtitle), (title, subtitle));
        assert!(page.view().status.ends_with("see the house rules."));
        page.press("A");
        assert!(!page.view().status.contains("house rules"));
    }
}

#[test]
fn face_to_face_the_status_turns_to_the_far_player_and_tells_them_the_result() {
    for face_to_face in [false, true] {
        let mut page = Driver::open(&format!("game=mancala&opponent=human&{LAST_MOVE}"));
        page.send(PageInput::Prefs(Prefs { face_to_face, ..Prefs::default() }));
        assert!(!page.view().is_status_turned());
        page.press("F");
        assert_eq!(page.view().is_status_turned(), face_to_face);
        page.send(PageInput::Link("game=mancala&opponent=human&moves=A".into()));
        assert_eq!(page.view().is_status_turned(), face_to_face);
        page.press("a");
        assert!(!page.view().is_status_turned());
    }
}

#[test]
fn bao_says_what_kind_of_move_is_due() {
    for (link, status) in [
        ("game=bao", "No capture: add a seed"),
        ("game=bao&moves=A6L*.a5L", "You must capture: add a seed"),
        ("game=bao-kujifunza", "You must capture: end on seeds"),
    ] {
        let shown = Driver::open(&format!("{link}&opponent=human")).view().status;
        assert!(shown.contains(status), "{shown}");
    }
}
