//! The browser's key-value storage, which may be blocked or full at any moment.

use gloo_events::EventListener;
use gloo_utils::window;
use mancala_app::{GAME_KEY, Input};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::widgets::Sender;

/// All of an owner's sites on GitHub Pages share one origin, and so one storage.
const PREFIX: &str = "mancala.";

type Shelf = Result<Option<Storage>, JsValue>;

fn get(shelf: Shelf, key: &str) -> Option<String> {
    shelf.ok()??.get_item(&format!("{PREFIX}{key}")).ok()?
}

fn set(shelf: Shelf, key: &str, text: &str) -> Result<(), JsValue> {
    shelf?.ok_or(JsValue::NULL)?.set_item(&format!("{PREFIX}{key}"), text)
}

/// The text under a key: this tab's own if it has one, or else the device's.
pub(crate) fn read(key: &str) -> Option<String> {
    get(window().session_storage(), key).or_else(|| get(window().local_storage(), key))
}

/// Keeps a text on the device.
pub(crate) fn write(key: &str, text: &str) -> Result<(), JsValue> {
    set(window().local_storage(), key, text)
}

/// Keeps a text for this tab alone.
pub(crate) fn write_for_tab(key: &str, text: &str) -> Result<(), JsValue> {
    set(window().session_storage(), key, text)
}

/// Drops what this tab keeps under a key.
pub(crate) fn forget_for_tab(key: &str) {
    if let Ok(Some(shelf)) = window().session_storage() {
        let _ = shelf.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// Reports what other tabs store, but for their games: each tab has its own.
pub(crate) fn listen(send: &Sender) -> [EventListener; 2] {
    let send = send.with_some(|(key, text): (String, String)| {
        (key != GAME_KEY).then_some(Input::StoredElsewhere(key, text))
    });
    let field = |event: &JsValue, name: &str| js_sys::Reflect::get(event, &name.into()).ok();
    let change = move |event: &JsValue| {
        let key = field(event, "key")?.as_string()?.strip_prefix(PREFIX)?.to_owned();
        Some((key, field(event, "newValue")?.as_string()?))
    };
    let on_return = send.clone();
    [
        EventListener::new(&window(), "storage", move |event| {
            change(event).into_iter().for_each(|document| send.emit(document));
        }),
        // A page that the browser kept for its Back button has heard nothing meanwhile.
        EventListener::new(&window(), "pageshow", move |event| {
            if field(event, "persisted").is_some_and(|kept| kept.is_truthy()) {
                documents().into_iter().for_each(|document| on_return.emit(document));
            }
        }),
    ]
}

/// Keeps the game for this tab, and for the next one that is opened. The address is then cleared
/// of the link it was opened with, or, if the tab can store nothing, made to hold the game.
pub(crate) fn save_game(json: &str, fragment: &str) -> Result<(), JsValue> {
    let for_tab = write_for_tab(GAME_KEY, json);
    set_fragment(if for_tab.is_ok() { "" } else { fragment });
    write(GAME_KEY, json)
}

/// Every key of ours on the device, with its text.
pub(crate) fn documents() -> Vec<(String, String)> {
    let Ok(Some(shelf)) = window().local_storage() else { return Vec::new() };
    let document = |index| {
        let key = shelf.key(index).ok()??;
        Some((key.strip_prefix(PREFIX)?.to_owned(), shelf.get_item(&key).ok()??))
    };
    (0..shelf.length().unwrap_or(0)).filter_map(document).collect()
}

/// The page's address with another fragment, or none.
pub(crate) fn address_with(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}

fn set_fragment(fragment: &str) {
    let (address, wanted) =
        (window().location().href().unwrap_or_default(), address_with(fragment));
    if let (true, Ok(history)) = (wanted != address, window().history()) {
        // Safari refuses more than 100 changes in 30 seconds; the next move tries again.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted));
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn a_tab_keeps_its_own_game_when_another_saves() {
        save_game("this tab's", "game=kalah").unwrap();
        write(GAME_KEY, "another tab's").unwrap();
        assert_eq!(read(GAME_KEY).as_deref(), Some("this tab's"));
        assert_eq!(window().location().hash().unwrap(), "");
    }

    #[wasm_bindgen_test]
    fn a_full_store_is_an_error_and_the_address_keeps_the_game() {
        assert!(save_game(&"x".repeat(12 << 20), "game=oware").is_err());
        assert_eq!(window().location().hash().unwrap(), "#game=oware");
    }
}
