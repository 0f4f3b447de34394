//! Fetches what the build keeps out of the first download, and hands it to the app.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use mancala_app::input::PageInput;
use mancala_app::{Input, Need, learn, text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::history;
use crate::storage::shelves::WebShelf;
use crate::widgets::Sender;

/// A wait of more milliseconds than this is mentioned.
const NOTICEABLE_MS: u32 = 500;

// From the scripts of `www/`.
#[wasm_bindgen]
extern "C" {
    /// A tag and a text for English, and then for any other language in use.
    #[wasm_bindgen(thread_local_v2, js_name = firstTexts)]
    static FIRST_TEXTS: Array;

    #[wasm_bindgen(js_name = endBoot)]
    fn end_boot(has_started: bool);

    #[wasm_bindgen(js_name = fetchText)]
    fn fetch_text(path: &str) -> Promise;

    #[wasm_bindgen(js_name = hasRest)]
    fn has_code() -> bool;

    #[wasm_bindgen(js_name = loadRest)]
    fn load_code() -> Promise;
}

thread_local! {
    static HAS_MATERIAL: Cell<bool> = const { Cell::new(false) };
}

/// Installs the texts that the first board needs, and chooses the language that `www/boot.js` gave
/// the page.
pub fn install_first_texts() {
    for (language, source) in first_texts(0).into_iter().zip(first_texts(1)) {
        text::install(&language, source);
    }
    text::choose(&gloo_utils::document_element().get_attribute("lang").unwrap_or_default());
}

/// The tags (0) or the texts (1).
fn first_texts(column: u32) -> Vec<String> {
    let field = |row: JsValue| row.unchecked_into::<Array>().get(column).as_string();
    FIRST_TEXTS.with(|rows| rows.iter().filter_map(field).collect())
}

/// Calls `mount` once all that the first screen needs is here, or else says that it is not.
pub fn start(mount: fn()) {
    spawn_local(async move {
        let can_start = match Need::at_start(&history::fragment(), &WebShelf::Tab) {
            Some(need) => load(need).await.is_ok(),
            None => true,
        };
        if can_start {
            mount();
        }
        end_boot(can_start);
    });
}

/// Returns the input if the app can take it now. Otherwise it is sent again once its need is met.
pub(crate) fn admit(input: Input, send: &Sender) -> Option<Input> {
    let is_met = |&need: &Need| has_code() && (need == Need::Code || HAS_MATERIAL.get());
    let Some(need) = Need::of(&input).filter(|need| !is_met(need)) else { return Some(input) };
    let (send, on_delay) = (send.clone(), send.clone());
    spawn_local(async move {
        let _mention = Timeout::new(NOTICEABLE_MS, move || on_delay.emit(PageInput::Loading));
        match load(need).await {
            Ok(()) => send.emit(input),
            Err(_) => send.emit(PageInput::NotLoaded(Some(Box::new(input)))),
        }
    });
    None
}

async fn load(need: Need) -> Result<(), JsValue> {
    let wants_material = need == Need::Material && !HAS_MATERIAL.get();
    let languages = if wants_material { first_texts(0) } else { Vec::new() };
    let fetches = Array::of1(&load_code());
    for language in &languages {
        fetches.push(&fetch_text(&format!("texts/{language}/later.txt")));
    }
    if wants_material {
        fetches.push(&fetch_text("texts/puzzles.txt"));
    }
    let fetched: Array = JsFuture::from(Promise::all(&fetches)).await?.unchecked_into();
    if wants_material {
        let mut texts = fetched.iter().filter_map(|text| text.as_string());
        for (language, source) in languages.iter().zip(&mut texts) {
            text::install(language, source);
        }
        learn::install_puzzles(texts.collect());
        HAS_MATERIAL.set(true);
    }
    Ok(())
}
