//! All that a proof looks up.

use std::hint::{black_box, select_unpredictable};
use std::sync::atomic::Ordering::Relaxed;

use super::endgame::Endgame;
use super::order::Order;
use super::pits::{PITS, Pits, Sown, Variant};
use super::rank::Ranks;
use super::scout;
use super::table::{Entry, Table};
use super::threads::Claims;
use crate::network::Network;

/// Positions with up to so many stones more than the endgames have a hash table of their own.
/// They are most of the nodes, and recur soon or never, so one that fits in the cache serves.
const NEAR: usize = 5;

/// The memory that is in neither large table, at most: for the first thread, and for each other.
const OVERHEAD: usize = 5 << 20;
const THREAD_OVERHEAD: usize = 3 << 20;

pub(super) struct Knowledge {
    pub(super) variant: Variant,
    pub(super) ranks: Ranks,
    pub(super) endgame: Endgame,
    pub(super) order: Order,
    pub(super) evaluation: Option<&'static Network>,
    pub(super) far: Table,
    /// One for each thread, so that it stays in that core's cache.
    near: Vec<Table>,
    pub(super) claims: Claims,
    /// The first rank that belongs in the far table.
    edge: u64,
}

impl Knowledge {
    /// It makes room for fewer threads than asked if they would take over an eighth of `bytes`.
    pub(super) fn new(variant: Variant, bytes: usize, threads: usize) -> Knowledge {
        let (ranks, threads) = (Ranks::new(), threads.min(1 + bytes / 8 / THREAD_OVERHEAD));
        let bytes = bytes.saturating_sub(OVERHEAD + (threads - 1) * THREAD_OVERHEAD);
        let hashed = 1 << (bytes / 3).max(1).ilog2();
        // The hash table reserves first, since it matters more if memory is short.
        let (near, far) = ((0..threads).map(|_| Table::new(0)).collect(), Table::new(hashed));
        let endgame = Endgame::new(variant, bytes.saturating_sub(hashed), &ranks);
        let (order, evaluation) = (Order::of(variant), scout::evaluation(variant));
        Knowledge {
            variant,
            ranks,
            endgame,
            order,
            evaluation,
            far,
            near,
            claims: Claims::new(),
            edge: 0,
        }
    }

    /// Starts afresh for other rules. Wasm cannot give memory back, so the tables keep theirs.
    pub(super) fn reset(&mut self, variant: Variant) {
        self.endgame.reset(variant);
        self.forget();
        self.claims = Claims::new();
        self.variant = variant;
        self.edge = 0;
        self.order = Order::of(variant);
        self.evaluation = scout::evaluation(variant);
    }

    pub(super) fn threads(&self) -> usize {
        self.near.len()
    }

    /// Empties the hash tables.
    pub(super) fn forget(&mut self) {
        self.near.iter_mut().for_each(Table::clear);
        self.far.clear();
    }

    /// See [`Endgame::build`].
    pub(super) fn build_endgames(&mut self, budget: u64) -> u64 {
        let spent = self.endgame.build(&self.ranks, budget, self.threads());
        self.edge = self.ranks.below(self.endgame.stones() + NEAR);
        spent
    }

    /// The value of a position that needs no search: an endgame, or the end.
    #[inline(always)]
    pub(super) fn exact(&self, pits: Pits, rank: u64) -> Option<i32> {
        if self.endgame.has(rank) {
            return Some(self.endgame.value(rank));
        }
        pits.is_over().then(|| self.variant.final_value(pits))
    }

    /// The tables as the first thread sees them.
    pub(super) fn tables(&self) -> Tables<'_> {
        self.tables_of(0)
    }

    #[inline(always)]
    pub(super) fn tables_of(&self, thread: usize) -> Tables<'_> {
        Tables { known: self, near: &self.near[thread] }
    }
}

/// The tables that one thread reads and writes: those that all share, and its own near table.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    pub(super) known: &'a Knowledge,
    near: &'a Table,
}

impl Tables<'_> {
    #[inline(always)]
    fn table(&self, rank: u64) -> &Table {
        select_unpredictable(rank < self.known.edge, self.near, &self.known.far)
    }

    #[inline(always)]
    pub(super) fn entry(&self, rank: u64) -> Entry {
        self.table(rank).get(rank)
    }

    #[inline(always)]
    pub(super) fn store(&self, rank: u64, entry: Entry) {
        self.table(rank).store(rank, entry);
    }

    /// Reads what [`bounds`](Tables::bounds) will for each rank. The reads come one after
    /// another with no branch between, so that their cache misses overlap. Neither wasm nor safe
    /// Rust has a prefetch instruction.
    #[inline(always)]
    pub(super) fn prefetch(&self, ranks: [u64; PITS]) {
        let places = ranks.map(|rank| {
            let small = self.known.endgame.has(rank);
            let value = self.known.endgame.place(select_unpredictable(small, rank, 0));
            (value, self.table(rank).place(select_unpredictable(small, 0, rank)))
        });
        for (value, entry) in black_box(places) {
            black_box((value.load(Relaxed), entry.load(Relaxed)));
        }
    }

    /// The least and the most that a position can be worth, as far as is known.
    #[inline(always)]
    pub(super) fn bounds(&self, pits: Pits, rank: u64) -> (i32, i32) {
        if let Some(value) = self.known.exact(pits, rank) {
            return (value, value);
        }
        let (entry, stones) = (self.entry(rank), pits.stones() as i32);
        (entry.lower().max(-stones), entry.upper().min(stones))
    }

    /// The same for a move, given the rank that it leads to.
    #[inline(always)]
    pub(super) fn bounds_of_move(&self, sown: &Sown, rank: u64) -> (i32, i32) {
        let (lower, upper) = self.bounds(sown.pits, rank);
        let (lower, upper) = select_unpredictable(sown.again, (lower, upper), (-upper, -lower));
        (sown.gain + lower, sown.gain + upper)
    }
}
