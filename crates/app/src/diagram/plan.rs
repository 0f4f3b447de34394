//! Where everything lies in a diagram, in whole units from its middle.
//!
//! As on the real board, the work is done in each player's own axes: *along* runs towards their
//! store, and *across* towards their row.

use mancala_rules::{Pit, Place, Side};

use super::Diagram;
use crate::board::Design;

/// From one pit to the next.
const PITCH: i32 = 40;
/// The bare wood between two bowls.
const GAP: i32 = 4;
/// The band that holds a row's counts.
const STRIP: i32 = 24;
/// The band that holds its names.
const NAMES: i32 = 12;
const RIM: i32 = 8;
/// The most stones that can be counted in a pit of a four-row board. More are given as a number.
const MOST_WITHOUT_COUNT: u8 = 9;

/// Rightwards and downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point(pub(super) i32, pub(super) i32);

pub(super) struct Bowl {
    pub(super) centre: Point,
    pub(super) size: Point,
}

impl Bowl {
    pub(super) fn corner(&self) -> Point {
        Point(self.centre.0 - self.size.0 / 2, self.centre.1 - self.size.1 / 2)
    }
}

pub(super) struct Plan {
    design: Design,
    near: Side,
    upright: bool,
    /// From the middle to the first bowl.
    spine: i32,
    /// A pit's size across.
    depth: i32,
    /// From the middle to the outer edge of the bowls.
    rows: i32,
    /// From the middle to the end of the rows.
    reach: i32,
    /// From the middle to the end of the wood.
    length: i32,
    /// From the middle to its side.
    side: i32,
}

impl Plan {
    pub(super) fn new(design: Design, diagram: &Diagram, has_stores: bool) -> Plan {
        let shape = design.shape;
        let names = if diagram.named { NAMES } else { 0 };
        let (spine, depth, outside, beyond) = match shape.rows() {
            2 => (GAP / 2 + names, if design.look.pairs { 76 } else { 48 }, STRIP, 0),
            _ => (GAP, PITCH - GAP, names, names),
        };
        let rows = spine + (shape.rows() / 2) as i32 * (depth + GAP) - GAP;
        let reach = shape.columns() as i32 * PITCH / 2;
        let bowls_beyond = i32::from(shape.has_ends()) + i32::from(has_stores);
        let length = reach + beyond + bowls_beyond * PITCH + RIM;
        let side = rows + outside + RIM;
        let Diagram { near, upright, .. } = *diagram;
        Plan { design, near, upright, spine, depth, rows, reach, length, side }
    }

    fn extent(&self, along: i32, across: i32) -> Point {
        if self.upright { Point(across, along) } else { Point(along, across) }
    }

    fn point(&self, side: Side, along: i32, across: i32) -> Point {
        let (along, across) = if side == self.near { (along, across) } else { (-along, -across) };
        let hand = if self.design.clockwise { -1 } else { 1 };
        if self.upright { Point(-hand * across, along) } else { Point(hand * along, across) }
    }

    /// The width and height of the wood.
    pub(super) fn size(&self) -> Point {
        self.extent(2 * self.length, 2 * self.side)
    }

    /// The edge of the wood beside a player's row.
    pub(super) fn edge(&self, side: Side) -> [Point; 2] {
        [-self.reach, self.reach].map(|along| self.point(side, along, self.side - GAP))
    }

    /// The middle of a pit, along and across.
    fn middle(&self, pit: Pit) -> (i32, i32) {
        let shape = self.design.shape;
        let index = pit.index() as i32;
        if shape.is_end(pit) {
            return (self.reach + PITCH / 2, 0);
        }
        let (row, column) = (index / shape.columns() as i32, index % shape.columns() as i32);
        let along = column * PITCH + PITCH / 2 - self.reach;
        (along, self.spine + row * (self.depth + GAP) + self.depth / 2)
    }

    /// Whose half a bowl is in, and its middle.
    fn position(&self, place: Place) -> (Side, (i32, i32)) {
        match place {
            Place::Pit(pit) => (pit.side(), self.middle(pit)),
            Place::Store(side) | Place::Hand(side) => (side, (self.length - RIM - PITCH / 2, 0)),
        }
    }

    pub(super) fn bowl(&self, place: Place) -> Bowl {
        let (side, (along, across)) = self.position(place);
        let depth = if across == 0 { 2 * self.rows } else { self.depth };
        Bowl { centre: self.point(side, along, across), size: self.extent(PITCH - GAP, depth) }
    }

    /// Where a pit's count is written. Four rows leave no room for that.
    pub(super) fn count(&self, pit: Pit) -> Option<Point> {
        let point = self.point(pit.side(), self.middle(pit).0, self.rows + STRIP / 2);
        (self.design.shape.rows() == 2).then_some(point)
    }

    /// A pit's name. Four rows have theirs round the edge, as a chessboard does.
    pub(super) fn names(&self, pit: Pit) -> Vec<(Point, String)> {
        let (shape, name) = (self.design.shape, self.design.pit_name(pit));
        let (along, across) = self.middle(pit);
        let at = |along, across| self.point(pit.side(), along, across);
        if shape.is_end(pit) {
            return vec![(at(along, -self.rows - STRIP / 2), name)];
        } else if shape.rows() == 2 {
            return vec![(at(along, self.spine - NAMES / 2 - 1), name)];
        }
        let (row, column) = name.split_at(1);
        let first = (pit.index().is_multiple_of(shape.columns()))
            .then(|| (at(-self.reach - NAMES / 2, across), row.to_owned()));
        let outer = (pit.index() >= shape.columns())
            .then(|| (at(along, self.rows + NAMES / 2 + 1), column.to_owned()));
        first.into_iter().chain(outer).collect()
    }

    /// Where the stones of a pit lie and how large they are, unless a number stands for them.
    /// A pit that has its count beside it shows as many as fit.
    pub(super) fn stones(&self, pit: Pit, count: u8) -> Option<(Vec<Point>, i32)> {
        if self.count(pit).is_none() && count > MOST_WITHOUT_COUNT {
            return None;
        }
        // The stones in a line along the board, the step between them, and the most lines.
        let (wide, step, most_lines) = match count {
            _ if self.design.look.pairs && count <= 14 => (2, 10, 7),
            _ if self.design.look.pairs => (4, 7, 10),
            0..=4 => (2, 13, 2),
            5..=9 => (3, 10, 3),
            10..=12 => (3, 10, 4),
            _ => (4, 7, 6),
        };
        let count = i32::from(count).min(wide * most_lines);
        let lines = (count + wide - 1) / wide;
        let (along, across) = self.middle(pit);
        let spot = |stone: i32| {
            let (line, place) = (stone / wide, stone % wide);
            // Balls lie in pairs from one end, so that an odd one shows.
            let (in_line, lines) = if self.design.look.pairs {
                (wide, most_lines)
            } else {
                ((count - line * wide).min(wide), lines)
            };
            let offset = |index: i32, of: i32| (2 * index + 1 - of) * step / 2;
            self.point(pit.side(), along + offset(place, in_line), across - offset(line, lines))
        };
        Some(((0..count).map(spot).collect(), step - 1))
    }

    /// Where a bowl's first mandarin lies, and its second.
    pub(super) fn mandarins(&self, place: Place) -> [Point; 2] {
        let (side, (along, _)) = self.position(place);
        [-1, 1].map(|way| self.point(side, along, way * (self.rows - 17)))
    }
}
