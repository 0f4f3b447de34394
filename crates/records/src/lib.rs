//! A game of mancala as text. `docs/formats.md` describes every format.
//!
//! A [`Link`] is the fragment of the page's address:
//!
//! ```
//! use mancala_records::{Link, Opponent};
//!
//! let link: Link = "#game=kalah&opponent=3&moves=C.F.a".parse()?;
//! assert_eq!(link.game.plies().len(), 3);
//! assert_eq!(link.opponent, Some(Opponent::Level(3)));
//! # Ok::<(), mancala_records::BadLink>(())
//! ```
//!
//! A [`Save`] is one game as a device keeps it.
//!
//! A [`Record`] is a game as players publish it, with tags, comments and variations. A [`Reader`]
//! finds the records in a file, once its bytes are decoded as [`encoding_of`] says.

mod encoding;
mod fen;
mod link;
mod marks;
mod notes;
mod opponent;
mod read;
mod record;
mod save;
mod write;

pub use encoding::{BadFile, encoding_of};
pub use link::{BadLink, Link, View};
pub use marks::notation;
pub use notes::{Note, Remark, Tags, Variation};
pub use opponent::Opponent;
pub use read::{Bookmark, Entry, Fault, Problem, Reader};
pub use record::Record;
pub use save::{BadSave, Save, Summary, Verdict};
pub use write::Format;

/// The start of a stranger's text, short enough to quote in a message.
fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start = chars.by_ref().take(32).collect::<String>();
    if chars.next().is_some() { start + "…" } else { start }
}

/// A value or comment on one line, with single spaces between its words.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for word in text.replace(is_invisible, "").split(is_blank).filter(|word| !word.is_empty()) {
        tidy.extend((!tidy.is_empty()).then_some(' '));
        tidy += word;
    }
    tidy
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// Byte-order marks, soft hyphens and the like, which text picks up when it is copied.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
