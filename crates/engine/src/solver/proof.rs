//! Answers one question: is a position worth at least some target? This is alpha-beta with a
//! null window and no depth limit. Its stack is explicit, so it can pause after any node.

use super::knowledge::{Knowledge, Tables};
use super::pits::{PITS, Pits, Sown};
use super::scout::{self, scout};
use super::table::{Entry, PINNED};

/// Beyond any value.
const UNBOUNDED: i32 = 127;

/// The promise of a move that is tried last, or that is the only one.
const LEAST_PROMISE: u32 = 1;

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
    /// A bit for each move that the scout expects to fail. The others would then be needed too,
    /// so threads can take one each.
    doubtful: u32,
    /// Whether this thread has [claimed](super::threads::Claims) the position.
    is_claimed: bool,
    children: [Child; PITS],
}

impl Frame {
    /// Settles what moves it can by look-up and orders the rest, unless one reaches the target.
    #[inline]
    fn expand(&mut self, pits: Pits, tables: Tables) {
        let known = tables.known;
        let mut ranks = [0; PITS];
        for pit in pits.own.occupied() {
            let sown = known.variant.sow(pits, pit);
            ranks[pit] = known.ranks.of(sown.pits);
            self.children[pit] = Child { sown, rank: ranks[pit] };
        }
        tables.prefetch(ranks);
        let mut bounds = [(-UNBOUNDED, -UNBOUNDED); PITS];
        for pit in pits.own.occupied() {
            let Child { sown, rank } = self.children[pit];
            bounds[pit] = tables.bounds_of_move(&sown, rank);
        }
        // `surest` is the greatest lower bound, with its pit in the low bits. `open` has a bit for
        // each move that may still reach the target.
        let (mut surest, mut open) = (i32::MIN, 0_u32);
        self.best = -UNBOUNDED;
        for (pit, (lower, upper)) in bounds.into_iter().enumerate() {
            surest = surest.max(lower << 3 | pit as i32);
            open |= u32::from(upper >= self.target) << pit;
            self.best = self.best.max(if upper < self.target { upper } else { -UNBOUNDED });
        }
        self.queue = [0; PITS];
        self.unscouted = 0;
        self.doubtful = 0;
        if surest >> 3 >= self.target {
            self.best = surest >> 3;
            self.pit = surest as usize & 7;
            return;
        }
        let forced = open.is_power_of_two();
        if !forced && pits.stones() >= scout::least_stones(known) {
            self.unscouted = open;
        }
        while open != 0 {
            let pit = open.trailing_zeros() as usize;
            open &= open - 1;
            let sown = &self.children[pit].sown;
            let promise = match forced {
                true => LEAST_PROMISE,
                false => known.order.promise(known.variant, pits, pit, sown, self.target),
            };
            self.queue[pit] = promise << 3 | pit as u32;
        }
    }

    /// Revises one move's promise, and returns the work that took, in nodes.
    fn scout(&mut self, known: &Knowledge) -> u64 {
        let pit = self.unscouted.trailing_zeros() as usize;
        self.unscouted &= self.unscouted - 1;
        let report = scout(&self.children[pit].sown, self.target, known);
        self.queue[pit] = self.queue[pit].saturating_add_signed(report.bonus << 3);
        self.doubtful |= u32::from(report.is_doubtful) << pit;
        report.positions / SCOUTED_IN_A_NODE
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

    /// Puts the current move back, to be tried last. By then another thread may have settled it.
    fn defer(&mut self) {
        self.queue[self.pit] = LEAST_PROMISE << 3 | self.pit as u32;
        self.doubtful &= !(1 << self.pit);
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

/// One thread's search, which may be under way. Its alignment keeps those of two threads out of
/// the same cache line.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Proof {
    thread: usize,
    question: (Pits, i32),
    /// The first `depth` frames are the line being searched.
    frames: Vec<Frame>,
    depth: usize,
    /// Positions expanded, over all questions.
    pub(super) nodes: u64,
}

impl Proof {
    pub(super) fn new(thread: usize) -> Proof {
        Proof { thread, ..Proof::default() }
    }

    /// Works on whether `pits`, an unfinished game, is worth `target` or more, and pauses when
    /// the node count reaches `until`. Asked the same again, it carries on.
    pub(super) fn run(
        &mut self,
        pits: Pits,
        target: i32,
        known: &Knowledge,
        until: u64,
    ) -> Option<Verdict> {
        let tables = known.tables_of(self.thread);
        if self.depth == 0 || self.question != (pits, target) {
            self.leave(0, known);
            self.question = (pits, target);
            self.enter(pits, known.ranks.of(pits), target, false, tables);
        }
        while self.nodes < until {
            let frame = &mut self.frames[self.depth - 1];
            if frame.unscouted != 0 {
                self.nodes += frame.scout(known);
                continue;
            }
            let Some(Child { sown, rank }) = frame.next() else {
                tables.store(frame.rank, frame.entry(self.nodes));
                let verdict = Verdict { bound: frame.best, pit: frame.pit };
                self.leave(self.depth - 1, known);
                match self.depth.checked_sub(1) {
                    Some(parent) => self.frames[parent].hear(verdict.bound),
                    None => return Some(verdict),
                }
                continue;
            };
            // The search of an earlier move may have passed through this position.
            let target = sown.next_target(frame.target);
            let is_doubtful = frame.doubtful >> frame.pit & 1 == 1;
            if let Some(bound) = tables.entry(rank).settles(target) {
                frame.hear(bound);
            } else if is_doubtful && known.claims.has(rank) {
                frame.defer();
            } else {
                self.enter(sown.pits, rank, target, is_doubtful, tables);
            }
        }
        None
    }

    /// Goes back to the first question on the line that another thread has answered, if any.
    pub(super) fn skip_settled(&mut self, known: &Knowledge) {
        let tables = known.tables_of(self.thread);
        for depth in 1..self.depth {
            let Frame { rank, target, .. } = self.frames[depth];
            if let Some(bound) = tables.entry(rank).settles(target) {
                self.leave(depth, known);
                return self.frames[depth - 1].hear(bound);
            }
        }
    }

    /// The questions on the line being searched, after the first.
    #[cfg(any(test, feature = "train"))]
    pub(super) fn line(&self) -> impl Iterator<Item = (Pits, i32)> {
        let pairs = self.frames[..self.depth].windows(2);
        pairs.map(|pair| (pair[0].children[pair[0].pit].sown.pits, pair[1].target))
    }

    /// Lengthens the line by a position, and `claims` it if asked.
    #[inline]
    fn enter(&mut self, pits: Pits, rank: u64, target: i32, claims: bool, tables: Tables) {
        if claims {
            tables.known.claims.add(rank);
        }
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        frame.rank = rank;
        frame.target = target;
        frame.began = self.nodes;
        frame.is_claimed = claims;
        frame.expand(pits, tables);
        self.depth += 1;
        self.nodes += 1;
    }

    /// Shortens the line to `depth` frames.
    #[inline]
    fn leave(&mut self, depth: usize, known: &Knowledge) {
        for frame in self.frames[depth..self.depth].iter().filter(|frame| frame.is_claimed) {
            known.claims.remove(frame.rank);
        }
        self.depth = depth;
    }
}
