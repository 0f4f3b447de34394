//! Nam-nam.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{DEALT, Example, GameData, Group};

const MOVE: Example = "start=2-0-1-0-0-5-1-0-2-0-0-1-20-16-S A";
const CAPTURE: Example = "start=1-0-0-0-0-2-1-3-0-2-2-5-16-16-S F";
const ROUNDS: Example = "start=0-0-0-0-0-1-3-0-0-2-0-2-24-16-S F";

pub(super) const NAMNAM: GameData = GameData {
    game: GameId::Namnam,
    aliases: &["Anan-anan", "Ba-awa"],
    group: Group::Relays,
    difficulty: 2,
    look: Look::CARVED.made_of(MVULE, RIVER_STONES, Trim::Chips),
    is_solved_quickly: false,
    sections: &[
        ("namnam-aim", None),
        ("namnam-move", Some(MOVE)),
        ("namnam-capture", Some(CAPTURE)),
        ("namnam-end", None),
        ("namnam-rounds", Some(ROUNDS)),
    ],
    examples: &[&[
        (LastEight, "start=1-0-0-0-0-3-3-3-0-1-0-1-20-16-S F"),
        (NoStones, "start=2-0-6-0-0-1-3-0-0-0-0-0-16-20-S F"),
        (Rounds, ROUNDS),
        (PitsToWin, "start=0-0-0-0-0-1-3-0-0-2-0-2-32-8-S F"),
        (RoundLimit, "start=0-0-0-0-0-1-3-0-0-2-0-2-24-16-S&moves=F.f.F.f.a.e A"),
        (RandomStart, DEALT),
    ]],
    sets: &[("set-ten-pits", "Race to ten pits", "rounds=true&pits_to_win=10")],
    lessons: include_str!("../../data/lessons/namnam.txt"),
};
