//! The things that are sown: glass drops, pebbles, nuts, beans, shells and balls.

use crate::Point;
use crate::curves::{mix, ramp, zigzag};
use crate::light::{Colour, LAMP, MIRROR, Normal};
use crate::noise::{noise, random};

pub(crate) const SHADOW: Colour = Colour(0.008, 0.003, 0.001);

/// The shape and surface of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A drop of coloured glass.
    Glass,
    /// A polished, veined stone.
    Pebble,
    /// A big river stone, flecked and banded with quartz.
    Cobble,
    /// A hard seed, ringed with fine cracks.
    Nut,
    /// A flat, glossy seed with rounded corners and a duller patch on its face.
    Bean,
    /// A cowrie shell, lying either way up.
    Cowrie,
    /// A turned ball.
    Ball,
    /// A flat counter with an outline, which shows against anything.
    Disc,
    /// The same with a star on it, so that it is not read as a nought.
    Star,
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its shape and surface.
    pub form: Form,
    /// The colours it comes in, as `0xRRGGBB`.
    pub colours: &'static [u32],
}

/// One piece, as it happens to lie.
pub(crate) struct Specimen {
    form: Form,
    /// Its number on the sheet, which seeds all that differs from piece to piece.
    look: u32,
    colour: Colour,
    /// The way its length points.
    axis: Point,
    /// Half its length and half its width, in radii.
    half: Point,
    /// How much narrower one end is than the other.
    taper: f32,
}

impl Specimen {
    pub(crate) fn new(piece: &Piece, look: u32) -> Specimen {
        let chance = |aspect| random(look, aspect);
        let (length, width, taper) = match piece.form {
            Form::Glass => (1.0 + 0.06 * chance(1), 0.98 - 0.04 * chance(2), 0.03),
            Form::Pebble => (1.02 + 0.1 * chance(1), 0.98 - 0.08 * chance(2), 0.1 * chance(3)),
            Form::Cobble => (1.1, 0.9, 0.08),
            Form::Nut => (1.02 + 0.08 * chance(1), 0.95 - 0.07 * chance(2), 0.08 * chance(3)),
            Form::Bean => (1.0 + 0.08 * chance(1), 0.88 - 0.08 * chance(2), 0.2 * chance(3)),
            Form::Cowrie => (1.15 + 0.06 * chance(1), 0.88, 0.15),
            Form::Ball | Form::Disc | Form::Star => (0.98, 0.98, 0.0),
        };
        Specimen {
            form: piece.form,
            look,
            colour: Colour::hex(piece.colours[look as usize % piece.colours.len()]),
            axis: Point::heading(look as f32 * 0.382),
            half: Point::new(length, width),
            taper,
        }
    }

    /// A point in the piece's own axes, in which its outline is the unit circle.
    fn own(&self, point: Point) -> Point {
        let along = point.dot(self.axis) / self.half.x;
        let across = point.dot(self.axis.turned()) / (self.half.y * (1.0 - self.taper * along));
        let own = Point::new(along, across);
        let squareness = match self.form {
            Form::Pebble | Form::Cobble => 0.0,
            Form::Bean => 0.45,
            _ => return own,
        };
        let way = own.unit();
        let corner = squareness * way.x * way.x * way.y * way.y;
        own * (1.0 + 0.075 * self.mottle(way + Point::new(3.0, 3.0), 1.1, 1.1) - corner)
    }

    /// The pixel of this width at a point, both in radii from the piece's middle.
    pub(crate) fn pixel(&self, point: Point, pixel: f32) -> [u8; 4] {
        let own = self.own(point);
        let out = own.length();
        let cover = ramp(1.0 + 0.75 * pixel, 1.0 - 0.75 * pixel, out);
        if matches!(self.form, Form::Disc | Form::Star) {
            let mut face = ramp(0.76 + pixel, 0.76 - pixel, out);
            if self.form == Form::Star {
                let from_star = point.x.abs().sqrt() + point.y.abs().sqrt();
                face *= ramp(0.95 - pixel, 0.95 + pixel, from_star);
            }
            return (self.colour * face).over(cover, SHADOW, 0.0);
        }
        let cast = self.own(point + LAMP.tilt * 0.42).length();
        let depth = 0.46 * ramp(1.42, 0.7, cast) + 0.3 * ramp(1.24, 0.92, out);
        // Glass gathers the light into a coloured spot within its own shadow.
        let focus = ramp(0.62, 0.0, (point + LAMP.tilt * 1.42).length());
        let shadow =
            if self.form == Form::Glass { SHADOW + self.colour * (0.8 * focus) } else { SHADOW };
        if cover == 0.0 {
            return SHADOW.over(0.0, shadow, depth);
        }
        let tilt = (self.axis * own.x + self.axis.turned() * own.y) * (1.0 / out.clamp(1.0, 2.0));
        let normal = Normal { tilt, up: (1.0 - tilt.dot(tilt)).abs().sqrt() };
        let colour = match self.form {
            Form::Glass => self.glass(own, normal, pixel),
            Form::Pebble => solid(self.pebble(own), normal, 0.85, 190.0),
            Form::Cobble => solid(self.cobble(own, normal), normal, 0.4, 90.0),
            Form::Nut => solid(self.nut(own, normal), normal, 0.6, 75.0),
            Form::Bean => solid(self.bean(own), normal.flattened(), 0.7, 90.0),
            Form::Cowrie => solid(self.cowrie(own, pixel), normal.flattened(), 0.45, 110.0),
            Form::Ball | Form::Disc | Form::Star => solid(self.colour, normal, 0.8, 120.0),
        };
        if self.form == Form::Glass {
            // A little of what lies below shows through the middle.
            let clear = ramp(0.9, 0.5, out) * ramp(0.3, 0.55, (tilt - MIRROR.tilt * 1.38).length());
            return colour.over(cover * (1.0 - 0.2 * clear), shadow, depth * (1.0 - clear));
        }
        colour.over(cover, shadow, depth)
    }

    /// Noise that differs from piece to piece.
    #[inline(never)]
    fn mottle(&self, own: Point, along: f32, across: f32) -> f32 {
        noise(own.x * along + 17.3 * self.look as f32, own.y * across + 0.5)
    }

    fn glass(&self, own: Point, normal: Normal, pixel: f32) -> Colour {
        // Light goes in on the lamp's side and glows out of the other.
        let glow = ramp(1.15, 0.0, (normal.tilt + LAMP.tilt * 0.72).length());
        let swirl = self.mottle(own + Point::new(0.0, 0.35 * own.x * own.x), 0.8, 2.6);
        let thickness = mix(0.36, 1.0, ramp(0.05, 0.58, normal.up));
        let body = self.colour * ((0.4 + 1.2 * glow * glow + 0.17 * swirl) * thickness);
        let core = Colour::WHITE * (0.13 * glow * glow * glow * glow * thickness);

        let from_spot = normal.tilt - MIRROR.tilt * 1.38;
        let lamp = LAMP.tilt.unit();
        let spot = Point::new(from_spot.dot(lamp) * 1.6, from_spot.dot(lamp.turned())).length();
        let spot = 0.92 * ramp(0.27 + pixel, 0.15 - pixel, spot);
        let sky = 0.13 * ramp(0.0, 0.9, normal.tilt.dot(lamp)) * ramp(0.2, 0.5, normal.up);
        (body + core).towards(Colour::WHITE, (spot + sky).clamp(0.0, 1.0))
    }

    fn pebble(&self, own: Point) -> Colour {
        let cloud = self.mottle(own, 1.3, 1.9);
        let vein =
            ramp(0.13, 0.0, (own.x * 0.7 + 0.45 * cloud + 1.6 * random(self.look, 4) - 0.8).abs());
        let stone = self.colour * (1.0 + 0.42 * cloud + 0.26 * self.mottle(own, 6.0, 6.0));
        stone.towards(Colour::WHITE, 0.3 * vein * random(self.look, 7))
    }

    fn cobble(&self, own: Point, normal: Normal) -> Colour {
        let (cloud, fleck) = (self.mottle(own, 1.6, 2.2), self.mottle(own, 15.0, 15.0));
        let layer = own.x + 0.4 * normal.up + 0.09 * cloud + 0.02 * self.mottle(own, 7.0, 7.0);
        let band = |at: f32, width: f32| ramp(width, 0.4 * width, (layer - at).abs());
        let quartz = 0.7 * band(0.62, 0.085) + 0.35 * band(0.38, 0.035);
        let stone = self.colour * (1.0 + 0.35 * cloud + 0.22 * fleck);
        stone.towards(Colour::WHITE, quartz * (0.85 + 0.15 * fleck))
    }

    fn nut(&self, own: Point, normal: Normal) -> Colour {
        let cloud = self.mottle(own, 1.4, 1.4);
        let latitude = own.x * 0.9 + 0.45 * normal.up + 0.04 * cloud;
        let crack = ramp(0.55, 1.0, zigzag(latitude * 4.2));
        let scar = ramp(0.26, 0.06, (own - Point::new(0.7, 0.0)).length()) * random(self.look, 5);
        let shell = self.colour * (1.0 + 0.17 * cloud - 0.13 * crack);
        shell.towards(self.colour * Colour(0.42, 0.26, 0.14), scar)
    }

    fn bean(&self, own: Point) -> Colour {
        let rim = ramp(0.12, 0.0, (own.length() - 0.64).abs());
        let face = ramp(0.64, 0.5, own.length());
        self.colour * (1.0 + 0.3 * self.mottle(own, 1.6, 1.6) + 0.45 * face - 0.35 * rim)
    }

    fn cowrie(&self, own: Point, pixel: f32) -> Colour {
        let shell = self.colour * (1.0 + 0.05 * self.mottle(own, 2.0, 2.0));
        if random(self.look, 6) < 0.4 {
            // The back: a grey dome in a golden ring.
            let ring = Point::new(own.x + 0.06, own.y * 1.1).length();
            let dome = shell.towards(shell * Colour(0.78, 0.74, 0.68), ramp(0.64, 0.42, ring));
            return dome
                .towards(Colour(0.86, 0.47, 0.09), 0.7 * ramp(0.12, 0.0, (ring - 0.62).abs()));
        }
        // The mouth: a curved slit between two rows of teeth.
        let from_slit = (own.y + 0.13 * (own.x * own.x - 0.5)).abs();
        let tooth = zigzag(own.x * 3.2) * ramp(0.95, 0.6, own.x.abs());
        let gape = 0.05 + 0.1 * tooth + 0.04 * own.x * own.x;
        let crease = ramp(0.44, 0.05, from_slit) * (0.15 + 0.6 * tooth);
        let lips = shell.towards(Colour(0.5, 0.3, 0.12), crease);
        lips.towards(Colour(0.07, 0.03, 0.012), ramp(gape + pixel, gape - pixel, from_slit))
    }
}

/// An opaque body under the lamp, with some light thrown back from the wood.
#[inline(never)]
fn solid(colour: Colour, normal: Normal, gloss: f32, polish: f32) -> Colour {
    let bounce = ramp(0.3, 0.75, -normal.tilt.dot(LAMP.tilt));
    let light = Colour::WHITE * (0.1 + 0.2 * normal.up + 0.6 * normal.lit());
    let gleam = gloss * normal.gleam(polish) + 0.035 * normal.gleam(7.0);
    colour * (light + Colour(0.17, 0.11, 0.06) * bounce) + Colour::WHITE * gleam
}
