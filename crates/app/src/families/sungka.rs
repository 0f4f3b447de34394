//! Sungka and Congkak.

use mancala_art::Trim;
use mancala_rules::GameId;
use mancala_rules::Setting::*;

use super::look::*;
use super::{DEALT, Example, Examples, GameData, Group};

const MOVE: Example = "start=0-0-0-2-0-1-3-2-0-4-0-0-1-0-42-43-S D";
const CAPTURE: Example = "start=1-0-0-0-0-0-2-1-0-0-0-0-5-0-44-45-S A";
const ROUNDS: Example = "start=1-0-0-0-0-0-0-0-0-0-0-0-1-0-58-38-S A";

const EXAMPLES: Examples = &[
    (Start, "A"),
    (EmptyCapture, "start=1-0-0-0-0-0-2-3-0-0-0-0-0-0-46-46-S A"),
    (LapBeforeCapture, CAPTURE),
    (RoundEnd, "start=0-0-0-0-0-0-1-0-2-0-0-0-0-3-47-45-S G"),
    (Rounds, ROUNDS),
    (NextStarter, ROUNDS),
    (RandomStart, DEALT),
];

const BOAT: Look = Look { stores: Stores::Prows, stretch: (1.0, 1.3), ..Look::CARVED };

pub(super) const SUNGKA: GameData = GameData {
    game: GameId::Sungka,
    aliases: &["Sunka", "Chongka", "Kunggit"],
    group: Group::Stores,
    difficulty: 1,
    look: BOAT.made_of(MAHOGANY, COWRIES, Trim::Rope),
    is_solved_quickly: false,
    sections: &[
        ("sungka-aim", None),
        ("sungka-move", Some(MOVE)),
        ("sungka-capture", Some(CAPTURE)),
        ("sungka-start", None),
        ("sungka-end", None),
        ("sungka-rounds", Some(ROUNDS)),
    ],
    examples: &[
        EXAMPLES,
        &[(
            RoundLimit,
            "start=1-0-0-0-0-0-0-0-0-0-0-0-1-0-58-38-S&moves=A.C.c.G.A.e.g.F.f.C.g.B.c.E.d.G.F G",
        )],
    ],
    sets: &[
        ("set-burnt-houses", "Burnt houses", "rounds=true&start=simultaneous"),
        ("set-taking-turns", "Taking turns", "start=alternate"),
    ],
    lessons: include_str!("../../data/lessons/sungka.txt"),
};

pub(super) const CONGKAK: GameData = GameData {
    game: GameId::Congkak,
    aliases: &[
        "Congklak",
        "Dakon",
        "Dhakon",
        "Dentuman lamban",
        "Mokaotan",
        "Maggaleceng",
        "Nogarata",
    ],
    look: BOAT.made_of(TEAK, COWRIES, Trim::Brass),
    examples: &[
        EXAMPLES,
        &[(RoundLimit, "start=1-0-0-0-0-0-0-0-0-0-0-0-1-0-58-38-S&moves=A.e.f.A.g.f.e.B.g.G.e C")],
    ],
    ..SUNGKA
};
