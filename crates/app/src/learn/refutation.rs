//! Showing what is wrong with a try at a puzzle or a strategy lesson, by the engine's best answer to it.

use mancala_engine::{Limit, Task};
use mancala_rules::Game;

use crate::context::Context;
use crate::line::rewind;
use crate::t;
use crate::words::{self, Names};

/// The engine is done before the wrong move's stones have fallen.
const THINKING_MS: u32 = 300;

/// An ending is played out only if it is over within so many moves.
const LONGEST_ENDING: usize = 14;

/// A wrong move and the best play after it.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    game: Game,
    /// The index of the wrong move among the game's.
    wrong: usize,
    /// The play is to be shown to the end of the game, if that is near.
    is_ending: bool,
    /// The request whose answer is awaited.
    pub(super) request: u32,
}

impl Refutation {
    /// For the last move of a game that is not over.
    pub(super) fn begin(game: &Game, is_ending: bool, cx: &mut Context) -> Refutation {
        let wrong = game.plies().len() - 1;
        Refutation { game: game.clone(), wrong, is_ending, request: ask(game, cx) }
    }

    /// Takes in the engine's line. False if that stops short of a whole reply or ending, and it has been
    /// asked for more.
    pub(super) fn extend(&mut self, line: &[String], cx: &mut Context) -> bool {
        let played = line.iter().take_while(|token| self.game.play(token).is_ok()).count();
        self.is_ending &= self.game.plies().len() - self.wrong <= LONGEST_ENDING;
        let has_reply = !self.is_ending && self.turn_ends().len() > 1;
        let enough = played == 0 || self.game.turn().is_none() || has_reply;
        if !enough {
            self.request = ask(&self.game, cx);
        }
        enough
    }

    /// For each whole turn from the wrong move on, how many moves the game has at its end.
    fn turn_ends(&self) -> Vec<usize> {
        let plies = self.game.plies().iter().enumerate().skip(self.wrong);
        let ends = plies.filter(|(_, ply)| ply.after().turn() != Some(ply.turn()));
        ends.map(|(index, _)| index + 1).collect()
    }

    /// The moves to show after the wrong one, and their moral. They run to the first of the
    /// opponent's next two turns that hurts, or else through the first. An ending is shown whole.
    pub(super) fn tell(&self, names: &Names) -> (Vec<String>, String) {
        let plies = self.game.plies();
        let tokens = |from: usize, to: usize| -> Vec<String> {
            plies[from..to].iter().map(|ply| ply.token().to_owned()).collect()
        };
        if self.is_ending {
            return (tokens(self.wrong + 1, plies.len()), t!("puzzle-chance-gone"));
        }
        let ends = self.turn_ends();
        let mut from = self.wrong;
        let replies = || ends.iter().copied().skip(1).step_by(2);
        for to in replies().take(2) {
            let mut before = self.game.clone();
            rewind(&mut before, from);
            if let Some(moral) = words::punishment(names, &before, &tokens(from, to)) {
                return (tokens(self.wrong + 1, to), moral);
            }
            from = to;
        }
        let to = replies().next().unwrap_or(plies.len());
        (tokens(self.wrong + 1, to), t!("puzzle-chance-gone"))
    }
}

fn ask(game: &Game, cx: &mut Context) -> u32 {
    cx.ask(Task::Analyse { game: game.into(), limit: Limit::ms(THINKING_MS) })
}
