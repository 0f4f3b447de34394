//! A review's values, held against an exhaustive search that shares nothing with the engine.

use mancala_engine::review::Review;
use mancala_engine::{Answer, Engine, Limit, STONE, Task};
use mancala_rules::{Board, Game, GameId, Place, Rules, Side, Start};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// The margin that `side` ends with if both play perfectly.
fn solve(game: &mut Game, side: Side) -> i32 {
    let stores = game.position().stores().map(i32::from);
    let Some(turn) = game.turn() else { return stores[side] - stores[!side] };
    let margins = game.legal().into_iter().map(|token| {
        game.play(&token).unwrap();
        let margin = solve(game, side);
        game.undo();
        margin
    });
    if turn.mover() == side { margins.max() } else { margins.min() }.unwrap()
}

/// An ending of eight stones, played out at random.
fn ending(id: GameId, random: &mut Pcg32) -> Game {
    let rules = Rules::new(id);
    let (mut board, pits) = (Board::empty(rules.shape()), Vec::from_iter(rules.shape().pits()));
    for _ in 0..8 {
        let place = Place::Pit(pits[random.next_u32() as usize % pits.len()]);
        board.set_count(place, board.count(place) + 1);
    }
    let mut game = Game::new(rules, Start::Board(board)).unwrap();
    while game.turn().is_some() {
        let legal = game.legal();
        game.play(&legal[random.next_u32() as usize % legal.len()]).unwrap();
    }
    game
}

#[test]
fn values_and_mistakes_agree_with_perfect_play_across_extra_turns() {
    let (mut engine, mut random) = (Engine::new(4 << 20), Pcg32::seed_from_u64(6));
    let (mut extra_turns, mut mistakes) = (0, [0, 0]);
    for id in [GameId::Mancala, GameId::Kalah].repeat(10) {
        let mut game = ending(id, &mut random);
        let (mut review, end) = (Review::new(game.clone()), game.plies().len());
        assert_eq!(
            review.worth(end, Side::North).unwrap().score,
            solve(&mut game, Side::North) * STONE
        );
        for index in (0..end).rev() {
            let mover = game.plies()[index].mover();
            extra_turns += u32::from(game.turn().is_some_and(|turn| turn.mover() == mover));
            let played = solve(&mut game, mover);
            game.undo();
            let best = solve(&mut game, mover);
            let task = Task::Analyse { game: (&game).into(), limit: Limit::default() };
            let Answer::Analysis(analysis) = engine.run(task, || 0.0) else { panic!() };
            for line in &analysis.lines {
                // Each line is perfect play, and at least finishes the turn.
                let mut after = game.clone();
                line.moves.iter().for_each(|token| after.play(token).unwrap());
                assert_eq!(solve(&mut after, mover) * STONE, line.score);
                let replied = after.plies()[index..].iter().any(|ply| ply.mover() != mover);
                assert!(replied || after.turn().is_none(), "{line:?}");
            }
            review.record(index, analysis);

            let worth = review.worth(index, !mover).unwrap();
            assert_eq!((worth.score, worth.proved), (-best * STONE, true));
            let expected = (best > played)
                .then_some((Some(best.abs_diff(played)), best.signum() != played.signum()));
            assert_eq!(review.mistake(index).map(|it| (it.stones, it.changed_result)), expected);
            expected.iter().for_each(|&(_, changed)| mistakes[usize::from(changed)] += 1);
        }
    }
    assert!(extra_turns > 10 && mistakes.iter().all(|&count| count > 5), "{mistakes:?}");
}

#[test]
fn a_proof_carries_back_to_positions_that_were_analysed_before_it() {
    let (mut random, mut carried) = (Pcg32::seed_from_u64(6), 0);
    for _ in 0..10 {
        let mut game = ending(GameId::Kalah, &mut random);
        let [mut backwards, mut forwards] = [(); 2].map(|()| Review::new(game.clone()));
        let mut analyses = Vec::new();
        for index in (0..game.plies().len()).rev() {
            game.undo();
            let task = Task::Analyse { game: (&game).into(), limit: Limit::depth(2) };
            let Answer::Analysis(it) = Engine::new(1 << 16).run(task, || 0.0) else { panic!() };
            backwards.record(index, it.clone());
            analyses.insert(0, it);
        }
        for (index, analysis) in analyses.iter().enumerate() {
            forwards.record(index, analysis.clone());
        }
        for (index, analysis) in analyses.iter().enumerate() {
            assert_eq!(forwards.lines(index), backwards.lines(index));
            carried += usize::from(forwards.lines(index) != analysis.lines);
        }
    }
    assert!(carried > 3, "{carried}");
}
