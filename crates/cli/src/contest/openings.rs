//! Random openings that give both sides a fair chance.

use std::collections::HashSet;

use anyhow::{Context, Result};
use mancala_engine::{Answer, Engine, Limit, STONE, Task, Unit};
use mancala_rules::{Game, Rules, Setting, Start, Turn};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::player::random_move;
use crate::thinking;

/// If none of so many openings is fair, the least lopsided will do.
const TRIES: usize = 30;
const JUDGING_NODES: u32 = 5_000;
const JUDGES_MEMORY: usize = 1 << 20;

pub(super) struct Openings {
    rules: Rules,
    moves: u8,
    random: Pcg32,
    judge: Engine,
    used: HashSet<u64>,
}

impl Openings {
    pub(super) fn new(rules: Rules, moves: u8, seed: u32) -> Openings {
        let random = Pcg32::seed_from_u64(seed.into());
        Openings { rules, moves, random, judge: Engine::new(JUDGES_MEMORY), used: HashSet::new() }
    }

    /// A seed for the players of a game.
    pub(super) fn seed(&mut self) -> u32 {
        self.random.next_u32()
    }

    /// A fair opening, and a new one while there are any.
    pub(super) fn next(&mut self) -> Result<Game> {
        let fair = match Unit::of(self.rules.family()) {
            Unit::Stones => 2 * STONE,
            _ => 6 * STONE,
        };
        let is_fixed = self.moves == 0 && !self.rules.is_on(Setting::RandomStart);
        let mut best: Option<(i32, Game)> = None;
        for _ in 0..if is_fixed { 1 } else { TRIES } {
            let game = self.random_opening()?;
            let Some(bias) = self.bias(&game) else { continue };
            let fault =
                bias + if self.used.contains(&game.position().key()) { fair + 1 } else { 0 };
            if best.as_ref().is_none_or(|&(least, _)| fault < least) {
                best = Some((fault, game));
            }
            if fault <= fair {
                break;
            }
        }
        let (_, game) = best.context("openings that long finish the game")?;
        self.used.insert(game.position().key());
        Ok(game)
    }

    fn random_opening(&mut self) -> Result<Game> {
        let mut game = Game::new(self.rules, Start::Opening { deal: self.seed() })?;
        while let Some(turn) = game.turn()
            && (game.plies().len() < self.moves.into() || turn == Turn::Blind)
        {
            game.play(&random_move(&game, &mut self.random))?;
        }
        Ok(game)
    }

    /// How far either side is ahead, unless the game is over.
    fn bias(&mut self, game: &Game) -> Option<i32> {
        let task = Task::Analyse { game: game.into(), limit: Limit::nodes(JUDGING_NODES) };
        match self.judge.run(task, thinking::clock()) {
            Answer::Analysis(analysis) => Some(analysis.lines[0].score.abs()),
            _ => None,
        }
    }
}
