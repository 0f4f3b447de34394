//! My games.

use mancala_app::input::{
    LibraryInput, NewGameInput, PageInput, PlayInput, StackInput, Tab, TableInput,
};
use mancala_app::library::{Miniature, Row};

use crate::driver::Driver;

impl Driver {
    pub(crate) fn library(&mut self, command: LibraryInput) {
        self.send(command);
        self.settle();
    }

    /// Opens My games afresh.
    pub(crate) fn rows(&mut self) -> Vec<Row> {
        self.send(StackInput::ClosePanels);
        self.library(LibraryInput::Tab(Tab::Games));
        self.library_view().list.rows
    }
}

const OWARE: &str = "game=oware&opponent=human&moves=A.a";

#[test]
fn a_game_is_kept_from_its_first_move_and_can_be_resumed() {
    let mut page = Driver::open("game=kalah&opponent=human");
    assert_eq!(page.rows(), []);
    page.press("C");
    let kalah = page.save().id;
    page.send(PageInput::Link(OWARE.into()));
    page.send(NewGameInput::Start);
    assert_eq!(page.games.moves(), ["A a", "C"]);
    page.library(LibraryInput::Resume(kalah));
    page.press("A");
    assert_eq!(page.games.moves(), ["A a", "C A"]);
}

#[test]
fn taking_moves_back_and_playing_others_is_still_one_game() {
    let mut page = Driver::open(OWARE);
    page.send(TableInput::GoTo(0));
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
    two.library(LibraryInput::Rename { id: one.save().id, title: " С бабушкой ".into() });
    one.press("B");
    one.send(PageInput::Link("game=kalah&moves=A&opponent=human".into()));
    assert_eq!(one.rows().len(), 2);
    for (query, heading) in [("с БАБ", "С бабушкой"), ("awale", "С бабушкой"), ("kalah", "Kalah")]
    {
        one.library(LibraryInput::Search(query.into()));
        let rows = one.library_view().list.rows;
        assert_eq!(rows.iter().map(|row| &row.heading).collect::<Vec<_>>(), [heading]);
    }
}

#[test]
fn a_deleted_game_stays_deleted_until_it_is_brought_back() {
    let mut page = Driver::open(OWARE);
    let id = page.rows().remove(0).id;
    page.library(LibraryInput::Delete(id.clone()));
    let list = page.library_view().list;
    assert_eq!((list.rows[0].deleted, list.status.as_str()), (true, "0 games."));
    assert!(page.tab("").games.moves().is_empty());
    page.library(LibraryInput::Undelete(id));
    assert_eq!(page.games.moves(), ["A a"]);
}

#[test]
fn a_damaged_game_is_set_aside_and_a_newer_one_left_alone() {
    let mut page = Driver::open(OWARE);
    page.games.put("torn", "{\"version\":1,");
    page.games.put("later", "{\"version\":99}");
    page.games.put("illegal", &page.save().to_json().replace("\"a\"", "\"A\""));
    assert_eq!(page.rows().len(), 2);
    assert!(page.notice().contains("set aside"));
    page.library(LibraryInput::Resume("illegal".into()));
    assert_eq!(page.rows().len(), 1);
    let status = page.library_view().list.status;
    assert_eq!(
        status,
        "1 game. 2 damaged games are set aside. 1 game needs a newer version of this page."
    );
    assert!(page.games.entries.borrow().values().any(|text| text == "{\"version\":1,"));

    let id = page.save().id;
    page.games.put(&id, "{\"version\":99}");
    page.send(StackInput::ClosePanels);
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
    assert_eq!((page.moves().as_str(), page.rows().len()), ("A a", 1));
    assert!(page.library_view().list.status.contains("blocked or full"));
}

#[test]
fn a_move_that_two_tabs_both_played_is_not_taken_back_by_one() {
    let mut one = Driver::open(OWARE);
    let mut two = one.tab("");
    one.press("D");
    two.press("D");
    two.send(TableInput::Undo);
    two.press("F");
    assert_eq!(one.games.moves(), ["A a D", "A a F"]);
    let details: Vec<_> = one.rows().into_iter().map(|row| row.detail).collect();
    assert!(details.iter().any(|it| it.ends_with("Other version, ending F")), "{details:?}");
}

#[test]
fn a_game_deleted_in_one_tab_does_not_come_back_from_another() {
    let mut one = Driver::open(OWARE);
    let (mut reloaded, mut listening) = (one.tab(""), one.tab(""));
    one.library(LibraryInput::Delete(one.save().id));
    listening.hear_other_tabs();
    assert!(listening.notice().contains("deleted in another tab"));
    for page in [reloaded.reload(), listening.reload(), one.tab("")] {
        assert_eq!((page.moves(), page.games.moves()), (String::new(), vec![]));
    }
}

#[test]
fn a_closed_tabs_unwritten_move_does_not_bring_a_deleted_game_back() {
    let mut one = Driver::open(OWARE);
    let mut two = one.tab("");
    two.games.full.set(true);
    two.press("B");
    assert_eq!(two.unsaved().len(), 1);
    drop(two);
    one.games.full.set(false);
    one.library(LibraryInput::Delete(one.save().id));
    let next = one.tab("");
    assert_eq!((next.games.moves(), next.unsaved()), (vec![], vec![]));
}

#[test]
fn deleting_the_game_on_the_board_leaves_one_game_fewer() {
    for seats in ["opponent=2&side=north", "opponent=friend"] {
        let mut page = Driver::open(&format!("game=oware&{seats}"));
        page.settle();
        page.press(&page.enabled()[0]);
        page.library(LibraryInput::Delete(page.save().id));
        assert_eq!(page.reload().rows(), [], "{seats}");
    }
}

#[test]
fn a_link_opened_twice_is_one_game_and_always_opens_on_its_own_position() {
    let mut page = Driver::open(OWARE);
    page.send(PageInput::Link(OWARE.into()));
    assert_eq!(page.tab(OWARE).games.moves(), ["A a"]);
    page.press("B");
    for _ in 0..2 {
        page.send(PageInput::Link(OWARE.into()));
        assert_eq!((page.moves(), page.notice()), ("A a".to_owned(), String::new()));
        assert_eq!(page.games.moves(), ["A a", "A a B"]);
    }
}

#[test]
fn the_search_knows_opponents_levels_and_accents_and_an_invitation_is_listed() {
    let mut page = Driver::open("game=oware&opponent=3&south=Zoë&moves=A.a");
    page.send(PageInput::Link("game=kalah&opponent=friend&side=north".into()));
    assert_eq!(page.rows().len(), 2);
    for (query, found) in [
        ("zoe", "Level 3"),
        ("level 3", "Level 3"),
        ("computer", "Level 3"),
        ("friend", "Invitation"),
    ] {
        page.library(LibraryInput::Search(query.into()));
        let list = page.library_view().list;
        assert!(list.query.is_some() && list.rows.len() == 1, "{query}");
        assert!(list.rows[0].detail.contains(found), "{}", list.rows[0].detail);
    }
}

#[test]
fn a_tab_takes_up_a_name_and_a_title_that_it_did_not_store() {
    let mut one = Driver::open("game=oware&opponent=human");
    one.press("A");
    one.send(StackInput::Hidden(true));
    one.tab("").send(PlayInput::Name(0, "Ama".into()));
    one.send(StackInput::Hidden(false));
    assert_eq!(one.view().scene.plates[0].name, "Ama");
    one.library(LibraryInput::Rename { id: one.save().id, title: "Final".into() });
    assert_eq!(one.save().title.as_deref(), Some("Final"));
    one.press("a");
    assert_eq!(one.games.saves()[0].details().names[0].as_deref(), Some("Ama"));
}

#[test]
fn a_page_that_was_frozen_does_not_bring_a_deleted_game_back() {
    let mut one = Driver::open("game=oware&opponent=human");
    one.press("A");
    one.send(StackInput::Hidden(true));
    one.tab("").library(LibraryInput::Delete(one.save().id));
    one.send(StackInput::Hidden(false));
    assert_eq!(one.games.moves(), [""; 0]);
}

#[test]
fn a_row_has_the_score_and_the_board_as_its_owner_sees_them() {
    for (link, score, spoken) in [
        ("game=kalah&opponent=human&moves=C.F", "2–0", "Score: Player 1 2, Player 2 0."),
        ("game=kalah&opponent=friend&side=north&moves=C.F", "0–2", "Score: you 0, your friend 2."),
        (
            "game=kalah&opponent=human&side=north&south=Ama&moves=C.F",
            "2–0",
            "Score: Ama 2, Player 1 0.",
        ),
        (
            "game=oware&opponent=human&moves=F&end=north-count",
            "20–28",
            "Score: Player 1 20, Player 2 28.",
        ),
        ("game=mangala&sets=5&opponent=human&moves=C", "Sets 0–0", "Sets: Player 1 0, Player 2 0."),
        ("game=bao&opponent=human&moves=A6L*", "", ""),
    ] {
        let snapshot = Driver::open(link).rows().remove(0).snapshot.unwrap();
        assert_eq!((&*snapshot.score, &*snapshot.spoken), (score, spoken), "{link}");
        assert_eq!(snapshot.board.is_turned, link.contains("side=north"));
    }
    // Two pits are empty, and so is North's store.
    let board = Driver::open("game=kalah&opponent=human&moves=C.F").rows().remove(0).snapshot;
    let Miniature { bowls, heaps, .. } = board.unwrap().board;
    assert_eq!([bowls, heaps].map(|path| path.matches('M').count()), [14, 11]);
}

#[test]
fn a_save_of_the_first_release_is_listed_as_it_stands_after_the_moves_it_could_redo() {
    let mut page = Driver::open("");
    let save = r#"{"version":1,"id":"a","sheet":{"game":"kalah","moves":["C"]},"undone":["F"],
        "summary":{"stores":[1,0],"turn":"south","result":null},"opponent":"2","side":"south",
        "created":1,"updated":1}"#;
    page.games.put("a", save);
    assert_eq!(page.rows().remove(0).snapshot.unwrap().score, "2–0");
}
