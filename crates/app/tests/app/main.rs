//! The app, driven as the page drives it.

mod choices;
mod coach;
mod database;
mod driver;
mod files;
mod house_rules;
mod languages;
mod lessons;
mod library;
mod picker;
mod play;
mod puzzles;
mod review;
mod rulebook;
mod sharing;
mod storage;
mod words;
