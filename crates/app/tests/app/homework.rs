//! Homework, from the teacher's board to the pupil's.

use mancala_app::input::{
    Content, EditorInput, PageInput, PuzzleInput, ShareInput, StackInput, TableInput,
};
use mancala_app::view::Sheet;
use mancala_app::{Effect, Need, Panel, Variant};
use mancala_records::Link;
use mancala_rules::{Game, GameId, MoveKind, Rules, Side, Turn};

use crate::driver::Driver;

const FIXTURE: &str = include_str!("../fixtures/homework-1.txt");

/// A teacher who has begun to set homework from the end of this game.
fn teacher(game: &Game) -> Driver {
    let mut page = Driver::open(&format!("{}&view=analysis", Link::new(game.clone())));
    page.send(PuzzleInput::SetHomework);
    page
}

impl Driver {
    /// Ends the answer, types a question and copies the link.
    fn set(&mut self, question: &str) -> String {
        self.click("Done");
        self.send(PuzzleInput::Question(question.to_owned()));
        self.send(ShareInput::Copy(Content::Puzzle));
        let Some(Effect::Share { fragment, .. }) = self.given.pop() else { panic!("no link") };
        let Some((_, Sheet::Homework(form))) = self.screen().sheet else { panic!("no panel") };
        assert_eq!(form.fragment, fragment);
        fragment
    }

    fn enter(&mut self, game: &mut Game, token: &str) {
        if MoveKind::of(token) == MoveKind::Swap {
            game.play(token).unwrap();
            self.click("Swap sides");
        } else {
            self.make(game, token);
        }
    }
}

/// Has a teacher play up to four moves from the end of a game, and a pupil answer.
fn round_trip(start: &Game) {
    let (mut page, mut game, mut answer) = (teacher(start), start.clone(), Vec::new());
    while answer.len() < 4 && game.round() == start.round() && game.turn().is_some() {
        let token = game.legal().pop().unwrap();
        page.enter(&mut game, &token);
        answer.push(token);
    }
    let link = page.set("Why?");
    let (mut pupil, mut game) = (Driver::open(&link), start.clone());
    let side = start.turn().unwrap().mover();
    assert_eq!((pupil.view().status.as_str(), pupil.view().scene.near), ("Why?", side), "{link}");
    assert_eq!((pupil.app.rules(), pupil.view().scene.board), (start.rules(), start.board()));
    for token in &answer {
        match game.turn().unwrap().mover() == side {
            true => pupil.enter(&mut game, token),
            false => game.play(token).unwrap(),
        }
    }
    assert_eq!(pupil.view().status, "Solved! That is the answer.", "{link}");
    assert_eq!(pupil.view().scene.board, page.view().scene.board);
}

fn after(rules: Rules, moves: usize) -> Game {
    let mut game = Game::opening(rules);
    for _ in 0..moves {
        // Set-ups are not listed.
        let token = game.legal().into_iter().next();
        game.play(token.as_deref().unwrap_or("=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4")).unwrap();
    }
    game
}

#[test]
fn homework_is_set_and_solved_in_every_game_and_from_either_side() {
    for variant in Variant::all() {
        let mut game = after(variant.rules(), 2);
        round_trip(&game);
        let first = game.turn().unwrap().mover();
        while game.turn() != Some(Turn::Open(!first)) {
            game.play(&game.legal()[0]).unwrap();
        }
        round_trip(&game);
    }
}

#[test]
fn it_can_have_a_swap_a_secret_choice_and_the_end_of_a_round() {
    let pie = Rules::with(GameId::Kalah, [("pie", "true"), ("stones", "5")]).unwrap();
    assert_eq!(after(pie, 1).legal().last().unwrap(), "swap");
    round_trip(&after(pie, 1));
    round_trip(&Game::opening(Rules::new(GameId::Sungka)));
    let mut game = Game::opening(Rules::with(GameId::Kalah, [("rounds", "true")]).unwrap());
    while game.round() == 1 {
        game.play(&game.legal().pop().unwrap()).unwrap();
    }
    round_trip(&game);
    game.undo();
    round_trip(&game);
}

#[test]
fn a_link_of_version_1_opens_checks_the_answer_and_gives_no_hint() {
    assert_eq!(Need::of(&PageInput::Link(FIXTURE.trim().into()).into()), Some(Need::Material));
    let mut page = Driver::open(&format!("{}.", FIXTURE.trim()));
    let question = "Which pit ends in your store? Ойлан!";
    assert_eq!((page.view().title.as_str(), page.view().subtitle.as_str()), ("Homework", "Club"));
    assert!(page.last_said().ends_with(question) && page.labels().is_empty());
    page.send(TableInput::Hint);
    assert!(page.view().scene.spots.iter().all(|spot| !spot.marked));
    page.press("A");
    assert_eq!(page.last_said(), "That is not the answer to this question.");
    page.click("Try again");
    assert_eq!(page.view().status, question);
    page.press("D");
    let mut page = page.reload();
    page.press("F");
    assert_eq!((page.view().moves.played, page.last_said().starts_with("Solved!")), (3, true));
    page.click("Start again");
    assert_eq!(page.view().status, question);
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_says_so() {
    let (link, mut page) = (FIXTURE.trim(), Driver::open(""));
    let code = link.find("=1-").unwrap() + 1;
    let cut = (code + 1..link.len()).map(|end| link[..end].to_owned());
    let changed = (code + 1..link.len()).map(|at| {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        format!("{}{other}{}", &link[..at], &link[at + 1..])
    });
    for damaged in cut.chain(changed) {
        page.send(PageInput::Link(damaged.clone()));
        assert!(page.notice().contains("cut short or changed"), "{damaged}");
        assert_eq!(page.app.depth(), 0);
    }
    page.send(PageInput::Link(link.replace("=1-", "=2-")));
    assert!(page.notice().contains("This version of the page cannot play"));
}

#[test]
fn the_question_is_one_line_of_plain_text_and_the_link_shows_neither_it_nor_the_answer() {
    let mut page = teacher(&Game::opening(Rules::new(GameId::Oware)));
    page.press("C f");
    let link = page.set(&format!("<b>{{ $a }}\n\u{202e}&moves=A {}", "é".repeat(200)));
    let code = link.strip_prefix("game=oware&homework=1-").unwrap();
    assert!(code.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it)));
    let shown = Driver::open(&link).view().status;
    assert!(shown.starts_with("<b>{ $a } &moves=A éé") && shown.chars().count() == 140);
    page.send(StackInput::ClosePanels);
    assert_eq!(Driver::open(&page.set(" ")).view().status, "Find the best move.");
}

#[test]
fn the_teacher_can_undo_reload_and_try_it() {
    let mut page = teacher(&Game::opening(Rules::new(GameId::Oware)));
    assert_eq!(page.view().actions[0].input, None);
    page = page.reload();
    page.press("C f A");
    (0..2).for_each(|_| page.send(TableInput::Undo));
    let link = page.set("Well?");
    let mut page = page.reload();
    let Some((_, Sheet::Homework(form))) = page.screen().sheet else { panic!("no panel") };
    assert_eq!((form.question.as_str(), &form.fragment), ("Well?", &link));
    page.send(PageInput::Link(link));
    page.press("C");
    assert!(page.view().status.starts_with("Solved!"));
    page.send(StackInput::Back);
    assert_eq!(page.view().title, "Set homework");
}

#[test]
fn it_is_offered_only_in_analysis_and_the_editor_and_needs_a_move_to_sow() {
    let is_offered =
        |page: &Driver| matches!(page.app.sheet(Panel::Menu), Sheet::Menu(it) if it.has_homework);
    let mut page = Driver::open("game=oware&opponent=human");
    assert!(!is_offered(&page));
    page.send(StackInput::Edit);
    page.send(EditorInput::Turn);
    assert!(is_offered(&page));
    page.send(PuzzleInput::SetHomework);
    assert_eq!((page.view().title.as_str(), page.view().scene.near), ("Set homework", Side::North));
    page.send(StackInput::Back);
    page.send(EditorInput::Clear);
    page.send(PuzzleInput::SetHomework);
    assert_eq!(page.app.depth(), 1);

    let page = teacher(&Game::opening(Rules::new(GameId::Omweso)));
    assert!(is_offered(&page) && page.view().status.starts_with("Homework needs a position"));
}
