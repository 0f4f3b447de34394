//! What the tests of reading share.

use mancala_records::{Entry, Reader, Record};

pub(crate) fn entries(text: &str) -> Vec<Entry> {
    Reader::new(text).unwrap().collect()
}

/// The only game of a text, which must have no fault.
#[track_caller]
pub(crate) fn record(text: &str) -> Record {
    let [entry] = entries(text).try_into().unwrap_or_else(|all| panic!("{text}: {all:#?}"));
    assert_eq!(entry.faults, [], "{text}");
    entry.record.unwrap()
}
