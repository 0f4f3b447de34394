//! A request in the middle of being answered.

use mancala_rules::Game;

use crate::Answer;
use crate::memory::Memory;
use crate::solver::Solve;
use crate::think::{Aids, Brief, Think};

/// A task being worked on.
pub(crate) enum Job {
    /// Its answer is known from the start.
    Known(Answer),
    Think(Box<Think>),
    Solve(Box<Solve>, Box<Think>),
}

impl Job {
    /// The general search of an unfinished game, behind the solver where that may serve.
    pub(crate) fn new(game: Game, brief: Brief) -> Job {
        let may_solve = brief.aids == Aids::TablesAndSolver;
        let solve = if may_solve { Solve::new(&game, brief.purpose, brief.limit) } else { None };
        let think = Box::new(Think::new(game, brief));
        match solve {
            Some(solve) => Job::Solve(Box::new(solve), think),
            None => Job::Think(think),
        }
    }

    /// Works for well under a millisecond, `elapsed` milliseconds after the task's first slice
    /// began. The job is dropped once it has given a [final](Answer::is_final) answer.
    pub(crate) fn work(&mut self, memory: &mut Memory, elapsed: f64) -> Option<Answer> {
        let Memory { table, exact } = memory;
        match self {
            Job::Known(answer) => Some(answer.clone()),
            Job::Think(think) => {
                let endings = think.uses_endings().then(|| exact.endings());
                think.work(table, endings, elapsed)
            }
            Job::Solve(solve, think) => {
                let solver = exact.solver(solve);
                solve.work(solver, elapsed, || think.work(table, None, elapsed))
            }
        }
    }
}
