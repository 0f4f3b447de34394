//! Loading languages, and keeping people's own texts and stored data apart from them.

use mancala_app::input::{LearnInput, NewGameInput, PageInput, StackInput, TableInput};
use mancala_app::words::{Names, Who};
use mancala_app::{Panel, about, t, text};
use mancala_rules::{GameId, Side};

use crate::driver::Driver;

const RUSSIAN: &str = "
undo = Отменить
redo = { no-such-phrase }
set-avalanche = Лавина
library-count = { $count ->
    [one] { $count } игра.
    [few] { $count } игры.
   *[many] { $count } игр.
}
";

fn speak_russian() {
    text::install("ru", RUSSIAN.to_owned());
    text::choose("ru");
}

#[test]
fn english_stands_in_for_a_message_that_is_missing_or_broken() {
    speak_russian();
    assert_eq!([t!("undo"), t!("redo"), t!("close")], ["Отменить", "Redo", "Close"]);
    assert_eq!(text::language(), "ru");
    text::install("ru", "close = Закрыть".to_owned());
    assert_eq!([t!("undo"), t!("close")], ["Отменить", "Закрыть"]);
    text::choose("xx");
    assert_eq!([t!("undo"), text::language()], ["Undo", "en"]);
}

#[test]
fn numbers_take_the_plural_of_the_language() {
    speak_russian();
    let counted = [21, 22, 11].map(|count| t!("library-count", count = count));
    assert_eq!(counted, ["21 игра.", "22 игры.", "11 игр."]);
}

#[test]
fn a_well_known_set_is_stored_by_one_name_and_shown_in_the_language() {
    speak_russian();
    let mut page = Driver::open("game=mancala");
    page.send(Panel::NewGame);
    let sets = page.house_rules().sets;
    let set = sets.iter().find(|set| set.label == "Лавина").unwrap();
    page.send(NewGameInput::Rules(set.rules, set.name.clone()));
    page.send(NewGameInput::Start);
    page.press("A");
    assert_eq!(page.view().title, "Лавина");
    assert!(page.shelf.text("game").contains("\"Avalanche\""));
    // Other rules that someone has given that name are not the set.
    assert_eq!(Driver::open("game=mancala&stones=5&name=Avalanche").view().title, "Avalanche");
}

#[test]
fn a_name_is_trimmed_cut_and_left_as_its_owner_spells_it() {
    assert_eq!(Who::named("  Ama\u{202e}\u{7}\n").name(), "Ama");
    assert_eq!(Who::named("Қуанышбек Әбдірахманов Нұрланұлы").name(), "Қуанышбек Әбдірахманов Н…");
    let names = Names::new(GameId::Oware, [Who::named("de Voogt"), Who::named("you")]);
    assert_eq!(about!(names, Side::South, "status-turn"), "de Voogt’s turn.");
    assert_eq!(about!(names, Side::North, "won-game"), "you wins!");
}

#[test]
fn a_rules_name_cannot_reverse_the_words_around_it() {
    let page = Driver::open("game=kalah&stones=5&name=Gran%E2%80%AEma%E2%81%A7");
    assert_eq!(page.view().title, "Granma");
    assert_eq!(t!("library-deleted", title = "a\u{202e}b\nc"), "Deleted: ab c");
}

#[test]
fn the_pseudo_language_is_accented_and_longer_but_leaves_notation_and_names_alone() {
    let english = t!("backup-about");
    text::choose(text::PSEUDO);
    let pseudo = t!("backup-about");
    assert!(!pseudo.contains(|letter: char| letter.is_ascii_alphabetic()), "{pseudo}");
    assert!((138..=142).contains(&(pseudo.chars().count() * 100 / english.chars().count())));
    assert!(t!("library-deleted", title = "Ama").ends_with(": Ama"));
    text::choose(text::ENGLISH);
    assert_eq!(t!("backup-about"), english);
}

fn choice(tag: &str, is_chosen: bool) -> PageInput {
    PageInput::Language { tag: tag.to_owned(), is_chosen }
}

#[test]
fn a_first_visit_opens_on_the_game_of_the_language() {
    text::install("kk", "boot-game = toguz".to_owned());
    text::choose("kk");
    let mut page = Driver::open("");
    assert_eq!(page.app.rules().game(), GameId::Toguz);
    page.press("G");
    page.send(choice("en", true));
    assert_eq!(page.reload().app.rules().game(), GameId::Toguz);
    assert_eq!(Driver::open("").app.rules().game(), GameId::Mancala);
}

#[test]
fn a_choice_is_stored_for_the_device_and_a_links_language_for_the_tab() {
    let stored = include_str!("../fixtures/language-1.json").trim();
    let mut page = Driver::open("");
    page.send(choice("kk", true));
    assert_eq!(page.own_shelf.text("language"), stored);
    let on_device = page.shelf.text("language");
    assert!(on_device.contains(r#""data":{"tag":"kk"}"#), "{on_device}");
    page.send(choice("ru", false));
    assert_eq!(page.own_shelf.text("language"), stored.replace("kk", "ru"));
    assert_eq!(page.shelf.text("language"), on_device);
}

#[test]
fn a_change_of_language_keeps_the_board_and_leaves_no_old_words() {
    let situations: [fn(&mut Driver); 4] = [
        |page| page.send(TableInput::Hint),
        |page| page.send(StackInput::Analyse),
        |page| page.send(PageInput::Link("game=kalah&moves=C.C".to_owned())),
        |page| {
            page.send(LearnInput::Lesson(GameId::Kalah.into(), 1));
            page.press("A");
        },
    ];
    for situation in situations {
        text::choose(text::ENGLISH);
        let mut page = Driver::open("game=kalah&opponent=human&moves=C.F.a");
        situation(&mut page);
        page.settle();
        let depth = page.app.depth();
        page.send(choice(text::PSEUDO, true));
        page.settle();
        assert_eq!((page.app.depth(), page.moves()), (depth, "C F a".to_owned()));
        let (screen, log) = (page.screen(), page.app.log().map(|(_, line)| line.clone()));
        let notice = screen.notice.map(|notice| notice.text);
        for told in log.chain([screen.view.title, screen.view.status]).chain(notice) {
            let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
            assert!(!told.as_bytes().windows(2).any(is_word), "{told}");
        }
    }
}

#[test]
fn a_warning_is_said_again_in_the_new_language() {
    let mut page = Driver::holding("settings", "{");
    assert!(page.notice().contains("set aside"));
    page.send(choice(text::PSEUDO, true));
    assert_eq!(page.notice(), t!("stored-damaged", key = "settings"));
}
