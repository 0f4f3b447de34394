//! A player's settings.

use serde::{Deserialize, Serialize};

/// What the board is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// The wood that suits each game.
    #[default]
    Traditional,
    /// Pale wood.
    Maple,
    /// Dark brown wood.
    Walnut,
    /// Nearly black wood.
    Ebony,
    /// Flat black and white, with large numbers.
    Contrast,
}

/// How fast stones are sown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Slow enough to count along.
    Slow,
    /// As a practised hand sows.
    #[default]
    Normal,
    /// For those who know the game.
    Fast,
    /// No motion at all.
    Instant,
}
