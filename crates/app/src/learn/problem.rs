//! What the three kinds of puzzle have in common: a mined one, a mistake of one's own, and
//! homework.

use std::fmt::Debug;

use mancala_records::Link;
use mancala_rules::{Game, Start};
use serde::{Deserialize, Serialize};

use super::homework::Homework;
use super::mistakes::Mistake;
use super::retry::Retry;
use super::trial::Trial;
use crate::context::Context;
use crate::view::Action;

/// Something that has happened in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// A wrong move was played.
    Missed,
    /// The player was shown a move.
    Shown,
    /// The last move was played.
    Solved,
}

/// A position and a task, for an [`Exercise`](super::Exercise) to put on the board.
pub(super) trait Problem: Debug {
    /// The player has the move here.
    fn start(&self) -> Game;

    /// Both players' moves. Where several will do, they are joined by `/`.
    fn script(&self) -> Vec<String>;

    /// The title and the subtitle.
    fn heading(&self) -> (String, String);

    /// What to do, after so many moves of the script.
    fn task(&self, step: usize) -> String;

    /// What to say once it is solved.
    fn praise(&self, cx: &Context) -> String;

    /// What can be done then.
    fn onward(&self, cx: &Context) -> Vec<Action>;

    /// The task is to play best, so the engine can refute a try and the answer may be shown.
    fn is_about_best_play(&self) -> bool {
        true
    }

    /// Why the answer is right, if that cannot be told from its moves.
    fn why(&self) -> Option<String> {
        None
    }

    /// Adds to the player's progress.
    fn note(&self, _outcome: Outcome, _cx: &mut Context) {}

    /// A link that sets it for someone else, if there is one.
    fn link(&self) -> Option<Link> {
        None
    }

    fn bookmark(&self) -> ProblemBookmark;
}

/// What a reload keeps of a problem.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ProblemBookmark {
    Puzzle { id: String, day: u32, set: Option<String> },
    Mistake(Mistake),
    Homework(String),
}

impl ProblemBookmark {
    pub(super) fn reopen(&self) -> Option<Box<dyn Problem>> {
        Some(match self {
            ProblemBookmark::Puzzle { id, day, set } => {
                Box::new(Trial::named(id, *day, set.as_deref())?)
            }
            ProblemBookmark::Mistake(mistake) => Box::new(Retry::of(mistake)?),
            ProblemBookmark::Homework(code) => Box::new(Homework::decode(code).ok()?),
        })
    }
}

/// The same position without the moves that led to it, unless it cannot do without them, as when
/// a swap is on offer or rounds have been played.
pub(super) fn without_history(game: &Game) -> Game {
    let bare = Game::new(*game.rules(), Start::Board(game.board())).ok();
    let is_same = |bare: &Game| {
        bare.position() == game.position() && game.round() == 1 && bare.check_start().is_ok()
    };
    bare.filter(is_same).unwrap_or_else(|| game.clone())
}
