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
//! finds the records in a file, once its bytes are decoded as [`encoding_of`] says and
//! passed through [`restore_kazakh`].

mod commands;
mod conclusion;
mod details;
mod edit;
mod encoding;
mod fen;
mod format;
mod link;
mod marks;
mod notes;
mod opponent;
mod read;
mod record;
mod save;
mod spelling;
mod text;
mod unknown_keys;
mod verdict;
mod write;

pub use conclusion::{Conclusion, Reason};
pub use details::{Clock, Details, Offer, Online, Proposal};
pub use edit::{Change, Edit};
pub use encoding::{BadFile, encoding_of, restore_kazakh};
pub use format::Format;
pub use link::{BadLink, Link, View};
pub use marks::notation;
pub use notes::{Note, Remark, Tags, Variation};
pub use opponent::Opponent;
pub use read::{Bookmark, Entry, Fault, Problem, Reader};
pub use record::Record;
pub use save::{BadSave, Save, Summary};
pub use verdict::Verdict;
