//! The computer's side of a game: asking the engine, and waiting for the right moment to move.

use mancala_engine::{Answer, Level, Reply, Task};
use mancala_rules::Game;

use crate::context::Context;

/// What the engine is doing for this game.
#[derive(Clone, Debug, Default, PartialEq)]
enum Thought {
    #[default]
    Idle,
    Pondering,
    Asked(u32),
    Ready(String),
    Failed,
}

/// The computer as a player.
#[derive(Clone, Debug, Default)]
pub(super) struct Computer {
    thought: Thought,
    /// The timer of the short pause that sets its move apart from the one before.
    pause: Option<u32>,
}

impl Computer {
    /// Has it work out a move, unless it is doing so already.
    pub(super) fn think(&mut self, game: &Game, level: Level, cx: &mut Context) {
        if matches!(self.thought, Thought::Idle | Thought::Pondering) {
            let task = Task::Move { game: game.into(), level, seed: cx.random() };
            self.thought = Thought::Asked(cx.ask(task));
        }
    }

    /// Has it use the other player's time.
    pub(super) fn ponder(&mut self, game: &Game, cx: &mut Context) {
        if self.thought == Thought::Idle {
            cx.ask(Task::Ponder { game: game.into() });
            self.thought = Thought::Pondering;
        }
    }

    pub(super) fn stop_pondering(&mut self, cx: &mut Context) {
        if self.thought == Thought::Pondering {
            self.stop(cx);
        }
    }

    /// Cancels any search. A reply that is already on its way will not be heard.
    pub(super) fn stop(&mut self, cx: &mut Context) {
        if matches!(std::mem::take(self).thought, Thought::Asked(_) | Thought::Pondering) {
            cx.ask(Task::Stop);
        }
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.pause = cx.pause_between_moves();
    }

    pub(super) fn is_pausing(&self) -> bool {
        self.pause.is_some()
    }

    pub(super) fn wake(&mut self, id: u32) {
        self.pause.take_if(|pause| *pause == id);
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        if self.thought == Thought::Asked(reply.id) {
            match reply.answer {
                Answer::Move(line) => {
                    self.thought =
                        line.moves.into_iter().next().map_or(Thought::Failed, Thought::Ready);
                }
                Answer::Error(_) => self.fail(),
                _ => {}
            }
        }
    }

    pub(super) fn fail(&mut self) {
        self.thought = Thought::Failed;
    }

    pub(super) fn has_failed(&self) -> bool {
        self.thought == Thought::Failed
    }

    /// Its move, once it has one and the pause is over.
    pub(super) fn take_move(&mut self) -> Option<String> {
        let Thought::Ready(token) = &self.thought else { return None };
        let token = self.pause.is_none().then(|| token.clone())?;
        self.thought = Thought::Idle;
        Some(token)
    }
}
