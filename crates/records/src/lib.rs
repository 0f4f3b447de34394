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

mod fen;
mod link;
mod notes;
mod opponent;
mod save;

pub use link::{BadLink, Link, View};
pub use notes::{Note, Remark, Tags, Variation};
pub use opponent::Opponent;
pub use save::{BadSave, Save, Summary, Verdict};

/// The start of a stranger's text, short enough to quote in a message.
fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start = chars.by_ref().take(32).collect::<String>();
    if chars.next().is_some() { start + "…" } else { start }
}
