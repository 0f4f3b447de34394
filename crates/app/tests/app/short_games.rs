//! The short games between Bao's lessons.

use mancala_app::input::{StackInput, TableInput};
use mancala_engine::{Answer, Engine, Level, Task};
use mancala_rules::{Game, GameId, Side, Start};

use crate::driver::{Browser, Driver};
use crate::lessons::{Lesson, begin, series};
use crate::memory::Memory;

fn games() -> Vec<Lesson> {
    series(GameId::Bao.into()).into_iter().filter(|lesson| lesson.kind == "game").collect()
}

fn choose(game: &Game, level: u8, seed: u32) -> String {
    let task = Task::Move { game: game.into(), level: Level::new(level).unwrap(), seed };
    let Answer::Move(line) = Engine::new(1 << 20).run(task, || 0.0) else { panic!() };
    line.token().to_owned()
}

/// A game from the position on the board.
fn shown(page: &Driver) -> Game {
    Game::new(*page.app.rules(), Start::Board(page.view().scene.board)).unwrap()
}

#[test]
fn no_more_than_five_rules_of_bao_come_without_a_game() {
    let mut rules = series(GameId::Bao.into());
    rules.retain(|lesson| lesson.kind != "strategy");
    let runs: Vec<_> = rules.split(|lesson| lesson.kind == "game").map(<[_]>::len).collect();
    assert!(runs.iter().all(|run| (1..=5).contains(run)), "{runs:?}");
    assert_eq!(runs.iter().sum::<usize>(), 18);
}

#[test]
fn a_beginner_mostly_wins_them_in_a_few_moves() {
    for lesson in games() {
        let is_won_soon = |&seed: &u32| {
            let mut game = lesson.start.clone();
            while let Some(turn) = game.turn().filter(|_| game.plies().len() < 24) {
                let level = if turn.mover() == Side::South { 2 } else { 1 };
                game.play(&choose(&game, level, seed)).unwrap();
            }
            game.outcome().is_some_and(|outcome| outcome.winner == Some(Side::South))
        };
        let won = (100..120).filter(is_won_soon).count();
        assert!(won >= 14, "{}: {won} of 20", lesson.id);
    }
}

#[test]
fn each_is_played_against_the_computer_and_leads_back_to_the_lessons() {
    for lesson in games() {
        let (mut page, _) = begin(&lesson);
        page.assert_brief();
        assert_eq!(page.labels(), ["Skip this game"]);
        while page.view().scene.turn != "none" {
            let mut game = shown(&page);
            let token = choose(&game, 3, 0);
            page.make(&mut game, &token);
            page.assert_brief();
        }
        assert!(page.view().moves.played > 1, "{}: the computer has moved", lesson.id);
        assert_eq!(page.last_said(), page.view().status);
        assert_eq!(page.labels(), ["Next"], "{} is won", lesson.id);
        assert!(page.shelf.text("progress").contains(lesson.id));
        page.click("Next");
        assert!(page.view().subtitle.contains(&format!("lesson {} of", lesson.index + 2)));
        page.send(StackInput::Back);
        assert_eq!((page.screen().way_back, page.moves()), (None, String::new()));
    }
}

#[test]
fn a_lost_game_can_be_played_again_or_left_behind() {
    let lesson = games().pop().unwrap();
    let (mut page, _) = begin(&lesson);
    // Someone who always takes the first move in the list loses sooner or later.
    for _ in 0..5_000 {
        match &*page.button() {
            "Try again" => break,
            "Next" => page.send(lesson.open.clone()),
            _ => {
                let token = shown(&page).legal().remove(0);
                page.send(TableInput::Move(token));
                page.settle();
            }
        }
    }
    assert!(page.view().status.starts_with("The computer won"));
    assert_eq!(page.labels(), ["Try again", "Next"]);
    page.click("Try again");
    assert_eq!(page.view().scene.board, lesson.start.board());
}

#[test]
fn it_outlasts_a_reload_an_undo_and_a_failed_engine() {
    let lesson = games().remove(0);
    let (mut page, game) = begin(&lesson);
    let token = game.legal().remove(0);
    page.send(TableInput::Move(token.clone()));
    let late = page.request.take().unwrap();
    page.send(TableInput::Undo);
    page.replies(late).into_iter().for_each(|reply| page.send(reply));
    page.settle();
    assert_eq!(page.view().scene.board, game.board(), "a late reply is not played");

    page.send(TableInput::Move(token));
    page.request = None;
    page.send(TableInput::EngineFailed);
    page.settle();
    assert_eq!(page.labels(), ["Try again"]);
    let mut later = page.reload();
    later.settle();
    assert_eq!((later.view().title, later.view().moves.played), (page.view().title, 2));
    page.click("Try again");
    assert_eq!(page.view().moves.played, 2);
    page.send(TableInput::Undo);
    assert_eq!(page.view().scene.board, game.board());
}

#[test]
fn a_stored_one_is_opened() {
    let desk = Memory::holding("desk", include_str!("../fixtures/desk-2-short-game.json"));
    assert_eq!(Browser::default().open_with(desk, "").view().title, "Game: with a house");
}
