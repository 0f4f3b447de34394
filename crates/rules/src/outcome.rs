//! How a game ends.

use std::cmp::Ordering;

use crate::Side;
use crate::listed::listed;

/// Who won a game, round or match, and why it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// The rule that ended it.
    pub ending: Ending,
}

impl Outcome {
    /// The larger store, or score, wins.
    pub(crate) fn by_stores<T: Ord>([south, north]: [T; 2], ending: Ending) -> Outcome {
        let winner = match south.cmp(&north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        };
        Outcome { winner, ending }
    }
}

/// The rule that ended a game, round or match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This side's pits are all empty. Toguz players call it atsyrau.
    RowEmpty(Side),
    /// No stone is left in any pit.
    BoardEmpty,
    /// The winner's store holds more than half the stones.
    Majority,
    /// This side had no move that gives the opponent a stone.
    CannotFeed(Side),
    /// Each of this side's moves would have captured all the opponent has.
    OnlyGrandSlams(Side),
    /// The position came round again.
    Repetition,
    /// A capture left four stones in play, and this side took them.
    LastEight(Side),
    /// Each of this side's moves would go on for ever.
    OnlyEndless(Side),
    /// A move went on for ever, and the game is annulled.
    Endless,
    /// This side's front row is empty.
    FrontRowEmpty(Side),
    /// This side has nothing but single seeds.
    OnlySingles(Side),
    /// The winner captured both end columns in one move.
    EmitweEbiri,
    /// The winner captured all eight columns in one move.
    Akawumbi,
    /// The winner captured in two moves before the opponent captured at all.
    Akakyala,
    /// Ends a match: this side cannot fill one pit for the next round.
    CannotRefill(Side),
    /// Ends a match: the winner owns enough pits.
    PitsWon,
    /// Ends a match: the agreed number of rounds has been played, and the last one decides.
    RoundLimit,
    /// Ends a match: every set has been played, or the loser can no longer draw level.
    Sets,
    /// Both mandarin squares are empty.
    MandarinSquaresEmpty,
    /// This side's fields are empty, and the two stores hold too few stones to refill them.
    NothingToBorrow(Side),
}

listed!(Ending {
    RowEmpty(Side::South) => "row-empty",
    BoardEmpty => "board-empty",
    Majority => "majority",
    CannotFeed(Side::South) => "cannot-feed",
    OnlyGrandSlams(Side::South) => "only-grand-slams",
    Repetition => "repetition",
    LastEight(Side::South) => "last-eight",
    OnlyEndless(Side::South) => "only-endless",
    Endless => "endless",
    FrontRowEmpty(Side::South) => "front-row-empty",
    OnlySingles(Side::South) => "only-singles",
    EmitweEbiri => "emitwe-ebiri",
    Akawumbi => "akawumbi",
    Akakyala => "akakyala",
    CannotRefill(Side::South) => "cannot-refill",
    PitsWon => "pits-won",
    RoundLimit => "round-limit",
    Sets => "sets",
    MandarinSquaresEmpty => "mandarin-squares-empty",
    NothingToBorrow(Side::South) => "nothing-to-borrow",
});

impl Ending {
    /// The side that it speaks of, if it names one.
    pub const fn side(self) -> Option<Side> {
        match self {
            Ending::RowEmpty(side)
            | Ending::CannotFeed(side)
            | Ending::OnlyGrandSlams(side)
            | Ending::LastEight(side)
            | Ending::OnlyEndless(side)
            | Ending::FrontRowEmpty(side)
            | Ending::OnlySingles(side)
            | Ending::CannotRefill(side)
            | Ending::NothingToBorrow(side) => Some(side),
            Ending::BoardEmpty
            | Ending::Majority
            | Ending::Repetition
            | Ending::Endless
            | Ending::EmitweEbiri
            | Ending::Akawumbi
            | Ending::Akakyala
            | Ending::PitsWon
            | Ending::RoundLimit
            | Ending::Sets
            | Ending::MandarinSquaresEmpty => None,
        }
    }
}
