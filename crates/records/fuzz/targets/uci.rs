//! Any words after `position` or `go` are refused, or give a game of Oware or a limit.
#![no_main]

#[path = "../../../cli/src/uci/arguments.rs"]
mod arguments;

use mancala_rules::Side;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let words = line.split_whitespace().collect::<Vec<_>>();
    if let Ok(game) = arguments::position(&words) {
        assert_eq!(game.board().total(), 48);
    }
    for side in Side::ALL {
        if let Ok(limit) = arguments::limit(&words, side) {
            assert_ne!(limit, Default::default(), "the search would never stop");
        }
    }
});
