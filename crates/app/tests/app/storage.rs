//! Reloading, links, and stored data that cannot be used.

use mancala_app::prefs::{Finish, Pace, Prefs};
use mancala_app::{GAME_KEY, Input};

use crate::driver::{Driver, Shelf};

fn holding(key: &str, text: &str) -> Driver {
    Driver::boot(Shelf::from([(key.to_owned(), text.to_owned())]), "")
}

#[test]
fn a_reload_keeps_the_game_and_what_can_be_redone() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a");
    page.press("C");
    page.send(Input::Undo);
    let mut page = page.reload();
    page.send(Input::Redo);
    assert_eq!(page.moves(), "A a C");
}

#[test]
fn a_bad_link_is_refused_and_the_game_is_kept() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    for (link, cause) in [
        ("game=chess", "no game called “chess”"),
        ("game=kalah&stones=9", "“stones” cannot be “9”"),
        ("game=kalah&round_limit=3", "makes no sense"),
        ("game=kalah&opponent=human&moves=C.C", "Move 2, “C”, is illegal. That pit is empty."),
    ] {
        page.send(Input::Link(link.into()));
        assert!(page.notice().contains(cause), "{}", page.notice());
        assert_eq!(page.moves(), "A");
    }
    page.send(page.app.notice().unwrap().action.clone().unwrap().input.unwrap());
    assert_eq!((page.moves().as_str(), page.notice().as_str()), ("C", ""));
}

#[test]
fn settings_of_version_1_open() {
    let page = holding("settings", include_str!("../fixtures/settings-1.json"));
    let expected = Prefs {
        finish: Finish::Ebony,
        pace: Pace::Fast,
        sound: false,
        previews: false,
        face_to_face: true,
        shortcuts: false,
    };
    assert_eq!(page.app.prefs(), expected);
}

#[test]
fn bookmarks_of_version_1_open() {
    let study = holding("desk", include_str!("../fixtures/desk-study-1.json")).view();
    assert_eq!((&*study.title, &*study.subtitle), ("Review", "Side line from turn 1"));
    let editor = holding("desk", include_str!("../fixtures/desk-editor-1.json")).view();
    assert_eq!((&*editor.title, &*editor.subtitle), ("Avalanche", "Set up · 7 of 48 stones"));
}

#[test]
fn changed_settings_are_remembered() {
    let mut page = Driver::open("");
    page.send(Input::Prefs(Prefs { sound: false, ..Prefs::default() }));
    assert!(!page.reload().app.prefs().sound);
}

#[test]
fn damaged_data_is_set_aside() {
    for key in [GAME_KEY, "settings", "desk"] {
        let page = holding(key, "{\"version\":1,\"da");
        assert!(page.notice().contains("set aside"));
        assert_eq!(page.shelf[&format!("damaged.{key}.1000")], "{\"version\":1,\"da");
        assert_eq!(page.reload().notice(), "");
    }
}

#[test]
fn a_newer_versions_data_is_left_untouched() {
    for key in [GAME_KEY, "settings"] {
        let mut page = holding(key, "{\"version\":99}");
        page.press("C");
        page.send(Input::Prefs(Prefs::default()));
        assert!(page.notice().contains("newer version"));
        assert_eq!(page.shelf[key], "{\"version\":99}");
    }
}

#[test]
fn a_failure_to_save_is_told_once() {
    let mut page = Driver::open("");
    page.send(Input::StorageFailed);
    assert!(page.notice().contains("cannot save"));
    page.send(Input::Dismiss);
    page.send(Input::StorageFailed);
    assert_eq!(page.notice(), "");
}
