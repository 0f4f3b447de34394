//! Ô ăn quan.

use mancala_rules::family::Oanquan;
use mancala_rules::{AnyPosition, Position, Rules, Side};

use super::Profile;
use super::ruled::{Ruled, describe_pits};
use crate::network::{Weights, weights};
use crate::tuning;

impl Ruled for Oanquan {
    const PROFILE: Profile = tuning::OANQUAN;

    fn of(position: &AnyPosition) -> Option<Oanquan> {
        if let AnyPosition::Oanquan(position) = *position { Some(position) } else { None }
    }

    fn weights(_: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        Some(weights!("oanquan"))
    }

    #[inline]
    fn describe(&self, mover: Side, mut input: impl FnMut(u8)) {
        describe_pits(self, mover, &mut input);
        // For each mandarin square, whether it has its mandarin and roughly how large its heap is.
        for square in [mover, !mover].into_iter().filter_map(|side| Oanquan::SHAPE.end(side)) {
            let heap = self.half(square.side())[square.index()];
            input(8 * u8::from(self.has_mandarin(square)) + (heap / 4).min(7));
        }
    }
}
