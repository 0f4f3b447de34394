//! The browser's part in keeping games and passing them on.

pub(crate) mod database;
pub(crate) mod files;
pub(crate) mod share;
