//! Oware and Wari.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{DEALT, Example, GameData, Group};

const MOVE: Example = "deal=7 D";
const CAPTURE: Example = "start=0-1-0-0-5-2-3-1-2-1-4-0-15-14-S E";

pub(super) const OWARE: GameData = GameData {
    game: GameId::Oware,
    aliases: &["Awalé", "Awélé", "Ayò", "Abapa", "Ouri", "Ouril", "Uril", "Adji", "Awari"],
    group: Group::Counting,
    difficulty: 2,
    look: Look::CARVED.made_of(OSESE, NICKERNUTS, Trim::Chips),
    is_solved_quickly: false,
    sections: &[
        ("oware-aim", None),
        ("oware-move", Some(MOVE)),
        ("oware-capture", Some(CAPTURE)),
        ("oware-end", None),
    ],
    examples: &[&[
        (GrandSlam, "start=1-0-0-0-0-2-1-2-0-0-0-0-21-21-S F"),
        (Repetitions, "start=1-0-0-0-0-0-1-0-0-0-0-0-23-23-N&moves=a.A.b.B.c.C.d.D.e.E.f F"),
        (
            RepeatNeedsBothRows,
            "start=0-0-0-0-0-0-1-0-0-0-0-1-23-23-N&moves=f.A.a.B.b.C.c.D.d.E.e F",
        ),
        (RandomStart, DEALT),
    ]],
    sets: &[],
    lessons: include_str!("../../data/lessons/oware.txt"),
};

pub(super) const WARI: GameData = GameData {
    game: GameId::Wari,
    aliases: &["Warri", "Wali", "Вари"],
    look: Look::CARVED.made_of(MAHOGANY, YELLOW_NICKERNUTS, Trim::Line),
    ..OWARE
};
