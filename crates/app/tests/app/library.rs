//! My games.

use mancala_app::Input;
use mancala_app::library::{Command, Row, Tab};

use crate::driver::Driver;

impl Driver {
    pub(crate) fn library(&mut self, command: Command) {
        self.send(Input::Library(command));
        self.settle();
    }

    /// Opens My games afresh.
    pub(crate) fn rows(&mut self) -> Vec<Row> {
        self.send(Input::Show(None));
        self.library(Command::Tab(Tab::Games));
        self.app.library_list().rows
    }
}

const OWARE: &str = "game=oware&opponent=human&moves=A.a";

#[test]
fn a_game_is_kept_from_its_first_move_and_can_be_resumed() {
    let mut page = Driver::open("game=kalah&opponent=human");
    assert_eq!(page.rows(), []);
    page.press("C");
    let kalah = page.save().id;
    page.send(Input::Link(OWARE.into()));
    page.send(Input::Start);
    assert_eq!(page.games.moves(), ["A a", "C"]);
    page.library(Command::Resume(kalah));
    page.press("A");
    assert_eq!(page.games.moves(), ["A a", "C A"]);
}

#[test]
fn taking_moves_back_and_playing_others_is_still_one_game() {
    let mut page = Driver::open(OWARE);
    page.send(Input::GoTo(0));
    page.press("B");
    assert_eq!((page.games.moves(), page.notice()), (vec!["B".to_owned()], String::new()));
}

#[test]
fn two_tabs_on_one_game_lose_no_move() {
    let mut one = Driver::open(OWARE);
    let mut two = one.tab("");
    one.press("B b");
    two.press("B");
    assert_eq!(one.games.moves(), ["A a B b"]);
    two.press("c D");
    one.press("C");
    assert_eq!(one.games.moves(), ["A a B b C", "A a B c D"]);
    assert!(two.notice().contains("Both are kept"));
}

#[test]
fn a_title_outlasts_a_move_in_another_tab_and_is_searched() {
    let mut one = Driver::open(OWARE);
    let mut two = one.tab("");
    two.library(Command::Rename { id: one.save().id, title: " С бабушкой ".into() });
    one.press("B");
    one.send(Input::Link("game=kalah&moves=A&opponent=human".into()));
    assert_eq!(one.rows().len(), 2);
    for (query, heading) in [("с БАБ", "С бабушкой"), ("awale", "С бабушкой"), ("kalah", "Kalah")]
    {
        one.library(Command::Search(query.into()));
        let rows = one.app.library_list().rows;
        assert_eq!(rows.iter().map(|row| &row.heading).collect::<Vec<_>>(), [heading]);
    }
}

#[test]
fn a_deleted_game_stays_deleted_until_it_is_brought_back() {
    let mut page = Driver::open(OWARE);
    let id = page.rows().remove(0).id;
    page.library(Command::Delete(id.clone()));
    assert!(page.app.library_list().rows[0].deleted);
    assert!(page.tab("").games.moves().is_empty());
    page.library(Command::Undelete(id));
    assert_eq!(page.games.moves(), ["A a"]);
}

#[test]
fn the_record_counts_finished_games_by_level() {
    let ending = "game=oware&start=0-0-0-0-0-1-3-0-0-0-0-0-23-21-S&moves=F";
    let mut page = Driver::open(OWARE);
    for rest in
        ["opponent=3", "opponent=3&side=north", "opponent=3", "opponent=5", "opponent=human"]
    {
        page.send(Input::Link(format!("{ending}&{rest}")));
    }
    page.library(Command::Tab(Tab::Record));
    let record = page.app.library_record();
    let record = record.iter().map(|line| (&*line.opponent, line.counts)).collect::<Vec<_>>();
    assert_eq!(record, [("Level 3", [1, 0, 2]), ("Level 5", [0, 0, 1])]);
}

#[test]
fn a_damaged_game_is_set_aside_and_a_newer_one_left_alone() {
    let mut page = Driver::open(OWARE);
    page.games.put("torn", "{\"version\":1,");
    page.games.put("later", "{\"version\":99}");
    page.games.put("illegal", &page.save().to_json().replace("\"a\"", "\"A\""));
    assert_eq!(page.rows().len(), 2);
    assert!(page.notice().contains("set aside"));
    page.library(Command::Resume("illegal".into()));
    assert_eq!(page.rows().len(), 1);
    let status = page.app.library_list().status;
    assert_eq!(
        status,
        "1 game. 2 damaged games are set aside. 1 game needs a newer version of this page."
    );
    assert!(page.games.entries.borrow().values().any(|text| text == "{\"version\":1,"));

    let id = page.save().id;
    page.games.put(&id, "{\"version\":99}");
    page.send(Input::Show(None));
    page.press("B");
    assert_eq!(page.games.entries.borrow()[&id], "{\"version\":99}");
    assert_eq!(page.games.moves(), ["A a B"]);
}

#[test]
fn with_the_store_blocked_play_goes_on() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.games.blocked.set(true);
    page.press("A a");
    assert!(page.notice().contains("cannot save"));
    assert_eq!((page.moves().as_str(), page.rows()), ("A a", vec![]));
    assert!(page.app.library_list().status.contains("blocked or full"));
}
