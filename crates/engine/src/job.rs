//! A request in the middle of being answered.

use crate::Answer;
use crate::search::Table;
use crate::solver::Slot;

/// What outlives a request.
pub(crate) struct Memory {
    pub(crate) table: Table,
    pub(crate) solver: Slot,
}

/// A task being worked on.
pub(crate) trait Job {
    /// Works for well under a millisecond, `elapsed` milliseconds after the task's first slice
    /// began. The job is dropped once it has given a [final](Answer::is_final) answer.
    fn work(&mut self, memory: &mut Memory, elapsed: f64) -> Option<Answer>;
}

/// A task whose answer is known from the start.
impl Job for Answer {
    fn work(&mut self, _: &mut Memory, _: f64) -> Option<Answer> {
        Some(self.clone())
    }
}
