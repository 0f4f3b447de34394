//! What can happen in lessons and puzzles.

use mancala_rules::GameId;

use super::Input;

/// Something asked of the lessons and puzzles.
#[derive(Clone, Debug, PartialEq)]
pub enum Learn {
    /// Open the panel on this game, or else on the one on the board.
    Browse(Option<GameId>),
    /// Take a game's lesson, counted from 0.
    Lesson(GameId, usize),
    /// Try a game's puzzle, counted from 0.
    Puzzle(GameId, usize),
    /// Close a game's last lesson.
    Finish,
    /// Choose an opponent for a first game, the gentlest being suggested.
    Play(GameId),
}

impl From<Learn> for Input {
    fn from(learn: Learn) -> Input {
        Input::Learn(learn)
    }
}
