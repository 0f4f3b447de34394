//! Other programs as players.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use mancala_engine::Limit;
use mancala_rules::family::Omweso;
use mancala_rules::{Diagram, Game, Ply, Scoresheet, Side, Turn};
use serde_json::{Value, json};

/// How much longer than its time for a move a program may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);

/// A program that is spoken to in lines.
struct Program {
    command: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    patience: Duration,
}

impl Program {
    fn start(command: &str, ms: u32) -> Result<Program> {
        let words =
            shlex::split(command).with_context(|| format!("unclosed quote in {command}"))?;
        let (name, arguments) = words.split_first().context("a player's command is empty")?;
        let mut child = (Command::new(name).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let patience = PATIENCE + Duration::from_millis(ms.into());
        Ok(Program { command: command.to_owned(), child, input, output, patience })
    }

    fn say(&mut self, line: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        sent.map_err(|_| anyhow!("{} has stopped", self.command))
    }

    /// Reads lines until `read` makes something of one.
    fn wait_for<T>(&mut self, mut read: impl FnMut(&str) -> Option<T>) -> Result<T> {
        let began = Instant::now();
        while let Some(left) = self.patience.checked_sub(began.elapsed()) {
            match self.output.recv_timeout(left).map(|line| read(line.trim())) {
                Ok(Some(found)) => return Ok(found),
                Err(RecvTimeoutError::Disconnected) => bail!("{} has stopped", self.command),
                _ => {}
            }
        }
        bail!("{} gave no answer in {} s", self.command, self.patience.as_secs())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A program that answers a line of JSON with `{"move": ...}`.
pub(super) struct JsonEngine {
    program: Program,
    limit: Limit,
}

impl JsonEngine {
    pub(super) fn start(command: &str, limit: Limit) -> Result<JsonEngine> {
        Ok(JsonEngine { program: Program::start(command, limit.ms.unwrap_or(0))?, limit })
    }

    /// Sends the game, and with it the board and the legal moves for programs that want no more.
    pub(super) fn choose(&mut self, game: &Game) -> Result<String> {
        let mut sheet = Scoresheet::from(game);
        if game.turn() == Some(Turn::Blind) {
            // South's choice is secret, so any legal one stands in for it.
            let before = game.plies().last().expect("South has chosen").before();
            let stand_in = before.legal().into_iter().next().map(|(token, _)| token);
            let customary = || Omweso::set_up_token(&Omweso::LAYOUTS[0].1);
            *sheet.moves.last_mut().expect("South has chosen") = stand_in.unwrap_or_else(customary);
        }
        let mut request = json!(sheet);
        request["state"] = json!(Diagram::from(&game.board()));
        request["legal"] = json!(game.legal());
        request["ms"] = json!(self.limit.ms);
        self.program.say(&request.to_string())?;
        let line = self.program.wait_for(|line| line.starts_with('{').then(|| line.to_owned()))?;
        let reply: Value = serde_json::from_str(&line).unwrap_or_default();
        let token = reply["move"].as_str().map(str::to_owned);
        token.with_context(|| format!("{} gave no move: {line:.200}", self.program.command))
    }
}

/// An Oware engine.
pub(super) struct UciEngine {
    program: Program,
    options: Vec<String>,
    ms: u32,
}

impl UciEngine {
    pub(super) fn start(command: &str, ms: u32) -> Result<UciEngine> {
        let (mut program, mut options) = (Program::start(command, ms)?, Vec::new());
        program.say("uci")?;
        program.wait_for(|line| {
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split(' ').next());
            options.extend(option.map(str::to_owned));
            (line == "uciok").then_some(())
        })?;
        let mut engine = UciEngine { program, options, ms };
        engine.set("OwnBook", "false")?;
        engine.set("Ponder", "false")?;
        // An engine on a virtual machine is slow until its code has been compiled.
        engine.go("position startpos", ms.saturating_mul(30).min(5_000))?;
        Ok(engine)
    }

    /// Sets an option, if the engine has it.
    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if self.options.iter().any(|option| option == name) {
            self.program.say(&format!("setoption name {name} value {value}"))?;
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, side: Side) -> Result<()> {
        self.program.say("ucinewgame")?;
        self.set("EngineTurn", side.name())?;
        self.program.say("isready")?;
        self.program.wait_for(|line| (line == "readyok").then_some(()))
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<String> {
        let moves: String = game.plies().iter().map(Ply::token).collect();
        let keyword = if moves.is_empty() { "" } else { " moves " };
        self.go(&format!("position startpos{keyword}{moves}"), self.ms)
    }

    fn go(&mut self, position: &str, ms: u32) -> Result<String> {
        self.program.say(&format!("{position}\ngo movetime {ms}"))?;
        self.program
            .wait_for(|line| Some(line.strip_prefix("bestmove ")?.split(' ').next()?.to_owned()))
    }
}
