//! What the panel of lessons and puzzles lists.

use mancala_rules::Rules;

use super::lesson::Lesson;
use super::puzzle::Puzzle;
use crate::context::Context;
use crate::families::Variant;
use crate::house_rules::has_house_rules;
use crate::input::{Input, LearnInput};
use crate::text::{facts, sentences};
use crate::{rulebook, t};

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// One game's lessons and puzzles, and the way to the other games'.
#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    /// Names the game.
    pub title: String,
    /// What it is played for, and a warning if the game on the board has other rules.
    pub about: String,
    /// Its lessons.
    pub lessons: Section,
    /// Its puzzles.
    pub puzzles: Section,
    /// The next puzzle of each grade.
    pub grades: Vec<Entry>,
    /// Every other game.
    pub games: Vec<Entry>,
}

/// The lessons, or the puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// The one to take now: the next lesson, or the puzzle of the day.
    pub lead: Option<Entry>,
    /// All of them, in order.
    pub all: Vec<Entry>,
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
    fn new(name: String, detail: String, done: bool, learn: LearnInput) -> Entry {
        Entry { name, detail, done, input: learn.into() }
    }
}

impl Section {
    /// How many are finished.
    pub fn done(&self) -> usize {
        self.all.iter().filter(|entry| entry.done).count()
    }
}

impl Contents {
    pub(crate) fn new(variant: Variant, on_board: &Rules, cx: &Context) -> Contents {
        let (puzzles, mut all, mut grades) = (Puzzle::all(variant), Vec::new(), Vec::new());
        let entry = |puzzle: &Puzzle, name| {
            let open = LearnInput::Puzzle(variant, puzzle.index);
            Entry::new(name, puzzle.description(), puzzle.is_done(cx.progress()), open)
        };
        for grade in GRADES {
            let first = all.len();
            let graded = puzzles.iter().filter(|puzzle| puzzle.grade == grade);
            all.extend(graded.map(|puzzle| entry(puzzle, (puzzle.index + 1).to_string())));
            grades.extend(group(t!(format!("grade-{grade}")), &all[first..]));
        }
        let lead =
            Puzzle::of_the_day(&puzzles, cx.now().wall).map(|it| entry(it, t!("puzzle-daily")));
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
            lessons: lessons(variant, cx),
            puzzles: Section { lead, all },
            grades,
            games: Variant::all().filter(|&other| other != variant).map(other).collect(),
        }
    }
}

impl Puzzle {
    fn description(&self) -> String {
        let (theme, grade) = (format!("theme-{}", self.theme), format!("grade-{}", self.grade));
        facts([t!(theme), t!(grade)])
    }
}

fn lessons(variant: Variant, cx: &Context) -> Section {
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
    Section { lead, all }
}

/// One entry for many, which opens the first that is not done.
fn group(name: String, entries: &[Entry]) -> Option<Entry> {
    let next = entries.iter().find(|entry| !entry.done).or(entries.first())?;
    let done = entries.iter().filter(|entry| entry.done).count();
    let detail = t!("learn-count", done = done, all = entries.len());
    Some(Entry { name, detail, ..next.clone() })
}
