//! A computer player and analyst for every game of [`mancala_rules`].
//!
//! An [`Engine`] takes one [`Request`] at a time and works on it in short slices, so that its
//! owner stays free to listen for the next:
//!
//! ```
//! use mancala_engine::{Answer, Engine, Level, Request, Task};
//! use mancala_rules::{Game, Rules, Scoresheet};
//!
//! let game = Game::opening(Rules::default());
//! let task = Task::Move { game: Scoresheet::from(&game), level: Level::ALL[2], seed: 7 };
//!
//! let mut engine = Engine::new(16 << 20);
//! engine.submit(Request { id: 1, task });
//! let began = std::time::Instant::now();
//! let mut replies = Vec::new();
//! while engine.is_busy() {
//!     replies.extend(engine.step(|| began.elapsed().as_secs_f64() * 1000.0));
//! }
//! let Answer::Move(line) = &replies[0].answer else { panic!() };
//! assert!(game.legal().contains(&line.moves[0]));
//! ```

mod chains;
mod data;
mod endings;
mod engine;
mod family;
mod job;
pub mod ladder;
mod level;
mod memory;
mod message;
mod moves;
mod network;
pub mod review;
mod row;
mod score;
mod search;
mod set_ups;
mod solver;
mod think;
#[cfg(feature = "train")]
mod train;
mod tuning;

pub use data::{BadDataFile, DataFile};
pub use engine::Engine;
pub use level::{BadLevel, Level};
pub use message::{Analysis, Answer, Limit, Line, Reply, Request, Task};
pub use score::{STONE, Unit, WIN};
pub use search::Evaluation;
#[cfg(feature = "train")]
pub use set_ups::set_up_book;
#[cfg(feature = "train")]
pub use solver::{solver_book, solver_order};
#[cfg(feature = "train")]
pub use train::train;
