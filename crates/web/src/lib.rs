//! The page: canvas, panels, audio, storage and the link to the engine worker.

#![cfg(feature = "page")]

pub mod board;
pub mod edition;
pub mod engine;
pub mod page;
pub mod update;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
