//! What the player sees if the page ever panics.

use gloo_events::EventListener;
use gloo_utils::{body, document, window};
use js_sys::Reflect;
use mancala_app::t;
use wasm_bindgen::JsValue;

/// Makes a panic say so. The game is saved after every move, so a reload resumes it.
pub fn report_panics() {
    console_error_panic_hook::set_once();
    // A panic ends in an uncaught error, as do the failures that our libraries throw instead.
    for (event, field) in [("error", "error"), ("unhandledrejection", "reason")] {
        // The catalogue may be the very thing that is in use when it happens.
        let sentence = t!("crashed");
        let listener = EventListener::new(&window(), event, move |event| {
            if is_ours(event, field) {
                let _ = show(&sentence);
            }
        });
        listener.forget();
    }
}

/// Tells a failure in our code from a browser extension's.
fn is_ours(event: &JsValue, field: &str) -> bool {
    let error = Reflect::get(event, &field.into());
    let stack = error.and_then(|error| Reflect::get(&error, &"stack".into()));
    stack.ok().and_then(|stack| stack.as_string()).is_some_and(|stack| stack.contains("wasm"))
}

fn show(sentence: &str) -> Result<(), JsValue> {
    if document().query_selector(".crash")?.is_none() {
        let alert = document().create_element("p")?;
        alert.set_class_name("notice crash");
        alert.set_attribute("role", "alert")?;
        alert.set_text_content(Some(sentence));
        let dialog = document().query_selector("dialog[open]")?;
        dialog.unwrap_or_else(|| body().into()).append_child(&alert)?;
    }
    Ok(())
}
