//! The app, driven as the page drives it.

mod choices;
mod driver;
mod play;
mod storage;
mod words;
