//! JSON Lines: a game in, an answer out.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use mancala_rules::{BadGame, Scoresheet};
use serde::Serialize;
use serde_json::{Value, json};

use crate::typos;

/// In bytes. The longest game that can be replayed takes a small part of this.
const LONGEST_LINE: usize = 4 << 20;

/// Answers each game on standard input with one flushed line. Blank lines are skipped.
///
/// A line that is not a game, or that `respond` refuses, gets `{"error": ...}` and makes the
/// exit status 1; the lines after it are still answered.
pub(crate) fn answer<T: Serialize>(
    mut respond: impl FnMut(&Scoresheet) -> Result<T>,
) -> Result<ExitCode> {
    let mut input = io::stdin().lock();
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = read_line(&mut input).context("cannot read standard input")? {
        let Some(sheet) = parse(&line).transpose() else { continue };
        match sheet.and_then(|sheet| respond(&sheet)) {
            Ok(reply) => write(&reply)?,
            Err(error) => {
                status = ExitCode::FAILURE;
                write(&json!({ "error": abridge(&error.to_string()) }))?;
            }
        }
    }
    Ok(status)
}

/// A message without the middle of any long value that it quotes. The cause is told at its ends.
pub(crate) fn abridge(message: &str) -> String {
    const KEPT: usize = 120;
    let starts = || message.char_indices().map(|(at, _)| at);
    match (starts().nth(KEPT), starts().nth_back(KEPT)) {
        (Some(head), Some(tail)) if head < tail => {
            format!("{}…{}", &message[..head], &message[tail..])
        }
        _ => message.to_owned(),
    }
}

/// Writes one flushed line of JSON to standard output.
pub(crate) fn write(reply: &impl Serialize) -> io::Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", serde_json::to_string(reply)?)?;
    output.flush()
}

/// The next line, without its end. One that is too long is cut just past the limit.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

/// The game on a line, or `None` if it is blank.
fn parse(line: &[u8]) -> Result<Option<Scoresheet>> {
    ensure!(line.len() <= LONGEST_LINE, "the line is longer than {} MiB", LONGEST_LINE >> 20);
    let text = str::from_utf8(line).map_err(|_| anyhow!("the line is not UTF-8 text"))?;
    let text = text.trim_start_matches('\u{FEFF}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    let value: Value =
        serde_json::from_str(text).map_err(|error| anyhow!("the line is not JSON: {error}"))?;
    typos::check(value.as_object().context(r#"expected an object such as {"game": "kalah"}"#)?)?;
    // From the text again, because a `Value` forgets a key that is given twice.
    let mut reader = serde_json::Deserializer::from_str(text);
    let sheet: Scoresheet = serde_path_to_error::deserialize(&mut reader)?;
    if sheet.start.is_some() {
        sheet.begin()?.check_start().map_err(BadGame::from)?;
    }
    Ok(Some(sheet))
}
