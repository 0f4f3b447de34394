//! The parts of a [`Layout`](super::Layout).

use mancala_art::{Area, Point};
use mancala_rules::Place;

/// A pit or a store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// Which one.
    pub place: Place,
    /// The hollow that holds the stones.
    pub bowl: Area,
    /// What can be pressed. Targets never overlap.
    pub target: Area,
    /// The middle of a pit's count. On wood, a store's count is on its owner's [`Plate`].
    pub count: Point,
    /// The same when the pits' names are hidden.
    pub lone_count: Point,
    /// The middle of a pit's name, or of its owner's for a store that lies far from their plate.
    pub name: Option<Point>,
    /// The middle of a note on the bowl.
    pub note: Point,
    /// Where a hand waits to drop a stone in.
    pub(super) hover: Point,
    /// Column and row for the arrow keys, doubled so that a store can lie between rows.
    pub(super) grid: Point,
}

/// The room for a player's name and score, and for what is called out to them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plate {
    /// The most it may take.
    pub room: Area,
    /// Where in that room it sits.
    pub align: Align,
    /// On an upright board, the line that runs from it along its player's pits.
    pub rail: Option<Area>,
}

/// An edge of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are directions")]
pub enum Align {
    Left,
    Right,
}
