//! Puts work off until it no longer stands between the player and the screen.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Safari lacks it, and then this throws.
    #[wasm_bindgen(catch, js_namespace = scheduler, js_name = postTask)]
    fn post_task(task: &JsValue, options: &Object) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(task: &JsValue);

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn before_paint(task: &JsValue);
}

/// Runs `task` once the next frame has been painted.
pub(crate) fn after_paint(task: Box<dyn FnOnce()>) {
    // A frame's callbacks run before it is painted, and a timer set in one runs after.
    before_paint(&Closure::once_into_js(move || set_timeout(&Closure::once_into_js(task))));
}

/// Runs `task` when the page has nothing else to do, or else as soon as it can.
pub(crate) fn when_free(task: Box<dyn FnOnce()>) {
    let task = Closure::once_into_js(task);
    let options = Object::new();
    let _ = Reflect::set(&options, &"priority".into(), &"background".into());
    if post_task(&task, &options).is_err() {
        set_timeout(&task);
    }
}
