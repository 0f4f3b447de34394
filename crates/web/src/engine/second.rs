//! The second worker, which a study borrows. Playing never comes here.

use gloo_utils::window;
use mancala_app::input::{StudyInput, TableInput};
use mancala_engine::{Engine, Request};

use super::EngineLink;
use crate::widgets::Sender;

/// A device that reports less memory than this, in gigabytes, keeps to one worker.
const LEAST_DEVICE_MEMORY: f64 = 4.0;

/// Asks the `second` worker, and starts it if there is none and the device can afford one.
#[inline(never)]
pub(crate) fn ask(second: &mut Option<EngineLink>, request: Request, send: &Sender) {
    if second.is_none() && !is_weak_device() {
        let (on_reply, on_failure) = (send.clone(), send.clone());
        let link = EngineLink::on_demand(
            move |reply| on_reply.emit(TableInput::Reply(reply)),
            move |_| on_failure.emit(StudyInput::SecondFailed),
        );
        link.0.share.set(Some(Engine::DEFAULT_MEMORY / 2));
        *second = Some(link);
    }
    if let Some(link) = second {
        link.send(request);
    }
}

/// Only some browsers tell the device's memory.
fn is_weak_device() -> bool {
    let navigator = window().navigator();
    let is_below = |name: &str, least: f64| {
        let value = js_sys::Reflect::get(&navigator, &name.into()).ok();
        value.and_then(|value| value.as_f64()).is_some_and(|value| value < least)
    };
    is_below("hardwareConcurrency", 2.0) || is_below("deviceMemory", LEAST_DEVICE_MEMORY)
}
