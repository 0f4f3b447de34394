//! Exact values for Mancala and Kalah, under every capture and leftover option.
//!
//! A [`Narrowing`] closes in on a position's value by a series of [proofs](proof), which end in
//! the [endgame table](endgame) and leave their bounds in a [hash table](table).

mod endgame;
mod job;
mod order;
mod pits;
mod proof;
mod rank;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use job::{Solve, serves};

use endgame::Endgame;
use order::Order;
use pits::{Pits, Variant};
use proof::{Knowledge, Proof};
use rank::Ranks;
use table::{Key, Table};

/// The work of one step, each well under a millisecond.
const NODES_IN_A_STEP: u64 = 1_000;
const ENDGAMES_IN_A_STEP: u64 = 30_000;
const BYTES_IN_A_STEP: usize = 256 << 10;

/// The endgame table is built as searches earn it: so many positions for each node. An easy
/// position then costs little, and a hard one gives the table about a third of its time.
const ENDGAMES_FOR_A_NODE: u64 = 24;

/// The hash table grows once so many nodes have been searched.
const NODES_BEFORE_GROWING: u64 = 250_000;

/// The memory that is in neither table, at most.
const OVERHEAD: usize = 4 << 20;

/// The solver's place in the engine's memory. It takes nothing until it is needed.
pub(crate) struct Slot {
    bytes: usize,
    solver: Option<Solver>,
}

impl Slot {
    pub(crate) fn new(bytes: usize) -> Slot {
        Slot { bytes, solver: None }
    }

    fn for_variant(&mut self, variant: Variant) -> &mut Solver {
        let solver = self.solver.get_or_insert_with(|| Solver::new(variant, self.bytes));
        if solver.known.variant != variant {
            solver.reset(variant);
        }
        solver
    }
}

/// What is known so far of one position's value.
#[derive(Clone, Copy, Debug)]
struct Narrowing {
    pits: Pits,
    lower: i32,
    upper: i32,
    /// A move that reaches `lower`, if a search has found one.
    pit: Option<usize>,
    /// The next question is whether the position is worth this much.
    target: i32,
}

impl Narrowing {
    fn new(pits: Pits, guess: i32) -> Narrowing {
        let stones = pits.stones() as i32;
        Narrowing { pits, lower: -stones, upper: stones, pit: None, target: guess }
    }

    fn is_exact(&self) -> bool {
        self.lower == self.upper
    }

    /// Takes in what other searches have found out.
    fn look_up(&mut self, known: &Knowledge) {
        let rank = known.ranks.of(self.pits);
        let (lower, upper) = known.bounds(self.pits, rank);
        if lower > self.lower {
            let entry = known.table.get(Key::new(rank));
            (self.lower, self.pit) = (lower, entry.pit().filter(|_| entry.lower() == lower));
        }
        self.upper = self.upper.min(upper);
    }
}

struct Solver {
    known: Knowledge,
    proof: Proof,
    /// The work done on the endgame table, in positions.
    built: u64,
}

impl Solver {
    fn new(variant: Variant, bytes: usize) -> Solver {
        let (ranks, bytes) = (Ranks::new(), bytes.saturating_sub(OVERHEAD));
        let table_bytes = 1 << (bytes / 2).max(1).ilog2();
        // If memory is short, the hash table has the better claim.
        let table = Table::new(table_bytes);
        let endgame = Endgame::new(variant, bytes.saturating_sub(table_bytes), &ranks);
        let known = Knowledge { variant, ranks, endgame, table, order: Order::of(variant) };
        Solver { known, proof: Proof::default(), built: 0 }
    }

    /// Starts afresh for other rules. Wasm cannot give memory back, so the tables keep theirs.
    fn reset(&mut self, variant: Variant) {
        self.known.endgame.reset(variant);
        self.known.table.clear();
        (self.known.variant, self.known.order) = (variant, Order::of(variant));
        (self.proof, self.built) = (Proof::default(), 0);
    }

    /// Takes a step towards the tables that a search of so many nodes deserves, if one is due.
    fn build(&mut self, nodes: u64) -> bool {
        let Knowledge { endgame, table, ranks, .. } = &mut self.known;
        if nodes >= NODES_BEFORE_GROWING && table.can_grow() {
            table.grow(BYTES_IN_A_STEP);
        } else if self.built / ENDGAMES_FOR_A_NODE < nodes && !endgame.is_full() {
            self.built += endgame.build(ranks, ENDGAMES_IN_A_STEP);
        } else {
            return false;
        }
        true
    }

    /// Takes a step towards an exact value.
    fn narrow(&mut self, goal: &mut Narrowing) {
        if self.build(self.proof.nodes) {
            return;
        }
        goal.look_up(&self.known);
        let until = self.proof.nodes + NODES_IN_A_STEP;
        while !goal.is_exact() && self.proof.nodes < until {
            goal.target = goal.target.clamp(goal.lower + 1, goal.upper);
            match self.proof.run(goal.pits, goal.target, &mut self.known, until) {
                Some(verdict) if verdict.bound >= goal.target => {
                    (goal.lower, goal.pit) = (verdict.bound, Some(verdict.pit));
                }
                Some(verdict) => goal.upper = verdict.bound.max(goal.lower),
                None => return,
            }
        }
    }

    /// The least and the most that a move is known to be worth.
    fn bounds_of_move(&self, pits: Pits, pit: usize) -> (i32, i32) {
        let sown = self.known.variant.sow(pits, pit);
        let (lower, upper) = self.known.bounds(sown.pits, self.known.ranks.of(sown.pits));
        let (one, other) = (sown.value(lower), sown.value(upper));
        (one.min(other), one.max(other))
    }

    /// The moves that are known to reach a position's lower bound.
    fn moves_reaching(&self, goal: &Narrowing) -> impl Iterator<Item = usize> {
        let reaches = |&pit: &usize| {
            goal.pit == Some(pit) || self.bounds_of_move(goal.pits, pit).0 >= goal.lower
        };
        goal.pits.own.occupied().filter(reaches)
    }

    /// A move that is known to be best, if there is one.
    fn best_move(&self, pits: Pits) -> Option<usize> {
        let mut goal = Narrowing::new(pits, 0);
        goal.look_up(&self.known);
        goal.is_exact().then(|| self.moves_reaching(&goal).last()).flatten()
    }
}
