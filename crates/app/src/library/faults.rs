//! What is wrong with a file, in words.

use mancala_records::{BadFile, Fault, Problem, Reader};
use mancala_rules::Game;

use crate::storage::backup;
use crate::t;
use crate::text::sentences;
use crate::words::{bad_position, bad_rules, illegal};

pub(super) fn bad_file(why: Option<BadFile>) -> String {
    match why {
        Some(BadFile::TooLarge) => {
            t!(
                "file-too-large",
                records = Reader::MAX_BYTES >> 20,
                backup = backup::MAX_BYTES >> 20
            )
        }
        Some(BadFile::NotText) => t!("file-not-text"),
        Some(other) => other.to_string(),
        None => t!("file-unreadable"),
    }
}

pub(super) fn fault(fault: &Fault) -> String {
    let problem = match &fault.renumbered() {
        Problem::Newer => t!("fault-newer"),
        Problem::Rules(why) => bad_rules(why),
        Problem::Start(why) => bad_position(why),
        Problem::Tag { name, value } => t!("link-bad-value", name = *name, value = value),
        Problem::Move { number, token, why } | Problem::Variation { number, token, why } => {
            let main = matches!(fault.problem, Problem::Move { .. });
            let id = if main { "link-bad-move" } else { "fault-variation" };
            sentences([t!(id, number = *number, token = token), illegal(*why)])
        }
        Problem::Mismatch { number, written, played } => {
            t!("fault-mismatch", number = *number, written = written, played = played)
        }
        &Problem::Numbering { expected, found } => {
            t!("fault-numbering", expected = expected, found = found)
        }
        Problem::Unclosed(bracket) => t!("fault-unclosed", text = bracket.to_string()),
        Problem::Stray(text) => t!("fault-stray", text = text),
        Problem::TooLong => t!(
            "fault-too-long",
            moves = Game::MAX_MOVES,
            tags = Reader::MAX_TAGS,
            notes = Reader::MAX_NOTES
        ),
        Problem::TooDeep => t!("fault-too-deep", depth = Reader::MAX_DEPTH),
        Problem::TooManyGames => t!("fault-too-many-games", games = Reader::MAX_GAMES),
        Problem::Result { written, played } => {
            t!("fault-result", written = written, played = played)
        }
        Problem::SideBySide => t!("fault-side-by-side"),
        Problem::Diagram => t!("fault-diagram"),
        Problem::Arrows => t!("fault-arrows"),
        Problem::Unrecognised => return t!("fault-unrecognised"),
        other => other.to_string(),
    };
    t!("fault", line = fault.line, problem = problem)
}
