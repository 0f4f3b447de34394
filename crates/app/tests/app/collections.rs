//! Imported files that are kept.

use std::collections::BTreeMap;

use mancala_app::input::{CollectionInput, LibraryInput, StackInput, Tab};
use mancala_app::library::CollectionRow;

use crate::driver::{Browser, Driver};

const STORED_1: &str = include_str!("../fixtures/collections-1.json");
const BACKUP_1: &str = include_str!("../fixtures/backup-1-collection.jsonl");

const CLUB: &str = "[South \"Ama\"]\r\n1. A a {Slow.} 1-0\r\n\r\n1. B b 2. B *\r\n";

impl Driver {
    pub(crate) fn import(&mut self, name: &str, text: &str) {
        self.library(LibraryInput::Text { name: Some(name.into()), text: text.into() });
    }

    /// Opens the list of collections afresh.
    pub(crate) fn collections(&mut self) -> Vec<CollectionRow> {
        self.library(LibraryInput::CloseFile);
        self.library(LibraryInput::Tab(Tab::Files));
        self.library_view().collections
    }

    fn collection_names(&mut self) -> Vec<String> {
        self.collections().into_iter().map(|row| row.name).collect()
    }

    fn with_collection(&mut self, input: CollectionInput) {
        self.library(LibraryInput::Collection(input));
    }
}

/// A browser that holds the fixture, as `change` leaves its list.
fn holding(change: impl Fn(&str) -> String) -> Browser {
    let browser = Browser::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(STORED_1).unwrap() {
        browser.collections.put(&key, &if key == "list" { change(&text) } else { text });
    }
    browser
}

#[test]
fn the_list_of_a_file_outlasts_a_reload_and_stays_apart_from_my_games() {
    let mut page = Driver::open("");
    page.import("club.ogn", CLUB);
    assert!(page.notice().starts_with("Game 2."), "{}", page.notice());
    let before = page.library_view().list;
    let mut page = page.reload();
    page.settle();
    assert_eq!((page.library_view().list, page.notice()), (before, String::new()));
    assert_eq!(page.rows(), []);
}

#[test]
fn a_file_is_kept_once_and_one_game_is_no_collection() {
    let mut page = Driver::open("");
    for (name, text) in [("club.ogn", CLUB), ("copy.ogn", CLUB), ("one.ogn", "1. A a *")] {
        page.import(name, text);
    }
    page.import("faulty.ogn", "1. A a 2. A *");
    assert_eq!(page.collection_names(), ["club.ogn"]);
}

#[test]
fn a_collection_is_renamed_exported_as_it_came_removed_and_brought_back() {
    let mut page = Driver::open("");
    page.import("club.ogn", CLUB);
    let id = page.collections().remove(0).id;
    page.with_collection(CollectionInput::Rename { id: id.clone(), name: " Club night ".into() });
    let export = || LibraryInput::Collection(CollectionInput::Export(id.clone()));
    assert_eq!(page.download(export()), ("Club night.txt".into(), CLUB.into()));
    page.with_collection(CollectionInput::Open(id.clone()));
    assert_eq!(page.library_view().list.name.as_deref(), Some("Club night"));

    page.library(LibraryInput::CloseFile);
    page.with_collection(CollectionInput::Remove(id.clone()));
    assert!(page.library_view().collections[0].is_removed);
    assert_eq!(Vec::from_iter(page.browser.collections.entries.borrow().keys()), ["list"]);
    page.with_collection(CollectionInput::BringBack);
    assert_eq!(page.tab("").collection_names(), ["Club night"]);
    assert_eq!(page.download(export()).1, CLUB);
}

#[test]
fn two_tabs_lose_no_collection_and_bring_none_back() {
    let mut one = Driver::open("");
    let mut two = one.tab("");
    one.import("one", CLUB);
    two.import("two", &CLUB.repeat(2));
    assert_eq!(one.collection_names(), ["two", "one"]);
    let id = one.collections().remove(0).id;
    two.with_collection(CollectionInput::Remove(id.clone()));
    one.with_collection(CollectionInput::Rename { id: id.clone(), name: "mine".into() });
    one.with_collection(CollectionInput::Open(id));
    assert!(one.notice().contains("no longer here"), "{}", one.notice());
    assert_eq!(one.library_view().list.name, None);
    assert_eq!(one.collection_names(), ["one"]);
}

#[test]
fn a_collection_of_version_1_opens_and_keeps_the_keys_of_a_later_release() {
    let browser = holding(|list| list.replace("\"games\"", "\"colour\":\"red\",\"games\""));
    let mut page = browser.open("");
    let row = page.collections().remove(0);
    assert_eq!((&*row.name, &*row.size), ("Club night", "2 games"));
    page.with_collection(CollectionInput::Rename { id: row.id.clone(), name: "Final".into() });
    page.with_collection(CollectionInput::Open(row.id));
    assert_eq!(page.library_view().list.rows[0].heading, "1. Ama – ?");
    assert!(browser.collections.text("list").contains("\"colour\":\"red\""));
}

#[test]
fn a_file_that_cannot_be_kept_says_why_and_can_still_be_explored() {
    let blocked = Browser::default();
    blocked.collections.blocked.set(true);
    for (browser, why) in [
        (holding(|list| list.replace("\"version\":1", "\"version\":2")), "newer version"),
        (holding(|list| list.replace(":43,", ":104857590,")), "100 MB in all"),
        (blocked, "blocked or full"),
    ] {
        let before = browser.collections.entries.borrow().clone();
        let mut page = browser.open("");
        page.import("club.ogn", CLUB);
        assert!(page.notice().contains("not be kept") && page.notice().contains(why), "{why}");
        assert_eq!(*browser.collections.entries.borrow(), before);
        page.send(page.library_view().list.actions[0].input.clone().unwrap());
        assert_eq!(page.explorer().status, "2 games reach this position.");
    }
}

#[test]
fn there_is_room_for_fifty_collections() {
    let mut page = Driver::open("");
    for number in 1..=51 {
        page.import("club", &format!("[Round \"{number}\"]\n1. A 1-0\n\n1. B 0-1"));
        assert_eq!(page.notice().contains("room for 50"), number == 51);
    }
}

#[test]
fn a_damaged_list_is_set_aside_and_a_new_one_begun() {
    let browser = holding(|list| list[..30].to_owned());
    let mut page = browser.open("");
    page.import("club.ogn", CLUB);
    assert_eq!(page.collection_names(), ["club.ogn"]);
    let entries = browser.collections.entries.borrow();
    assert!(entries.keys().any(|key| key.starts_with("damaged.list.")));
    assert!(entries.contains_key("text.5c1"));
}

#[test]
fn a_backup_carries_the_collections_and_restores_each_once() {
    let mut page = holding(str::to_owned).open("");
    assert!(page.backup().starts_with(BACKUP_1));
    let mut other = Driver::open("");
    other.import("club.ogn", CLUB);
    for _ in 0..2 {
        other.take_text(BACKUP_1);
        assert!(other.library_view().list.status.ends_with("Collections in the backup: 1."));
        assert_eq!(other.collection_names(), ["Club night", "club.ogn"]);
    }
    other.send(StackInput::ClosePanels);
    other.browser.collections.blocked.set(true);
    other.backup();
    assert!(other.notice().contains("the backup lacks some"), "{}", other.notice());
}

#[test]
fn another_collection_never_stands_in_for_a_file_that_was_not_kept() {
    let mut page = Driver::open("");
    page.import("club.ogn", CLUB);
    page.import("faulty.ogn", "1. A a 2. A *");
    assert_eq!(page.reload().library_view().list.name, None);
    page.explore_here();
    page.send(LibraryInput::Tab(Tab::Files));
    assert_eq!(page.library_view().list.name, None);
}
