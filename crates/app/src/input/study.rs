//! What can happen in a review or on the analysis board.

/// Something for the game under study.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyInput {
    /// Go to the position after this many moves of the main line.
    Visit(usize),
    /// The same from the graph, where a key move close by is meant.
    Scrub(usize),
    /// Number the taps of the best turn, or else value each pit.
    ShowTaps(bool),
    /// Show the summary, or put it away.
    Summary,
}
