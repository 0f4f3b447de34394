//! Answers one question: is a position worth at least some target? This is alpha-beta with a
//! null window and no depth limit. Its stack is explicit, so it can pause after any node.

use std::hint::{black_box, select_unpredictable};

use super::endgame::Endgame;
use super::order::Order;
use super::pits::{PITS, Pits, Sown, Variant};
use super::rank::Ranks;
use super::table::{Entry, Key, PINNED, Table};

/// Beyond any value.
const UNBOUNDED: i32 = 127;

/// All that a proof looks up.
pub(super) struct Knowledge {
    pub(super) variant: Variant,
    pub(super) ranks: Ranks,
    pub(super) endgame: Endgame,
    pub(super) table: Table,
    pub(super) order: Order,
}

impl Knowledge {
    /// Starts to fetch what `bounds` will read, so that the cache misses of a node overlap.
    #[inline(always)]
    fn prefetch(&self, rank: u64) {
        let small = self.endgame.has(rank);
        black_box(self.endgame.peek(select_unpredictable(small, rank, 0)));
        black_box(self.table.peek(Key::new(select_unpredictable(small, 0, rank))));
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
        let (entry, stones) = (self.table.get(Key::new(rank)), pits.stones() as i32);
        (entry.lower().max(-stones), entry.upper().min(stones))
    }
}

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
    key: Key,
    target: i32,
    /// The best bound from the moves settled so far.
    best: i32,
    /// The move being searched.
    pit: usize,
    /// The node count on arrival.
    began: u64,
    /// By pit: 0 for a move that needs no search, or else its promise and, in the low bits, its pit.
    queue: [u32; PITS],
    children: [Child; PITS],
}

impl Frame {
    /// Settles what moves it can by look-up and orders the rest, unless one reaches the target.
    #[inline]
    fn expand(&mut self, pits: Pits, hint: Option<usize>, known: &Knowledge) {
        for pit in pits.own.occupied() {
            let sown = known.variant.sow(pits, pit);
            let rank = known.ranks.of(sown.pits);
            self.children[pit] = Child { sown, rank };
            known.prefetch(rank);
        }
        let mut bounds = [(-UNBOUNDED, -UNBOUNDED); PITS];
        for pit in pits.own.occupied() {
            let Child { sown, rank } = self.children[pit];
            let (lower, upper) = known.bounds(sown.pits, rank);
            let (lower, upper) = if sown.again { (lower, upper) } else { (-upper, -lower) };
            bounds[pit] = (sown.gain + lower, sown.gain + upper);
        }
        let (mut surest, mut open) = (i32::MIN, 0_u32);
        self.best = -UNBOUNDED;
        for (pit, (lower, upper)) in bounds.into_iter().enumerate() {
            surest = surest.max(lower << 3 | pit as i32);
            open |= u32::from(upper >= self.target) << pit;
            self.best = self.best.max(if upper < self.target { upper } else { -UNBOUNDED });
        }
        self.queue = [0; PITS];
        if surest >> 3 >= self.target {
            (self.best, self.pit) = (surest >> 3, surest as usize & 7);
            return;
        }
        let forced = open.is_power_of_two();
        while open != 0 {
            let pit = open.trailing_zeros() as usize;
            open &= open - 1;
            let promise = if forced || hint == Some(pit) {
                u16::MAX
            } else {
                known.order.promise(pit, &self.children[pit].sown, self.target)
            };
            self.queue[pit] = (u32::from(promise) + 1) << 3 | pit as u32;
        }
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
            let key = Key::new(known.ranks.of(pits));
            self.enter(pits, key, target, known.table.get(key).pit(), known);
        }
        loop {
            let frame = &mut self.frames[self.depth - 1];
            let Some(Child { sown, rank }) = frame.next() else {
                known.table.store(frame.key, frame.entry(self.nodes));
                let verdict = Verdict { bound: frame.best, pit: frame.pit };
                self.depth -= 1;
                match self.depth.checked_sub(1) {
                    Some(parent) => self.frames[parent].hear(verdict.bound),
                    None => return Some(verdict),
                }
                continue;
            };
            // The search of an earlier move may have passed through this position.
            let (key, target) = (Key::new(rank), sown.next_target(frame.target));
            let entry = known.table.get(key);
            if entry.lower() >= target {
                frame.hear(entry.lower());
            } else if entry.upper() < target {
                frame.hear(entry.upper());
            } else {
                self.enter(sown.pits, key, target, entry.pit(), known);
                if self.nodes >= until {
                    return None;
                }
            }
        }
    }

    #[inline]
    fn enter(&mut self, pits: Pits, key: Key, target: i32, hint: Option<usize>, known: &Knowledge) {
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        (frame.key, frame.target, frame.began) = (key, target, self.nodes);
        frame.expand(pits, hint, known);
        self.depth += 1;
        self.nodes += 1;
    }
}
