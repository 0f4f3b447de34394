//! What a review can tell a learner besides their mistakes: how well they played, what they found,
//! and which mistakes they could have seen.

use mancala_rules::{AnyPosition, Side};

use super::{Review, Scale};
use crate::{Line, STONE, Unit};

/// A beginner sees their own turn and the reply, and so many moves of each.
const MOVES_SEEN: usize = 3;

/// What a mistake has visibly lost once the other player has replied. A worse loss is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlainLoss {
    /// So many pieces, against the best move.
    Pieces(u32),
    /// The game is lost by then, or the best move would have won it.
    Game,
}

impl Review {
    /// How well a player chose, from 0 to 100, once their positions have been analysed.
    ///
    /// A move scores `100 × (1 − loss)²`, where `loss` is the [share](Scale::share) that it gave
    /// up, as a part of [`FULL`](Scale::FULL) and 1 at most. The accuracy is the mean over the
    /// positions in which the choice made a difference, or `None` if there were none.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        let share = |line: &Line| self.scale.share(line.into());
        let score = |(index, token): (usize, &str)| {
            let lines = self.lines(index);
            let (best, worst) = (share(lines.first()?), share(lines.last()?));
            let played = share(lines.iter().find(|line| line.token() == token)?);
            let kept = Scale::FULL - (best - played).clamp(0, Scale::FULL);
            (best > worst).then_some(f64::from(kept * kept) / f64::from(Scale::FULL.pow(2)))
        };
        let moves = self.game.plies().iter().map(|ply| ply.token()).enumerate();
        let scores: Vec<f64> = moves
            .filter(|&(index, _)| self.chooser(index) == Some(side))
            .filter_map(score)
            .collect();
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        (!scores.is_empty()).then_some((100.0 * mean).round() as u32)
    }

    /// If the move with this index was the only good one among three or more, the
    /// [share](Scale::share) that the next best would have lost. Less than a tenth is no find.
    pub fn find(&self, index: usize) -> Option<i32> {
        let [best, second, _, ..] = self.lines(index) else { return None };
        let gap = self.judge(index, second.token())?.weight;
        let was_played = self.game.plies().get(index)?.token() == best.token();
        (was_played && gap >= Scale::FULL / 10).then_some(gap)
    }

    /// What the move with this index loses by the end of the reply, if it was a mistake and that is
    /// at least a clear lead: a sixteenth of the game's pieces.
    pub fn plain_loss(&self, index: usize) -> Option<PlainLoss> {
        let (mover, lines) = (self.mistake(index)?.mover, self.lines(index));
        let played = self.game.plies()[index].token();
        let played = lines.iter().find(|line| line.token() == played)?;
        let [best, played] = [&lines[0], played].map(|line| self.after_reply(index, line));
        let winner = |end: &AnyPosition| end.outcome().and_then(|outcome| outcome.winner);
        if winner(&best) != winner(&played)
            && (winner(&best) == Some(mover) || winner(&played) == Some(!mover))
        {
            return Some(PlainLoss::Game);
        }
        let lost = self.lead(&best, mover) - self.lead(&played, mover);
        (lost * STONE >= self.scale.clear).then_some(PlainLoss::Pieces(lost.unsigned_abs()))
    }

    /// Where a line of this position stands after the mover's turn and the reply, or as much of
    /// them as a beginner sees.
    fn after_reply(&self, position: usize, line: &Line) -> AnyPosition {
        let mut game = self.game.clone();
        while game.plies().len() > position {
            game.undo();
        }
        let (mut tokens, round) = (line.moves.iter(), game.round());
        for _ in 0..2 {
            let turn = game.turn();
            for _ in 0..MOVES_SEEN {
                let goes_on = game.turn() == turn && game.round() == round;
                if !goes_on || tokens.next().is_none_or(|token| game.play(token).is_err()) {
                    break;
                }
            }
            if game.turn() == turn {
                break;
            }
        }
        game.plies().last().map_or(game.position(), |ply| ply.after()).to_owned()
    }

    /// How many more pieces `side` has than the other player.
    fn lead(&self, position: &AnyPosition, side: Side) -> i32 {
        let board = position.board();
        let pieces = |side: Side| match self.scale.unit {
            Unit::Stones => position.scores()[side],
            Unit::Advantage => {
                board.half(side).iter().chain([&board.stores()[side]]).copied().map(i32::from).sum()
            }
        };
        pieces(side) - pieces(!side)
    }
}
