//! What is asked of the engine, and what it answers.

use mancala_rules::Scoresheet;
use serde::{Deserialize, Serialize};

use crate::Level;
use crate::ladder::Style;

/// A numbered task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back in each reply, so that stale ones can be dropped.
    pub id: u32,
    /// What to do.
    pub task: Task,
}

/// Something for the engine to do. Unless another replaces it, each task ends in one answer
/// that [is final](Answer::is_final).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Task {
    /// Choose a move for the side whose choice is due. Ends in [`Answer::Move`].
    Move {
        /// The game so far. A choice that the opponent has made in secret is not looked at.
        game: Scoresheet,
        /// How well to play.
        level: Level,
        /// Below the top level, the same game, level and seed always give the same move. One
        /// seed can serve a whole game.
        seed: u32,
    },
    /// Value every legal move, with an [`Answer::Analysis`] now and then as the search deepens.
    Analyse {
        /// The game up to the position in question.
        game: Scoresheet,
        /// When to stop, unless everything is proved sooner.
        limit: Limit,
    },
    /// Think ahead while the opponent is to move, for at most 20 seconds. Only the top level
    /// and analysis gain from it. Ends in [`Answer::Idle`].
    Ponder {
        /// The game so far.
        game: Scoresheet,
    },
    /// Drop the task in hand. Ends in [`Answer::Idle`].
    Stop,
    /// Choose a move at the top level in a game with clocks. Ends in [`Answer::Move`].
    TimedMove {
        /// The game so far.
        game: Scoresheet,
        /// As for [`Task::Move`].
        seed: u32,
        /// The milliseconds left on the mover's clock.
        left: u32,
        /// The milliseconds that each turn adds to it.
        increment: u32,
    },
    /// Choose a move as an opponent on a [ladder](crate::ladder) does. The same request always
    /// gets the same move. Ends in [`Answer::Move`].
    StyledMove {
        /// The game so far.
        game: Scoresheet,
        /// The kind of move that it likes.
        style: Style,
        /// How well it plays, from 0 to [`MOST_SKILL`](crate::ladder::MOST_SKILL).
        skill: u8,
        /// As for [`Task::Move`].
        seed: u32,
    },
    /// As [`Task::Analyse`], but of some moves only, so that several engines can share a position.
    /// The exact solver is not used, and a secret choice or a set-up is refused.
    AnalyseMoves {
        /// The game up to the position in question.
        game: Scoresheet,
        /// One or more of the legal moves there.
        moves: Vec<String>,
        /// When to stop, unless those moves are proved sooner.
        limit: Limit,
    },
}

impl Task {
    /// The game that it is about, if any.
    pub fn game(&self) -> Option<&Scoresheet> {
        match self {
            Task::Move { game, .. }
            | Task::Analyse { game, .. }
            | Task::Ponder { game }
            | Task::TimedMove { game, .. }
            | Task::StyledMove { game, .. }
            | Task::AnalyseMoves { game, .. } => Some(game),
            Task::Stop => None,
        }
    }
}

/// How long to search: until any bound that is set is reached, but always one move deep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Limit {
    /// Positions to look at.
    pub nodes: Option<u32>,
    /// Milliseconds on the clock.
    pub ms: Option<u32>,
    /// Moves to look ahead.
    pub depth: Option<u8>,
}

impl Limit {
    /// So many positions.
    pub fn nodes(nodes: u32) -> Limit {
        Limit { nodes: Some(nodes), ..Limit::default() }
    }

    /// So many milliseconds.
    pub fn ms(ms: u32) -> Limit {
        Limit { ms: Some(ms), ..Limit::default() }
    }

    /// So many moves ahead.
    pub fn depth(depth: u8) -> Limit {
        Limit { depth: Some(depth), ..Limit::default() }
    }
}

/// An answer to the request with the same number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// The [`Request::id`].
    pub id: u32,
    /// What the engine has to say.
    pub answer: Answer,
}

/// What the engine has to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Answer {
    /// The chosen move is the first of this line.
    Move(Line),
    /// The state of an analysis.
    Analysis(Analysis),
    /// The engine is at rest.
    Idle,
    /// Why the request cannot be met, in English: its game is impossible, or over.
    Error(String),
}

impl Answer {
    /// Whether this is the last answer to its request.
    pub fn is_final(&self) -> bool {
        !matches!(self, Answer::Analysis(Analysis { done: false, .. }))
    }
}

/// The value of every legal move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// One line for each legal move, best first. For an Omweso set-up, a choice of good ones.
    pub lines: Vec<Line>,
    /// How many moves ahead the search has looked.
    pub depth: u8,
    /// How many positions it has looked at, up to `u32::MAX`.
    pub nodes: u32,
    /// Whether this is the last word.
    pub done: bool,
    /// For each line, the number that it is sorted by, highest first. Unlike the scores, these put
    /// a sure win before any lead, and a quick win before a slow one. Empty if the solver took part.
    #[serde(default)]
    pub ranks: Vec<i32>,
    /// For each line, the positions that the search has looked at behind its move, up to
    /// `u32::MAX`. Empty if the solver took part, and for a secret choice.
    #[serde(default)]
    pub costs: Vec<u32>,
}

/// A move, its value, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The move and those expected after it, as tokens. Never empty.
    pub moves: Vec<String>,
    /// Its value to the player who makes the first move, in the family's [`Unit`](crate::Unit).
    pub score: i32,
    /// Whether best play is certain to win, draw or lose, as the sign of the score says. In
    /// games that are played to the last stone, such as Kalah, the score is then exact too.
    pub proved: bool,
}

impl Line {
    /// The move itself.
    pub fn token(&self) -> &str {
        self.moves.first().map_or("", String::as_str)
    }
}
