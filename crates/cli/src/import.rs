//! `mancala import`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use mancala_records::{Note, Reader, Tags, encoding_of, restore_kazakh};
use mancala_rules::{Scoresheet, Side};
use serde::Serialize;

use crate::lines;

/// Read a file of game records: OGN, PlayOK, bare Toguz notation, Bao transcripts or MGN
///
/// Writes one game a line, such as {"game": "oware", "moves": ["E", "c"], "result": null, "tags":
/// {...}}. A game with a fault is written as far as it is legal; the fault goes to standard error,
/// and the exit status is 1. The format and the encoding are recognised from the content.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file, of at most 20 MB, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Imported {
    #[serde(flatten)]
    sheet: Scoresheet,
    /// However the game ended: on the board or off it.
    result: Option<&'static str>,
    tags: Tags,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
}

pub(crate) fn run(Args { file }: &Args) -> Result<ExitCode> {
    let name = file.display();
    let mut status = ExitCode::SUCCESS;
    for entry in open(file).with_context(|| format!("cannot read {name}"))? {
        for fault in &entry.faults {
            status = ExitCode::FAILURE;
            writeln!(io::stderr(), "mancala: {name}: game {}, {fault}", entry.number)?;
        }
        if let Some(record) = entry.record {
            let sheet = Scoresheet::from(&record.game);
            let winner = (record.game.outcome().map(|outcome| outcome.winner))
                .or_else(|| Some(record.conclusion()?.result.winner()));
            let result = winner.map(|winner| winner.map_or("draw", Side::name));
            lines::write(&Imported { sheet, result, tags: record.tags, notes: record.notes })?;
        }
    }
    Ok(status)
}

fn open(file: &Path) -> Result<Reader> {
    Ok(Reader::new(&text(file)?)?)
}

/// The text of a file, in whichever encoding.
pub(crate) fn text(file: &Path) -> Result<String> {
    let input: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    input.take(Reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let label = encoding_of(&bytes)?;
    let encoding = Encoding::for_label(label.as_bytes()).expect("a standard label");
    Ok(restore_kazakh(label, encoding.decode(&bytes).0.into_owned()))
}
