//! The share sheet and the clipboard.

use gloo_utils::window;
use js_sys::{Error, Reflect};
use mancala_app::input::ShareInput;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

use crate::history::address_with;
use crate::widgets::Sender;

pub(crate) fn has_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Passes a link on through the share sheet if it has a title and there is one, or else copies it.
pub(crate) fn link(fragment: &str, title: Option<String>, send: &Sender) {
    let address = address_with(fragment);
    let Some(title) = title.filter(|_| has_sheet()) else { return copy(&address, send) };
    let data = ShareData::new();
    data.set_title(&title);
    data.set_url(&address);
    open_sheet(&data, address, send);
}

/// Passes on a text with a link below it, through the share sheet or else the clipboard.
pub(crate) fn text(text: &str, fragment: &str, send: &Sender) {
    let message = format!("{text}\n{}", address_with(fragment));
    if !has_sheet() {
        return copy(&message, send);
    }
    // Some apps drop the text of whatever has an address of its own.
    let data = ShareData::new();
    data.set_text(&message);
    open_sheet(&data, message, send);
}

/// Whether the share sheet failed only because the player closed it.
pub(crate) fn is_dismissal(error: &JsValue) -> bool {
    error.unchecked_ref::<Error>().name() == "AbortError"
}

/// If the sheet fails, `fallback` is copied.
fn open_sheet(data: &ShareData, fallback: String, send: &Sender) {
    let shared = JsFuture::from(window().navigator().share_with_data(data));
    let send = send.clone();
    spawn_local(async move {
        if shared.await.is_err_and(|error| !is_dismissal(&error)) {
            copy(&fallback, &send);
        }
    });
}

pub(crate) fn copy(text: &str, send: &Sender) {
    // A page that is not served securely has no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|own| !own.is_undefined());
    let written = clipboard.map(|clipboard| clipboard.write_text(text));
    let send = send.clone();
    spawn_local(async move {
        let copied = match written {
            Some(written) => JsFuture::from(written).await.is_ok(),
            None => false,
        };
        send.emit(ShareInput::Copied(copied));
    });
}
