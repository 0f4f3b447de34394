//! What the app can ask of the page.

use mancala_engine::Request;

use super::Input;
use crate::storage;

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to the engine.
    Ask(Request),
    /// Send this to a second engine, which is started if need be. Its replies come as the first's
    /// do, and its failure as [`SecondFailed`](super::StudyInput::SecondFailed). A weak device
    /// starts none, and then nothing comes.
    AskSecond(Request),
    /// End the second engine, and so free its memory.
    EndSecond,
    /// Read or change the device's games.
    Database(storage::Request),
    /// Hand this [request](mancala_online::Request), as JSON, to the protocol's own wasm.
    Online(String),
    /// Give the address this fragment, or none.
    Address(String),
    /// Offer a text as a file.
    Download {
        /// The file's name.
        name: String,
        /// The text.
        text: String,
    },
    /// Offer a drawing as a PNG file.
    Png {
        /// The file's name.
        name: String,
        /// The drawing.
        svg: String,
        /// Pass it on through the share sheet, if there is one that takes files.
        share: bool,
    },
    /// Print [`App::paper`](crate::App::paper).
    Print,
    /// Pass on a link.
    Share {
        /// What follows the page's address.
        fragment: String,
        /// Its title in the share sheet. Without one, or without a sheet, it is copied.
        title: Option<String>,
    },
    /// Pass on a text and a link, through the share sheet or else the clipboard.
    ShareText {
        /// The text.
        text: String,
        /// What follows the page's address.
        fragment: String,
    },
    /// Put a text on the clipboard.
    Copy(String),
    /// Put the focus on a pit that can be played.
    FocusBoard,
    /// Send an input later.
    Later {
        /// What to send.
        input: Input,
        /// How much later.
        ms: u32,
    },
}
