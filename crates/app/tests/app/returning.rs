//! Back, and reloads: what was open comes back, and no slip throws work away.

use mancala_app::Panel;
use mancala_app::input::{
    Content, EditorInput, LearnInput, LibraryInput, NewGameInput, PageInput, PlayInput, StackInput,
    Tab, TableInput,
};
use mancala_app::new_game::Against;
use mancala_rules::{GameId, Setting, Side};

use crate::coach::{act, tap};
use crate::driver::Driver;

const ROUND_END: &str = "game=kalah&rounds=true&start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S";

/// Reloads, and checks that the screen is as it was.
fn reloaded(page: &mut Driver) -> Driver {
    let essentials = |page: &Driver| {
        let (view, sheet) = (page.view(), page.screen().sheet);
        (
            view.title,
            view.subtitle,
            view.scene.board,
            view.scene.near,
            view.card,
            view.actions,
            sheet,
        )
    };
    let (before, after) = (essentials(page), page.reload());
    assert_eq!(essentials(&after), before);
    after
}

#[test]
fn a_reload_returns_to_a_lesson_a_puzzle_a_panel_and_a_flipped_board() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    page.send(StackInput::Flip);
    page.send(LearnInput::Puzzle(GameId::Kalah.into(), 3));
    let link = reloaded(&mut page).share();
    assert_eq!(link.content, Content::Puzzle);
    assert_eq!(reloaded(&mut page.tab(&link.fragment)).view().subtitle, page.view().subtitle);

    page.send(LearnInput::Lesson(GameId::Mancala.into(), 0));
    page.press("A");
    page.send(LearnInput::Browse(Some(GameId::Bao.into())));
    let mut page = reloaded(&mut page);
    page.library(LibraryInput::Tab(Tab::Games));
    page.send(LibraryInput::Search("oware".into()));
    reloaded(&mut page);
}

#[test]
fn a_reload_keeps_the_choices_of_the_next_game() {
    let mut page = Driver::open("");
    page.send(Panel::NewGame);
    page.send(NewGameInput::Pick(GameId::Kalah.into()));
    page.send(crate::driver::level(5));
    page.send(NewGameInput::Against(Against::Human));
    page.send(NewGameInput::OwnClock(0, "9".into()));
    page.send(Panel::HouseRules);
    page.send(NewGameInput::Answer(Setting::Stones, "6"));
    let mut page = reloaded(&mut page);
    page.send(StackInput::Back);
    page.send(Panel::Picker);
    page.send(NewGameInput::Pick(GameId::Kalah.into()));
    page.send(StackInput::ClosePanels);
    page.start([NewGameInput::Against(Against::Computer)]);
    assert_eq!(page.view().subtitle, "House rules · Level 5");
    assert_eq!(page.clocks()[0], "9:00");
}

#[test]
fn a_reload_keeps_a_secret_choice_of_either_player() {
    for (first, second) in [("d", "C"), ("C", "d")] {
        let mut page = Driver::open("game=sungka&opponent=human");
        page.press(first);
        let mut page = reloaded(&mut page);
        page.press(second);
        assert_eq!(page.moves(), "C d");
    }
}

#[test]
fn a_set_up_made_by_hand_outlasts_a_reload_a_layout_and_an_undo() {
    let mut page = Driver::open("game=omweso&opponent=human");
    page.press("B8 A1 A1");
    let mut page = reloaded(&mut page);
    page.press("A2 A2");
    let own = page.view().scene.board;
    page.send(PlayInput::NextLayout);
    let mut page = reloaded(&mut page);
    page.send(TableInput::Undo);
    assert_eq!(page.view().scene.board, own);
    (0..4).for_each(|_| page.send(PlayInput::NextLayout));
    assert_eq!(page.view().scene.board, own);
    page.click("Done");
    page.send(TableInput::Undo);
    assert_eq!(page.view().scene.board.half(Side::South), own.half(Side::South));
}

#[test]
fn a_rounds_result_stays_until_the_next_round_is_asked_for() {
    let mut page = Driver::open(&format!("{ROUND_END}&opponent=human"));
    page.press("F");
    let card = page.view().card;
    let mut page = reloaded(&mut page);
    page.send(TableInput::Undo);
    page.send(TableInput::Redo);
    page.send(StackInput::Analyse);
    page.send(StackInput::Back);
    assert!(card.is_some() && page.view().card == card);
    page.click("Next round");
    assert_eq!(reloaded(&mut page).view().card, None);
}

#[test]
fn back_closes_one_thing_at_a_time() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A");
    page.send(LearnInput::Lesson(GameId::Mancala.into(), 0));
    let lesson = page.view().title;
    page.send(StackInput::Analyse);
    [Panel::Menu, Panel::NewGame, Panel::Picker].into_iter().for_each(|panel| page.send(panel));
    assert_eq!(page.app.depth(), 4);
    for (panel, title) in
        [(Some(Panel::NewGame), "Analysis"), (None, "Analysis"), (None, &lesson), (None, "Oware")]
    {
        page.send(StackInput::Back);
        assert_eq!((page.panel(), &*page.view().title), (panel, title));
    }
    assert_eq!(page.app.depth(), 0);
}

#[test]
fn back_leads_from_a_part_of_a_panel_to_the_panel() {
    let mut page = Driver::open("");
    for (panel, part) in [(Panel::Share, Panel::Paper), (Panel::Settings, Panel::Keys)] {
        page.send(panel);
        page.send(part);
        page.send(StackInput::Back);
        assert_eq!((page.panel(), page.app.depth()), (Some(panel), 1));
    }
}

#[test]
fn side_lines_outlast_analysing_again_and_leaving() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a.B.b");
    act(&mut page, StackInput::Analyse);
    act(&mut page, TableInput::GoTo(1));
    tap(&mut page, "c F d");
    for slip in [&[StackInput::Analyse][..], &[StackInput::Back, StackInput::Analyse]] {
        slip.iter().for_each(|input| act(&mut page, input.clone()));
        act(&mut page, TableInput::GoTo(1));
        tap(&mut page, "c");
        assert_eq!(page.view().moves.lines[0].asides[0].pieces.len(), 3, "{slip:?}");
        assert!(page.view().subtitle.starts_with("Side line"));
    }
}

#[test]
fn a_board_that_was_keyed_in_is_not_dropped_without_asking_or_shared_while_invalid() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.send(StackInput::Edit);
    page.send(TableInput::Press(page.pit("A")));
    page.send(EditorInput::Digit(9));
    let share = page.share();
    assert_eq!((share.contents.len(), share.content, share.has_record), (1, Content::Rules, false));
    page.send(TableInput::Press(page.pit("A")));
    [EditorInput::Digit(7), EditorInput::Digit(1)].into_iter().for_each(|key| page.send(key));
    let board = page.view().scene.board;
    page.send(StackInput::Analyse);
    page.send(StackInput::Back);
    page.send(StackInput::Back);
    page.click("Stay");
    assert_eq!(page.view().scene.board, board);
    page.send(StackInput::Back);
    page.click("Leave");
    assert_eq!(page.app.depth(), 0);
}

#[test]
fn a_keyed_in_board_that_a_link_closes_can_be_brought_back() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.send(StackInput::Edit);
    page.send(TableInput::Press(page.pit("A")));
    page.send(EditorInput::Digit(9));
    let board = page.view().scene.board;
    page.send(PageInput::Link("game=kalah".into()));
    page.click("Bring it back");
    assert_eq!((page.view().scene.board, page.notice()), (board, String::new()));

    // The offer goes with the next move, and returns when the editor opens.
    page.send(PageInput::Link("game=kalah&opponent=human".into()));
    page.press("A");
    let mut page = page.reload();
    page.send(StackInput::Edit);
    page.click("Bring it back");
    assert_eq!(page.view().scene.board, board);
}

#[test]
fn a_closed_board_is_no_longer_offered_once_another_has_been_keyed_in() {
    let key_in = |page: &mut Driver| {
        page.send(StackInput::Edit);
        page.send(TableInput::Press(page.pit("A")));
        page.send(EditorInput::Digit(9));
    };
    let mut page = Driver::open("game=oware&opponent=human");
    key_in(&mut page);
    page.send(PageInput::Link("game=kalah&opponent=human".into()));
    page.send(StackInput::Edit);
    page.send(StackInput::Back);
    page.send(StackInput::Edit);
    assert_eq!(page.notice(), "The position that you set up has been closed.");

    key_in(&mut page);
    page.send(StackInput::Back);
    page.click("Leave");
    page.send(StackInput::Edit);
    assert_eq!(page.notice(), "");
}

#[test]
fn a_match_that_is_resigned_between_rounds_has_no_next_round() {
    let mut page = Driver::open(&format!("{ROUND_END}&opponent=human"));
    page.press("F");
    page.resign();
    assert_eq!(page.tab("").labels()[0], "Rematch");
}

#[test]
fn no_clock_runs_between_rounds_whatever_is_looked_at() {
    let mut page = Driver::open(&format!("{ROUND_END}&opponent=human&clock=60"));
    page.press("F");
    page.send(TableInput::GoTo(0));
    page.wait(5_000);
    assert_eq!(page.clocks(), ["1:00", "1:00"]);
}
