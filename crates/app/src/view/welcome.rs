//! What the first screen offers besides the board.

use crate::input::Input;
use crate::ladder::Character;

/// What stands around the game in progress. It is empty while anything else has the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Welcome {
    /// Who the computer is.
    pub opponent: Option<Profile>,
    /// No move has been made, so the ways to other games take the place of undo and the moves.
    pub is_before_game: bool,
    /// What is next, the most pressing first.
    pub offers: Vec<Offer>,
    /// The player has come back or a friend waits, and the status has nothing new to say, so that on
    /// a small screen the offers can have its room.
    pub replaces_status: bool,
}

/// An opponent on the ladder.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    /// Who it is.
    pub character: Character,
    /// Its name and rating.
    pub heading: String,
    /// How it plays.
    pub about: String,
}

/// Something to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Which icon it has.
    pub kind: OfferKind,
    /// Two or three words.
    pub label: String,
    /// What opens it.
    pub input: Input,
}

/// The kinds of [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    /// A move in a game with a friend.
    Turn,
    /// The daily puzzle.
    Puzzle,
    /// The player's own mistakes, as puzzles.
    Mistakes,
    /// The next lesson.
    Lesson,
}
