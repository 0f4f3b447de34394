//! `mancala bench`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use cpu_time::ThreadTime;
use mancala_engine::{Answer, Level, Limit, Task};
use mancala_rules::{Family, Game, GameId, Rules, Scoresheet};
use serde_json::json;

use crate::{lines, thinking};

/// Time a fixed search of each game
///
/// Each search goes to a fixed depth, so its count of nodes is a signature: it is the same on
/// every machine, and changes only when the engine's behaviour does. Times are CPU times.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The games [default: all]
    games: Vec<GameId>,
    /// Write a line of JSON for each, with the task, so that another build can repeat it
    #[arg(long)]
    json: bool,
}

/// The moves played before the search, to reach a middle game.
const OPENING_MOVES: usize = 8;

/// A few million nodes' worth.
fn depth(family: Family) -> u8 {
    match family {
        Family::Kalah => 14,
        Family::Oware => 22,
        Family::Sungka => 4,
        Family::Toguz => 15,
        Family::Namnam => 18,
        Family::Bao => 20,
        _ => 12,
    }
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    for &id in if args.games.is_empty() { GameId::ALL } else { &args.games } {
        let (mut engine, mut game) = (thinking::engine(None), Game::opening(Rules::new(id)));
        for _ in 0..OPENING_MOVES {
            let line = thinking::choose(&mut engine, Scoresheet::from(&game), Level::ALL[2], 1)?;
            game.play(line.token())?;
        }
        let task = |depth| Task::Analyse { game: (&game).into(), limit: Limit::depth(depth) };
        // The first request sets up the table, which is no part of a search.
        engine.run(task(1), thinking::clock());
        let (task, began) = (task(depth(id.family())), ThreadTime::try_now()?);
        let Answer::Analysis(analysis) = engine.run(task.clone(), thinking::clock()) else {
            unreachable!("the game is not over");
        };
        let (nodes, ms) = (analysis.nodes, began.try_elapsed()?.as_secs_f64() * 1000.0);
        if args.json {
            lines::write(&json!({ "game": id.name(), "nodes": nodes, "ms": ms, "task": task }))?;
        } else {
            let (name, speed) = (id.name(), f64::from(nodes) / ms / 1000.0);
            writeln!(
                io::stdout(),
                "{name:<14}{nodes:>10} nodes{ms:>7.0} ms{speed:>7.1} M nodes/s"
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
