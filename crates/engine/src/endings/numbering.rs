//! Numbers the boards that hold a given count of stones, without gaps.

use super::{Row, Rows, total};

/// The most pits in a row, and one more than the most stones on a board.
const PITS: usize = 6;
const STONES: usize = 32;

pub(super) struct Numbering {
    /// `ways[k][n]` counts the ways to put fewer than `n` stones in `k + 1` pits. It is zero
    /// beyond the row's last pit but one.
    ways: [[u32; STONES]; PITS - 1],
    /// By their count of stones, every row in order of rank.
    rows: Vec<Vec<Row>>,
    /// `starts[n][own]` is the first index among boards of `n` stones with `own` in the mover's row.
    starts: Vec<Vec<u32>>,
}

impl Numbering {
    pub(super) fn new(pits: usize, most_stones: usize) -> Numbering {
        let mut ways = [[0; STONES]; PITS - 1];
        for k in 0..pits - 1 {
            for n in 1..STONES {
                ways[k][n] = ways[k][n - 1] + if k == 0 { 1 } else { ways[k - 1][n] };
            }
        }
        let rows: Vec<_> = (0..=most_stones).map(|stones| all_rows(pits, stones)).collect();
        let starts_of = |stones: usize| {
            let mut starts = vec![0];
            for own in 0..=stones {
                starts.push(starts[own] + (rows[own].len() * rows[stones - own].len()) as u32);
            }
            starts
        };
        let starts = (0..=most_stones).map(starts_of).collect();
        Numbering { ways, rows, starts }
    }

    /// How many boards hold this many stones.
    pub(super) fn count(&self, stones: usize) -> usize {
        self.starts[stones][stones + 1] as usize
    }

    /// A row's place among those with as many stones.
    #[inline]
    fn rank(&self, row: Row) -> usize {
        let running_totals = row.wrapping_mul(0x0101_0101_0101).to_le_bytes();
        let terms = self.ways.iter().zip(running_totals);
        terms.map(|(ways, stones)| ways[usize::from(stones) % STONES] as usize).sum()
    }

    /// A board's place among those with as many stones.
    #[inline]
    pub(super) fn index(&self, [own, other]: Rows) -> usize {
        let (near, far) = (usize::from(total(own)), usize::from(total(other)));
        self.starts[near + far][near] as usize
            + self.rank(own) * self.rows[far].len()
            + self.rank(other)
    }

    /// The board of so many stones that has this [`index`](Numbering::index).
    #[inline]
    pub(super) fn board(&self, stones: usize, index: usize) -> Rows {
        let starts = &self.starts[stones];
        let near = starts.partition_point(|&start| start as usize <= index) - 1;
        let (within, far) = (index - starts[near] as usize, &self.rows[stones - near]);
        [self.rows[near][within / far.len()], far[within % far.len()]]
    }
}

/// Every row of so many pits and stones, in order of rank: the fuller the last pit, the sooner.
fn all_rows(pits: usize, stones: usize) -> Vec<Row> {
    if pits == 1 {
        return vec![stones as Row];
    }
    let with_rest = |rest: usize| {
        let last = ((stones - rest) as Row) << (8 * (pits - 1));
        all_rows(pits - 1, rest).into_iter().map(move |row| row | last)
    };
    (0..=stones).flat_map(with_rest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_has_its_own_index() {
        // 17 choose 11, and 15 choose 9.
        for (pits, count) in [(6, 12_376), (5, 5_005)] {
            let numbering = Numbering::new(pits, 6);
            assert_eq!(numbering.count(6), count);
            for index in 0..count {
                let board = numbering.board(6, index);
                assert_eq!(total(board[0] + board[1]), 6);
                assert_eq!(numbering.index(board), index);
            }
        }
    }
}
