//! What a lesson says, and where it leads. Playing needs none of this.

use super::lesson::Lesson;
use crate::input::{ExerciseInput, LearnInput, PuzzleInput};
use crate::t;
use crate::text::{self, sentences};
use crate::view::{Action, Card};

impl Lesson {
    pub(super) fn name(&self) -> String {
        t!(format!("lesson-{}", self.id))
    }

    pub(super) fn subtitle(&self) -> String {
        let game = self.variant.id();
        let (number, all) = self.place();
        if self.is_strategy() {
            t!("strategy-number", game = game, number = number, all = all)
        } else {
            t!("lesson-number", game = game, number = number, all = all)
        }
    }

    /// One of its texts, if it has that one.
    pub(super) fn text(&self, part: &str, pit: &str) -> Option<String> {
        text::lookup(&format!("lesson-{}.{part}", self.id), &[("pit", pit.into())])
    }

    /// What to say of a wrong move.
    pub(super) fn miss(&self) -> String {
        let why = self.text("miss", "").unwrap_or_else(|| t!("lesson-miss.why"));
        sentences([t!("lesson-miss"), why])
    }

    /// Whether its moves end the game.
    pub(super) fn is_ending(&self) -> bool {
        let mut game = self.start();
        self.moves.split(' ').all(|token| game.play(token).is_ok()) && game.outcome().is_some()
    }

    fn following(&self) -> Option<Lesson> {
        Lesson::all(self.variant).get(self.index + 1).copied()
    }

    /// The button to press once it is done.
    pub(super) fn onward(&self) -> Action {
        match self.following().filter(|next| next.is_strategy() == self.is_strategy()) {
            Some(next) => Action::primary(t!("learn-next"), next.input()),
            None => Action::primary(t!("lessons-finish"), ExerciseInput::Finish),
        }
    }

    /// What is said when it has closed the rules, or the strategy.
    pub(super) fn farewell(&self) -> String {
        let game = self.variant.id();
        if self.is_strategy() {
            t!("strategy-over", game = game)
        } else {
            t!("lessons-over", game = game)
        }
    }

    /// The card that is shown then.
    pub(super) fn closing_card(&self) -> Card {
        let other = match self.following() {
            Some(strategy) => Action::new(t!("strategy-start"), strategy.input()),
            None => Action::new(t!("puzzles-try"), PuzzleInput::Next(self.variant, None)),
        };
        let more =
            if self.is_strategy() { t!("strategy-over.more") } else { t!("lessons-over.more") };
        Card {
            headline: self.farewell(),
            cheerful: true,
            score: Vec::new(),
            score_label: None,
            finale: None,
            lines: vec![more],
            actions: vec![
                Action::primary(t!("lessons-play"), LearnInput::Play(self.variant)),
                other,
            ],
        }
    }
}
