//! What the page has to fetch before an input, and before a start.

use mancala_app::input::{LearnInput, LibraryInput, PageInput, StackInput, TableInput};
use mancala_app::storage::{BOOKMARK_KEY, Shelf};
use mancala_app::{Input, Need, Panel, text};
use mancala_rules::GameId;

use crate::driver::{Browser, Driver};
use crate::memory::Memory;

/// Gives this thread the texts of a page that has fetched no material.
fn install_first_texts() {
    let later = include_str!("../../data/later-texts.txt");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en")).unwrap() {
        let path = file.unwrap().path();
        if !later.lines().any(|name| path.ends_with(name)) {
            text::install(text::ENGLISH, std::fs::read_to_string(path).unwrap());
        }
    }
    assert!(!text::has("lesson-kalah-sow"));
}

#[test]
fn a_page_that_is_printed_before_the_material_is_here_has_its_house_rules() {
    install_first_texts();
    assert_eq!(Driver::open("game=kalah&stones=5").app.paper().house_rules, ["stones=5"]);
}

#[test]
fn what_needs_no_material_does_without_its_texts() {
    install_first_texts();
    let panels = [Panel::Menu, Panel::NewGame, Panel::Picker, Panel::Games, Panel::Share];
    for game in GameId::ALL {
        let mut page = Driver::open(&format!("game={game}&opponent=human"));
        let coach = [StackInput::Edit.into()];
        for input in panels.map(Input::from).into_iter().chain(coach) {
            assert_eq!(Need::of(&input), Some(Need::Code));
            page.send(input);
            // A message that is missing would panic here.
            page.app.screen();
        }
    }
}

#[test]
fn a_link_needs_what_it_opens_even_if_it_is_pasted() {
    let link = |fragment: &str| Need::of(&PageInput::Link(fragment.to_owned()).into());
    assert_eq!(link("#game=bao&opponent=3"), None);
    assert_eq!(link("#game=bao&view=analysis"), Some(Need::Material));
    assert_eq!(link("#puzzle=bao-00000000"), Some(Need::Puzzles));
    let text = "https://example.org/#puzzle=bao-00000000".to_owned();
    assert_eq!(Need::of(&LibraryInput::Text { name: None, text }.into()), Some(Need::Puzzles));
}

fn after(inputs: &[Input]) -> Driver {
    let mut page = Driver::open("game=oware&opponent=human");
    for input in inputs {
        page.send(input.clone());
    }
    page
}

/// The editor's board was never stored, so the bookmark keeps the side lines of its study.
fn closed_study() -> Vec<Input> {
    vec![
        StackInput::Edit.into(),
        StackInput::Analyse.into(),
        TableInput::Move("A".into()).into(),
        StackInput::Back.into(),
        StackInput::Discard.into(),
    ]
}

#[test]
fn a_reload_needs_only_what_is_open() {
    let study = || Input::from(StackInput::Analyse);
    for (inputs, need) in [
        (vec![], None),
        (vec![Panel::Menu.into()], Some(Need::Code)),
        (vec![StackInput::Edit.into()], Some(Need::Code)),
        (closed_study(), Some(Need::Code)),
        (vec![Panel::NewGame.into(), Panel::HouseRules.into()], Some(Need::Material)),
        (vec![study(), Panel::Menu.into()], Some(Need::Material)),
        (vec![study(), LearnInput::Browse(None).into()], Some(Need::Puzzles)),
        (vec![LearnInput::Puzzle(GameId::Oware.into(), 0).into()], Some(Need::Puzzles)),
    ] {
        assert_eq!(Need::at_start("", &after(&inputs).own_shelf), need, "{inputs:?}");
    }
    let menu = after(&[Panel::Menu.into()]);
    assert_eq!(Need::at_start("puzzle=bao-00000000", &menu.own_shelf), Some(Need::Puzzles));
}

#[test]
fn a_reload_that_needs_no_material_does_without_its_texts() {
    // The catalogue belongs to a thread, so the first page has one of its own.
    let bookmarks = std::thread::spawn(|| {
        [vec![Panel::Games.into()], vec![StackInput::Edit.into()], closed_study()]
            .map(|inputs| after(&inputs).own_shelf.get(BOOKMARK_KEY).unwrap())
    });
    install_first_texts();
    for (bookmark, depth) in bookmarks.join().unwrap().into_iter().zip([1, 1, 0]) {
        let page = Browser::default().open_with(Memory::holding(BOOKMARK_KEY, &bookmark), "");
        assert_eq!(page.app.depth(), depth);
        // A message that is missing would panic here.
        page.app.screen();
    }
}

fn try_again(page: &mut Driver) {
    let notice = page.app.screen().notice.unwrap();
    assert!(notice.text.contains("could not be loaded"), "{}", notice.text);
    page.send(notice.actions[0].input.clone().unwrap());
    assert!(page.app.screen().notice.is_none());
}

#[test]
fn a_reload_that_cannot_fetch_what_was_open_plays_on_and_keeps_it() {
    let mut page = after(&[StackInput::Edit.into(), Panel::Settings.into()]);
    page.browser.starts_offline = true;
    let mut page = page.reload().reload();
    assert_eq!(page.app.depth(), 0);
    page.send(TableInput::Move("A".into()));
    try_again(&mut page);
    assert_eq!(page.app.depth(), 2);

    page.send(StackInput::Back);
    page.browser.starts_offline = false;
    assert_eq!(page.reload().app.depth(), 1);
}

#[test]
fn a_link_whose_need_was_not_met_at_the_start_can_be_tried_again() {
    let link = "game=bao&view=analysis";
    let mut page = Browser { starts_offline: true, ..Browser::default() }.open(link);
    assert_eq!((page.app.depth(), page.address.as_str()), (0, link));
    try_again(&mut page);
    assert_eq!((page.app.depth(), page.app.rules().game()), (1, GameId::Bao));
}

#[test]
fn an_input_whose_need_was_not_met_can_be_tried_again() {
    let mut page = Driver::open("");
    page.send(PageInput::NotLoaded(Some(Box::new(Panel::Rules.into()))));
    try_again(&mut page);
    assert!(matches!(page.app.screen().sheet, Some((Panel::Rules, _))));
}

#[test]
fn a_link_that_changes_the_language_still_needs_its_puzzle() {
    let need = |link: &str| Need::of_language_change(&PageInput::Link(link.to_owned()).into());
    assert_eq!(need("#puzzle=bao-00000000&lang=sw"), Need::Puzzles);
    assert_eq!(need("#game=bao&lang=sw"), Need::Material);
}
