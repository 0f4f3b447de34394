//! What can happen in a review or on the analysis board.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

/// Something for the game under study.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyInput {
    /// Go to the position after this many moves of the main line.
    Visit(usize),
    /// The same from the graph, where a key move close by is meant.
    Scrub(usize),
    /// Go to where the key move with this index was played, and give the board all the room.
    KeyMove(usize),
    /// Play out why the move of this position was a mistake.
    Explain,
    /// The timer with this id has run out.
    Wake(u32),
    /// Go to the end of the game, and show the review's findings.
    Summary,
    /// Pick out only the mistakes that a beginner could have seen, or else any.
    Basic(bool),
    /// Number the taps of the best turn, or else value each pit.
    ShowTaps(bool),
    /// Show this tab.
    Tab(StudyTab),
    /// Open the tabs under the board, or close them. Beside the board they are always open.
    Details,
    /// Play the first of these moves, and let Forward play the others.
    Follow(Vec<String>),
    /// Have the engine look deeper into the position on the board.
    ThinkLonger,
    /// The second engine has crashed, hung or could not be loaded.
    SecondFailed,
    /// Put the best turn on the clipboard.
    CopyTurn,
    /// Go to this move of a variation, by its [`Piece::Move`](crate::view::move_list::Piece::Move).
    Node(usize),
    /// Go to the next alternative to the move on the board, or with `false` the one before.
    Alternative(bool),
    /// Put the variation on the board before the others that branch off where it does.
    Promote,
    /// Make the line on the board the main line, in a copy of the game.
    MakeMainLine,
    /// Delete the move on the board, and all that follows it.
    Delete,
    /// Bring back the last of these moves, which was deleted.
    Restore(Vec<String>),
    /// Mark the move on the board with this glyph, or with none.
    Mark(String),
    /// A field of the open panel now holds this.
    Type(Field, String),
    /// Add a board that was never stored to My games.
    Keep,
}

/// Something that can be typed about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    /// The comment on the move on the board.
    Comment,
    /// A player's name.
    Player(Side),
    /// Where or why it was played.
    Event,
    /// When.
    Date,
}

/// What stands beside or under the board of a study.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyTab {
    /// The review's findings.
    Review,
    /// The best lines.
    #[default]
    Engine,
    /// The moves, and what can be done with them.
    Moves,
    /// What was played from this position in other games.
    Explorer,
}
