//! The scale that positions are valued on.

use std::ops::Neg;

use mancala_rules::{Family, Side};

/// The score of one stone.
pub const STONE: i32 = 100;

/// In [`Unit::Advantage`], a win in `n` moves scores `WIN - n`, and a loss `n - WIN`.
pub const WIN: i32 = 30_000;

/// Beyond every score.
pub(crate) const INFINITE: i32 = WIN + 1;
/// Scores from here up are forced wins.
pub(crate) const FORCED: i32 = LIKELY + 1_000;
/// A win that rests on the path taken, and so proves nothing.
pub(crate) const LIKELY: i32 = 20_000;

/// What a family's scores mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// The expected difference between the scores when the game or round ends, in hundredths of
    /// a stone.
    Stones,
    /// For games without stores: an advantage in about hundredths of a seed, within 20,000
    /// either way. Anything beyond is a forced [`WIN`] or loss.
    Advantage,
}

impl Unit {
    /// The unit of a family's scores.
    pub fn of(family: Family) -> Unit {
        if matches!(family, Family::Bao | Family::Omweso) { Unit::Advantage } else { Unit::Stones }
    }
}

/// A score, or a bound on one, and whether it owes nothing to an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub(crate) score: i32,
    pub(crate) proved: bool,
}

impl Value {
    pub(crate) const fn estimate(score: i32) -> Value {
        Value { score, proved: false }
    }

    pub(crate) const fn proved(score: i32) -> Value {
        Value { score, proved: true }
    }

    /// Counts one more move towards the best so far, and returns whether it reaches `beta`. That
    /// one move can prove; anything less takes a proof of them all.
    #[inline]
    pub(crate) fn include(&mut self, other: Value, beta: i32) -> bool {
        let cuts = other.score >= beta;
        self.score = self.score.max(other.score);
        self.proved = other.proved && (cuts || self.proved);
        cuts
    }

    /// Whether the result is certain. A forced win needs no proof of the other lines.
    pub(crate) const fn is_certain(self) -> bool {
        self.proved || self.score.abs() >= FORCED
    }
}

impl Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { score: -self.score, ..self }
    }
}

/// Turns South's view of a score into that of `side`, or back.
#[inline]
pub(crate) fn seen_by<T: Neg<Output = T>>(side: Side, score: T) -> T {
    if side == Side::South { score } else { -score }
}

/// The same score seen from so many moves earlier: a forced result is further off.
#[inline]
pub(crate) fn earlier(score: i32, moves: i32) -> i32 {
    if score.abs() >= FORCED { score - score.signum() * moves } else { score }
}

/// South's lead in the stores.
#[inline]
pub(crate) fn lead([south, north]: [u8; 2]) -> i32 {
    (i32::from(south) - i32::from(north)) * STONE
}

/// South's lead in [scores](mancala_rules::Position::scores). Loans have no limit, so it is held
/// short of the scores that stand for a win.
#[inline]
pub(crate) fn lead_in_scores([south, north]: [i32; 2]) -> i32 {
    ((south - north) * STONE).clamp(STONE - LIKELY, LIKELY - STONE)
}

/// South's score for these final stores. In a game that stops as soon as the winner is known,
/// the margin means little and `only_the_winner` counts.
#[inline]
pub(crate) fn score_of_stores(stores: [u8; 2], only_the_winner: bool) -> i32 {
    if only_the_winner { lead(stores).signum() * WIN } else { lead(stores) }
}
