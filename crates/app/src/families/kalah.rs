//! Mancala, Kalah and Avalanche.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::variant::Spinoff;
use super::{DEALT, Example, Examples, GameData, Group};

const MOVE: Example = "deal=7 C";
const CAPTURE: Example = "start=1-0-3-2-0-2-3-2-0-1-5-2-0-0-S A";
const END: Example = "start=0-0-0-0-0-1-0-2-0-3-0-0-22-20-S F";
const ROUNDS: Example = "start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S F";

const EXAMPLES: Examples = &[
    (Stones, MOVE),
    (Capture, CAPTURE),
    (EmptyCapture, "start=1-0-3-2-0-2-3-2-0-1-0-2-0-0-S A"),
    (Leftovers, END),
    (Relay, "start=3-0-2-0-1-2-3-2-0-1-5-2-0-0-S C"),
    (Pie, "moves=C.F swap"),
    (Rounds, ROUNDS),
    (RandomStart, DEALT),
];

pub(super) const MANCALA: GameData = GameData {
    game: GameId::Mancala,
    aliases: &["Mankala", "Manqala", "Манкала", "منقلة", "المنقلة", "مانكالا"],
    group: Group::Stores,
    difficulty: 1,
    look: Look::PLAIN,
    is_solved_quickly: true,
    sections: &[
        ("kalah-aim", None),
        ("kalah-move", Some(MOVE)),
        ("kalah-capture", Some(CAPTURE)),
        ("kalah-end", Some(END)),
        ("kalah-rounds", Some(ROUNDS)),
    ],
    examples: &[
        EXAMPLES,
        &[(RoundLimit, "start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S&moves=F.e.D.c.B.D.f.C.e.D.c B")],
    ],
    sets: &[
        ("set-avalanche", "Avalanche", "relay=true&capture=none"),
        ("set-seven-stone-relay", "Seven-stone relay", "stones=7&relay=true&empty_capture=false"),
        ("set-death-holes", "Death holes", "rounds=true&leftovers=owner"),
        ("set-fair-start", "Fair start", "pie=true"),
    ],
    lessons: include_str!("../../data/lessons/kalah.txt"),
};

pub(super) const KALAH: GameData = GameData {
    game: GameId::Kalah,
    aliases: &["Kalaha", "Bantumi", "Калах", "Калаха"],
    look: Look::PLAIN.made_of(WALNUT, PEBBLES, Trim::Brass),
    examples: &[
        EXAMPLES,
        &[(RoundLimit, "start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S&moves=F.c.e.B.C.f.C.c B")],
    ],
    ..MANCALA
};

pub(super) const AVALANCHE: Spinoff = Spinoff {
    id: "avalanche",
    game: GameId::Mancala,
    set: "Avalanche",
    aliases: &["Avalanche", "Avalanche mode", "Game Pigeon"],
};
