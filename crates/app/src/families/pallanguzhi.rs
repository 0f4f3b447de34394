//! Pallanguzhi.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{Example, GameData, Group};

const CAPTURE: Example = "start=1-0-0-6-0-0-2-0-1-0-2-0-0-0-30-28-S A";
const COW: Example = "start=1-0-2-0-0-0-2-3-0-0-0-5-2-1-27-27-S G";
const ROUNDS: Example = "start=0-3-0-0-0-1-0-0-2-0-0-0-0-0-38-26-S F";

pub(super) const PALLANGUZHI: GameData = GameData {
    game: GameId::Pallanguzhi,
    aliases: &[
        "Pallankuzhi",
        "Pallanguli",
        "Pannanguzhi",
        "Pandi",
        "Ali Guli Mane",
        "Alaguli Mane",
        "Chenne Mane",
        "Vamana Guntalu",
        "பல்லாங்குழி",
        "பன்னாங்குழி",
        "பாண்டி",
        "ಅಳಗುಳಿ ಮನೆ",
        "వామన గుంటలు",
    ],
    group: Group::Relays,
    difficulty: 2,
    look: Look { corner: 1.1, ..Look::CARVED }.made_of(JACKWOOD, TAMARIND_SEEDS, Trim::Studs),
    is_solved_quickly: false,
    sections: &[
        ("pallanguzhi-aim", None),
        ("pallanguzhi-move", Some("start=2-1-1-2-0-1-0-0-5-1-2-2-6-2-23-22-S A")),
        ("pallanguzhi-capture", Some(CAPTURE)),
        ("pallanguzhi-cows", Some(COW)),
        ("pallanguzhi-end", None),
        ("pallanguzhi-rounds", Some(ROUNDS)),
        ("pallanguzhi-sources", None),
    ],
    examples: &[&[
        (Seeds, "A"),
        (Fours, COW),
        (TakeFacing, CAPTURE),
        (Rounds, ROUNDS),
        (RoundLimit, "start=0-3-0-0-0-1-0-0-2-0-0-0-0-0-38-26-S&moves=F.c.E.b F"),
    ]],
    sets: &[
        ("set-rubbish-holes", "Rubbish holes", "rounds=true"),
        ("set-ali-guli-mane", "Ali Guli Mane", "fours=none"),
    ],
    lessons: include_str!("../../data/lessons/pallanguzhi.txt"),
};
