//! Advice on a game: hints, the review, the analysis board and the position editor.

mod advice;
mod editor;
mod hint;
mod study;

pub(crate) use editor::{Editor, EditorBookmark};
pub(crate) use hint::Hint;
pub(crate) use study::{Study, StudyBookmark, Subject};
