//! Toguz Korgool.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{DEALT, Example, GameData, Group};

const MOVE: Example = "deal=7 G";
const TUZDYK: Example = "start=5-0-0-0-0-0-0-0-4-1-1-2-0-0-0-0-0-9-70-70-S I";

pub(super) const TOGUZ: GameData = GameData {
    game: GameId::Toguz,
    aliases: &[
        "Togyzkumalak",
        "Togyzqumalaq",
        "Toguz Korgool",
        "Dokuz Kumalak",
        "Тогуз коргоол",
        "Тогуз коргол",
        "Тогуз кумалак",
        "Тоғыз құмалақ",
    ],
    group: Group::Counting,
    difficulty: 3,
    look: Look::GROOVES.made_of(CHERRY, BONE_BALLS, Trim::Brass),
    is_solved_quickly: false,
    sections: &[
        ("toguz-aim", None),
        ("toguz-move", Some(MOVE)),
        ("toguz-tuzdyk", Some(TUZDYK)),
        ("toguz-end", None),
    ],
    examples: &[&[(RandomStart, DEALT)]],
    sets: &[],
    lessons: include_str!("../../data/lessons/toguz.txt"),
};
