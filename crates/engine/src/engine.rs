//! The one way in, for the page's worker and the command line alike.

use std::num::NonZeroUsize;

use mancala_rules::{Game, Scoresheet};

use crate::endings;
use crate::job::Job;
use crate::memory::Memory;
use crate::solver::{self, Settings};
use crate::think::{Brief, Habits, Purpose};
use crate::{Answer, DataFile, Evaluation, Limit, Reply, Request, Task};

/// How long one [`Engine::step`] works.
const SLICE_MS: f64 = 8.0;
/// Ends a slice even if the clock stands still.
const MOST_STEPS_IN_A_SLICE: u32 = 256;
const MOVE_MS: u32 = 800;
const PONDER_MS: u32 = 20_000;

/// A player and analyst. It keeps what it learns from one request to the next.
pub struct Engine {
    memory: Memory,
    move_limit: Limit,
    evaluation: Evaluation,
    running: Option<Running>,
}

struct Running {
    id: u32,
    job: Job,
    /// When its first slice began.
    began: Option<f64>,
}

impl Engine {
    /// The memory that suits a browser tab, in bytes.
    pub const DEFAULT_MEMORY: usize = 192 << 20;

    /// An engine whose tables take at most `memory` bytes. It takes them when it first needs
    /// them, and makes do with less if they are refused.
    pub fn new(memory: usize) -> Engine {
        Engine {
            memory: Memory::new(memory),
            move_limit: Limit::ms(MOVE_MS),
            evaluation: Evaluation::default(),
            running: None,
        }
    }

    /// Whether the top level and analysis have an exact solver for this game: it must be Mancala,
    /// Kalah or Mangala, without relays or closed pits. A [`Limit::depth`] turns the solver off.
    pub fn has_solver(game: &Game) -> bool {
        solver::serves(game)
    }

    /// Whether the game's position is in range of the endgame tables of Oware, Wari or Bestemshe.
    /// An engine that has built them answers at once, and any other takes seconds.
    pub fn is_in_endgame_tables(game: &Game) -> bool {
        endings::covers(game)
    }

    /// Sets whether the solver uses its opening books, as it does at first.
    pub fn set_book(&mut self, with_book: bool) {
        let exact = &mut self.memory.exact;
        exact.configure(Settings { with_book, ..exact.settings() });
    }

    /// Sets how many threads the solver uses on a hard position, in place of one. With more, a
    /// [step](Engine::step) can take some tens of milliseconds, and the choice among equally good
    /// moves can differ from run to run. A change empties the solver's tables. Wasm always has
    /// one thread.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        let threads = if cfg!(target_family = "wasm") { 1 } else { threads.get() };
        let exact = &mut self.memory.exact;
        exact.configure(Settings { threads, ..exact.settings() });
    }

    /// Sets how long the top level thinks about a move, in place of 800 ms.
    pub fn set_move_limit(&mut self, limit: Limit) {
        self.move_limit = limit;
    }

    /// Sets how the top level and analysis value positions.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
    }

    /// Takes on a request. Any earlier one is dropped without a further reply.
    pub fn submit(&mut self, request: Request) {
        let job = self.job(&request.task).unwrap_or_else(|why| Job::Known(Answer::Error(why)));
        self.memory.table.grow_older();
        self.running = Some(Running { id: request.id, job, began: None });
    }

    fn job(&self, task: &Task) -> Result<Job, String> {
        if let Some(file) = DataFile::missing(task).first() {
            return Err(format!("{} has not been supplied", file.path()));
        }
        let Some(sheet) = task.game() else { return Ok(Job::Known(Answer::Idle)) };
        let game = unfinished(sheet)?;
        let (id, evaluation) = (game.rules().game(), self.evaluation);
        let brief = match *task {
            Task::Move { level, seed, .. } => match Habits::of(level, id) {
                Some(habits) => Brief::with_habits(&game, seed, &habits),
                None => Brief::top_level(&game, seed, self.move_limit, evaluation),
            },
            Task::TimedMove { seed, left, increment, .. } => {
                let usual = self.move_limit.ms.unwrap_or(u32::MAX);
                let ms = Some(time_for_move(left, increment).min(usual));
                Brief::top_level(&game, seed, Limit { ms, ..self.move_limit }, evaluation)
            }
            Task::StyledMove { style, skill, seed, .. } => {
                Brief::with_habits(&game, seed, &Habits::styled(style, skill, id))
            }
            Task::Analyse { limit, .. } => Brief::new(Purpose::Analyse, limit, evaluation),
            Task::AnalyseMoves { ref moves, limit, .. } => {
                Brief::of_moves(&game, moves, limit, evaluation)?
            }
            Task::Ponder { .. } => Brief::new(Purpose::Ponder, Limit::ms(PONDER_MS), evaluation),
            Task::Stop => unreachable!("a stop has no game"),
        };
        Ok(Job::new(game, brief))
    }

    /// Whether a request still awaits its final answer.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Works for about 8 ms by `clock`, which tells the milliseconds since any fixed moment, and
    /// returns what there is to tell.
    pub fn step(&mut self, clock: impl Fn() -> f64) -> Vec<Reply> {
        self.slice(&clock).into_iter().collect()
    }

    // Not generic, so that the search is compiled, and optimised, with this crate.
    fn slice(&mut self, clock: &dyn Fn() -> f64) -> Option<Reply> {
        let running = self.running.as_mut()?;
        let (id, opened) = (running.id, clock());
        let began = *running.began.get_or_insert(opened);
        let (mut now, mut latest) = (opened, None);
        for _ in 0..MOST_STEPS_IN_A_SLICE {
            latest = running.job.work(&mut self.memory, now - began).or(latest);
            if latest.as_ref().is_some_and(Answer::is_final) {
                self.running = None;
                break;
            }
            now = clock();
            if now - opened >= SLICE_MS {
                break;
            }
        }
        latest.map(|answer| Reply { id, answer })
    }

    /// Works on a task to its end, and returns the final answer.
    pub fn run(&mut self, task: Task, clock: impl Fn() -> f64) -> Answer {
        self.submit(Request { id: 0, task });
        loop {
            if let Some(reply) = self.slice(&clock).filter(|reply| reply.answer.is_final()) {
                return reply.answer;
            }
        }
    }
}

/// A move's share of the clock. The increment comes only with the end of a turn, which may be many
/// moves away, so no move takes much of what is left.
fn time_for_move(left: u32, increment: u32) -> u32 {
    const MOVES_TO_PLAN_FOR: u32 = 40;
    // Requests and replies take time too, which a long ending must not run out of.
    const RESERVE_MS: u32 = 2_000;
    let left = left.saturating_sub(RESERVE_MS);
    (left / MOVES_TO_PLAN_FOR + increment / 2).min(left / 8).max(1)
}

/// The game on a scoresheet, which must not be over.
fn unfinished(sheet: &Scoresheet) -> Result<Game, String> {
    let game = sheet.replay().map_err(|fault| fault.to_string())?;
    if game.turn().is_none() {
        return Err("the game is over".into());
    }
    Ok(game)
}
