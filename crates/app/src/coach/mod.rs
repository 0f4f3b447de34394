//! Advice on a game: hints, the review, the analysis board and the position editor.

mod advice;
mod bookmark;
mod editor;
mod hint;
mod study;

pub(crate) use bookmark::Bookmark;
pub use bookmark::DESK_KEY;
pub(crate) use editor::Editor;
pub(crate) use hint::Hint;
pub(crate) use study::Study;
