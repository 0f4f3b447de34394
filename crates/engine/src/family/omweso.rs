//! Omweso.

use mancala_rules::family::Omweso;
use mancala_rules::{AnyPosition, Position, Rules, Side};

use super::Profile;
use super::ruled::Ruled;
use crate::network::{Weights, weights};
use crate::tuning;

const COLUMNS: usize = 8;

impl Ruled for Omweso {
    const PROFILE: Profile = tuning::OMWESO;

    fn of(position: &AnyPosition) -> Option<Omweso> {
        if let AnyPosition::Omweso(position) = *position { Some(position) } else { None }
    }

    fn weights(_: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        Some(weights!("omweso"))
    }

    #[inline]
    fn describe(&self, mover: Side, mut input: impl FnMut(u8)) {
        for side in [mover, !mover] {
            let (front, back) = self.half(side).split_at(COLUMNS);
            let mut exposed = 0;
            // Whole columns make half as many inputs as pits, and speed counts most in this game.
            for (&front, &back) in front.iter().zip(back) {
                input(front.min(7) * 8 + back.min(7));
                exposed += (front + back) * u8::from(front.min(back) > 0);
            }
            input(exposed);
        }
        input(self.half(mover).iter().sum());
    }
}

pub(crate) fn is_set_up_due(position: &AnyPosition) -> bool {
    matches!(position, AnyPosition::Omweso(omweso) if omweso.is_set_up_due())
}
