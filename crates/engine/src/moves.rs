//! Moves as tokens: those to choose among, and trying them out in a game.

use mancala_rules::{Game, Turn};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use crate::family::is_set_up_due;
use crate::set_ups::random_set_up;

/// How many set-ups are tried, out of the billions that are legal.
const SET_UPS: usize = 12;

/// The legal moves of an unfinished game or, if a set-up is due, some sensible ones.
pub(crate) fn choices(game: &Game, random: &mut Pcg32) -> Vec<String> {
    let mut tokens = game.legal();
    if tokens.is_empty() {
        tokens.extend((0..SET_UPS).map(|_| random_set_up(random)));
        tokens.sort();
        tokens.dedup();
    }
    tokens
}

/// Whether the move that is due is neither a secret nor a set-up.
pub(crate) fn is_open_choice(game: &Game) -> bool {
    matches!(game.turn(), Some(Turn::Open(_))) && !is_set_up_due(game.position())
}

/// The random numbers for the move that is due. One seed gives other numbers for each move.
pub(crate) fn random_for_move(game: &Game, seed: u32) -> Pcg32 {
    Pcg32::seed_from_u64(u64::from(seed) << 32 | game.plies().len() as u64)
}

/// Plays moves that are known to be legal.
pub(crate) fn play_all(game: &mut Game, tokens: &[String]) {
    for token in tokens {
        game.play(token).expect("the move is legal");
    }
}

/// Takes back so many moves.
pub(crate) fn take_back(game: &mut Game, count: usize) {
    for _ in 0..count {
        game.undo();
    }
}
