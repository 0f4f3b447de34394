//! Import, export and backup.

use mancala_app::input::{LibraryInput, PageInput, Tab, TableInput};
use mancala_app::prefs::Prefs;
use mancala_app::{Effect, Panel};

use crate::driver::Driver;

const BACKUP_1: &str = include_str!("../fixtures/backup-1.jsonl");

impl Driver {
    pub(crate) fn take_text(&mut self, text: &str) {
        self.library(LibraryInput::Text { name: None, text: text.into() });
    }

    pub(crate) fn download(&mut self, command: LibraryInput) -> (String, String) {
        self.library(command);
        let Some(Effect::Download { name, text }) = self.given.pop() else { panic!("no file") };
        (name, text)
    }

    pub(crate) fn backup(&mut self) -> String {
        self.download(LibraryInput::BackUp).1
    }
}

#[test]
fn one_record_opens_at_once_and_is_exported_as_it_came() {
    let record = "south: Juma;\n1: A6L* a5L; Too bold\n";
    let mut page = Driver::open("");
    page.take_text(record);
    assert_eq!((page.panel(), page.view().status.as_str()), (None, "Too bold"));
    let export = LibraryInput::Export(page.save().id);
    assert_eq!(page.download(export), ("bao-2026-03-01.bao".into(), record.into()));
}

#[test]
fn a_game_played_here_is_exported_with_its_players_and_imported_again() {
    let mut page = Driver::open("game=kalah&stones=5&opponent=2&moves=B");
    let (_, text) = page.download(LibraryInput::Export(page.save().id));
    assert!(text.contains("[South \"You\"]\n[North \"Computer, level 2\"]"), "{text}");
    let mut other = Driver::open("");
    other.take_text(&text);
    assert_eq!(other.save().sheet(), page.save().sheet());
}

#[test]
fn the_games_that_a_search_finds_are_exported_as_one_file() {
    let game = |name| format!("[White \"{name}\"]\n1. 76 98 1-0\n");
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    page.take_text(&["Bek Uly", "Eset", "Bek Kishi"].map(game).concat());
    page.library(LibraryInput::AddImported);
    page.library(LibraryInput::Tab(Tab::Games));
    let (name, all) = page.download(LibraryInput::ExportFound);
    assert_eq!(name, "mancala-games-2026-03-01.txt");
    page.library(LibraryInput::Search("bek".into()));
    assert_eq!(page.library_view().list.export.unwrap().label, "Export these 2");
    let (name, found) = page.download(LibraryInput::ExportFound);
    let players = found.lines().filter(|line| line.starts_with("[White"));
    assert!(players.eq(["[White \"Bek Uly\"]", "[White \"Bek Kishi\"]"]), "{found}");
    assert_eq!(name, "mancala-games-2026-03-01.pgn");

    for (text, count) in [(all, "4 games."), (found, "2 games.")] {
        page.take_text(&text);
        assert_eq!((&*page.library_view().list.status, &*page.notice()), (count, ""));
    }
}

#[test]
fn a_long_file_is_read_in_steps_searched_and_added_once() {
    let game =
        |n| format!("[White \"P{n}x\"]\n1. 76 98 2. {} 87 1-0\n", if n == 7 { 71 } else { 66 });
    let text = (1..=500).map(game).collect::<String>();
    let mut page = Driver::open("");
    page.send(LibraryInput::Text { name: None, text: text.clone() });
    assert!(page.library_view().list.percent.is_some_and(|percent| (1..100).contains(&percent)));
    page.settle();
    assert!(
        page.notice().starts_with("Game 7. Line 14: Move 2 is written “71”"),
        "{}",
        page.notice()
    );
    page.library(LibraryInput::Search("p7x".into()));
    assert_eq!(page.library_view().list.status, "1 of 500 games.");
    page.send(page.library_view().list.rows[0].open.clone().unwrap());
    assert_eq!(page.moves(), "G i");
    for _ in 0..2 {
        page.take_text(&text);
        page.library(LibraryInput::AddImported);
        assert_eq!(page.games.moves().len(), 500);
    }
}

#[test]
fn a_text_without_a_game_is_refused_and_a_pasted_link_is_opened() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    page.take_text("Dear Ama");
    assert!(page.notice().contains("no game in it"));
    assert_eq!((page.moves().as_str(), page.panel()), ("A", Some(Panel::Games)));
    page.take_text(" file:///games/mancala.html#game=kalah&opponent=human&moves=C\n");
    assert_eq!(page.moves(), "C");
}

#[test]
fn a_backup_of_version_1_is_restored_and_written_again() {
    let mut page = Driver::open("");
    page.take_text(BACKUP_1);
    assert_eq!((page.games.moves(), page.screen().prefs.sound), (vec!["E c".to_owned()], false));
    assert!(page.backup().lines().take(2).eq(BACKUP_1.lines().take(2)));
}

#[test]
fn restoring_merges_and_loses_nothing() {
    let mut phone = Driver::open("");
    phone.take_text(BACKUP_1);
    let mut tablet = Driver::open("");
    tablet.send(PageInput::Prefs(Prefs { previews: false, ..Prefs::default() }));
    tablet.take_text(BACKUP_1);
    for (device, moves) in [(&mut phone, "A a"), (&mut tablet, "A")] {
        device.library(LibraryInput::Resume("18bcfe568000000000001".into()));
        device.press(moves);
    }
    tablet.take_text(&phone.backup());
    assert_eq!(tablet.games.moves(), ["E c A a"]);
    assert!(!tablet.screen().prefs.previews);

    phone.send(TableInput::Undo);
    phone.press("b");
    for added in [1, 0] {
        tablet.take_text(&phone.backup());
        assert_eq!(tablet.games.moves(), ["E c A a", "E c A b"]);
        assert!(tablet.library_view().list.status.ends_with(&format!("device: {added}.")));
    }
}

#[test]
fn a_damaged_line_costs_only_itself_and_a_newer_backup_changes_nothing() {
    let mut page = Driver::open("");
    page.take_text(&BACKUP_1.replacen("1}", "2}", 1));
    assert!(page.notice().contains("newer version") && page.games.moves().is_empty());
    page.take_text(&format!("\u{FEFF}{BACKUP_1}[\"game\",\"x\",\"{{").replace('\n', "\r\n"));
    assert!(page.notice().contains("1 entry in the backup"));
    assert_eq!(page.games.moves(), ["E c"]);
}

#[test]
fn a_backup_adds_the_house_rules_that_are_not_kept_yet() {
    let keeping = |sets: &[&str]| {
        let stored = format!(r#"{{"version":1,"data":{sets:?}}}"#);
        Driver::holding("house-rules", &stored)
    };
    let mut phone = keeping(&["game=kalah&stones=5&name=Five", "game=kalah&stones=6&name=Six"]);
    let mut tablet = keeping(&["game=kalah&stones=5&name=Ours"]);
    tablet.take_text(&phone.backup());
    let kept = tablet.reload().house_rules().sets.into_iter().filter(|set| set.kept);
    assert_eq!(kept.filter_map(|set| set.name).collect::<Vec<_>>(), ["Ours", "Six"]);
}

#[test]
fn opening_a_record_again_keeps_the_moves_played_since() {
    let record = "[Variant \"oware\"]\n[Event \"Club night\"]\n\n1. A a *\n";
    let mut page = Driver::open("");
    page.take_text(record);
    page.press("B b C c");
    page.take_text(record);
    assert_eq!((page.moves(), page.games.moves()), ("A a B b C c".into(), vec![page.moves()]));
}

#[test]
fn an_export_has_its_title_and_is_the_same_game_when_it_is_imported() {
    let mut page = Driver::open("game=kalah&opponent=2&south=Ama&clock=60&moves=B.F.a");
    page.resign();
    for record in ["", "1. 76 98 2. 66 87", "south: Juma;\n1: A6L* a5L;", "1. E c {Bold.} 2. D 1-0"]
    {
        if !record.is_empty() {
            page.take_text(record);
        }
        let (id, count) = (page.save().id, page.games.moves().len());
        for title in ["", "Final with Ama"] {
            page.library(LibraryInput::Rename { id: id.clone(), title: title.into() });
            let (_, export) = page.download(LibraryInput::Export(id.clone()));
            assert!(export.contains(title), "{export}");
            page.take_text(&export);
            assert_eq!((page.save().id, page.games.moves().len()), (id.clone(), count), "{export}");
        }
    }
}

#[test]
fn of_two_copies_in_one_file_the_longer_and_any_title_are_kept() {
    let longer = BACKUP_1.replace(r#"\"c\"]"#, r#"\"c\",\"D\"]"#);
    let titled = BACKUP_1.replace(r#"\"score\""#, r#"\"title\":\"Final\",\"score\""#);
    let mut page = Driver::open("");
    page.take_text(&format!("{longer}{BACKUP_1}{titled}"));
    assert_eq!((page.games.moves(), page.notice()), (vec!["E c D".to_owned()], String::new()));
    assert_eq!(page.rows()[0].heading, "Final");
}

#[test]
fn settings_are_restored_one_by_one() {
    let mut page = Driver::open("");
    page.send(PageInput::Prefs(Prefs { previews: false, ..Prefs::default() }));
    page.take_text(BACKUP_1);
    assert_eq!(page.screen().prefs, Prefs { previews: false, sound: false, ..Prefs::default() });
}

#[test]
fn a_backup_cut_in_its_heading_is_damaged_and_not_newer() {
    for end in [12, 30, 31] {
        let mut page = Driver::open("");
        page.take_text(&BACKUP_1[..end]);
        assert!(page.notice().contains("could not be read"), "{}", page.notice());
    }
}

#[test]
fn a_link_is_found_among_words_and_outdates_an_old_notice() {
    let mut page = Driver::open("");
    page.take_text("Dear Ama");
    page.take_text("Your move! (https://example.org/#game=kalah&opponent=human&moves=C)\nBye");
    assert_eq!((page.moves(), page.notice()), ("C".to_owned(), String::new()));
}

#[test]
fn a_restore_brings_the_game_on_the_board_up_to_date() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.press("A");
    let mut other = Driver::open("");
    other.take_text(&page.backup());
    other.library(LibraryInput::Resume(page.save().id));
    other.press("a B");
    page.take_text(&other.backup());
    assert_eq!(page.moves(), "A a B");
}

#[test]
fn a_backup_is_restored_however_an_editor_or_a_chat_has_dressed_it() {
    let heading = |new| BACKUP_1.replace(r#"{"backup":"mancala","version":1}"#, new);
    for text in [
        BACKUP_1.replace('\n', "\r"),
        BACKUP_1.replace('\n', ",\n"),
        format!("```json\n{BACKUP_1}```\n"),
        format!("\n// From the old phone\n{BACKUP_1}"),
        heading(r#"{"version": 1.0, "backup": "mancala"}"#),
        heading(r#"{"backup":"mancala","version":"1"}"#),
        heading(""),
    ] {
        let mut page = Driver::open("");
        page.take_text(&text);
        assert_eq!(
            (page.games.moves(), page.notice()),
            (vec!["E c".to_owned()], String::new()),
            "{text}"
        );
        assert!(!page.screen().prefs.sound);
    }
    for (text, why) in [
        (format!("```\n{}", heading(r#"{"version":"2","backup":"mancala"}"#)), "newer version"),
        (
            "[\n  {\n    \"backup\": \"mancala\",\n    \"version\": 1\n  }\n]".to_owned(),
            "rewritten",
        ),
        (" \n".to_owned(), "is empty"),
    ] {
        let mut page = Driver::open("");
        page.take_text(&text);
        assert!(page.notice().contains(why) && page.games.moves().is_empty(), "{}", page.notice());
    }
}

#[test]
fn a_link_is_opened_from_the_punctuation_and_markup_of_a_message() {
    let links = [
        ("https://example.org/#game=kalah&moves=B.a&opponent=human", "B a"),
        ("https://example.org/#game=bao&opponent=human&moves=A6L*", "A6L*"),
    ];
    for (link, moves) in links {
        let forms = "<@>|(@).|'@'|*@*|`@`|@;|@。|@…|@\u{200b}|[our game](@)|[12:01] Ama: @|\
                     <a href=\"@\">game</a>|[InternetShortcut]\r\nURL=@";
        let texts = forms.split('|').map(|form| form.replace('@', link));
        for text in texts.chain([link.replace('&', "&amp;")]) {
            let mut page = Driver::open("");
            page.send(LibraryInput::Text { name: None, text: text.clone() });
            assert_eq!((&*page.moves(), &*page.notice()), (moves, ""), "{text}");
        }
        let mut page = Driver::open("");
        page.take_text(&format!("[Site \"{link}\"]\n1. E c *"));
        assert_eq!(page.moves(), "E c");
    }
}

#[test]
fn a_backup_says_when_it_lacks_the_settings() {
    let mut page = Driver::open("");
    page.backup();
    assert!(!page.notice().contains("lacks"), "{}", page.notice());
    page.browser.shelf.blocked.set(true);
    page.backup();
    assert!(page.notice().contains("would not read your settings"), "{}", page.notice());
}
