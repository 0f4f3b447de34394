//! Requests and replies, as the worker sees them.

use mancala_engine::{Answer, Engine, Level, Limit, Reply, Request, Task};
use mancala_rules::{Game, GameId, Rules, Scoresheet};

fn sheet(json: &str) -> Scoresheet {
    serde_json::from_str(json).unwrap()
}

fn replies(engine: &mut Engine) -> Vec<Reply> {
    let mut replies = Vec::new();
    while engine.is_busy() {
        replies.extend(engine.step(|| 0.0));
    }
    replies
}

#[test]
fn every_level_plays_a_game_to_its_end() {
    let mut engine = Engine::new(1 << 20);
    engine.set_move_limit(Limit::nodes(2_000));
    for &id in GameId::ALL {
        for level in Level::ALL {
            let mut game = Game::opening(Rules::new(id));
            while game.turn().is_some() {
                let task = Task::Move { game: (&game).into(), level, seed: 1 };
                let Answer::Move(line) = engine.run(task, || 0.0) else { panic!() };
                game.play(line.token()).unwrap();
            }
        }
    }
}

#[test]
fn a_new_request_replaces_the_old() {
    let mut engine = Engine::new(1 << 20);
    let game = sheet(r#"{"game": "oware"}"#);
    engine.submit(Request { id: 1, task: Task::Analyse { game, limit: Limit::default() } });
    assert!(!engine.step(|| 0.0)[0].answer.is_final());
    engine.submit(Request { id: 2, task: Task::Stop });
    assert_eq!(replies(&mut engine), [Reply { id: 2, answer: Answer::Idle }]);
}

#[test]
fn a_bad_game_is_refused_with_its_cause() {
    let game = sheet(r#"{"game": "oware", "moves": ["A", "A"]}"#);
    let answer = Engine::new(0).run(Task::Ponder { game }, || 0.0);
    assert!(matches!(answer, Answer::Error(why) if why.contains("move 2")));
}

#[test]
fn a_whole_game_fits_in_a_short_clock() {
    // Each look at this clock takes a millisecond.
    let now = std::cell::Cell::new(0);
    let clock = || f64::from(now.replace(now.get() + 1));
    let (mut engine, mut game) = (Engine::new(1 << 20), Game::opening(Rules::new(GameId::Oware)));
    let mut clocks = [4_000u32; 2];
    while let Some(side) = game.turn().map(|turn| turn.mover()) {
        let task =
            Task::TimedMove { game: (&game).into(), seed: 1, left: clocks[side], increment: 0 };
        let Answer::Move(line) = engine.run(task, clock) else { panic!() };
        clocks[side] = clocks[side].checked_sub(now.take()).expect("it has time left");
        game.play(line.token()).unwrap();
    }
    assert!(clocks.iter().all(|&left| left < 3_500), "it uses its time: {clocks:?}");
}
