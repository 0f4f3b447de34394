//! `mancala bench`

use std::cell::Cell;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use mancala_engine::{Answer, Level, Limit, Request, Task};
use mancala_rules::{Game, GameId, Rules, Scoresheet};
use serde_json::json;

use crate::{lines, thinking};

/// Time a fixed search of each game
///
/// Each is a general search, without the solver, to the first depth that takes two million nodes
/// or proves every move.
/// Its count of nodes is a signature: the same on every machine, it changes only when the engine's
/// behaviour does. Times are CPU times.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The games [default: all]
    games: Vec<GameId>,
    /// Write a line of JSON for each, with its tasks, so that another build can repeat them
    #[arg(long)]
    json: bool,
}

/// The moves played before the search. In Omweso they are the set-ups.
const OPENING_MOVES: usize = 2;
const WARM_UP_NODES: u32 = 500_000;
const LEAST_NODES: u32 = 2_000_000;

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    for &id in if args.games.is_empty() { GameId::ALL } else { &args.games } {
        let [warm_up, unbounded] = [(0, Some(WARM_UP_NODES)), (1, None)].map(|(seed, nodes)| {
            let mut limit = Limit::depth(u8::MAX);
            limit.nodes = nodes;
            Task::Analyse { game: opening(id, seed), limit }
        });
        let mut engine = thinking::engine(None);
        engine.run(warm_up.clone(), thinking::clock());
        engine.submit(Request { id: 0, task: unbounded });
        let began = thinking::cpu_clock();
        let analysis = loop {
            // A clock that leaps ends each slice at once, so that no depth goes unreported.
            let leaps = Cell::new(0.0);
            match engine.step(|| leaps.replace(f64::MAX)).pop().map(|reply| reply.answer) {
                Some(Answer::Analysis(found))
                    if found.done || (found.depth > 1 && found.nodes >= LEAST_NODES) =>
                {
                    break found;
                }
                Some(Answer::Error(why)) => bail!("{id}: {why}"),
                _ => {}
            }
        };
        let (nodes, ms) = (analysis.nodes, thinking::cpu_clock() - began);
        if args.json {
            let task = Task::Analyse { game: opening(id, 1), limit: Limit::depth(analysis.depth) };
            lines::write(
                &json!({ "game": id.name(), "nodes": nodes, "ms": ms, "warm_up": warm_up, "task": task }),
            )?;
        } else {
            let (name, depth, speed) = (id.name(), analysis.depth, f64::from(nodes) / ms / 1000.0);
            let counts = format!("{name:<14} depth {depth:>3}{nodes:>10} nodes");
            writeln!(io::stdout(), "{counts}{ms:>7.0} ms{speed:>7.1} M nodes/s")?;
        }
    }
    Ok(ExitCode::SUCCESS)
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
