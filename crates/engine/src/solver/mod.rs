//! Exact values for Mangala, and for Mancala and Kalah under every capture and leftover option.
//!
//! A [`Narrowing`] closes in on a position's value by a series of [proofs](proof), which end in
//! the [endgame table](endgame) and leave their bounds in a [hash table](table).
//! Several [threads] can work on one proof.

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
mod split;
mod table;
#[cfg(test)]
mod tests;
mod threads;

pub(crate) use job::{Solve, files, serves};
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

/// With several threads, steps are this many times longer, so that starting them costs little.
const SHARED_STEP: u64 = 64;

/// A position is searched by one thread until it has taken so many nodes.
const NODES_BEFORE_SHARING: u64 = 50_000;

/// The endgame table grows by so many positions for each node searched. An easy
/// position then costs little, and a hard one gives the table about half its time.
const ENDGAMES_FOR_A_NODE: u64 = 50;

/// The hash table grows once so many nodes have been searched.
const NODES_BEFORE_GROWING: u64 = 500_000;

/// What a [`Solver`] may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) bytes: usize,
    pub(crate) with_book: bool,
    pub(crate) threads: usize,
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
    /// The nodes that have been searched for it.
    nodes: u64,
}

impl Narrowing {
    fn new(pits: Pits, guess: i32) -> Narrowing {
        let stones = pits.stones() as i32;
        Narrowing {
            pits,
            lower: -stones,
            upper: stones,
            pit: None,
            target: guess,
            begun: false,
            nodes: 0,
        }
    }

    fn is_exact(&self) -> bool {
        self.lower == self.upper
    }

    /// Takes in what other searches have found out.
    fn look_up(&mut self, known: &Knowledge) {
        let rank = known.ranks.of(self.pits);
        let (lower, upper) = known.tables().bounds(self.pits, rank);
        if lower > self.lower {
            let entry = known.tables().entry(rank);
            self.lower = lower;
            self.pit = entry.pit().filter(|_| entry.lower() == lower);
        }
        self.upper = self.upper.min(upper);
    }
}

/// The tables and searches, which outlive a request.
pub(crate) struct Solver {
    known: Knowledge,
    with_book: bool,
    /// One for each thread.
    proofs: Vec<Proof>,
    /// The work done on the endgame table, in positions.
    built: u64,
    /// The pages of the book that are not yet in the hash table.
    unread: Box<dyn Iterator<Item = book::Page>>,
}

impl Solver {
    #[cfg(any(test, feature = "train"))]
    fn new(variant: Variant, bytes: usize, with_book: bool) -> Solver {
        Solver::with_threads(variant, bytes, with_book, 1)
    }

    fn with_threads(variant: Variant, bytes: usize, with_book: bool, threads: usize) -> Solver {
        let known = Knowledge::new(variant, bytes, threads);
        let proofs = (0..known.threads()).map(Proof::new).collect();
        Solver { known, with_book, proofs, built: 0, unread: Solver::pages(variant, with_book) }
    }

    /// Starts afresh, in the same memory, if these are other rules than the last.
    fn switch_to(&mut self, variant: Variant) {
        if variant == self.known.variant {
            return;
        }
        self.known.reset(variant);
        self.proofs = (0..self.proofs.len()).map(Proof::new).collect();
        self.built = 0;
        self.unread = Solver::pages(variant, self.with_book);
    }

    fn pages(variant: Variant, with_book: bool) -> Box<dyn Iterator<Item = book::Page>> {
        Box::new(book::read(if with_book { book::shipped(variant) } else { &[] }, variant))
    }

    /// The nodes that all threads have searched.
    fn nodes(&self) -> u64 {
        self.proofs.iter().map(|proof| proof.nodes).sum()
    }

    /// Copies some of the book into the hash table. Returns false if none was left.
    fn read_book(&mut self) -> bool {
        let mut has_read = false;
        for page in self.unread.by_ref().take(NODES_IN_A_STEP as usize) {
            let entry = Entry::new(page.value, page.value, Some(page.pit), PINNED);
            self.known.far.store(self.known.ranks.of(page.pits), entry);
            has_read = true;
        }
        has_read
    }

    /// Takes a step towards the tables that a search of so many nodes deserves, if one is due.
    fn build(&mut self, nodes: u64) -> bool {
        if nodes >= NODES_BEFORE_GROWING && self.known.far.can_grow() {
            self.known.far.grow(BYTES_IN_A_STEP);
        } else if self.built / ENDGAMES_FOR_A_NODE < nodes && !self.known.endgame.is_full() {
            let length = if self.proofs.len() > 1 { SHARED_STEP } else { 1 };
            self.built += self.known.build_endgames(length * ENDGAMES_IN_A_STEP);
        } else {
            return false;
        }
        true
    }

    /// Takes a step towards an exact value.
    fn narrow(&mut self, goal: &mut Narrowing) {
        if !self.read_book() && !self.build(self.nodes()) {
            self.search(goal, NODES_IN_A_STEP);
        }
    }

    /// Searches about so many nodes, or takes a longer step on every thread. Each question is the
    /// nearest to the last that is still open, which costs less than halving the range.
    fn search(&mut self, goal: &mut Narrowing, nodes: u64) {
        goal.look_up(&self.known);
        if !goal.begun && !goal.is_exact() && goal.pits.stones() >= scout::least_stones(&self.known)
        {
            // Coming from below, there is a good move in hand long before it is proved the best.
            goal.target = goal.target.min(scout::estimate(goal.pits, &self.known) - 1);
        }
        goal.begun = true;
        let is_shared = self.proofs.len() > 1 && goal.nodes >= NODES_BEFORE_SHARING;
        let (before, until) = (self.nodes(), self.proofs[0].nodes + nodes);
        while !goal.is_exact() && self.proofs[0].nodes < until {
            goal.target = goal.target.clamp(goal.lower + 1, goal.upper);
            let Solver { proofs, known, .. } = self;
            let verdict = match is_shared {
                true => threads::prove(proofs, goal.pits, goal.target, known, SHARED_STEP * nodes),
                false => proofs[0].run(goal.pits, goal.target, known, until),
            };
            match verdict {
                Some(verdict) if verdict.bound >= goal.target => {
                    goal.lower = verdict.bound;
                    goal.pit = Some(verdict.pit);
                }
                Some(verdict) => goal.upper = verdict.bound,
                None => break,
            }
        }
        goal.nodes += self.nodes() - before;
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
        self.known.tables().bounds_of_move(&sown, self.known.ranks.of(sown.pits))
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
