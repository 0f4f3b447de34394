//! Four rows of eight pits, in which each player sows round their own two.

use std::ops::Index;

use super::packed::{in_each, in_one};
use crate::key::Key;
use crate::{Board, Ending, Event, Observer, Outcome, Pit, Place, Shape, Side, Turn};

pub(crate) const SEEDS: u8 = 64;
pub(crate) const COLUMNS: usize = 8;
const RING: usize = 2 * COLUMNS;

/// A move that has sown more seeds than this is never-ending.
pub(crate) const MOST_SOWN: u16 = 10_000;
/// A never-ending move is sown for about this many seeds after its last choice, so that the players
/// can see it go round.
pub(crate) const GLIMPSE: u16 = 96;

/// Clockwise is along the front row from the owner's left, then back along the back row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Clockwise,
    Anticlockwise,
}

/// One of a player's sixteen pits, counted clockwise from the left end of the front row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

impl Cell {
    /// The cell that is this many steps clockwise from the first, however many laps that is.
    #[inline]
    pub(crate) const fn new(clockwise: usize) -> Cell {
        Cell((clockwise % RING) as u8)
    }

    /// The cell with this [`index`](Cell::index).
    #[inline]
    const fn from_index(index: usize) -> Cell {
        // Reversing the back row is its own inverse.
        Cell::new(Cell::new(index).index())
    }

    #[inline]
    pub(crate) const fn of(pit: Pit) -> Cell {
        Cell::from_index(pit.index())
    }

    /// Every cell: the front row first, and each row from the left.
    #[inline]
    pub(crate) fn all() -> impl Iterator<Item = Cell> {
        (0..RING).map(Cell::from_index)
    }

    /// The cells of a set, in the order of [`all`](Cell::all).
    #[inline]
    pub(crate) fn among(set: u16) -> impl Iterator<Item = Cell> {
        let [front, back] = set.to_le_bytes();
        let mut left = u16::from_le_bytes([front, back.reverse_bits()]);
        std::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(Cell::from_index(index))
        })
    }

    #[inline]
    pub(crate) const fn number(self) -> usize {
        self.0 as usize % RING
    }

    /// Its index as a [`Pit`]. Only the back row differs, by running the other way.
    #[inline]
    const fn index(self) -> usize {
        self.number() ^ (self.number() / COLUMNS * (COLUMNS - 1))
    }

    #[inline]
    pub(crate) const fn pit(self, side: Side) -> Pit {
        Pit::new(side, self.index())
    }

    #[inline]
    pub(crate) const fn is_front(self) -> bool {
        self.number() < COLUMNS
    }

    /// The set that holds only this cell. A set of cells is a `u16`, with a bit for each number.
    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self.number()
    }

    #[inline]
    pub(crate) const fn step(self, direction: Direction, steps: u8) -> Cell {
        Cell::new(match direction {
            Direction::Clockwise => self.0.wrapping_add(steps),
            Direction::Anticlockwise => self.0.wrapping_sub(steps),
        } as usize)
    }

    /// The opponent's front and back cells in the column of this front cell.
    #[inline]
    pub(crate) const fn opposite(self) -> [Cell; 2] {
        [Cell::new(RING + COLUMNS - 1 - self.number()), Cell::new(COLUMNS + self.number())]
    }
}

/// Entry `n` is a half, one byte to a pit, after `n` seeds are sown clockwise from cell 0. The
/// difference of two entries is any lap, so that sowing is one addition.
static SOWN: [u128; RING + SEEDS as usize] = {
    let mut sown = [0; RING + SEEDS as usize];
    let mut seeds = 1;
    while seeds < sown.len() {
        sown[seeds] = sown[seeds - 1] + in_one(Cell::new(seeds - 1).index(), 1);
        seeds += 1;
    }
    sown
};

/// The multipliers for [`gather`] that give the lowest bit to a row's leftmost or rightmost pit.
const FROM_LEFT: u64 = 0x0102_0408_1020_4080;
const FROM_RIGHT: u64 = 0x8040_2010_0804_0201;

/// A bit for each pit of a row that holds `least` seeds or more.
#[inline]
const fn gather(row: u64, least: u8, order: u64) -> u8 {
    // No pit holds 128, so this carries into the top bit of just the pits that are full enough.
    // The multiplication gathers those bits in the top byte.
    let flags = (row + in_each(128 - least) as u64) >> 7 & in_each(1) as u64;
    (flags.wrapping_mul(order) >> 56) as u8
}

/// The pits, and the seeds that are not yet in play. Each method that moves seeds reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FourRows {
    pub(crate) halves: [[u8; RING]; 2],
    pub(crate) stores: [u8; 2],
}

impl FourRows {
    pub(crate) const SHAPE: Shape = Shape::FOUR_ROWS;

    pub(crate) fn from_board(board: &Board) -> FourRows {
        let half = |side| std::array::from_fn(|index| board.half(side)[index]);
        FourRows { halves: Side::ALL.map(half), stores: board.stores() }
    }

    pub(crate) fn board(&self, turn: Option<Turn>) -> Board {
        Board::with_counts(Self::SHAPE, [&self.halves[0], &self.halves[1]], self.stores, turn)
    }

    #[inline]
    pub(crate) fn key(&self, flags: u32) -> Key {
        let stores = u64::from(u16::from_le_bytes(self.stores));
        Key::new().bytes(self.halves.as_flattened()).word(stores << 32 | u64::from(flags))
    }

    /// A player's counts, [packed](super::packed).
    #[inline]
    pub(crate) fn half(&self, side: Side) -> u128 {
        u128::from_le_bytes(self.halves[side])
    }

    /// A player's packed counts, with one cell emptied.
    #[inline]
    pub(crate) fn half_without(&self, side: Side, cell: Cell) -> u128 {
        self.half(side) - in_one(cell.index(), self[(side, cell)])
    }

    /// The set of a player's cells that hold `least` seeds or more.
    #[inline]
    pub(crate) fn holding(&self, side: Side, least: u8) -> u16 {
        let half = self.half(side);
        let (front, back) = (half as u64, (half >> 64) as u64);
        u16::from_le_bytes([gather(front, least, FROM_LEFT), gather(back, least, FROM_RIGHT)])
    }

    /// The set of a player's front cells that face an occupied pit.
    #[inline]
    pub(crate) fn faced(&self, side: Side) -> u16 {
        gather(self.half(!side) as u64, 1, FROM_RIGHT).into()
    }

    /// Takes `count` seeds out of a pit.
    #[inline]
    pub(crate) fn remove(&mut self, side: Side, cell: Cell, count: u8) {
        // Whole halves are written because reading one back after a single byte stalls.
        self.halves[side] = (self.half(side) - in_one(cell.index(), count)).to_le_bytes();
    }

    #[inline]
    pub(crate) fn lift(&mut self, by: Side, cell: Cell, count: u8, observer: &mut impl Observer) {
        self.remove(by, cell, count);
        observer.see(Event::Lift { by, from: Place::Pit(cell.pit(by)), count });
    }

    #[inline]
    pub(crate) fn relay(&mut self, by: Side, cell: Cell, observer: &mut impl Observer) -> u8 {
        let count = self[(by, cell)];
        self.remove(by, cell, count);
        observer.see(Event::Relay { by, pit: cell.pit(by), count });
        count
    }

    /// Takes one of the opponent's pits in hand.
    #[inline]
    pub(crate) fn capture(&mut self, by: Side, cell: Cell, observer: &mut impl Observer) -> u8 {
        let count = self[(!by, cell)];
        self.remove(!by, cell, count);
        observer.see(Event::Capture { by, pit: cell.pit(!by), count, into: Place::Hand(by) });
        count
    }

    /// Sows one lap, beginning next to `from`, and returns where its last seed fell.
    #[inline]
    pub(crate) fn sow(
        &mut self,
        by: Side,
        (from, direction): (Cell, Direction),
        count: u8,
        observer: &mut impl Observer,
    ) -> Cell {
        let last = from.step(direction, count);
        let first_clockwise = match direction {
            Direction::Clockwise => from.step(direction, 1).number(),
            Direction::Anticlockwise => last.number(),
        };
        let lap = SOWN[first_clockwise + usize::from(count)] - SOWN[first_clockwise];
        self.halves[by] = (self.half(by) + lap).to_le_bytes();
        for sown in 0..count {
            let into = Place::Pit(from.step(direction, sown + 1).pit(by));
            observer.see(Event::Drop { by, into });
        }
        last
    }
}

impl Index<(Side, Cell)> for FourRows {
    type Output = u8;

    #[inline]
    fn index(&self, (side, cell): (Side, Cell)) -> &u8 {
        &self.halves[side][cell.index()]
    }
}

/// Ends the game.
pub(crate) fn end(
    winner: Option<Side>,
    ending: Ending,
    observer: &mut impl Observer,
) -> Option<Outcome> {
    let outcome = Outcome { winner, ending };
    observer.see(Event::End(outcome));
    Some(outcome)
}

/// Takes back a never-ending move, and ends the game with no winner.
pub(crate) fn annul(observer: &mut impl Observer) -> Option<Outcome> {
    observer.see(Event::Annul);
    end(None, Ending::Endless, observer)
}
