//! Keeps the focus from falling off the page when the element that has it goes away.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Where the focus goes instead, in order of preference.
const REFUGES: [&str; 3] =
    ["dialog[open] .refuge", "dialog[open] h2", "[data-board] [tabindex='0']"];

#[derive(Default)]
pub(crate) struct FocusKeeper {
    /// What had the focus before the render. One that is still there was left on purpose.
    held: Option<Element>,
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Focuses the first element that matches. False if there is none.
pub(crate) fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

impl FocusKeeper {
    pub(crate) fn before_render(&mut self) {
        // A message can come between a render, which drops the focus, and `after_render`.
        self.held = focused().or(self.held.take());
    }

    pub(crate) fn after_render(&mut self) {
        // What has just been hidden, such as a closed dialog's contents, keeps the focus a moment.
        let is_gone = |element: Element| element.client_width() == 0;
        if self.held.take().is_some_and(is_gone) && focused().is_none_or(is_gone) {
            REFUGES.into_iter().any(focus);
        }
    }
}
