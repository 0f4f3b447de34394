//! A mined puzzle on the board, which may be the puzzle of the day.

use mancala_records::Link;
use mancala_rules::Game;

use super::attempts::Attempt;
use super::problem::{Outcome, Problem, ProblemBookmark};
use super::progress::{List, Progress};
use super::puzzle::Puzzle;
use crate::context::Context;
use crate::input::{Effect, PuzzleInput};
use crate::text::{self, facts, sentences};
use crate::view::Action;
use crate::{t, words};

/// A shared result has a square for each try, up to so many wrong ones.
const MOST_SQUARES: u32 = 9;

#[derive(Debug)]
pub(super) struct Trial {
    puzzle: Puzzle,
    /// The day on which it was opened. It counts for that day, even if midnight passes.
    day: u32,
    /// The theme or grade that the next puzzle is to have.
    set: Option<&'static str>,
}

impl Trial {
    pub(super) fn new(puzzle: &Puzzle, day: u32, set: Option<&str>) -> Trial {
        let set = [puzzle.theme, puzzle.grade].into_iter().find(|&own| Some(own) == set);
        Trial { puzzle: puzzle.clone(), day, set }
    }

    pub(super) fn named(id: &str, day: u32, set: Option<&str>) -> Option<Trial> {
        Puzzle::named(id).map(|puzzle| Trial::new(puzzle, day, set))
    }

    fn is_daily(&self) -> bool {
        let daily = Puzzle::of_the_day(Puzzle::all(self.puzzle.variant), self.day);
        daily.is_some_and(|daily| daily.index == self.puzzle.index)
    }

    /// How it was solved that day, if that was without being shown.
    pub(super) fn result<'a>(&self, progress: &'a Progress) -> Option<&'a Attempt> {
        progress.attempts.get(&self.puzzle.id, self.day).filter(|attempt| attempt.earns_tick())
    }

    /// Passes on the date, the tries and the streak, with a link. It names no move and no theme.
    pub(super) fn share_result(&self, cx: &mut Context) {
        let (Some(&Attempt { misses, .. }), Some(link)) = (self.result(cx.progress()), self.link())
        else {
            return;
        };
        let date = cx.day_of(cx.now().noon_of(self.day));
        let lines = [
            t!("daily-result", game = self.puzzle.variant.id(), date = date),
            "🟥".repeat(misses.min(MOST_SQUARES) as usize) + "🟩",
            sentences([t!("daily-tries", count = misses.saturating_add(1)), self.streak(cx)]),
        ];
        cx.effect(Effect::ShareText { text: lines.join("\n"), fragment: link.to_string() });
    }

    /// A sentence on the streak, once there is one.
    fn streak(&self, cx: &Context) -> String {
        match cx.progress().streak(self.day) {
            0 | 1 => String::new(),
            days => t!("daily-streak", count = days),
        }
    }

    fn theme_text(&self, part: &str) -> Option<String> {
        let prize = words::prize(&self.puzzle.variant.rules());
        text::lookup(&format!("theme-{}.{part}", self.puzzle.theme), &[("prize", prize.into())])
    }
}

impl Problem for Trial {
    fn start(&self) -> Game {
        self.puzzle.start()
    }

    fn script(&self) -> Vec<String> {
        self.puzzle.moves.split(' ').map(str::to_owned).collect()
    }

    fn heading(&self) -> (String, String) {
        let Puzzle { variant, index, grade, theme, .. } = self.puzzle;
        let name = if self.is_daily() {
            t!("puzzle-daily")
        } else {
            t!("puzzle-number", game = variant.id(), number = index + 1)
        };
        (t!(format!("theme-{theme}")), facts([name, t!(format!("grade-{grade}"))]))
    }

    fn task(&self, step: usize) -> String {
        self.theme_text("ask").filter(|_| step == 0).unwrap_or_else(|| t!("puzzle-then"))
    }

    fn praise(&self, cx: &Context) -> String {
        let praise = self.theme_text("done").unwrap_or_default();
        match self.result(cx.progress()) {
            Some(_) if self.is_daily() => sentences([praise, self.streak(cx)]),
            None if !self.puzzle.is_done(cx.progress()) => t!("puzzle-shown"),
            Some(_) | None => praise,
        }
    }

    fn onward(&self, cx: &Context) -> Vec<Action> {
        let variant = self.puzzle.variant;
        let share = (self.is_daily() && self.result(cx.progress()).is_some())
            .then(|| Action::new(t!("daily-share"), PuzzleInput::ShareResult(variant, self.day)));
        let next = Action::primary(t!("puzzle-next"), PuzzleInput::Next(variant, self.set));
        share.into_iter().chain([next]).collect()
    }

    fn why(&self) -> Option<String> {
        // The theme explains a puzzle of one move. A longer answer is explained from its own moves.
        self.theme_text("why").filter(|_| !self.puzzle.moves.contains(' '))
    }

    fn note(&self, outcome: Outcome, cx: &mut Context) {
        Progress::change(cx, &mut |progress| {
            if progress.attempts.note(&self.puzzle.id, self.day, outcome) {
                progress.add(List::Puzzles, &self.puzzle.id);
                if self.is_daily() {
                    progress.add_day(self.day);
                }
            }
        });
    }

    fn link(&self) -> Option<Link> {
        let mut link = Link::new(self.start());
        link.puzzle = Some(self.puzzle.id.clone());
        Some(link)
    }

    fn bookmark(&self) -> ProblemBookmark {
        let id = self.puzzle.id.clone();
        let set = self.set.map(str::to_owned);
        ProblemBookmark::Puzzle { id, day: self.day, set }
    }
}
