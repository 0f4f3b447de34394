//! Colours, and the one lamp that lights everything.

use std::ops::{Add, Mul};

use crate::Point;
use crate::curves::mix;

/// The way to the lamp, which hangs above the top left of the screen.
pub(crate) const LAMP: Normal = Normal { tilt: Point::new(-0.38, -0.58), up: 0.72 };
/// The facing that mirrors the lamp into the eye.
pub(crate) const MIRROR: Normal = Normal { tilt: Point::new(-0.205, -0.313), up: 0.927 };

/// A direction in space, of length one.
#[derive(Clone, Copy)]
pub(crate) struct Normal {
    pub(crate) tilt: Point,
    pub(crate) up: f32,
}

impl Normal {
    /// The facing of a surface that falls by `fall` for each unit it runs.
    pub(crate) fn of(fall: Point) -> Normal {
        let up = 1.0 / (1.0 + fall.dot(fall)).sqrt();
        Normal { tilt: fall * up, up }
    }

    /// The facing of a body that is flatter than a ball, where a ball faces this way.
    pub(crate) fn flattened(self) -> Normal {
        Normal::of(self.tilt * (0.6 / (self.up + 0.02)))
    }

    fn dot(self, other: Normal) -> f32 {
        self.tilt.dot(other.tilt) + self.up * other.up
    }

    /// The lamp's light on this surface, where a level one gets 1.
    pub(crate) fn lit(self) -> f32 {
        (self.dot(LAMP) / LAMP.up).clamp(0.0, 2.0)
    }

    /// The lamp's reflection, from 0 to 1. The higher the polish, the smaller it is.
    pub(crate) fn gleam(self, polish: f32) -> f32 {
        let spread = 1.0 + polish * (1.0 - self.dot(MIRROR));
        1.0 / (spread * spread)
    }
}

/// An amount of light. It is the square of what a screen is sent, which is near enough to sRGB.
#[derive(Clone, Copy)]
pub(crate) struct Colour(pub(crate) f32, pub(crate) f32, pub(crate) f32);

impl Colour {
    pub(crate) const WHITE: Colour = Colour(1.0, 0.98, 0.94);

    /// From `0xRRGGBB`.
    pub(crate) fn hex(rgb: u32) -> Colour {
        let channel = |shift: u32| (rgb >> shift & 255) as f32 / 255.0;
        let colour = Colour(channel(16), channel(8), channel(0));
        colour * colour
    }

    pub(crate) fn towards(self, to: Colour, share: f32) -> Colour {
        Colour(mix(self.0, to.0, share), mix(self.1, to.1, share), mix(self.2, to.2, share))
    }

    /// A pixel that this colour covers in part, over a shadow that fills some of the rest.
    pub(crate) fn over(self, cover: f32, shadow: Colour, depth: f32) -> [u8; 4] {
        let opacity = cover + depth * (1.0 - cover);
        let share = cover / (opacity + 1e-6);
        let byte = |below: f32, top: f32| (255.0 * mix(below.sqrt(), top.sqrt(), share)) as u8;
        let alpha = (255.0 * opacity + 0.5) as u8;
        [byte(shadow.0, self.0), byte(shadow.1, self.1), byte(shadow.2, self.2), alpha]
    }
}

impl Add for Colour {
    type Output = Colour;

    fn add(self, other: Colour) -> Colour {
        Colour(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Mul for Colour {
    type Output = Colour;

    fn mul(self, other: Colour) -> Colour {
        Colour(self.0 * other.0, self.1 * other.1, self.2 * other.2)
    }
}

impl Mul<f32> for Colour {
    type Output = Colour;

    fn mul(self, factor: f32) -> Colour {
        Colour(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}
