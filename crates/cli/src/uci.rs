//! `mancala uci`

mod arguments;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use anyhow::{Result, anyhow, bail};
use mancala_engine::{Answer, Engine, Level, Limit, Line, Request, Task};
use mancala_rules::{Game, GameId, Rules, Scoresheet};

use crate::{lines, thinking};
use arguments::{USUAL_MS, limit, position};

/// Play Oware over the Universal Chess Interface
///
/// Positions are `position startpos moves FfBb` or `position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
/// `go` takes movetime, nodes, depth, wtime, btime, winc, binc, movestogo, infinite and ponder.
/// When the game is over, or the last position was refused, the answer is `bestmove 0000`.
#[derive(clap::Args)]
pub(crate) struct Args {}

/// When told to stop, a search this long gathers the answer from the table.
const LAST_LOOK: u32 = 20_000;

struct Session {
    engine: Engine,
    clock: Box<dyn Fn() -> f64>,
    /// `None` after a position that was refused.
    game: Option<Game>,
    /// During `go infinite` or `go ponder`, the limit that holds after `ponderhit`.
    waiting: Option<Limit>,
    /// The `position` and `go` commands that came during a search, and wait for its end.
    queue: VecDeque<String>,
}

pub(crate) fn run(_: &Args) -> Result<ExitCode> {
    let (sender, commands) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    let game = Some(Game::opening(Rules::new(GameId::Oware)));
    let mut session = Session {
        engine: thinking::engine(None),
        clock: Box::new(thinking::clock()),
        game,
        waiting: None,
        queue: VecDeque::new(),
    };
    loop {
        session.take_up_queue()?;
        let command = match session.engine.is_busy() {
            true => commands.try_recv(),
            false => commands.recv().map_err(|_| TryRecvError::Disconnected),
        };
        match command.as_deref().map(str::trim) {
            Ok("quit") => return Ok(ExitCode::SUCCESS),
            Ok(command) => session.obey(command)?,
            Err(TryRecvError::Empty) => session.step()?,
            Err(TryRecvError::Disconnected) => {
                return session.finish(false).map(|()| ExitCode::SUCCESS);
            }
        }
    }
}

fn complain(why: &anyhow::Error) -> io::Result<()> {
    say(&format!("info string error: {}", lines::abridge(&why.to_string())))
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn describe(line: &Line) -> String {
    format!("score cp {} pv {}", line.score, line.moves.concat())
}

impl Session {
    fn obey(&mut self, command: &str) -> Result<()> {
        match command.split_whitespace().collect::<Vec<_>>().as_slice() {
            [] | ["ucinewgame"] | ["setoption" | "debug", ..] => {}
            ["uci"] => say(concat!(
                "id name Mancala ",
                env!("CARGO_PKG_VERSION"),
                "\nid author the Mancala project\nuciok"
            ))?,
            ["isready"] => say("readyok")?,
            ["position" | "go", ..] => self.queue.push_back(command.to_owned()),
            ["stop"] => self.finish(true)?,
            ["ponderhit"] => {
                if let Some(limit) = self.waiting {
                    self.play(limit);
                }
            }
            [unknown, ..] => complain(&anyhow!("unknown command {unknown:?}"))?,
        }
        Ok(())
    }

    /// Carries out the commands in the queue, until one of them has to wait for a search.
    fn take_up_queue(&mut self) -> Result<()> {
        loop {
            // A search without a limit would never make way.
            if self.waiting.is_some() && !self.queue.is_empty() {
                self.play(Limit::nodes(LAST_LOOK));
            }
            if self.engine.is_busy() {
                return Ok(());
            }
            let Some(command) = self.queue.pop_front() else { return Ok(()) };
            match command.split_whitespace().collect::<Vec<_>>().as_slice() {
                ["position", words @ ..] => match position(words) {
                    Ok(game) => self.game = Some(game),
                    Err(why) => {
                        self.game = None;
                        complain(&why)?;
                    }
                },
                words => self.go(words)?,
            }
        }
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        let Some((game, turn)) = self.game.as_ref().and_then(|game| Some((game, game.turn()?)))
        else {
            return Ok(say("bestmove 0000")?);
        };
        // Whoever sent `go` waits for a move, even if its limit cannot be read.
        let limit = limit(words, turn.mover())
            .or_else(|why| complain(&why).map(|()| Limit::ms(USUAL_MS)))?;
        if words.contains(&"infinite") || words.contains(&"ponder") {
            let task = Task::Analyse { game: game.into(), limit: Limit::default() };
            self.engine.submit(Request { id: 0, task });
            self.waiting = Some(limit);
        } else {
            self.play(limit);
        }
        Ok(())
    }

    fn play(&mut self, limit: Limit) {
        let game = Scoresheet::from(self.game.as_ref().expect("a search has a game"));
        self.waiting = None;
        self.engine.set_move_limit(limit);
        self.engine
            .submit(Request { id: 0, task: Task::Move { game, level: Level::TOP, seed: 0 } });
    }

    /// Brings the search, and each one in the queue, to its answer: `at_once`, or at its limit.
    fn finish(&mut self, at_once: bool) -> Result<()> {
        while self.engine.is_busy() || self.waiting.is_some() {
            if at_once || self.waiting.is_some() {
                self.play(Limit::nodes(LAST_LOOK));
            }
            while self.engine.is_busy() {
                self.step()?;
            }
            self.take_up_queue()?;
        }
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        for reply in self.engine.step(&self.clock) {
            match reply.answer {
                Answer::Analysis(found) => {
                    let (depth, nodes, best) =
                        (found.depth, found.nodes, describe(&found.lines[0]));
                    say(&format!("info depth {depth} nodes {nodes} {best}"))?;
                }
                Answer::Move(line) => {
                    let ponder = line.moves.get(1).map(|reply| format!(" ponder {reply}"));
                    say(&format!("info {}", describe(&line)))?;
                    say(&format!("bestmove {}{}", line.token(), ponder.unwrap_or_default()))?;
                }
                other => bail!("{other:?}"),
            }
        }
        Ok(())
    }
}
