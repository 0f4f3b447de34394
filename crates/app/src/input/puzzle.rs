//! What can happen about puzzles and homework.

use crate::families::Variant;

/// A puzzle to open, or something to do with one.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleInput {
    /// Open a game's puzzle of the day.
    Daily(Variant),
    /// Open the puzzle that best fits the player's skill, among those of this theme or grade, or
    /// else among all.
    Next(Variant, Option<&'static str>),
    /// Open the player's own mistake that has been due longest.
    Mistake,
    /// Pass on how a game's puzzle of this day went.
    ShareResult(Variant, u32),
    /// Begin to set homework from the position on the board.
    SetHomework,
    /// The question of the homework that is being set now reads so.
    Question(String),
}
