//! The hash table: what earlier searches learned about positions.

use super::PLY;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bound {
    /// Nothing: only the move is worth keeping.
    #[default]
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) key: u64,
    pub(crate) score: i16,
    /// The search that wrote it.
    pub(crate) age: u16,
    /// How deep that search went, or [`Entry::PROVED`].
    pub(crate) depth: i16,
    /// The best child's place.
    pub(crate) best: u8,
    pub(crate) bound: Bound,
}

impl Entry {
    /// The depth of a score that no deeper search could change.
    pub(crate) const PROVED: i16 = i16::MAX;
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    wanted: usize,
    age: u16,
}

impl Table {
    /// A table of at most so many bytes, or as many as can be had. It is not usable until it has
    /// been [prepared](Table::prepare).
    pub(crate) fn new(bytes: usize) -> Table {
        Table { buckets: Vec::new(), wanted: (bytes / size_of::<Bucket>()).max(1), age: 0 }
    }

    /// Clears a little more memory, since all at once would take longer than a slice may.
    /// Returns whether the table is ready.
    pub(crate) fn prepare(&mut self) -> bool {
        const AT_ONCE: usize = 4096;
        let ready = self.buckets.len();
        if ready == self.wanted {
            return true;
        }
        while self.wanted > 1 && self.buckets.try_reserve_exact(self.wanted - ready).is_err() {
            self.wanted /= 2;
        }
        self.buckets.resize(self.wanted.min(ready + AT_ONCE), Bucket::default());
        self.buckets.len() == self.wanted
    }

    /// Begins another search, whose entries may displace all older ones.
    pub(crate) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(crate) fn age(&self) -> u16 {
        self.age
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    pub(crate) fn get(&self, key: u64) -> Option<&Entry> {
        self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key)
    }

    #[inline]
    pub(crate) fn put(&mut self, entry: Entry) {
        // What these are worth in depth. Most proofs are of small endgames.
        const PROOF: i16 = 4 * PLY as i16;
        const FRESHNESS: i16 = 8 * PLY as i16;
        let index = self.index(entry.key);
        let worth = |old: &&mut Entry| match old.key == entry.key {
            true => 0,
            false => {
                let depth = if old.depth == Entry::PROVED { PROOF } else { old.depth };
                1 + depth + if old.age == entry.age { FRESHNESS } else { 0 }
            }
        };
        if let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(worth) {
            *slot = entry;
        }
    }
}
