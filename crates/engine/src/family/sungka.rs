//! Sungka and Congkak.

use mancala_rules::family::Sungka;
use mancala_rules::{AnyPosition, Rules, Setting, Side};

use super::Profile;
use super::ruled::{Ruled, describe_pits};
use crate::network::{Weights, weights};
use crate::tuning;

impl Ruled for Sungka {
    const PROFILE: Profile = tuning::SUNGKA;

    fn of(position: &AnyPosition) -> Option<Sungka> {
        if let AnyPosition::Sungka(position) = *position { Some(position) } else { None }
    }

    fn weights(_: &AnyPosition, rules: &Rules) -> Option<&'static Weights> {
        Some(match rules.value(Setting::RoundEnd) {
            "row_empty" => weights!("congkak"),
            _ => weights!("sungka"),
        })
    }

    #[inline]
    fn describe(&self, mover: Side, input: impl FnMut(u8)) {
        describe_pits(self, mover, input);
    }
}
