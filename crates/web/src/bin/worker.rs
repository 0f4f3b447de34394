//! The Web Worker in which the engine searches.
//!
//! A worker hears nothing while it computes, so the search runs in slices, and a new request can
//! replace it between any two. A request waits until the networks and books that it needs are here.

#[path = "../engine/message.rs"]
mod message;

use std::cell::RefCell;
use std::rc::Rc;

use mancala_engine::{DataFile, Engine, Request, Task};
use mancala_rules::Game;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use crate::message::Message;

/// The longest silence during a search. The page takes a much longer one for a hang.
const HEARTBEAT_MS: f64 = 500.0;

// The first is defined in `www/worker.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchBytes)]
    async fn fetch_bytes(path: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &JsValue);
}

struct Pump {
    engine: Engine,
    /// The latest request, while its files are on their way.
    waiting: Option<Request>,
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// Schedules the next slice: unlike a timer, a message to ourselves is not delayed.
    channel: MessageChannel,
    slice_is_due: bool,
    last_word: f64,
    /// Whether the games that it has been asked about have the exact solver.
    has_solver: Option<bool>,
}

impl Pump {
    /// Takes on a request in place of any other. Returns the files that it has to wait for.
    fn take(&mut self, request: Request) -> Result<Vec<&'static DataFile>, JsValue> {
        if !self.suits(&request.task) {
            return self.tell(&Message::Replace).map(|()| Vec::new());
        }
        let missing = DataFile::missing(&request.task);
        if missing.is_empty() {
            self.waiting = None;
            self.engine.submit(request);
            self.schedule()?;
        } else {
            self.engine.run(Task::Stop, || 0.0);
            self.waiting = Some(request);
            self.tell(&Message::Fetching)?;
        }
        Ok(missing)
    }

    /// Wasm never gives memory back, so a worker serves either games with the solver, which may take
    /// all of it, or games without, which leave half for a second worker.
    fn suits(&mut self, task: &Task) -> bool {
        let Some(rules) = task.game().and_then(|sheet| sheet.rules().ok()) else { return true };
        let has_solver = Engine::has_solver(&Game::opening(rules));
        *self.has_solver.get_or_insert(has_solver) == has_solver
    }

    /// Takes on the request that waits, if all its files are here now.
    fn resume(&mut self) -> Result<(), JsValue> {
        let ready = self.waiting.take_if(|request| DataFile::missing(&request.task).is_empty());
        let Some(request) = ready else { return Ok(()) };
        self.engine.submit(request);
        self.tell(&Message::Working)?;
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

/// Fetches a file for the engine. A failure is reported to the page, which starts a new worker.
fn supply(file: &'static DataFile, pump: Rc<RefCell<Pump>>) {
    let supplied = async move {
        let bytes: js_sys::Uint8Array = fetch_bytes(file.path()).await?.unchecked_into();
        file.supply(bytes.to_vec()).map_err(JsError::from)?;
        pump.borrow_mut().resume()
    };
    spawn_local(async { supplied.await.unwrap_or_else(|error| report_error(&error)) });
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
        waiting: None,
        clock: scope.performance().expect("workers have a clock"),
        scope: scope.clone(),
        channel: channel.clone(),
        slice_is_due: false,
        last_word: 0.0,
        has_solver: None,
    }));
    channel.port1().set_onmessage(Some(&handler({
        let pump = pump.clone();
        move |_| pump.borrow_mut().slice()
    })));
    scope.set_onmessage(Some(&handler(move |event| {
        if let Some(bytes) = event.data().as_f64() {
            pump.borrow_mut().engine = Engine::new(bytes as usize);
            return Ok(());
        }
        let missing = pump.borrow_mut().take(serde_wasm_bindgen::from_value(event.data())?)?;
        for file in missing {
            supply(file, pump.clone());
        }
        Ok(())
    })));
}
