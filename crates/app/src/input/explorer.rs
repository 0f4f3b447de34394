//! What can happen in the opening explorer. Its moves are played as any others are.

use mancala_rules::Side;

/// What a person does in the explorer.
#[derive(Clone, Debug, PartialEq)]
pub enum ExplorerInput {
    /// Explore the collection with this id from the opening, or with `None` My games.
    Open(Option<String>),
    /// Count its games from now on, and stay at this position.
    Source(Option<String>),
    /// Count only the games of the player with this name, or with none everyone's.
    Player(String),
    /// Count only those in which they had this side, or either.
    Side(Option<Side>),
    /// List more of the games that reach the position.
    More,
    /// Study the one with this index among them.
    Visit(usize),
    /// The timer with this id has run out, and the next games are due to be indexed.
    Step(u32),
}
