//! How a request shares its time between building the tables and searching.

use mancala_rules::Game;

use super::{Endings, stones_on_board};
use crate::search::Root;

/// The tables are built once a game has come within so many stones of them.
const STONES_AHEAD: usize = 12;

/// Decides which steps of one request go to the tables.
pub(crate) struct Schedule {
    /// The stones on the game's board.
    stones: usize,
    urgency: Urgency,
    steps: u32,
}

/// How much of its time a request can spare.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// Nobody is waiting.
    Idle,
    Usual,
    /// It is measured by its depth, so it uses the tables only as far as they are built.
    FixedDepth,
}

impl Schedule {
    /// The schedule of a request, if its game has tables.
    pub(crate) fn new(game: &Game, urgency: Urgency) -> Option<Schedule> {
        let stones = stones_on_board(game);
        Endings::serves(game).then_some(Schedule { stones, urgency, steps: 0 })
    }

    /// Takes this step for the tables if it is their turn, and returns whether it was.
    pub(crate) fn build(&mut self, endings: &mut Endings, root: &mut Root) -> bool {
        let Some(build) = endings.of(root.game()) else { return false };
        if self.steps == 0 {
            root.consult(build.tables());
        }
        self.steps += 1;
        if build.has_reached(self.stones)
            || root.depth() == 0
            || self.urgency == Urgency::FixedDepth
        {
            return false;
        }
        let is_turn = if self.stones <= build.most_stones() {
            // The position's own table will say more than any search, and the last iteration waits for it.
            !self.steps.is_multiple_of(8) || root.is_at_last_depth()
        } else if self.urgency == Urgency::Idle {
            !self.steps.is_multiple_of(8)
        } else {
            self.stones <= build.most_stones() + STONES_AHEAD && self.steps.is_multiple_of(2)
        };
        if is_turn && build.step() {
            root.consult(build.tables());
        }
        is_turn
    }
}
