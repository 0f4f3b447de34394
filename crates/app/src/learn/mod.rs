//! Lessons and puzzles: what there is to learn, and doing it at the board.

mod contents;
mod exercise;
mod lesson;
mod puzzle;
mod refutation;
mod show;

use mancala_records::Link;
use mancala_rules::{Game, GameId};

use crate::activity::Activity;
use crate::context::Progress;
pub use crate::input::Learn;
pub use contents::{Contents, Entry, Section};
use exercise::{Exercise, Subject};
use lesson::Lesson;
use puzzle::Puzzle;

/// A game's lesson, if it has so many.
pub(crate) fn lesson(game: GameId, index: usize) -> Option<Box<dyn Activity>> {
    Some(Box::new(Exercise::new(Subject::Lesson(*Lesson::all(game).get(index)?))))
}

/// A game's puzzle, if it has so many.
pub(crate) fn puzzle(game: GameId, index: usize) -> Option<Box<dyn Activity>> {
    Some(Box::new(Exercise::new(Subject::Puzzle(*Puzzle::all(game).get(index)?))))
}

/// The way to the puzzle with this id.
pub(crate) fn puzzle_named(id: &str) -> Option<Learn> {
    Puzzle::named(id).map(|puzzle| Learn::Puzzle(puzzle.game, puzzle.index))
}

/// Whether a game's first lesson has been taken.
pub(crate) fn is_begun(game: GameId, progress: &Progress) -> bool {
    Lesson::all(game).first().is_some_and(|first| first.is_done(progress))
}

/// The lines of a data file, without its comments.
fn records(data: &'static str) -> impl Iterator<Item = &'static str> {
    data.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The game that a link in a data file opens.
fn game_of(fragment: &str) -> Game {
    let Ok(link) = fragment.parse::<Link>() else { unreachable!("the tests open {fragment}") };
    link.game
}
