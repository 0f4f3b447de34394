//! What the tables say of a position in one game, given the positions that it has been through.

use mancala_rules::Game;

use super::{Claim, Ending, Tables};
use crate::family::Node;
use crate::row::total;
use crate::score::{FORCED, STONE, Value, seen_by};

/// A win by the tables scores this, and more for a larger final store and for a nearer capture.
/// That is still less than any win that the search has followed to its end.
const TABLE_WIN: i32 = FORCED + 1_000;
/// What a stone more in the final store adds. No capture is this many moves away.
pub(super) const STONE_OF_A_WIN: i32 = 320;
const BEYOND_TABLE_WINS: i32 = TABLE_WIN + 20 * STONE_OF_A_WIN;

/// The lead that a win by the tables comes to at least, if the game is played to the last stone.
pub(crate) fn margin_of(score: i32) -> Option<i32> {
    let beyond_half = (score.abs() - TABLE_WIN) / STONE_OF_A_WIN;
    let is_table_win = (TABLE_WIN..BEYOND_TABLE_WINS).contains(&score.abs());
    is_table_win.then(|| score.signum() * 2 * beyond_half.max(1) * STONE)
}

pub(crate) struct Probe {
    tables: Tables,
    /// The [progress](Node::progress) of the game's position.
    progress: [u8; 2],
    /// Each side's best claim in the game since its last capture. A claim that is no better may
    /// lead back to that position, where a repetition would cut it short.
    best_claims: [Claim; 2],
}

impl Probe {
    pub(crate) fn new<N: Node>(tables: &Tables, game: &Game) -> Probe {
        let mut best_claims = [Claim::default(); 2];
        for position in game.repeatable().chain([game.position()]) {
            let node = N::of(position, game.rules());
            let claims = node.ending().and_then(|ending| tables.get(ending.rows));
            let sides = [node.mover(), !node.mover()];
            for (side, claim) in sides.into_iter().zip(claims.unwrap_or_default()) {
                best_claims[side] = best_claims[side].max(claim);
            }
        }
        let progress = N::of(game.position(), game.rules()).progress();
        Probe { tables: tables.clone(), progress, best_claims }
    }

    /// South's value of a game that is not over, if it is in the tables.
    ///
    /// The positions of the line being searched need no check like that of the game's: had one
    /// of them a better claim, that would have settled the line there.
    #[inline]
    pub(crate) fn value<N: Node>(&self, node: &N) -> Option<Value> {
        let Ending { rows, stores, half } = node.ending()?;
        let claims = self.tables.get(rows)?;
        let (sides, has_captured) =
            ([node.mover(), !node.mover()], node.progress() != self.progress);
        let mut draws = true;
        for (at, side) in sides.into_iter().enumerate() {
            let holds = has_captured || claims[at] > self.best_claims[side];
            let sure = stores[at] + if holds { claims[at].stones() } else { 0 };
            if sure > half {
                let moves = if has_captured { 0 } else { i32::from(claims[at].moves()) };
                let score = TABLE_WIN + (i32::from(sure - half) + 1) * STONE_OF_A_WIN - 1 - moves;
                return Some(Value::proved(seen_by(side, score)));
            }
            draws &= sure == half;
        }
        if draws {
            return Some(Value::proved(0));
        }
        let stones = total(rows[0] + rows[1]);
        let can_win = |at: usize| stores[at] + stones - claims[1 - at].stones() > half;
        if N::PROFILE.has_lopsided_circles && can_win(0) && can_win(1) {
            // Where the circle is entered decides the game, and a lead says little about that.
            return Some(Value::estimate(0));
        }
        // The stones that neither can claim are expected to be shared evenly.
        let gain = i32::from(claims[0].stones()) - i32::from(claims[1].stones());
        Some(Value::estimate(node.lead() + seen_by(sides[0], gain * STONE)))
    }
}
