//! Solves one *split* of the endgames: every position with so many stones in the lighter row and
//! so many in the heavier, with either to move.
//!
//! The rank that a move leads to is the sum of a part that depends on the mover's row, its
//! [`Action`], and a part that depends on the other row, its [`Effect`]. Both are worked out once
//! for each row. One heavy row then meets all the light rows, a kind of move at a time, in loops
//! that have no branches and whose reads of memory overlap.

use std::sync::atomic::AtomicI8;
use std::sync::atomic::Ordering::Relaxed;

use super::pits::{PITS, Pits, Row, Sowing, Variant, facing};
use super::rank::{Ranks, other_offset, own_offset, row_at, row_rank, rows_of};

/// A move's kind is where its last stone falls, if that is an empty own pit, the store or the
/// other row. This is the kind for any other own pit.
const QUIET: usize = 2 * PITS + 1;
const KINDS: usize = QUIET + 1;

/// Preparing a row takes as long as solving so many positions.
const ROW_COST: u64 = 100;

/// The mover's part of a rank: with the last stone left in the row, and with it captured.
type Action = [u32; 2];

/// What a kind of move does to the other row.
#[derive(Clone, Copy, Default)]
struct Effect {
    rank: u32,
    gain: i8,
    takes_last: bool,
}

/// What a split reads and writes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) variant: Variant,
    pub(super) ranks: &'a Ranks,
    pub(super) values: &'a [AtomicI8],
}

impl Context<'_> {
    /// The kind and action of a move against a row of `opposed` stones. `None` if its stones
    /// come round to their own row again, a *lap*.
    fn action(self, row: Row, pit: usize, opposed: usize) -> Option<(usize, Action)> {
        let hands = if self.variant.is_mangala { row.leaving_one() } else { row };
        let last = pit + hands.count(pit);
        let sown = Row(row.without(pit).0 + self.variant.sowing(row, pit).own);
        let passed = |row| other_offset(row_rank(row));
        let (kind, ranks) = match last {
            0..PITS if row.count(last) == 0 => (last, [passed(sown), passed(sown.without(last))]),
            0..PITS => (QUIET, [passed(sown); 2]),
            PITS => (last, [own_offset(row_rank(sown), opposed); 2]),
            QUIET.. => return None,
            _ => (last, [passed(sown); 2]),
        };
        Some((kind, ranks.map(|rank| rank as u32)))
    }

    /// It is blank if a mover with `opposed` stones has too few for such a move.
    fn effect(self, row: Row, kind: usize, opposed: usize) -> Effect {
        let (row, spent, gain) = match kind {
            0..PITS => {
                let (landed, faced) = self.variant.capture(row.count(facing(kind)));
                (if faced > 0 { row.without(facing(kind)) } else { row }, landed, landed + faced)
            }
            QUIET => (row, 0, 0),
            _ => {
                let sown = Row(row.0 + Sowing::of(0, kind).other);
                let (row, even) = self.variant.capture_even(sown, kind);
                (row, kind - PITS + 1, 1 + even)
            }
        };
        let Some(left) = opposed.checked_sub(spent) else { return Effect::default() };
        let rank = match kind {
            PITS => self.ranks.block(left, row.stones()) + other_offset(row_rank(row)),
            _ => self.ranks.block(row.stones(), left) + own_offset(row_rank(row), left),
        };
        Effect { rank: rank as u32, gain: gain as i8, takes_last: spent > 0 }
    }

    #[inline(always)]
    fn value_of_move(self, kind: usize, action: Action, effect: Effect) -> i8 {
        let rank = effect.rank + action[usize::from(effect.takes_last)];
        let next = self.values[rank as usize].load(Relaxed);
        effect.gain + if kind == PITS { next } else { -next }
    }

    #[inline(always)]
    fn store(self, rank: u64, value: i8) {
        self.values[rank as usize].store(value, Relaxed);
    }

    fn value_of_lap(self, own: Row, other: Row, pit: usize) -> i8 {
        let sown = self.variant.sow(Pits { own, other }, pit);
        sown.value(self.values[self.ranks.of(sown.pits) as usize].load(Relaxed).into()) as i8
    }
}

/// A split, and how far it has come.
#[derive(Default)]
pub(super) struct Split {
    /// The stones in the lighter row, and in the heavier.
    few: usize,
    many: usize,
    /// The light rows that are prepared so far, by rank.
    light: Vec<Row>,
    /// By kind, its effect on each light row.
    effects: [Vec<Effect>; KINDS],
    /// By kind, the moves of the light rows, each with its row's rank.
    actions: [Vec<(u32, Action)>; KINDS],
    /// Their laps, each as a row's rank and a pit.
    laps: Vec<(usize, usize)>,
    /// The rank of the next heavy row.
    heavy: usize,
}

impl Split {
    pub(super) fn new(few: usize, many: usize) -> Split {
        Split { few, many, ..Split::default() }
    }

    pub(super) fn is_done(&self) -> bool {
        self.heavy == rows_of(self.many)
    }

    /// Prepares a light row or solves a heavy one. Returns the work that took, in positions.
    pub(super) fn step(&mut self, cx: Context) -> u64 {
        if self.light.len() < rows_of(self.few) {
            self.add_light_row(cx);
            return ROW_COST;
        }
        let heavy = row_at(self.many, self.heavy);
        self.solve_heavy_to_move(heavy, cx);
        self.solve_light_to_move(heavy, cx);
        self.heavy += 1;
        ROW_COST + 2 * self.light.len() as u64
    }

    fn add_light_row(&mut self, cx: Context) {
        let rank = self.light.len();
        let row = row_at(self.few, rank);
        self.light.push(row);
        for (kind, effects) in self.effects.iter_mut().enumerate() {
            effects.push(cx.effect(row, kind, self.many));
        }
        for pit in row.occupied() {
            match cx.action(row, pit, self.many) {
                Some((kind, action)) => self.actions[kind].push((rank as u32, action)),
                None => self.laps.push((rank, pit)),
            }
        }
    }

    fn solve_heavy_to_move(&self, heavy: Row, cx: Context) {
        let first = cx.ranks.block(self.many, self.few) + own_offset(self.heavy, self.few);
        if self.few == 0 {
            let value = cx.variant.final_value(Pits { own: heavy, other: Row(0) });
            return cx.store(first, value as i8);
        }
        // Between equal counts, the row of lower rank is the light one.
        let count = if self.few == self.many { self.heavy } else { self.light.len() };
        let mut best = vec![i8::MIN; count];
        for pit in heavy.occupied() {
            if let Some((kind, action)) = cx.action(heavy, pit, self.few) {
                for (best, &effect) in best.iter_mut().zip(&self.effects[kind]) {
                    *best = cx.value_of_move(kind, action, effect).max(*best);
                }
            } else {
                for (best, &light) in best.iter_mut().zip(&self.light) {
                    *best = cx.value_of_lap(heavy, light, pit).max(*best);
                }
            }
        }
        for (light, value) in best.into_iter().enumerate() {
            cx.store(first + other_offset(light), value);
        }
    }

    fn solve_light_to_move(&self, heavy: Row, cx: Context) {
        let first = cx.ranks.block(self.few, self.many) + other_offset(self.heavy);
        if self.few == 0 {
            let value = cx.variant.final_value(Pits { own: Row(0), other: heavy });
            return cx.store(first, value as i8);
        }
        let count = if self.few == self.many { self.heavy + 1 } else { self.light.len() };
        let mut best = vec![i8::MIN; count];
        for (kind, actions) in self.actions.iter().enumerate() {
            let effect = cx.effect(heavy, kind, self.few);
            for &(rank, action) in actions {
                let Some(best) = best.get_mut(rank as usize) else { break };
                *best = cx.value_of_move(kind, action, effect).max(*best);
            }
        }
        for &(rank, pit) in self.laps.iter().take_while(|(rank, _)| *rank < count) {
            best[rank] = cx.value_of_lap(self.light[rank], heavy, pit).max(best[rank]);
        }
        for (light, value) in best.into_iter().enumerate() {
            cx.store(first + own_offset(light, self.many), value);
        }
    }
}
