//! Where everything lies in a box of a given size, in CSS pixels from its top left corner.

use mancala_art::{Area, Carving, Point, Sheet};
use mancala_rules::{Pit, Place, Side};

use super::cell::{Cell, Plate};
use super::design::Design;
use super::half::{Axes, Half};
use super::measures::{BOWL, Measures};
use crate::families::look::Stores;

/// The radius of a mandarin, in stones.
const MANDARIN: f32 = 2.25;

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are directions")]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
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
    /// The radius of a mandarin, or of a stone on a board without them.
    pub biggest: f32,
    /// The bounds of the wood.
    pub slab: Area,
    /// South's pits and store, then North's.
    pub cells: Vec<Cell>,
    /// South's plate and North's.
    pub plates: [Plate; 2],
    /// The lines of a board that is drawn.
    strokes: Vec<Area>,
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
        let (along, across) = if upright {
            (Point::new(0.0, 1.0), Point::new(-hand, 0.0))
        } else {
            (Point::new(hand, 0.0), Point::new(0.0, 1.0))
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
        let length = halves[0].length();
        let side = measures.side;
        let slab = axes.area((-length, length), (-side, side), 0.0);
        let slab = Area { corner: design.look.corner * measures.pitch, ..slab };
        let strokes = halves.iter().filter(|_| design.look.drawn).flat_map(Half::strokes).collect();
        let plates = halves.map(|half| half.plate());
        let bowl = cells[0].bowl;
        let stone = match design.look.pairs {
            true => {
                // Six pairs to a layer if the balls then fill the groove's width, or else five.
                let widest = 0.46 * bowl.radius();
                let length = bowl.half.dot(across).abs();
                widest.min(length / if length > 4.9 * widest { 6.6 } else { 5.6 })
            }
            false => 0.265 * (bowl.half.x * bowl.half.y).sqrt(),
        };
        let biggest = if design.shape.has_ends() { MANDARIN * stone } else { stone };
        let pitch = measures.pitch;
        Layout { design, size, upright, em, pitch, stone, biggest, slab, cells, plates, strokes }
    }

    /// Names and counts share one narrow strip, where together they look like a table of figures.
    pub fn is_crowded(&self) -> bool {
        let is_packed = self.design.shape.rows() == 4 || self.design.look.stores == Stores::Middle;
        self.upright && is_packed && self.design.look.wood.is_some()
    }

    /// Its ends are pointed, so that an upright board's plates stand beside them.
    pub fn has_prows(&self) -> bool {
        self.design.look.stores == Stores::Prows
    }

    /// The pictures of the pieces, at `scale` pixels to the unit.
    pub fn sheet(&self, scale: f32) -> Sheet {
        let mut sheet = self.design.look.piece.sheet(self.stone * scale);
        if let Some(mandarins) = &self.design.look.mandarins {
            sheet.add_big(mandarins, self.biggest * scale);
        }
        sheet
    }

    /// Where the mandarin of the half `home` lies when it is in a place that can hold it: on its
    /// square, or at the nearer end of a store.
    pub(super) fn mandarin_spot(&self, home: Side, place: Place) -> Option<Point> {
        let square = self.cell(Place::Pit(self.design.shape.end(home)?))?;
        let Cell { bowl, count, .. } = *self.cell(place)?;
        match place {
            Place::Store(_) => {
                let way = square.bowl.flat * -1.0;
                Some(bowl.centre + way * (bowl.half.dot(way).abs() - 1.1 * bowl.radius()))
            }
            _ if place != square.place => None,
            _ if self.design.look.wood.is_some() => Some(bowl.centre),
            // A diagram has the count on the square too.
            _ => {
                let across = bowl.flat.turned();
                Some(count - across * (2.0 * (count - bowl.centre).dot(across)))
            }
        }
    }

    /// The wood to carve, unless the board is a diagram.
    pub fn carving(&self) -> Option<Carving> {
        let is_carved =
            |cell: &&Cell| !self.design.look.drawn || matches!(cell.place, Place::Store(_));
        Some(Carving {
            size: self.size,
            slab: self.slab,
            upright: self.upright,
            boat: self.has_prows(),
            divided: self.design.shape.rows() == 4,
            hollows: self.cells.iter().filter(is_carved).map(|cell| cell.bowl).collect(),
            strokes: self.strokes.clone(),
            pitch: self.pitch,
            border: 0.3 * self.em + 0.115 * self.pitch,
            wood: self.design.look.wood?,
            trim: self.design.look.trim,
        })
    }

    /// The point just outside a bowl that a hand passes on its way from another, and its heading.
    pub fn entrance(&self, from: Place, to: Place) -> Option<(Point, Point)> {
        let crosses =
            matches!((from, to), (Place::Pit(from), Place::Pit(to)) if from.side() != to.side());
        let (from, to) = (self.cell(from)?.bowl, self.cell(to)?.bowl);
        if crosses && !matches!(self.design.look.stores, Stores::Middle | Stores::Sides) {
            // Beside the pits' names, which are in the way.
            let between = from.centre.towards(to.centre, 0.5);
            let aside = (between - self.slab.centre).unit() * (0.32 * self.pitch);
            return Some((between + aside, (to.centre - from.centre).unit()));
        }
        // A store or an end square is wide, and is entered and left straight opposite the pit.
        let (small, large) =
            if from.half.length() < to.half.length() { (from, to) } else { (to, from) };
        let across = if self.upright { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) };
        let slack = (large.half - small.half).dot(across).max(0.0);
        let shift = across * (small.centre - large.centre).dot(across).max(-slack).min(slack);
        let middle = |bowl: Area| if bowl == large { bowl.centre + shift } else { bowl.centre };
        let way = (middle(to) - middle(from)).unit();
        let mut point = middle(from);
        for _ in 0..4 {
            point = point + way * (to.distance(point) - (1.0 - BOWL) / 2.0 * self.pitch);
        }
        Some((point, way))
    }

    /// Where to show that pressing `pit` would sow from one pit to another, and the way to point.
    pub fn signpost(&self, pit: Pit, [from, to]: [Pit; 2]) -> Option<(Point, Point)> {
        let middle = |pit| Some(self.cell(Place::Pit(pit))?.bowl.centre);
        if !self.design.shape.is_end(to) {
            return Some((middle(pit)?, (middle(to)? - middle(from)?).unit()));
        }
        // Straight on from the row, which leaves the mandarin to be seen.
        let (entrance, way) = self.entrance(Place::Pit(from), Place::Pit(to))?;
        Some((entrance + way * (0.36 * self.pitch), way))
    }

    /// The area round a group of bowls, given by two of its opposite corners.
    pub fn around(&self, [from, to]: [Place; 2]) -> Option<Area> {
        let (from, to) = (self.cell(from)?.bowl, self.cell(to)?.bowl);
        let span = (to.centre - from.centre) * 0.5;
        let gap = (1.0 - BOWL) / 2.0 * self.pitch;
        Some(Area {
            centre: from.centre + span,
            half: from.half + Point::new(span.x.abs() + gap, span.y.abs() + gap),
            corner: from.corner + gap,
            flat: from.flat,
        })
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
        let is_wide = !matches!(from, Place::Pit(pit) if !self.design.shape.is_end(pit));
        let costs = self.cells.iter().filter_map(|cell| {
            let step = cell.grid - origin;
            let (ahead, aside) = (step.dot(heading), step.dot(heading.turned()).abs());
            // What is wide is entered only from the end of a row, but can be left sideways.
            let reachable = ahead > 0.0 && (aside < 2.0 * ahead || is_wide);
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
