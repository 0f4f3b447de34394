//! The players' clocks, and Omweso's move clock.

use mancala_app::Panel;
use mancala_app::board::Sound;
use mancala_app::input::{LibraryInput, NewGameInput, StackInput, TableInput};
use mancala_engine::Task;
use mancala_rules::GameId;

use crate::driver::{Browser, Driver};

const TWO: &str = "game=kalah&opponent=human&clock=60&increment=2";
const FOURS: &str = "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4";

impl Driver {
    pub(crate) fn clocks(&self) -> [String; 2] {
        self.view().scene.plates.clone().map(|plate| plate.clock.unwrap().digits)
    }
}

#[test]
fn a_clock_runs_from_the_first_move_and_gains_with_each_turn() {
    let mut page = Driver::open(TWO);
    page.wait(5_000);
    page.press("C");
    assert_eq!(page.clocks(), ["1:00", "1:00"], "an extra turn is the same turn");
    page.wait(10_000);
    page.send(TableInput::Press(page.pit("A")));
    page.wait(3_000);
    assert_eq!(page.clocks(), ["0:52", "1:00"], "nobody pays for falling stones");
    page.settle();
    page.send(Panel::Menu);
    page.now.wall += 3_600_000;
    page.wait(7_000);
    assert_eq!(page.clocks(), ["0:52", "0:53"]);
}

#[test]
fn a_reload_gives_no_time_back_and_a_page_out_of_sight_takes_none() {
    let mut page = Driver::open(TWO);
    page.press("A");
    page.wait(20_000);
    let mut page = page.reload();
    assert_eq!(page.clocks(), ["1:02", "0:40"]);
    page.send(StackInput::Hidden(true));
    page.wait(100_000);
    page.send(StackInput::Hidden(false));
    assert_eq!((page.clocks(), page.tab("").clocks()), (page.tab("").clocks(), page.clocks()));
    assert_eq!(page.clocks()[1], "0:40");
}

#[test]
fn low_time_is_shown_heard_and_spoken_and_a_loss_on_time_lasts() {
    let mut page = Driver::open(TWO);
    page.press("A");
    page.wait(49_000);
    assert_eq!(page.view().scene.chime, None);
    page.wait(1_000);
    let scene = page.view().scene;
    assert_eq!(page.last_said(), "Player 2’s time is low: 10 seconds left.");
    assert!(
        scene.plates[1].clock.as_ref().unwrap().low && scene.chime.unwrap().1 == Sound::LowTime
    );
    // A press that comes before a late timer is still too late.
    page.now.steady += 10_000;
    page.press("a");
    assert_eq!(page.moves(), "A");
    assert_eq!(page.reload().result(), "Player 1 wins! Player 2 ran out of time.");
    page.click("Rematch");
    assert_eq!(page.clocks(), ["1:00", "1:00"]);
}

#[test]
fn every_game_can_be_lost_on_time() {
    for game in GameId::ALL {
        let mut page = Driver::open(&format!("game={game}&opponent=human&clock=5"));
        while page.moves().is_empty() {
            match page.labels().contains(&"Done".to_owned()) {
                true => page.click("Done"),
                false => page.press(&page.enabled()[0]),
            }
        }
        page.wait(5_000);
        assert!(page.result().ends_with("ran out of time."), "{game}");
    }
}

#[test]
fn the_computer_is_told_its_time_and_pays_only_for_thinking() {
    let mut page = Driver::open("game=oware&opponent=6&clock=60&increment=1");
    page.send(TableInput::Press(page.pit("A")));
    let task = page.request.clone().unwrap().task;
    assert!(matches!(task, Task::TimedMove { left: 60_000, increment: 1_000, .. }), "{task:?}");
    page.send(TableInput::Rest(page.view().scene.motion.as_ref().unwrap().id));
    page.wait(4_000);
    page.send(TableInput::EngineFailed);
    page.wait(100_000);
    assert_eq!(page.clocks(), ["1:01", "0:56"]);
}

#[test]
fn a_tab_left_behind_does_not_lose_on_time_a_game_that_goes_on_in_another() {
    let mut one = Driver::open(TWO);
    one.press("A");
    one.wait(55_000);
    let mut two = one.tab("");
    two.press("a");
    one.hear_other_tabs();
    one.wait(10_000);
    assert_eq!((one.games.moves(), one.view().card), (vec!["A a".to_owned()], None));
}

#[test]
fn a_clock_is_a_preset_or_typed_within_its_limits() {
    let mut page = Driver::open("");
    let presets = page.new_game().clocks;
    let labels: Vec<_> = presets.iter().map(|preset| &*preset.1).collect();
    assert_eq!(labels, ["No clock", "3 min", "7 min", "20 min", "60 min"]);
    page.start([NewGameInput::Clock(presets[2].0)]);
    assert_eq!(page.clocks(), ["7:00", "7:00"]);
    for bad in ["0", "601", "-1", "x", ""] {
        page.start([NewGameInput::OwnClock(0, bad.into())]);
        assert!(page.panel().is_some() && page.new_game().clock_note.contains("1 to 600"), "{bad}");
    }
    page.start([NewGameInput::OwnClock(0, "12".into()), NewGameInput::OwnClock(1, "5".into())]);
    page.press("A");
    assert_eq!(page.clocks()[0], "12:05");
}

#[test]
fn the_move_clock_waits_where_it_is_and_a_lost_turn_is_told() {
    let link = format!("game=omweso&opponent=human&move_clock=5&moves={FOURS}.{FOURS}");
    let browser = Browser { is_hidden: true, ..Browser::default() };
    let mut page = browser.open(&link);
    page.wait(60_000);
    page.send(StackInput::Hidden(false));
    page.wait(3_000);
    page.send(Panel::Menu);
    page.wait(60_000);
    let mut page = page.reload();
    page.send(StackInput::Hidden(false));
    page.send(StackInput::ClosePanels);
    page.wait(1_999);
    assert!(!page.moves().contains("pass"));
    page.wait(1);
    page.settle();
    assert_eq!(page.view().status, "Player 1 lost a turn on time. Player 2’s turn.");
}

#[test]
fn a_tab_that_watches_a_timed_game_runs_neither_clock_nor_computer_until_it_is_used() {
    let mut one = Driver::open("game=oware&opponent=1&clock=60");
    one.press("A");
    let mut two = one.tab("");
    one.send(TableInput::Press(one.pit(&one.enabled()[0])));
    two.hear_other_tabs();
    two.wait(100_000);
    assert_eq!((two.moves(), two.request.is_some()), (one.moves(), false));
    two.send(Panel::Menu);
    assert!(two.request.is_some());
}

#[test]
fn opening_the_game_on_the_board_again_gives_no_time_back() {
    let mut page = Driver::open(TWO);
    page.press("A");
    page.wait(20_000);
    page.library(LibraryInput::Resume(page.save().id));
    assert_eq!(page.clocks(), ["1:02", "0:40"]);
}

#[test]
fn undo_runs_the_clock_of_whoever_chooses_again_and_looking_back_does_not() {
    let mut page = Driver::open(TWO);
    page.press("A");
    page.send(TableInput::GoTo(0));
    page.wait(5_000);
    assert_eq!(page.clocks(), ["1:02", "0:55"]);
    page.send(TableInput::Redo);
    page.send(TableInput::Undo);
    page.wait(7_000);
    assert_eq!(page.clocks(), ["0:55", "0:55"]);

    let mut page = Driver::open("game=oware&opponent=1&clock=60");
    page.send(TableInput::Press(page.pit("A")));
    page.send(TableInput::GoTo(0));
    page.wait(5_000);
    assert_eq!(page.clocks(), ["0:55", "1:00"], "the computer is kept waiting");
}

#[test]
fn another_move_after_undo_has_the_whole_move_clock() {
    let link = format!("game=omweso&opponent=1&move_clock=5&moves={FOURS}.{FOURS}");
    let mut page = Driver::open(&link);
    page.press(&page.enabled()[0]);
    page.wait(4_000);
    page.send(TableInput::Undo);
    page.press(&page.enabled()[1]);
    assert_eq!(page.view().countdown.unwrap().left, 5_000);
}
