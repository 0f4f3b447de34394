//! The player's own mistakes, as puzzles.

use mancala_app::input::{
    LearnInput, LibraryInput, PageInput, PlayInput, PuzzleInput, StackInput, StudyInput, TableInput,
};
use mancala_app::storage::Shelf;
use mancala_engine::{Answer, Engine, Limit, Line, Task};
use mancala_records::{Conclusion, Link, Online, Opponent, Reason, Verdict};
use mancala_rules::{Game, GameId, Side};
use serde_json::{Value, json};

use crate::coach::{act, think};
use crate::driver::Driver;

const DAY: u64 = 20_812;

impl Driver {
    /// The stored mistakes.
    fn mistakes(&self) -> Vec<Value> {
        let stored = self.shelf.get("progress").unwrap_or_else(|| "{}".into());
        let progress: Value = serde_json::from_str(&stored).unwrap();
        progress["data"]["mistakes"].as_array().cloned().unwrap_or_default()
    }

    /// What the panel says of them on that day.
    fn offered(&mut self, day: u64) -> String {
        self.go_to_day(day);
        self.send(LearnInput::Browse(None));
        let list = self.contents().puzzles;
        list.mistakes.map(|entry| entry.detail).or(list.about_mistakes).unwrap()
    }

    /// Plays this pit in the next mistake that is due, and returns what is said of that.
    fn retry(&mut self, day: u64, pit: &str) -> String {
        self.go_to_day(day);
        self.send(PuzzleInput::Mistake);
        self.press(pit);
        self.view().status
    }
}

/// A device with so many mistakes that are due on `DAY`. In each, C and F will do.
fn with_mistakes(count: usize) -> Driver {
    let mistake = |index| {
        let position = format!("game=kalah&name={index}");
        json!({"position": position, "played": "A", "good": ["C", "F"], "day": DAY, "due": DAY})
    };
    let mistakes: Vec<_> = (0..count).map(mistake).collect();
    Driver::holding("progress", &json!({"version": 1, "data": {"mistakes": mistakes}}).to_string())
}

/// A game between two people here, of which each move is the worst at a glance.
fn careless_game(page: &mut Driver, moves: usize) -> Game {
    let (mut game, mut engine) = (page.save().replay().unwrap(), Engine::new(1 << 20));
    while game.plies().len() < moves && game.turn().is_some() {
        let token = lines(&mut engine, &game, Limit::nodes(500)).pop().unwrap().token().to_owned();
        act(page, TableInput::Move(token.clone()));
        game.play(&token).unwrap();
    }
    game
}

fn lines(engine: &mut Engine, game: &Game, limit: Limit) -> Vec<Line> {
    let task = Task::Analyse { game: game.into(), limit };
    let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
    analysis.lines
}

fn start_of(mistake: &Value) -> Game {
    mistake["position"].as_str().unwrap().parse::<Link>().unwrap().game
}

#[test]
fn a_review_makes_puzzles_of_my_moves_on_either_side() {
    let games = [GameId::Oware, GameId::Toguz, GameId::Bao, GameId::Sungka];
    for (game, side) in games.into_iter().zip(Side::ALL.into_iter().cycle()) {
        let mut page = Driver::open(&format!("game={game}&opponent=human&side={side}"));
        careless_game(&mut page, 8);
        page.send(StackInput::Review);
        act(&mut page, StudyInput::Basic(false));
        let found = page.mistakes();
        assert!((1..=3).contains(&found.len()), "{game}");
        for mistake in &found {
            let mut start = start_of(mistake);
            assert_eq!(start.turn().unwrap().mover(), side, "{game}");
            let good = mistake["good"].as_array().unwrap();
            assert!(!good.contains(&mistake["played"]));
            page.send(PuzzleInput::Mistake);
            assert_eq!((page.view().scene.board, page.view().scene.near), (start.board(), side));
            page.make(&mut start, good.last().unwrap().as_str().unwrap());
            assert_eq!(page.view().status, "Yes, that’s better! It comes back in 3 days.");
        }
    }
}

#[test]
fn two_people_with_names_are_each_offered_their_own_mistakes() {
    let mut page = Driver::open("game=oware&opponent=human");
    page.send(PlayInput::Name(0, "Ama".into()));
    page.send(PlayInput::Name(1, "Dad".into()));
    careless_game(&mut page, 16);
    page.send(StackInput::Review);
    act(&mut page, StudyInput::Basic(false));
    for (name, side) in [("Dad", Side::North), ("Ama", Side::South)] {
        page.send(PageInput::Link("game=kalah&opponent=1".into()));
        page.send(PlayInput::Name(0, name.into()));
        let own: Vec<_> = page.mistakes().into_iter().filter(|it| it["player"] == name).collect();
        assert!(own.iter().all(|it| start_of(it).turn().unwrap().mover() == side));
        assert!(page.offers()[1].starts_with(&format!("Retry {} mistake", own.len())), "{name}");
        page.send(PuzzleInput::Mistake);
        assert_eq!(page.view().scene.near, side);
    }
    page.send(PlayInput::Name(0, "Kofi".into()));
    assert!(page.offered(DAY).starts_with("Review a game"));
}

#[test]
fn exactly_the_moves_that_the_solver_finds_as_good_are_accepted() {
    let start = "0-2-1-0-3-1-1-0-2-1-0-2-18-17-S";
    let mut page = Driver::open("game=kalah&opponent=human");
    // A game of one's own, though it begins near its end.
    page.send(PageInput::Link(format!("game=kalah&start={start}&view=analysis")));
    act(&mut page, StackInput::PlayOn);
    page.play_out();
    act(&mut page, StackInput::Review);
    let (found, mut engine) = (page.mistakes(), Engine::new(1 << 20));
    assert!(!found.is_empty());
    for mistake in &found {
        let lines = lines(&mut engine, &start_of(mistake), Limit::default());
        let best = lines.iter().filter(|line| line.score == lines[0].score);
        let mut best: Vec<_> = best.map(|line| line.token()).collect();
        let mut good: Vec<String> = serde_json::from_value(mistake["good"].clone()).unwrap();
        best.sort_unstable();
        good.sort_unstable();
        assert_eq!(good, best);
        assert_eq!(start_of(mistake).turn().unwrap().mover(), Side::South);
    }
}

#[test]
fn a_second_review_adds_nothing_and_other_peoples_games_give_none() {
    let mut page = Driver::open("game=oware&opponent=human");
    let game = careless_game(&mut page, 12);
    act(&mut page, StackInput::Review);
    page.send(PuzzleInput::Mistake);
    page.click("Show me");
    let kept = page.mistakes();
    (0..2).for_each(|_| page.send(StackInput::Back));
    act(&mut page, StackInput::Review);
    assert!(!kept.is_empty() && page.mistakes() == kept);

    let mut linked = Driver::open(&format!("{}&opponent=human", Link::new(game.clone())));
    act(&mut linked, StackInput::Review);
    let mut imported = Driver::open("");
    imported.take_text(&game.plies().iter().map(|ply| ply.token()).collect::<String>());
    think(&mut imported);
    act(&mut imported, StackInput::Review);
    for page in [&mut linked, &mut imported] {
        assert_eq!((page.view().title.as_str(), page.view().moves.played), ("Review", 12));
        assert!(page.offered(0).starts_with("Review a game"));
    }
}

#[test]
fn an_online_game_gives_puzzles_to_its_player_and_none_to_a_watcher() {
    let mut played = Driver::open("game=oware&opponent=human");
    careless_game(&mut played, 12);
    for watching in [false, true] {
        let mut online = Online::default();
        online.revision = 1;
        online.watching = watching;
        let mut save = played.save();
        let mut details = save.details().clone();
        details.online = Some(online);
        details.conclusion = Some(Conclusion::new(Verdict::North, Reason::Resignation));
        save.set_details(details);
        save.opponent = Opponent::Online;

        let mut page = Driver::holding("game", &save.to_json());
        act(&mut page, StackInput::Review);
        assert_eq!(page.view().title, "Review");
        assert_eq!(page.mistakes().is_empty(), watching);
    }
}

#[test]
fn a_mistake_that_is_made_again_in_a_later_game_starts_afresh() {
    let mut page = Driver::open("");
    for day in [DAY, DAY + 1] {
        page.go_to_day(day);
        page.send(PageInput::Link("game=oware&opponent=human".into()));
        careless_game(&mut page, 12);
        act(&mut page, StackInput::Review);
        let found = page.mistakes();
        assert!(found.iter().all(|mistake| mistake["due"] == day && mistake["right"] == 0));
        page.retry(day, found[0]["good"][0].as_str().unwrap());
        assert_eq!(page.mistakes()[0]["right"], 1);
    }
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_retires() {
    let (mut page, mut day) = (with_mistakes(1), DAY);
    for (pit, wait) in [("C", 3), ("F", 7), ("C", 21)] {
        assert!(page.retry(day, pit).ends_with(&format!("in {wait} days.")));
        assert_eq!(page.offered(day + wait - 1), "Your own mistakes come back tomorrow.");
        day += wait;
        assert_eq!(page.offered(day), "1 to try again");
    }
    assert!(page.retry(day, "C").ends_with("it won’t come back."));
    assert!(page.offered(day + 1_000).starts_with("Review a game"));
    page.send(PuzzleInput::Mistake);
    assert_eq!(page.notice(), "None of your mistakes is waiting today.");
}

#[test]
fn a_wrong_try_or_being_shown_brings_it_back_tomorrow() {
    let mut page = with_mistakes(1);
    page.retry(DAY, "C");
    assert!(page.retry(DAY + 3, "B").starts_with("Not that one."));
    let mut page = page.reload();
    page.go_to_day(DAY + 3);
    assert_eq!(page.view().status, "You played A here. Find a better move.");
    page.press("F");
    assert!(page.view().status.ends_with("tomorrow."));
    page.go_to_day(DAY + 4);
    page.send(PuzzleInput::Mistake);
    page.click("Show me");
    page.press("C");
    assert!(page.view().status.ends_with("tomorrow."));
}

#[test]
fn staying_away_leaves_no_pile_and_costs_nothing() {
    let mut page = with_mistakes(12);
    assert_eq!(page.offered(DAY + 500), "10 to try again");
    (0..10).for_each(|_| assert!(page.retry(DAY + 500, "C").ends_with("in 3 days.")));
    assert_eq!(page.labels(), ["Try a puzzle"]);
    assert_eq!(page.offered(DAY + 501), "2 to try again");
}

#[test]
fn a_clock_that_was_far_ahead_does_not_hide_them() {
    let mut page = with_mistakes(1);
    page.retry(DAY + 3_650, "C");
    assert_eq!(page.offered(DAY + 3_649), "Your own mistakes come back in 4 days.");
    assert_eq!(page.offered(DAY), "1 to try again");
}

#[test]
fn two_tabs_count_one_try_and_an_old_backup_takes_none_back() {
    let mut page = with_mistakes(1);
    let (old, mut other_tab) = (page.download(LibraryInput::BackUp).1, page.tab(""));
    other_tab.go_to_day(DAY);
    other_tab.send(PuzzleInput::Mistake);
    page.retry(DAY, "C");
    other_tab.press("C");
    page.take_text(&old);
    assert_eq!(page.offered(DAY), "Your own mistakes come back in 3 days.");

    let mut tablet = with_mistakes(2);
    tablet.take_text(&page.download(LibraryInput::BackUp).1);
    assert_eq!([DAY, DAY + 3].map(|day| tablet.offered(day)), ["1 to try again", "2 to try again"]);
}

#[test]
fn a_hundred_are_kept_and_the_learnt_make_room_first() {
    let mut page = with_mistakes(1);
    for day in [0, 3, 10, 31] {
        page.retry(DAY + day, "C");
    }
    page.take_text(&with_mistakes(101).download(LibraryInput::BackUp).1);
    let kept = page.mistakes();
    assert!(kept.len() == 100 && kept.iter().all(|mistake| mistake["right"] == 0));
}

#[test]
fn the_first_screen_offers_the_mistakes_that_are_due() {
    let mut page = with_mistakes(2);
    page.go_to_day(DAY - 1);
    assert_eq!(page.offers(), ["Daily puzzle", "Lesson 1"]);
    page.go_to_day(DAY);
    page.take_offer("Retry 2 mistakes");
    page.press("C");
    page.send(StackInput::Back);
    assert_eq!(page.offers(), ["Daily puzzle", "Retry 1 mistake", "Lesson 1"]);
}
