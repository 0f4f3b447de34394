//! Pallanguzhi.

use mancala_rules::family::Pallanguzhi;
use mancala_rules::{AnyPosition, Mark, Rules, Side};

use super::Profile;
use super::ruled::{Ruled, describe_pits};
use crate::network::{Weights, weights};
use crate::tuning;

impl Ruled for Pallanguzhi {
    const PROFILE: Profile = tuning::PALLANGUZHI;

    fn of(position: &AnyPosition) -> Option<Pallanguzhi> {
        if let AnyPosition::Pallanguzhi(position) = *position { Some(position) } else { None }
    }

    /// The network knows only rounds in which every pit is open.
    fn weights(position: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        position.board().marked(Mark::Closed).next().is_none().then(|| weights!("pallanguzhi"))
    }

    #[inline]
    fn describe(&self, mover: Side, input: impl FnMut(u8)) {
        describe_pits(self, mover, input);
    }
}
