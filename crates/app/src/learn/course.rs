//! The panel of lessons and puzzles: what it opens, and the offer of a new game's lessons.

use serde::{Deserialize, Serialize};

use super::lesson::{Kind, Lesson};
use super::progress::List;
use super::puzzle::Puzzle;
use super::trial::Trial;
use super::{Contents, Exercise, Item, ShortGame};
use crate::context::Context;
use crate::families::Variant;
use crate::house_rules::has_house_rules;
use crate::input::{LearnInput, Panel};
use crate::new_game::NewGame;
use crate::stack::{Layer, Stack};
use crate::t;

/// The state of the panel of lessons and puzzles.
#[derive(Debug, Default)]
pub(crate) struct Course {
    /// The game that the panel is about.
    browsed: Variant,
    /// The game whose lessons are on offer until its first move.
    offered: Option<Variant>,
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
            LearnInput::Browse(variant) => {
                let on_board = match stack.layer() {
                    Some(Layer::Exercise(exercise)) => exercise.variant(),
                    Some(Layer::ShortGame(game)) => game.variant(),
                    Some(_) | None => Variant::of(stack.rules()),
                };
                *self = Course { browsed: variant.unwrap_or(on_board), offered: None };
                return stack.show(Panel::Learn);
            }
            LearnInput::Play(variant) => return new_game.suggest(variant, stack, cx),
            LearnInput::Lesson(variant, index) => match Lesson::all(variant).get(index).copied() {
                Some(game) if game.kind == Kind::Game => {
                    return stack.enter(Layer::ShortGame(Box::new(ShortGame::new(game))), cx);
                }
                lesson => lesson.map(Item::Lesson),
            },
            LearnInput::Puzzle(variant, index) => {
                let puzzle = Puzzle::all(variant).get(index);
                puzzle.map(|it| Item::Puzzle(Box::new(Trial::new(it, cx.now().day(), None))))
            }
        };
        if let Some(item) = item {
            stack.enter(Layer::Exercise(Box::new(Exercise::new(item))), cx);
        }
    }

    /// Offers the lessons of a game that is about to begin, unless that has been done before.
    pub(crate) fn offer(&mut self, stack: &Stack, cx: &mut Context) {
        let variant = Variant::of(stack.rules());
        let progress = cx.progress();
        let is_begun = Lesson::all(variant).first().is_some_and(|first| first.is_done(progress));
        // Whoever has chosen house rules knows the game.
        let is_known = is_begun || has_house_rules(stack.rules());
        let is_due = !is_known
            && !progress.has(List::Offered, variant.id())
            && stack.layer().is_none()
            && !stack.play().contest().is_online()
            && stack.play().is_untouched();
        self.offered = is_due.then_some(variant);
        if is_due {
            List::Offered.note(variant.id(), cx);
        }
    }

    /// A sentence that offers the lessons, while it stands.
    pub(crate) fn lesson_offer(&self, stack: &Stack, cx: &Context) -> Option<String> {
        let variant = self.offered.filter(|&variant| variant == Variant::of(stack.rules()))?;
        let is_standing = stack.layer().is_none()
            && cx.messages.last_remark().is_none()
            && stack.play().is_untouched();
        is_standing.then(|| t!("learn-offer", game = variant.id()))
    }

    pub(crate) fn contents(&self, stack: &Stack, cx: &Context) -> Contents {
        Contents::new(self.browsed, stack.rules(), cx)
    }

    pub(crate) fn bookmark(&self) -> CourseBookmark {
        CourseBookmark(self.browsed.id().to_owned())
    }

    pub(crate) fn return_to(&mut self, bookmark: &CourseBookmark) {
        self.browsed = Variant::named(&bookmark.0).unwrap_or_default();
    }
}
