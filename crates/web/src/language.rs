//! The page's language. `www/language.js` chooses the first one.

use gloo_utils::{document, document_element};
use mancala_app::input::PageInput;
use mancala_app::{Input, text};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = startLanguage)]
    fn at_start() -> String;

    #[wasm_bindgen(js_name = linkLanguage)]
    fn of_link(fragment: &str) -> Option<String>;

    #[wasm_bindgen(js_name = keepLanguage)]
    fn keep_offline(tag: &str);
}

/// The tag of each language of this build, and its name for itself.
pub(crate) fn all() -> Vec<(String, String)> {
    let first = document().query_selector("#languages > *").ok().flatten();
    let entries = std::iter::successors(first, Element::next_element_sibling);
    entries.filter_map(|it| it.get_attribute("lang").zip(it.get_attribute("data-name"))).collect()
}

/// The language that an input changes to, be it a choice or a link.
pub(crate) fn asked_by(input: &Input) -> Option<String> {
    match input {
        Input::Page(PageInput::Language { tag, .. }) => Some(tag.clone()),
        Input::Page(PageInput::Link(fragment)) => of_link(fragment),
        _ => None,
    }
}

/// The change of language that comes before a link is opened, if the link names one.
pub(crate) fn before(input: &Input) -> Option<Input> {
    let tag = asked_by(input).filter(|_| matches!(input, Input::Page(PageInput::Link(_))))?;
    Some(PageInput::Language { tag, is_chosen: false }.into())
}

/// What a page that has just started must be told: to keep the language of the `fragment` for the
/// tab, or to try again for one that could not be fetched.
pub(crate) fn on_start(fragment: &str) -> Option<Input> {
    let tag = at_start();
    let is_due = tag != text::language() || of_link(fragment).is_some();
    is_due.then(|| PageInput::Language { tag, is_chosen: false }.into())
}

/// Tells the browser and the service worker of the catalogue's language.
pub(crate) fn announce() {
    let tag = text::language();
    let _ = document_element().set_attribute("lang", &tag);
    keep_offline(&tag);
    crate::crash::reword();
}
