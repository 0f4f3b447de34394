//! The Web Worker in which the engine searches.

fn main() {
    console_error_panic_hook::set_once();
}
