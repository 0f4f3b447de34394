//! The bounds that searches have proved. An entry and its place spell out the position's whole
//! rank, so one position is never mistaken for another.
//!
//! Threads share a table without locks. An entry is one atomic word that is true by itself, so a
//! race can lose a bound but never make a wrong one.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::rank::RANK_BITS;

const TAG_BITS: u32 = 40;
const WAYS: usize = 4;

/// The smallest table whose index supplies the bits that a tag lacks.
const LEAST_BUCKETS: usize = 1 << (RANK_BITS - TAG_BITS);

/// The worth of an entry that never ages.
pub(super) const PINNED: u32 = 31;

/// A rank, scrambled one to one.
#[derive(Clone, Copy)]
struct Key(u64);

impl Key {
    #[inline]
    fn new(rank: u64) -> Key {
        Key(rank.wrapping_mul(0x004F_1BBC_DCBF_A53F) & ((1 << RANK_BITS) - 1))
    }

    #[inline]
    fn tag(self) -> u64 {
        self.0 & ((1 << TAG_BITS) - 1)
    }
}

/// From the top: 40 bits of tag, 5 of worth, 3 of pit, then the upper and the lower bound.
/// Zeroes say nothing of any position.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry(u64);

impl Entry {
    const WORTH: u32 = 19;

    /// `pit` reaches `lower`. `worth` is the logarithm of what it took to find out.
    #[inline]
    pub(super) fn new(lower: i32, upper: i32, pit: Option<usize>, worth: u32) -> Entry {
        let pit = pit.map_or(0, |pit| pit as u32 + 1);
        let bounds = ((127 - upper) << 8 | (lower + 127)) as u32;
        Entry((worth << Entry::WORTH | pit << 16 | bounds).into())
    }

    #[inline]
    pub(super) fn lower(self) -> i32 {
        i32::from(self.0 as u8) - 127
    }

    #[inline]
    pub(super) fn upper(self) -> i32 {
        127 - i32::from((self.0 >> 8) as u8)
    }

    #[inline]
    pub(super) fn pit(self) -> Option<usize> {
        ((self.0 >> 16) as usize & 7).checked_sub(1)
    }

    #[inline]
    pub(super) fn worth(self) -> u32 {
        (self.0 >> Entry::WORTH) as u32 & 31
    }

    /// The bound that tells whether the position is worth `target`, if either does.
    #[inline]
    pub(super) fn settles(self, target: i32) -> Option<i32> {
        if self.lower() >= target {
            Some(self.lower())
        } else {
            (self.upper() < target).then_some(self.upper())
        }
    }

    #[inline]
    fn tag(self) -> u64 {
        self.0 >> (64 - TAG_BITS)
    }

    #[inline]
    fn aged(self) -> Entry {
        Entry(self.0 - (u64::from((2..PINNED).contains(&self.worth())) << Entry::WORTH))
    }

    #[inline]
    fn merge(self, old: Entry) -> Entry {
        let best = if self.lower() > old.lower() { self } else { old };
        let (upper, worth) = (self.upper().min(old.upper()), self.worth().max(old.worth()));
        Entry::new(best.lower(), upper, best.pit(), worth)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

impl Bucket {
    #[inline(always)]
    fn get(&self, way: usize) -> Entry {
        Entry(self.0[way].load(Relaxed))
    }

    #[inline(always)]
    fn set(&self, way: usize, entry: Entry) {
        self.0[way].store(entry.0, Relaxed);
    }

    #[inline(always)]
    fn entries(&self) -> [Entry; WAYS] {
        std::array::from_fn(|way| self.get(way))
    }
}

/// It starts small, so that an easy position costs little, and can grow once.
pub(super) struct Table {
    buckets: Vec<Bucket>,
    shift: u32,
    /// The larger table, while it is being cleared.
    larger: Vec<Bucket>,
}

impl Table {
    /// Reserves at most `bytes` to grow into, less if refused.
    pub(super) fn new(bytes: usize) -> Table {
        let mut larger = Vec::new();
        let mut count = 1 << (bytes / size_of::<Bucket>()).max(1).ilog2();
        while count > LEAST_BUCKETS && larger.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        let buckets = (0..LEAST_BUCKETS).map(|_| Bucket::default()).collect();
        Table { buckets, shift: TAG_BITS, larger }
    }

    /// Forgets everything, and keeps its memory to grow into again.
    pub(super) fn clear(&mut self) {
        if self.buckets.len() > LEAST_BUCKETS {
            self.larger = std::mem::take(&mut self.buckets);
        }
        self.larger.clear();
        self.buckets.clear();
        self.buckets.resize_with(LEAST_BUCKETS, Bucket::default);
        self.shift = TAG_BITS;
    }

    pub(super) fn can_grow(&self) -> bool {
        self.larger.capacity() > 0
    }

    /// Clears about `bytes` of the larger table and copies in the entries that belong there,
    /// then moves in once it is all done. Entries stored in the meantime may be lost.
    pub(super) fn grow(&mut self, bytes: usize) {
        let count = 1 << self.larger.capacity().ilog2();
        // Each small bucket's entries spread over a run of large ones.
        let (run, shift) = (count / LEAST_BUCKETS, RANK_BITS - count.ilog2());
        let first = self.larger.len() / run;
        let end = (first + bytes.div_ceil(run * size_of::<Bucket>())).min(LEAST_BUCKETS);
        self.larger.resize_with(end * run, Bucket::default);
        for (bucket, index) in self.buckets[first..end].iter().zip(first as u64..) {
            for (way, entry) in bucket.entries().into_iter().enumerate() {
                if entry.0 != 0 {
                    let key = index << TAG_BITS | entry.tag();
                    self.larger[(key >> shift) as usize].set(way, entry);
                }
            }
        }
        if end == LEAST_BUCKETS {
            self.buckets = std::mem::take(&mut self.larger);
            self.shift = shift;
        }
    }

    #[inline]
    fn index(&self, key: Key) -> usize {
        (key.0 >> self.shift) as usize
    }

    #[inline]
    pub(super) fn get(&self, rank: u64) -> Entry {
        let key = Key::new(rank);
        let entries = self.buckets[self.index(key)].entries().into_iter();
        Entry(
            entries.fold(0, |found, entry| if entry.tag() == key.tag() { entry.0 } else { found }),
        )
    }

    /// A word of the cache line that holds a position's entry.
    #[inline]
    pub(super) fn place(&self, rank: u64) -> &AtomicU64 {
        &self.buckets[self.index(Key::new(rank))].0[0]
    }

    /// Adds to what is known of a position, if need be in place of the cheapest entry nearby.
    #[inline]
    pub(super) fn store(&self, rank: u64, new: Entry) {
        let key = Key::new(rank);
        let bucket = &self.buckets[self.index(key)];
        let entries = bucket.entries();
        // The least of these keys is the position's own entry, or else the one of least worth.
        let claim = |way: usize| {
            let entry = entries[way];
            let worth = if entry.tag() == key.tag() { 0 } else { entry.worth() as usize + 1 };
            worth * WAYS + (WAYS - 1 - way)
        };
        let weakest = (0..WAYS).map(claim).fold(usize::MAX, usize::min);
        let way = WAYS - 1 - weakest % WAYS;
        let old = if weakest < WAYS { entries[way] } else { Entry::default() };
        // An entry picked by chance loses worth, so that the work of old games gives way in the end.
        let picked = (key.tag() >> (TAG_BITS / 2)) as usize % WAYS;
        bucket.set(picked, entries[picked].aged());
        bucket.set(way, Entry(key.tag() << (64 - TAG_BITS) | new.merge(old).0));
    }
}
