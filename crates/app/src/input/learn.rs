//! What can happen in lessons and puzzles.

use crate::families::Variant;

/// Something asked of the panel of lessons and puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum LearnInput {
    /// Open the panel on this game, or else on the one on the board.
    Browse(Option<Variant>),
    /// Take a game's lesson, counted from 0.
    Lesson(Variant, usize),
    /// Try a game's puzzle, counted from 0.
    Puzzle(Variant, usize),
    /// Choose an opponent for a first game, the gentlest being suggested.
    Play(Variant),
}

/// Something for the lesson or puzzle on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseInput {
    /// Close a game's last lesson.
    Finish,
    /// The timer with this id has run out.
    Wake(u32),
}
