//! What the player sees if the page ever panics.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_utils::{body, document, window};
use js_sys::{Function, Reflect};
use mancala_app::storage::{BOOKMARK_KEY, Shelf};
use mancala_app::t;
use wasm_bindgen::{JsCast, JsValue};

use crate::storage::shelves::WebShelf;

thread_local! {
    /// They are kept ready, since the catalogue may be the very thing that is in use in a panic.
    static WORDS: RefCell<[String; 2]> = RefCell::default();
}

/// Takes the words for a panic from the catalogue, in its present language.
pub(crate) fn reword() {
    WORDS.set([t!("crashed"), t!("crashed-reload")]);
}

/// Makes a panic say so. The game is saved after every move, so a reload resumes it.
pub fn report_panics() {
    console_error_panic_hook::set_once();
    // A panic ends in an uncaught error, as do the failures that our libraries throw instead.
    for (event, field) in [("error", "error"), ("unhandledrejection", "reason")] {
        let listener = EventListener::new(&window(), event, move |event| {
            if is_ours(event, field) {
                // A reload must lead to the game, not back to an analysis that may fail again.
                WebShelf::Tab.remove(BOOKMARK_KEY);
                let _ = WORDS.with_borrow(|[sentence, label]| show(sentence, label));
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

fn show(sentence: &str, label: &str) -> Result<(), JsValue> {
    if document().query_selector(".crash")?.is_none() {
        let alert = document().create_element("p")?;
        alert.set_class_name("notice crash");
        alert.set_attribute("role", "alert")?;
        alert.set_text_content(Some(sentence));
        // An installed page has no browser's button. The handler is the browser's own function,
        // as our code may never run again.
        let button = document().create_element("button")?;
        let location = window().location();
        let reload: Function = Reflect::get(&location, &"reload".into())?.unchecked_into();
        button.set_class_name("button primary");
        button.set_text_content(Some(label));
        button.add_event_listener_with_callback(
            "click",
            reload.bind1(&location, &JsValue::FALSE).unchecked_ref(),
        )?;
        alert.append_child(&button)?;
        let dialog = document().query_selector("dialog[open]")?;
        dialog.unwrap_or_else(|| body().into()).append_child(&alert)?;
    }
    Ok(())
}
