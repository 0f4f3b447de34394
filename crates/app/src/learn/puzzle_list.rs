//! A game's puzzles, as the panel lists them.

use super::Entry;
use super::puzzle::Puzzle;
use crate::context::Context;
use crate::families::Variant;
use crate::input::LearnInput;
use crate::t;
use crate::text::facts;

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// A game's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleList {
    /// The puzzle of the day.
    pub lead: Option<Entry>,
    /// The next puzzle of each grade.
    pub grades: Vec<Entry>,
    /// All of them, in order.
    pub all: Vec<Entry>,
}

impl PuzzleList {
    pub(super) fn new(variant: Variant, cx: &Context) -> PuzzleList {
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
        PuzzleList { lead, grades, all }
    }

    /// How many are finished.
    pub fn done(&self) -> usize {
        self.all.iter().filter(|entry| entry.done).count()
    }
}

impl Puzzle {
    fn description(&self) -> String {
        let (theme, grade) = (format!("theme-{}", self.theme), format!("grade-{}", self.grade));
        facts([t!(theme), t!(grade)])
    }
}

/// One entry for many, which opens the first that is not done.
fn group(name: String, entries: &[Entry]) -> Option<Entry> {
    let next = entries.iter().find(|entry| !entry.done).or(entries.first())?;
    let done = entries.iter().filter(|entry| entry.done).count();
    let detail = t!("learn-count", done = done, all = entries.len());
    Some(Entry { name, detail, ..next.clone() })
}
