//! The mined puzzles: their files, their ticks, the choice of the next, and a wrong try.

use std::collections::BTreeSet;

use mancala_app::Variant;
use mancala_app::input::{
    LearnInput, LibraryInput, PageInput, PuzzleInput, StackInput, TableInput,
};
use mancala_engine::{Answer, Engine, Limit, Task};
use mancala_records::Link;
use mancala_rules::{Game, GameId, Side};

use crate::driver::{Browser, Driver};
use crate::memory::Memory;

/// A puzzle's start and its solution.
pub(crate) type Puzzle = (Game, Vec<String>);

fn file(variant: Variant) -> String {
    let path = format!("{}/data/puzzles/{}.txt", env!("CARGO_MANIFEST_DIR"), variant.id());
    std::fs::read_to_string(path).unwrap()
}

fn read(variant: Variant, line: &str) -> Puzzle {
    let fields: Vec<String> =
        line.split(' ').take_while(|&field| field != "was").map(str::to_owned).collect();
    let opening = Link::new(Game::opening(variant.rules()));
    let link: Link = format!("{opening}&start={}", fields[2]).parse().unwrap();
    (link.game, fields[3..].to_vec())
}

fn puzzle(variant: impl Into<Variant>, index: usize) -> Puzzle {
    let variant = variant.into();
    read(variant, file(variant).lines().nth(index).unwrap())
}

/// One in every `step` of a game's puzzles, each with its index.
fn sample(variant: Variant, step: usize) -> Vec<(usize, Puzzle)> {
    let file = file(variant);
    file.lines().enumerate().step_by(step).map(|(at, line)| (at, read(variant, line))).collect()
}

impl Driver {
    fn at_puzzle(game: impl Into<Variant>, index: usize) -> Driver {
        let mut page = Driver::open("");
        page.send(LearnInput::Puzzle(game.into(), index));
        page
    }

    pub(crate) fn solve(&mut self, (start, solution): &Puzzle) {
        let mut game = start.clone();
        for token in solution {
            match game.turn().unwrap().mover() {
                Side::South => self.make(&mut game, token),
                Side::North => game.play(token).unwrap(),
            }
        }
        assert_eq!(self.view().scene.board, game.board());
    }

    /// The puzzle that is on the board, at its start.
    pub(crate) fn puzzle(&self) -> Puzzle {
        let link: Link = self.share().fragment.parse().unwrap();
        let fragment = Link::new(link.game.clone()).to_string();
        let board = format!(" {} ", fragment.rsplit_once("start=").unwrap().1);
        let variant = Variant::of(link.game.rules());
        read(variant, file(variant).lines().find(|line| line.contains(&board)).unwrap())
    }

    /// Plays a wrong move in it, and takes that back.
    pub(crate) fn miss(&mut self) {
        let (mut game, solution) = self.puzzle();
        let wrong = game.legal().into_iter().find(|token| *token != solution[0]).unwrap();
        self.make(&mut game, &wrong);
        self.click("Try again");
    }

    pub(crate) fn solved(&mut self, game: impl Into<Variant>) -> usize {
        self.send(LearnInput::Browse(Some(game.into())));
        self.contents().puzzles.done()
    }
}

#[test]
fn every_puzzle_is_legal_and_a_main_game_has_a_year_of_different_ones() {
    let main = ["mancala", "kalah", "oware", "toguz", "mangala", "sungka", "bao"];
    for variant in Variant::all() {
        let (file, mut boards) = (file(variant), BTreeSet::new());
        for line in file.lines() {
            let (mut game, solution) = read(variant, line);
            assert!(game.legal().len() >= 3 && boards.insert(line.split(' ').nth(2)), "{line}");
            solution.iter().for_each(|token| game.play(token).expect(line));
            assert_eq!(game.plies().last().unwrap().mover(), Side::South, "{line}");
        }
        let least = if main.contains(&variant.id()) { 366 } else { 30 };
        // The order of the days takes in every puzzle only if there are fewer than its stride.
        assert!((least..10_007).contains(&boards.len()), "{}", variant.id());
    }
}

#[test]
fn puzzles_of_every_game_are_solved_by_pressing_pits() {
    for variant in Variant::all() {
        let (sample, mut page) = (sample(variant, 47), Driver::open(""));
        for (index, puzzle) in &sample {
            page.send(LearnInput::Puzzle(variant, *index));
            page.solve(puzzle);
            assert!(page.view().status.starts_with("Solved!"), "{} {index}", variant.id());
        }
        assert_eq!(page.reload().solved(variant), sample.len());
    }
}

#[test]
fn every_tick_and_link_of_the_first_release_still_has_its_puzzle() {
    let ticks = include_str!("../fixtures/progress-1-every-puzzle.json");
    let mut page = Driver::holding("progress", ticks);
    assert_eq!(Variant::all().map(|variant| page.solved(variant)).sum::<usize>(), 680);
    let stored: serde_json::Value = serde_json::from_str(ticks).unwrap();
    for id in stored["data"]["puzzles"].as_array().unwrap().iter().step_by(30) {
        let pair = format!("puzzle={}", id.as_str().unwrap());
        page.send(PageInput::Link(pair.clone()));
        assert!(page.share().fragment.ends_with(&pair));
    }
}

#[test]
fn a_tab_of_the_first_release_comes_back_to_its_puzzle() {
    let shown = Driver::at_puzzle(GameId::Kalah, 5);
    let fragment = shown.share().fragment;
    let id = fragment.rsplit_once('=').unwrap().1;
    let layer = format!(r#"{{"course":null,"id":"{id}","moves":[],"finished":false}}"#);
    let desk = format!(r#"{{"version":1,"data":{{"exercise":{layer}}}}}"#);
    let page = Browser::default().open_with(Memory::holding("desk", &desk), "");
    assert_eq!(page.view().subtitle, shown.view().subtitle);
}

#[test]
fn the_solver_finds_one_winning_move_in_mancala_and_kalah() {
    let mut engine = Engine::new(16 << 20);
    for game in [GameId::Mancala, GameId::Kalah] {
        for (_, (start, solution)) in &sample(game.into(), 19) {
            let task = Task::Analyse { game: start.into(), limit: Limit::default() };
            let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
            assert!(analysis.lines.iter().all(|line| line.proved));
            let sound = analysis.lines.iter().filter(|line| line.score >= 0);
            assert_eq!(sound.map(|line| line.token()).collect::<Vec<_>>(), [&solution[0]]);
        }
    }
}

#[test]
fn a_mended_puzzle_keeps_its_link_and_has_one_move_that_does_not_lose() {
    let (start, solution) = Driver::open("puzzle=mangala-fbfabf1b").puzzle();
    assert_eq!(start.board(), puzzle(GameId::Mangala, 156).0.board());
    let task = Task::Analyse { game: (&start).into(), limit: Limit::default() };
    let Answer::Analysis(analysis) = Engine::new(16 << 20).run(task, || 0.0) else { panic!() };
    let sound = analysis.lines.iter().filter(|line| line.score >= 0);
    assert_eq!(sound.map(|line| line.token()).collect::<Vec<_>>(), [&solution[0]]);
}

#[test]
fn a_wrong_try_is_answered_on_the_board_and_can_be_taken_back() {
    for game in Variant::all() {
        let puzzle = &puzzle(game, 3);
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
    let (start, solution) = &puzzle(GameId::Oware, 0);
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
    assert_eq!(page.view().scene.board, puzzle(GameId::Oware, 0).0.board());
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
    let first = &puzzle(GameId::Kalah, 0).1[0];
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
fn being_shown_a_move_earns_no_tick_until_another_day() {
    let ways: [fn(&mut Driver); 2] = [
        |page| page.click("Show me"),
        |page| [StackInput::Analyse, StackInput::Back].into_iter().for_each(|it| page.send(it)),
    ];
    for be_shown in ways {
        let mut page = Driver::at_puzzle(GameId::Oware, 4);
        be_shown(&mut page);
        let mut page = page.reload();
        for (day, ticks) in [(0, 0), (0, 0), (1, 1)] {
            page.go_to_day(day);
            page.send(LearnInput::Puzzle(GameId::Oware.into(), 4));
            page.solve(&puzzle(GameId::Oware, 4));
            assert_eq!(page.view().status.contains("by yourself"), ticks == 0);
            assert_eq!(page.solved(GameId::Oware), ticks);
        }
    }
}

#[test]
fn puzzles_rise_and_fall_with_skill() {
    let mut page = Driver::open("");
    page.send(PuzzleInput::Next(GameId::Kalah.into(), None));
    let (mut grades, mut seen) = (String::new(), BTreeSet::new());
    for count in 0..16 {
        grades.extend(page.view().subtitle.rsplit(' ').next().unwrap().chars().next());
        assert!(seen.insert(page.share().fragment));
        match count {
            11 => page.miss(),
            12 | 13 => page.click("Show me"),
            _ => {}
        }
        page.solve(&page.puzzle());
        page.click("Next puzzle");
    }
    assert_eq!(grades, "EEEEEMMMMMHHMMMM");
    page.send(LearnInput::Browse(Some(GameId::Oware.into())));
    assert_eq!(page.contents().puzzles.fitting.detail, "Easy");
}

#[test]
fn a_theme_or_a_grade_is_kept_to_across_a_reload() {
    for name in ["Set a trap", "Hard"] {
        let mut page = Driver::open("");
        let entry = |page: &mut Driver| {
            page.send(LearnInput::Browse(Some(GameId::Oware.into())));
            let list = page.contents().puzzles;
            list.themes.into_iter().chain(list.grades).find(|it| it.name == name).unwrap()
        };
        let input = entry(&mut page).input;
        page.send(input);
        for _ in 0..3 {
            page = page.reload();
            assert!(page.view().title == name || page.view().subtitle.ends_with(name));
            page.solve(&page.puzzle());
            page.click("Next puzzle");
        }
        assert!(entry(&mut page).detail.starts_with("3 of "));
    }
}

#[test]
fn a_backup_adds_its_progress_to_the_devices() {
    let [mut phone, mut tablet] = [0, 1].map(|index| {
        let mut page = Driver::at_puzzle(GameId::Oware, index);
        page.solve(&puzzle(GameId::Oware, index));
        page
    });
    tablet.take_text(&phone.download(LibraryInput::BackUp).1);
    assert_eq!(tablet.reload().solved(GameId::Oware), 2);
}

#[test]
fn avalanche_has_puzzles_of_its_own_that_never_speak_of_captures() {
    let avalanche = Variant::all().find(|variant| variant.id() == "avalanche").unwrap();
    for (index, puzzle) in sample(avalanche, 11) {
        let mut page = Driver::at_puzzle(avalanche, index);
        let task = page.view().status;
        page.click("Show me");
        let hint = page.view().status;
        page.solve(&puzzle);
        let words = [task, hint, page.view().status].join(" ");
        assert!(!words.contains("captur"), "{words}");
    }
    let mut page = Driver::open(&Driver::at_puzzle(avalanche, 1).share().fragment);
    assert_eq!(page.view().subtitle, "Avalanche puzzle 2 · Easy");
    page.solve(&puzzle(avalanche, 1));
    assert_eq!([page.solved(avalanche), page.solved(GameId::Mancala)], [1, 0]);
}
