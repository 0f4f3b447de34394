//! The terms of one search: what it is for, what it may use, and how well it is to see.

use mancala_rules::{Game, Side, Start};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::Habits;
use crate::endings::Urgency;
use crate::family::profile;
use crate::ladder::{Style, modest_moves};
use crate::moves::{choices, is_open_choice, random_for_move};
use crate::score::FORCED;
use crate::search::Sight;
use crate::{Evaluation, Limit, STONE, set_ups};

/// The search for chains takes at most half the time, and at most so many nodes.
const MOST_CHAIN_NODES: u64 = 5_000_000;
/// For so many moves of a game the top level picks freely among moves that are nearly equal.
const VARIED_OPENING: usize = 4;
const NEARLY_EQUAL: u32 = STONE as u32 / 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The seed chooses among moves that seem equally good.
    Play {
        seed: u32,
    },
    Analyse,
    Ponder,
}

/// Which of the engine's [memory](crate::memory) a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aids {
    /// None of it, so that its move never depends on earlier requests.
    None,
    /// The hash table and the endgame tables.
    Tables,
    TablesAndSolver,
}

pub(crate) struct Brief {
    pub(crate) purpose: Purpose,
    pub(crate) limit: Limit,
    pub(crate) aids: Aids,
    pub(super) sight: Sight,
    /// The most nodes for the search for chains.
    pub(super) chain_nodes: u64,
    /// Each score is misjudged by up to so much when a move is chosen.
    pub(super) doubt: u32,
    pub(super) random: Pcg32,
    /// The percentage of moves to leave out.
    neglect: u32,
    /// See [`Habits::taste`].
    taste: Option<(Style, i32)>,
    /// The moves to look at, if not all of them.
    only: Option<Vec<String>>,
}

impl Brief {
    /// A search of every move at full strength.
    pub(crate) fn new(purpose: Purpose, limit: Limit, evaluation: Evaluation) -> Brief {
        Brief {
            purpose,
            limit,
            aids: Aids::TablesAndSolver,
            sight: Sight::clear(evaluation),
            chain_nodes: MOST_CHAIN_NODES,
            doubt: 0,
            random: Pcg32::seed_from_u64(0),
            neglect: 0,
            taste: None,
            only: None,
        }
    }

    /// A move at the top level.
    pub(crate) fn top_level(game: &Game, seed: u32, limit: Limit, evaluation: Evaluation) -> Brief {
        let is_opening =
            game.plies().len() < VARIED_OPENING && matches!(game.start(), Start::Opening { .. });
        let varies = profile(game.rules().game()).varies_opening;
        let is_varied = is_opening && game.turn().is_some_and(|turn| varies[turn.mover()]);
        let mut random = random_for_move(game, seed);
        Brief {
            doubt: if is_varied { NEARLY_EQUAL } else { 0 },
            only: set_ups::for_top_level(game, &mut random),
            random,
            ..Brief::new(Purpose::Play { seed }, limit, evaluation)
        }
    }

    /// A move of a lower level, or of a ladder's opponent.
    pub(crate) fn with_habits(game: &Game, seed: u32, habits: &Habits) -> Brief {
        let mut random = random_for_move(game, seed);
        Brief {
            purpose: Purpose::Play { seed },
            limit: Limit::nodes(habits.nodes),
            aids: Aids::None,
            sight: habits.sight(random.next_u64()),
            chain_nodes: MOST_CHAIN_NODES,
            doubt: habits.doubt,
            random,
            neglect: habits.neglect,
            taste: habits.taste,
            only: None,
        }
    }

    /// An analysis of some moves only, with their part of the search for chains.
    pub(crate) fn of_moves(
        game: &Game,
        moves: &[String],
        limit: Limit,
        evaluation: Evaluation,
    ) -> Result<Brief, String> {
        let legal = game.legal();
        if !is_open_choice(game) {
            return Err("a secret choice or a set-up can only be analysed whole".into());
        } else if let Some(token) = moves.iter().find(|token| !legal.contains(token)) {
            return Err(format!("{token} is not a legal move"));
        } else if moves.is_empty() {
            return Err("no moves are given".into());
        }
        let only: Vec<_> = legal.iter().filter(|token| moves.contains(token)).cloned().collect();
        Ok(Brief {
            aids: Aids::Tables,
            chain_nodes: MOST_CHAIN_NODES * only.len() as u64 / legal.len() as u64,
            only: Some(only),
            ..Brief::new(Purpose::Analyse, limit, evaluation)
        })
    }

    pub(super) fn is_play(&self) -> bool {
        matches!(self.purpose, Purpose::Play { .. })
    }

    pub(super) fn urgency(&self) -> Urgency {
        match self.purpose {
            Purpose::Ponder => Urgency::Idle,
            _ if self.limit.depth.is_some() => Urgency::FixedDepth,
            _ => Urgency::Usual,
        }
    }

    pub(super) fn sees_all(&self) -> bool {
        self.neglect == 0 && self.sight.oversight == 0
    }

    /// The moves that the player thinks of, and what their style adds to the score of each.
    pub(super) fn notice(&mut self, game: &mut Game, side: Side) -> (Vec<String>, Vec<i32>) {
        let mut tokens = self.only.take().unwrap_or_else(|| choices(game, &mut self.random));
        let mut bonuses = vec![0; tokens.len()];
        let taste = self.taste.filter(|_| is_open_choice(game));
        if let Some((style, most)) = taste {
            tokens = modest_moves(game, side, tokens);
            bonuses = style.bonuses(game, &tokens, most);
        }
        let mut moves: Vec<_> = tokens.into_iter().zip(bonuses).collect();
        let last_resort = moves[self.random.next_u32() as usize % moves.len()].clone();
        moves.retain(|&(_, bonus)| {
            // A weak opponent thinks of few moves. Its style shows only if it seldom misses its
            // favourites.
            let is_favourite = taste.is_some_and(|(_, most)| bonus == most);
            let neglect = if is_favourite { self.neglect * 2 / 3 } else { self.neglect };
            self.random.next_u32() % 100 >= neglect
        });
        if moves.is_empty() {
            moves.push(last_resort);
        }
        moves.into_iter().unzip()
    }

    /// Adds a random error of up to `doubt` to a score. A forced win gets none, because the player
    /// could otherwise prefer a longer win at every move and never finish.
    pub(super) fn misjudge(&mut self, score: i32, doubt: u32) -> i32 {
        let error = (self.random.next_u32() % (doubt + 1)) as i32;
        if score >= FORCED { score } else { score + error }
    }
}
