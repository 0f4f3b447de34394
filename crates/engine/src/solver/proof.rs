//! Answers one question: is a position worth at least some target? This is alpha-beta with a
//! null window and no depth limit. Its stack is explicit, so it can pause after any node.

use super::knowledge::Knowledge;
use super::pits::{PITS, Pits, Sown};
use super::scout::{self, scout};
use super::table::{Entry, PINNED};

/// Beyond any value.
const UNBOUNDED: i32 = 127;

/// So many positions of the [scout](mod@scout) take as long as a node, and count as one.
const SCOUTED_IN_A_NODE: u64 = 4;

/// The answer: a lower bound if it is at least the target, or else an upper bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) bound: i32,
    /// The move that reaches a lower bound.
    pub(super) pit: usize,
}

#[derive(Clone, Copy, Default)]
struct Child {
    sown: Sown,
    rank: u64,
}

/// A position being searched.
#[derive(Clone, Copy, Default)]
struct Frame {
    rank: u64,
    target: i32,
    /// The best bound from the moves settled so far.
    best: i32,
    /// The move being searched.
    pit: usize,
    /// The node count on arrival.
    began: u64,
    /// By pit: 0 for a move that needs no search, or else its promise and, in the low bits, its pit.
    queue: [u32; PITS],
    /// A bit for each move in the queue that is yet to be scouted.
    unscouted: u32,
    children: [Child; PITS],
}

impl Frame {
    /// Settles what moves it can by look-up and orders the rest, unless one reaches the target.
    #[inline]
    fn expand(&mut self, pits: Pits, known: &Knowledge) {
        for pit in pits.own.occupied() {
            let sown = known.variant.sow(pits, pit);
            let rank = known.ranks.of(sown.pits);
            self.children[pit] = Child { sown, rank };
            known.prefetch(rank);
        }
        let mut bounds = [(-UNBOUNDED, -UNBOUNDED); PITS];
        for pit in pits.own.occupied() {
            let Child { sown, rank } = self.children[pit];
            bounds[pit] = known.bounds_of_move(&sown, rank);
        }
        let (mut surest, mut open) = (i32::MIN, 0_u32);
        self.best = -UNBOUNDED;
        for (pit, (lower, upper)) in bounds.into_iter().enumerate() {
            surest = surest.max(lower << 3 | pit as i32);
            open |= u32::from(upper >= self.target) << pit;
            self.best = self.best.max(if upper < self.target { upper } else { -UNBOUNDED });
        }
        (self.queue, self.unscouted) = ([0; PITS], 0);
        if surest >> 3 >= self.target {
            (self.best, self.pit) = (surest >> 3, surest as usize & 7);
            return;
        }
        let forced = open.is_power_of_two();
        if !forced && pits.stones() >= scout::LEAST_STONES {
            self.unscouted = open;
        }
        while open != 0 {
            let pit = open.trailing_zeros() as usize;
            open &= open - 1;
            let sown = &self.children[pit].sown;
            let promise =
                if forced { 1 } else { known.order.promise(pits, pit, sown, self.target) };
            self.queue[pit] = promise << 3 | pit as u32;
        }
    }

    /// Revises one move's promise, and returns the work that took, in nodes.
    fn scout(&mut self, known: &Knowledge) -> u64 {
        let pit = self.unscouted.trailing_zeros() as usize;
        self.unscouted &= self.unscouted - 1;
        let (bonus, positions) = scout(&self.children[pit].sown, self.target, known);
        self.queue[pit] = self.queue[pit].saturating_add_signed(bonus << 3);
        positions / SCOUTED_IN_A_NODE
    }

    /// The most promising move left, unless the question is settled.
    #[inline]
    fn next(&mut self) -> Option<Child> {
        let first = self.queue.into_iter().fold(0, u32::max);
        if self.best >= self.target || first == 0 {
            return None;
        }
        self.pit = first as usize & 7;
        self.queue[self.pit] = 0;
        Some(self.children[self.pit])
    }

    /// Takes in the bound on the position that the current move leads to.
    #[inline]
    fn hear(&mut self, bound: i32) {
        self.best = self.best.max(self.children[self.pit].sown.value(bound));
    }

    #[inline]
    fn entry(&self, nodes: u64) -> Entry {
        let worth = ((nodes - self.began).ilog2() + 1).min(PINNED - 1);
        if self.best >= self.target {
            Entry::new(self.best, UNBOUNDED, Some(self.pit), worth)
        } else {
            Entry::new(-UNBOUNDED, self.best, None, worth)
        }
    }
}

/// A search that may be under way.
#[derive(Default)]
pub(super) struct Proof {
    question: (Pits, i32),
    /// The first `depth` frames are the line being searched.
    frames: Vec<Frame>,
    depth: usize,
    /// Positions expanded, over all questions.
    pub(super) nodes: u64,
}

impl Proof {
    /// Works on whether `pits`, an unfinished game, is worth `target` or more, and pauses when
    /// the node count reaches `until`. Asked the same again, it carries on.
    pub(super) fn run(
        &mut self,
        pits: Pits,
        target: i32,
        known: &mut Knowledge,
        until: u64,
    ) -> Option<Verdict> {
        if self.depth == 0 || self.question != (pits, target) {
            (self.question, self.depth) = ((pits, target), 0);
            self.enter(pits, known.ranks.of(pits), target, known);
        }
        while self.nodes < until {
            let frame = &mut self.frames[self.depth - 1];
            if frame.unscouted != 0 {
                self.nodes += frame.scout(known);
                continue;
            }
            let Some(Child { sown, rank }) = frame.next() else {
                known.store(frame.rank, frame.entry(self.nodes));
                let verdict = Verdict { bound: frame.best, pit: frame.pit };
                self.depth -= 1;
                match self.depth.checked_sub(1) {
                    Some(parent) => self.frames[parent].hear(verdict.bound),
                    None => return Some(verdict),
                }
                continue;
            };
            // The search of an earlier move may have passed through this position.
            let (entry, target) = (known.entry(rank), sown.next_target(frame.target));
            if entry.lower() >= target {
                frame.hear(entry.lower());
            } else if entry.upper() < target {
                frame.hear(entry.upper());
            } else {
                self.enter(sown.pits, rank, target, known);
            }
        }
        None
    }

    /// The questions on the line being searched, after the first.
    #[cfg(feature = "train")]
    pub(super) fn line(&self) -> impl Iterator<Item = (Pits, i32)> {
        let pairs = self.frames[..self.depth].windows(2);
        pairs.map(|pair| (pair[0].children[pair[0].pit].sown.pits, pair[1].target))
    }

    #[inline]
    fn enter(&mut self, pits: Pits, rank: u64, target: i32, known: &Knowledge) {
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        (frame.rank, frame.target, frame.began) = (rank, target, self.nodes);
        frame.expand(pits, known);
        self.depth += 1;
        self.nodes += 1;
    }
}
