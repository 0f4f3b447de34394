//! Opening a puzzle or homework, from a button or from a link.

use mancala_records::Link;

use super::problem::{Outcome, Problem};
use super::puzzle::Puzzle;
use super::retry::Retry;
use super::trial::Trial;
use super::{Exercise, Homework, Item, Setter, skill};
use crate::context::Context;
use crate::families::Variant;
use crate::input::PuzzleInput;
use crate::stack::{Layer, Stack};
use crate::t;
use crate::text::sentences;

#[inline(never)]
pub(crate) fn practise(input: PuzzleInput, stack: &mut Stack, cx: &mut Context) {
    let today = cx.now().day();
    match input {
        PuzzleInput::Daily(variant) => {
            let Some(trial) = daily(variant, today) else { return };
            // Whoever comes back to it has come for their result.
            let is_solved = trial.result(cx.progress()).is_some();
            let mut exercise = Exercise::new(Item::Puzzle(Box::new(trial)));
            if is_solved {
                exercise.skip(&exercise.script.clone());
            }
            stack.enter(Layer::Exercise(Box::new(exercise)), cx);
        }
        PuzzleInput::Next(variant, set) => {
            if let Some(puzzle) = skill::next(Puzzle::all(variant), set, cx.progress(), today) {
                open(Box::new(Trial::new(puzzle, today, set)), stack, cx);
            }
        }
        PuzzleInput::Mistake => match Retry::next(cx) {
            Some(retry) => open(Box::new(retry), stack, cx),
            None => cx.notify(t!("mistakes-none")),
        },
        PuzzleInput::ShareResult(variant, day) => {
            if let Some(trial) = daily(variant, day) {
                trial.share_result(cx);
            }
        }
        PuzzleInput::SetHomework => match Setter::open(stack.activity()) {
            Ok(setter) => stack.enter(Layer::Homework(Box::new(setter)), cx),
            Err(why) => {
                stack.close_panels();
                cx.remark(why);
            }
        },
        PuzzleInput::Question(question) => {
            if let Some(Layer::Homework(setter)) = stack.layer_mut() {
                setter.ask(&question);
            }
        }
    }
}

/// Opens the homework or the puzzle that a link names, or says why not.
#[inline(never)]
pub(crate) fn open_link(link: &Link, stack: &mut Stack, cx: &mut Context) {
    let problem: Result<Box<dyn Problem>, String> = match &link.homework {
        Some(code) => Homework::decode(code).map(|homework| Box::new(homework) as _),
        None => {
            let id = link.puzzle.as_deref().unwrap_or_default();
            let trial = Trial::named(id, cx.now().day(), None);
            trial.map(|trial| Box::new(trial) as _).ok_or_else(|| t!("puzzle-unknown", id = id))
        }
    };
    match problem {
        Ok(problem) => {
            open(problem, stack, cx);
            // The bookmark has the puzzle from here on.
            stack.play().store(cx);
        }
        Err(why) => cx.notify(sentences([t!("link-refused"), why])),
    }
}

impl Exercise {
    /// Notes that its position is about to be analysed, which shows the answer.
    #[inline(never)]
    pub(crate) fn give_away(&self, cx: &mut Context) {
        self.note(Outcome::Shown, cx);
    }
}

fn daily(variant: Variant, day: u32) -> Option<Trial> {
    Puzzle::of_the_day(Puzzle::all(variant), day).map(|puzzle| Trial::new(puzzle, day, None))
}

fn open(problem: Box<dyn Problem>, stack: &mut Stack, cx: &mut Context) {
    stack.enter(Layer::Exercise(Box::new(Exercise::new(Item::Puzzle(problem)))), cx);
}
