//! Keeps the focus from falling off the page when the element that has it goes away.

use gloo_utils::document;
use mancala_app::view::scene::Scene;
use mancala_rules::Pit;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const BOARD: &str = "[data-board] [tabindex='0']";

/// Where the focus goes instead, in order of preference. In a study it keeps off the board, so that
/// the arrows step through the game.
const REFUGES: [&str; 5] = [
    "dialog[open] .refuge",
    "dialog[open] h2",
    ".pane",
    ".studying .toolbar .button:last-child",
    BOARD,
];

#[derive(Default)]
pub(crate) struct FocusKeeper {
    /// What had the focus before the render. If it is still shown, the focus has not been lost.
    held: Option<Element>,
    /// The pit that is to get the focus.
    wanted: Option<String>,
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

    /// Has the next render put the focus on the first pit that can be played, or else on the near
    /// player's first.
    pub(crate) fn send_to_board(&mut self, scene: &Scene) {
        let playable = scene.spots.iter().find(|spot| spot.enabled).map(|spot| spot.pit);
        let name = scene.board.shape().name(playable.unwrap_or(Pit::new(scene.near, 0)));
        self.wanted = Some(format!("[data-pit='{name}']"));
    }

    pub(crate) fn after_render(&mut self) {
        // What has just been hidden, such as a closed dialog's contents, keeps the focus a moment.
        let is_lost = self.held.take().as_ref().is_some_and(is_gone)
            && focused().as_ref().is_none_or(is_gone);
        if let Some(pit) = self.wanted.take() {
            focus(&pit);
        } else if is_lost {
            for refuge in REFUGES {
                if focus(refuge) {
                    break;
                }
            }
        }
    }
}
