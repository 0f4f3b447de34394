//! What the page has to fetch before an input, and before a start.

use mancala_app::input::{LearnInput, LibraryInput, PageInput, StackInput, TableInput};
use mancala_app::{Input, Need, Panel, text};
use mancala_rules::GameId;

use crate::driver::Driver;

/// Gives this thread the texts of a page that has fetched no material.
fn install_first_texts() {
    let later = [
        "explorer.ftl",
        "house-rules.ftl",
        "lessons.ftl",
        "puzzles.ftl",
        "rules.ftl",
        "strategy.ftl",
        "study.ftl",
    ];
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en")).unwrap() {
        let path = file.unwrap().path();
        if !later.iter().any(|name| path.ends_with(name)) {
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

#[test]
fn a_reload_needs_the_material_only_if_more_than_the_game_is_open() {
    let need_after = |inputs: Vec<Input>| {
        let mut page = Driver::open("game=oware&opponent=human");
        inputs.into_iter().for_each(|input| page.send(input));
        Need::at_start("", &page.own_shelf)
    };
    assert_eq!(need_after(Vec::new()), None);
    let puzzle = vec![LearnInput::Puzzle(GameId::Oware.into(), 0).into()];
    let panel = vec![Panel::Menu.into()];
    // The editor's board was never stored, so the bookmark keeps the side lines of its study.
    let closed_study = vec![
        StackInput::Edit.into(),
        StackInput::Analyse.into(),
        TableInput::Move("A".into()).into(),
        StackInput::Back.into(),
        StackInput::Discard.into(),
    ];
    for inputs in [puzzle, panel, closed_study] {
        assert_eq!(need_after(inputs.clone()), Some(Need::Puzzles), "{inputs:?}");
    }
}

#[test]
fn an_input_whose_need_was_not_met_can_be_tried_again() {
    let mut page = Driver::open("");
    page.send(PageInput::NotLoaded(Some(Box::new(Panel::Rules.into()))));
    let notice = page.app.screen().notice.unwrap();
    assert!(notice.text.contains("could not be loaded"), "{}", notice.text);
    page.send(notice.actions[0].input.clone().unwrap());
    let screen = page.app.screen();
    assert!(screen.notice.is_none() && matches!(screen.sheet, Some((Panel::Rules, _))));
}

#[test]
fn a_link_that_changes_the_language_still_needs_its_puzzle() {
    let need = |link: &str| Need::of_language_change(&PageInput::Link(link.to_owned()).into());
    assert_eq!(need("#puzzle=bao-00000000&lang=sw"), Need::Puzzles);
    assert_eq!(need("#game=bao&lang=sw"), Need::Material);
}
