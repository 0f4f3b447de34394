//! The activities that can stand in front of the game.

use std::mem::discriminant;

use crate::activity::Activity;
use crate::coach::{Editor, Study};
use crate::input::StudyTab;
use crate::learn::{Exercise, Setter, ShortGame};

/// An activity in front of the game, which waits meanwhile.
#[derive(Debug)]
pub(crate) enum Layer {
    Study(Box<Study>),
    Editor(Box<Editor>),
    Exercise(Box<Exercise>),
    Homework(Box<Setter>),
    ShortGame(Box<ShortGame>),
}

impl Layer {
    /// Whether it sets a task under the board.
    pub(crate) fn is_learning(&self) -> bool {
        matches!(self, Layer::Exercise(_) | Layer::Homework(_) | Layer::ShortGame(_))
    }

    /// Whether one replaces the other when it opens. Short games and exercises count as one kind.
    pub(super) fn is_of_a_kind_with(&self, other: &Layer) -> bool {
        let is_course = |layer: &Layer| matches!(layer, Layer::Exercise(_) | Layer::ShortGame(_));
        discriminant(self) == discriminant(other) || is_course(self) && is_course(other)
    }

    /// The study, if this is one and its explorer is chosen.
    pub(crate) fn exploring(&self) -> Option<&Study> {
        match self {
            Layer::Study(study) if study.tab() == StudyTab::Explorer => Some(study),
            _ => None,
        }
    }

    pub(super) fn activity(&self) -> &dyn Activity {
        match self {
            Layer::Study(study) => study.as_ref(),
            Layer::Editor(editor) => editor.as_ref(),
            Layer::Exercise(exercise) => exercise.as_ref(),
            Layer::Homework(setter) => setter.as_ref(),
            Layer::ShortGame(game) => game.as_ref(),
        }
    }

    pub(super) fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Layer::Study(study) => study.as_mut(),
            Layer::Editor(editor) => editor.as_mut(),
            Layer::Exercise(exercise) => exercise.as_mut(),
            Layer::Homework(setter) => setter.as_mut(),
            Layer::ShortGame(game) => game.as_mut(),
        }
    }
}
