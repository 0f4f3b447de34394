//! Nam-nam.

use mancala_rules::family::Namnam;
use mancala_rules::{AnyPosition, Position, Rules, Side};

use super::Profile;
use super::ruled::{Ruled, describe_pits};
use crate::network::{Weights, weights};
use crate::tuning;

impl Ruled for Namnam {
    const PROFILE: Profile = tuning::NAMNAM;

    fn of(position: &AnyPosition) -> Option<Namnam> {
        if let AnyPosition::Namnam(position) = *position { Some(position) } else { None }
    }

    /// The network knows only rounds in which each player owns their own row.
    fn weights(position: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        let board = position.board();
        Namnam::SHAPE.pits().all(|pit| board.owner(pit) == pit.side()).then(|| weights!("namnam"))
    }

    #[inline]
    fn describe(&self, mover: Side, input: impl FnMut(u8)) {
        describe_pits(self, mover, input);
    }
}
