//! The numbers in which the families differ.

/// A family's numbers.
pub(crate) struct Profile {
    /// How many inputs its network has.
    pub(crate) inputs: usize,
    /// How many values an input can take. Larger ones count as the largest.
    pub(crate) levels: usize,
    /// About how far a search of one more move may take the score from its estimate.
    pub(crate) swing: i32,
    /// The percentage of its moves that level 1 does not think of: enough that random play wins
    /// about a third of its games. The more moves there are, the more a little greed tells.
    pub(crate) beginners_neglect: u32,
    /// Whether a game is played to the last stone, so that a proved score is its margin.
    pub(crate) has_margin: bool,
}
