//! The page: canvas, panels, audio, storage and the link to the engine worker.
//!
//! [`page::Page`] owns the app. `screen`, `panels` and [`board`] draw what the app describes, with
//! the controls of `widgets`. Each other module wraps one thing that the browser does.

#![cfg(feature = "page")]

pub mod board;
mod clock;
pub mod crash;
pub mod edition;
mod emblem;
pub mod engine;
mod files;
mod fit;
mod focus;
mod history;
mod icons;
mod install;
mod keys;
mod language;
mod live_region;
pub mod loading;
pub mod page;
mod panels;
mod png;
mod presses;
mod printing;
mod schedule;
mod screen;
mod share;
mod storage;
pub mod update;
mod widgets;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
