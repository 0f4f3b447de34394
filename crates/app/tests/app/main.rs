//! The app, driven as the page drives it.

mod choices;
mod database;
mod driver;
mod files;
mod library;
mod play;
mod sharing;
mod storage;
mod words;
