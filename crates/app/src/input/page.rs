//! What can happen to the page as a whole.

use super::Input;
use crate::Need;
use crate::prefs::Prefs;

/// What concerns the page as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum PageInput {
    /// The address has this new fragment.
    Link(String),
    /// Change the settings.
    Prefs(Prefs),
    /// Speak this language, whose texts are installed.
    Language {
        /// Its tag.
        tag: String,
        /// The player chose it. Otherwise a link has asked for it.
        is_chosen: bool,
    },
    /// Speak the whole board.
    ReadBoard,
    /// Put the notice away.
    Dismiss,
    /// Say again that games cannot be saved.
    ExplainUnsaved,
    /// A file could not be fetched or handed to the player.
    DownloadFailed,
    /// An input has been waiting a while for what it [needs](crate::Need).
    Loading,
    /// A part of the page or of the engine could not be fetched. Any input that waited for it can
    /// be tried again.
    NotLoaded(Option<Box<Input>>),
    /// Open what the page would have started on, had it been able to fetch what that needs.
    Begin {
        /// What it could not fetch.
        need: Need,
        /// The fragment that it was started with.
        fragment: String,
    },
}
