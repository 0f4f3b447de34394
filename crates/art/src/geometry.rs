//! Points and rounded rectangles, in CSS pixels with `y` downwards.

use std::ops::{Add, Mul, Sub};

use crate::curves::{greater, lesser};

/// A position, or an offset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// The offset of length one, `turns` of a circle clockwise from the right.
    pub fn heading(turns: f32) -> Point {
        // A parabola is close enough to a sine, and saves shipping the real one.
        let wave = |turns: f32| {
            let t = turns - turns.floor() - 0.5;
            16.0 * t * (t.abs() - 0.5)
        };
        Point::new(wave(turns + 0.25), wave(turns)).unit()
    }

    /// The dot product.
    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length one, or zero if it has none.
    pub fn unit(self) -> Point {
        self * (1.0 / (self.length() + 1e-9))
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Point {
        Point::new(-self.y, self.x)
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle with rounded corners, or half of one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// Its middle.
    pub centre: Point,
    /// Half its width and half its height.
    pub half: Point,
    /// The radius of its corners.
    pub corner: f32,
    /// The way to a side that is cut straight, as a half circle's is. Zero if there is none.
    pub flat: Point,
}

impl Area {
    /// A rectangle with square corners.
    pub fn rectangle(centre: Point, half: Point) -> Area {
        Area { centre, half, ..Area::default() }
    }

    /// Half its shorter side.
    pub fn radius(&self) -> f32 {
        lesser(self.half.x, self.half.y)
    }

    /// How far a point lies outside the edge; negative within.
    pub fn distance(&self, point: Point) -> f32 {
        if self.flat == Point::default() {
            return self.whole_distance(point - self.centre, self.half);
        }
        let depth = self.half.dot(self.flat).abs();
        let from_cut = point - self.centre - self.flat * depth;
        let doubled = self.half + Point::new(self.flat.x.abs(), self.flat.y.abs()) * depth;
        self.whole_distance(from_cut, doubled).max(from_cut.dot(self.flat))
    }

    /// The same for an area that is not cut, with its middle at the origin.
    fn whole_distance(&self, offset: Point, half: Point) -> f32 {
        let x = offset.x.abs() - half.x + self.corner;
        let y = offset.y.abs() - half.y + self.corner;
        let beyond = if x > 0.0 && y > 0.0 { Point::new(x, y).length() } else { greater(x, y) };
        beyond - self.corner
    }
}
