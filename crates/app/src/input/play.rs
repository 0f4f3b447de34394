//! What can happen in the game in progress, apart from its moves.

use mancala_records::Proposal;
use mancala_rules::Side;

use crate::ladder::Bot;

/// Something for the game in progress.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayInput {
    /// Lay out the next preset of a set-up.
    NextLayout,
    /// Go on to the next round of a match.
    NextRound,
    /// The player of this side gives up.
    Resign(Side),
    /// Offer this to the other player.
    Offer(Proposal),
    /// Accept the offer that stands, or decline it.
    Answer(bool),
    /// Claim a win on time against an online friend who has gone away.
    Claim,
    /// End a game whose result can no longer change.
    EndEarly,
    /// Name the near player (0) or the far one (1).
    Name(usize, String),
    /// The next game of the series.
    Rematch,
    /// The same game again, against this opponent.
    Challenge(Bot),
    /// A rematch in which the leftovers go to their owner.
    CountLeftovers,
    /// The timer with this id has run out.
    Wake(u32),
}
