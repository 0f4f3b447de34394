//! All that a proof looks up.

use std::hint::{black_box, select_unpredictable};

use super::endgame::Endgame;
use super::order::Order;
use super::pits::{Pits, Sown, Variant};
use super::rank::Ranks;
use super::scout;
use super::table::{Entry, Table};
use crate::network::Network;

/// Positions with up to so many stones more than the endgames have a hash table of their own.
/// They are most of the nodes, and recur soon or never, so one that fits in the cache serves.
const NEAR: usize = 5;

/// The memory that is in neither large table, at most.
const OVERHEAD: usize = 5 << 20;

pub(super) struct Knowledge {
    pub(super) variant: Variant,
    pub(super) ranks: Ranks,
    pub(super) endgame: Endgame,
    pub(super) order: Order,
    pub(super) evaluation: Option<&'static Network>,
    pub(super) far: Table,
    near: Table,
    /// The first rank that belongs in the far table.
    edge: u64,
}

impl Knowledge {
    pub(super) fn new(variant: Variant, bytes: usize) -> Knowledge {
        let (ranks, bytes) = (Ranks::new(), bytes.saturating_sub(OVERHEAD));
        let hashed = 1 << (bytes / 4).clamp(1, 256 << 20).ilog2();
        // If memory is refused, the hash table has the better claim.
        let (near, far) = (Table::new(0), Table::new(hashed));
        let endgame = Endgame::new(variant, bytes.saturating_sub(hashed), &ranks);
        let (order, evaluation) = (Order::of(variant), scout::evaluation(variant));
        Knowledge { variant, ranks, endgame, order, evaluation, far, near, edge: 0 }
    }

    /// Starts afresh for other rules. Wasm cannot give memory back, so the tables keep theirs.
    pub(super) fn reset(&mut self, variant: Variant) {
        self.endgame.reset(variant);
        self.forget();
        (self.variant, self.edge) = (variant, 0);
        (self.order, self.evaluation) = (Order::of(variant), scout::evaluation(variant));
    }

    /// Empties the hash tables.
    pub(super) fn forget(&mut self) {
        self.near.clear();
        self.far.clear();
    }

    /// See [`Endgame::build`].
    pub(super) fn build_endgames(&mut self, budget: u64) -> u64 {
        let spent = self.endgame.build(&self.ranks, budget);
        self.edge = self.ranks.below(self.endgame.stones() + NEAR);
        spent
    }

    #[inline(always)]
    fn table(&self, rank: u64) -> &Table {
        select_unpredictable(rank < self.edge, &self.near, &self.far)
    }

    #[inline(always)]
    pub(super) fn entry(&self, rank: u64) -> Entry {
        self.table(rank).get(rank)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, rank: u64, entry: Entry) {
        (if rank < self.edge { &mut self.near } else { &mut self.far }).store(rank, entry);
    }

    /// Reads what [`bounds`](Knowledge::bounds) will, but with no branch to wait for it, so that
    /// the cache misses of a node's moves overlap. Wasm has no prefetch instruction.
    #[inline(always)]
    pub(super) fn prefetch(&self, rank: u64) {
        let small = self.endgame.has(rank);
        black_box(self.endgame.peek(select_unpredictable(small, rank, 0)));
        black_box(self.table(rank).peek(select_unpredictable(small, 0, rank)));
    }

    /// The least and the most that a position can be worth, as far as is known.
    #[inline(always)]
    pub(super) fn bounds(&self, pits: Pits, rank: u64) -> (i32, i32) {
        if self.endgame.has(rank) {
            let value = self.endgame.peek(rank);
            return (value, value);
        }
        if pits.is_over() {
            let value = self.variant.final_value(pits);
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
