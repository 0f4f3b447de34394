//! The way in to lessons and puzzles.

use mancala_rules::GameId;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::progress::List;
use super::puzzle::Puzzle;
use super::{Contents, Exercise, Item};
use crate::context::Context;
use crate::input::{LearnInput, Panel};
use crate::new_game::NewGame;
use crate::stack::{Layer, Stack};
use crate::t;

/// The state of the panel of lessons and puzzles.
#[derive(Debug, Default)]
pub(crate) struct Course {
    /// The game that the panel is about.
    browsed: GameId,
    /// The game whose lessons are on offer until its first move.
    offered: Option<GameId>,
}

/// The id of the game that the panel is about.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CourseBookmark(String);

impl Course {
    #[inline(never)]
    pub(crate) fn update(
        &mut self,
        input: LearnInput,
        stack: &mut Stack,
        new_game: &mut NewGame,
        cx: &mut Context,
    ) {
        let item = match input {
            LearnInput::Browse(game) => {
                let on_board = match stack.layer() {
                    Some(Layer::Exercise(exercise)) => exercise.game(),
                    Some(_) | None => stack.rules().game(),
                };
                *self = Course { browsed: game.unwrap_or(on_board), offered: None };
                return stack.show(Panel::Learn);
            }
            LearnInput::Play(game) => return new_game.suggest(game, stack),
            LearnInput::Lesson(game, index) => {
                Lesson::all(game).get(index).copied().map(Item::Lesson)
            }
            LearnInput::Puzzle(game, index) => {
                Puzzle::all(game).get(index).copied().map(Item::Puzzle)
            }
        };
        if let Some(item) = item {
            stack.enter(Layer::Exercise(Box::new(Exercise::new(item))), cx);
        }
    }

    /// Offers the lessons of a game that is about to begin, unless that has been done before.
    pub(crate) fn offer(&mut self, stack: &Stack, cx: &mut Context) {
        let (game, progress) = (stack.rules().game(), cx.progress());
        let is_begun = Lesson::all(game).first().is_some_and(|first| first.is_done(progress));
        // Whoever has chosen house rules knows the game.
        let is_known = is_begun || stack.rules().changes().next().is_some();
        let is_due = !is_known
            && !progress.has(List::Offered, game.name())
            && stack.layer().is_none()
            && stack.play().is_untouched();
        self.offered = is_due.then_some(game);
        if is_due {
            List::Offered.note(game.name(), cx);
        }
    }

    /// A sentence that offers the lessons, while it stands.
    pub(crate) fn lesson_offer(&self, stack: &Stack, cx: &Context) -> Option<String> {
        let game = self.offered.filter(|&game| game == stack.rules().game())?;
        let is_standing = stack.layer().is_none()
            && cx.messages.last_remark().is_none()
            && stack.play().is_untouched();
        is_standing.then(|| t!("learn-offer", game = game.name()))
    }

    pub(crate) fn contents(&self, stack: &Stack, cx: &Context) -> Contents {
        Contents::new(self.browsed, stack.rules(), cx)
    }

    pub(crate) fn bookmark(&self) -> CourseBookmark {
        CourseBookmark(self.browsed.name().to_owned())
    }

    pub(crate) fn return_to(&mut self, bookmark: &CourseBookmark) {
        self.browsed = bookmark.0.parse().unwrap_or_default();
    }
}
