//! Mancala, Kalah, their relay form avalanche, and Mangala.

use mancala_rules::family::Kalah;
use mancala_rules::{AnyPosition, GameId, Rules, Setting, Side};

use super::Profile;
use super::ruled::{Ruled, describe_pits};
use crate::network::{Weights, weights};
use crate::tuning;

impl Ruled for Kalah {
    const PROFILE: Profile = tuning::KALAH;

    fn of(position: &AnyPosition) -> Option<Kalah> {
        if let AnyPosition::Kalah(position) = *position { Some(position) } else { None }
    }

    fn weights(_: &AnyPosition, rules: &Rules) -> Option<&'static Weights> {
        Some(if rules.game() == GameId::Mangala {
            weights!("mangala")
        } else if rules.is_on(Setting::Relay) {
            weights!("avalanche")
        } else if rules.value(Setting::Leftovers) == "owner" {
            weights!("kalah")
        } else {
            weights!("mancala")
        })
    }

    #[inline]
    fn describe(&self, mover: Side, input: impl FnMut(u8)) {
        describe_pits(self, mover, input);
    }
}
