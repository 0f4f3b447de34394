//! Sharing a review: each worker has a run of neighbouring positions.

use super::workers::Worker;

/// The positions that wait to be analysed. A worker goes through its run from the end, since what
/// it learns of a position helps with those before.
#[derive(Debug)]
pub(super) struct Runs([Vec<usize>; 2]);

impl Runs {
    /// The positions, in order, begin as the first worker's.
    pub(super) fn new(positions: Vec<usize>) -> Runs {
        Runs([positions, Vec::new()])
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// A worker's next position. One that has none left takes the earlier half of the other's.
    pub(super) fn next(&mut self, worker: Worker) -> Option<usize> {
        let [first, second] = &mut self.0;
        let (own, other) = if worker == Worker::First { (first, second) } else { (second, first) };
        if own.is_empty() {
            own.extend(other.drain(..other.len().div_ceil(2)));
        }
        own.pop()
    }

    /// Takes back a position that a worker did not finish.
    pub(super) fn put_back(&mut self, worker: Worker, position: usize) {
        self.0[worker as usize].push(position);
    }
}
