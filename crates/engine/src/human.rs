//! How the levels below the top fall short: they look less far, and overlook moves.

use mancala_rules::GameId;

use crate::family::profile;
use crate::search::Sight;
use crate::{Evaluation, Level, STONE};

pub(crate) struct Habits {
    /// The positions looked at for a move.
    pub(crate) nodes: u32,
    pub(crate) evaluation: Evaluation,
    /// The percentage of its own moves that it does not think of.
    pub(crate) neglect: u32,
    /// The percentage of moves that it overlooks when it thinks ahead.
    oversight: u8,
    /// It cannot tell apart scores that are closer than about this.
    pub(crate) doubt: u32,
}

impl Habits {
    /// Those of a level, unless it is the top one.
    pub(crate) fn of(level: Level, game: GameId) -> Option<Habits> {
        use Evaluation::{Network, Stones};
        let (nodes, evaluation, neglect, oversight, doubt) = match level.number() {
            1 => (1, Stones, profile(game).beginners_neglect, 0, STONE),
            2 => (20, Stones, 35, 40, STONE),
            3 => (150, Stones, 4, 15, STONE),
            4 => (500, Network, 0, 10, STONE),
            5 => (20_000, Network, 0, 2, STONE / 3),
            _ => return None,
        };
        Some(Habits { nodes, evaluation, neglect, oversight, doubt: doubt as u32 })
    }

    pub(crate) fn sight(&self, seed: u64) -> Sight {
        Sight { evaluation: self.evaluation, oversight: self.oversight, seed }
    }
}
