//! Why a move, a position or a set of rules is refused.

use thiserror::Error;

use crate::Setting;
use crate::listed::listed;

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("that is not a move in this game's notation")]
    Notation,
    #[error("that pit belongs to the other player")]
    NotYours,
    #[error("that pit is empty")]
    Empty,
    #[error("that pit is closed for this round")]
    Closed,
    #[error("that pit is a tuzdyk")]
    Tuzdyk,
    #[error("the opponent has no stones and must be given some")]
    MustFeed,
    #[error("it would capture all the opponent's stones")]
    GrandSlam,
    #[error("it would never end")]
    Endless,
    #[error("a single seed cannot start a move")]
    Single,
    #[error("a capture is possible and must be made")]
    MustCapture,
    #[error("the move must start in the front row")]
    FrontRow,
    #[error("the house is only played when the rest of the front row is empty")]
    House,
    #[error("that pit is blocked by takasia")]
    Blocked,
    #[error("that pit cannot be played in that way")]
    Manner,
    #[error("that pit can be played to either side, so L or R is needed")]
    Direction,
    #[error("a swap is only possible under the pie rule, right after the first turn")]
    Swap,
    #[error("the seeds must be set up first")]
    SetUpDue,
    #[error("a set-up spreads exactly 32 seeds over 16 pits, before the first move")]
    SetUp,
    #[error("no move starts from a mandarin square")]
    MandarinSquare,
}

listed!(Illegal {
    GameOver => "game-over",
    Notation => "notation",
    NotYours => "not-yours",
    Empty => "empty",
    Closed => "closed",
    Tuzdyk => "tuzdyk",
    MustFeed => "must-feed",
    GrandSlam => "grand-slam",
    Endless => "endless",
    Single => "single",
    MustCapture => "must-capture",
    FrontRow => "front-row",
    House => "house",
    Blocked => "blocked",
    Manner => "manner",
    Direction => "direction",
    Swap => "swap",
    SetUpDue => "set-up-due",
    SetUp => "set-up",
    MandarinSquare => "mandarin-square",
});

/// Why a board cannot be played from.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadPosition {
    #[error("each side needs {expected} pits, not {found}")]
    Pits { expected: usize, found: usize },
    #[error("there are {found} stones, but this game has {expected}")]
    Total { expected: u32, found: u32 },
    #[error("there are {found} stones, but the most this game can hold is {limit}")]
    TooMany { limit: u32, found: u32 },
    #[error("there is no pit called {0:?}")]
    NoSuchPit(String),
    #[error("nobody is to move")]
    NoTurn,
    #[error("the players do not choose at once in this position")]
    NotSimultaneous,
    #[error("pit {0} must be empty, being closed or a tuzdyk")]
    NotEmpty(String),
    #[error("pit {0} cannot be closed, a tuzdyk, a house, blocked or the other player's here")]
    Mark(String),
    #[error("the stores cannot hold those numbers of stones")]
    Stores,
    #[error(
        "a hand holds at most {most} seeds, and the mover's as many as the other's or one more"
    )]
    Hands { most: u8 },
    #[error("each player needs an open pit of their own")]
    NoPits,
    #[error("only one player can have closed pits")]
    BothClosed,
    #[error("this game has no mandarins and no loans")]
    NoMandarins,
}

/// Why a set of rules is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadRules {
    #[error("there is no game called {0:?}")]
    Game(String),
    #[error("this game has no option called {0:?}")]
    Option(String),
    #[error("{} must be one of {}, not {value:?}", setting.name(), setting.values().join(", "))]
    Value { setting: Setting, value: String },
    #[error("{} is given twice", .0.name())]
    Twice(Setting),
    #[error("that value of {} cannot be combined with that of {}", setting.name(), other.name())]
    Conflict { setting: Setting, other: Setting },
}

/// The start of a text from outside, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
