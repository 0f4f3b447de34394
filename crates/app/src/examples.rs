//! The positions that illustrate the rules pages and the house rules.

use mancala_rules::{Family, GameId, Setting};

use crate::picture::Example;

pub(crate) const KALAH_MOVE: Example = Example("deal=7", "C");
pub(crate) const KALAH_CAPTURE: Example = Example("start=1-0-3-2-0-2-3-2-0-1-5-2-0-0-S", "A");
pub(crate) const KALAH_END: Example = Example("start=0-0-0-0-0-1-0-2-0-3-0-0-22-20-S", "F");
pub(crate) const KALAH_ROUNDS: Example = Example("start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S", "F");

pub(crate) const OWARE_MOVE: Example = Example("deal=7", "D");
pub(crate) const OWARE_CAPTURE: Example = Example("start=0-1-0-0-5-2-3-1-2-1-4-0-15-14-S", "E");

pub(crate) const SUNGKA_MOVE: Example = Example("start=0-0-0-2-0-1-3-2-0-4-0-0-1-0-42-43-S", "D");
pub(crate) const SUNGKA_CAPTURE: Example =
    Example("start=1-0-0-0-0-0-2-1-0-0-0-0-5-0-44-45-S", "A");
pub(crate) const SUNGKA_ROUNDS: Example = Example("start=1-0-0-0-0-0-0-0-0-0-0-0-1-0-58-38-S", "A");

pub(crate) const TOGUZ_MOVE: Example = Example("deal=7", "G");
pub(crate) const TOGUZ_TUZDYK: Example =
    Example("start=5-0-0-0-0-0-0-0-4-1-1-2-0-0-0-0-0-9-70-70-S", "I");

pub(crate) const NAMNAM_MOVE: Example = Example("start=2-0-1-0-0-5-1-0-2-0-0-1-20-16-S", "A");
pub(crate) const NAMNAM_CAPTURE: Example = Example("start=1-0-0-0-0-2-1-3-0-2-2-5-16-16-S", "F");
pub(crate) const NAMNAM_ROUNDS: Example = Example("start=0-0-0-0-0-1-3-0-0-2-0-2-24-16-S", "F");

pub(crate) const BAO_NAMUA: Example = Example("moves=A6L*.a5L", "A3L");
pub(crate) const BAO_CAPTURE: Example =
    Example("start=0-2-0-1-0-0-0-0-4-4-3-3-3-3-2-2-0-2-0-0-3-0-0-4-4-4-4-4-3-3-3-3-0-0-S", "A2R");
pub(crate) const BAO_HOUSE: Example = Example(
    "start=0-4-1-0-8h-0-0-0-0-0-0-0-0-0-0-0-1-0-0-0-9h-4-0-1-0-0-0-0-0-0-0-0-18-18-S",
    "A3R",
);

pub(crate) const OMWESO_MOVE: Example =
    Example("start=0-0-0-1-1-2-3-1-4-4-0-5-1-2-1-7-0-0-1-2-2-0-3-3-0-5-1-6-0-6-2-1-0-0-S", "A6");
pub(crate) const OMWESO_CAPTURE: Example =
    Example("start=0-0-0-1-0-0-3-0-4-4-4-4-3-3-3-3-0-0-0-0-1-0-0-0-4-4-4-4-1-5-5-4-0-0-S", "A7");
pub(crate) const OMWESO_REVERSE: Example =
    Example("start=4-1-6-0-0-8-0-3-0-2-3-0-0-6-6-0-2-0-3-3-2-0-1-1-2-1-1-1-1-0-6-1-0-0-S", "B2r");

/// A move that shows what a setting's values do differently.
pub(crate) fn of_setting(setting: Setting, game: GameId) -> Option<Example> {
    Some(match (setting, game.family()) {
        (Setting::Stones, _) => KALAH_MOVE,
        (Setting::RandomStart, _) => Example("deal=7", "A"),
        (Setting::Capture, _) => KALAH_CAPTURE,
        (Setting::EmptyCapture, Family::Kalah) => {
            Example("start=1-0-3-2-0-2-3-2-0-1-0-2-0-0-S", "A")
        }
        (Setting::Leftovers, _) => KALAH_END,
        (Setting::Relay, _) => Example("start=3-0-2-0-1-2-3-2-0-1-5-2-0-0-S", "C"),
        (Setting::Pie, _) => Example("moves=C.F", "swap"),
        (Setting::Rounds, Family::Kalah) => KALAH_ROUNDS,

        (Setting::GrandSlam, _) => Example("start=1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "F"),
        (Setting::Repetitions, _) => {
            Example("start=1-0-0-0-0-0-1-0-0-0-0-0-23-23-N&moves=a.A.b.B.c.C.d.D.e.E.f", "F")
        }
        (Setting::RepeatNeedsBothRows, _) => {
            Example("start=0-0-0-0-0-0-1-0-0-0-0-1-23-23-N&moves=f.A.a.B.b.C.c.D.d.E.e", "F")
        }

        (Setting::Start, _) => Example("", "A"),
        (Setting::EmptyCapture, _) => Example("start=1-0-0-0-0-0-2-3-0-0-0-0-0-0-46-46-S", "A"),
        (Setting::LapBeforeCapture, _) => SUNGKA_CAPTURE,
        (Setting::RoundEnd, _) => Example("start=0-0-0-0-0-0-1-0-2-0-0-0-0-3-47-45-S", "G"),
        (Setting::Rounds | Setting::NextStarter, Family::Sungka) => SUNGKA_ROUNDS,

        (Setting::LastEight, _) => Example("start=1-0-0-0-0-3-3-3-0-1-0-1-20-16-S", "F"),
        (Setting::NoStones, _) => Example("start=2-0-6-0-0-1-3-0-0-0-0-0-16-20-S", "F"),
        (Setting::Rounds, _) => NAMNAM_ROUNDS,
        (Setting::PitsToWin, _) => Example("start=0-0-0-0-0-1-3-0-0-2-0-2-32-8-S", "F"),

        (Setting::Takasia, _) => Example(
            "start=0-0-0-0-0-2-0-0-4-0-0-4-4-4-4-4-0-0-0-0-6-0-0-2-4-4-4-4-4-4-3-3-0-0-S",
            "A6L",
        ),
        (Setting::SinglesWithSmallHouse, _) => Example(
            "start=0-1-0-0-3h-0-0-0-1-1-1-1-1-1-1-1-2-0-0-0-6h-0-0-0-1-1-1-1-0-0-0-0-20-20-S",
            "A2R",
        ),
        (Setting::HouseStopsMtaji, _) => Example(
            "start=0-0-2-0-6h-0-0-0-6-6-6-6-0-0-0-0-0-0-0-0-0-0-0-4-4-4-4-4-3-3-3-3-0-0-S",
            "A3R",
        ),
        (Setting::Endless, Family::Bao) => Example(
            "start=2-3-0-1-2-3-0-1-5-4-3-2-1-0-3-2-0-0-0-0-0-4-0-0-4-4-4-4-4-4-4-0-0-0-S",
            "A1L",
        ),

        (Setting::Endless, _) => Example(
            "start=3-0-1-2-3-0-1-2-2-5-4-3-2-1-0-3-0-0-0-0-0-0-0-0-4-4-4-4-4-4-4-4-0-0-S",
            "B1",
        ),
        (Setting::SetUp, _) => Example("", "=0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4"),
        (Setting::FirstMoveCapture, _) => {
            Example("moves==0,0,0,1,0,0,3,0,4,4,4,4,3,3,3,3.=0,0,0,0,1,0,0,0,4,4,4,4,1,5,5,4", "A7")
        }
        (Setting::ReverseCapture, _) => OMWESO_REVERSE,
        (Setting::ReverseAfterForward, _) => Example(
            "start=0-1-0-0-0-0-0-1-0-7-0-0-5-6-6-6-2-0-0-0-0-0-1-0-1-6-6-6-6-3-1-0-0-0-S",
            "B2r",
        ),
        (Setting::EmitweEbiri, _) => Example(
            "start=1-2-0-0-0-0-0-1-0-2-1-1-1-1-0-1-2-8-5-5-5-0-1-7-1-3-2-2-7-2-1-2-0-0-S",
            "B2rr",
        ),
        (Setting::Akawumbi, _) => Example(
            "start=10-5-0-2-1-0-2-1-5-2-4-0-1-0-2-6-1-2-2-2-1-1-1-3-1-1-1-1-2-1-1-2-0-0-S",
            "A2rrr",
        ),
        (Setting::Akakyala, _) => Example(
            "moves==0,1,0,2,0,1,0,2,0,0,4,4,4,4,5,5.=0,0,2,0,0,0,2,0,8,8,1,2,0,0,1,8.A4.b4",
            "A8",
        ),
        (Setting::MoveClock, _) => Example(OMWESO_MOVE.0, "pass"),
        (Setting::RoundLimit, _) => end_of_second_round(game),
        _ => return None,
    })
}

/// A match, up to the move with which South wins its second round.
fn end_of_second_round(game: GameId) -> Example {
    match game {
        GameId::Mancala => {
            Example("start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S&moves=F.e.D.c.B.D.f.C.e.D.c", "B")
        }
        GameId::Sungka => Example(
            "start=1-0-0-0-0-0-0-0-0-0-0-0-1-0-58-38-S&moves=A.C.c.G.A.e.g.F.f.C.g.B.c.E.d.G.F",
            "G",
        ),
        GameId::Congkak => {
            Example("start=1-0-0-0-0-0-0-0-0-0-0-0-1-0-58-38-S&moves=A.e.f.A.g.f.e.B.g.G.e", "C")
        }
        GameId::Namnam => Example("start=0-0-0-0-0-1-3-0-0-2-0-2-24-16-S&moves=F.f.F.f.a.e", "A"),
        _ => Example("start=0-0-0-0-0-1-0-0-3-0-0-0-29-15-S&moves=F.c.e.B.C.f.C.c", "B"),
    }
}
