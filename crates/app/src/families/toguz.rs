//! Toguz Korgool.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{DEALT, Example, GameData};

const MOVE: Example = "deal=7 G";
const TUZDYK: Example = "start=5-0-0-0-0-0-0-0-4-1-1-2-0-0-0-0-0-9-70-70-S I";

const GROOVES: Look = Look {
    stores: Stores::Middle,
    stretch: (1.8, 2.6),
    pairs: true,
    numbered: true,
    ..Look::CARVED
};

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
    difficulty: 3,
    look: GROOVES.made_of(CHERRY, BONE_BALLS, Trim::Brass),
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
