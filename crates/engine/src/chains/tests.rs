use mancala_rules::{GameId, Rules};

use super::*;
use crate::score::lead;
use crate::{Answer, Engine, Level, Task};

const AVALANCHE: [(&str, &str); 2] = [("relay", "true"), ("capture", "none")];

/// South's greatest lead at the end of the turn, by the rules alone.
fn most(game: &mut Game) -> i32 {
    if game.turn() != Some(Turn::Open(Side::South)) {
        return lead(game.board().stores());
    }
    let tokens = game.legal();
    let after = |token: String| {
        game.play(&token).unwrap();
        let most = most(game);
        game.undo();
        most
    };
    tokens.into_iter().map(after).max().unwrap()
}

/// Searches so many more nodes. Returns the mover's lead after the best chain, and whether every
/// chain has been tried.
fn search_on(chain_search: &mut dyn ChainSearch, game: &Game, nodes: u64) -> (Option<i32>, bool) {
    let mut spent = 0;
    while spent < nodes
        && let Some(more) = chain_search.resume(2_000)
    {
        spent += more;
    }
    let side = game.turn().unwrap().mover();
    let leads = write(&chain_search.richest(), &mut game.clone()).into_iter().map(|tokens| {
        let mut game = game.clone();
        tokens.iter().for_each(|token| game.play(token).unwrap());
        seen_by(side, lead(game.plies().last().unwrap().after().stores()))
    });
    (leads.max(), spent < nodes)
}

#[test]
fn finds_the_richest_first_turn_of_avalanche() {
    let options = AVALANCHE.into_iter().chain([("stones", "3")]);
    let mut game = Game::opening(Rules::with(GameId::Mancala, options).unwrap());
    let mut chain_search = search(&game, &game.legal()).unwrap();
    // In small slices, so that it is left and taken up again many times.
    while chain_search.resume(10).is_some() {}
    let found = search_on(&mut *chain_search, &game, 1);
    assert_eq!(found, (Some(most(&mut game)), true));
}

#[test]
#[ignore = "takes minutes; it makes the table of whole turns in docs/performance.md"]
fn a_short_chain_search_nearly_always_finds_what_a_long_one_does() {
    const SHORT: u64 = 1_500_000;
    const LONG: u64 = 10 * SHORT;
    let avalanche = Rules::with(GameId::Mancala, AVALANCHE).unwrap();
    for rules in [avalanche, Rules::new(GameId::Sungka), Rules::new(GameId::Congkak)] {
        let (mut positions, mut complete, mut as_rich, mut shortfall) = (0, 0, 0, 0);
        let mut engine = Engine::new(1 << 20);
        for seed in 0..10 {
            let mut game = Game::opening(rules);
            let round = game.round();
            while game.turn().is_some() && game.round() == round {
                if let Some(mut chain_search) = search(&game, &game.legal()) {
                    let (short, is_complete) = search_on(&mut *chain_search, &game, SHORT);
                    let (long, _) = search_on(&mut *chain_search, &game, LONG - SHORT);
                    positions += 1;
                    complete += u32::from(is_complete);
                    as_rich += u32::from(short == long);
                    shortfall = shortfall.max(long.unwrap_or(0) - short.unwrap_or(0));
                }
                let task = Task::Move { game: (&game).into(), level: Level::ALL[3], seed };
                let Answer::Move(line) = engine.run(task, || 0.0) else { panic!("no move") };
                game.play(line.token()).unwrap();
            }
        }
        println!(
            "{:?}: {positions} positions, {complete} complete, {as_rich} as rich, {shortfall} short",
            rules.game()
        );
        assert!(as_rich * 100 >= positions * 95);
    }
}
