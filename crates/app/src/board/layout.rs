//! Where everything lies in a box of a given size, in CSS pixels from its top left corner.
//!
//! The work is done in the board's own axes: *along* runs towards the near player's store and
//! *across* towards the near player's row. [`Axes`] then lays that down or stands it up.

use mancala_art::{Area, Carving, Point};
use mancala_rules::{Pit, Place, Side};

use super::design::{Design, Stores};
use super::measures::{BOWL, Measures};

/// A pit or a store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// Which one.
    pub place: Place,
    /// The hollow that holds the stones.
    pub bowl: Area,
    /// What can be pressed. Targets never overlap.
    pub target: Area,
    /// The middle of a pit's count. A store's count is on its owner's [`Plate`].
    pub count: Point,
    /// The middle of a pit's name.
    pub name: Point,
    /// The middle of a note on the bowl, at the edge away from its count.
    pub note: Point,
    /// Where a hand waits to drop a stone in.
    pub(super) hover: Point,
    /// Column and row for the arrow keys, doubled so that a store can lie between rows.
    grid: Point,
}

/// The room for a player's name and score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plate {
    /// The most it may take.
    pub room: Area,
    /// Where in that room it sits.
    pub align: Align,
    /// The middle of a callout for this player.
    pub callout: Point,
}

/// A position from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are directions")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are directions")]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// The board's axes on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Axes {
    centre: Point,
    along: Point,
    across: Point,
}

impl Axes {
    fn offset(&self, along: f32, across: f32) -> Point {
        self.along * along + self.across * across
    }

    fn point(&self, along: f32, across: f32) -> Point {
        self.centre + self.offset(along, across)
    }

    /// The area between two values along and two across.
    fn area(&self, along: (f32, f32), across: (f32, f32), roundness: f32) -> Area {
        let (from, to) = (self.point(along.0, across.0), self.point(along.1, across.1));
        let half = Point::new((to.x - from.x).abs(), (to.y - from.y).abs()) * 0.5;
        Area { centre: from.towards(to, 0.5), half, corner: half.x.min(half.y) * roundness }
    }

    /// The same axes as the player opposite sees them.
    fn opposite(self) -> Axes {
        Axes { along: self.along * -1.0, across: self.across * -1.0, ..self }
    }
}

/// A board fitted to a box.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The board.
    pub design: Design,
    /// The width and height of the box.
    pub size: Point,
    /// It stands on end, as it does in a tall box.
    pub upright: bool,
    /// The size of the counts, which all other text follows.
    pub em: f32,
    /// The distance from one pit to the next.
    pub pitch: f32,
    /// The radius of a stone.
    pub stone: f32,
    /// The bounds of the wood.
    pub slab: Area,
    /// South's pits and store, then North's.
    pub cells: Vec<Cell>,
    /// South's plate and North's.
    pub plates: [Plate; 2],
}

impl Layout {
    /// The board to play on, as `near` sees it.
    pub fn new(design: Design, size: Point, near: Side) -> Layout {
        Layout::with_text(design, size, near, (7.0 + (size.x * size.y).sqrt() / 45.0).max(15.0))
    }

    /// The board as a small picture, with no room kept for text.
    pub fn miniature(design: Design, size: Point) -> Layout {
        Layout::with_text(design, size, Side::South, size.x.max(size.y) / 70.0)
    }

    fn with_text(design: Design, size: Point, near: Side, em: f32) -> Layout {
        let upright = size.y > size.x;
        let hand = if design.clockwise { -1.0 } else { 1.0 };
        let (along, across) = match upright {
            true => (Point::new(0.0, 1.0), Point::new(-hand, 0.0)),
            false => (Point::new(hand, 0.0), Point::new(0.0, 1.0)),
        };
        let axes = Axes { centre: size * 0.5, along, across };
        let measures = Measures::new(&design, size, em, upright);
        let halves = Side::ALL.map(|side| Half {
            design: &design,
            measures: &measures,
            axes: if side == near { axes } else { axes.opposite() },
            side,
            em,
            upright,
        });
        let mut cells = Vec::new();
        for half in &halves {
            cells.extend(design.shape.half(half.side).map(|pit| half.pit(pit)));
            cells.extend(half.store());
        }
        let (length, side) = (halves[0].length(), measures.side);
        let slab = axes.area((-length, length), (-side, side), 0.0);
        let slab = Area { corner: design.corner * measures.pitch, ..slab };
        let plates = halves.map(|half| half.plate());
        let bowl = cells[0].bowl;
        let stone = match design.pairs {
            true => (0.45 * bowl.radius()).min(bowl.half.dot(across).abs() / 6.6),
            false => 0.275 * (bowl.half.x * bowl.half.y).sqrt(),
        };
        Layout { design, size, upright, em, pitch: measures.pitch, stone, slab, cells, plates }
    }

    /// The wood to carve, unless the board is a diagram.
    pub fn carving(&self) -> Option<Carving> {
        Some(Carving {
            size: self.size,
            slab: self.slab,
            upright: self.upright,
            boat: self.design.stores == Stores::Prows,
            divided: self.design.shape.rows() == 4,
            hollows: self.cells.iter().map(|cell| cell.bowl).collect(),
            pitch: self.pitch,
            border: 0.3 * self.em + 0.115 * self.pitch,
            wood: self.design.wood?,
            trim: self.design.trim,
        })
    }

    /// The point just outside a bowl that a hand passes on its way from another, and its heading.
    pub fn entrance(&self, from: Place, to: Place) -> Option<(Point, Point)> {
        let (from, to) = (self.cell(from)?.bowl, self.cell(to)?.bowl);
        // A store is wide, and is entered and left straight opposite the pit.
        let (small, large) =
            if from.half.length() < to.half.length() { (from, to) } else { (to, from) };
        let slack = Point::new(
            (large.half.x - small.half.x).max(0.0),
            (large.half.y - small.half.y).max(0.0),
        );
        let apart = small.centre - large.centre;
        let shift = Point::new(apart.x.clamp(-slack.x, slack.x), apart.y.clamp(-slack.y, slack.y));
        let shift = if self.upright { Point::new(shift.x, 0.0) } else { Point::new(0.0, shift.y) };
        let middle = |bowl: Area| if bowl == large { bowl.centre + shift } else { bowl.centre };
        let way = (middle(to) - middle(from)).unit();
        let mut point = middle(from);
        for _ in 0..4 {
            point = point + way * (to.distance(point) - (1.0 - BOWL) / 2.0 * self.pitch);
        }
        Some((point, way))
    }

    /// The cell of a pit or a store, if the board has it.
    pub fn cell(&self, place: Place) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.place == place)
    }

    /// Where an arrow key leads, as the board is seen.
    pub fn neighbour(&self, from: Place, arrow: Arrow) -> Option<Place> {
        let heading = match arrow {
            Arrow::Left => Point::new(-1.0, 0.0),
            Arrow::Right => Point::new(1.0, 0.0),
            Arrow::Up => Point::new(0.0, -1.0),
            Arrow::Down => Point::new(0.0, 1.0),
        };
        let origin = self.cell(from)?.grid;
        let costs = self.cells.iter().filter_map(|cell| {
            let step = cell.grid - origin;
            let (ahead, aside) = (step.dot(heading), step.dot(heading.turned()).abs());
            // A store is entered only from the end of a row, but can be left sideways.
            let reachable = ahead > 0.0 && (aside < 2.0 * ahead || matches!(from, Place::Store(_)));
            let foreign = side_of(cell.place) != side_of(from);
            reachable.then_some(((ahead + 2.0 * aside) as u32, foreign, cell.place))
        });
        costs.min().map(|(_, _, place)| place)
    }
}

fn side_of(place: Place) -> Side {
    match place {
        Place::Pit(pit) => pit.side(),
        Place::Store(side) | Place::Hand(side) => side,
    }
}

/// One player's half, in axes that make them the near player.
struct Half<'a> {
    design: &'a Design,
    measures: &'a Measures,
    axes: Axes,
    side: Side,
    em: f32,
    upright: bool,
}

impl Half<'_> {
    /// From the middle of the board to the end of the rows.
    fn reach(&self) -> f32 {
        self.design.shape.columns() as f32 / 2.0 * self.measures.pitch
    }

    /// From the middle of the board to the end of the wood.
    fn length(&self) -> f32 {
        self.reach() + self.measures.end
    }

    fn pit(&self, pit: Pit) -> Cell {
        let Measures { pitch, spine, bowl, strip, rows, .. } = *self.measures;
        let (axes, shape) = (&self.axes, self.design.shape);
        let (row, column) = (pit.index() / shape.columns(), pit.index() % shape.columns());
        let along = (column as f32 + 0.5) * pitch - self.reach();
        let span = |width: f32| (along - width / 2.0, along + width / 2.0);
        let gap = (1.0 - BOWL) * pitch;
        let inner = spine + row as f32 * (bowl + gap);
        let middle = self.design.stores == Stores::Middle;
        // The counts of a front row lie on its inner side, clear of the way round the half.
        let (count, target) = match (shape.rows(), row) {
            (4, 0) => (inner - strip / 2.0, (0.0, inner + bowl + gap / 2.0)),
            (4, _) => (rows - strip / 2.0, (inner - gap / 2.0, rows)),
            _ => (rows - strip / 2.0, (if middle { inner - gap / 2.0 } else { 0.0 }, rows)),
        };
        let (edge, inwards) = if count < inner { (inner + bowl, -1.0) } else { (inner, 1.0) };
        let diagram = self.design.wood.is_none();
        let mut count = axes.point(along, count);
        let name = if diagram {
            std::mem::replace(&mut count, axes.point(along, inner + bowl / 2.0))
        } else if shape.rows() == 2 && !middle {
            axes.point(along, spine * 0.5)
        } else if self.upright {
            count.y -= 0.2 * self.em;
            count + Point::new(0.0, 1.08 * self.em)
        } else {
            count - Point::new(1.25 * self.em, 0.0)
        };
        let square = self.design.house == Some(pit.index());
        let roundness = if square { 0.3 } else { self.design.roundness };
        Cell {
            place: Place::Pit(pit),
            bowl: axes.area(span(BOWL * pitch), (inner, inner + bowl), roundness),
            target: axes.area(span(pitch), target, 0.0),
            count,
            name,
            note: axes.point(along, edge + inwards * 0.1 * self.em),
            hover: axes.point(along, edge - inwards * gap / 2.0),
            grid: axes
                .offset((2 * column + 1) as f32 - shape.columns() as f32, (2 * row + 1) as f32),
        }
    }

    fn store(&self) -> Option<Cell> {
        let Measures { pitch, rim, spine, strip, rows, end, .. } = *self.measures;
        let (reach, gap) = (self.reach(), (1.0 - BOWL) * pitch);
        let (along, across) = match self.design.stores {
            Stores::None => return None,
            Stores::Middle => ((0.8 * gap, reach - gap / 2.0), spine - 1.3 * gap),
            Stores::Prows => {
                let size = (end - rim).min(1.42 * pitch) - gap;
                ((reach + gap / 2.0, reach + gap / 2.0 + size), 0.62 * (rows - strip))
            }
            Stores::Ends | Stores::Trays => ((reach + 0.8 * gap, reach + end - rim), rows - strip),
        };
        let bowl = self.axes.area(along, (-across, across), self.design.roundness);
        let target = match self.design.stores {
            Stores::Middle => bowl,
            _ => self.axes.area((reach, reach + end), (-across, across), 0.0),
        };
        let grid = self.axes.offset(self.design.shape.columns() as f32 + 1.0, 0.0);
        let (count, name) = (bowl.centre, bowl.centre);
        let hover = self.axes.point(along.0.max(along.1 - 1.2 * pitch), 0.0);
        let note = if self.design.wood.is_some() { bowl.centre } else { hover };
        Some(Cell { place: Place::Store(self.side), bowl, target, count, name, note, hover, grid })
    }

    fn plate(&self) -> Plate {
        let (axes, em, side) = (&self.axes, self.em, self.measures.side);
        let (length, boat) = (self.length(), self.design.stores == Stores::Prows);
        // A plate is pushed to whichever edge of its room lies that way on the screen.
        let towards = |way: Point| if way.x > 0.0 { Align::Right } else { Align::Left };
        let (along, across, align) = match (self.upright, boat) {
            (true, true) => {
                let edge = axes.centre.x - 0.2 * em;
                ((length - 1.8 * em, length), (2.6 * em, edge), towards(axes.across))
            }
            (true, false) => ((length - 0.7 * em, length + 1.1 * em), (-side, side), Align::Centre),
            (false, true) => {
                ((self.reach(), length), (side - 1.2 * em, side + 0.6 * em), towards(axes.along))
            }
            (false, false) => {
                let along = (0.0, length - 0.5 * em);
                (along, (side - 0.7 * em, side + 1.1 * em), towards(axes.along))
            }
        };
        let callout = match self.upright {
            true => axes.point(0.5 * self.reach(), 0.0),
            false => axes.point(0.0, 0.9 * em),
        };
        Plate { room: axes.area(along, across, 0.0), align, callout }
    }
}
