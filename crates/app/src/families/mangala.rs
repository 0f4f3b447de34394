//! Mangala.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{Example, GameData, Group};

const END: Example = "start=0-0-0-0-0-1-3-0-2-0-0-1-18-23-S F";

pub(super) const MANGALA: GameData = GameData {
    game: GameId::Mangala,
    aliases: &["Türk Mangalası", "Göçürme", "Köçürme"],
    group: Group::Stores,
    difficulty: 1,
    look: Look { corner: 0.35, ..Look::CARVED }.made_of(ROSEWOOD, BEADS, Trim::Pearl),
    is_solved_quickly: true,
    sections: &[
        ("mangala-aim", None),
        ("mangala-move", Some("D")),
        ("mangala-even", Some("start=0-0-2-0-0-4-1-3-0-2-0-0-18-18-S F")),
        ("mangala-capture", Some("start=1-0-0-0-0-2-1-0-0-0-5-1-19-19-S A")),
        ("mangala-end", Some(END)),
        ("mangala-sets", None),
        ("mangala-sources", None),
    ],
    examples: &[&[(Sets, END)]],
    sets: &[("set-five-sets", "Five-set Mangala", "sets=5")],
    lessons: include_str!("../../data/lessons/mangala.txt"),
};
