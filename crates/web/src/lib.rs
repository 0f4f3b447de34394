//! The page: canvas, panels, audio, storage and the link to the engine worker.

#![cfg(feature = "page")]

pub mod board;
pub mod crash;
pub mod edition;
pub mod engine;
mod fit;
mod focus;
mod icons;
mod install;
mod keys;
mod library;
pub mod page;
mod panels;
mod schedule;
mod screen;
mod storage;
pub mod texts;
pub mod update;
mod widgets;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
