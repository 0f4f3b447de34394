//! A request in the middle of being answered.

use mancala_rules::Game;

use crate::endings::Endings;
use crate::search::Table;
use crate::solver::{Purpose, Slot, Solve};
use crate::think::Think;
use crate::{Answer, Limit};

/// What outlives a request.
pub(crate) struct Memory {
    pub(crate) table: Table,
    pub(crate) solver: Slot,
    pub(crate) endings: Endings,
}

/// A task being worked on.
pub(crate) enum Job {
    /// Its answer is known from the start.
    Known(Answer),
    Think(Box<Think>),
    Solve(Box<Solve>, Box<Think>),
}

impl Job {
    /// The general search, with the solver in front of it where that can serve.
    pub(crate) fn solving(think: Think, game: Game, purpose: Purpose, limit: Limit) -> Job {
        match Solve::new(game, purpose, limit) {
            Some(solve) => Job::Solve(Box::new(solve), Box::new(think)),
            None => Job::Think(Box::new(think)),
        }
    }

    /// Works for well under a millisecond, `elapsed` milliseconds after the task's first slice
    /// began. The job is dropped once it has given a [final](Answer::is_final) answer.
    pub(crate) fn work(&mut self, memory: &mut Memory, elapsed: f64) -> Option<Answer> {
        let Memory { table, solver, endings } = memory;
        match self {
            Job::Known(answer) => Some(answer.clone()),
            Job::Think(think) => {
                // The endgame tables and the solver have the same share of the memory.
                if think.uses_endings() {
                    solver.release();
                }
                think.work(table, endings, elapsed)
            }
            Job::Solve(solve, think) => {
                endings.release();
                solve.work(solver, elapsed, || think.work(table, endings, elapsed))
            }
        }
    }
}
