//! Builds the tables a little at a time, from few stones to more.
//!
//! A move that captures leads to a smaller table, which is finished. The others are followed
//! backwards, for the largest claim first. The mover has a claim if one move keeps it, and the
//! opponent if every move does.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::numbering::Numbering;
use super::{Claim, Claims, Tabled, Tables};

/// The work of one step, which is well under a millisecond.
const POSITIONS_IN_A_STEP: usize = 2_000;
/// Looking for claims to settle is this many times quicker than the other work.
const SCAN_SPEED: usize = 32;
/// While a table is built, a position takes at most about so many bytes more.
const WORKING_BYTES: usize = 3;

const MOVER: usize = 0;
const OPPONENT: usize = 1;

/// A builder for any family.
pub(crate) trait Build {
    fn tables(&self) -> &Tables;

    /// The most stones that the tables will reach.
    fn most_stones(&self) -> usize;

    /// Whether the table for so many stones, or the last one if that is too many, is finished.
    fn has_reached(&self, stones: usize) -> bool {
        self.tables().by_stones.len() > stones.min(self.most_stones())
    }

    /// Does a little work. Returns whether that finished a table.
    fn step(&mut self) -> bool;
}

pub(super) struct Retrograde<N> {
    /// Any position, for its rules.
    rules: N,
    tables: Tables,
    most_stones: usize,
    /// The table in hand. Until a claim is settled, it has what the captures alone would give,
    /// and [`Claim::NEVER`] for its moves.
    claims: Vec<Claims>,
    /// For each position, the moves without a capture after which the opponent has no claim yet.
    open_moves: Vec<u8>,
    /// The claims that are being settled are to this many stones.
    goal: u8,
    /// How many positions have been looked at for this goal.
    scanned: usize,
    /// Settled claims that are still to be passed back: twice the index, plus whose they are.
    queue: VecDeque<u32>,
}

impl<N: Tabled> Retrograde<N> {
    /// A builder of as many tables as fit in so many bytes.
    pub(super) fn new(rules: N, bytes: usize) -> Retrograde<N> {
        let numbering = Numbering::new(N::PITS, N::MOST_STONES);
        let mut taken = 0;
        let fitting = (0..=N::MOST_STONES).step_by(N::STEP).take_while(|&stones| {
            taken += numbering.count(stones) * size_of::<Claims>();
            taken + numbering.count(stones) * WORKING_BYTES <= bytes
        });
        Retrograde {
            rules,
            most_stones: fitting.last().unwrap_or(0),
            tables: Tables { numbering: Rc::new(numbering), by_stones: vec![Rc::default()] },
            claims: Vec::new(),
            open_moves: Vec::new(),
            goal: 0,
            scanned: 0,
            queue: VecDeque::new(),
        }
    }

    /// The stones on the boards of the table in hand.
    fn stones(&self) -> usize {
        self.tables.by_stones.len()
    }

    #[inline]
    fn position(&self, index: usize) -> N {
        self.rules.with_rows(self.tables.numbering.board(self.stones(), index))
    }

    /// Adds the next position, with what its captures are worth.
    fn add_position(&mut self) {
        let node = self.position(self.claims.len());
        if node.result().is_some() {
            // Nobody has a claim, as the move that leads here has shared the stones out.
            self.claims.push(Claims::default());
            self.open_moves.push(1);
            return;
        }
        let (mut mover, mut opponent, mut open_moves) = (0, self.stones() as u8, 0);
        node.for_each_child(|child| {
            let [taken, given] = child.progress();
            let rest = match child.result() {
                Some(_) => Some(Claims::default()),
                None if taken == 0 => None,
                None => child.ending().and_then(|ending| self.tables.get(ending.rows)),
            };
            match rest {
                Some([next, after_next]) => {
                    mover = mover.max(taken + after_next.stones());
                    opponent = opponent.min(given + next.stones());
                }
                None => open_moves += 1,
            }
            ControlFlow::Continue(())
        });
        self.claims.push([mover, opponent].map(|stones| Claim::new(stones, Claim::NEVER)));
        self.open_moves.push(open_moves);
    }

    #[inline]
    fn settle(&mut self, index: usize, whose: usize, moves: u16) {
        self.claims[index][whose] = Claim::new(self.goal, moves);
        self.queue.push_back((2 * index + whose) as u32);
    }

    /// Settles the claims of a position that reach the goal by a capture.
    #[inline]
    fn scan(&mut self, index: usize) {
        let by_capture = Claim::new(self.goal, Claim::NEVER);
        if self.claims[index][MOVER] == by_capture {
            self.settle(index, MOVER, 1);
        }
        if self.claims[index][OPPONENT] == by_capture && self.open_moves[index] == 0 {
            self.settle(index, OPPONENT, 1);
        }
    }

    /// Passes a settled claim back to the positions one move earlier.
    fn pass_back(&mut self, index: usize, whose: usize) {
        let moves = self.claims[index][whose].moves() + 1;
        self.position(index).for_each_parent(|rows| {
            let parent = self.tables.numbering.index(rows);
            if whose == OPPONENT {
                if self.claims[parent][MOVER].moves() == Claim::NEVER {
                    self.settle(parent, MOVER, moves);
                }
            } else {
                self.open_moves[parent] -= 1;
                let is_enough = self.claims[parent][OPPONENT].stones() >= self.goal;
                if self.open_moves[parent] == 0 && is_enough {
                    self.settle(parent, OPPONENT, moves);
                }
            }
        });
    }

    /// Takes back the claims that were never settled, since the mover can circle instead.
    #[inline]
    fn clear_unsettled(&mut self, index: usize) {
        let claim = &mut self.claims[index][OPPONENT];
        if claim.moves() == Claim::NEVER {
            *claim = Claim::default();
        }
    }

    /// Gets the memory for the next table, or stops at the last if that is refused.
    fn begin_table(&mut self, count: usize) {
        self.goal = self.stones() as u8;
        self.scanned = 0;
        let is_granted = self.claims.try_reserve_exact(count).is_ok()
            && self.open_moves.try_reserve_exact(count).is_ok();
        if is_granted {
            self.add_position();
        } else {
            self.claims = Vec::new();
            self.most_stones = self.stones() - 1;
        }
    }

    fn finish_table(&mut self) {
        self.tables.by_stones.push(Rc::new(std::mem::take(&mut self.claims)));
        // New ones, so that their memory is freed.
        self.open_moves = Vec::new();
        self.queue = VecDeque::new();
    }
}

impl<N: Tabled> Build for Retrograde<N> {
    fn tables(&self) -> &Tables {
        &self.tables
    }

    fn most_stones(&self) -> usize {
        self.most_stones
    }

    fn step(&mut self) -> bool {
        if self.stones() > self.most_stones {
            return false;
        }
        let count = self.tables.numbering.count(self.stones());
        if !self.stones().is_multiple_of(N::STEP) {
            self.finish_table();
        } else if self.claims.is_empty() {
            self.begin_table(count);
        } else if self.claims.len() < count {
            for _ in 0..POSITIONS_IN_A_STEP.min(count - self.claims.len()) {
                self.add_position();
            }
        } else if self.scanned < count {
            let end = count.min(self.scanned + POSITIONS_IN_A_STEP * SCAN_SPEED);
            for index in self.scanned..end {
                if self.goal > 0 { self.scan(index) } else { self.clear_unsettled(index) }
            }
            self.scanned = end;
        } else if !self.queue.is_empty() {
            for _ in 0..POSITIONS_IN_A_STEP {
                let Some(entry) = self.queue.pop_front() else { break };
                self.pass_back(entry as usize / 2, entry as usize % 2);
            }
        } else if self.goal > 0 {
            self.goal -= 1;
            self.scanned = 0;
        } else {
            self.finish_table();
            return true;
        }
        false
    }
}
