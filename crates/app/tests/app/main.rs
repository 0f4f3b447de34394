//! The app, driven as the page drives it.

mod choices;
mod database;
mod coach;
mod driver;
mod files;
mod library;
mod play;
mod sharing;
mod review;
mod storage;
mod words;
