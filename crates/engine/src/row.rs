//! A row of up to six pits in one machine word, and the numbering of such rows.
//!
//! Each pit is a byte, the first in the lowest, and holds fewer than 128 stones.

/// The most pits in a row.
const MOST_PITS: usize = 6;

/// A stone in each pit.
pub(crate) const ONES: u64 = 0x0101_0101_0101;

/// The top bit of each pit. A subtraction that takes more than a pit holds sets it.
pub(crate) const TOPS: u64 = ONES << 7;

/// `WAYS[k][n]` counts the ways to put fewer than `n` stones in `k + 1` pits.
static WAYS: [[u32; 128]; MOST_PITS - 1] = {
    let mut ways = [[0; 128]; MOST_PITS - 1];
    let mut n = 1;
    while n < 128 {
        ways[0][n] = n as u32;
        let mut k = 1;
        while k < MOST_PITS - 1 {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// The row whose pits hold these counts.
pub(crate) fn pack(counts: &[u8]) -> u64 {
    counts.iter().rfold(0, |row, &count| row << 8 | u64::from(count))
}

/// The stones in a pit and in all the pits before it.
#[inline]
fn total_up_to(row: u64, pit: usize) -> usize {
    (row.wrapping_mul(ONES) >> (8 * pit)) as usize & 127
}

/// The stones in a row.
#[inline]
pub(crate) fn total(row: u64) -> u8 {
    total_up_to(row, MOST_PITS - 1) as u8
}

/// How many rows of so many pits hold exactly this many stones.
#[inline]
pub(crate) fn count(pits: usize, stones: usize) -> usize {
    WAYS[pits - 2][(stones + 1) & 127] as usize
}

/// A row's place among those with as many pits and stones. Moving stones forward lowers it.
#[inline]
pub(crate) fn rank(pits: usize, row: u64) -> usize {
    // The first term needs no look-up, since `WAYS[0][n]` is `n`.
    let mut rank = total_up_to(row, 0);
    for (pit, ways) in WAYS.iter().enumerate().skip(1) {
        if pit + 1 < pits {
            rank += ways[total_up_to(row, pit)] as usize;
        }
    }
    rank
}

/// The row of so many pits and stones that has this [`rank`].
pub(crate) fn with_rank(pits: usize, mut stones: usize, mut rank: usize) -> u64 {
    let mut row = 0;
    for ways in WAYS[..pits - 1].iter().rev() {
        let before = ways.partition_point(|&count| count as usize <= rank) - 1;
        rank -= ways[before] as usize;
        row = row << 8 | (stones - before) as u64;
        stones = before;
    }
    row << 8 | stones as u64
}
