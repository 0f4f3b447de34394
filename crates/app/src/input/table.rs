//! What can happen at any board.

use mancala_engine::Reply;
use mancala_rules::{Pit, Place};

/// An input for the activity that has the board.
#[derive(Clone, Debug, PartialEq)]
pub enum TableInput {
    /// A pit or store was pressed.
    Press(Place),
    /// The pointer or the focus is over this pit.
    Consider(Option<Pit>),
    /// The stones of this [`Motion`](crate::view::scene::Motion) are at rest.
    Rest(u32),
    /// Play the move with this token; for moves that start from no pit.
    Move(String),
    /// Go back to the player's last choice.
    Undo,
    /// Go forward again.
    Redo,
    /// Go to the position after this many moves.
    GoTo(usize),
    /// Put back a half-made move, or put the result aside.
    Cancel,
    /// Suggest a move.
    Hint,
    /// The engine's answer.
    Reply(Reply),
    /// The engine cannot be started.
    EngineFailed,
    /// Ask the engine again.
    Retry,
}
