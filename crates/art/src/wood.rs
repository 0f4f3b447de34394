//! Timber. The grain is solid, so the rings bend round whatever is carved out of it.

use crate::Point;
use crate::curves::ramp;
use crate::light::Colour;
use crate::noise::{noise, random};

/// A kind of wood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wood {
    /// The pale part of a ring, as `0xRRGGBB`.
    pub early: u32,
    /// The dark part.
    pub late: u32,
    /// The number of rings in the width of a pit.
    pub rings: f32,
    /// How open the pores are, from 0 to 1.
    pub pores: f32,
}

impl Wood {
    /// Whether dark writing reads better on it than pale.
    pub fn is_pale(&self) -> bool {
        let [_, _, green, _] = self.early.to_be_bytes();
        green > 150
    }

    /// The colour at a depth below a point of the plank, whose length runs along `x`. All is
    /// measured in pits, and so is the size of a `pixel`.
    pub(crate) fn colour(&self, at: Point, depth: f32, pixel: f32) -> Colour {
        let seed = (self.early % 61) as f32;
        let drift = noise(at.x * 0.33 + seed, at.y * 0.6);
        let across = at.y + 0.11 * drift + 0.12 * depth;
        // The plank is sawn a little askew to the heart of the tree, which draws the arches.
        let from_heart = Point::new(across - 0.35, 1.15 + 0.085 * at.x + 0.1 * drift - 0.6 * depth);
        let radius = from_heart.length();

        // Detail finer than a pixel would only sparkle.
        let visible = |frequency: f32| ramp(1.6, 0.4, frequency * pixel);
        let fibre = noise(at.x * 1.7, across * 42.0) * visible(42.0);
        let pore = ramp(0.35, 0.9, noise(at.x * 8.0 + 3.0 * fibre, across * 105.0));
        let streak = noise(at.x * 0.22 - seed, radius * 3.7);

        let age = radius * self.rings + 1.1 * streak + 0.09 * fibre;
        let season = age - age.floor();
        let harshness = 0.35 + 0.65 * random(age as u32, self.late);
        let ring = season * season * ramp(1.0, 0.8, season) * harshness;
        let darkness = 0.27 + 0.7 * ring + 0.2 * streak + 0.12 * fibre;
        let colour =
            Colour::hex(self.early).towards(Colour::hex(self.late), darkness.clamp(0.0, 1.0));
        colour * (1.0 - self.pores * pore * (0.25 + 0.5 * season) * visible(70.0))
    }
}
