//! What the worker tells the page. The page sends it bare requests. Before those, a second worker
//! is sent a number: the bytes that its tables may take.

use mancala_engine::Reply;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) enum Message {
    /// The worker of this build is listening. Sent by `www/worker.js`.
    Ready(String),
    /// The request waits for a network or a book to be downloaded.
    Fetching,
    /// A long search has nothing to tell yet, but is not stuck.
    Working,
    /// The request needs a new worker, since this one's memory has gone to tables of another kind.
    Replace,
    Reply(Reply),
}
