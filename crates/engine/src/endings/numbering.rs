//! Numbers the boards that hold a given count of stones, without gaps.

use super::{Row, Rows};
use crate::row::{self, total};

pub(super) struct Numbering {
    /// The pits in a row.
    pits: usize,
    /// By their count of stones, every row in order of rank.
    rows: Vec<Vec<Row>>,
    /// `starts[n][own]` is the first index among boards of `n` stones with `own` in the mover's row.
    starts: Vec<Vec<u32>>,
}

impl Numbering {
    pub(super) fn new(pits: usize, most_stones: usize) -> Numbering {
        let rows_of = |stones| {
            (0..row::count(pits, stones)).map(|rank| row::with_rank(pits, stones, rank)).collect()
        };
        let rows: Vec<Vec<Row>> = (0..=most_stones).map(rows_of).collect();
        let starts_of = |stones: usize| {
            let mut starts = vec![0];
            for own in 0..=stones {
                starts.push(starts[own] + (rows[own].len() * rows[stones - own].len()) as u32);
            }
            starts
        };
        let starts = (0..=most_stones).map(starts_of).collect();
        Numbering { pits, rows, starts }
    }

    /// How many boards hold this many stones.
    pub(super) fn count(&self, stones: usize) -> usize {
        self.starts[stones][stones + 1] as usize
    }

    /// A board's place among those with as many stones.
    #[inline]
    pub(super) fn index(&self, [own, other]: Rows) -> usize {
        let (near, far) = (usize::from(total(own)), usize::from(total(other)));
        self.starts[near + far][near] as usize
            + row::rank(self.pits, own) * self.rows[far].len()
            + row::rank(self.pits, other)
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
