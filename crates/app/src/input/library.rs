//! What can happen in the library.

use mancala_records::BadFile;
use serde::{Deserialize, Serialize};

/// A part of the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    /// The games on this device.
    #[default]
    Games,
    /// Wins, draws and losses.
    Record,
    /// Import and backup.
    Files,
}

/// What a person does in the library.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's own line explains its fields")]
pub enum LibraryInput {
    /// Open the panel at this part.
    Tab(Tab),
    /// List only the games that have all these words.
    Search(String),
    /// Lengthen the list.
    More,
    /// Show or hide what can be done with the game that has this id.
    Select(String),
    /// Put that game on the board.
    Resume(String),
    /// Go through it.
    Review(String),
    /// Give it a title, or none.
    Rename { id: String, title: String },
    /// Save it as a record.
    Export(String),
    /// Save all the games that the search finds as one file of records.
    ExportFound,
    /// Delete it.
    Delete(String),
    /// Bring it back.
    Undelete(String),
    /// Write a backup.
    BackUp,
    /// Records, a backup or a link was picked, dropped or pasted.
    Text { name: Option<String>, text: String },
    /// So many more files were dropped with the last, and are not read.
    Skipped(u32),
    /// A file is not read: it is too large, is not text, or, with `None`, the browser failed.
    Unreadable(Option<BadFile>),
    /// Put the game with this index in the open file on the board.
    OpenImported(usize),
    /// Add all its games to the device.
    AddImported,
    /// List only its games with faults, or all.
    OnlyFaults(bool),
    /// Put the file away.
    CloseFile,
    /// Something about the files that are kept.
    Collection(CollectionInput),
    /// The timer with this id has run out, and the next part of a file is due.
    Step(u32),
}

/// What a person does with a collection, which is given by its id.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's own line explains its fields")]
pub enum CollectionInput {
    /// List its games.
    Open(String),
    /// Show or hide what else can be done with it.
    Select(String),
    /// Give it another name.
    Rename { id: String, name: String },
    /// Save the file as it came.
    Export(String),
    /// Remove it from the device.
    Remove(String),
    /// Bring back the last that was removed.
    BringBack,
}

impl From<CollectionInput> for super::Input {
    fn from(input: CollectionInput) -> super::Input {
        LibraryInput::Collection(input).into()
    }
}
