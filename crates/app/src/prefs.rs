//! A player's settings.

use serde::{Deserialize, Serialize};

use crate::storage::{Document, Documents};

/// How the game looks, moves and sounds on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// What the board is made of.
    pub finish: Finish,
    /// How fast stones are sown.
    pub pace: Pace,
    /// When the pits show their names.
    pub pit_names: PitNames,
    /// Sound, and haptics with it.
    pub sound: bool,
    /// Show where a move would end before it is played.
    pub previews: bool,
    /// Two people sit opposite each other, not side by side.
    pub face_to_face: bool,
    /// Single keys are commands. Speech input can set them off by accident.
    pub shortcuts: bool,
}

impl Default for Prefs {
    fn default() -> Prefs {
        Prefs {
            finish: Finish::default(),
            pace: Pace::default(),
            pit_names: PitNames::default(),
            sound: true,
            previews: true,
            face_to_face: false,
            shortcuts: true,
        }
    }
}

impl Document for Prefs {
    const KEY: &'static str = "settings";

    /// Each setting that was changed on this device stays, and each other is the backup's.
    fn merge(&mut self, other: Prefs) {
        fn pick<T: PartialEq>(own: T, usual: T, other: T) -> T {
            if own == usual { other } else { own }
        }
        let usual = Prefs::default();
        *self = Prefs {
            finish: pick(self.finish, usual.finish, other.finish),
            pace: pick(self.pace, usual.pace, other.pace),
            pit_names: pick(self.pit_names, usual.pit_names, other.pit_names),
            sound: pick(self.sound, usual.sound, other.sound),
            previews: pick(self.previews, usual.previews, other.previews),
            face_to_face: pick(self.face_to_face, usual.face_to_face, other.face_to_face),
            shortcuts: pick(self.shortcuts, usual.shortcuts, other.shortcuts),
        };
    }

    fn among(documents: &mut Documents) -> &mut Prefs {
        &mut documents.prefs
    }
}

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

/// When the pits show their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PitNames {
    /// Wherever there is room, and whenever a lesson, a hint or the coach speaks of them.
    #[default]
    Auto,
    /// On every board.
    Always,
    /// Only that of the pit which a lesson points out.
    Never,
}
