//! The set-ups of Omweso, of which there are far too many to try them all.

#[cfg(feature = "train")]
mod make;

use mancala_rules::family::Omweso;
use mancala_rules::{Game, Side, Turn};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::family::is_set_up_due;
#[cfg(feature = "train")]
pub use make::set_up_book;

const SEEDS: u8 = 32;
const COLUMNS: usize = 8;
/// How many random set-ups the top level tries against one that it can see.
const REPLIES: usize = 200;
/// Set-ups that beat most others. Each line is a side and a token.
const BOOK: &str = include_str!("../../set-ups.txt");

/// Seeds by pit index.
type Layout = [u8; 2 * COLUMNS];

/// The set-ups that the top level chooses among, if one is due.
pub(crate) fn for_top_level(game: &Game, random: &mut Pcg32) -> Option<Vec<String>> {
    let turn = game.turn().filter(|_| is_set_up_due(game.position()))?;
    let mut tokens = book(turn.mover());
    if turn == Turn::Open(Side::North) {
        tokens.extend((0..REPLIES).map(|_| random_set_up(random)));
    } else {
        // There is nothing to answer, and the book has had far more search than a move gets.
        tokens = vec![tokens.swap_remove(below(random, tokens.len()))];
    }
    Some(tokens)
}

fn book(side: Side) -> Vec<String> {
    let tokens = BOOK.lines().filter_map(|line| line.strip_prefix(side.name()));
    tokens.map(|token| token.trim().to_owned()).collect()
}

/// The token of a [`random_layout`].
pub(crate) fn random_set_up(random: &mut Pcg32) -> String {
    Omweso::set_up_token(&random_layout(random))
}

/// Seeds in uneven heaps, with one pit of each column left empty so that none can be captured.
fn random_layout(random: &mut Pcg32) -> Layout {
    let mut heaps: Vec<usize> = (0..COLUMNS).map(|at| at + COLUMNS * below(random, 2)).collect();
    let mut counts = [0; 2 * COLUMNS];
    for _ in 0..SEEDS {
        // Each seed makes its pit likelier to get the next.
        let pit = heaps[below(random, heaps.len())];
        counts[pit] += 1;
        heaps.push(pit);
    }
    counts
}

fn below(random: &mut Pcg32, limit: usize) -> usize {
    random.next_u32() as usize % limit
}
