//! The one way in, for the page's worker and the command line alike.

use std::num::NonZeroUsize;

use mancala_rules::{Game, Scoresheet, Side};

use crate::endings::Endings;
use crate::human::Habits;
use crate::job::{Job, Memory};
use crate::search::Table;
use crate::solver::{self, Purpose, Slot};
use crate::think::Think;
use crate::{Answer, DataFile, Evaluation, Level, Limit, Reply, Request, Task};

/// How long one [`Engine::step`] works.
const SLICE_MS: f64 = 8.0;
/// Ends a slice even if the clock stands still.
const MOST_TURNS_IN_A_SLICE: u32 = 256;
const MOVE_MS: u32 = 800;
const PONDER_MS: u32 = 20_000;
/// A larger table gains nothing in the time that anyone waits for a move.
const LARGEST_TABLE: usize = 32 << 20;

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
        let general = LARGEST_TABLE.min(memory / 4);
        let memory = Memory {
            table: Table::new(general),
            solver: Slot::new(memory - general),
            endings: Endings::new(memory - general),
        };
        Engine {
            memory,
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

    /// Sets whether the solver uses its opening books, as it does at first.
    pub fn set_book(&mut self, with_book: bool) {
        self.memory.solver.set_book(with_book);
    }

    /// Sets how many threads the solver uses on a hard position, in place of one. With more, a
    /// [step](Engine::step) can take some tens of milliseconds, and the choice among equally good
    /// moves can differ from run to run. A change empties the solver's tables. Wasm always has
    /// one thread.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.memory.solver.set_threads(if cfg!(target_family = "wasm") {
            1
        } else {
            threads.get()
        });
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
        let job = self.job(request.task).unwrap_or_else(|why| Job::Known(Answer::Error(why)));
        self.memory.table.grow_older();
        self.running = Some(Running { id: request.id, job, began: None });
    }

    fn job(&self, task: Task) -> Result<Job, String> {
        if let Some(file) = DataFile::missing(&task).first() {
            return Err(format!("{} has not been supplied", file.path()));
        }
        let evaluation = self.evaluation;
        Ok(match task {
            Task::Move { game, level, seed } => self.play(&game, level, seed, self.move_limit)?,
            Task::TimedMove { game, seed, left, increment } => {
                let usual = self.move_limit.ms.unwrap_or(u32::MAX);
                let ms = Some(time_for_move(left, increment).min(usual));
                self.play(&game, Level::TOP, seed, Limit { ms, ..self.move_limit })?
            }
            Task::StyledMove { game, style, skill, seed } => {
                let (game, side) = unfinished(&game)?;
                let habits = Habits::styled(style, skill, game.rules().game());
                Job::Think(Box::new(Think::with_habits(game, side, &habits, seed)))
            }
            Task::Analyse { game, limit } => {
                let (game, side) = unfinished(&game)?;
                let think = Think::analyse(game.clone(), side, limit, evaluation);
                Job::solving(think, game, Purpose::Analyse, limit)
            }
            Task::AnalyseMoves { game, moves, limit } => {
                let (game, side) = unfinished(&game)?;
                Job::Think(Box::new(Think::analyse_moves(game, side, moves, limit, evaluation)?))
            }
            Task::Ponder { game } => {
                let (game, side) = unfinished(&game)?;
                let limit = Limit::ms(PONDER_MS);
                let think = Think::ponder(game.clone(), side, limit, evaluation);
                Job::solving(think, game, Purpose::Ponder, limit)
            }
            Task::Stop => Job::Known(Answer::Idle),
        })
    }

    fn play(
        &self,
        game: &Scoresheet,
        level: Level,
        seed: u32,
        limit: Limit,
    ) -> Result<Job, String> {
        let (game, side) = unfinished(game)?;
        let think = Think::play(game.clone(), side, level, seed, limit, self.evaluation);
        Ok(match level {
            Level::TOP => Job::solving(think, game, Purpose::Play { seed }, limit),
            _ => Job::Think(Box::new(think)),
        })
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
        for _ in 0..MOST_TURNS_IN_A_SLICE {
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

/// The game on a scoresheet and the side whose choice is due.
fn unfinished(sheet: &Scoresheet) -> Result<(Game, Side), String> {
    let game = sheet.replay().map_err(|fault| fault.to_string())?;
    let turn = game.turn().ok_or("the game is over")?;
    Ok((game, turn.mover()))
}
