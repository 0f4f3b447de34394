//! What the subcommands that use the engine share.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use cpu_time::ThreadTime;
use indicatif::{ProgressBar, ProgressStyle};
use mancala_engine::{Answer, Engine, Level, Limit, Line, Task};
use mancala_rules::{Game, Scoresheet};

/// How long the top level thinks, for `#[command(flatten)]`.
#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    /// Milliseconds for a move at level 6
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
    /// Positions to search for a move at level 6, which makes it repeatable
    #[arg(long, value_name = "N")]
    nodes: Option<u32>,
}

impl LimitArgs {
    /// The limit, if any was given.
    pub(crate) fn limit(&self) -> Option<Limit> {
        let mut limit = Limit::default();
        limit.ms = self.ms;
        limit.nodes = self.nodes;
        (limit != Limit::default()).then_some(limit)
    }
}

/// An engine with the page's memory, and the page's time for a move unless another is given.
pub(crate) fn engine(limit: Option<Limit>) -> Engine {
    let mut engine = Engine::new(Engine::DEFAULT_MEMORY);
    if let Some(limit) = limit {
        engine.set_move_limit(limit);
    }
    engine
}

/// A clock that starts now.
pub(crate) fn clock() -> impl Fn() -> f64 + Copy {
    let began = Instant::now();
    move || began.elapsed().as_secs_f64() * 1000.0
}

/// A clock that runs only while this thread does.
pub(crate) fn cpu_clock() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1000.0
}

/// The engine's move.
pub(crate) fn choose(
    engine: &mut Engine,
    game: Scoresheet,
    level: Level,
    seed: u32,
    clock: impl Fn() -> f64,
) -> Result<Line> {
    answer(engine, Task::Move { game, level, seed }, clock)
}

/// The move that a task asks for.
pub(crate) fn answer(engine: &mut Engine, task: Task, clock: impl Fn() -> f64) -> Result<Line> {
    match engine.run(task, clock) {
        Answer::Move(line) => Ok(line),
        Answer::Error(why) => bail!(why),
        other => unreachable!("a move was asked for, not {other:?}"),
    }
}

/// A line for each move, best first, after a search of so many nodes. A finished game has none.
pub(crate) fn analyse(engine: &mut Engine, game: &Game, nodes: u32) -> Vec<Line> {
    match engine.run(Task::Analyse { game: game.into(), limit: Limit::nodes(nodes) }, clock()) {
        Answer::Analysis(analysis) => analysis.lines,
        _ => Vec::new(),
    }
}

/// A bar on standard error, if that is a terminal.
pub(crate) fn progress_bar(length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(length.into()).with_style(style.expect("the template is valid"))
}

/// Writes the result of long work. The file is opened first, so that a bad path is found before
/// the work, and emptied only once that is done.
pub(crate) fn make_file(path: &Path, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    let mut file = (File::options().write(true).create(true).truncate(false).open(path))
        .with_context(cannot_write)?;
    let bytes = make()?;
    file.set_len(0).and_then(|()| file.write_all(&bytes)).with_context(cannot_write)
}
