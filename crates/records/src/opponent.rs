//! Who plays the other side.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::excerpt;

/// Who plays against the owner of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Opponent {
    /// A second person on the same device.
    Human,
    /// The computer, at a level from 1 to 6. Any other number is written as the nearest of those.
    Level(u8),
    /// A person on another device, who sends each turn as a link.
    Friend,
    /// The computer, as the opponent on this rung of the game's ladder, from 1 to 12. Any other
    /// number is written as the nearest of those.
    Rung(u8),
    /// A person on another device, whose turns come through relays.
    Online,
}

/// The rungs of the longest ladder.
const RUNGS: u8 = 12;

impl Opponent {
    /// The opponent written as `human`, `friend`, `online`, a level from `1` to `6`, or `rung1` to `rung12`.
    pub(crate) fn from_name(name: &str) -> Option<Opponent> {
        match name.as_bytes() {
            b"human" => Some(Opponent::Human),
            b"friend" => Some(Opponent::Friend),
            b"online" => Some(Opponent::Online),
            &[digit @ b'1'..=b'6'] => Some(Opponent::Level(digit - b'0')),
            _ => (1..=RUNGS).map(Opponent::Rung).find(|rung| rung.to_string() == name),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Human => f.write_str("human"),
            Opponent::Level(level) => level.clamp(&1, &6).fmt(f),
            Opponent::Friend => f.write_str("friend"),
            Opponent::Rung(rung) => write!(f, "rung{}", rung.clamp(&1, &RUNGS)),
            Opponent::Online => f.write_str("online"),
        }
    }
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        const NAMES: &[&str] =
            &["human", "friend", "online", "1", "2", "3", "4", "5", "6", "rungN"];
        let name = String::deserialize(deserializer)?;
        Opponent::from_name(&name).ok_or_else(|| de::Error::unknown_variant(&excerpt(&name), NAMES))
    }
}
