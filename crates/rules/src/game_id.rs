//! The named games and their families.

use std::fmt;
use std::str::FromStr;

use crate::error::excerpt;
use crate::{BadRules, Setting, Shape};

/// Games that share their way of sowing and capturing, and differ in details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are names")]
pub enum Family {
    Kalah,
    Oware,
    Sungka,
    Toguz,
    Namnam,
    Bao,
    Omweso,
    Pallanguzhi,
    Oanquan,
}

impl Family {
    /// The board that most of its games are played on.
    #[deprecated = "games of one family can differ in shape: use `Rules::shape` or `GameId::shape`"]
    pub const fn shape(self) -> Shape {
        self.usual_shape()
    }

    const fn usual_shape(self) -> Shape {
        match self {
            Family::Kalah | Family::Oware | Family::Namnam => Shape::two_rows(6),
            Family::Sungka | Family::Pallanguzhi => Shape::two_rows(7),
            Family::Oanquan => Shape::two_rows(5).with_ends(),
            Family::Toguz => Shape::two_rows(9),
            Family::Bao | Family::Omweso => Shape::FOUR_ROWS,
        }
    }
}

/// A named game: a preset of its family's options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GameId {
    /// The rules that come in the box.
    #[default]
    Mancala,
    /// Kalah by its common rules.
    Kalah,
    /// Oware Abapa.
    Oware,
    /// Oware in which the opponent must always be left a stone.
    Wari,
    /// Sungka, from the Philippines.
    Sungka,
    /// Congkak, from the Malay world.
    Congkak,
    /// Toguz Korgool, or Togyzkumalak.
    Toguz,
    /// Nam-nam, from Ghana.
    Namnam,
    /// Bao la Kiswahili.
    Bao,
    /// Bao la Kujifunza, the learners' Bao.
    BaoKujifunza,
    /// Omweso, from Uganda.
    Omweso,
    /// Mangala, from Türkiye.
    Mangala,
    /// Bestemshe, the small Toguz with which Kazakh children begin.
    Bestemshe,
    /// Pallanguzhi, from Tamil Nadu.
    Pallanguzhi,
    /// Ô ăn quan, from Vietnam.
    Oanquan,
}

impl GameId {
    /// Every game.
    pub const ALL: &[GameId] = &[
        GameId::Mancala,
        GameId::Kalah,
        GameId::Oware,
        GameId::Wari,
        GameId::Sungka,
        GameId::Congkak,
        GameId::Toguz,
        GameId::Namnam,
        GameId::Bao,
        GameId::BaoKujifunza,
        GameId::Omweso,
        GameId::Mangala,
        GameId::Bestemshe,
        GameId::Pallanguzhi,
        GameId::Oanquan,
    ];

    /// Its id in links and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            GameId::Mancala => "mancala",
            GameId::Kalah => "kalah",
            GameId::Oware => "oware",
            GameId::Wari => "wari",
            GameId::Sungka => "sungka",
            GameId::Congkak => "congkak",
            GameId::Toguz => "toguz",
            GameId::Namnam => "namnam",
            GameId::Bao => "bao",
            GameId::BaoKujifunza => "bao-kujifunza",
            GameId::Omweso => "omweso",
            GameId::Mangala => "mangala",
            GameId::Bestemshe => "bestemshe",
            GameId::Pallanguzhi => "pallanguzhi",
            GameId::Oanquan => "oanquan",
        }
    }

    /// The family it belongs to.
    pub const fn family(self) -> Family {
        match self {
            GameId::Mancala | GameId::Kalah | GameId::Mangala => Family::Kalah,
            GameId::Oware | GameId::Wari => Family::Oware,
            GameId::Sungka | GameId::Congkak => Family::Sungka,
            GameId::Toguz | GameId::Bestemshe => Family::Toguz,
            GameId::Namnam => Family::Namnam,
            GameId::Bao | GameId::BaoKujifunza => Family::Bao,
            GameId::Omweso => Family::Omweso,
            GameId::Pallanguzhi => Family::Pallanguzhi,
            GameId::Oanquan => Family::Oanquan,
        }
    }

    /// The board it is played on.
    pub const fn shape(self) -> Shape {
        match self {
            GameId::Bestemshe => Shape::two_rows(5),
            _ => self.family().usual_shape(),
        }
    }

    /// The options it has.
    pub const fn settings(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            GameId::Mancala | GameId::Kalah => &[
                Stones,
                Capture,
                EmptyCapture,
                Leftovers,
                Relay,
                Pie,
                Rounds,
                RoundLimit,
                RandomStart,
            ],
            GameId::Oware | GameId::Wari => {
                &[GrandSlam, Repetitions, RepeatNeedsBothRows, RandomStart]
            }
            GameId::Sungka | GameId::Congkak => &[
                Start,
                EmptyCapture,
                LapBeforeCapture,
                RoundEnd,
                Rounds,
                NextStarter,
                RoundLimit,
                RandomStart,
            ],
            GameId::Toguz => &[RandomStart],
            GameId::Namnam => &[LastEight, NoStones, Rounds, PitsToWin, RoundLimit, RandomStart],
            GameId::Bao => &[Takasia, SinglesWithSmallHouse, HouseStopsMtaji, Endless],
            GameId::BaoKujifunza => &[Endless],
            GameId::Omweso => &[
                SetUp,
                FirstMoveCapture,
                ReverseCapture,
                ReverseAfterForward,
                EmitweEbiri,
                Akawumbi,
                Akakyala,
                Endless,
                MoveClock,
            ],
            GameId::Mangala => &[Sets],
            GameId::Bestemshe => &[],
            GameId::Pallanguzhi => &[Seeds, Fours, TakeFacing, Rounds, RoundLimit],
            GameId::Oanquan => &[MandarinValue, QuanNon],
        }
    }

    /// Where it departs from each setting's first value.
    pub(crate) const fn preset(self) -> &'static [(Setting, &'static str)] {
        use Setting::*;
        match self {
            GameId::Mancala => &[(EmptyCapture, "true"), (Leftovers, "nobody")],
            GameId::Wari => &[(GrandSlam, "forbidden")],
            GameId::Congkak => {
                &[(EmptyCapture, "true"), (RoundEnd, "row_empty"), (NextStarter, "loser")]
            }
            GameId::BaoKujifunza => &[(Takasia, "false")],
            GameId::Omweso => &[(Endless, "draw")],
            GameId::Mangala => &[(Leftovers, "finisher")],
            _ => &[],
        }
    }
}

impl FromStr for GameId {
    type Err = BadRules;

    fn from_str(name: &str) -> Result<GameId, BadRules> {
        let found = GameId::ALL.iter().find(|game| game.name() == name);
        found.copied().ok_or_else(|| BadRules::Game(excerpt(name)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
