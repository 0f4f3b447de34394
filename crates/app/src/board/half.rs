//! Lays out one player's pits, store and plate.
//!
//! The work is done in the board's own axes: *along* runs towards the player's store and *across*
//! towards their row. [`Axes`] then lays that down or stands it up.

use mancala_art::{Area, Point};
use mancala_rules::{Pit, Place, Side};

use super::cell::{Align, Cell, Plate};
use super::design::Design;
use super::measures::{BOWL, Measures};
use crate::families::look::Stores;

/// The thickness of a rail, as a share of the text's size.
const RAIL: f32 = 0.36;

/// The board's axes on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Axes {
    pub(super) centre: Point,
    pub(super) along: Point,
    pub(super) across: Point,
}

impl Axes {
    fn offset(&self, along: f32, across: f32) -> Point {
        self.along * along + self.across * across
    }

    fn point(&self, along: f32, across: f32) -> Point {
        self.centre + self.offset(along, across)
    }

    /// The area between two values along and two across.
    pub(super) fn area(&self, along: (f32, f32), across: (f32, f32), roundness: f32) -> Area {
        let (from, to) = (self.point(along.0, across.0), self.point(along.1, across.1));
        let half = Point::new((to.x - from.x).abs(), (to.y - from.y).abs()) * 0.5;
        let corner = half.x.min(half.y) * roundness;
        Area { corner, ..Area::rectangle(from.towards(to, 0.5), half) }
    }

    /// The same axes as the player opposite sees them.
    pub(super) fn opposite(self) -> Axes {
        Axes { along: self.along * -1.0, across: self.across * -1.0, ..self }
    }
}

/// One player's half, in axes that make them the near player.
pub(super) struct Half<'a> {
    pub(super) design: &'a Design,
    pub(super) measures: &'a Measures,
    pub(super) axes: Axes,
    pub(super) side: Side,
    pub(super) em: f32,
    pub(super) upright: bool,
}

impl Half<'_> {
    /// From the middle of the board to the end of the rows.
    fn reach(&self) -> f32 {
        self.design.shape.columns() as f32 / 2.0 * self.measures.pitch
    }

    /// From the middle of the board to the end of the wood.
    pub(super) fn length(&self) -> f32 {
        self.reach() + self.measures.end
    }

    /// The half circle beyond the rows, less a margin.
    fn half_circle(&self, margin: f32) -> Area {
        let reach = self.reach();
        let radius = self.measures.rows - self.measures.strip - margin;
        let bounds = self.axes.area((reach + margin, reach + radius), (-radius, radius), 0.0);
        Area { corner: radius - margin, flat: self.axes.along * -1.0, ..bounds }
    }

    /// The lines of a board that is drawn. Each runs on a little past the last that it meets.
    pub(super) fn strokes(&self) -> Vec<Area> {
        let Measures { pitch, rows, strip, .. } = *self.measures;
        let reach = self.reach();
        let depth = rows - strip;
        let over = 0.07 * pitch;
        let line = |along, across| self.axes.area(along, across, 0.0);
        let mut strokes = vec![self.half_circle(0.0), line((-reach, reach + over), (depth, depth))];
        // The lines that both halves share are drawn once, with South's.
        if self.side == Side::South {
            strokes.push(line((-reach, reach), (0.0, 0.0)));
            for column in 1..self.design.shape.columns() {
                let along = column as f32 * pitch - reach;
                strokes.push(line((along, along), (-depth - over, depth + over)));
            }
        }
        strokes
    }

    /// The square that joins the rows on this player's right.
    fn end(&self, pit: Pit) -> Cell {
        let Measures { pitch, rows, strip, end, .. } = *self.measures;
        let axes = &self.axes;
        let reach = self.reach();
        let radius = rows - strip;
        let bowl = self.half_circle((1.0 - BOWL) / 2.0 * pitch);
        // Its count and name stand round the curve, on this player's side.
        let outside = |turns: f32| {
            let way = Point::heading(turns) * (radius + 0.6 * strip);
            axes.point(reach + way.x, way.y)
        };
        let (count, name) = match self.design.look.wood {
            Some(_) => (outside(0.16), outside(0.16 - 0.24 * self.em / (radius + self.em))),
            None => (axes.point(reach + 0.42 * radius, 0.36 * radius), outside(0.14)),
        };
        Cell {
            place: Place::Pit(pit),
            bowl,
            target: axes.area((reach, reach + end), (-radius, radius), 0.0),
            count,
            lone_count: count,
            name: Some(name),
            note: axes.point(reach + 0.86 * radius, 0.0),
            hover: axes.point(reach + 0.1 * radius, 0.0),
            grid: axes.offset(self.design.shape.columns() as f32 + 1.0, 0.0),
        }
    }

    pub(super) fn pit(&self, pit: Pit) -> Cell {
        if self.design.shape.is_end(pit) {
            return self.end(pit);
        }
        let Measures { pitch, spine, bowl, strip, rows, .. } = *self.measures;
        let axes = &self.axes;
        let shape = self.design.shape;
        let (row, column) = (pit.index() / shape.columns(), pit.index() % shape.columns());
        let along = (column as f32 + 0.5) * pitch - self.reach();
        let span = |width: f32| (along - width / 2.0, along + width / 2.0);
        let gap = (1.0 - BOWL) * pitch;
        let inner = spine + row as f32 * (bowl + gap);
        let middle = self.design.look.stores == Stores::Middle;
        // The counts of a front row lie on its inner side, clear of the way round the half.
        let (count, target) = match (shape.rows(), row) {
            (4, 0) => (inner - strip / 2.0, (0.0, inner + bowl + gap / 2.0)),
            (4, _) => (rows - strip / 2.0, (inner - gap / 2.0, rows)),
            _ => (rows - strip / 2.0, (if middle { inner - gap / 2.0 } else { 0.0 }, rows)),
        };
        // The edge of the bowl away from its count, and the way from there to the count.
        let (edge, inwards) = if count < inner { (inner + bowl, -1.0) } else { (inner, 1.0) };
        let square = self.design.look.house == Some(pit.index());
        let roundness = if square { 0.3 } else { self.design.look.roundness };
        let hollow = axes.area(span(BOWL * pitch), (inner, inner + bowl), roundness);
        let diagram = self.design.look.wood.is_none();
        // Two rows side by side have bare wood between them, for names.
        let roomy = shape.rows() == 2 && !middle && !shape.has_ends();
        let mut count = axes.point(along, count);
        let lone_count = if diagram { hollow.centre } else { count };
        let name = if diagram {
            std::mem::replace(&mut count, hollow.centre)
        } else if roomy {
            axes.point(along, spine * 0.5)
        } else if self.upright {
            count.y -= 0.26 * self.em;
            count + Point::new(0.0, 1.1 * self.em)
        } else if shape.has_ends() {
            count - Point::new(1.2 * self.em, 0.0)
        } else {
            // Out of line with the count, so that the two are not read as one number.
            let towards_bowl = axes.across * (-inwards * 0.62 * self.em);
            let left = -0.37 * pitch;
            count + towards_bowl + Point::new(left, 0.0)
        };
        let note = if diagram {
            hollow.centre + Point::new(0.72 * hollow.half.x, -0.62 * hollow.half.y)
        } else {
            // A shallow bowl would have its stones hidden by a note that lay further in.
            let inset = if roomy && self.upright { 0.15 } else { 0.5 };
            hollow.centre + Point::new(0.0, inset * self.em - hollow.half.y)
        };
        let clearance = if shape.rows() == 2 { 0.7 * self.em } else { gap / 2.0 };
        Cell {
            place: Place::Pit(pit),
            bowl: hollow,
            target: axes.area(span(pitch), target, 0.0),
            count,
            lone_count,
            name: Some(name),
            note,
            hover: axes.point(along, edge - inwards * clearance),
            grid: axes
                .offset((2 * column + 1) as f32 - shape.columns() as f32, (2 * row + 1) as f32),
        }
    }

    pub(super) fn store(&self) -> Option<Cell> {
        let Measures { pitch, rim, spine, strip, rows, end, .. } = *self.measures;
        let reach = self.reach();
        let gap = (1.0 - BOWL) * pitch;
        let (along, across) = match self.design.look.stores {
            Stores::None => return None,
            Stores::Sides => return Some(self.side_store()),
            Stores::Middle => ((0.8 * gap, reach - gap / 2.0), spine - 1.1 * gap),
            Stores::Prows => {
                let size = (end - 1.5 * rim).min(1.4 * pitch) - gap;
                ((reach + gap / 2.0, reach + gap / 2.0 + size), 0.54 * (rows - strip))
            }
            Stores::Ends | Stores::Trays => ((reach + 0.6 * gap, reach + end - rim), rows - strip),
        };
        // A store that lies far from its plate makes room for its owner's name.
        let astray = self.design.look.stores == Stores::Middle && !self.upright;
        let near_edge = if astray { across - 0.75 * self.em } else { across };
        let bowl = self.axes.area(along, (-across, near_edge), self.design.look.roundness);
        let target = match self.design.look.stores {
            Stores::Middle => bowl,
            _ => self.axes.area((reach, reach + end), (-across, across), 0.0),
        };
        let grid = self.axes.offset(self.design.shape.columns() as f32 + 1.0, 0.0);
        let count = bowl.centre;
        let name =
            astray.then(|| self.axes.point((along.0 + along.1) / 2.0, across - 0.2 * self.em));
        let hover = self.axes.point(along.0.max(along.1 - 1.2 * pitch), 0.0);
        let note =
            if self.design.look.wood.is_some() { count } else { self.axes.point(along.0, 0.0) };
        let place = Place::Store(self.side);
        Some(Cell { place, bowl, target, count, lone_count: count, name, note, hover, grid })
    }

    fn side_store(&self) -> Cell {
        let Measures { pitch, rim, rows, side, .. } = *self.measures;
        let along = (-self.reach() - 0.2 * pitch, self.reach() + 0.2 * pitch);
        let bowl = self.axes.area(along, (rows + 0.1 * self.em, side - rim), 1.0);
        let beside_count =
            self.axes.along * if self.design.look.wood.is_some() { 0.0 } else { pitch };
        Cell {
            place: Place::Store(self.side),
            bowl,
            target: self.axes.area(along, (rows, side), 0.0),
            count: bowl.centre,
            lone_count: bowl.centre,
            name: None,
            note: bowl.centre + beside_count,
            hover: bowl.centre,
            grid: self.axes.offset(0.0, 4.0),
        }
    }

    pub(super) fn plate(&self) -> Plate {
        let axes = &self.axes;
        let em = self.em;
        let side = self.measures.side;
        let length = self.length();
        let boat = self.design.look.stores == Stores::Prows;
        // A plate is pushed to whichever edge of its room lies that way on the screen.
        let towards = |way: Point| if way.x > 0.0 { Align::Right } else { Align::Left };
        let (along, across, align) = match (self.upright, boat) {
            (true, true) => {
                let edge = axes.centre.x - 0.2 * em;
                ((length - 1.7 * em, length + 0.1 * em), (0.6 * em, edge), towards(axes.across))
            }
            // It stands at the foot of its player's own pits.
            (true, false) => {
                let outer = self.rail_across() + RAIL * em;
                ((length - 0.7 * em, length + 1.1 * em), (-outer, outer), towards(axes.across))
            }
            (false, true) => {
                ((0.0, length), (side - 0.9 * em, side + 0.9 * em), towards(axes.along))
            }
            (false, false) => {
                let along = (0.0, length - 0.5 * em);
                (along, (side - 0.7 * em, side + 1.1 * em), towards(axes.along))
            }
        };
        let rail = self.upright.then(|| {
            let (reach, across) = (self.reach(), self.rail_across());
            // A boat narrows, and leaves its rail no way to the plate.
            let pitch = self.measures.pitch;
            let along = if boat {
                (0.4 * pitch - reach, reach - 0.4 * pitch)
            } else {
                (-reach, length + 0.2 * em)
            };
            axes.area(along, (across, across + RAIL * em), 1.0)
        });
        Plate { room: axes.area(along, across, 0.0), align, rail }
    }

    /// From the middle of an upright board to the inner edge of a rail.
    fn rail_across(&self) -> f32 {
        let Measures { rows, side, .. } = *self.measures;
        match self.design.look.stores {
            Stores::Prows => rows,
            _ => side - RAIL * self.em,
        }
    }
}
