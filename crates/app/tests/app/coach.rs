//! Hints, the analysis board and the editor, and what the review's tests share with them.

use mancala_app::input::{
    EditorInput, NewGameInput, ShareInput, StackInput, StudyInput, TableInput,
};
use mancala_app::view::coach::{Coach, Findings, Lines, Pane, Summary};
use mancala_app::view::scene::Tone;
use mancala_app::words::{Names, Who, punishment, reason};
use mancala_app::{Effect, Input, Panel};
use mancala_engine::{Answer, Engine, Limit, Request, Task};
use mancala_records::{Link, notation};
use mancala_rules::{Event, Game, GameId, Mark, Place, Rules, Side, Turn};

use crate::driver::Driver;

/// Lets the stones fall and the engine answer, counting in nodes so that every run is the same.
pub(crate) fn think(page: &mut Driver) {
    loop {
        if let Some(motion) = &page.view().scene.motion {
            page.send(TableInput::Rest(motion.id));
        } else if let Some(request) = page.request.take() {
            page.replies(briefly(request)).into_iter().for_each(|reply| page.send(reply));
        } else {
            return;
        }
    }
}

pub(crate) fn briefly(mut request: Request) -> Request {
    if let Task::Analyse { limit, .. } = &mut request.task {
        *limit = Limit::nodes(10_000);
    }
    request
}

pub(crate) fn act(page: &mut Driver, input: impl Into<Input>) {
    page.send(input);
    think(page);
}

pub(crate) fn tap(page: &mut Driver, names: &str) {
    names.split(' ').for_each(|name| act(page, TableInput::Press(page.pit(name))));
}

pub(crate) fn choose(page: &mut Driver, label: &str) {
    let action = page.view().actions.into_iter().find(|action| action.label == label);
    act(page, action.unwrap_or_else(|| panic!("no {label} button")).input.unwrap());
}

/// Each badge as `pit:text`.
pub(crate) fn badges(page: &Driver) -> Vec<String> {
    let (scene, shape) = (page.view().scene, page.app.rules().shape());
    scene.badges.iter().map(|badge| format!("{}:{}", shape.name(badge.pit), badge.text)).collect()
}

pub(crate) fn desk(page: &Driver) -> Findings {
    let Some(Coach::Study(desk)) = page.view().coach else { panic!("nothing is being studied") };
    *desk
}

pub(crate) fn summary(page: &Driver) -> Summary {
    let Pane::Review(summary) = desk(page).pane else { panic!("the review is not on show") };
    summary
}

pub(crate) fn engine_lines(page: &Driver) -> Lines {
    let Pane::Engine(lines) = desk(page).pane else { panic!("the lines are not on show") };
    lines
}

fn hint(link: &str) -> Driver {
    let mut page = Driver::open(link);
    act(&mut page, TableInput::Hint);
    page
}

#[test]
fn a_hint_numbers_a_whole_turn_and_keeps_up_with_it() {
    let mut page = hint("game=kalah&opponent=1&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S");
    assert_eq!(badges(&page), ["E:2", "F:1,3"]);
    assert_eq!(page.view().status, "Play F, E, F. You can go again and win.");
    assert_eq!(page.last_said(), page.view().status);
    assert!(page.view().scene.spots[5].label.ends_with("tap 1, 3"));
    tap(&mut page, "F");
    assert_eq!(badges(&page), ["E:1", "F:2"]);
    act(&mut page, TableInput::Undo);
    assert_eq!(badges(&page), [""; 0]);
}

#[test]
fn a_reason_names_the_threat_that_a_move_meets() {
    let link = "game=oware&start=2-0-0-5-0-3-1-0-0-0-0-1-18-18-S";
    let game = link.parse::<Link>().unwrap().game;
    let names = Names::new(GameId::Oware, [Who::You, Who::Computer]);
    let [safe, loose, other] = ["A f", "D f", "F a"].map(|line| line.split(' ').map(String::from));
    let [safe, loose, other] = [safe, loose, other].map(Vec::from_iter);
    assert!(reason(&names, &game, &safe, &[&loose]).starts_with("After D,"), "F allows nothing");
    assert_eq!(
        reason(&names, &game, &safe, &[&other, &loose]),
        "After D, the computer could capture 3 seeds from A."
    );
    let punished = punishment(&names, &game, &loose);
    assert_eq!(punished.unwrap(), "The computer can then capture 3 seeds from A.");
    assert_eq!(punishment(&names, &game, &safe), None);
}

/// What the other player can capture at once after `turn`: each move's count and pits.
fn captures_after(game: &Game, turn: &[&str]) -> Vec<(u32, Vec<String>)> {
    let mut game = game.clone();
    turn.iter().for_each(|token| game.play(token).unwrap());
    let of_move = |token: &String| {
        let (mut total, mut pits) = (0, Vec::new());
        for event in game.preview(token).unwrap() {
            if let Event::Capture { pit, count, .. } = event {
                total += u32::from(count);
                pits.push(Names::new(game.rules().game(), [Who::You, Who::You]).pit(pit));
            }
        }
        (total, pits)
    };
    game.legal().iter().map(of_move).collect()
}

#[test]
fn a_hint_does_not_say_otherwise_of_a_threat_that_few_moves_allow() {
    let page = hint("game=kalah&opponent=5&start=0-4-0-13-0-4-0-0-0-1-0-0-13-13-S");
    assert!(page.view().status.starts_with("Play "));
    assert!(!page.view().status.contains("Otherwise"), "{}", page.view().status);
}

#[test]
fn a_threat_is_named_only_where_it_exists_and_the_advice_prevents_it() {
    let (mut engine, mut named) = (Engine::new(1 << 20), [0, 0]);
    for (id, seed) in
        [GameId::Oware, GameId::Toguz].into_iter().flat_map(|id| (0..6).map(move |seed| (id, seed)))
    {
        let (mut game, names) =
            (Game::opening(Rules::new(id)), Names::new(id, [Who::You, Who::You]));
        while game.turn().is_some() && game.plies().len() < 60 {
            let task = Task::Analyse { game: (&game).into(), limit: Limit::nodes(300) };
            let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
            let lines: Vec<&[String]> = analysis.lines.iter().map(|line| &*line.moves).collect();
            let why = reason(&names, &game, lines[0], &lines[1..]);
            let threat = why.split_once(" capture ").filter(|_| why.starts_with(['O', 'A']));
            if let Some((opening, rest)) = threat {
                let words: Vec<_> =
                    rest.split([' ', ',', '.']).filter(|it| !matches!(*it, "" | "pit")).collect();
                let (count, pit) = (words[0].parse::<u32>().unwrap(), words[3].to_owned());
                let after = opening.strip_prefix("After ").map(|rest| &rest[..1]);
                for token in game.legal() {
                    let open = captures_after(&game, &[&token]);
                    if token == lines[0][0] {
                        assert!(
                            open.iter().all(|it| it.0 <= count / 2 && !it.1.contains(&pit)),
                            "{why}"
                        );
                    } else if after
                        .is_none_or(|named| named == names.pit(id.shape().pit(&token).unwrap()))
                    {
                        assert!(open.iter().any(|it| it.0 == count), "{why} {token}");
                    }
                }
                named[usize::from(after.is_some())] += 1;
            }
            let (legal, step) = (game.legal(), game.plies().len() + 100 * seed);
            game.play(&legal[(step.wrapping_mul(2_654_435_761) >> 9) % legal.len()]).unwrap();
        }
    }
    assert!(named[0] > 0 && named[1] > 10, "too few threats were named: {named:?}");
}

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

fn editor_after_a_move() -> Driver {
    editor("game=kalah&moves=A")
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
fn following_hints_plays_every_game() {
    for game in GameId::ALL {
        let mut page = Driver::open(&format!("game={game}&opponent=human"));
        for played in 0..8 {
            act(&mut page, TableInput::Hint);
            if page.view().actions.iter().any(|action| action.label == "Done") {
                assert_eq!(page.view().status, "Try this layout.");
                choose(&mut page, "Done");
                continue;
            }
            let status = page.view().status;
            while page.save().sheet().moves.len() == played {
                let is_next = |badge: &String| {
                    let (pit, text) = badge.split_once(':')?;
                    matches!(text.split(',').next()?, "1" | "Tap").then(|| pit.to_owned())
                };
                let next = badges(&page).iter().find_map(is_next);
                tap(&mut page, &next.unwrap_or_else(|| panic!("{game}: nothing to tap")));
            }
            let token = notation(&page.save().replay().unwrap(), played);
            assert!(status.starts_with(&format!("Play {token}")), "{game}: {status} {token}");
        }
    }
}

#[test]
fn a_hint_in_the_middle_of_a_move_is_about_that_move() {
    for (pit, answers) in [("A6", ["A5:Tap", "A7:Tap"]), ("A7", ["A6:Tap", "A8:Tap"])] {
        let mut page = Driver::open("game=bao&opponent=human");
        tap(&mut page, pit);
        act(&mut page, TableInput::Hint);
        assert!(answers.contains(&&*badges(&page)[0]), "{:?}", badges(&page));
        act(&mut page, TableInput::Cancel);
        assert_eq!(badges(&page), [""; 0]);
    }
}

#[test]
fn a_hint_does_not_give_away_a_secret_choice() {
    let told = ["A", "D", "G"]
        .map(|secret| hint(&format!("game=congkak&opponent=human&moves={secret}")).view().status);
    assert!(told[0].contains("Both sow at once"), "{}", told[0]);
    assert!(told.iter().all(|each| *each == told[0]), "{told:?}");
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.send(TableInput::Hint);
    let late = briefly(page.request.take().unwrap());
    tap(&mut page, "A");
    page.replies(late).into_iter().for_each(|reply| page.send(reply));
    assert_eq!((badges(&page), page.view().status), (vec![], "Player 2’s turn.".into()));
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

fn editor(link: &str) -> Driver {
    let mut page = Driver::open(link);
    page.send(StackInput::Edit);
    page
}

fn key_in(page: &mut Driver, counts: &str) {
    for count in counts.split(' ') {
        (1..count.len()).for_each(|_| page.send(EditorInput::Longer));
        count.bytes().for_each(|digit| page.send(EditorInput::Digit(digit - b'0')));
    }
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
fn a_reload_keeps_a_board_that_is_half_keyed_in() {
    let mut page = editor("game=oware&side=north&opponent=human&name=Ours");
    choose(&mut page, "Clear");
    key_in(&mut page, "3 0 12");
    let (before, after) = (page.view(), page.reload().view());
    assert_eq!((after.scene.board, after.scene.near), (before.scene.board, Side::North));
    assert_eq!((&*after.title, &*after.subtitle), ("Ours", "Set up · 15 of 48 seeds"));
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
