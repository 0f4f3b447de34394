//! `mancala best`

use std::process::ExitCode;

use anyhow::Result;
use mancala_engine::Level;
use serde_json::json;

use crate::lines;
use crate::thinking::{self, LimitArgs};

/// Choose a move in each game on standard input
///
/// Reads one game a line, such as {"game": "oware", "moves": ["F"]}, and answers {"move", "score",
/// "proved", "line"}. The score is the mover's: the expected final difference between the stores,
/// in hundredths of a stone, with any mandarins and loans counted in. In Bao and Omweso it is an
/// advantage in about hundredths of a seed, and 30000 - N is a win in N moves.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// From 1 to 6; below 6 the same game and seed always give the same move
    #[arg(long, default_value = "6")]
    level: Level,
    #[command(flatten)]
    limit: LimitArgs,
    /// Varies the play
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u32,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let mut engine = thinking::engine(args.limit.limit());
    lines::answer(|sheet| {
        let line =
            thinking::choose(&mut engine, sheet.clone(), args.level, args.seed, thinking::clock())?;
        let (token, score, proved) = (line.token(), line.score, line.proved);
        Ok(json!({ "move": token, "score": score, "proved": proved, "line": line.moves }))
    })
}
