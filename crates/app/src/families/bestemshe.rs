//! Bestemshe.

use mancala_art::Trim;
use mancala_rules::GameId;

use super::look::*;
use super::{GameData, Group};

pub(super) const BESTEMSHE: GameData = GameData {
    game: GameId::Bestemshe,
    aliases: &["Бестемше"],
    group: Group::Counting,
    difficulty: 1,
    look: Look { stretch: (1.3, 1.8), ..Look::GROOVES }.made_of(BIRCH, CORAL_BALLS, Trim::Chips),
    is_solved_quickly: false,
    sections: &[
        ("bestemshe-aim", None),
        ("bestemshe-move", Some("A")),
        ("bestemshe-capture", Some("C")),
        ("bestemshe-end", Some("start=4-0-0-0-1-1-0-0-0-0-20-24-S E")),
        ("bestemshe-sources", None),
    ],
    examples: &[],
    sets: &[],
    lessons: include_str!("../../data/lessons/bestemshe.txt"),
};
