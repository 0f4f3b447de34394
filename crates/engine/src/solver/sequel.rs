//! Lengthening a proved line where the tables no longer hold the play behind its value.

use mancala_rules::{Game, Pit};

use super::Solver;
use super::pits::Pits;
use crate::score::seen_by;
use crate::{Line, STONE};

/// A line is carried through the turn, the reply and the turn after: what explains a move.
const TURNS: usize = 3;
/// The most work for one line.
const NODES: u64 = 20_000;

impl Solver {
    /// Adds best play to a proved `line` of `game`, in which no swap can come.
    pub(super) fn lengthen(&mut self, line: &mut Line, mut game: Game) {
        let (Some(first), round) = (game.turn(), game.round()) else { return };
        let (mut last, mut turns, until) = (first, 1, self.proofs[0].nodes + NODES);
        for index in 0.. {
            let Some(turn) = game.turn().filter(|_| game.round() == round) else { return };
            if turn != last {
                turns += 1;
                last = turn;
            }
            if turns > TURNS {
                return;
            }
            if index == line.moves.len() {
                let (board, mover) = (game.board(), turn.mover());
                let [south, north] = board.stores().map(i32::from);
                // Best play keeps the line's margin, so one proof finds a move that does.
                let margin = seen_by(first.mover(), line.score / STONE);
                let (pits, value) =
                    (Pits::of(&board, mover), seen_by(mover, margin - south + north));
                let Some(pit) = self
                    .best_move(pits)
                    .or_else(|| Some(self.proofs[0].run(pits, value, &self.known, until)?.pit))
                else {
                    return;
                };
                line.moves.push(board.shape().name(Pit::new(mover, pit)));
            }
            game.play(&line.moves[index]).expect("the line is legal");
        }
    }
}
