//! A study that thinks with two workers.

use mancala_app::Input;
use mancala_app::input::{StackInput, StudyInput, TableInput};
use mancala_engine::{Limit, Request, Task};

use crate::coach::{badges, briefly, engine_lines, findings, summary, think};
use crate::driver::Driver;

const GAME: &str = "game=oware&opponent=human&moves=E.c.F.a.C.f.C.b.C.f.D.a.F.c.A.e.C.b.F";
const POSITIONS: usize = 20;

/// Has a worker answer at once, after a search three moves deep.
fn answer(page: &mut Driver, request: Option<Request>) {
    let mut request = request.expect("the worker has a request");
    if let Task::Analyse { limit, .. } | Task::AnalyseMoves { limit, .. } = &mut request.task {
        *limit = Limit::depth(3);
    }
    page.replies(request).into_iter().for_each(|reply| page.send(reply));
}

fn answer_first(page: &mut Driver) {
    let request = page.request.take();
    answer(page, request);
}

fn answer_second(page: &mut Driver) {
    let request = page.second.take();
    answer(page, request);
}

/// A study whose second worker has just become ready.
fn study(link: &str, input: StackInput) -> Driver {
    let mut page = Driver::open(link);
    page.send(input);
    answer_second(&mut page);
    page
}

fn tasks(page: &Driver) -> [Option<Task>; 2] {
    [&page.request, &page.second].map(|request| Some(request.clone()?.task))
}

fn known_positions(page: &Driver) -> usize {
    findings(page).graph.unwrap().points.iter().flatten().count()
}

/// Lets each request take all its time. Returns the position and the time of each worker's requests.
fn review_in_time(page: &mut Driver) -> [Vec<(usize, u32)>; 2] {
    let (mut asked, mut running) = ([Vec::new(), Vec::new()], Vec::new());
    loop {
        for (worker, request) in [page.request.take(), page.second.take()].into_iter().enumerate() {
            let Some(request) = request else { continue };
            let Task::Analyse { game, limit } = &request.task else { panic!("{request:?}") };
            asked[worker].push((game.moves.len(), limit.ms.unwrap()));
            running.push((page.now.steady + u64::from(limit.ms.unwrap()), request));
        }
        running.sort_by_key(|&(end, _)| std::cmp::Reverse(end));
        let Some((end, request)) = running.pop() else { return asked };
        page.now.steady = end;
        answer(page, Some(request));
    }
}

#[test]
fn two_workers_give_the_same_review_in_half_the_time() {
    let mut alone = Driver::open(GAME);
    alone.send(StackInput::Review);
    alone.second = None;
    let [all, _] = review_in_time(&mut alone);

    let mut page = study(GAME, StackInput::Review);
    let [first, second] = review_in_time(&mut page);
    let run = |asked: &[(usize, u32)]| Vec::from_iter(asked[..10].iter().map(|it| it.0));
    assert_eq!(run(&first), Vec::from_iter((10..POSITIONS).rev()));
    assert_eq!(run(&second), Vec::from_iter((0..10).rev()));
    assert_eq!((second[0].1, first.len() + second.len()), (all[0].1, all.len()));
    assert!(page.now.steady * 18 < alone.now.steady * 10, "{:?}", (page.now, alone.now));
    assert_eq!((summary(&page).progress, known_positions(&page)), (None, POSITIONS));
}

#[test]
fn a_worker_takes_over_from_one_that_is_slow_or_has_failed() {
    let mut page = study(GAME, StackInput::Review);
    while page.request.is_some() {
        answer_first(&mut page);
    }
    assert_eq!(known_positions(&page), POSITIONS - 1);
    let late = page.second.take();
    page.send(StudyInput::SecondFailed);
    answer(&mut page, late);
    assert_eq!(known_positions(&page), POSITIONS - 1);
    think(&mut page);
    assert_eq!((summary(&page).progress, known_positions(&page)), (None, POSITIONS));
    assert_eq!((page.notice(), page.second), (String::new(), None));
}

#[test]
fn a_review_goes_on_while_a_side_line_has_the_first_worker() {
    let mut page = study(GAME, StackInput::Review);
    page.send(TableInput::Press(page.pit("a")));
    while page.second.is_some() {
        answer_second(&mut page);
    }
    assert_eq!((summary(&page).progress, known_positions(&page)), (None, POSITIONS));
}

#[test]
fn a_long_look_is_shared_and_finds_what_one_worker_does() {
    let mut page = study("game=toguz&opponent=human&moves=G", StackInput::Analyse);
    assert!(matches!(tasks(&page), [Some(Task::Analyse { .. }), None]));
    answer_first(&mut page);
    let alone = (badges(&page), engine_lines(&page).lines);

    let shares = tasks(&page).map(|task| match task {
        Some(Task::AnalyseMoves { moves, .. }) => moves,
        other => panic!("{other:?}"),
    });
    assert_eq!(shares.concat().len(), alone.0.len(), "each move is dealt once: {shares:?}");
    answer_second(&mut page);
    assert!(page.view().status.starts_with("Still thinking."));
    answer_first(&mut page);
    assert!(page.view().status.starts_with("Best: "));
    assert_eq!((badges(&page), engine_lines(&page).lines), alone);
}

#[test]
fn a_quick_look_is_shared_unless_the_endgame_tables_have_the_position() {
    let mut page = study("game=oware&opponent=human&moves=E", StackInput::Analyse);
    page.send(TableInput::Undo);
    let shares = tasks(&page).map(|task| match task {
        Some(Task::AnalyseMoves { moves, limit, .. }) => (moves.concat(), limit.ms),
        other => panic!("{other:?}"),
    });
    assert_eq!(shares, [("ACE".into(), Some(1_200)), ("BDF".into(), Some(1_200))]);

    let ending = "game=oware&opponent=human&start=1-1-1-1-1-1-1-1-1-1-2-2-17-17-S&moves=A";
    let mut page = study(ending, StackInput::Analyse);
    page.send(TableInput::Undo);
    assert!(matches!(tasks(&page), [Some(Task::Analyse { .. }), None]));
}

#[test]
fn a_second_worker_that_is_slow_to_start_joins_the_long_look() {
    let mut page = Driver::open(GAME);
    page.send(StackInput::Analyse);
    answer_first(&mut page);
    assert!(matches!(tasks(&page), [Some(Task::Analyse { .. }), _]));
    answer_second(&mut page);
    assert!(matches!(
        tasks(&page),
        [Some(Task::AnalyseMoves { .. }), Some(Task::AnalyseMoves { .. })]
    ));
}

#[test]
fn a_look_is_drawn_only_when_its_lines_change() {
    let mut page = study(GAME, StackInput::Analyse);
    answer_first(&mut page);
    assert!(page.app.needs_drawing());
    // The lines wait for the other worker's share.
    answer_second(&mut page);
    assert!(!page.app.needs_drawing());
    answer_first(&mut page);
    assert!(page.app.needs_drawing());
}

#[test]
fn a_review_is_drawn_once_a_second_and_at_its_end() {
    let (mut page, mut drawn) = (study(GAME, StackInput::Review), Vec::new());
    page.second = None;
    page.send(StudyInput::SecondFailed);
    while page.request.is_some() {
        page.now.steady += 250;
        answer_first(&mut page);
        drawn.push(page.app.needs_drawing());
    }
    assert_eq!(drawn[..6], [true, false, false, false, true, false]);
    assert_eq!(drawn.last(), Some(&true));
}

#[test]
fn the_first_worker_takes_a_whole_look_when_the_second_fails() {
    let mut page = study(GAME, StackInput::Analyse);
    answer_first(&mut page);
    page.second = None;
    page.send(StudyInput::SecondFailed);
    assert!(matches!(tasks(&page), [Some(Task::Analyse { .. }), None]));
    think(&mut page);
    assert!(page.view().status.starts_with("Best: "));
}

#[test]
fn a_step_moves_both_workers_on_and_a_late_answer_is_dropped() {
    let mut page = study(GAME, StackInput::Analyse);
    answer_first(&mut page);
    let late = page.second.take();
    page.send(TableInput::Undo);
    for task in tasks(&page) {
        assert_eq!(task.unwrap().game().unwrap().moves.len(), POSITIONS - 2);
    }
    answer(&mut page, late);
    assert_eq!(badges(&page), [""; 0]);
}

#[test]
fn both_workers_rest_while_the_page_is_hidden() {
    for input in [StackInput::Review, StackInput::Analyse] {
        let mut page = study(GAME, input);
        answer_first(&mut page);
        let (before, shown) = (tasks(&page), badges(&page));
        page.send(StackInput::Hidden(true));
        assert_eq!(tasks(&page), [Some(Task::Stop), Some(Task::Stop)]);
        answer_first(&mut page);
        answer_second(&mut page);
        assert_eq!(tasks(&page), [None, None]);

        page.send(StackInput::Hidden(false));
        let games = |tasks: [Option<Task>; 2]| {
            tasks.map(|task| match task {
                Some(Task::Analyse { game, .. } | Task::AnalyseMoves { game, .. }) => game,
                other => panic!("{other:?}"),
            })
        };
        assert_eq!((games(tasks(&page)), badges(&page)), (games(before), shown));
    }
}

#[test]
fn a_secret_choice_and_a_set_up_are_not_shared() {
    for link in ["game=sungka&opponent=human", "game=omweso&opponent=human"] {
        let mut page = study(link, StackInput::Analyse);
        let quick = briefly(page.request.take().unwrap());
        page.replies(quick).into_iter().for_each(|reply: Input| page.send(reply));
        assert!(matches!(tasks(&page), [Some(Task::Analyse { .. }), None]), "{link}");
    }
}

#[test]
fn only_a_study_without_the_solver_has_a_second_worker() {
    let mut page = Driver::open("game=oware&opponent=6");
    page.press("A");
    page.send(TableInput::Hint);
    assert!(!page.has_second);
    page.send(StackInput::Analyse);
    assert!(page.has_second);
    page.send(StackInput::Back);
    assert!(!page.has_second);

    assert!(!Driver::open("game=kalah&opponent=human&moves=C&view=analysis").has_second);
}
