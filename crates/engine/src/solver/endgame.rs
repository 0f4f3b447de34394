//! The value of every position with few stones, a byte each, built a little at a time.
//!
//! A move either stores a stone or moves stones forward in the mover's row, so going up through
//! the stone counts, and through the ranks of both rows, meets each position after all those
//! it leads to. For speed, the rank that a move leads to is split into one part that depends on
//! the mover's row and one that depends on the other, each worked out once for a whole block.

use arrayvec::ArrayVec;

use super::pits::{PITS, Pits, Row, Sowing, Variant, facing};
use super::rank::{Ranks, row_at, row_rank, rows_of};

/// A move's effect on the other row is numbered by where its last stone falls, if that is an
/// empty own pit, the store or the other row. This is the number for any other own pit.
const QUIET: usize = 2 * PITS + 1;

/// The mover's part of a move.
#[derive(Clone, Copy)]
struct Action {
    effect: u8,
    /// 1 if the mover goes again, or else -1.
    sign: i8,
    /// With the last stone left in the row, and with it captured.
    rank: [u32; 2],
}

/// The other row's part of a move.
#[derive(Clone, Copy, Default)]
struct Effect {
    rank: u32,
    gain: i8,
    takes_last: bool,
}

/// A row, ready to meet any row that has a certain number of stones.
struct Half {
    row: Row,
    actions: ArrayVec<Action, PITS>,
    /// The pits whose stones come round to their own row again, which are played in full.
    laps: Row,
    effects: [Effect; QUIET + 1],
}

impl Half {
    fn new(row: Row, opposed: usize, variant: Variant, ranks: &Ranks) -> Half {
        let (mut actions, mut laps) = (ArrayVec::new(), row);
        for pit in row.occupied().filter(|&pit| pit + row.count(pit) < QUIET) {
            laps = laps.without(pit);
            let last = pit + row.count(pit);
            let sown = Row(row.without(pit).0 + Sowing::of(pit, row.count(pit)).own);
            let rank = row_rank(sown);
            let (effect, sign, rank) = match last {
                PITS => (last, 1, [rank * rows_of(opposed); 2]),
                0..PITS if row.count(last) == 0 => (last, -1, [rank, row_rank(sown.without(last))]),
                0..PITS => (QUIET, -1, [rank; 2]),
                _ => (last, -1, [rank; 2]),
            };
            actions.push(Action { effect: effect as u8, sign, rank: rank.map(|rank| rank as u32) });
        }
        let effects = std::array::from_fn(|effect| {
            Half::effect(row, opposed, effect, variant, ranks).unwrap_or_default()
        });
        Half { row, actions, laps, effects }
    }

    /// `None` if a mover with `opposed` stones has too few to bring it about.
    fn effect(
        row: Row,
        opposed: usize,
        effect: usize,
        variant: Variant,
        ranks: &Ranks,
    ) -> Option<Effect> {
        let (row, spent, gain) = match effect {
            0..PITS => {
                let (landed, faced) = variant.capture(row.count(facing(effect)));
                (if faced > 0 { row.without(facing(effect)) } else { row }, landed, landed + faced)
            }
            QUIET => (row, 0, 0),
            _ => (Row(row.0 + Sowing::of(0, effect).other), effect - PITS + 1, 1),
        };
        let left = opposed.checked_sub(spent)?;
        let rank = match effect {
            PITS => ranks.block(left, row.stones()) as usize + row_rank(row),
            _ => ranks.block(row.stones(), left) as usize + row_rank(row) * rows_of(left),
        };
        Some(Effect { rank: rank as u32, gain: gain as i8, takes_last: spent > 0 })
    }
}

/// The table, and how far its next layer has come.
pub(super) struct Endgame {
    variant: Variant,
    values: Vec<i8>,
    /// Every position with fewer stones than this is done, and so is every rank below `done`.
    stones: usize,
    done: u64,
    /// The most stones that there is room for.
    limit: usize,
    /// The blocks in hand have this many stones in the lighter row, which is any of `light`.
    split: usize,
    light: Vec<Half>,
    /// The rank of the next heavier row.
    heavy: usize,
}

impl Endgame {
    /// Reserves at most `bytes`, less if refused. Memory is touched only as it is filled.
    pub(super) fn new(variant: Variant, bytes: usize, ranks: &Ranks) -> Endgame {
        // Ranks are kept in 32 bits.
        const MOST_STONES: usize = 26;
        let mut values = Vec::new();
        let mut fits = |&stones: &usize| {
            let size = ranks.below(stones + 1);
            size <= bytes as u64 && values.try_reserve_exact(size as usize).is_ok()
        };
        let limit = (1..=MOST_STONES).rev().find(|stones| fits(stones)).unwrap_or(0);
        values.push(0);
        Endgame { variant, values, stones: 1, done: 1, limit, split: 0, light: vec![], heavy: 0 }
    }

    /// Starts afresh for other rules, in the same memory.
    pub(super) fn reset(&mut self, variant: Variant) {
        self.values.truncate(1);
        self.light.clear();
        (self.variant, self.stones, self.done, self.split, self.heavy) = (variant, 1, 1, 0, 0);
    }

    #[inline]
    pub(super) fn has(&self, rank: u64) -> bool {
        rank < self.done
    }

    /// The value of a position that the table [has](Endgame::has). It always has rank 0.
    #[inline]
    pub(super) fn peek(&self, rank: u64) -> i32 {
        self.values[rank as usize].into()
    }

    /// The table has every position with fewer stones than this.
    pub(super) fn stones(&self) -> usize {
        self.stones
    }

    pub(super) fn is_full(&self) -> bool {
        self.stones > self.limit
    }

    /// Works on the next layer for about `budget` positions. Returns how many it did.
    pub(super) fn build(&mut self, ranks: &Ranks, budget: u64) -> u64 {
        /// Fresh memory is cleared this many times faster than positions are solved.
        const CLEARING: usize = 8;
        /// Making a [`Half`] takes as long as this many positions.
        const HALF: u64 = 50;
        debug_assert!(!self.is_full());
        let size = ranks.below(self.stones + 1);
        let missing = size as usize - self.values.len();
        if missing > 0 {
            let step = missing.min((budget as usize).saturating_mul(CLEARING));
            self.values.resize(self.values.len() + step, 0);
            return step.div_ceil(CLEARING) as u64;
        }
        let mut spent = 0;
        while spent < budget && self.done < size {
            let (light, heavy) = (self.split, self.stones - self.split);
            let half = |stones, rank, opposed| {
                Half::new(row_at(stones, rank), opposed, self.variant, ranks)
            };
            if self.light.len() < rows_of(light) {
                self.light.push(half(light, self.light.len(), heavy));
                spent += HALF;
                continue;
            }
            self.fill(&half(heavy, self.heavy, light), ranks);
            spent += HALF + 2 * self.light.len() as u64;
            self.heavy += 1;
            if self.heavy == rows_of(heavy) {
                (self.split, self.heavy) = (self.split + 1, 0);
                self.light.clear();
            }
            if 2 * self.split > self.stones {
                (self.stones, self.split, self.done) = (self.stones + 1, 0, size);
            }
        }
        spent
    }

    /// Solves one heavy row against every light one, with either to move.
    fn fill(&mut self, heavy: &Half, ranks: &Ranks) {
        let (few, many) = (self.split, self.stones - self.split);
        let heavy_moves = ranks.block(many, few) as usize + self.heavy * rows_of(few);
        let (light_moves, stride) = (ranks.block(few, many) as usize + self.heavy, rows_of(many));
        let (values, variant) = (&mut self.values[..], self.variant);
        if few == 0 {
            let value = variant.final_value(Pits { own: heavy.row, other: Row(0) }) as i8;
            (values[heavy_moves], values[light_moves]) = (value, -value);
            return;
        }
        // With equal rows, each pair would otherwise come up twice.
        let count = if few == many { self.heavy + 1 } else { self.light.len() };
        for (rank, light) in self.light[..count].iter().enumerate() {
            values[heavy_moves + rank] = best(heavy, light, values, variant, ranks);
            values[light_moves + rank * stride] = best(light, heavy, values, variant, ranks);
        }
    }
}

#[inline(always)]
fn best(own: &Half, other: &Half, values: &[i8], variant: Variant, ranks: &Ranks) -> i8 {
    let mut best = i32::MIN;
    for action in &own.actions {
        let effect = other.effects[usize::from(action.effect)];
        let rank = effect.rank + action.rank[usize::from(effect.takes_last)];
        let next = i32::from(action.sign) * i32::from(values[rank as usize]);
        best = best.max(i32::from(effect.gain) + next);
    }
    for pit in own.laps.occupied() {
        let sown = variant.sow(Pits { own: own.row, other: other.row }, pit);
        best = best.max(sown.value(values[ranks.of(sown.pits) as usize].into()));
    }
    best as i8
}
