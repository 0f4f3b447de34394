//! The moves to choose among.

use mancala_rules::Game;
use rand_pcg::Pcg32;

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
