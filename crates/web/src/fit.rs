//! Sets words smaller where the screen has a fixed room for them. How much room a text takes
//! depends on its language and the device's fonts, so it is measured.

use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The rooms. Their style sheets scale the text by `--fit`, and say what else gives way in a room
/// that is `data-cramped` even at the smallest scale.
const ROOMS: &str = ".title .name > span, .title .detail, .status, .toolbar, .keypad, .outlook, .pane-tabs, .record";
const SCALES: [&str; 5] = ["1", ".93", ".86", ".8", ".73"];
/// Tall letters reach this many pixels beyond a line without being in the way.
const OVERHANG: i32 = 3;

/// Fits each room whose words, or whose window, have changed since the last time.
pub(crate) fn words() {
    let size = [window().inner_width(), window().inner_height()];
    let [width, height] = size.map(|it| it.ok().and_then(|it| it.as_f64()).unwrap_or(0.0) as u32);
    let Ok(rooms) = document().query_selector_all(ROOMS) else { return };
    for room in (0..rooms.length()).filter_map(|index| rooms.get(index)) {
        let room: Element = room.unchecked_into();
        let fitted = format!("{width} {height} {}", room.text_content().unwrap_or_default());
        if room.get_attribute("data-fitted").as_ref() == Some(&fitted) {
            continue;
        }
        let _ = room.set_attribute("data-fitted", &fitted);
        let _ = room.remove_attribute("data-cramped");
        let fits = SCALES.iter().any(|scale| {
            let _ = room.set_attribute("style", &format!("--fit:{scale}"));
            !overflows(&room)
        });
        if !fits {
            let _ = room.set_attribute("data-cramped", "");
        }
    }
}

fn overflows(room: &Element) -> bool {
    let is_wide = |element: &Element| element.scroll_width() > element.client_width();
    let is_tall = |element: &Element| element.scroll_height() > element.client_height() + OVERHANG;
    let Ok(parts) = room.query_selector_all("p:first-child, .button, .tool") else { return false };
    let parts = (0..parts.length()).filter_map(|index| Some(parts.get(index)?.unchecked_into()));
    // A table grows instead, and pushes at what holds it.
    let pushes = room.tag_name() == "TABLE" && room.parent_element().is_some_and(|it| is_wide(&it));
    pushes || parts.chain([room.clone()]).any(|element| is_wide(&element) || is_tall(&element))
}
