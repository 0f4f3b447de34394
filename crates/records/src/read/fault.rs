//! What can be wrong with a record.

use mancala_rules::{BadPosition, BadRules, Game, Illegal};
use thiserror::Error;

use crate::Reader;

/// Something wrong in a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[error("line {line}: {}", self.renumbered())]
pub struct Fault {
    /// The line of the file, from 1.
    pub line: usize,
    /// What is wrong.
    pub problem: Problem,
    /// The number that the record gives the move at fault.
    pub(super) number: Option<usize>,
}

impl Fault {
    /// The problem as it is told to people: a move has the number that the record gives it, which
    /// usually counts pairs.
    pub fn renumbered(&self) -> Problem {
        let mut problem = self.problem.clone();
        if let Problem::Move { number, .. }
        | Problem::Variation { number, .. }
        | Problem::Mismatch { number, .. } = &mut problem
        {
            *number = self.number.unwrap_or(*number);
        }
        problem
    }
}

/// What is wrong with a record. `number` counts single moves from the start of the game, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Problem {
    #[error("there is no game here in a known format (OGN, PlayOK, Toguz, Bao or MGN)")]
    Unrecognised,
    #[error("the record is in a newer version of the format than this program reads")]
    Newer,
    #[error(transparent)]
    Rules(#[from] BadRules),
    #[error("the tag {name} cannot be {value:?}")]
    Tag { name: &'static str, value: String },
    #[error("impossible start: {0}")]
    Start(#[from] BadPosition),
    #[error("move {number} ({token:?}) is illegal: {why}")]
    Move { number: usize, token: String, why: Illegal },
    #[error("move {number} ({token:?}) of a variation is illegal: {why}")]
    Variation { number: usize, token: String, why: Illegal },
    /// The landing pit, tuzdyk mark or count is not what the move gives.
    #[error("move {number} is written {written:?}, but playing that pit gives {played:?}")]
    Mismatch { number: usize, written: String, played: String },
    #[error("the number {found} stands where {expected} is due, so moves are missing or doubled")]
    Numbering { expected: usize, found: usize },
    #[error("{0} is never closed")]
    Unclosed(char),
    #[error("{0:?} is out of place")]
    Stray(String),
    #[error(
        "a game holds at most {} moves, {} tags, and {} comments and marks",
        Game::MAX_MOVES,
        Reader::MAX_TAGS,
        Reader::MAX_NOTES
    )]
    TooLong,
    #[error("variations nest at most {} deep", Reader::MAX_DEPTH)]
    TooDeep,
    #[error("a file holds at most {} games, and the rest is not read", Reader::MAX_GAMES)]
    TooManyGames,
    #[error("the result is given as {written:?}, but the game ends {played:?}")]
    Result { written: String, played: String },
    #[error("two games stand side by side; put one below the other")]
    SideBySide,
    #[error("a diagram was skipped that may hide a move or show another start")]
    Diagram,
    #[error(
        "< and > in a namua capture can be read in two ways, and were taken for the kichwa entered"
    )]
    Arrows,
}

/// The problems of one game, each with its offset in the text.
#[derive(Clone, Default)]
pub(super) struct Problems(pub(super) Vec<(usize, Problem)>);

impl Problems {
    /// More than these would bury the first, which is the one to mend.
    const MOST: usize = 20;

    /// Adds a problem that the rest of the game survives.
    pub(super) fn note(&mut self, at: usize, problem: Problem) {
        if self.0.len() < Problems::MOST {
            self.0.push((at, problem));
        }
    }

    /// Adds the problem that ends the reading of a game.
    pub(super) fn stop(&mut self, at: usize, problem: Problem) {
        self.0.push((at, problem));
    }
}
