//! Lines drawn on wood by hand.

use crate::curves::{mix, ramp};
use crate::noise::noise;
use crate::{Area, Point};

/// How far chalk strays or is smudged from its line, in pits.
const REACH: f32 = 0.2;

/// How much of the wood at a point the chalk hides, from 0 to 1. Each stroke follows the edge of an
/// area, so one without width is a straight line.
pub(crate) fn cover(strokes: &[Area], point: Point, pitch: f32, pixel: f32) -> f32 {
    let (at, pixel) = (point * (1.0 / pitch), pixel / pitch);
    let mut bare = 1.0;
    for (nth, stroke) in strokes.iter().enumerate() {
        if stroke.distance(point).abs() > REACH * pitch {
            continue;
        }
        let vary = |frequency: f32, aspect: f32| {
            noise(at.x * frequency + 31.7 * nth as f32, at.y * frequency + 19.3 * aspect)
        };
        let wobble = Point::new(vary(0.8, 1.0), vary(0.8, 2.0)) * (0.02 * pitch);
        let off = stroke.distance(point + wobble).abs() / pitch;
        let pressure = vary(1.7, 3.0);
        // Chalk catches only on the high spots, which is most plain at the edge of a line.
        let tooth = (vary(38.0, 4.0) + 0.6 * vary(83.0, 5.0)) * ramp(0.06, 0.01, pixel);
        let width = 0.021 + 0.005 * pressure + 0.007 * tooth;
        let line = ramp(width + 0.006 + 0.6 * pixel, width - 0.006 - 0.6 * pixel, off);
        let line = line * mix(0.3, 0.92, ramp(-1.1, 0.4, tooth + 0.5 * pressure));
        let dust = ramp(0.8 * REACH, 0.0, off) * (0.022 + 0.016 * vary(3.1, 6.0) + 0.012 * tooth);
        bare *= (1.0 - line) * (1.0 - dust.max(0.0));
    }
    1.0 - bare
}
