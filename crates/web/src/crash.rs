//! What the player sees if the page ever panics.

use gloo_utils::{body, document};
use mancala_app::t;

/// Makes a panic say so. The game is saved after every move, so a reload resumes it.
pub fn report_panics() {
    // The catalogue may be the very thing that is in use when it happens.
    let sentence = t!("crashed");
    std::panic::set_hook(Box::new(move |panic| {
        console_error_panic_hook::hook(panic);
        if let Ok(alert) = document().create_element("p") {
            alert.set_class_name("notice crash");
            alert.set_text_content(Some(&sentence));
            let holder = document().query_selector("dialog[open]").ok().flatten();
            let _ = alert.set_attribute("role", "alert");
            let _ = holder.unwrap_or_else(|| body().into()).append_child(&alert);
        }
    }));
}
