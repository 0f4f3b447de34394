//! The page: canvas, panels, audio, storage and the link to the engine worker.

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
