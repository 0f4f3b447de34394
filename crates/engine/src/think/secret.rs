//! A choice that is made without seeing the opponent's. Every pair of choices is searched, and the
//! scores form a [matrix game](super::matrix).

use mancala_rules::{Game, Side, Turn};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::{Brief, matrix};
use crate::moves::choices;
use crate::{Line, STONE};

/// Scores behind a secret choice can be wrong by several stones. Trusting them could settle on
/// one choice, and an opponent who had learned the answer to it would win every time.
const DOUBT: u32 = 10 * STONE as u32;

/// The mover's choices are the rows of the matrix, and the opponent's are its columns.
pub(super) struct Secret {
    own: Vec<String>,
    other: Vec<String>,
}

impl Secret {
    /// `None` if the choice among `own` is an open one. A choice that the opponent has already made
    /// in secret is taken back unseen.
    pub(super) fn of(game: &mut Game, own: &[String], random: &mut Pcg32) -> Option<Secret> {
        let turn = game.turn()?;
        // South's set-up cannot be judged alone, even where North will see it.
        let is_first_set_up = turn.mover() == Side::South && game.legal().is_empty();
        let other = if turn == Turn::Blind {
            game.undo();
            choices(game, random)
        } else if turn == Turn::Both || is_first_set_up {
            game.play(&own[0]).expect("the move is legal");
            let other = choices(game, random);
            game.undo();
            other
        } else {
            return None;
        };
        Some(Secret { own: own.to_vec(), other })
    }

    /// Every pair of choices, row by row, each with South's first. The mover is `side`.
    pub(super) fn pairs(&self, side: Side) -> Vec<Vec<String>> {
        let mut pairs = Vec::new();
        for own in &self.own {
            for other in &self.other {
                pairs.push(match side {
                    Side::South => vec![own.clone(), other.clone()],
                    Side::North => vec![other.clone(), own.clone()],
                });
            }
        }
        pairs
    }

    /// What each of the mover's choices is worth against the opponent's best mixture, given the
    /// score of each [pair](Secret::pairs).
    pub(super) fn lines(&self, scores: &[i32]) -> Vec<Line> {
        let (_, mixture) = matrix::solve(scores, self.other.len());
        let line = |(token, row): (&String, &[i32])| Line {
            moves: vec![token.clone()],
            score: matrix::worth(row, &mixture),
            proved: false,
        };
        self.own.iter().zip(scores.chunks(self.other.len())).map(line).collect()
    }

    /// The index of a choice, drawn from the mover's best mixture.
    pub(super) fn draw(&self, scores: &[i32], brief: &mut Brief) -> usize {
        let blurred: Vec<_> = scores.iter().map(|&score| brief.misjudge(score, DOUBT)).collect();
        let (mixture, _) = matrix::solve(&blurred, self.other.len());
        matrix::draw(&mixture, brief.random.next_u32())
    }
}
