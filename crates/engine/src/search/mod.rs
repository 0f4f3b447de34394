//! Alpha-beta search of one position to one depth, which can be left and taken up again.

mod alpha_beta;
mod eval_cache;
mod evaluator;
mod frame;
mod pruning;
mod table;

use mancala_rules::{AnyPosition, Game};

use crate::endings::Tables;
use crate::family::{MoveIndex, with_node};
use crate::score::Value;
use alpha_beta::AlphaBeta;
pub use evaluator::Evaluation;
pub(crate) use evaluator::Sight;
pub(crate) use table::Table;

/// The scores that matter: those strictly between `alpha` and `beta`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    pub(crate) const fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl std::ops::Neg for Window {
    type Output = Window;

    fn neg(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// A search of any family. Its windows and values are South's.
pub(crate) trait Search {
    /// Sets out to value a position that is one move on from the game's, as part of a search of
    /// the game's position that goes `moves` deep.
    fn begin(&mut self, table: &Table, position: &AnyPosition, moves: u8, window: Window);

    /// Looks positions up in these tables from now on.
    fn consult(&mut self, tables: &Tables, game: &Game);

    /// Searches on until the value is known or the count of nodes reaches `until`.
    fn resume(&mut self, table: &mut Table, until: u64) -> Option<Value>;

    /// The best line, as indices among the legal moves, if the value fell within the window.
    fn line(&self) -> &[MoveIndex];

    /// How many positions have been made so far.
    fn nodes(&self) -> u64;
}

/// The search for a game's family.
pub(crate) fn for_game(game: &Game, sight: Sight) -> Box<dyn Search> {
    with_node!(game.rules().game(), N => Box::new(AlphaBeta::<N>::new(game, sight)))
}
