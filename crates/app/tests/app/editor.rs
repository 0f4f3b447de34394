//! The position editor.

use mancala_app::Panel;
use mancala_app::input::{EditorInput, NewGameInput, StackInput, StudyInput, TableInput};
use mancala_app::view::coach::Coach;
use mancala_app::view::scene::Tone;
use mancala_rules::{GameId, Mark, Place, Rules, Side};

use crate::coach::{badges, choose, tap};
use crate::driver::Driver;

fn editor(link: &str) -> Driver {
    let mut page = Driver::open(link);
    page.send(StackInput::Edit);
    page
}

fn editor_after_a_move() -> Driver {
    editor("game=kalah&moves=A")
}

fn key_in(page: &mut Driver, counts: &str) {
    for count in counts.split(' ') {
        (1..count.len()).for_each(|_| page.send(EditorInput::Longer));
        count.bytes().for_each(|digit| page.send(EditorInput::Digit(digit - b'0')));
    }
}

#[test]
fn backspace_takes_a_digit_back_and_then_goes_back_a_pit() {
    let mut page = editor_after_a_move();
    let mut send = |edits: &[EditorInput]| {
        edits.iter().for_each(|&edit| page.send(edit));
        let scene = page.view().scene;
        (scene.board.half(Side::South)[0], scene.selected == Some(page.pit("A")))
    };
    assert_eq!(
        send(&[
            EditorInput::Clear,
            EditorInput::Typed(1),
            EditorInput::Typed(2),
            EditorInput::Erase
        ]),
        (1, true)
    );
    assert_eq!(send(&[EditorInput::Typed(5), EditorInput::Next]), (15, false));
    assert_eq!(send(&[EditorInput::Erase]), (15, true));
    assert_eq!(send(&[EditorInput::Erase, EditorInput::Erase, EditorInput::Erase]), (0, true));
}

#[test]
fn a_count_that_is_too_large_is_refused_by_keyboard_and_keypad() {
    let typed = [3, 0, 0].map(EditorInput::Typed).to_vec();
    let tapped = [[EditorInput::Longer; 2].as_slice(), &[3, 0, 0].map(EditorInput::Digit)].concat();
    for edits in [typed, tapped] {
        let mut page = editor_after_a_move();
        page.send(TableInput::Press(page.pit("A")));
        edits.into_iter().for_each(|edit| page.send(edit));
        let view = page.view();
        assert_eq!(
            (view.scene.board.count(page.pit("A")), view.scene.selected),
            (30, Some(page.pit("A")))
        );
        assert_eq!(view.status, "A count can be 255 at most.");
    }
}

#[test]
fn clear_gives_the_turn_back() {
    let mut page = editor_after_a_move();
    assert_eq!(page.view().actions[1].label, "Their turn");
    choose(&mut page, "Clear");
    assert_eq!(page.view().actions[1].label, "Your turn");
}

#[test]
fn a_board_is_keyed_in_the_same_way_up_and_advised_on() {
    let mut page = editor("game=kalah&opponent=human&side=north");
    choose(&mut page, "Clear");
    key_in(&mut page, "0 0 0 0 2 1 22 0 0 0 0 0 1 22");
    let view = page.view();
    assert_eq!((view.scene.near, &*view.subtitle), (Side::North, "Set up · 48 of 48 stones"));
    assert_eq!(view.scene.board.half(Side::North), [0, 0, 0, 0, 2, 1]);
    choose(&mut page, "Advice");
    assert!(page.view().status.starts_with("Best: f, e, f."), "{}", page.view().status);
    assert_eq!(badges(&page), ["e:2", "f:1,3"]);
    page.send(StudyInput::ShowTaps(false));
    assert_eq!(badges(&page), ["f:★+2", "e:0"]);
    assert!(page.view().scene.badges.iter().all(|badge| badge.tone == Tone::Proved));
    choose(&mut page, "Edit");
    assert_eq!(page.view().scene.board, view.scene.board);
}

#[test]
fn an_impossible_position_is_refused_with_the_reason_and_can_be_undone() {
    let mut page = editor("game=oware");
    tap(&mut page, "C");
    key_in(&mut page, "255");
    choose(&mut page, "Advice");
    assert_eq!(page.last_said(), "No advice yet. There are 299 pieces, but this game has 48.");
    assert!(matches!(page.view().coach, Some(Coach::Editor(_))));
    page.send(TableInput::Undo);
    assert_eq!(page.view().subtitle, "Set up · 48 of 48 seeds");

    let mut page = editor("game=kalah");
    choose(&mut page, "Clear");
    key_in(&mut page, "0 0 0 0 0 0");
    assert_eq!(page.view().status, "Your store, 0 stones. How many?");
    key_in(&mut page, "24 4 0 0 0 0 0 20");
    assert_eq!(page.view().status, "The game would be over. Your pits are all empty.");
}

#[test]
fn each_games_own_state_can_be_set() {
    let marked = |game, name, counts: &str| {
        let mut page = editor(&format!("game={game}"));
        tap(&mut page, name);
        page.send(EditorInput::Mark);
        counts.split_terminator(' ').for_each(|count| key_in(&mut page, count));
        choose(&mut page, "Advice");
        assert_eq!(page.view().title, "Analysis", "{game}: {}", page.view().status);
        let (board, Place::Pit(pit)) = (page.view().scene.board, page.pit(name)) else { panic!() };
        (board.mark(pit), board.owner(pit))
    };
    assert_eq!(marked("toguz", "c", "18"), (Some(Mark::Tuzdyk), Side::North));
    assert_eq!(marked("sungka", "G", "7"), (Some(Mark::Closed), Side::South));
    assert_eq!(marked("namnam", "a", ""), (None, Side::South));
    assert_eq!(marked("bao", "A5", ""), (None, Side::South));
}

#[test]
fn every_game_opens_in_the_editor_ready_for_advice() {
    for game in GameId::ALL {
        let mut page = editor(&format!("game={game}"));
        choose(&mut page, "Advice");
        assert!(page.view().status.starts_with("Best: "), "{game}: {}", page.view().status);
    }
}

#[test]
fn the_editor_changes_game_and_keeps_the_counts_that_fit() {
    let mut page = editor("game=mancala&opponent=human&moves=C");
    let board = page.view().scene.board;
    page.send(Panel::EditorGame);
    let avalanche =
        page.house_rules().sets.into_iter().find(|set| set.label == "Avalanche").unwrap();
    page.send(NewGameInput::Rules(avalanche.rules, avalanche.name));
    page.send(NewGameInput::Edit);
    assert_eq!((page.view().scene.board, page.panel()), (board, None));
    choose(&mut page, "Advice");
    assert_eq!((page.app.rules(), &*page.view().subtitle), (&avalanche.rules, "Avalanche"));

    choose(&mut page, "Edit");
    page.send(NewGameInput::Rules(Rules::new(GameId::Toguz), None));
    page.send(NewGameInput::Edit);
    assert_eq!(page.view().subtitle, "Set up · 162 of 162 balls");
    page.send(StackInput::Back);
    assert_eq!((page.view().title, page.moves()), ("Mancala".into(), "C".into()));
}

#[test]
fn a_reload_keeps_a_board_that_is_half_keyed_in() {
    let mut page = editor("game=oware&side=north&opponent=human&name=Ours");
    choose(&mut page, "Clear");
    key_in(&mut page, "3 0 12");
    let (before, after) = (page.view(), page.reload().view());
    assert_eq!((after.scene.board, after.scene.near), (before.scene.board, Side::North));
    assert_eq!((&*after.title, &*after.subtitle), ("Ours", "Set up · 15 of 48 seeds"));
}
