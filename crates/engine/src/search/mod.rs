//! The general search. [`Root`] deepens over the moves of a position, and has a [`Search`] value
//! each of them to one depth. Both can be paused at any node.

mod alpha_beta;
mod eval_cache;
mod evaluator;
mod frame;
mod pruning;
mod root;
mod table;
mod table_line;

use mancala_rules::{AnyPosition, Game};

use crate::endings::Tables;
use crate::family::{MoveIndex, with_node};
use crate::score::Value;
use alpha_beta::AlphaBeta;
pub use evaluator::Evaluation;
pub(crate) use evaluator::Sight;
pub(crate) use root::{Aim, Root};
pub(crate) use table::Table;

/// The scores that matter: those strictly between `alpha` and `beta`.
#[derive(Clone, Copy, Debug)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    const fn above(alpha: i32) -> Window {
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
trait Search {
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
fn for_game(game: &Game, sight: Sight) -> Box<dyn Search> {
    with_node!(game.rules().game(), N => Box::new(AlphaBeta::<N>::new(game, sight)))
}
