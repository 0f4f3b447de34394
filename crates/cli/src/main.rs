//! The `mancala` command. Each subcommand has a file, with its `Args` and its `run`.

mod bench;
mod best;
mod contest;
#[cfg(target_os = "linux")]
mod huge_pages;
mod import;
mod lines;
mod perft;
mod prepare;
mod puzzles;
mod replay;
mod rules_args;
mod solve;
mod thinking;
mod train;
mod typos;
mod uci;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Mancala, Kalah, Oware, Bao and the other games of their family, for other programs.
#[derive(Parser)]
#[command(name = "mancala", version)]
enum Command {
    Replay(replay::Args),
    Solve(solve::Args),
    Perft(perft::Args),
    Best(best::Args),
    Match(contest::Args),
    Ladder(contest::ladder::Args),
    Bench(bench::Args),
    Uci(uci::Args),
    Train(train::Args),
    Book(prepare::BookArgs),
    Order(prepare::OrderArgs),
    Import(import::Args),
    Puzzles(puzzles::Args),
}

fn main() -> ExitCode {
    let finished = match Command::parse() {
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Best(args) => best::run(&args),
        Command::Match(args) => contest::run(&args),
        Command::Ladder(args) => contest::ladder::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Uci(args) => uci::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Book(args) => prepare::book(&args),
        Command::Order(args) => prepare::order(&args),
        Command::Import(args) => import::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    };
    finished.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, is no fault.
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "mancala: {error:#}");
        ExitCode::FAILURE
    })
}
