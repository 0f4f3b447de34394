//! Omweso.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{Example, GameData, Group};

const MOVE: Example =
    "start=0-0-0-1-1-2-3-1-4-4-0-5-1-2-1-7-0-0-1-2-2-0-3-3-0-5-1-6-0-6-2-1-0-0-S A6";
const CAPTURE: Example =
    "start=0-0-0-1-0-0-3-0-4-4-4-4-3-3-3-3-0-0-0-0-1-0-0-0-4-4-4-4-1-5-5-4-0-0-S A7";
const REVERSE: Example =
    "start=4-1-6-0-0-8-0-3-0-2-3-0-0-6-6-0-2-0-3-3-2-0-1-1-2-1-1-1-1-0-6-1-0-0-S B2r";

pub(super) const OMWESO: GameData = GameData {
    game: GameId::Omweso,
    aliases: &["Mweso", "Coro", "Igisoro"],
    group: Group::FourRows,
    difficulty: 3,
    look: Look { roundness: 0.55, ..Look::FOUR_ROWS }.made_of(FIG, BLACK_SEEDS, Trim::Plain),
    is_solved_quickly: false,
    sections: &[
        ("omweso-aim", None),
        ("omweso-move", Some(MOVE)),
        ("omweso-capture", Some(CAPTURE)),
        ("omweso-reverse", Some(REVERSE)),
        ("omweso-end", None),
        ("omweso-sources", None),
    ],
    examples: &[&[
        (SetUp, "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4"),
        (
            FirstMoveCapture,
            "moves==0,0,0,1,0,0,3,0,4,4,4,4,3,3,3,3.=0,0,0,0,1,0,0,0,4,4,4,4,1,5,5,4 A7",
        ),
        (ReverseCapture, REVERSE),
        (
            ReverseAfterForward,
            "start=0-1-0-0-0-0-0-1-0-7-0-0-5-6-6-6-2-0-0-0-0-0-1-0-1-6-6-6-6-3-1-0-0-0-S B2r",
        ),
        (
            EmitweEbiri,
            "start=1-2-0-0-0-0-0-1-0-2-1-1-1-1-0-1-2-8-5-5-5-0-1-7-1-3-2-2-7-2-1-2-0-0-S B2rr",
        ),
        (
            Akawumbi,
            "start=10-5-0-2-1-0-2-1-5-2-4-0-1-0-2-6-1-2-2-2-1-1-1-3-1-1-1-1-2-1-1-2-0-0-S A2rrr",
        ),
        (
            Akakyala,
            "moves==0,1,0,2,0,1,0,2,0,0,4,4,4,4,5,5.=0,0,2,0,0,0,2,0,8,8,1,2,0,0,1,8.A4.b4 A8",
        ),
        (Endless, "start=3-0-1-2-3-0-1-2-2-5-4-3-2-1-0-3-0-0-0-0-0-0-0-0-4-4-4-4-4-4-4-4-0-0-S B1"),
        (
            MoveClock,
            "start=0-0-0-1-1-2-3-1-4-4-0-5-1-2-1-7-0-0-1-2-2-0-3-3-0-5-1-6-0-6-2-1-0-0-S pass",
        ),
    ]],
    sets: &[
        ("set-learners", "For learners", "reverse_capture=false&emitwe_ebiri=false"),
        ("set-fast", "Fast play", "move_clock=2"),
    ],
    lessons: include_str!("../../data/lessons/omweso.txt"),
};
