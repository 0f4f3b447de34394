//! The browser's storage, which may be blocked or full at any moment. The app decides what to keep.

pub(crate) mod database;
pub(crate) mod shelves;
