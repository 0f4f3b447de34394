//! `mancala bench`

mod records;

use std::cell::Cell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use mancala_engine::{Analysis, Answer, Level, Limit, Request, Task};
use mancala_rules::{Game, GameId, Rules, Scoresheet};
use serde_json::json;

use crate::{lines, thinking};

/// Time a fixed search of each game
///
/// Each is a general search, without the solver, to the first depth that takes two million nodes.
/// Its count of nodes is a signature: the same on every machine, it changes only when the engine's
/// behaviour does. Times are CPU times.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The games [default: all]
    games: Vec<GameId>,
    /// Write a line of JSON for each, with its tasks, so that another build can repeat them
    #[arg(long)]
    json: bool,
    /// Instead, time the import, export, play and a short search of the game in each file
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["games", "json"])]
    records: Vec<PathBuf>,
}

/// The moves played before the search. In Omweso they are the set-ups.
const OPENING_MOVES: usize = 2;
const WARM_UP_NODES: u32 = 500_000;
const LEAST_NODES: u32 = 2_000_000;

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    if !args.records.is_empty() {
        return records::run(&args.records).map(|()| ExitCode::SUCCESS);
    }
    for &id in if args.games.is_empty() { GameId::ALL } else { &args.games } {
        let mut limit = Limit::depth(u8::MAX);
        limit.nodes = Some(WARM_UP_NODES);
        let warm_up = Task::Analyse { game: opening(id, 0), limit };
        // An opening that is proved early is over too soon to be timed.
        let mut seed = 1;
        let (game, Analysis { nodes, depth, .. }, ms) = loop {
            let game = opening(id, seed);
            let (analysis, ms) = time(&warm_up, game.clone());
            if analysis.nodes >= LEAST_NODES {
                break (game, analysis, ms);
            }
            seed += 1;
        };
        if args.json {
            let task = Task::Analyse { game, limit: Limit::depth(depth) };
            lines::write(
                &json!({ "game": id.name(), "nodes": nodes, "ms": ms, "warm_up": warm_up, "task": task }),
            )?;
        } else {
            let (name, speed) = (id.name(), f64::from(nodes) / ms / 1000.0);
            let counts = format!("{name:<14} depth {depth:>3}{nodes:>10} nodes");
            writeln!(io::stdout(), "{counts}{ms:>7.0} ms{speed:>7.1} M nodes/s")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The analysis at the first depth that takes enough nodes or proves every move, and its CPU time.
fn time(warm_up: &Task, game: Scoresheet) -> (Analysis, f64) {
    let mut engine = thinking::engine(None);
    engine.run(warm_up.clone(), thinking::clock());
    engine.submit(Request { id: 0, task: Task::Analyse { game, limit: Limit::depth(u8::MAX) } });
    let began = thinking::cpu_clock();
    loop {
        // A clock that leaps ends each slice at once, so that no depth goes unreported.
        let leaps = Cell::new(0.0);
        match engine.step(|| leaps.replace(f64::MAX)).pop().map(|reply| reply.answer) {
            Some(Answer::Analysis(found))
                if found.done || (found.depth > 1 && found.nodes >= LEAST_NODES) =>
            {
                return (found, thinking::cpu_clock() - began);
            }
            Some(Answer::Error(why)) => unreachable!("the opening is sound: {why}"),
            _ => {}
        }
    }
}

fn opening(id: GameId, seed: u32) -> Scoresheet {
    let (mut engine, mut game) = (thinking::engine(None), Game::opening(Rules::new(id)));
    for _ in 0..OPENING_MOVES {
        let line =
            thinking::choose(&mut engine, (&game).into(), Level::ALL[4], seed, thinking::clock());
        game.play(line.expect("no game is so short").token()).expect("the move is legal");
    }
    Scoresheet::from(&game)
}
