//! What the search knows of each family: its positions, what its network sees of them, and how
//! boldly it may be pruned.

mod bao;
mod kalah;
mod namnam;
mod oanquan;
mod omweso;
mod oware;
mod pallanguzhi;
mod ruled;
mod sungka;
mod toguz;

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, GameId, Rules, Side};

use crate::endings::Ending;
use crate::network::Weights;
use crate::tuning::Profile;
pub(crate) use omweso::is_set_up_due;
pub(crate) use oware::PackedOware;
pub(crate) use toguz::PackedToguz;

/// A move, as its index in the order of [`Position::moves`](mancala_rules::Position::moves). With
/// its choices to reverse, a position of Omweso can have hundreds.
pub(crate) type MoveIndex = u16;

/// A position as the search sees it. Its children come in the order of their [`MoveIndex`].
pub(crate) trait Node: Copy + 'static {
    const PROFILE: Profile;

    /// The same position, which must be of this family.
    fn of(position: &AnyPosition, rules: &Rules) -> Self;

    /// Who is to move, in a game that is not over.
    fn mover(&self) -> Side;

    fn key(&self) -> u64;

    /// The same for positions that repeat each other.
    #[inline]
    fn repetition_key(&self) -> u64 {
        self.key()
    }

    /// See [`Position::progress`](mancala_rules::Position::progress).
    fn progress(&self) -> [u8; 2];

    /// Visits the children of a game that is not over, until told to stop.
    fn for_each_child(&self, visit: impl FnMut(&Self) -> ControlFlow<()>);

    /// South's score, if the game is over.
    fn result(&self) -> Option<i32>;

    /// South's score by counting what has been won.
    fn lead(&self) -> i32;

    /// Tells each of the network's inputs in turn, as the mover sees them.
    fn describe(&self, input: impl FnMut(u8));

    /// The weights that were fitted to the rules most like these, if any are alike enough.
    fn weights(position: &AnyPosition, rules: &Rules) -> Option<&'static Weights>;

    /// Which occurrence of this position ends the game, if any does.
    fn repetition_limit(&self) -> Option<u8>;

    /// South's score if the game ends here by repetition.
    fn result_by_repetition(&self) -> i32;

    /// The position as the endgame tables see it, if it has few enough stones to be in them.
    #[inline]
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// The same position in a game that does not stop when a player has more than half the
    /// stones. Networks learn from such games, so that the stores need not matter to them.
    #[cfg(feature = "train")]
    fn played_out(self) -> Self {
        self
    }
}

/// Evaluates `$body` with `$node` as the [`Node`] type of a [`GameId`].
macro_rules! with_node {
    ($game:expr, $node:ident => $body:expr) => {
        with_node!(@match $game, $node, $body;
            Mancala | Kalah | Mangala => mancala_rules::family::Kalah,
            Oware | Wari => $crate::family::PackedOware,
            Sungka | Congkak => mancala_rules::family::Sungka,
            Toguz => $crate::family::PackedToguz<9>,
            Bestemshe => $crate::family::PackedToguz<5>,
            Namnam => mancala_rules::family::Namnam,
            Bao | BaoKujifunza => mancala_rules::family::Bao,
            Omweso => mancala_rules::family::Omweso,
            Pallanguzhi => mancala_rules::family::Pallanguzhi,
            Oanquan => mancala_rules::family::Oanquan
        )
    };
    (@match $game:expr, $node:ident, $body:expr; $($($name:ident)|+ => $type:ty),+) => {
        match $game {
            $($(mancala_rules::GameId::$name)|+ => {
                type $node = $type;
                $body
            })+
            _ => unreachable!("every game has a search"),
        }
    };
}
pub(crate) use with_node;

pub(crate) fn profile(game: GameId) -> Profile {
    with_node!(game, N => N::PROFILE)
}

/// A hash of a few words.
#[inline]
fn mix<const N: usize>(words: [u64; N]) -> u64 {
    let step = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        product ^ product >> 32
    };
    step(words.into_iter().fold(0x6A09_E667_F3BC_C909, step), 0)
}

#[cfg(test)]
mod tests;
