//! Omweso.

use mancala_rules::family::Omweso;
use mancala_rules::{AnyPosition, Position, Rules, Side};

use super::Profile;
use super::ruled::{Ruled, flagged};
use crate::network::{Weights, weights};

impl Ruled for Omweso {
    const PROFILE: Profile = Profile { inputs: 35, levels: 32, swing: 500 };

    fn of(position: &AnyPosition) -> Option<Omweso> {
        if let AnyPosition::Omweso(position) = *position { Some(position) } else { None }
    }

    fn weights(_: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        Some(weights!("omweso"))
    }

    #[inline]
    fn describe(&self, mover: Side, mut input: impl FnMut(u8)) {
        let is_exposed = |half: &[u8], column: usize| (half[column] > 0) & (half[column + 8] > 0);
        for side in [mover, !mover] {
            let (own, other) = (self.half(side), self.half(!side));
            (0..8).for_each(|pit| input(flagged(own[pit], is_exposed(other, 7 - pit))));
            (0..8).for_each(|pit| input(flagged(own[pit + 8], is_exposed(own, pit))));
            input(own.iter().map(|&count| u8::from(count > 1)).sum());
        }
        input(self.half(mover).iter().sum::<u8>() / 2);
    }
}
