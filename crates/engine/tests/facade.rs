//! Requests and replies, as the worker sees them.

use mancala_engine::{Analysis, Answer, Engine, Level, Limit, Reply, Request, Task};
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

fn analyse_moves(json: &str, moves: &[&str]) -> Answer {
    let moves = moves.iter().map(|&token| token.to_owned()).collect();
    let task = Task::AnalyseMoves { game: sheet(json), moves, limit: Limit::depth(3) };
    Engine::new(1 << 20).run(task, || 0.0)
}

#[test]
fn a_move_analysed_alone_has_the_line_it_has_among_all() {
    // Kalah has chains of extra turns, which only their own first move may bring in.
    for json in [r#"{"game": "oware", "moves": ["C", "f"]}"#, r#"{"game": "kalah"}"#] {
        let task = Task::Analyse { game: sheet(json), limit: Limit::depth(3) };
        let Answer::Analysis(all) = Engine::new(1 << 20).run(task, || 0.0) else { panic!() };
        assert!(all.lines.len() > 4 && all.ranks.is_sorted_by(|one, next| one >= next));
        assert!(all.costs.iter().all(|&cost| cost > 0));
        assert!(all.costs.iter().sum::<u32>() <= all.nodes);
        for (line, &rank) in all.lines.iter().zip(&all.ranks) {
            let answer = analyse_moves(json, &[line.token()]);
            let Answer::Analysis(Analysis { lines, ranks, .. }) = answer else { panic!() };
            assert_eq!((lines, ranks), (vec![line.clone()], vec![rank]));
        }
    }
}

#[test]
fn moves_that_cannot_be_analysed_alone_are_refused() {
    for (json, moves, why) in [
        (r#"{"game": "oware"}"#, &["A", "a"][..], "a is not a legal move"),
        (r#"{"game": "oware"}"#, &[], "no moves are given"),
        (r#"{"game": "omweso"}"#, &["A"], "a secret choice or a set-up can only be analysed whole"),
    ] {
        assert_eq!(analyse_moves(json, moves), Answer::Error(why.into()));
    }
}
