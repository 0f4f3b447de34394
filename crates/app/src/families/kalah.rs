//! Mancala and Kalah.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{DEALT, Example, Examples, GameData, WellKnown};

const MOVE: Example = Example("deal=7", "C");
const CAPTURE: Example = Example("start=1-0-3-2-0-2-3-2-0-1-5-2-0-0-S", "A");
const END: Example = Example("start=0-0-0-0-0-1-0-2-0-3-0-0-22-20-S", "F");
const ROUNDS: Example = Example("start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S", "F");

const EXAMPLES: Examples = &[
    (Stones, MOVE),
    (Capture, CAPTURE),
    (EmptyCapture, Example("start=1-0-3-2-0-2-3-2-0-1-0-2-0-0-S", "A")),
    (Leftovers, END),
    (Relay, Example("start=3-0-2-0-1-2-3-2-0-1-5-2-0-0-S", "C")),
    (Pie, Example("moves=C.F", "swap")),
    (Rounds, ROUNDS),
    (RandomStart, DEALT),
];

pub(super) const MANCALA: GameData = GameData {
    game: GameId::Mancala,
    aliases: &["Mankala", "Manqala", "Манкала", "منقلة", "المنقلة", "مانكالا"],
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
        &[(
            RoundLimit,
            Example("start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S&moves=F.e.D.c.B.D.f.C.e.D.c", "B"),
        )],
    ],
    sets: &[
        WellKnown {
            message: "set-avalanche",
            name: "Avalanche",
            options: &[("relay", "true"), ("capture", "none")],
        },
        WellKnown {
            message: "set-seven-stone-relay",
            name: "Seven-stone relay",
            options: &[("stones", "7"), ("relay", "true"), ("empty_capture", "false")],
        },
        WellKnown {
            message: "set-death-holes",
            name: "Death holes",
            options: &[("rounds", "true"), ("leftovers", "owner")],
        },
        WellKnown { message: "set-fair-start", name: "Fair start", options: &[("pie", "true")] },
    ],
    lessons: include_str!("../../data/lessons/kalah.txt"),
    puzzles: include_str!("../../data/puzzles/mancala.txt"),
};

pub(super) const KALAH: GameData = GameData {
    game: GameId::Kalah,
    aliases: &["Kalaha", "Bantumi", "Калах", "Калаха"],
    look: Look::PLAIN.made_of(WALNUT, PEBBLES, Trim::Brass),
    examples: &[
        EXAMPLES,
        &[(
            RoundLimit,
            Example("start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S&moves=F.c.e.B.C.f.C.c", "B"),
        )],
    ],
    puzzles: include_str!("../../data/puzzles/kalah.txt"),
    ..MANCALA
};
