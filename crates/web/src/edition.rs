//! What the build wrote on the page's root element.

/// The form in which the game reached this browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// The release site: it works offline, and has `mancala.html` beside it to download.
    Site,
    /// `mancala.html`, the whole game in one file.
    OneFile,
    /// A development build, which has no service worker.
    Development,
}

impl Edition {
    /// The edition that is running.
    pub fn current() -> Self {
        match stamp("edition").as_str() {
            "site" => Self::Site,
            "file" => Self::OneFile,
            _ => Self::Development,
        }
    }
}

/// The root element's `data-{name}`, or nothing on a page that the build did not write.
pub(crate) fn stamp(name: &str) -> String {
    gloo_utils::document_element().get_attribute(&format!("data-{name}")).unwrap_or_default()
}
