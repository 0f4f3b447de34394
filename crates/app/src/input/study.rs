//! What can happen in a review or on the analysis board.

use serde::{Deserialize, Serialize};

/// Something for the game under study.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyInput {
    /// Go to the position after this many moves of the main line.
    Visit(usize),
    /// The same from the graph, where a key move close by is meant.
    Scrub(usize),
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
    /// Put the best turn on the clipboard.
    CopyTurn,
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
