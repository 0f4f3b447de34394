//! What the search needs to know of a position.

use mancala_rules::family::{Kalah, Oware};
use mancala_rules::{AnyPosition, Position, Side};

use crate::score::{STONE, WIN, seen_by};

/// A position as the search sees it. A move is its place among the children, which come in the
/// order of [`Position::moves`].
pub(crate) trait Node: Copy + 'static {
    /// The same position, which must be of this family.
    fn of(position: &AnyPosition) -> Self;

    /// Who is to move, in a game that is not over.
    fn mover(&self) -> Side;

    fn key(&self) -> u64;

    fn stores(&self) -> [u8; 2];

    fn for_each_child(&self, visit: impl FnMut(&Self));

    /// South's score, if the game is over.
    fn result(&self) -> Option<i32>;

    /// South's likely score, in a game that is not over.
    fn estimate(&self) -> i32;

    fn repetition_limit(&self) -> Option<u8>;

    /// South's score if the game ends here by repetition.
    fn result_by_repetition(&self) -> i32;
}

/// What tells one family's search from another's.
pub(crate) trait Family: Position + 'static {
    /// Whether the game goes on after the winner is known, so that the margin is the aim.
    const PLAYED_OUT: bool;

    fn of(position: &AnyPosition) -> Self;
}

macro_rules! family {
    ($family:ident, played_out: $played_out:literal) => {
        impl Family for $family {
            const PLAYED_OUT: bool = $played_out;

            fn of(position: &AnyPosition) -> $family {
                let AnyPosition::$family(position) = *position else { unreachable!() };
                position
            }
        }
    };
}

family!(Kalah, played_out: true);
family!(Oware, played_out: false);

/// South's lead in the stores.
pub(crate) fn lead([south, north]: [u8; 2]) -> i32 {
    (i32::from(south) - i32::from(north)) * STONE
}

impl<P: Family> Node for P {
    fn of(position: &AnyPosition) -> P {
        Family::of(position)
    }

    fn mover(&self) -> Side {
        self.turn().map_or(Side::South, |turn| turn.mover())
    }

    fn key(&self) -> u64 {
        Position::key(self)
    }

    fn stores(&self) -> [u8; 2] {
        Position::stores(self)
    }

    fn for_each_child(&self, mut visit: impl FnMut(&P)) {
        Position::for_each_child(self, |_, child| visit(child));
    }

    fn result(&self) -> Option<i32> {
        let winner = self.outcome()?.winner;
        Some(match P::PLAYED_OUT {
            true => lead(Position::stores(self)),
            false => winner.map_or(0, |winner| seen_by(winner, WIN)),
        })
    }

    fn estimate(&self) -> i32 {
        lead(Position::stores(self))
    }

    fn repetition_limit(&self) -> Option<u8> {
        Position::repetition_limit(self)
    }

    fn result_by_repetition(&self) -> i32 {
        let mut ended = *self;
        ended.end_by_repetition(&mut ());
        ended.result().unwrap_or(0)
    }
}
