//! Each family's nodes against the rules, along random games.

use std::ops::ControlFlow;

use mancala_rules::family::Oanquan;
use mancala_rules::{AnyPosition, Ending, Game, GameId, Rules, Side, Start};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::Node;
use crate::moves::choices;
use crate::score::{STONE, Unit, lead_in_scores};

/// Whether a node counts what has been won as the rules do, where that is how a game is decided.
fn has_lead(node: &impl Node, position: &AnyPosition, rules: &Rules) -> bool {
    Unit::of(rules.family()) != Unit::Stones || node.lead() == lead_in_scores(position.scores())
}

fn agrees_with_the_rules<N: Node>(rules: Rules, random: &mut Pcg32) {
    let mut game = Game::opening(rules);
    // With `repetitions=none` a game need not end.
    while let Some(turn) = game.turn().filter(|_| game.plies().len() < 5000) {
        let node = N::of(game.position(), &rules);
        assert_eq!(node.mover(), turn.mover());
        assert!(has_lead(&node, game.position(), &rules));
        let mut inputs = 0;
        node.describe(|_| inputs += 1);
        assert_eq!(inputs, N::PROFILE.inputs);

        let mut children = Vec::new();
        node.for_each_child(|child| {
            children.push(*child);
            ControlFlow::Continue(())
        });
        assert_eq!(children.len(), game.legal().len());
        for (child, token) in children.into_iter().zip(game.legal()) {
            game.play(&token).unwrap();
            let after = *game.undo().unwrap().after();
            let Some(outcome) = after.outcome() else {
                assert_eq!((child.key(), child.result()), (N::of(&after, &rules).key(), None));
                continue;
            };
            let score = match outcome.ending {
                Ending::Repetition => child.result_by_repetition(),
                _ => child.result().unwrap(),
            };
            let sign = outcome.winner.map_or(0, |side| if side == Side::South { 1 } else { -1 });
            assert_eq!(score.signum(), sign);
            assert!(outcome.ending == Ending::Repetition || has_lead(&child, &after, &rules));
        }
        let tokens = choices(&game, random);
        game.play(&tokens[random.next_u32() as usize % tokens.len()]).unwrap();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn nodes_agree_with_the_rules(id in prop::sample::select(GameId::ALL), seed: u64) {
        let mut random = Pcg32::seed_from_u64(seed);
        let settings = id.settings().iter().filter(|setting| !["rounds", "sets"].contains(&setting.name()));
        let options: Vec<_> = settings
            .map(|each| (each.name(), each.values()[random.next_u32() as usize % each.values().len()]))
            .collect();
        let rules = Rules::with(id, options).unwrap();
        with_node!(id, N => agrees_with_the_rules::<N>(rules, &mut random));
    }
}

#[test]
fn every_game_has_weights_that_fit_its_network() {
    let avalanche = Rules::with(GameId::Mancala, [("relay", "true")]).unwrap();
    for rules in GameId::ALL.iter().map(|&id| Rules::new(id)).chain([avalanche]) {
        with_node!(rules.game(), N => {
            let weights = N::weights(Game::opening(rules).position(), &rules).unwrap();
            assert!(weights.network(&N::PROFILE).is_some(), "{}", rules.game());
        });
    }
}

#[test]
fn a_debt_changes_a_positions_value_but_not_what_it_repeats() {
    let rules = Rules::new(GameId::Oanquan);
    let [clear, owing] = [0, 3].map(|debt| {
        let mut board = Game::opening(rules).board();
        board.set_debt(debt);
        Oanquan::of(Game::new(rules, Start::Board(board)).unwrap().position(), &rules)
    });
    assert_ne!(clear.key(), owing.key());
    assert_eq!(clear.repetition_key(), owing.repetition_key());
    assert_eq!(clear.lead() - owing.lead(), 6 * STONE);
}
