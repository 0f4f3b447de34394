//! Exact values for Mancala and Kalah, under every capture and leftover option.
//!
//! A [`Narrowing`] closes in on a position's value by a series of [proofs](proof), which end in
//! the [endgame table](endgame) and leave their bounds in a [hash table](table).

mod book;
mod endgame;
mod goal;
mod job;
mod knowledge;
#[cfg(feature = "train")]
mod make;
mod order;
mod pits;
mod proof;
mod rank;
mod scout;
mod sequel;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use job::{Purpose, Solve, files, serves};
#[cfg(feature = "train")]
pub use make::{solver_book, solver_order};

use knowledge::Knowledge;
use pits::{Pits, Variant};
use proof::Proof;
use table::{Entry, PINNED};

/// The work of one step, each well under a millisecond.
const NODES_IN_A_STEP: u64 = 1_000;
const ENDGAMES_IN_A_STEP: u64 = 30_000;
const BYTES_IN_A_STEP: usize = 256 << 10;

/// The endgame table is built as searches earn it: so many positions for each node. An easy
/// position then costs little, and a hard one gives the table about half its time.
const ENDGAMES_FOR_A_NODE: u64 = 50;

/// The hash table grows once so many nodes have been searched.
const NODES_BEFORE_GROWING: u64 = 500_000;

/// The solver's place in the engine's memory. It takes nothing until it is needed.
pub(crate) struct Slot {
    bytes: usize,
    with_book: bool,
    solver: Option<Solver>,
}

impl Slot {
    pub(crate) fn new(bytes: usize) -> Slot {
        Slot { bytes, with_book: true, solver: None }
    }

    pub(crate) fn set_book(&mut self, with_book: bool) {
        // Bounds that were found with the book's help go with it.
        self.solver.take_if(|_| with_book != self.with_book);
        self.with_book = with_book;
    }

    /// Gives the memory back.
    pub(crate) fn release(&mut self) {
        self.solver = None;
    }

    fn for_variant(&mut self, variant: Variant) -> &mut Solver {
        let Slot { bytes, with_book, .. } = *self;
        let solver = self.solver.get_or_insert_with(|| Solver::new(variant, bytes, with_book));
        if solver.known.variant != variant {
            solver.reset(variant, with_book);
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
    begun: bool,
}

impl Narrowing {
    fn new(pits: Pits, guess: i32) -> Narrowing {
        let stones = pits.stones() as i32;
        Narrowing { pits, lower: -stones, upper: stones, pit: None, target: guess, begun: false }
    }

    fn is_exact(&self) -> bool {
        self.lower == self.upper
    }

    /// Takes in what other searches have found out.
    fn look_up(&mut self, known: &Knowledge) {
        let rank = known.ranks.of(self.pits);
        let (lower, upper) = known.bounds(self.pits, rank);
        if lower > self.lower {
            let entry = known.entry(rank);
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
    /// The pages of the book that are not yet in the hash table.
    unread: Box<dyn Iterator<Item = book::Page>>,
}

impl Solver {
    fn new(variant: Variant, bytes: usize, with_book: bool) -> Solver {
        let (known, unread) = (Knowledge::new(variant, bytes), Solver::pages(variant, with_book));
        Solver { known, proof: Proof::default(), built: 0, unread }
    }

    fn reset(&mut self, variant: Variant, with_book: bool) {
        self.known.reset(variant);
        (self.proof, self.built) = (Proof::default(), 0);
        self.unread = Solver::pages(variant, with_book);
    }

    fn pages(variant: Variant, with_book: bool) -> Box<dyn Iterator<Item = book::Page>> {
        Box::new(book::read(if with_book { book::shipped(variant) } else { &[] }, variant))
    }

    /// Copies some of the book into the hash table, unless that is done.
    fn read_book(&mut self) -> bool {
        let copy = |page: book::Page| {
            let entry = Entry::new(page.value, page.value, Some(page.pit), PINNED);
            self.known.far.store(self.known.ranks.of(page.pits), entry);
        };
        self.unread.by_ref().take(NODES_IN_A_STEP as usize).map(copy).count() > 0
    }

    /// Takes a step towards the tables that a search of so many nodes deserves, if one is due.
    fn build(&mut self, nodes: u64) -> bool {
        if nodes >= NODES_BEFORE_GROWING && self.known.far.can_grow() {
            self.known.far.grow(BYTES_IN_A_STEP);
        } else if self.built / ENDGAMES_FOR_A_NODE < nodes && !self.known.endgame.is_full() {
            self.built += self.known.build_endgames(ENDGAMES_IN_A_STEP);
        } else {
            return false;
        }
        true
    }

    /// Takes a step towards an exact value.
    fn narrow(&mut self, goal: &mut Narrowing) {
        if !self.read_book() && !self.build(self.proof.nodes) {
            self.search(goal, NODES_IN_A_STEP);
        }
    }

    /// Searches so many nodes at most. Each question is the nearest to the last that is still
    /// open, which costs less than halving the range.
    fn search(&mut self, goal: &mut Narrowing, nodes: u64) {
        goal.look_up(&self.known);
        if !goal.begun && !goal.is_exact() && goal.pits.stones() >= scout::LEAST_STONES {
            // Coming from below, there is a good move in hand long before it is proved the best.
            goal.target = goal.target.min(scout::estimate(goal.pits, &self.known) - 1);
        }
        goal.begun = true;
        let until = self.proof.nodes + nodes;
        while !goal.is_exact() && self.proof.nodes < until {
            goal.target = goal.target.clamp(goal.lower + 1, goal.upper);
            match self.proof.run(goal.pits, goal.target, &mut self.known, until) {
                Some(verdict) if verdict.bound >= goal.target => {
                    (goal.lower, goal.pit) = (verdict.bound, Some(verdict.pit));
                }
                Some(verdict) => goal.upper = verdict.bound,
                None => return,
            }
        }
    }

    #[cfg(any(test, feature = "train"))]
    fn solve(&mut self, mut goal: Narrowing) -> Narrowing {
        while !goal.is_exact() {
            self.narrow(&mut goal);
        }
        goal
    }

    /// The least and the most that a move is known to be worth.
    fn bounds_of_move(&self, pits: Pits, pit: usize) -> (i32, i32) {
        let sown = self.known.variant.sow(pits, pit);
        self.known.bounds_of_move(&sown, self.known.ranks.of(sown.pits))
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
        (goal.is_exact() && !pits.is_over()).then(|| self.moves_reaching(&goal).last()).flatten()
    }
}
