//! Lessons and puzzles: what there is to learn, and doing it at the board.
//!
//! | Modules | Their job |
//! |---|---|
//! | `course`, `contents`, `lesson_list`, `puzzle_list` | The panel |
//! | `lesson`, `lesson_words`, `short_game` | Lessons, and the games between them |
//! | `puzzle`, `skill`, `practice` | The mined puzzles, choosing one, and opening it |
//! | `problem`, `trial`, `retry`, `homework` | The three kinds of puzzle behind one trait |
//! | `exercise`, `show`, `refutation` | A lesson or a puzzle at the board |
//! | `progress`, `attempts`, `mistakes` | What is stored |

mod attempts;
mod contents;
mod course;
mod exercise;
mod homework;
mod lesson;
mod lesson_list;
mod lesson_words;
mod mistakes;
mod practice;
mod problem;
mod progress;
mod puzzle;
mod puzzle_list;
mod refutation;
mod retry;
mod short_game;
mod show;
mod skill;
mod trial;

use mancala_records::Link;
use mancala_rules::Game;

use crate::families::Variant;
pub use contents::{Contents, Entry};
pub(crate) use course::{Course, CourseBookmark};
use exercise::Item;
pub(crate) use exercise::{Exercise, ExerciseBookmark};
use homework::Homework;
pub use homework::{HomeworkForm, LONGEST_QUESTION};
pub(crate) use homework::{Setter, SetterBookmark};
pub use lesson::NextLesson;
pub use lesson_list::LessonList;
pub(crate) use mistakes::mistakes_due;
pub(crate) use practice::{open_link, practise};
pub(crate) use progress::Progress;
pub use puzzle::{has_puzzles, install_puzzles};
pub use puzzle_list::PuzzleList;
pub(crate) use retry::keep_mistakes;
pub(crate) use short_game::{ShortGame, ShortGameBookmark};

/// The lines of a data file, without its comments.
fn records(data: &'static str) -> impl Iterator<Item = &'static str> {
    data.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The game by a variant's rules that these further pairs of a link lead to.
fn game_by(variant: Variant, pairs: &str) -> Game {
    game_of(&format!("{}&{pairs}", Link::new(Game::opening(variant.rules()))))
}

/// The game that a link in a data file opens.
fn game_of(fragment: &str) -> Game {
    let Ok(link) = fragment.parse::<Link>() else { unreachable!("the tests open {fragment}") };
    link.game
}
