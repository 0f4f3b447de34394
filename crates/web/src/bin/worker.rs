//! The Web Worker in which the engine searches.
//!
//! A worker hears nothing while it computes, so the search runs in slices, and a new request can
//! replace it between any two.

#[path = "../engine/message.rs"]
mod message;

use std::cell::RefCell;
use std::rc::Rc;

use mancala_engine::{Engine, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use crate::message::Message;

/// The longest silence during a search. The page takes a much longer one for a hang.
const HEARTBEAT_MS: f64 = 500.0;

struct Pump {
    engine: Engine,
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// Schedules the next slice: unlike a timer, a message to ourselves is not delayed.
    channel: MessageChannel,
    slice_is_due: bool,
    last_word: f64,
}

impl Pump {
    fn take(&mut self, request: Request) -> Result<(), JsValue> {
        self.engine.submit(request);
        self.schedule()
    }

    fn slice(&mut self) -> Result<(), JsValue> {
        self.slice_is_due = false;
        for reply in self.engine.step(|| self.clock.now()) {
            self.tell(&Message::Reply(reply))?;
        }
        if self.clock.now() - self.last_word >= HEARTBEAT_MS {
            self.tell(&Message::Working)?;
        }
        self.schedule()
    }

    fn schedule(&mut self) -> Result<(), JsValue> {
        if self.engine.is_busy() && !self.slice_is_due {
            self.slice_is_due = true;
            self.channel.port2().post_message(&JsValue::NULL)?;
        }
        Ok(())
    }

    fn tell(&mut self, message: &Message) -> Result<(), JsValue> {
        self.last_word = self.clock.now();
        self.scope.post_message(&serde_wasm_bindgen::to_value(message)?)
    }
}

/// A message handler that lasts as long as the worker. Its errors are thrown, for the page to see.
fn handler(handle: impl Fn(MessageEvent) -> Result<(), JsValue> + 'static) -> js_sys::Function {
    Closure::<dyn Fn(_) -> _>::new(handle).into_js_value().unchecked_into()
}

fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new().expect("workers have message channels");
    let pump = Rc::new(RefCell::new(Pump {
        engine: Engine::new(Engine::DEFAULT_MEMORY),
        clock: scope.performance().expect("workers have a clock"),
        scope: scope.clone(),
        channel: channel.clone(),
        slice_is_due: false,
        last_word: 0.0,
    }));
    channel.port1().set_onmessage(Some(&handler({
        let pump = pump.clone();
        move |_| pump.borrow_mut().slice()
    })));
    scope.set_onmessage(Some(&handler(move |event| {
        pump.borrow_mut().take(serde_wasm_bindgen::from_value(event.data())?)
    })));
}
