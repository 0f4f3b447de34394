//! `mancala ladder`

mod arena;
mod climb;
mod ratings;

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use mancala_engine::Limit;
use mancala_engine::ladder::{Ladder, Rung};
use mancala_rules::{GameId, Rules};

use arena::Arena;
use climb::Fitted;

/// Fit the ladders of opponents, and their ratings, by matches
///
/// Finds a skill for each rung that scores about 70% against the rung below, and then measures
/// each step in new games. It rewrites a ladder's line in FILE as soon as it is fitted, and prints
/// a row of a Markdown table with the score of each step. A run is exactly repeatable.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file of ladders; crates/engine/ladders.txt is the one that is built in
    file: PathBuf,
    /// The ladders to fit; all, if none is named
    #[arg(value_parser = PossibleValuesParser::new(every_game().map(|rules| Ladder::name(&rules))))]
    ladders: Vec<String>,
    /// The games that measure a step at a low skill; twice as many go into finding it
    #[arg(long, value_name = "N", default_value = "320", value_parser = clap::value_parser!(u32).range(8..=1_000_000))]
    games: u32,
    /// The positions that level 6 searches for a move, in place of its 800 ms
    #[arg(long, value_name = "N", default_value = "50000")]
    top_nodes: u32,
    /// Varies the games
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u32,
}

/// The rules that each ladder is fitted to.
fn every_game() -> impl Iterator<Item = Rules> {
    let avalanche = Rules::with(GameId::Mancala, [("relay", "true"), ("capture", "none")]);
    GameId::ALL.iter().map(|&game| Rules::new(game)).chain(avalanche)
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    // A bad path is found before the work.
    write(&args.file, &read(&args.file)?)?;
    for rules in every_game() {
        let name = Ladder::name(&rules);
        if args.ladders.is_empty() || args.ladders.iter().any(|wanted| wanted == name) {
            let arena = Arena::new(rules, Limit::nodes(args.top_nodes), args.seed);
            let fitted = climb::fit(arena, args.games)?;
            write(&args.file, &with_line(&read(&args.file)?, name, &fitted))?;
            writeln!(io::stdout(), "{}", row(name, &fitted))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text.with_context(|| format!("cannot read {}", path.display())),
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// The file's text with a ladder's line added, or put in place of its old one.
fn with_line(text: &str, name: &str, fitted: &Fitted) -> String {
    let rungs = fitted.rungs.iter().map(|(skill, rating)| format!("{skill}/{rating} "));
    let new = format!("{name} {}top/{}", rungs.collect::<String>(), fitted.top_rating);
    let mut lines: Vec<&str> = text.lines().collect();
    match lines.iter_mut().find(|line| line.split(' ').next() == Some(name)) {
        Some(old) => *old = &new,
        None => lines.push(&new),
    }
    lines.join("\n") + "\n"
}

/// The ladder's name, the score of each rung and then of the top, with scores outside the band
/// of 60 to 80% in bold. The first rung's is against random play.
fn row(name: &str, fitted: &Fitted) -> String {
    let cell = |(index, &(score, error)): (usize, &(f64, f64))| {
        let mark = if index == 0 || (60.0..=80.0).contains(&score.round()) { "" } else { "**" };
        format!("{mark}{score:.0}{mark}±{error:.0}")
    };
    let mut cells: Vec<_> = fitted.steps.iter().enumerate().map(cell).collect();
    let top = cells.pop().unwrap_or_default();
    cells.resize(Rung::all().count(), String::new());
    format!("| {name} | {} | {top} |", cells.join(" | "))
}
