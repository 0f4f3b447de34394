//! Whatever a relay, a link or a friend's device sends is refused, or gives legal games.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    mancala_online::read_everything(text);
});
