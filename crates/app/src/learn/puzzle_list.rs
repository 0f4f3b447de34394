//! A game's puzzles, as the panel lists them.

use super::mistakes::mistakes_due;
use super::progress::Progress;
use super::puzzle::{GRADES, Puzzle};
use super::trial::Trial;
use super::{Entry, skill};
use crate::context::Context;
use crate::families::Variant;
use crate::input::{LearnInput, PuzzleInput};
use crate::players::Players;
use crate::t;
use crate::text::facts;

/// A game's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleList {
    /// The puzzle of the day.
    pub daily: Option<Entry>,
    /// The next puzzle that fits the player's skill.
    pub fitting: Entry,
    /// The player's own mistakes, from any game, if some are due.
    pub mistakes: Option<Entry>,
    /// If none is, a sentence on when some will be.
    pub about_mistakes: Option<String>,
    /// The next puzzle of each grade.
    pub grades: Vec<Entry>,
    /// The next puzzle of each theme.
    pub themes: Vec<Entry>,
    /// All of them, in order.
    pub all: Vec<Entry>,
}

impl PuzzleList {
    pub(super) fn new(variant: Variant, cx: &Context) -> PuzzleList {
        let puzzles = Puzzle::all(variant);
        let progress = cx.progress();
        let today = cx.now().day();
        let numbered = |puzzle: &Puzzle| {
            let detail = facts([t!(format!("theme-{}", puzzle.theme)), grade_name(puzzle.grade)]);
            let open = LearnInput::Puzzle(variant, puzzle.index);
            Entry::new((puzzle.index + 1).to_string(), detail, puzzle.is_done(progress), open)
        };
        let all: Vec<Entry> = puzzles.iter().map(numbered).collect();
        let set = |name: String, set: &'static str| {
            let members = puzzles.iter().filter(|puzzle| puzzle.is_in(set));
            let done = members.clone().filter(|puzzle| all[puzzle.index].done).count();
            let count = members.count();
            let detail = t!("learn-count", done = done, all = count);
            entry(name, detail, done == count, PuzzleInput::Next(variant, Some(set)))
        };
        let mut themes = Vec::new();
        for puzzle in puzzles {
            if !themes.contains(&puzzle.theme) {
                themes.push(puzzle.theme);
            }
        }
        let grade = grade_name(GRADES[skill::grade(puzzles, progress)]);
        let due = mistakes_due(cx);
        PuzzleList {
            daily: Puzzle::of_the_day(puzzles, today).map(|puzzle| daily(puzzle, progress, today)),
            fitting: entry(t!("puzzle-fitting"), grade, false, PuzzleInput::Next(variant, None)),
            mistakes: (due > 0).then(|| {
                entry(t!("mistakes"), t!("mistakes-due", count = due), false, PuzzleInput::Mistake)
            }),
            about_mistakes: (due == 0).then(|| about_mistakes(cx)),
            grades: GRADES.into_iter().map(|grade| set(grade_name(grade), grade)).collect(),
            themes: themes.into_iter().map(|it| set(t!(format!("theme-{it}")), it)).collect(),
            all,
        }
    }

    /// How many are finished.
    pub fn done(&self) -> usize {
        self.all.iter().filter(|entry| entry.done).count()
    }
}

fn entry(name: String, detail: String, done: bool, input: PuzzleInput) -> Entry {
    Entry { name, detail, done, input: input.into() }
}

fn grade_name(grade: &str) -> String {
    t!(format!("grade-{grade}"))
}

fn daily(puzzle: &Puzzle, progress: &Progress, today: u32) -> Entry {
    // A streak that has ended is never mentioned. The days that were solved still count.
    let detail = match (progress.streak(today), progress.days_solved()) {
        (_, 0) => grade_name(puzzle.grade),
        (0 | 1, days) => t!("daily-total", count = days),
        (days, _) => t!("daily-streak.short", count = days),
    };
    let done = Trial::new(puzzle, today, None).result(progress).is_some();
    entry(t!("puzzle-daily"), detail, done, PuzzleInput::Daily(puzzle.variant))
}

fn about_mistakes(cx: &Context) -> String {
    let (player, today) = (Players::near_name(cx), cx.now().day());
    let waiting = cx.progress().mistakes.of(&player).filter(|mistake| !mistake.is_learnt());
    match waiting.map(|mistake| mistake.due).min() {
        Some(due) => t!("mistakes-later", count = due.saturating_sub(today).max(1)),
        None => t!("mistakes-about"),
    }
}
