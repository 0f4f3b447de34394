//! What can happen while the next game is being chosen.

use mancala_records::Clock;
use mancala_rules::{Rules, Setting};

use crate::families::Variant;
use crate::ladder::Bot;
use crate::new_game::Against;

/// A choice about the next game.
#[derive(Clone, Debug, PartialEq)]
pub enum NewGameInput {
    /// Make it this game, and leave the picker.
    Pick(Variant),
    /// Take a whole set of rules, and its name.
    Rules(Rules, Option<String>),
    /// Answer one question of the house rules.
    Answer(Setting, &'static str),
    /// Name the house rules.
    RulesName(String),
    /// Keep them under that name.
    KeepRules,
    /// Stop keeping them.
    ForgetRules,
    /// Choose the kind of opponent.
    Against(Against),
    /// Open the panel, with this kind of opponent chosen.
    Open(Against),
    /// Choose the computer's player.
    Bot(Bot),
    /// Give the near player the results on the ladder that were reached without a name.
    Claim,
    /// Whether the opponent makes the first move.
    OpponentStarts(bool),
    /// Name the near player (0) or the far one (1).
    Name(usize, String),
    /// Take a preset clock, or none.
    Clock(Option<Clock>),
    /// Type the minutes (0) or the increment (1) of another clock.
    OwnClock(usize, String),
    /// Whether to play without hints or undo.
    Serious(bool),
    /// Start that game.
    Start,
    /// Have the editor take up that game and its rules.
    Edit,
}
