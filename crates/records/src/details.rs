//! What a contest has besides its moves. Saves and links both carry it.

use mancala_rules::Side;
use serde::{Deserialize, Serialize};

use crate::Conclusion;

/// Who plays a game, on what terms, and how it ended if not on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Details {
    /// South's name and North's.
    #[serde(skip_serializing_if = "is_default")]
    pub names: [Option<String>; 2],
    /// The time control, and the time that is left.
    #[serde(skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
    /// It is played without hints or undo.
    #[serde(skip_serializing_if = "is_default")]
    pub serious: bool,
    /// Someone had a hint, took a move back or was handed moves. Links leave this out.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: bool,
    /// It was read from a record, and not played on this device. Links leave this out.
    #[serde(skip_serializing_if = "is_default")]
    pub imported: bool,
    /// An offer that waits for its answer.
    #[serde(skip_serializing_if = "is_default")]
    pub offer: Option<Offer>,
    /// How it ended, if not on the board.
    #[serde(skip_serializing_if = "is_default")]
    pub conclusion: Option<Conclusion>,
    /// It has an invitation to play through relays. Links leave this out.
    #[serde(skip_serializing_if = "is_default")]
    pub online: Option<Online>,
}

/// What a save knows of the online game that it is a copy of. It holds no key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Online {
    /// Of two copies, that with the higher revision is right. It is 0 until the game is joined.
    pub revision: u32,
    /// Who is waited for, which the moves do not tell while both choose in secret.
    pub turn: Option<Side>,
    /// The owner of the device only watches.
    pub watching: bool,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Both players' clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clock {
    /// The seconds that each player starts with.
    pub seconds: u32,
    /// The seconds that a player gains with each turn.
    pub increment: u32,
    /// The milliseconds that South and North have left.
    pub left: [u32; 2],
}

impl Clock {
    /// The longest starting time: ten hours.
    pub const MAX_SECONDS: u32 = 36_000;

    /// The largest increment: ten minutes.
    pub const MAX_INCREMENT: u32 = 600;

    /// Two full clocks, unless there is no time or a figure is past its limit.
    pub fn new(seconds: u32, increment: u32) -> Option<Clock> {
        let fits = (1..=Clock::MAX_SECONDS).contains(&seconds) && increment <= Clock::MAX_INCREMENT;
        fits.then(|| Clock { seconds, increment, left: [seconds * 1000; 2] })
    }
}

/// One player's offer to end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Who made it.
    pub by: Side,
    /// What is offered.
    pub proposal: Proposal,
}

/// A way to end a game that needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Proposal {
    /// Call it a draw.
    Draw,
    /// Stop, and [count](mancala_rules::Game::count_out).
    Count,
}

impl Proposal {
    /// Every proposal.
    pub const ALL: &[Proposal] = &[Proposal::Draw, Proposal::Count];

    /// Its name in links and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Proposal::Draw => "draw",
            Proposal::Count => "count",
        }
    }
}
