//! A game's lessons, as the panel lists them.

use super::Entry;
use super::lesson::Lesson;
use crate::context::Context;
use crate::families::Variant;
use crate::input::LearnInput;
use crate::t;

/// A game's lessons.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonList {
    /// The one to take now.
    pub lead: Option<Entry>,
    /// All of them, in order.
    pub all: Vec<Entry>,
}

impl LessonList {
    pub(super) fn new(variant: Variant, cx: &Context) -> LessonList {
        let entry = |lesson: &Lesson| {
            let open = LearnInput::Lesson(variant, lesson.index);
            Entry::new(lesson.name(), String::new(), lesson.is_done(cx.progress()), open)
        };
        let all: Vec<Entry> = Lesson::all(variant).iter().map(entry).collect();
        let (id, next) = match all.iter().position(|entry| !entry.done) {
            Some(0) => ("lessons-start", 0),
            Some(next) => ("lessons-continue", next),
            None => ("lessons-again", 0),
        };
        let lead = all.get(next).map(|entry| Entry {
            name: t!(id),
            detail: t!("lesson-named", number = next + 1, name = &entry.name),
            ..entry.clone()
        });
        LessonList { lead, all }
    }

    /// How many are finished.
    pub fn done(&self) -> usize {
        self.all.iter().filter(|entry| entry.done).count()
    }
}
