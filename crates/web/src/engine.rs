//! The page's line to an engine worker, which it starts, watches and restarts.

mod message;
pub(crate) mod second;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use mancala_engine::{Reply, Request};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, console};

use self::message::Message;
use crate::edition::stamp;
use crate::schedule;

/// The wait before each restart in a row, in milliseconds. One more failure is reported.
const BACKOFF_MS: [u32; 3] = [100, 400, 1600];
/// Silence is counted in ticks and not by the clock, so that a sleeping device is not a hang.
const TICK_MS: u32 = if cfg!(test) { 100 } else { 1000 };
/// Ticks of silence after which a searching worker counts as hung; more after each failure, in
/// case the device is only slow.
const SEARCH_PATIENCE: usize = 5;
/// The same for a worker that is still being downloaded, or is downloading.
const LOAD_PATIENCE: usize = 120;

/// Why a request was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The worker, a network or a book could not be downloaded.
    NotLoaded,
    /// The worker crashed or hung.
    Broken,
}

/// Sends requests to the engine and hands back its replies. Dropping it ends the worker.
pub struct EngineLink(Rc<Link>);

impl EngineLink {
    /// Starts the worker after the next paint, so that it never delays the first board.
    ///
    /// `on_reply` hears the replies to the latest request alone. `on_failure` hears that restarts
    /// have not helped and the request is given up; the next [`send`](Self::send) tries afresh.
    /// Neither is called from within `send`.
    pub fn new(on_reply: impl Fn(Reply) + 'static, on_failure: impl Fn(Failure) + 'static) -> Self {
        let link = Self::on_demand(on_reply, on_failure);
        link.0.phase.replace(Phase::BeforePaint);
        schedule::after_paint(Box::new(link.0.later(Link::start)));
        link
    }

    /// The same, but the first [`send`](Self::send) starts the worker, without waiting for a paint.
    fn on_demand(
        on_reply: impl Fn(Reply) + 'static,
        on_failure: impl Fn(Failure) + 'static,
    ) -> Self {
        Self::open(stamp("worker"), stamp("build"), Box::new(on_reply), Box::new(on_failure))
    }

    fn open(
        url: String,
        build: String,
        on_reply: Box<dyn Fn(Reply)>,
        on_failure: Box<dyn Fn(Failure)>,
    ) -> Self {
        Self(Rc::new(Link {
            url,
            build,
            on_reply,
            on_failure,
            share: Cell::new(None),
            phase: RefCell::new(Phase::Stopped),
            pending: RefCell::new(None),
            failures: Cell::new(0),
            silence: Cell::new(0),
        }))
    }

    /// Asks the engine, in place of any request not yet answered.
    pub fn send(&self, request: Request) {
        let link = &self.0;
        let _watchdog = match link.pending.take() {
            Some(replaced) => replaced._watchdog,
            None => {
                link.silence.set(0);
                Interval::new(TICK_MS, link.later(Link::tick))
            }
        };
        link.pending.replace(Some(Pending { request, _watchdog }));
        if matches!(*link.phase.borrow(), Phase::Stopped) {
            link.start_in(0);
        }
        link.post();
    }
}

struct Link {
    url: String,
    build: String,
    on_reply: Box<dyn Fn(Reply)>,
    on_failure: Box<dyn Fn(Failure)>,
    /// If this is the second worker, the bytes that its tables may take.
    share: Cell<Option<usize>>,
    phase: RefCell<Phase>,
    pending: RefCell<Option<Pending>>,
    /// Workers lost since a request was last answered.
    failures: Cell<usize>,
    /// Ticks since the worker last spoke.
    silence: Cell<usize>,
}

/// Leaving a phase drops what it holds, which cancels its timer or ends its worker.
enum Phase {
    BeforePaint,
    Waiting { _timer: Timeout },
    Started(Connection),
    Stopped,
}

struct Connection {
    worker: Worker,
    is_ready: bool,
    is_fetching: bool,
    _listeners: [EventListener; 2],
}

impl Connection {
    fn is_loading(&self) -> bool {
        !self.is_ready || self.is_fetching
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The request that awaits its final answer.
struct Pending {
    request: Request,
    _watchdog: Interval,
}

impl Link {
    /// A callback that does not keep the link alive.
    fn later(self: &Rc<Self>, act: fn(&Rc<Self>)) -> impl Fn() + use<> {
        let link = Rc::downgrade(self);
        move || link.upgrade().iter().for_each(act)
    }

    fn start_in(self: &Rc<Self>, delay_ms: u32) {
        let _timer = Timeout::new(delay_ms, self.later(Self::start));
        self.phase.replace(Phase::Waiting { _timer });
    }

    fn start(self: &Rc<Self>) {
        let Ok(worker) = Worker::new(&self.url) else { return self.fail("could not be started") };
        let link = Rc::downgrade(self);
        let messages = EventListener::new(&worker, "message", move |event| {
            if let Some(link) = link.upgrade() {
                link.hear(event.unchecked_ref::<MessageEvent>().data());
            }
        });
        let crashed = self.later(|link| link.fail("crashed or could not be loaded"));
        let errors = EventListener::new(&worker, "error", move |_| crashed());
        self.silence.set(0);
        let _listeners = [messages, errors];
        let connection = Connection { worker, is_ready: false, is_fetching: false, _listeners };
        self.phase.replace(Phase::Started(connection));
    }

    /// Hands the pending request to the worker, if that is listening.
    fn post(&self) {
        if let Phase::Started(Connection { worker, is_ready: true, .. }) = &*self.phase.borrow()
            && let Some(Pending { request, .. }) = &*self.pending.borrow()
        {
            let message = serde_wasm_bindgen::to_value(request).expect("a request is plain data");
            worker.post_message(&message).expect("plain data can be posted");
        }
    }

    fn hear(self: &Rc<Self>, message: JsValue) {
        self.silence.set(0);
        let message = serde_wasm_bindgen::from_value(message);
        if let Phase::Started(connection) = &mut *self.phase.borrow_mut() {
            connection.is_fetching = matches!(message, Ok(Message::Fetching));
        }
        match message {
            Ok(Message::Ready(build)) if build == self.build => {
                if let Phase::Started(connection) = &mut *self.phase.borrow_mut() {
                    connection.is_ready = true;
                    if let Some(bytes) = self.share.get() {
                        connection.worker.post_message(&bytes.into()).expect("it is a number");
                    }
                }
                self.post();
            }
            Ok(Message::Ready(_)) | Err(_) => self.fail("belongs to another version"),
            Ok(Message::Fetching | Message::Working) => {}
            Ok(Message::Replace) => self.start(),
            Ok(Message::Reply(reply)) => self.deliver(reply),
        }
    }

    fn deliver(&self, reply: Reply) {
        if self.pending.borrow().as_ref().is_none_or(|pending| pending.request.id != reply.id) {
            return;
        }
        if reply.answer.is_final() {
            self.pending.take();
            self.failures.set(0);
        }
        (self.on_reply)(reply);
    }

    fn tick(self: &Rc<Self>) {
        let patience = match &*self.phase.borrow() {
            Phase::Started(it) if it.is_loading() => LOAD_PATIENCE,
            Phase::Started(_) => SEARCH_PATIENCE * (self.failures.get() + 1),
            _ => return,
        };
        self.silence.set(self.silence.get() + 1);
        if self.silence.get() >= patience {
            self.fail("stopped answering");
        }
    }

    fn fail(self: &Rc<Self>, why: &str) {
        console::warn_1(&format!("The engine worker {why}.").into());
        let failures = self.failures.replace(self.failures.get() + 1);
        // A second worker is not restarted, since the first can do its work.
        if let (Some(&delay_ms), None) = (BACKOFF_MS.get(failures), self.share.get()) {
            return self.start_in(delay_ms);
        }
        let failure = match self.phase.replace(Phase::Stopped) {
            Phase::Started(it) if it.is_loading() => Failure::NotLoaded,
            _ => Failure::Broken,
        };
        self.failures.set(0);
        // Two people on one device need no engine, and need not hear of it.
        if self.pending.take().is_some() {
            (self.on_failure)(failure);
        }
    }
}
