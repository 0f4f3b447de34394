//! A game's lessons, as the panel lists them.

use super::Entry;
use super::lesson::{Lesson, NextLesson};
use crate::context::Context;
use crate::families::Variant;
use crate::t;

/// A game's course.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonList {
    /// The lesson to take now.
    pub lead: Entry,
    /// The lessons on its rules, in order.
    pub rules: Vec<Entry>,
    /// Those on its strategy, if it has any.
    pub strategy: Vec<Entry>,
}

impl LessonList {
    pub(super) fn new(variant: Variant, cx: &Context) -> LessonList {
        let entry = |lesson: &Lesson| Entry {
            name: lesson.name(),
            detail: String::new(),
            done: lesson.is_done(cx.progress()),
            input: lesson.input(),
        };
        let series = Lesson::all(variant);
        let (name, index) = match NextLesson::of(variant, cx.progress()) {
            None => (t!("lessons-again"), 0),
            Some(next) if next.is_first => (t!("lessons-start"), next.index),
            Some(next) if next.is_strategy && next.number == 1 => {
                (t!("strategy-start"), next.index)
            }
            Some(next) => (t!("lessons-continue"), next.index),
        };
        let next = series[index];
        let (number, title) = (next.place().0, next.name());
        let detail = if next.is_strategy() {
            t!("strategy-named", number = number, name = title)
        } else {
            t!("lesson-named", number = number, name = title)
        };
        let (rules, strategy) = series.split_at(series.partition_point(|it| !it.is_strategy()));
        LessonList {
            lead: Entry { name, detail, ..entry(&next) },
            rules: rules.iter().map(entry).collect(),
            strategy: strategy.iter().map(entry).collect(),
        }
    }

    /// How many are finished.
    pub fn done(&self) -> usize {
        self.rules.iter().chain(&self.strategy).filter(|entry| entry.done).count()
    }
}
