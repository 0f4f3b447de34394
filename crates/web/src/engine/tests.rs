//! The link against small stand-in workers. The browser tests drive the real one.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use mancala_engine::{Request, Task};
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Blob, Url};

use super::{EngineLink, SEARCH_PATIENCE, TICK_MS};

const PRELUDE: &str = "
    const answer = (id) => postMessage({ Reply: { id, answer: 'idle' } });
    const listen = (build, handle) => {
        onmessage = ({ data }) => handle(data.id);
        postMessage({ Ready: build });
    };";

struct Probe {
    link: EngineLink,
    /// The id of each reply, and `None` for each report of failure.
    heard: Rc<RefCell<Vec<Option<u32>>>>,
}

impl Probe {
    fn new(script: &str) -> Self {
        let source = js_sys::Array::of2(&PRELUDE.into(), &script.into());
        let blob = Blob::new_with_str_sequence(&source).unwrap();
        let heard = Rc::new(RefCell::new(Vec::new()));
        let (replies, failures) = (heard.clone(), heard.clone());
        let link = EngineLink::open(
            Url::create_object_url_with_blob(&blob).unwrap(),
            "ours".into(),
            Box::new(move |reply| replies.borrow_mut().push(Some(reply.id))),
            Box::new(move |_| failures.borrow_mut().push(None)),
        );
        Self { link, heard }
    }

    /// Sends the requests, and returns what is heard next.
    async fn ask(&self, ids: &[u32]) -> Vec<Option<u32>> {
        for &id in ids {
            self.link.send(Request { id, task: Task::Stop });
        }
        while self.heard.borrow().is_empty() {
            TimeoutFuture::new(10).await;
        }
        self.heard.take()
    }
}

#[wasm_bindgen_test]
async fn the_latest_request_waits_for_a_slow_worker() {
    let probe = Probe::new("setTimeout(() => listen('ours', answer), 200)");
    assert_eq!(probe.ask(&[1, 2]).await, [Some(2)]);
}

#[wasm_bindgen_test]
async fn replies_to_other_requests_are_dropped() {
    let probe = Probe::new("listen('ours', (id) => [id - 1, id, id].forEach(answer))");
    assert_eq!(probe.ask(&[5]).await, [Some(5)]);
    assert_eq!(probe.ask(&[6]).await, [Some(6)]);
}

#[wasm_bindgen_test]
async fn a_worker_of_another_build_is_never_asked() {
    assert_eq!(Probe::new("listen('theirs', answer)").ask(&[1]).await, [None]);
}

#[wasm_bindgen_test]
async fn a_new_worker_gets_the_request_that_a_dead_one_dropped() {
    let probe = Probe::new("listen('ours', (id) => { answer(id); close(); })");
    // More deaths than are borne in a row: an answer wipes the slate.
    for id in 1..=5 {
        assert_eq!(probe.ask(&[id]).await, [Some(id)]);
    }
}

#[wasm_bindgen_test]
async fn a_long_search_is_not_taken_for_a_hang() {
    let longest_patience = 4 * SEARCH_PATIENCE as u32 * TICK_MS;
    let probe = Probe::new(&format!(
        "listen('ours', (id) => {{
            setInterval(() => postMessage('Working'), 20);
            setTimeout(() => answer(id), {longest_patience} + 200);
        }})"
    ));
    assert_eq!(probe.ask(&[1]).await, [Some(1)]);
}

#[wasm_bindgen_test]
async fn a_slow_download_is_not_taken_for_a_hang() {
    let longest_patience = 4 * SEARCH_PATIENCE as u32 * TICK_MS;
    let probe = Probe::new(&format!(
        "listen('ours', (id) => {{
            postMessage('Fetching');
            setTimeout(() => answer(id), {longest_patience} + 200);
        }})"
    ));
    assert_eq!(probe.ask(&[1]).await, [Some(1)]);
}

#[wasm_bindgen_test]
async fn a_request_that_always_crashes_is_given_up_and_the_next_is_tried() {
    let probe = Probe::new("listen('ours', (id) => id === 13 ? crash() : answer(id))");
    assert_eq!(probe.ask(&[13]).await, [None]);
    assert_eq!(probe.ask(&[14]).await, [Some(14)]);
}
