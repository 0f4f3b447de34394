//! Where a game begins.

use crate::{BadPosition, Board, Family, Game, Mark, Pit, Place, Side};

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

impl Game {
    /// Refuses a start that the rules never provide for, such as a player without a pit. Call it
    /// wherever a start comes in from outside. [`Game::new`] lets these through, so that games
    /// which were stored with one still open.
    ///
    /// A start need not be one that play can reach: a composed problem is welcome.
    ///
    /// # Errors
    ///
    /// What is impossible about the start.
    pub fn check_start(&self) -> Result<(), BadPosition> {
        let Start::Board(board) = self.start() else { return Ok(()) };
        let is_open = |&pit: &Pit| board.mark(pit) != Some(Mark::Closed);
        for side in Side::ALL {
            if !board.shape().pits().filter(is_open).any(|pit| board.owner(pit) == side) {
                return Err(BadPosition::NoPits);
            }
        }
        // Pits are closed for want of stones, and with a full set only one player can be short.
        let is_short = |side| board.marked(Mark::Closed).any(|pit| pit.side() == side);
        if Side::ALL.into_iter().all(is_short)
            && board.total() >= Game::opening(*self.rules()).board().total()
        {
            return Err(BadPosition::BothClosed);
        }
        let mut marked = board.marked(Mark::House).chain(board.marked(Mark::Blocked));
        if let Some(pit) = marked.find(|&pit| board.count(Place::Pit(pit)) == 0) {
            return Err(BadPosition::Mark(board.shape().name(pit)));
        }
        if self.rules().family() == Family::Bao {
            check_hands(board, Game::opening(*self.rules()).board().stores()[Side::South])?;
        }
        Ok(())
    }
}

/// Bao's players bring in one seed a turn, so the mover holds as many as the other, or one more.
fn check_hands(board: &Board, most: u8) -> Result<(), BadPosition> {
    let mover = board.open_turn()?;
    let (own, other) = (board.stores()[mover], board.stores()[!mover]);
    match own.checked_sub(other) {
        Some(0 | 1) if own <= most => Ok(()),
        _ => Err(BadPosition::Hands { most }),
    }
}
