//! What the engine keeps from one request to the next.

use crate::endings::Endings;
use crate::search::Table;
use crate::solver::{Settings, Solve, Solver};

/// A larger hash table gains nothing in the time that anyone waits for a move.
const LARGEST_TABLE: usize = 32 << 20;

pub(crate) struct Memory {
    /// The general search's hash table.
    pub(crate) table: Table,
    pub(crate) exact: Exact,
}

impl Memory {
    /// Divides up so many bytes. None are allocated until they are needed.
    pub(crate) fn new(bytes: usize) -> Memory {
        let hashed = LARGEST_TABLE.min(bytes / 4);
        let settings = Settings { bytes: bytes - hashed, with_book: true, threads: 1 };
        Memory { table: Table::new(hashed), exact: Exact { settings, held: Held::Nothing } }
    }
}

/// The memory for exact values. No game has both the solver and endgame tables, so either may
/// take all of it.
pub(crate) struct Exact {
    settings: Settings,
    held: Held,
}

enum Held {
    Nothing,
    Solver(Box<Solver>),
    Endings(Endings),
}

impl Exact {
    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    /// A change drops the solver, whose bounds may rest on the book and whose memory is divided
    /// among its threads.
    pub(crate) fn configure(&mut self, settings: Settings) {
        if settings != self.settings && matches!(self.held, Held::Solver(_)) {
            self.held = Held::Nothing;
        }
        self.settings = settings;
    }

    /// The solver for a task, in place of any endgame tables.
    pub(crate) fn solver(&mut self, task: &Solve) -> &mut Solver {
        if !matches!(self.held, Held::Solver(_)) {
            // The old tables must be freed before the solver reserves its own.
            self.held = Held::Nothing;
            self.held = Held::Solver(Box::new(task.new_solver(self.settings)));
        }
        let Held::Solver(solver) = &mut self.held else { unreachable!("it was just made") };
        solver
    }

    /// The endgame tables, in place of any solver.
    pub(crate) fn endings(&mut self) -> &mut Endings {
        if !matches!(self.held, Held::Endings(_)) {
            self.held = Held::Endings(Endings::new(self.settings.bytes));
        }
        let Held::Endings(endings) = &mut self.held else { unreachable!("they were just made") };
        endings
    }
}
