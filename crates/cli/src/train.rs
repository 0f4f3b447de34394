//! `mancala train`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::rules_args::RulesArgs;
use crate::thinking::{make_file, progress_bar};

/// Fit a game's evaluation by self-play, from nothing, and write its weight file
///
/// The same arguments always give the same file. docs/engine.md lists those of each file in
/// crates/engine/weights.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The file to write
    output: PathBuf,
    /// How many positions to play
    #[arg(long, value_name = "N", default_value = "1000000")]
    positions: u32,
    /// How many moves to search ahead in each
    #[arg(long, value_name = "N", default_value = "4", value_parser = clap::value_parser!(u8).range(1..=12))]
    depth: u8,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let rules = args.rules.rules(&[])?;
    let bar = progress_bar(args.positions);
    make_file(&args.output, || {
        let weights =
            mancala_engine::train(&rules, args.positions, args.depth, &mut |played, loss| {
                bar.set_position(played.into());
                bar.set_message(format!("loss {loss:.3}"));
            });
        bar.finish_and_clear();
        Ok(weights)
    })?;
    eprintln!("{}", bar.message());
    Ok(ExitCode::SUCCESS)
}
