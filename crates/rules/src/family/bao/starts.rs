//! Where a move may start, before the never-ending ones are struck out.

use super::{Bao, COLUMNS, Cell, Direction, FRONT, HOUSE};
use crate::{Illegal, Side};

/// A pit of more seeds than this cannot start a capture.
const MOST_TO_CAPTURE: u8 = 15;

/// The cells from which a move can start, as a set for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Starts {
    clockwise: u16,
    anticlockwise: u16,
    pub(super) capturing: bool,
}

impl Starts {
    pub(super) const NONE: Starts = Starts { clockwise: 0, anticlockwise: 0, capturing: false };

    #[inline]
    pub(super) fn cells(self) -> u16 {
        self.clockwise | self.anticlockwise
    }

    #[inline]
    pub(super) fn either_way(self, cell: Cell) -> bool {
        self.clockwise & self.anticlockwise & cell.bit() != 0
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = (Cell, Direction)> {
        let mut left = u32::from(self.anticlockwise) << 16 | u32::from(self.clockwise);
        std::iter::from_fn(move || {
            let next = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            let direction = if next < 16 { Direction::Clockwise } else { Direction::Anticlockwise };
            Some((Cell::new(next), direction))
        })
    }
}

/// The direction in which a capture at a kichwa or kimbi must be sown.
#[inline]
pub(super) fn forced_direction(capture_at: Cell) -> Option<Direction> {
    match capture_at.number() {
        0 | 1 => Some(Direction::Clockwise),
        6 | 7 => Some(Direction::Anticlockwise),
        _ => None,
    }
}

impl Bao {
    #[inline]
    pub(super) fn find_starts(&self) -> Starts {
        let open = !self.blocked.map_or(0, Cell::bit);
        let captures = self.captures(self.mover, open);
        if captures.cells() != 0 {
            return captures;
        }
        let cells = self.takasa_cells() & open;
        // A lone kichwa may not sow its seeds straight into the back row.
        let front = self.table.holding(self.mover, 1) & FRONT;
        let without = |kichwa: Cell| if front == kichwa.bit() { cells & !front } else { cells };
        let (left, right) = (Cell::new(0), Cell::new(COLUMNS - 1));
        Starts { clockwise: without(right), anticlockwise: without(left), capturing: false }
    }

    /// The capturing starts that `side` has among the `open` cells.
    #[inline]
    fn captures(&self, side: Side, open: u16) -> Starts {
        // A marker is an occupied front pit that faces an occupied pit.
        let markers = self.table.holding(side, 1) & self.table.faced(side);
        let (mut clockwise, mut anticlockwise) = (0, 0);
        if self.in_namua(side) {
            // A capture in the two pits at either end must be sown from that end.
            clockwise = markers & 0b0011_1111;
            anticlockwise = markers & 0b1111_1100;
        } else if markers != 0 {
            let able = self.table.holding(side, 2) & !self.table.holding(side, MOST_TO_CAPTURE + 1);
            // A pit captures if turning the ring by its count brings a marker to it. The ring is
            // written twice because WebAssembly cannot rotate 16 bits.
            let ring = u32::from(markers) << 16 | u32::from(markers);
            for cell in Cell::among(able & open) {
                let seeds = self.table[(side, cell)].into();
                clockwise |= ring.rotate_right(seeds) as u16 & cell.bit();
                anticlockwise |= ring.rotate_left(seeds) as u16 & cell.bit();
            }
        }
        Starts { clockwise, anticlockwise, capturing: true }
    }

    /// The cells from which a move that does not capture may start.
    #[inline]
    fn takasa_cells(&self) -> u16 {
        let side = self.mover;
        let (occupied, sowable) = (self.table.holding(side, 1), self.table.holding(side, 2));
        let (preferred, otherwise) = if !self.in_namua(side) {
            (sowable & FRONT, sowable)
        } else if self.house_is_active(side) {
            (occupied & FRONT & !HOUSE.bit(), HOUSE.bit())
        } else if self.houses[side] && self.singles_with_small_house {
            return occupied & FRONT;
        } else {
            (sowable & FRONT, occupied & FRONT)
        };
        if preferred != 0 { preferred } else { otherwise }
    }

    /// The pit that the takasa just played blocks, if any.
    #[inline]
    pub(super) fn lone_threat(&self) -> Option<Cell> {
        let blocker = !self.mover;
        let mut targets = (self.captures(blocker, u16::MAX).iter())
            .map(|(cell, direction)| cell.step(direction, self.table[(blocker, cell)]));
        let first = targets.next()?;
        let [threatened, _] = first.opposite();
        let blocks = targets.all(|target| target == first)
            && self.can_be_blocked(threatened)
            && self.captures(self.mover, u16::MAX).cells() == 0;
        blocks.then_some(threatened)
    }

    #[inline]
    pub(super) fn can_be_blocked(&self, cell: Cell) -> bool {
        let alone = |least| self.table.holding(self.mover, least) & FRONT == cell.bit();
        let is_house = cell == HOUSE && self.houses[self.mover];
        cell.is_front() && !is_house && !alone(1) && !alone(2)
    }

    /// Why a cell of the mover's is not among the starts.
    pub(super) fn why_no_start(&self, cell: Cell) -> Illegal {
        let namua = self.in_namua(self.mover);
        match self.table[(self.mover, cell)] {
            0 => Illegal::Empty,
            _ if self.blocked == Some(cell) => Illegal::Blocked,
            _ if namua && !cell.is_front() => Illegal::FrontRow,
            1 if !namua => Illegal::Single,
            _ if self.starts.capturing => Illegal::MustCapture,
            1 => Illegal::Single,
            _ if namua => Illegal::House,
            _ => Illegal::FrontRow,
        }
    }
}
