//! Runs programs in an environment that grows as tools are found.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::files;

/// How often an installation says that it is still going.
const HEARTBEAT: Duration = Duration::from_secs(30);

/// The search path and variables that every program is run with.
pub(crate) struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, PathBuf)>,
}

impl Shell {
    pub(crate) fn new() -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Self { path, variables: Vec::new() }
    }

    /// Looks for programs in `folder` before anywhere else.
    pub(crate) fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub(crate) fn set(&mut self, name: &'static str, value: PathBuf) {
        self.variables.push((name, value));
    }

    pub(crate) fn find(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, env::join_paths(&self.path).ok(), files::root()).ok()
    }

    /// A command that runs in the root of the checkout. `line` is split at spaces.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.program(words.next().unwrap_or_default());
        command.args(words);
        command
    }

    /// Like [`Self::command`], for a program whose path may hold spaces.
    pub(crate) fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(self.find(&program).unwrap_or(program.as_ref().into()));
        command.current_dir(files::root()).envs(self.variables.iter().cloned());
        command.envs(env::join_paths(&self.path).map(|path| ("PATH", path)));
        // This names the cargo that started us, which may not be the one with the wasm target.
        command.env_remove("CARGO");
        // Trunk rejects the usual NO_COLOR=1.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        command
    }
}

/// Ways to run a command, each failing with a message that names it.
pub(crate) trait Run {
    /// Runs it to the end with its output shown.
    fn run(&mut self) -> Result<()>;

    /// Returns what it prints.
    fn read(&mut self) -> Result<String>;

    /// Runs it as the installation of `what`: announced, never silent for long, and stopped after
    /// `minutes`.
    fn install(&mut self, what: &str, minutes: u64) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot run `{}`", line(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot run `{}`", line(self)))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed: {complaint}", line(self));
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn install(&mut self, what: &str, minutes: u64) -> Result<()> {
        eprintln!("Installing {what}: {}", line(self));
        let child = self.stdin(Stdio::null()).spawn();
        let mut child = child.with_context(|| format!("cannot run `{}`", line(self)))?;
        let start = Instant::now();
        let mut next_word = HEARTBEAT;
        loop {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "could not install {what}: `{}` failed", line(self));
                return Ok(());
            }
            if start.elapsed().as_secs() >= minutes * 60 {
                child.kill().and_then(|()| child.wait())?;
                bail!("gave up installing {what} after {minutes} minutes; is the network up?");
            }
            if start.elapsed() >= next_word {
                eprintln!("Still installing {what} ({} s)", next_word.as_secs());
                next_word += HEARTBEAT;
            }
            sleep(Duration::from_millis(100));
        }
    }
}

fn line(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_name().into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_installation_that_hangs_is_stopped() {
        let error = Shell::new().command("sleep 600").install("a tool", 0).unwrap_err();
        assert!(error.to_string().starts_with("gave up installing a tool"), "{error}");
    }

    #[test]
    fn a_failure_names_the_command() {
        let error = Shell::new().command("false --flag").run().unwrap_err();
        assert!(error.to_string().starts_with("`false --flag` failed"), "{error}");
    }
}
