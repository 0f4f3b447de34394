//! The value of every position with few stones, a byte each, built a little at a time.
//!
//! A move either stores a stone or moves stones forward in the mover's row, so going up through
//! the stone counts, and through the ranks of both rows, meets each position after all those
//! it leads to.
//!
//! A *layer* is all the positions with one count of stones. No stone crosses to the other row
//! without one being stored, so a layer's [splits](super::split) do not depend on each other, and
//! each thread takes its own.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI8, AtomicUsize};

use super::pits::Variant;
use super::rank::Ranks;
use super::split::{Context, Split};
use super::threads::in_parallel;

/// The table, and how far its next layer has come.
pub(super) struct Endgame {
    variant: Variant,
    values: Vec<AtomicI8>,
    /// Every position with fewer stones than this is done, and so is every rank below `done`.
    stones: usize,
    done: u64,
    /// The most stones that there is room for.
    limit: usize,
    /// How many splits of the next layer have been asked for.
    handed_out: AtomicUsize,
    /// The splits that are begun and not finished.
    splits: Vec<Split>,
}

impl Endgame {
    /// Reserves at most `bytes`, less if refused. Memory is touched only as it is filled.
    pub(super) fn new(variant: Variant, bytes: usize, ranks: &Ranks) -> Endgame {
        // Ranks are kept in 32 bits.
        const MOST_STONES: usize = 27;
        let mut values = Vec::new();
        let mut fits = |&stones: &usize| {
            let size = ranks.below(stones + 1);
            size <= bytes as u64 && values.try_reserve_exact(size as usize).is_ok()
        };
        let limit = (1..=MOST_STONES).rev().find(|stones| fits(stones)).unwrap_or(0);
        values.push(AtomicI8::new(0));
        let (handed_out, splits) = (AtomicUsize::new(0), Vec::new());
        Endgame { variant, values, stones: 1, done: 1, limit, handed_out, splits }
    }

    /// Starts afresh for other rules, in the same memory.
    pub(super) fn reset(&mut self, variant: Variant) {
        self.values.truncate(1);
        self.splits.clear();
        self.handed_out = AtomicUsize::new(0);
        self.variant = variant;
        self.stones = 1;
        self.done = 1;
    }

    #[inline]
    pub(super) fn has(&self, rank: u64) -> bool {
        rank < self.done
    }

    /// Where the value is of a position that the table [has](Endgame::has). It always has rank 0.
    #[inline]
    pub(super) fn place(&self, rank: u64) -> &AtomicI8 {
        &self.values[rank as usize]
    }

    #[inline]
    pub(super) fn value(&self, rank: u64) -> i32 {
        self.place(rank).load(Relaxed).into()
    }

    /// The table has every position with fewer stones than this.
    pub(super) fn stones(&self) -> usize {
        self.stones
    }

    pub(super) fn is_full(&self) -> bool {
        self.stones > self.limit
    }

    /// Works on the next layer, for about `budget` positions on each of so many threads. Returns
    /// how many it did.
    pub(super) fn build(&mut self, ranks: &Ranks, budget: u64, threads: usize) -> u64 {
        /// Fresh memory is cleared this many times faster than positions are solved.
        const CLEARING: usize = 8;
        debug_assert!(!self.is_full());
        let size = ranks.below(self.stones + 1);
        let missing = size as usize - self.values.len();
        if missing > 0 {
            let step = missing.min((budget as usize).saturating_mul(CLEARING));
            self.values.resize_with(self.values.len() + step, AtomicI8::default);
            return step.div_ceil(CLEARING) as u64;
        }
        let mut workers: Vec<_> = (0..threads).map(|_| (self.splits.pop(), 0)).collect();
        in_parallel(&mut workers, |(split, spent)| *spent = self.work(split, ranks, budget));
        let spent = workers.iter().map(|(_, spent)| spent).sum();
        self.splits.extend(workers.into_iter().filter_map(|(split, _)| split));
        if self.splits.is_empty() && *self.handed_out.get_mut() > self.stones / 2 {
            self.handed_out = AtomicUsize::new(0);
            self.stones += 1;
            self.done = size;
        }
        spent
    }

    /// The largest split that no thread has taken, so that the threads finish together.
    fn next_split(&self) -> Option<Split> {
        let few = (self.stones / 2).checked_sub(self.handed_out.fetch_add(1, Relaxed))?;
        Some(Split::new(few, self.stones - few))
    }

    /// One thread's share of [`build`](Endgame::build).
    fn work(&self, in_hand: &mut Option<Split>, ranks: &Ranks, budget: u64) -> u64 {
        let cx = Context { variant: self.variant, ranks, values: &self.values };
        let mut spent = 0;
        while spent < budget {
            let Some(mut split) = in_hand.take().or_else(|| self.next_split()) else { break };
            while spent < budget && !split.is_done() {
                spent += split.step(cx);
            }
            *in_hand = (!split.is_done()).then_some(split);
        }
        spent
    }
}
