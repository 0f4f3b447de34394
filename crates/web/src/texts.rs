//! Hands the app its texts, which the build keeps out of the wasm.

use js_sys::Array;
use mancala_app::text;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Set by `www/boot.js`: a tag and a text for English, and then for any other language in use.
    #[wasm_bindgen(thread_local_v2, js_name = firstTexts)]
    static FIRST_TEXTS: Array;
}

/// Installs the texts that the first board needs, and chooses the language that `www/boot.js` gave
/// the page.
pub fn install_first() {
    for pair in FIRST_TEXTS.with(Array::to_vec) {
        let part = |index| pair.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default();
        text::install(&part(0), part(1));
    }
    text::choose(&gloo_utils::document_element().get_attribute("lang").unwrap_or_default());
}
