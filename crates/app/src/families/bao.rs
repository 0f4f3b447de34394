//! Bao la Kiswahili and Bao la Kujifunza.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{Example, GameData, Group};

const NAMUA: Example = "moves=A6L*.a5L A3L";
const CAPTURE: Example =
    "start=0-2-0-1-0-0-0-0-4-4-3-3-3-3-2-2-0-2-0-0-3-0-0-4-4-4-4-4-3-3-3-3-0-0-S A2R";
const HOUSE: Example =
    "start=0-4-1-0-8h-0-0-0-0-0-0-0-0-0-0-0-1-0-0-0-9h-4-0-1-0-0-0-0-0-0-0-0-18-18-S A3R";
const ENDLESS: Example =
    "start=2-3-0-1-2-3-0-1-5-4-3-2-1-0-3-2-0-0-0-0-0-4-0-0-4-4-4-4-4-4-4-0-0-0-S A1L";

pub(super) const BAO: GameData = GameData {
    game: GameId::Bao,
    aliases: &["Bao la Kiswahili", "Bawo", "Bao la Kete"],
    group: Group::FourRows,
    difficulty: 3,
    look: Look { house: Some(4), ..Look::FOUR_ROWS }.made_of(TEAK, GREY_SEEDS, Trim::Line),
    is_solved_quickly: false,
    sections: &[
        ("bao-aim", None),
        ("bao-namua", None),
        ("bao-capture", Some(NAMUA)),
        ("bao-house", Some(HOUSE)),
        ("bao-mtaji", Some(CAPTURE)),
        ("bao-end", None),
    ],
    examples: &[&[
        (
            Takasia,
            "start=0-0-0-0-0-2-0-0-4-0-0-4-4-4-4-4-0-0-0-0-6-0-0-2-4-4-4-4-4-4-3-3-0-0-S A6L",
        ),
        (
            SinglesWithSmallHouse,
            "start=0-1-0-0-3h-0-0-0-1-1-1-1-1-1-1-1-2-0-0-0-6h-0-0-0-1-1-1-1-0-0-0-0-20-20-S A2R",
        ),
        (
            HouseStopsMtaji,
            "start=0-0-2-0-6h-0-0-0-6-6-6-6-0-0-0-0-0-0-0-0-0-0-0-4-4-4-4-4-3-3-3-3-0-0-S A3R",
        ),
        (Endless, ENDLESS),
    ]],
    sets: &[("set-no-takasia", "Without takasia", "takasia=false")],
    lessons: include_str!("../../data/lessons/bao.txt"),
};

pub(super) const KUJIFUNZA: GameData = GameData {
    game: GameId::BaoKujifunza,
    aliases: &[],
    difficulty: 2,
    look: Look { stores: Stores::None, ..BAO.look },
    sections: &[
        ("kujifunza-aim", None),
        ("kujifunza-move", None),
        ("bao-capture", Some(CAPTURE)),
        ("bao-end", None),
    ],
    examples: &[&[(Endless, ENDLESS)]],
    sets: &[],
    ..BAO
};
