//! Recent estimates. Each iteration of a search meets most positions of the one before, and a
//! wide network costs several times as much as looking one up.

use std::cell::Cell;

/// A megabyte, which stays in the processor's cache.
const ENTRIES: usize = 1 << 17;

/// Each entry has the high 48 bits of a key, then the score.
pub(super) struct EvalCache(Vec<Cell<u64>>);

impl EvalCache {
    pub(super) fn new() -> EvalCache {
        // Zeros are allocated without being written, so a short search pays only for what it uses.
        EvalCache(vec![0; ENTRIES].into_iter().map(Cell::new).collect())
    }

    #[inline]
    pub(super) fn get_or(&self, key: u64, estimate: impl FnOnce() -> i32) -> i32 {
        let entry = &self.0[key as usize % ENTRIES];
        if (entry.get() ^ key) >> 16 != 0 {
            entry.set(key >> 16 << 16 | u64::from(estimate() as u16));
        }
        (entry.get() as i16).into()
    }
}
