//! Makes the files that the solver ships with, from its own searches.

mod book;
mod order;

pub use book::solver_book;
pub use order::solver_order;

use mancala_rules::{Game, Rules};

use super::pits::Variant;

fn variant(rules: &Rules) -> Option<Variant> {
    Variant::in_force(&Game::opening(*rules))
}
