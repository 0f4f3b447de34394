//! What the panel of lessons and puzzles lists.

use mancala_rules::Rules;

use super::lesson::Lesson;
use super::{LessonList, PuzzleList};
use crate::context::Context;
use crate::families::Variant;
use crate::house_rules::has_house_rules;
use crate::input::{Input, LearnInput};
use crate::text::sentences;
use crate::{rulebook, t};

/// One game's lessons and puzzles, and the way to the other games'.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// Names the game.
    pub title: String,
    /// What it is played for, and a warning if the game on the board has other rules.
    pub about: String,
    /// Its lessons.
    pub lessons: LessonList,
    /// Its puzzles.
    pub puzzles: PuzzleList,
    /// Every other game.
    pub games: Vec<Entry>,
}

/// Something to open.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its name.
    pub name: String,
    /// A few words more, or none.
    pub detail: String,
    /// It has been finished.
    pub done: bool,
    /// What opens it.
    pub input: Input,
}

impl Entry {
    pub(super) fn new(name: String, detail: String, done: bool, learn: LearnInput) -> Entry {
        Entry { name, detail, done, input: learn.into() }
    }
}

impl Contents {
    pub(crate) fn new(variant: Variant, on_board: &Rules, cx: &Context) -> Contents {
        let other = |other: Variant| {
            let done = Lesson::all(other).iter().all(|lesson| lesson.is_done(cx.progress()));
            Entry::new(other.name(), String::new(), done, LearnInput::Browse(Some(other)))
        };
        let mut about = t!("learn-aim", sentence = rulebook::aim(variant.game()));
        if Variant::of(on_board) == variant && has_house_rules(on_board) {
            about = sentences([about, t!("learn-usual-rules")]);
        }
        Contents {
            title: t!("learn-title", game = variant.id()),
            about,
            lessons: LessonList::new(variant, cx),
            puzzles: PuzzleList::new(variant, cx),
            games: Variant::all().filter(|&other| other != variant).map(other).collect(),
        }
    }
}
