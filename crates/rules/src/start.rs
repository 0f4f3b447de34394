//! Where a game begins.

use crate::Board;

/// The opening, or any other board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// The start that the rules give.
    Opening {
        /// Seeds the board under [`RandomStart`](crate::Setting::RandomStart), and is otherwise unused.
        deal: u32,
    },
    /// A board that someone set up. It offers no swap, and repetitions count from it.
    Board(Board),
}

impl Default for Start {
    fn default() -> Start {
        Start::Opening { deal: 0 }
    }
}
