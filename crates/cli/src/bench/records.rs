//! `mancala bench --records`: how the cost of a game grows with its length.

use std::hint::black_box;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mancala_engine::{Limit, Task};
use mancala_records::{Reader, Record};
use mancala_rules::Scoresheet;

use crate::{import, thinking};

const JOBS: [&str; 4] = ["import", "export", "play", "search"];
const RUNS: usize = 20;
const NODES: u32 = 20_000;

/// Writes a row for each file: the time of each job, and its ratio to that of the first file.
pub(super) fn run(files: &[PathBuf]) -> Result<()> {
    let mut first = None;
    for file in files {
        let (moves, times) =
            time(file).with_context(|| format!("cannot read {}", file.display()))?;
        let mut row = format!("{moves:>6} moves");
        for ((job, ms), base) in JOBS.iter().zip(times).zip(*first.get_or_insert(times)) {
            row += &format!("  {job} {ms:>6.2} ms {:>4.1}x", ms / base);
        }
        writeln!(io::stdout(), "{row}")?;
    }
    Ok(())
}

/// The length of the file's first game, and the time of each of the [`JOBS`].
fn time(file: &Path) -> Result<(usize, [f64; JOBS.len()])> {
    let text = import::text(file)?;
    let read = || -> Result<Record> {
        Reader::new(&text)?.next().and_then(|entry| entry.record).context("it holds no game")
    };
    let record = read()?;
    let sheet = Scoresheet::from(&record.game);
    let task = Task::Analyse { game: sheet.clone(), limit: Limit::nodes(NODES) };
    let mut engine = thinking::engine(None);
    let times = [
        quickest(read),
        quickest(|| record.export()),
        quickest(|| sheet.replay()),
        quickest(|| engine.run(task.clone(), thinking::clock())),
    ];
    Ok((sheet.moves.len(), times))
}

/// The least CPU time that a job takes, in milliseconds.
fn quickest<T>(mut job: impl FnMut() -> T) -> f64 {
    let times = (0..RUNS).map(|_| {
        let began = thinking::cpu_clock();
        black_box(job());
        thinking::cpu_clock() - began
    });
    times.fold(f64::INFINITY, f64::min)
}
