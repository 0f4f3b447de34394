//! The hash table: what earlier searches learned about positions.

use super::Window;
use crate::score::{Value, earlier};
use crate::tuning::PLY;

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

impl Bound {
    /// Whether a stored `score` of this kind answers a search with `window`.
    #[inline]
    pub(super) fn decides(self, score: i32, window: Window) -> bool {
        match self {
            Bound::None => false,
            Bound::Lower => score >= window.beta,
            Bound::Upper => score <= window.alpha,
            Bound::Exact => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) key: u64,
    pub(crate) score: i16,
    /// The search that wrote it.
    pub(crate) age: u16,
    /// How deep that search went, or [`Entry::PROVED`].
    pub(crate) depth: i16,
    /// The best child's index, if that fits. It only decides which is tried first.
    pub(crate) best: u8,
    pub(crate) bound: Bound,
}

impl Entry {
    /// The depth of a score that no deeper search could change.
    pub(crate) const PROVED: i16 = i16::MAX;

    /// Its score as seen from the game's position, `ply` moves earlier.
    #[inline]
    pub(super) fn value(&self, ply: i32) -> Value {
        Value { score: earlier(self.score.into(), ply), proved: self.depth == Entry::PROVED }
    }
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

impl Bucket {
    #[inline]
    fn get(&self, key: u64) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.key == key)
    }

    #[inline]
    fn put(&mut self, entry: Entry) {
        // An entry is worth its depth. A proof counts as shallow, since most are of small endgames,
        // and an entry of the present search gets a bonus.
        const PROOF: i16 = 4 * PLY as i16;
        const FRESHNESS: i16 = 8 * PLY as i16;
        let worth = |old: &&mut Entry| {
            let depth = if old.depth == Entry::PROVED { PROOF } else { old.depth };
            let worth = 1 + depth + if old.age == entry.age { FRESHNESS } else { 0 };
            if old.key == entry.key { 0 } else { worth }
        };
        if let Some(slot) = self.0.iter_mut().min_by_key(worth) {
            *slot = entry;
        }
    }
}

/// The first so many buckets, the *near* ones, stay in the processor's cache.
const NEAR: usize = (256 << 10) / size_of::<Bucket>();
/// A search this shallow costs less than a fetch from main memory, so it uses only the near buckets.
const SHALLOW: i32 = 3 * PLY;

/// Every entry goes in a near bucket. That of a deeper search goes in one of the others too.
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
        let ready = self.buckets.len();
        if ready == self.wanted {
            return true;
        }
        while self.wanted > 1 && self.buckets.try_reserve_exact(self.wanted - ready).is_err() {
            self.wanted /= 2;
        }
        self.buckets.resize(self.wanted.min(ready + NEAR), Bucket::default());
        self.buckets.len() == self.wanted
    }

    /// Begins another search, whose entries may displace all older ones.
    pub(crate) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(crate) fn age(&self) -> u16 {
        self.age
    }

    /// A key's bucket among the near ones, and among the rest if a search of `depth` goes there.
    #[inline]
    fn places(&self, key: u64, depth: i32) -> (usize, Option<usize>) {
        let among = |count: usize| (((key >> 32) * count as u64) >> 32) as usize;
        let near = self.buckets.len().div_ceil(2).min(NEAR);
        let far = self.buckets.len() - near;
        (among(near), (depth > SHALLOW && far > 0).then(|| near + among(far)))
    }

    /// What is known of a position that is to be searched to `depth`.
    #[inline]
    pub(crate) fn get(&self, key: u64, depth: i32) -> Option<&Entry> {
        let (near, far) = self.places(key, depth);
        let near = self.buckets[near].get(key);
        let is_enough = near.is_some_and(|entry| i32::from(entry.depth) > SHALLOW);
        far.filter(|_| !is_enough).and_then(|far| self.buckets[far].get(key)).or(near)
    }

    /// Keeps what a search of `depth` found.
    #[inline]
    pub(crate) fn put(&mut self, entry: Entry, depth: i32) {
        let (near, far) = self.places(entry.key, depth);
        // The near buckets are for what is recent, however shallow.
        self.buckets[near].0[entry.key as usize % 4] = entry;
        if let Some(far) = far {
            self.buckets[far].put(entry);
        }
    }
}
