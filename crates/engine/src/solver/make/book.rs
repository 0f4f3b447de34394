//! Chooses and solves the positions of a book: the likeliest first, and only those that are slow.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use mancala_rules::Rules;

use crate::solver::book::Page;
use crate::solver::pits::{PITS, Pits};
use crate::solver::{Narrowing, Solver};

/// Room for every endgame of 24 stones, which makes searches several times faster than in the page.
const MEMORY: usize = 1_800 << 20;

/// A position that takes fewer nodes than this is left out, with all that follows it.
const CHEAP: u64 = 6_000;

/// How often a fallible player finds the best move, beyond what chance gives.
const SKILL: f64 = 0.3;

/// The chances of reaching a position: if only its mover plays perfectly, if only the opponent
/// does, and if neither does. The last is what a review of a game between people meets.
#[derive(Clone, Copy)]
struct Reach([f64; 3]);

impl Reach {
    fn after(self, is_best: bool, choices: usize, again: bool) -> Reach {
        let Reach([mover, opponent, neither]) = self;
        let perfect = f64::from(u8::from(is_best));
        let fallible = SKILL * perfect + (1.0 - SKILL) / choices as f64;
        let (mover, opponent, neither) = (mover * perfect, opponent * fallible, neither * fallible);
        Reach(if again { [mover, opponent, neither] } else { [opponent, mover, neither] })
    }

    /// Positive floats sort as their bits do.
    fn priority(self) -> u64 {
        self.0.iter().sum::<f64>().to_bits()
    }
}

struct Candidate {
    pits: Pits,
    reach: Reach,
    /// Once it is solved and kept: its page, and the candidate that each pit leads to.
    kept: Option<(Page, [Option<usize>; PITS])>,
}

/// An opening book for four stones a pit under these capture and leftover options, or `None` if
/// the solver does not serve them. It takes 1.8 GiB, and stops once it has searched `nodes`.
/// `progress` hears the nodes so far and the positions kept.
pub fn solver_book(
    rules: &Rules,
    nodes: u64,
    progress: &mut dyn FnMut(u64, usize),
) -> Option<Vec<u8>> {
    let mut solver = Solver::new(super::variant(rules)?, MEMORY, false);
    while solver.build(u64::MAX) {}
    Some(make(&mut solver, nodes, progress))
}

fn make(solver: &mut Solver, nodes: u64, progress: &mut dyn FnMut(u64, usize)) -> Vec<u8> {
    let mut tree = vec![Candidate { pits: Pits::OPENING, reach: Reach([1.0; 3]), kept: None }];
    let mut queue = BinaryHeap::from([(0, Reverse(0), 0)]);
    let (mut seen, mut kept) = (HashSet::new(), 0);
    while let Some((_, Reverse(index), guess)) = queue.pop().filter(|_| solver.nodes() < nodes) {
        let Candidate { pits, reach, .. } = tree[index];
        if pits.is_over() || !seen.insert(pits) {
            continue;
        }
        let Some(page) = solve_if_slow(solver, pits, guess) else { continue };
        let mut next = [None; PITS];
        for pit in pits.own.occupied() {
            let sown = solver.known.variant.sow(pits, pit);
            let reach = reach.after(pit == page.pit, pits.own.occupied().count(), sown.again);
            queue.push((reach.priority(), Reverse(tree.len()), sown.next_target(page.value)));
            next[pit] = Some(tree.len());
            tree.push(Candidate { pits: sown.pits, reach, kept: None });
        }
        tree[index].kept = Some((page, next));
        kept += 1;
        progress(solver.nodes(), kept);
    }
    let mut book = Vec::new();
    write(&tree, 0, &mut book);
    book
}

fn solve_if_slow(solver: &mut Solver, pits: Pits, guess: i32) -> Option<Page> {
    let goal = solver.solve(Narrowing::new(pits, guess));
    // The searches of earlier positions may have done most of the work.
    let earlier = 1 << solver.known.tables().entry(solver.known.ranks.of(pits)).worth();
    let pit = goal.pit.or_else(|| solver.moves_reaching(&goal).last())?;
    (goal.nodes + earlier >= CHEAP).then_some(Page { pits, value: goal.lower, pit })
}

fn write(tree: &[Candidate], index: usize, book: &mut Vec<u8>) {
    let Some((page, next)) = tree[index].kept else { return };
    let next = next.map(|index| index.filter(|&index| tree[index].kept.is_some()));
    book.extend(
        page.write(next.iter().rev().fold(0, |bits, at| bits << 1 | u16::from(at.is_some()))),
    );
    next.into_iter().flatten().for_each(|index| write(tree, index, book));
}
