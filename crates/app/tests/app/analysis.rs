//! The analysis board.

use mancala_app::input::{ShareInput, StackInput, StudyInput, TableInput};
use mancala_app::view::coach::Lines;
use mancala_app::view::scene::Tone;
use mancala_app::{Effect, Input};
use mancala_engine::{Answer, Task};
use mancala_rules::{Side, Turn};

use crate::coach::{act, badges, briefly, choose, engine_lines, tap, think};
use crate::driver::Driver;

#[test]
fn advice_says_that_it_may_change_and_a_long_turn_is_listed_whole() {
    let start = "5-3-4-2-6-4-5-3-4-2-6-4-0-0-S";
    let mut page = Driver::open(&format!("game=mancala&relay=true&capture=none&start={start}"));
    page.send(StackInput::Analyse);
    let request = briefly(page.request.take().unwrap());
    page.replies(request).into_iter().for_each(|reply| page.send(reply));
    assert!(page.view().status.starts_with("Still thinking. Best so far: "));
    assert!(page.last_said().starts_with("Still thinking."), "{}", page.last_said());
    think(&mut page);
    assert!(page.view().status.starts_with("Best: ") && page.last_said().starts_with("Best: "));

    let taps = engine_lines(&page).taps;
    assert!(taps.len() > 6, "{taps:?}");
    page.send(StudyInput::CopyTurn);
    assert_eq!(page.given.pop(), Some(Effect::Copy(taps.join(" "))));
}

#[test]
fn a_turn_that_is_longer_than_the_search_sees_is_listed_to_its_end() {
    let mut page = Driver::open("game=mancala&relay=true&capture=none&view=analysis");
    let mut stretches = 0;
    while let Some(request) = page.request.take() {
        let Task::Analyse { game, .. } = &request.task else { panic!() };
        stretches += usize::from(!game.moves.is_empty());
        let Some(Input::Table(TableInput::Reply(mut reply))) = page.replies(briefly(request)).pop()
        else {
            panic!()
        };
        let Answer::Analysis(analysis) = &mut reply.answer else { panic!() };
        analysis.lines.iter_mut().for_each(|line| line.moves.truncate(3));
        page.send(TableInput::Reply(reply));
    }
    let (taps, mut game) = (engine_lines(&page).taps, page.save().replay().unwrap());
    for tap in &taps {
        assert_eq!(game.turn(), Some(Turn::Open(Side::South)));
        game.play(tap).unwrap();
    }
    assert!(stretches > 1 && game.turn() != Some(Turn::Open(Side::South)), "{taps:?}");
}

#[test]
fn the_best_three_lines_are_numbered_playable_and_can_be_deepened() {
    let mut page = Driver::open("game=toguz&moves=G&view=analysis");
    assert_eq!(engine_lines(&page).longer.unwrap().input, None);
    think(&mut page);
    let Lines { state, longer, lines, .. } = engine_lines(&page);
    assert!(state.starts_with("Depth ") && state.ends_with("Not final"), "{state}");
    assert_eq!(lines.len(), 3);
    page.send(longer.unwrap().input.unwrap());
    let task = page.request.as_ref().map(|request| &request.task);
    assert!(matches!(task, Some(Task::Analyse { limit, .. }) if limit.ms == Some(60_000)));

    let words: Vec<_> = lines[1].moves.iter().flat_map(|it| [it.0.trim(), &it.1]).collect();
    assert_eq!((words[0], words[2]), ("1…", "2."));
    act(&mut page, lines[1].input.clone());
    act(&mut page, TableInput::Redo);
    page.send(ShareInput::CopyRecord);
    let Some(Effect::Copy(record)) = page.given.pop() else { panic!("nothing was copied") };
    assert!(record.contains(words[1]) && record.contains(&format!("2. {}", words[3])), "{record}");

    let mut page = Driver::open("game=kalah&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S&view=analysis");
    think(&mut page);
    let Lines { state, longer, .. } = engine_lines(&page);
    assert_eq!((&*state, longer), ("Final: every move is proved.", None));
}

#[test]
fn a_side_line_leaves_the_main_line_and_the_saved_game_alone() {
    let mut page = Driver::open("game=oware&opponent=human&moves=A.a.B.b");
    let (end, saved) = (page.view().scene.board, page.moves());
    act(&mut page, StackInput::Analyse);
    act(&mut page, TableInput::GoTo(1));
    tap(&mut page, "c F");
    assert_eq!(page.view().subtitle, "Side line from turn 1");
    let aside = page.view().scene.board;
    choose(&mut page, "Main line");
    (0..3).for_each(|_| act(&mut page, TableInput::Redo));
    assert_eq!(page.view().scene.board, end);

    // The side line is still there.
    act(&mut page, TableInput::GoTo(1));
    tap(&mut page, "c");
    act(&mut page, TableInput::Redo);
    assert_eq!(page.view().scene.board, aside);
    assert_eq!(page.moves(), saved);
    act(&mut page, StackInput::Back);
    assert_eq!((page.view().scene.board, page.view().coach), (end, None));
}

#[test]
fn advice_is_never_about_another_position() {
    let mut page = Driver::open("game=oware&moves=A.a.B.b&view=analysis");
    let late = briefly(page.request.take().unwrap());
    page.send(TableInput::Undo);
    page.replies(late).into_iter().for_each(|reply| page.send(reply));
    assert_eq!(badges(&page), [""; 0]);
    think(&mut page);
    let scene = page.view().scene;
    assert_eq!(scene.badges.len(), page.enabled().len());
    assert!(
        scene.badges.iter().all(|it| it.pit.side() == Side::North && it.tone == Tone::Estimate)
    );
}

#[test]
fn the_computer_takes_up_its_turn_after_the_analysis_or_plays_on_from_it() {
    let mut page = Driver::open("game=oware&opponent=1&moves=A");
    let first = page.save().id;
    act(&mut page, StackInput::Analyse);
    assert_eq!(page.moves(), "A");
    page.send(StackInput::Back);
    page.settle();
    assert_eq!(page.save().sheet().moves.len(), 2);

    act(&mut page, StackInput::Analyse);
    act(&mut page, TableInput::Undo);
    choose(&mut page, "Play on");
    assert_eq!((page.moves(), page.save().side), ("A".into(), Side::North));
    assert!(page.save().id != first && page.screen().way_back.is_none());
}

#[test]
fn a_reload_returns_to_a_side_line_and_keeps_the_others() {
    let mut page = Driver::open("game=oware&moves=A.a.B.b&view=analysis");
    tap(&mut page, "C c");
    act(&mut page, StudyInput::Visit(1));
    tap(&mut page, "f F");
    let mut reloaded = page.reload();
    think(&mut reloaded);
    assert_eq!(reloaded.view().scene.board, page.view().scene.board);
    assert_eq!(reloaded.view().subtitle, "Side line from turn 1");
    assert!(reloaded.view().status.starts_with("Best: "));
    act(&mut reloaded, StudyInput::Visit(4));
    tap(&mut reloaded, "C");
    assert_eq!(reloaded.view().moves.lines[1].asides[0].pieces.len(), 2);

    act(&mut reloaded, StackInput::Back);
    assert_eq!(reloaded.reload().view().coach, None);
}

#[test]
fn the_computer_waits_behind_a_reloaded_analysis() {
    let mut page = Driver::open("game=oware&opponent=1&moves=A");
    act(&mut page, StackInput::Analyse);
    let mut page = page.reload();
    think(&mut page);
    page.settle();
    assert_eq!((page.moves(), page.view().title), ("A".into(), "Analysis".into()));
}
