//! Random openings that give both sides a fair chance.

use std::collections::HashSet;

use anyhow::{Context, Result};
use mancala_engine::{Engine, STONE, Unit};
use mancala_rules::{Game, Rules, Start, Turn};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::player::random_move;
use crate::thinking::analyse;

/// If none of so many openings can be evened out, the last will do.
const TRIES: usize = 30;
const MOST_EVENING_MOVES: usize = 8;
/// An opening is fair if it looks so to both searches. The short one alone is easily fooled.
const JUDGING_NODES: [u32; 2] = [5_000, 100_000];
const JUDGES_MEMORY: usize = 1 << 22;

pub(super) struct Openings {
    rules: Rules,
    moves: u8,
    random: Pcg32,
    judge: Engine,
    used: HashSet<u64>,
    /// How many were given that are lopsided or had been given before.
    pub(super) makeshifts: u32,
}

impl Openings {
    pub(super) fn new(rules: Rules, moves: u8, seed: u32) -> Openings {
        let (random, judge) = (Pcg32::seed_from_u64(seed.into()), Engine::new(JUDGES_MEMORY));
        Openings { rules, moves, random, judge, used: HashSet::new(), makeshifts: 0 }
    }

    /// A seed for the players of a game.
    pub(super) fn seed(&mut self) -> u32 {
        self.random.next_u32()
    }

    /// A new and fair opening while there are any, or the start if no moves were asked for.
    pub(super) fn next(&mut self) -> Result<Game> {
        let mut makeshift = None;
        for _ in 0..TRIES {
            let mut game = Game::new(self.rules, Start::Opening { deal: self.seed() })?;
            if self.moves == 0 || self.even_out(&mut game)? {
                return Ok(game);
            }
            if game.turn().is_some() {
                makeshift = Some(game);
            }
        }
        self.makeshifts += 1;
        makeshift.context("openings that long finish the game")
    }

    /// Plays the random moves and then, since in the relay games those nearly always decide the
    /// game, the moves that leave it closest to even. Returns whether that made a fair opening.
    fn even_out(&mut self, game: &mut Game) -> Result<bool> {
        let fair = match Unit::of(self.rules.family()) {
            Unit::Stones => 2 * STONE,
            _ => 6 * STONE,
        };
        for _ in 0..MOST_EVENING_MOVES {
            while let Some(turn) = game.turn()
                && (game.plies().len() < self.moves.into() || !matches!(turn, Turn::Open(_)))
            {
                game.play(&random_move(game, &mut self.random))?;
            }
            let mut verdicts =
                JUDGING_NODES.into_iter().map(|nodes| analyse(&mut self.judge, game, nodes));
            let lopsided =
                verdicts.find(|lines| lines.first().is_none_or(|best| best.score.abs() > fair));
            let Some(lines) = lopsided else { return Ok(self.used.insert(game.position().key())) };
            let Some(evenest) = lines.iter().min_by_key(|line| line.score.abs()) else { break };
            game.play(evenest.token())?;
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use mancala_rules::GameId;

    use super::*;

    #[test]
    fn an_opening_of_sungka_leaves_nobody_a_winning_chain() {
        let mut openings = Openings::new(Rules::new(GameId::Sungka), 4, 0);
        for _ in 0..3 {
            let game = openings.next().unwrap();
            assert!(analyse(&mut openings.judge, &game, 300_000)[0].score.abs() < 10 * STONE);
        }
        assert_eq!(openings.makeshifts, 0);
    }
}
