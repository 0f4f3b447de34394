//! `mancala book` and `mancala order`, which make the opening books and the solver's move order.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use mancala_engine::Engine;
use mancala_rules::{Game, GameId, Rules};

use crate::rules_args::RulesArgs;
use crate::thinking::{make_file, progress_bar};

const NO_SOLVER: &str = "only mancala, kalah and mangala, without relays, have a solver";

/// Solve the likeliest slow positions of a game, and write them as the solver's opening book
///
/// The book starts from four stones a pit. The same arguments always give the same file.
/// It needs 1.8 GiB of memory. For Omweso by its usual rules, it writes strong set-ups instead.
#[derive(clap::Args)]
pub(crate) struct BookArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// The file to write
    output: PathBuf,
    /// How many million positions to search
    #[arg(long, value_name = "N", default_value = "150")]
    million_nodes: u32,
}

pub(crate) fn book(args: &BookArgs) -> Result<ExitCode> {
    let is_omweso = args.rules.rules(&[])? == Rules::new(GameId::Omweso);
    let solvable = (!is_omweso).then(|| solvable(&args.rules)).transpose()?;
    let bar = progress_bar(args.million_nodes);
    make_file(&args.output, || {
        let nodes = u64::from(args.million_nodes) * 1_000_000;
        let mut progress = |nodes: u64, kept| {
            bar.set_position(nodes / 1_000_000);
            bar.set_message(format!("{kept} positions"));
        };
        let book = match solvable {
            Some(rules) => mancala_engine::solver_book(&rules, nodes, &mut progress),
            None => Some(mancala_engine::set_up_book(nodes, &mut progress).into_bytes()),
        };
        bar.finish_and_clear();
        book.context(NO_SOLVER)
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Fit the order in which the solver tries moves, from nothing, and write its weight file
#[derive(clap::Args)]
pub(crate) struct OrderArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// The file to write
    output: PathBuf,
    /// How many positions to try every move in
    #[arg(long, value_name = "N", default_value = "80000")]
    positions: u32,
}

pub(crate) fn order(args: &OrderArgs) -> Result<ExitCode> {
    let (rules, bar) = (solvable(&args.rules)?, progress_bar(args.positions));
    make_file(&args.output, || {
        let mut progress = |tried: u32| bar.set_position(tried.into());
        let weights = mancala_engine::solver_order(&rules, args.positions, &mut progress);
        bar.finish_and_clear();
        weights.context(NO_SOLVER)
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Checked before any file is made.
fn solvable(args: &RulesArgs) -> Result<Rules> {
    let rules = args.rules(&[])?;
    ensure!(Engine::has_solver(&Game::opening(rules)), NO_SOLVER);
    Ok(rules)
}
