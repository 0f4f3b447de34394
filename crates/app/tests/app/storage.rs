//! Reloading, links, and stored data that cannot be used.

use mancala_app::Panel;
use mancala_app::input::{LibraryInput, NewGameInput, PageInput, StorageInput, TableInput};
use mancala_app::prefs::{Finish, Pace, PitNames, Prefs};
use mancala_app::storage::Shelf;

use crate::driver::{Browser, Driver};
use crate::memory::Memory;

#[test]
fn a_reload_keeps_the_game_and_what_can_be_redone() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a");
    page.press("C");
    page.send(TableInput::Undo);
    let mut page = page.reload();
    assert_eq!(page.shown(), "A a");
    page.send(TableInput::Redo);
    assert_eq!(page.shown(), "A a C");
}

#[test]
fn a_bad_link_is_refused_and_the_game_is_kept() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    for (link, cause) in [
        ("game=chess", "no game called “chess”"),
        ("game=kalah&stones=9", "“stones” cannot be “9”"),
        ("game=kalah&round_limit=3", "makes no sense"),
        ("game=kalah&opponent=human&moves=C.C", "Move 2, “C”, is illegal. That one is empty."),
    ] {
        page.send(PageInput::Link(link.into()));
        assert!(page.notice().contains(cause), "{}", page.notice());
        assert_eq!(page.moves(), "A");
    }
    page.send(page.screen().notice.unwrap().actions[0].input.clone().unwrap());
    assert_eq!((page.moves().as_str(), page.notice().as_str()), ("C", ""));
}

#[test]
fn settings_of_version_1_open() {
    let page = Driver::holding("settings", include_str!("../fixtures/settings-1.json"));
    let expected = Prefs {
        finish: Finish::Ebony,
        pace: Pace::Fast,
        pit_names: PitNames::Auto,
        sound: false,
        previews: false,
        face_to_face: true,
        shortcuts: false,
    };
    assert_eq!(page.screen().prefs, expected);
}

fn bookmarked(text: &str) -> Driver {
    Browser::default().open_with(Memory::holding("desk", text), "")
}

#[test]
fn bookmarks_of_version_1_open() {
    let study = bookmarked(include_str!("../fixtures/desk-study-1.json")).view();
    assert_eq!((&*study.title, &*study.subtitle), ("Review", "Side line from turn 1"));
    let editor = bookmarked(include_str!("../fixtures/desk-editor-1.json")).view();
    assert_eq!((&*editor.title, &*editor.subtitle), ("Avalanche", "Set up · 7 of 48 stones"));
}

#[test]
fn changed_settings_are_remembered() {
    let mut page = Driver::open("");
    page.send(PageInput::Prefs(Prefs { sound: false, ..Prefs::default() }));
    assert!(!page.reload().screen().prefs.sound);
}

#[test]
fn damaged_data_is_set_aside() {
    const CUT: &str = "{\"version\":1,\"da";
    for mut page in
        [Driver::holding("game", CUT), Driver::holding("settings", CUT), bookmarked(CUT)]
    {
        assert!(page.notice().contains("set aside"));
        let aside = page.shelf.keys().into_iter().find(|key| key.starts_with("damaged."));
        assert_eq!(page.shelf.text(&aside.unwrap()), CUT);
        assert_eq!(page.reload().notice(), "");
    }
}

#[test]
fn a_newer_versions_data_is_left_untouched() {
    for key in ["game", "settings"] {
        let mut page = Driver::holding(key, "{\"version\":99}");
        page.press("C");
        page.send(PageInput::Prefs(Prefs::default()));
        assert!(page.notice().contains("newer version"));
        assert_eq!(page.shelf.text(key), "{\"version\":99}");
    }
}

#[test]
fn a_failed_write_is_tried_until_it_holds_and_shown_meanwhile() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    page.games.full.set(true);
    page.press("a");
    assert!(page.notice().contains("cannot save"));
    page.send(PageInput::Dismiss);
    page.start([]);
    page.press("B");
    page.wait(100_000);
    assert!(page.screen().is_unsaved);
    assert!(page.download(LibraryInput::BackUp).1.contains(r#"[\"A\",\"a\"]"#));
    page.send(PageInput::ExplainUnsaved);
    page.games.full.set(false);
    page.wait(30_000);
    assert_eq!(page.games.moves(), ["A a", "B"]);
    assert_eq!(
        (page.screen().is_unsaved, page.notice(), page.unsaved()),
        (false, "".into(), vec![])
    );
}

#[test]
fn one_failure_raises_no_alarm() {
    let browser = Browser { is_slow: true, ..Browser::default() };
    let mut page = browser.open("game=oware&opponent=human&moves=A");
    page.waiting = None;
    page.send(StorageInput::Failed);
    page.answer_database();
    assert_eq!((page.games.moves(), page.notice()), (vec!["A".to_owned()], String::new()));
}

#[test]
fn damage_that_cannot_be_set_aside_is_left_where_it_is() {
    let browser = Browser::default();
    browser.shelf.put("house-rules", "{\"version\":1,\"data\":[\"ga");
    browser.shelf.full.set(true);
    let mut page = browser.open("");
    page.send(NewGameInput::ForgetRules);
    assert!(page.notice().contains("left as it is") && !page.notice().contains("has been set"));
    assert_eq!(page.shelf.text("house-rules"), "{\"version\":1,\"data\":[\"ga");
}

#[test]
fn what_a_later_release_added_to_a_document_survives_a_change() {
    let later = r#"{"version":1,"by":9,"data":{"finish":"marble","sound":false,"music":3}}"#;
    let mut page = Driver::holding("settings", later);
    assert_eq!((page.screen().prefs.sound, page.notice()), (false, String::new()));
    page.send(PageInput::Prefs(Prefs { pace: Pace::Fast, ..page.screen().prefs }));
    let stored = page.shelf.text("settings");
    for part in [r#""by":9"#, r#""finish":"marble""#, r#""music":3"#, r#""pace":"fast""#] {
        assert!(stored.contains(part), "{stored}");
    }
}

#[test]
fn a_later_releases_game_is_left_whole_and_what_an_earlier_one_set_aside_comes_back() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    let text = page.save().to_json();
    let unknown = text.replace("oware", "sadeqa");
    page.games.put("later", &unknown);
    page.games.put("damaged.old.1f", &text.replace("\"A\"", "\"B\""));
    page.games
        .put("extra", &text.replace("\"A\"", "\"C\"").replace("\"side\"", "\"stars\":3,\"side\""));
    page.shelf.put("damaged.game.17", &text.replace("\"A\"", "\"D\""));
    page.shelf
        .put("damaged.settings.17", r#"{"version":1,"data":{"finish":"marble","sound":false}}"#);
    let mut page = page.reload();
    assert_eq!(
        (page.rows().len(), page.notice(), page.screen().prefs.sound),
        (4, "".into(), false)
    );
    assert!(
        page.library_view().list.status.ends_with("1 game needs a newer version of this page.")
    );
    page.library(LibraryInput::Resume("extra".into()));
    page.press("a");
    assert!(page.games.text("extra").contains("\"stars\":3"));
    assert_eq!(page.games.text("later"), unknown);
    assert_eq!(page.games.moves(), ["A", "B", "C a", "D"]);
    assert!(page.games.keys().iter().chain(&page.shelf.keys()).all(|key| !key.contains("damaged")));
}

#[test]
fn a_tab_that_can_keep_nothing_holds_its_game_in_the_address() {
    let (browser, own) = (Browser::default(), Memory::default());
    own.full.set(true);
    browser.shelf.full.set(true);
    let mut page = browser.open_with(own, "game=oware&opponent=human");
    page.press("C");
    assert_eq!(page.reload().view().moves.total(), 1);
}

#[test]
fn the_documents_that_this_release_added_open() {
    let page = Driver::holding("players", include_str!("../fixtures/players-1.json"));
    assert_eq!(page.view().scene.plates[0].name, "Ama");
    assert_eq!(page.new_game().names[0].others, ["Bo"]);

    let browser = Browser::default();
    browser.shelf.put("game", include_str!("../../../records/tests/fixtures/save-2.json"));
    let page =
        browser.open_with(Memory::holding("desk", include_str!("../fixtures/desk-2.json")), "");
    assert_eq!((page.shown().as_str(), page.panel()), ("E", Some(Panel::NewGame)));
    assert_eq!(page.new_game().draft.bot.opponent(), mancala_records::Opponent::Level(5));
    browser.shelf.put("deleted", include_str!("../fixtures/deleted-1.json"));
    assert_eq!(browser.open("").view().title, "Mancala");
}
