//! The answers to the requests of storage.

use crate::storage::{self, Entries, Outcomes};

/// What the page reports of storage.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageInput {
    /// A transaction is committed.
    Committed(Outcomes),
    /// So is one about the collections.
    Collections(storage::collections::Outcome),
    /// Some of the database's entries.
    Batch(Entries),
    /// Those were the last.
    AllRead,
    /// The browser would not carry out the request.
    Failed,
    /// It is time to try a failed write again.
    Retry,
    /// Another tab has changed the device's shelf, or may have.
    ChangedElsewhere,
}
