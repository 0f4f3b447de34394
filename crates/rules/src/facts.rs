//! What a program needs to know of a game to show it, without knowing its rules.

use crate::board::HOUSE;
use crate::{Family, GameId, Mark, Pit, Rules, Setting};

/// What a game's stores are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StoreUse {
    /// They hold what each player has won.
    Score,
    /// They hold seeds that come into play one at a time.
    Reserve,
    /// They hold a player's seeds until that player has set up.
    SetUp,
    /// They stay empty.
    Unused,
}

/// What sort of thing a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// It starts from a pit.
    Sow,
    /// It lays out the player's own half before play.
    SetUp,
    /// It changes sides, by the pie rule.
    Swap,
    /// It gives up the turn, when the move clock has run out.
    Pass,
}

impl MoveKind {
    /// The token of a [`Pass`](MoveKind::Pass).
    pub const PASS_TOKEN: &str = "pass";

    pub(crate) const SWAP_TOKEN: &str = "swap";

    /// The kind of the move that a legal token names, in any game.
    ///
    /// ```
    /// use mancala_rules::MoveKind;
    ///
    /// assert_eq!(MoveKind::of("A6L*"), MoveKind::Sow);
    /// assert_eq!(MoveKind::of("swap"), MoveKind::Swap);
    /// ```
    pub fn of(token: &str) -> MoveKind {
        match token {
            MoveKind::SWAP_TOKEN => MoveKind::Swap,
            MoveKind::PASS_TOKEN => MoveKind::Pass,
            _ if token.starts_with('=') => MoveKind::SetUp,
            _ => MoveKind::Sow,
        }
    }
}

/// What no house rule changes.
#[derive(Clone, Copy)]
struct Facts {
    stores: StoreUse,
    clockwise: bool,
    /// Every mark that its pits can bear under any house rules.
    marks: &'static [Mark],
    pits_change_owner: bool,
    winner_starts: bool,
}

impl GameId {
    const fn facts(self) -> Facts {
        let plain = Facts {
            stores: StoreUse::Score,
            clockwise: false,
            marks: &[],
            pits_change_owner: false,
            winner_starts: false,
        };
        match self {
            GameId::Mancala | GameId::Kalah => Facts { marks: &[Mark::Closed], ..plain },
            GameId::Oware | GameId::Wari => Facts { winner_starts: true, ..plain },
            GameId::Sungka | GameId::Congkak => {
                Facts { clockwise: true, marks: &[Mark::Closed], ..plain }
            }
            GameId::Toguz => Facts { marks: &[Mark::Tuzdyk], ..plain },
            GameId::Namnam => Facts { pits_change_owner: true, ..plain },
            GameId::Bao => {
                Facts { stores: StoreUse::Reserve, marks: &[Mark::House, Mark::Blocked], ..plain }
            }
            GameId::BaoKujifunza => Facts { stores: StoreUse::Unused, ..plain },
            GameId::Omweso => Facts { stores: StoreUse::SetUp, ..plain },
            GameId::Pallanguzhi => Facts { marks: &[Mark::Closed], ..plain },
            GameId::Mangala | GameId::Bestemshe | GameId::Oanquan => plain,
        }
    }

    /// What its stores are for.
    pub const fn store_use(self) -> StoreUse {
        self.facts().stores
    }

    /// Whether it is won by what is in the stores, and not by what is left on the board.
    /// [`Board::scores`](crate::Board::scores) says what that comes to.
    pub const fn stores_keep_score(self) -> bool {
        matches!(self.store_use(), StoreUse::Score)
    }

    /// Whether its pits are lettered clockwise, so that a player's first is on their right.
    pub const fn is_clockwise(self) -> bool {
        self.facts().clockwise
    }
}

impl Rules {
    /// The mark that a pit can bear in a game by these rules. For Bao's house, which can also be
    /// blocked, it is [`Mark::House`].
    pub fn possible_mark(&self, pit: Pit) -> Option<Mark> {
        let columns = self.shape().columns();
        self.game().facts().marks.iter().copied().find(|mark| match mark {
            // Closed pits are a rare house rule in Kalah, and part of the game elsewhere.
            Mark::Closed => self.family() != Family::Kalah || self.is_on(Setting::Rounds),
            Mark::Tuzdyk => pit.index() + 1 < columns,
            Mark::House => pit.index() == HOUSE,
            Mark::Blocked => pit.index() < columns,
        })
    }

    /// Whether a player can come to own pits of the other row.
    pub const fn pits_change_owner(&self) -> bool {
        self.game().facts().pits_change_owner
    }

    /// Whether the winner of one game starts the next. Otherwise the players take turns to start.
    pub const fn winner_starts_rematch(&self) -> bool {
        self.game().facts().winner_starts
    }
}
