//! Families that are searched through `mancala-rules` itself.

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, Position, Rules, Side};

use super::{Node, Profile};
use crate::network::Weights;
use crate::score::{STONE, WIN, lead_in_scores, seen_by};

/// The part of [`Node`] that the rules do not supply.
pub(crate) trait Ruled: Position + 'static {
    const PROFILE: Profile;

    fn of(position: &AnyPosition) -> Option<Self>;

    fn weights(position: &AnyPosition, rules: &Rules) -> Option<&'static Weights>;

    fn describe(&self, mover: Side, input: impl FnMut(u8));
}

/// Tells the mover's pits, then the opponent's.
#[inline]
pub(super) fn describe_pits(position: &impl Position, mover: Side, mut input: impl FnMut(u8)) {
    for side in [mover, !mover] {
        position.half(side).iter().for_each(|&count| input(count));
    }
}

/// On four rows captures stay in play, and the stores hold seeds yet to be brought in.
const fn has_scoring_stores<P: Position>() -> bool {
    P::SHAPE.rows() == 2
}

impl<P: Ruled> Node for P {
    const PROFILE: Profile = P::PROFILE;

    fn of(position: &AnyPosition, _: &Rules) -> P {
        Ruled::of(position).expect("a game keeps to one family")
    }

    #[inline]
    fn mover(&self) -> Side {
        self.turn().map_or(Side::South, |turn| turn.mover())
    }

    #[inline]
    fn key(&self) -> u64 {
        Position::key(self)
    }

    #[inline]
    fn repetition_key(&self) -> u64 {
        Position::key(&self.for_repetition())
    }

    #[inline]
    fn progress(&self) -> [u8; 2] {
        Position::progress(self)
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(&P) -> ControlFlow<()>) {
        let mut wanted = true;
        Position::for_each_child(self, |_, child| {
            if wanted {
                wanted = visit(child).is_continue();
            }
        });
    }

    #[inline]
    fn result(&self) -> Option<i32> {
        let winner = self.outcome()?.winner;
        if has_scoring_stores::<P>() {
            return Some(self.lead());
        }
        Some(winner.map_or(0, |winner| seen_by(winner, WIN)))
    }

    #[inline]
    fn lead(&self) -> i32 {
        let stored = lead_in_scores(self.scores());
        if has_scoring_stores::<P>() {
            return stored;
        }
        let on_board = |side| i32::from(self.half(side).iter().sum::<u8>()) * STONE;
        stored + on_board(Side::South) - on_board(Side::North)
    }

    #[inline]
    fn describe(&self, input: impl FnMut(u8)) {
        Ruled::describe(self, self.mover(), input);
    }

    fn weights(position: &AnyPosition, rules: &Rules) -> Option<&'static Weights> {
        <P as Ruled>::weights(position, rules)
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        Position::repetition_limit(self)
    }

    fn result_by_repetition(&self) -> i32 {
        let mut ended = *self;
        ended.end_by_repetition(&mut ());
        ended.result().unwrap_or(0)
    }
}
