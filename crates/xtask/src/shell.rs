//! Runs programs in an environment that grows as tools are found.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Seek};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::files;

/// How often an installation says that it is still going.
const HEARTBEAT: Duration = Duration::from_secs(30);

/// The search path and variables that every program is run with.
#[derive(Clone)]
pub(crate) struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
    /// False where `MANCALA_DOWNLOADS=off` says that only package registries can be reached.
    pub(crate) may_download: bool,
}

impl Shell {
    pub(crate) fn new() -> Self {
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let may_download = env::var_os("MANCALA_DOWNLOADS").is_none_or(|value| value != "off");
        Self { path, variables: Vec::new(), may_download }
    }

    /// Looks for programs in `folder` before anywhere else.
    pub(crate) fn prefer(&mut self, folder: PathBuf) {
        self.path.retain(|other| *other != folder);
        self.path.insert(0, folder);
    }

    pub(crate) fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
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
        if let Ok(path) = env::join_paths(&self.path) {
            command.env("PATH", path);
        }
        // This names the cargo that started us, which may not be the one with the wasm target.
        command.env_remove("CARGO");
        // Trunk rejects the usual NO_COLOR=1.
        if env::var_os("NO_COLOR").is_some() {
            command.env("NO_COLOR", "true");
        }
        command
    }
}

#[cfg(all(test, unix))]
impl Shell {
    /// Makes a stand-in for a tool. Another process writes it, because a file that a test's thread
    /// has open for writing while a second thread starts a program cannot be run.
    pub(crate) fn write_script(&self, path: &std::path::Path, script: &str) {
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
        self.command("sh -c").arg(write).arg(path).arg(script).run().unwrap();
    }
}

/// Ways to run a command, each failing with a message that names it.
pub(crate) trait Run {
    /// Runs it to the end with its output shown.
    fn run(&mut self) -> Result<()>;

    /// Returns what it prints, if it ends within `patience`.
    fn read_within(&mut self, patience: Duration) -> Result<String>;

    /// Returns what it prints. It is for questions that are answered at once, such as `--version`.
    fn read(&mut self) -> Result<String> {
        self.read_within(Duration::from_secs(60))
    }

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

    fn read_within(&mut self, patience: Duration) -> Result<String> {
        let child = self.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = child.with_context(|| format!("cannot run `{}`", line(self)))?;
        let stdout = child.stdout.take().expect("it is piped");
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(io::read_to_string(stdout)));
        let Ok(printed) = receiver.recv_timeout(patience) else {
            child.kill().and_then(|()| child.wait())?;
            bail!("`{}` gave no answer", line(self));
        };
        ensure!(child.wait()?.success(), "`{}` failed", line(self));
        Ok(printed?.trim().to_owned())
    }

    fn install(&mut self, what: &str, minutes: u64) -> Result<()> {
        eprintln!("Installing {what}: {}", line(self));
        let child = self.stdin(Stdio::null()).spawn();
        let mut child = child.with_context(|| format!("cannot run `{}`", line(self)))?;
        let start = Instant::now();
        let mut next_heartbeat = HEARTBEAT;
        loop {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "could not install {what}: `{}` failed", line(self));
                return Ok(());
            }
            if start.elapsed().as_secs() >= minutes * 60 {
                child.kill().and_then(|()| child.wait())?;
                bail!("gave up installing {what} after {minutes} minutes; is the network up?");
            }
            if start.elapsed() >= next_heartbeat {
                eprintln!("Still installing {what} ({} s)", next_heartbeat.as_secs());
                next_heartbeat += HEARTBEAT;
            }
            sleep(Duration::from_millis(100));
        }
    }
}

/// A program that runs beside others, and whose output is held back. Dropping it stops it.
pub(crate) struct Background {
    command: Command,
    child: Child,
    output: File,
}

impl Background {
    pub(crate) fn start(mut command: Command) -> Result<Self> {
        let output = tempfile::tempfile()?;
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
        let child = command.spawn().with_context(|| format!("cannot run `{}`", line(&command)))?;
        Ok(Self { command, child, output })
    }

    /// Waits for its end, and then shows what it has printed.
    pub(crate) fn finish(mut self) -> Result<()> {
        let status = self.child.wait()?;
        self.output.rewind()?;
        io::copy(&mut self.output, &mut io::stdout())?;
        ensure!(status.success(), "`{}` failed ({status})", line(&self.command));
        Ok(())
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        // It fails only if the program has ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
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
    fn a_question_that_hangs_is_stopped() {
        let error = Shell::new().command("sleep 600").read_within(Duration::ZERO).unwrap_err();
        assert_eq!(error.to_string(), "`sleep 600` gave no answer");
    }

    #[test]
    fn a_failure_in_the_background_is_not_lost() {
        let finish = |line| Background::start(Shell::new().command(line)).unwrap().finish();
        assert!(finish("true").is_ok());
        assert!(finish("false").unwrap_err().to_string().starts_with("`false` failed"));
    }

    #[test]
    fn a_failure_names_the_command() {
        let error = Shell::new().command("false --flag").run().unwrap_err();
        assert!(error.to_string().starts_with("`false --flag` failed"), "{error}");
    }
}
