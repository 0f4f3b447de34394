//! Bao la Kiswahili and Bao la Kujifunza.

use mancala_rules::family::Bao;
use mancala_rules::{AnyPosition, Position, Rules, Side};

use super::Profile;
use super::ruled::Ruled;
use crate::network::{Weights, weights};
use crate::tuning;

impl Ruled for Bao {
    const PROFILE: Profile = tuning::BAO;

    fn of(position: &AnyPosition) -> Option<Bao> {
        if let AnyPosition::Bao(position) = *position { Some(position) } else { None }
    }

    fn weights(_: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        Some(weights!("bao"))
    }

    #[inline]
    fn describe(&self, mover: Side, mut input: impl FnMut(u8)) {
        // The two stages are as good as two games, so each has its own rows.
        let stage = 32 * u8::from(self.stores()[mover] > 0);
        let mut input = |value: u8| input(stage + value.min(31));
        for side in [mover, !mover] {
            let (own, other) = (self.half(side), self.half(!side));
            (0..8).for_each(|pit| input(flagged(own[pit], other[7 - pit] > 0)));
            (8..16).for_each(|pit| input(own[pit]));
            input(self.house(side).map_or(0, |house| own[house.index()]));
            input(self.stores()[side]);
        }
        input(u8::from(self.must_capture()) * 2 + u8::from(self.blocked().is_some()));
    }
}

/// A count and a yes or no, as one input of 32 levels.
#[inline]
fn flagged(count: u8, flag: bool) -> u8 {
    count.min(15) + 16 * u8::from(flag)
}
