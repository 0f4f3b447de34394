//! `mancala perft`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use mancala_rules::family::Omweso;
use mancala_rules::{AnyPosition, Game};

use crate::rules_args::RulesArgs;

/// Count the sequences of exactly DEPTH moves from the start
///
/// Sungka and Congkak start in turn unless `--option start=simultaneous` is given. Omweso starts
/// after both players have set up four seeds in each back pit.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The number of moves; an extra turn is a move of its own
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let mut game = Game::opening(args.rules.rules(&[("start", "alternate")])?);
    while matches!(game.position(), AnyPosition::Omweso(omweso) if omweso.is_set_up_due()) {
        game.play(&Omweso::set_up_token(&Omweso::LAYOUTS[0].1))?;
    }
    writeln!(io::stdout(), "{}", game.position().perft(args.depth))?;
    Ok(ExitCode::SUCCESS)
}
