//! Any fragment is refused, or gives a link that is written and read back the same.
#![no_main]

use mancala_records::{BadLink, Link};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let link = match fragment.parse::<Link>() {
        Ok(link) => link,
        Err(BadLink::Move { legal, .. }) => *legal,
        Err(_) => return,
    };
    assert_eq!(link.to_string().parse(), Ok(link));
});
