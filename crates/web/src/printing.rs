//! When the browser prints.

use gloo_events::EventListener;
use gloo_utils::window;
use yew::Callback;

/// Tells `on_change` whether the page is being laid out for paper. Browsers differ in how they say
/// so, and most do it twice.
pub(crate) fn listen(on_change: Callback<bool>) -> Vec<EventListener> {
    let mut listeners = Vec::new();
    for (event, is_printing) in [("beforeprint", true), ("afterprint", false)] {
        let on_change = on_change.clone();
        listeners.push(EventListener::new(&window(), event, move |_| on_change.emit(is_printing)));
    }
    if let Ok(Some(media)) = window().match_media("print") {
        let target = media.clone();
        listeners.push(EventListener::new(&target, "change", move |_| {
            on_change.emit(media.matches());
        }));
    }
    listeners
}
