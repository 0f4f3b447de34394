//! The moves to choose among.

use mancala_rules::Game;
use mancala_rules::family::Omweso;
use rand_core::RngCore;
use rand_pcg::Pcg32;

/// How many Omweso set-ups are tried, out of the billions that are legal.
const SET_UPS: usize = 12;
const SEEDS: u8 = 32;
const COLUMNS: u32 = 8;

/// The legal moves of an unfinished game or, if a set-up is due, some sensible ones.
pub(crate) fn choices(game: &Game, random: &mut Pcg32) -> Vec<String> {
    let mut tokens = game.legal();
    if tokens.is_empty() {
        tokens.extend((0..SET_UPS).map(|_| set_up(random)));
        tokens.sort();
        tokens.dedup();
    }
    tokens
}

/// Seeds in uneven heaps, with one pit of each column left empty so that none can be captured.
fn set_up(random: &mut Pcg32) -> String {
    let mut below = |limit: u32| (random.next_u32() % limit) as usize;
    let mut heaps: Vec<usize> = (0..COLUMNS as usize).map(|at| at + 8 * below(2)).collect();
    let mut counts = [0; 16];
    for _ in 0..SEEDS {
        // Each seed makes its pit likelier to get the next.
        let pit = heaps[below(heaps.len() as u32)];
        counts[pit] += 1;
        heaps.push(pit);
    }
    Omweso::set_up_token(&counts)
}
