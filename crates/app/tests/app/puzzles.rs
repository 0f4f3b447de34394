//! Every puzzle, solved against the rules, and what a wrong try is answered with.

use std::collections::BTreeSet;

use mancala_app::Variant;
use mancala_app::input::{LearnInput, LibraryInput, PageInput, StackInput, TableInput};
use mancala_engine::{Answer, Engine, Limit, Task};
use mancala_records::Link;
use mancala_rules::{Game, GameId, Side};

use crate::driver::Driver;

/// A game's puzzles: each one's start and solution.
fn puzzles(variant: impl Into<Variant>) -> Vec<(Game, Vec<String>)> {
    let variant = variant.into();
    let (game, opening) = (variant.id(), Link::new(Game::opening(variant.rules())));
    let path = format!("{}/data/puzzles/{game}.txt", env!("CARGO_MANIFEST_DIR"));
    let read = |line: &str| {
        let fields: Vec<String> = line.split(' ').map(str::to_owned).collect();
        let link: Link = format!("{opening}&start={}", fields[2]).parse().unwrap();
        (link.game, fields[3..].to_vec())
    };
    std::fs::read_to_string(path).unwrap().lines().map(read).collect()
}

impl Driver {
    fn at_puzzle(game: impl Into<Variant>, index: usize) -> Driver {
        let mut page = Driver::open("");
        page.send(LearnInput::Puzzle(game.into(), index));
        page
    }

    fn solve(&mut self, (start, solution): &(Game, Vec<String>)) {
        let mut game = start.clone();
        for token in solution {
            match game.turn().unwrap().mover() {
                Side::South => self.make(&mut game, token),
                Side::North => game.play(token).unwrap(),
            }
        }
        assert_eq!(self.view().scene.board, game.board());
    }

    fn solved(&mut self, game: impl Into<Variant>) -> usize {
        self.send(LearnInput::Browse(Some(game.into())));
        self.contents().puzzles.done()
    }
}

#[test]
fn every_puzzle_can_be_solved_and_has_a_link_of_its_own() {
    let mut links = BTreeSet::new();
    for game in Variant::all() {
        let few = ["wari", "sungka", "congkak", "namnam", "bao-kujifunza", "omweso"];
        let many = !few.contains(&game.id());
        let (all, mut page) = (puzzles(game), Driver::at_puzzle(game, 0));
        assert!(all.len() >= if many { 100 } else { 30 }, "{}", game.id());
        for puzzle in &all {
            assert!(puzzle.0.legal().len() >= 3 && links.insert(page.share().fragment));
            page.solve(puzzle);
            assert!(page.view().status.starts_with("Solved!"), "{} {:?}", game.id(), puzzle.1);
            page.click("Next puzzle");
        }
        assert_eq!(page.reload().solved(game), all.len());
        let grades = page.reload().grades(game);
        assert_eq!(grades, ["Easy", "Medium", "Hard"]);
    }
}

impl Driver {
    fn grades(&mut self, game: Variant) -> Vec<String> {
        self.send(LearnInput::Browse(Some(game)));
        self.contents().puzzles.grades.into_iter().map(|grade| grade.name).collect()
    }
}

#[test]
fn the_solver_finds_one_winning_move_in_mancala_and_kalah() {
    let mut engine = Engine::new(16 << 20);
    for game in [GameId::Mancala, GameId::Kalah] {
        for (start, solution) in puzzles(game).iter().step_by(5) {
            let task = Task::Analyse { game: start.into(), limit: Limit::default() };
            let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
            assert!(analysis.lines.iter().all(|line| line.proved));
            let sound = analysis.lines.iter().filter(|line| line.score >= 0);
            assert_eq!(sound.map(|line| line.token()).collect::<Vec<_>>(), [&solution[0]]);
        }
    }
}

#[test]
fn a_wrong_try_is_answered_on_the_board_and_can_be_taken_back() {
    for game in Variant::all() {
        let puzzle = &puzzles(game)[3];
        let (mut page, mut tried) = (Driver::at_puzzle(game, 3), puzzle.0.clone());
        let wrong = tried.legal().into_iter().find(|token| *token != puzzle.1[0]).unwrap();
        page.make(&mut tried, &wrong);
        assert!(page.view().status.starts_with("Not that one."), "{}", game.id());
        assert_eq!(page.last_said(), page.view().status);
        let answered = page.app.log().any(|(_, line)| line.starts_with("The computer played"));
        assert!(answered || page.view().scene.turn == "none", "{}", game.id());
        assert_eq!(page.reload().solved(game), 0);
        page.click("Try again");
        page.solve(puzzle);
        assert_eq!(page.solved(game), 1);
    }
}

fn wrong_try() -> Driver {
    let (start, solution) = &puzzles(GameId::Oware)[0];
    let wrong = start.legal().into_iter().find(|token| *token != solution[0]).unwrap();
    let mut page = Driver::at_puzzle(GameId::Oware, 0);
    page.send(TableInput::Press(page.pit(&wrong)));
    page
}

#[test]
fn a_refutation_that_comes_after_undo_is_not_played() {
    let mut page = wrong_try();
    page.send(TableInput::Undo);
    page.settle();
    assert_eq!(page.view().scene.board, puzzles(GameId::Oware)[0].0.board());
}

#[test]
fn a_wrong_try_is_still_refused_without_the_engine() {
    let mut page = wrong_try();
    page.request = None;
    page.send(TableInput::EngineFailed);
    page.settle();
    assert_eq!(page.view().status, "Not that one. There is a better move.");
    assert_eq!(page.button(), "Try again");
}

#[test]
fn a_hint_marks_the_pit_and_a_preview_does_not() {
    let mut page = Driver::at_puzzle(GameId::Kalah, 0);
    let first = &puzzles(GameId::Kalah)[0].1[0];
    page.send(TableInput::Consider(page.app.rules().shape().pit(first)));
    assert_eq!(page.view().scene.preview, None);
    page.click("Show me");
    assert!(page.last_said().starts_with(&format!("Play {first}.")));
    let scene = page.view().scene;
    let marked = scene.spots.iter().filter(|spot| spot.marked);
    assert!(marked.map(|spot| spot.pit).eq(page.app.rules().shape().pit(first)));
}

#[test]
fn a_link_opens_its_puzzle_in_front_of_the_game() {
    let shown = Driver::at_puzzle(GameId::BaoKujifunza, 7);
    let playing = Driver::open("game=oware&opponent=human&moves=A");
    let mut page = playing.tab(&shown.share().fragment);
    assert_eq!(page.view().subtitle, shown.view().subtitle);
    page.send(StackInput::Back);
    assert_eq!((page.view().title.as_str(), page.moves().as_str()), ("Oware", "A"));
    page.send(PageInput::Link("#puzzle=oware-<b>".into()));
    assert!(page.notice().contains("no puzzle called “oware-<b>”"));
}

#[test]
fn each_day_has_another_puzzle_until_all_have_had_their_turn() {
    let daily = |now| {
        let mut page = Driver::open("");
        page.now.wall = now;
        page.send(LearnInput::Browse(Some(GameId::Sungka.into())));
        format!("{:?}", page.contents().puzzles.lead.unwrap().input)
    };
    let (day, all) = (24 * 60 * 60 * 1000, puzzles(GameId::Sungka).len());
    assert_eq!(daily(20_000 * day), daily(20_001 * day - 1));
    assert_eq!((0..all as u64).map(|each| daily(each * day)).collect::<BTreeSet<_>>().len(), all);
}

#[test]
fn a_backup_adds_its_progress_to_the_devices() {
    let [mut phone, mut tablet] = [0, 1].map(|index| {
        let mut page = Driver::at_puzzle(GameId::Oware, index);
        page.solve(&puzzles(GameId::Oware)[index]);
        page
    });
    tablet.take_text(&phone.download(LibraryInput::BackUp).1);
    assert_eq!(tablet.reload().solved(GameId::Oware), 2);
}

#[test]
fn avalanche_has_puzzles_of_its_own_that_never_speak_of_captures() {
    let avalanche = Variant::all().find(|variant| variant.id() == "avalanche").unwrap();
    for (index, puzzle) in puzzles(avalanche).iter().enumerate() {
        let mut page = Driver::at_puzzle(avalanche, index);
        let task = page.view().status;
        page.click("Show me");
        let hint = page.view().status;
        page.solve(puzzle);
        let words = [task, hint, page.view().status].join(" ");
        assert!(!words.contains("captur"), "{words}");
    }
    let mut page = Driver::open(&Driver::at_puzzle(avalanche, 0).share().fragment);
    assert_eq!(page.view().subtitle, "Avalanche puzzle 1 · Easy");
    page.solve(&puzzles(avalanche)[0]);
    assert_eq!([page.solved(avalanche), page.solved(GameId::Mancala)], [1, 0]);
}
