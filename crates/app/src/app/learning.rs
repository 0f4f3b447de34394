//! The way in to lessons and puzzles.

use mancala_records::Opponent;
use mancala_rules::GameId;

use super::App;
use crate::context::List;
use crate::input::{Learn, Panel};
use crate::learn::{self, Contents};
use crate::t;
use crate::text::sentences;

/// What the app remembers of learning during a visit.
#[derive(Debug, Default)]
pub(super) struct Learning {
    /// The game that the panel is about.
    browsed: GameId,
    /// The game whose lessons are on offer until its first move.
    offered: Option<GameId>,
}

impl App {
    pub(super) fn learn(&mut self, learn: Learn) {
        let exercise = match learn {
            Learn::Browse(game) => {
                let on_board = || self.activity().course().unwrap_or(self.rules().game());
                self.learning = Learning { browsed: game.unwrap_or_else(on_board), offered: None };
                return self.show(Some(Panel::Learn));
            }
            Learn::Lesson(game, index) => learn::lesson(game, index),
            Learn::Puzzle(game, index) => learn::puzzle(game, index),
            Learn::Play(game) => {
                self.show(Some(Panel::NewGame));
                self.draft.pick(game);
                if let Opponent::Level(level) = &mut self.draft.opponent {
                    *level = 1;
                }
                return;
            }
            Learn::Finish => {
                let (activity, cx) = self.activity_mut();
                return activity.update(learn.into(), cx);
            }
        };
        if let Some(exercise) = exercise {
            self.enter(exercise);
        }
    }

    /// Opens the puzzle that a link names.
    pub(super) fn open_puzzle(&mut self, id: &str) {
        match learn::puzzle_named(id) {
            Some(puzzle) => self.learn(puzzle),
            None => self.cx.notify(sentences([t!("link-refused"), t!("puzzle-unknown", id = id)])),
        }
    }

    /// Offers the lessons of a game that is about to begin, unless that has been done before.
    pub(super) fn offer_lessons(&mut self) {
        let (game, progress) = (self.rules().game(), &self.cx.progress);
        // Whoever has chosen house rules knows the game.
        let known = learn::is_begun(game, progress) || self.rules().changes().next().is_some();
        let due = !known && !progress.has(List::Offered, game.name()) && self.play.is_untouched();
        self.learning.offered = due.then_some(game);
        if due {
            self.cx.note_progress(List::Offered, game.name());
        }
    }

    /// A sentence that offers the lessons, while it stands.
    pub fn lesson_offer(&self) -> Option<String> {
        let game = self.learning.offered.filter(|&game| game == self.rules().game())?;
        let standing = !self.can_leave() && self.cx.remark.is_none() && self.play.is_untouched();
        standing.then(|| t!("learn-offer", game = game.name()))
    }

    /// Whether a lesson or a puzzle has the board.
    pub fn is_learning(&self) -> bool {
        self.activity().course().is_some()
    }

    /// What the panel lists.
    pub fn contents(&self) -> Contents {
        Contents::new(self.learning.browsed, self.rules(), &self.cx)
    }
}
