//! How the top level sets up in Omweso.

use std::collections::BTreeSet;

use mancala_engine::{Answer, Engine, Level, Limit, Line, Task};
use mancala_rules::{Game, GameId, Rules};

fn best(game: &Game, level: Level, seed: u32) -> Line {
    let mut engine = Engine::new(4 << 20);
    engine.set_move_limit(Limit::nodes(60_000));
    let task = Task::Move { game: game.into(), level, seed };
    let Answer::Move(line) = engine.run(task, || 0.0) else { panic!() };
    line
}

#[test]
fn with_nothing_to_answer_each_side_varies_among_its_own_set_ups_in_the_book() {
    let book = include_str!("../set-ups.txt");
    let hidden = Rules::with(GameId::Omweso, [("setup", "hidden")]).unwrap();
    let mut played = BTreeSet::new();
    for seed in 0..100 {
        let mut game = Game::opening(hidden);
        for side in ["south", "north"] {
            let line = best(&game, Level::TOP, seed);
            game.play(line.token()).unwrap();
            played.insert(format!("{side} {}", line.token()));
        }
    }
    assert_eq!(played, book.lines().map(str::to_owned).collect());
}

#[test]
fn north_answers_a_random_set_up_with_one_that_wins() {
    let souths_view = |seed: u32| {
        let mut game = Game::opening(Rules::new(GameId::Omweso));
        for level in [Level::ALL[0], Level::TOP] {
            game.play(best(&game, level, seed).token()).unwrap();
        }
        best(&game, Level::TOP, seed)
    };
    let lines: Vec<_> = (0..12).map(souths_view).collect();
    assert!(lines.iter().all(|line| line.score < 0), "{lines:?}");
    assert!(lines.iter().filter(|line| line.proved).count() >= 3, "{lines:?}");
}
