//! `cargo xtask`: sets up, builds, serves, tests and packs the project.

mod bench;
mod checks;
mod files;
mod pack;
mod semver;
mod shell;
mod site;
mod tools;

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::checks::STEPS;
use crate::shell::{Run, Shell};
use crate::tools::{Tool, provide};

const USAGE: &str = "\
Usage: cargo xtask TASK

Every task first installs the tools it lacks.

  serve [--dev] [TRUNK FLAGS]  build the game and serve it; --dev builds faster and reloads on edits
  build [TRUNK FLAGS]          write the release site and mancala.html to dist/
  zip                          build, and pack the site as target/mancala-site.zip
  test [STEP...] [-- FLAGS]    run every check, or the named ones
  bench [NAME...]              run the engine's and the page's benchmarks, or the named ones
  setup                        only install the tools

Steps of `test`:";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first() {
        Some((task, rest)) => run(task, rest),
        None => run("help", &[]),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: &str, arguments: &[String]) -> Result<()> {
    let shell = &mut Shell::new();
    if let ("zip" | "setup", [extra, ..]) = (task, arguments) {
        bail!("`{task}` takes no arguments, but was given `{extra}`");
    }
    match task {
        "serve" => serve(shell, arguments),
        "build" => build(shell, arguments),
        "zip" => {
            build(shell, &[])?;
            pack::zip(&files::dist(), &files::root().join("target/mancala-site.zip"))
        }
        "test" => checks::test(shell, arguments),
        "bench" => bench::run(shell, arguments),
        "setup" => STEPS.iter().try_for_each(|step| provide(shell, step.needs)),
        "assemble" => site::assemble(),
        "help" | "--help" | "-h" => {
            println!("{USAGE}");
            for step in STEPS {
                println!("  {:<13}{}", step.name, step.about);
            }
            Ok(())
        }
        _ => bail!("no task `{task}`; `cargo xtask help` lists them"),
    }
}

fn build(shell: &mut Shell, flags: &[String]) -> Result<()> {
    provide(shell, Tool::BUILD)?;
    checks::build(shell, flags)
}

fn serve(shell: &mut Shell, flags: &[String]) -> Result<()> {
    provide(shell, Tool::BUILD)?;
    let mut trunk = shell.command("trunk serve");
    if !flags.iter().any(|flag| flag == "--dev") {
        // Trunk's reload script would change index.html, and the service worker would refuse it.
        trunk.args(["--release", "--no-autoreload"]);
    }
    println!("Building; the first time takes a few minutes. The address appears when it is done.");
    trunk.args(flags.iter().filter(|flag| *flag != "--dev")).run()
}
