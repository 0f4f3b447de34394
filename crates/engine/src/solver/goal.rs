//! The positions that a task needs solved, and what their values mean for the side that chooses.

use mancala_rules::{AnyPosition, Game, Setting, Side, Start};

use super::Narrowing;
use super::pits::Pits;
use crate::score::seen_by;

/// A turn with many extra moves is followed only until it has this many ends.
const MOST_ENDS: usize = 64;

/// How far ahead the goals lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Horizon {
    /// The position itself.
    Here,
    /// After each move.
    Move,
    /// After each way to play the whole turn.
    Turn,
}

pub(super) struct Goal {
    /// The moves that lead to it.
    pub(super) moves: Vec<String>,
    pub(super) narrowing: Narrowing,
    pub(super) mover: Side,
    /// The mover leads by so many stones in store.
    lead: i32,
    /// Whether North may take either side of it, by the pie rule.
    pub(super) swappable: bool,
}

impl Goal {
    /// The goals for the side to move, at least as far ahead as `horizon`.
    pub(super) fn all(game: &mut Game, horizon: Horizon) -> Vec<Goal> {
        let mut goals = Vec::new();
        match horizon {
            Horizon::Here if !may_swap(game) => {
                goals.push(Goal::new(&[], game.position(), false));
            }
            _ => Goal::gather(game, horizon, &mut Vec::new(), &mut goals),
        }
        goals
    }

    fn gather(game: &mut Game, horizon: Horizon, moves: &mut Vec<String>, goals: &mut Vec<Goal>) {
        let turn = game.turn();
        for token in game.legal() {
            game.play(&token).expect("the move is legal");
            moves.push(token);
            // Not the game's position, which may already be that of the next round.
            let after = *game.plies().last().expect("it was just played").after();
            let swappable = after.turn().is_some() && may_swap(game);
            let whole_turn = swappable || (horizon == Horizon::Turn && goals.len() < MOST_ENDS);
            if whole_turn && after.turn() == turn {
                Goal::gather(game, horizon, moves, goals);
            } else {
                goals.push(Goal::new(moves, &after, swappable));
            }
            moves.pop();
            game.undo();
        }
    }

    fn new(moves: &[String], position: &AnyPosition, swappable: bool) -> Goal {
        let (board, mover) = (position.board(), position.turn().map_or(Side::South, |t| t.mover()));
        let pits = Pits::of(&board, mover);
        let [south, north] = board.stores().map(i32::from);
        let lead = seen_by(mover, south - north);
        // Whether the mover wins is the question that matters most, so it comes first.
        let narrowing = Narrowing::new(pits, 1 - lead);
        Goal { moves: moves.to_vec(), narrowing, mover, lead, swappable }
    }

    /// The least and the most that `side` can end ahead by.
    pub(super) fn bounds(&self, side: Side) -> (i32, i32) {
        let (lower, upper) = (self.lead + self.narrowing.lower, self.lead + self.narrowing.upper);
        let (lower, upper) = match self.swappable {
            true => (lower.max(-upper).max(0), upper.max(-lower)),
            false => (lower, upper),
        };
        if side == self.mover { (lower, upper) } else { (-upper, -lower) }
    }
}

/// Whether North may swap, now or once South's turn is over.
fn may_swap(game: &Game) -> bool {
    game.rules().is_on(Setting::Pie)
        && matches!(game.start(), Start::Opening { .. })
        && game.plies().iter().all(|ply| ply.mover() == Side::South && ply.round() == 1)
}
