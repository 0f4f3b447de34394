//! The pictures of all the pieces of a board, side by side.

use std::ops::Range;

use crate::curves::ramp;
use crate::piece::{SHADOW, Specimen};
use crate::{Piece, Point};

/// Half the side of a picture, in radii, which leaves room for the shadow.
const FRAME: f32 = 1.75;

/// A row of square pictures, flush at the top: [`LOOKS`](Sheet::LOOKS) pieces, each with its shadow
/// on the wood, then the shadow of a piece in the air, and then any big pieces.
pub struct Sheet {
    /// Each picture's piece, unless it is the shadow, and its radius in pixels.
    pictures: Vec<(Option<Specimen>, f32)>,
}

impl Sheet {
    /// How many different pieces there are.
    pub const LOOKS: u32 = 20;
    /// The picture of the first big piece.
    pub const BIG: u32 = Sheet::LOOKS + 1;

    /// Adds a big piece in each of its colours, with this radius in pixels.
    pub fn add_big(&mut self, piece: &Piece, radius: f32) {
        let looks = 0..piece.colours.len() as u32;
        self.pictures.extend(looks.map(|look| (Some(Specimen::new(piece, look)), radius)));
    }

    /// The side of each picture, in pixels.
    pub fn sides(&self) -> impl Iterator<Item = u32> {
        self.pictures.iter().map(|(_, radius)| 2 * (FRAME * radius).ceil() as u32)
    }

    /// The width and height of the whole row, in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.sides().sum(), self.sides().max().unwrap_or(0))
    }

    /// Some of its rows of pixels, as RGBA bytes.
    pub fn pixels(&self, rows: Range<u32>) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(4 * self.size().0 as usize * rows.len());
        for row in rows {
            for ((specimen, radius), side) in self.pictures.iter().zip(self.sides()) {
                let position = |index: u32| (index as f32 + 0.5 - side as f32 / 2.0) / radius;
                for column in 0..side {
                    let point = Point::new(position(column), position(row));
                    pixels.extend_from_slice(&match specimen {
                        _ if row >= side => [0; 4],
                        Some(specimen) => specimen.pixel(point, 1.0 / radius),
                        None => SHADOW.over(0.0, SHADOW, 0.3 * ramp(1.6, 0.2, point.length())),
                    });
                }
            }
        }
        pixels
    }
}

impl Piece {
    /// Pictures of pieces with this radius in pixels.
    pub fn sheet(&self, radius: f32) -> Sheet {
        let specimens = (0..Sheet::LOOKS).map(|look| Some(Specimen::new(self, look)));
        Sheet { pictures: specimens.chain([None]).map(|specimen| (specimen, radius)).collect() }
    }
}
