//! A number that follows the stones.

use mancala_art::Point;
use web_sys::Element;
use yew::prelude::*;

/// A count that is written straight to its element, without a render.
#[derive(Default)]
pub(super) struct Counter {
    node: NodeRef,
    shown: Option<i32>,
}

impl Counter {
    pub(super) fn show(&mut self, count: i32) {
        if self.shown.replace(count) != Some(count)
            && let Some(element) = self.node.cast::<Element>()
        {
            let text = mancala_app::words::signed(count);
            element.set_text_content(Some(&text));
            let _ = element.set_attribute("data-count", &text);
        }
    }

    /// Call after a render, which may have replaced the element.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    pub(super) fn move_to(&self, point: Point) {
        if let Some(element) = self.node.cast::<Element>() {
            let style = format!("translate:{}px {}px", point.x as i32, point.y as i32);
            let _ = element.set_attribute("style", &style);
        }
    }

    pub(super) fn view(&self, class: &str, style: String) -> Html {
        // A tag of its own, or Yew might reuse it for something else with the number still inside.
        html! { <b ref={self.node.clone()} class={class.to_owned()} {style} /> }
    }
}
