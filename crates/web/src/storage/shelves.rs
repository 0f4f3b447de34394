//! `localStorage` and `sessionStorage`.

use gloo_events::EventListener;
use gloo_utils::window;
use mancala_app::input::StorageInput;
use mancala_app::storage::Shelf;
use web_sys::Storage;

use crate::widgets::Sender;

/// All of an owner's sites on GitHub Pages share one origin, and so one storage.
const PREFIX: &str = "mancala.";

/// One of the two.
#[derive(Clone, Copy)]
pub(crate) enum WebShelf {
    Device,
    Tab,
}

impl WebShelf {
    fn storage(self) -> Option<Storage> {
        match self {
            WebShelf::Device => window().local_storage().ok()?,
            WebShelf::Tab => window().session_storage().ok()?,
        }
    }
}

impl Shelf for WebShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.storage().is_some_and(|it| it.set_item(&format!("{PREFIX}{key}"), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }

    fn is_blocked(&self) -> bool {
        self.storage().is_none_or(|storage| storage.length().is_err())
    }
}

/// Reports that other tabs have stored something. A page that the browser kept for its Back button
/// has heard nothing meanwhile, so it is told when it is shown again.
pub(crate) fn listen(send: &Sender) -> [EventListener; 2] {
    ["storage", "pageshow"].map(|event| {
        let send = send.clone();
        EventListener::new(&window(), event, move |_| send.emit(StorageInput::ChangedElsewhere))
    })
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn a_shelf_lists_only_our_keys_and_says_when_it_is_full() {
        let shelf = WebShelf::Tab;
        shelf.storage().unwrap().set_item("another site's", "text").unwrap();
        assert!(shelf.set("game", "small"));
        assert!(!shelf.set("game", &"x".repeat(12 << 20)));
        assert_eq!((shelf.keys(), shelf.get("game")), (vec!["game".into()], Some("small".into())));
    }
}
