//! Small versioned documents on the device: settings, progress and the like.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Reads the text under a key, if the browser has any.
pub type Shelf<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A document that is kept as `{"version": n, "data": ...}`.
pub(crate) trait Stored: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;
    const VERSION: u32;
    /// Each tab has its own.
    const FOR_TAB: bool = false;

    /// The document in a text, unless that is damaged or from a later version.
    fn read(text: &str) -> Option<Self> {
        let Envelope { version, data } = serde_json::from_str(text).ok()?;
        (version <= Self::VERSION).then_some(data)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Envelope<T> {
    pub(crate) version: u32,
    pub(crate) data: T,
}
