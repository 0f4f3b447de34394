//! Ô ăn quan.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{Example, GameData, Group};

const MOVE: Example = "start=1-0-3-0-0-0Q-0-0-4-5-2-0q-17-18-S AR";
const CHAIN: Example = "start=1-0-0-2-0-3Q-1-4-1-0-0-2q-18-18-S AR";
const LOAN: Example = "start=1-0-0-2-0-4Q-0-3-0-0-0-5q-33-2-S DR";
const MANDARIN: Example = "start=0-2-0-0-0-3Q-2-1-0-4-1-2q-17-18-S BR";

const PLANK: Look = Look {
    mandarins: Some(COBBLES),
    drawn: true,
    stores: Stores::Sides,
    corner: 0.16,
    roundness: 0.16,
    ..Look::PLAIN
};

pub(super) const OANQUAN: GameData = GameData {
    game: GameId::Oanquan,
    aliases: &["Ô ăn quan", "Ăn quan", "Ô quan", "Ô làng", "Mandarin Square Capturing"],
    group: Group::Relays,
    difficulty: 2,
    look: PLANK.made_of(IRONWOOD, GRAVEL, Trim::Plain),
    is_solved_quickly: false,
    sections: &[
        ("oanquan-aim", None),
        ("oanquan-move", Some(MOVE)),
        ("oanquan-capture", Some(CHAIN)),
        ("oanquan-refill", Some(LOAN)),
        ("oanquan-end", None),
        ("oanquan-sources", None),
    ],
    examples: &[&[(MandarinValue, MANDARIN), (QuanNon, MANDARIN)]],
    sets: &[("set-young-mandarins", "Young mandarins", "quan_non=true")],
    lessons: include_str!("../../data/lessons/oanquan.txt"),
};
