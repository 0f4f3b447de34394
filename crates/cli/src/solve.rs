//! `mancala solve`: exact values.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;

use anyhow::{Result, bail, ensure};
use mancala_engine::review::Scale;
use mancala_engine::{Engine, Level, Limit, Line, STONE};
use mancala_rules::Game;
use serde_json::{Value, json};

use crate::{lines, thinking};

/// How long to try: with the solver, and with the general search, which soon finds all it will.
const SOLVER_MS: u32 = 600_000;
const GENERAL_MS: u32 = 10_000;

/// Solve the position at the end of each game on standard input
///
/// Each line is answered with {"value", "move"}: the final difference between the stores for the
/// side to move, under best play, and a move that reaches it. With rounds, it is that of the
/// round in hand. Mancala, Kalah and Mangala have a solver; relays, closed pits and other games
/// are left to the general search. What cannot be proved in time is answered with {"error"}.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Use no opening book
    #[arg(long)]
    no_book: bool,
    /// Give up on a line after this long [default: 600000 with the solver, 10000 without]
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
    /// The most memory to use, in MiB
    #[arg(long, value_name = "N", default_value_t = 300)]
    memory: u16,
    /// The solver's threads, from 1 to 256. With several, the move given can be any of the best
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let mut engine = Engine::new(usize::from(args.memory).saturating_mul(1 << 20));
    engine.set_book(!args.no_book);
    let threads = args.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    engine.set_threads(threads.unwrap_or(cores));
    lines::answer(|sheet| {
        let game = sheet.replay()?;
        let ms = args.ms.unwrap_or(if Engine::has_solver(&game) { SOLVER_MS } else { GENERAL_MS });
        engine.set_move_limit(Limit::ms(ms));
        let line = thinking::choose(&mut engine, sheet.clone(), Level::TOP, 0, thinking::clock())?;
        ensure!(line.proved, "not solved within {ms} ms; --ms allows longer");
        exact(&game, &line)
    })
}

/// Games that stop once they are decided are searched for their result, not their margin.
fn exact(game: &Game, line: &Line) -> Result<Value> {
    let has_margin = Scale::of(game).is_measured(line.into());
    match line.score {
        score if has_margin || score == 0 => {
            Ok(json!({ "value": score / STONE, "move": line.token() }))
        }
        1.. => bail!("{} is proved to win, but this game has no exact margin", line.token()),
        _ => bail!("every move is proved to lose, but this game has no exact margin"),
    }
}
