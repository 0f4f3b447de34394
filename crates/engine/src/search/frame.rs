//! A position in the middle of being searched.

use std::ops::Range;

use mancala_rules::Side;

use super::Window;
use super::table::Bound;
use crate::family::MoveIndex;
use crate::score::Value;

/// A child waiting for its turn.
#[derive(Clone, Copy)]
pub(super) struct Child<N> {
    pub(super) node: N,
    /// Its value to the parent's mover, without search; proved if the game is over there.
    pub(super) static_eval: Value,
    pub(super) index: MoveIndex,
}

/// How thoroughly a child is being searched. One that does well moves on to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    /// Less deep if it looks poor, only to see whether it beats the best.
    Reduced,
    /// To full depth, only to see whether it beats the best.
    Scout,
    Full,
}

pub(super) struct Frame {
    pub(super) key: u64,
    pub(super) side: Side,
    pub(super) progress: [u8; 2],
    pub(super) depth: i32,
    /// The window it was entered with.
    pub(super) asked: Window,
    /// That window, narrowed by the best child so far.
    pub(super) window: Window,
    /// Where its children begin on the stack of children.
    pub(super) first: usize,
    /// Those not yet done with. The first is the one in hand.
    pub(super) waiting: Range<usize>,
    /// Whether they have been evaluated and sorted. The table's move often makes that needless.
    pub(super) ranked: bool,
    pub(super) attempt: Attempt,
    /// Proved as long as all the children so far are.
    pub(super) best: Value,
    pub(super) best_index: MoveIndex,
    /// Where on the path the positions begin that could come round again.
    pub(super) since: usize,
    /// The earliest position on the path whose repetition has been met below here.
    pub(super) earliest_repeated: usize,
}

impl Frame {
    pub(super) fn bound(&self) -> Bound {
        match self.best.score {
            score if score >= self.asked.beta => Bound::Lower,
            score if score <= self.asked.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}
