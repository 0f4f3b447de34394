//! Keeps the focus from falling off the page when the element that has it goes away.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const BOARD: &str = "[data-board] [tabindex='0']";

/// Where the focus goes instead, in order of preference. In a study it keeps off the board, so that
/// the arrows step through the game.
const REFUGES: [&str; 5] = [
    "dialog[open] .refuge",
    "dialog[open] h2",
    ".summary",
    ".studying .toolbar .button:last-child",
    BOARD,
];

#[derive(Default)]
pub(crate) struct FocusKeeper {
    /// What had the focus before the render. One that is still there was left on purpose.
    held: Option<Element>,
    to_board: bool,
}

fn focused() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

fn is_gone(element: &Element) -> bool {
    element.client_width() == 0
}

/// Focuses the first element that matches. False if there is none, or it is hidden.
pub(crate) fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten().filter(|it| !is_gone(it));
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

impl FocusKeeper {
    pub(crate) fn before_render(&mut self) {
        // A message can come between a render, which drops the focus, and `after_render`.
        self.held = focused().or(self.held.take());
    }

    /// Has the next render put the focus on the board, wherever it is now.
    pub(crate) fn send_to_board(&mut self) {
        self.to_board = true;
    }

    pub(crate) fn after_render(&mut self) {
        // What has just been hidden, such as a closed dialog's contents, keeps the focus a moment.
        let is_lost = self.held.take().as_ref().is_some_and(is_gone)
            && focused().as_ref().is_none_or(is_gone);
        if std::mem::take(&mut self.to_board) {
            focus(BOARD);
        } else if is_lost {
            REFUGES.into_iter().any(focus);
        }
    }
}
