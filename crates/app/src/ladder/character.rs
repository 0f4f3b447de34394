//! Who stands on each rung.

use serde::{Deserialize, Serialize};

use super::emblems::{self, Stroke};
use crate::t;

/// The face of an opponent. Each has the same rung in every game, and the dragon is the top level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are names")]
pub enum Character {
    Chick,
    Rabbit,
    Hamster,
    Cat,
    Tortoise,
    Penguin,
    Monkey,
    Bear,
    Fox,
    Elephant,
    Lion,
    Owl,
    Dragon,
}

const IDS: &str =
    "chick rabbit hamster cat tortoise penguin monkey bear fox elephant lion owl dragon";

impl Character {
    /// All of them, weakest first.
    pub const ALL: [Character; 13] = [
        Character::Chick,
        Character::Rabbit,
        Character::Hamster,
        Character::Cat,
        Character::Tortoise,
        Character::Penguin,
        Character::Monkey,
        Character::Bear,
        Character::Fox,
        Character::Elephant,
        Character::Lion,
        Character::Owl,
        Character::Dragon,
    ];

    /// What stands for it in the catalogue and in a record's tags.
    pub fn id(self) -> &'static str {
        IDS.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// Its name. Sentences take it as they take a person's.
    pub fn name(self) -> String {
        t!(format!("character-{}", self.id()))
    }

    /// A sentence on its style.
    pub fn about(self) -> String {
        t!(format!("character-{}.about", self.id()))
    }

    /// Its face, from the back to the front.
    pub fn emblem(self) -> impl Iterator<Item = Stroke> {
        emblems::strokes(self.id())
    }
}
