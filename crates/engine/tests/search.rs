//! What the search claims, against the rules alone.

use mancala_engine::{Analysis, Answer, Engine, Level, Limit, STONE, Task};
use mancala_rules::{Family, Game, GameId, Rules, Side, Start};

fn play(engine: &mut Engine, game: &Game, level: usize, seed: u32) -> String {
    let task = Task::Move { game: game.into(), level: Level::ALL[level - 1], seed };
    let Answer::Move(line) = engine.run(task, || 0.0) else { panic!() };
    line.token().to_owned()
}

fn analyse(engine: &mut Engine, game: &Game, limit: Limit) -> Analysis {
    match engine.run(Task::Analyse { game: game.into(), limit }, || 0.0) {
        Answer::Analysis(analysis) => analysis,
        other => panic!("{other:?}"),
    }
}

/// The worst and the best that `side` can be held to, in stones or as a sign, looking at every
/// line of `depth` moves.
fn bounds(game: &mut Game, side: Side, depth: u32, stones: bool) -> (i32, i32) {
    if let Some(outcome) = game.outcome() {
        let scores = game.position().scores();
        let sign = outcome.winner.map_or(0, |winner| if winner == side { 1 } else { -1 });
        let value = if stones { scores[side] - scores[!side] } else { sign };
        return (value, value);
    }
    if depth == 0 {
        return if stones { (-999, 999) } else { (-1, 1) };
    }
    let pick = if game.turn().unwrap().mover() == side { i32::max } else { i32::min };
    let after = game.legal().into_iter().map(|token| {
        game.play(&token).unwrap();
        let bounds = bounds(game, side, depth - 1, stones);
        game.undo();
        bounds
    });
    after.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap()
}

#[test]
fn proofs_agree_with_trying_every_line() {
    let mut engine = Engine::new(1 << 20);
    for &id in GameId::ALL {
        let stones =
            id.stores_keep_score() && !matches!(id.family(), Family::Oware | Family::Toguz);
        let mut confirmed = 0;
        for seed in 0..12 {
            let mut game = Game::opening(Rules::new(id));
            while game.turn().is_some() {
                game.play(&play(&mut engine, &game, 1, seed)).unwrap();
            }
            for _ in 0..4.min(game.plies().len() - 2) {
                let side = game.undo().unwrap().mover();
                let mut limit = Limit::nodes(3_000);
                limit.depth = Some(12);
                for line in analyse(&mut engine, &game, limit).lines.iter().filter(|l| l.proved) {
                    game.play(line.token()).unwrap();
                    let (least, most) = bounds(&mut game, side, 3, stones);
                    game.undo();
                    let claim = if stones { line.score / STONE } else { line.score.signum() };
                    assert!((least..=most).contains(&claim), "{id} {seed}: {line:?}");
                    confirmed += usize::from(least == most);
                }
            }
        }
        assert!(confirmed >= 5, "{id}: {confirmed}");
    }
}

#[test]
fn the_general_search_agrees_with_the_solver() {
    let (mut engine, mut compared) = (Engine::new(4 << 20), 0);
    for seed in 0..20 {
        let mut game = Game::opening(Rules::new([GameId::Mancala, GameId::Kalah][seed % 2]));
        while game.turn().is_some() && game.board().stores().iter().sum::<u8>() < 36 {
            game.play(&play(&mut engine, &game, 2, seed as u32)).unwrap();
        }
        if game.turn().is_some() {
            let [general, solver] = [Limit::depth(100), Limit::default()].map(|limit| {
                let lines = analyse(&mut engine, &game, limit).lines;
                lines.iter().map(|line| (line.score, line.proved)).collect::<Vec<_>>()
            });
            assert_eq!(general, solver);
            compared += 1;
        }
    }
    assert!(compared >= 10);
}

#[test]
fn an_analysis_has_one_playable_line_for_each_move() {
    let mut engine = Engine::new(1 << 20);
    for &id in GameId::ALL {
        let mut game = Game::opening(Rules::new(id));
        while game.turn().is_some() && game.plies().len() < 8 {
            let lines = analyse(&mut engine, &game, Limit::nodes(4_000)).lines;
            for line in &lines {
                let mut game = game.clone();
                line.moves.iter().for_each(|token| game.play(token).unwrap());
            }
            let mut firsts: Vec<_> = lines.iter().map(|line| line.token().to_owned()).collect();
            let mut legal = game.legal();
            firsts.sort();
            legal.sort();
            assert!(firsts == legal || legal.is_empty(), "{id}");
            game.play(lines[0].token()).unwrap();
        }
    }
}

#[test]
fn slicing_changes_nothing() {
    let game = Game::opening(Rules::new(GameId::Oware));
    let task = Task::Analyse { game: (&game).into(), limit: Limit::nodes(50_000) };
    let now = std::cell::Cell::new(0.0);
    let hurried = Engine::new(1 << 20).run(task.clone(), || now.replace(now.get() + 1e3));
    assert_eq!(hurried, Engine::new(1 << 20).run(task, || 0.0));
}

#[test]
fn lower_levels_learn_nothing_from_earlier_searches() {
    let (mut used, mut game) = (Engine::new(1 << 20), Game::opening(Rules::new(GameId::Toguz)));
    for level in [5, 4, 3, 2, 1, 5, 4] {
        analyse(&mut used, &game, Limit::nodes(30_000));
        let token = play(&mut used, &game, level, 3);
        assert_eq!(token, play(&mut Engine::new(0), &game, level, 3));
        game.play(&token).unwrap();
    }
}

#[test]
fn a_secret_choice_is_not_looked_at_and_its_answer_varies() {
    let fours = "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4";
    let twos = "=2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2";
    let hidden = Rules::with(GameId::Omweso, [("setup", "hidden")]).unwrap();
    for (rules, secrets) in [(Rules::new(GameId::Sungka), ["A", "E"]), (hidden, [fours, twos])] {
        let [one, other] = secrets.map(|secret| {
            let (mut engine, mut game) = (Engine::new(1 << 20), Game::opening(rules));
            engine.set_move_limit(Limit::nodes(3_000));
            game.play(secret).unwrap();
            (0..12).map(|seed| play(&mut engine, &game, 6, seed)).collect::<Vec<_>>()
        });
        assert_eq!(one, other);
        assert!(one.iter().any(|token| *token != one[0]), "{one:?}");
    }
}

#[test]
fn house_rules_are_played_to_the_end() {
    let variants: [(GameId, &[(&str, &str)]); 8] = [
        (GameId::Kalah, &[("pie", "true"), ("relay", "true"), ("stones", "6")]),
        (GameId::Mancala, &[("rounds", "true"), ("round_limit", "3"), ("capture", "none")]),
        (GameId::Congkak, &[("rounds", "true"), ("round_limit", "3")]),
        (GameId::Namnam, &[("rounds", "true"), ("round_limit", "3")]),
        (GameId::Mangala, &[("sets", "3")]),
        (GameId::Pallanguzhi, &[("rounds", "true"), ("round_limit", "3"), ("fours", "none")]),
        (GameId::Oanquan, &[("quan_non", "true"), ("mandarin_value", "5")]),
        (GameId::Omweso, &[("setup", "hidden"), ("move_clock", "2"), ("akakyala", "true")]),
    ];
    let mut engine = Engine::new(1 << 20);
    engine.set_move_limit(Limit::nodes(1_000));
    for (id, options) in variants {
        let mut game = Game::opening(Rules::with(id, options.iter().copied()).unwrap());
        while let Some(turn) = game.turn() {
            game.play(&play(&mut engine, &game, [3, 6][turn.mover()], 1)).unwrap();
        }
    }
}

#[test]
fn a_position_with_hundreds_of_moves_is_searched() {
    let mut game = Game::opening(Rules::new(GameId::Omweso));
    game.play("=2,3,2,3,2,1,2,4,1,2,1,2,1,0,1,5").unwrap();
    game.play("=3,1,1,1,2,2,3,0,7,0,2,1,2,3,4,0").unwrap();
    let analysis = analyse(&mut Engine::new(1 << 20), &game, Limit::depth(2));
    assert!(analysis.lines.len() == game.legal().len() && analysis.lines.len() > 256);
}

#[test]
fn no_debt_is_too_large_to_search() {
    for debt in [i16::MAX, i16::MIN] {
        let mut board = Game::opening(Rules::new(GameId::Oanquan)).board();
        board.set_debt(debt);
        let game = Game::new(Rules::new(GameId::Oanquan), Start::Board(board)).unwrap();
        let lines = analyse(&mut Engine::new(1 << 20), &game, Limit::depth(6)).lines;
        assert_eq!(lines[0].score.signum(), -i32::from(debt.signum()));
    }
}
