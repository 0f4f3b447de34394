//! Playing a friend through Nostr relays. `docs/protocol.md` describes the protocol.
//!
//! A `Client` is a state machine that owns no socket, clock or storage. The app sends it
//! [`Request`]s and hears [`Report`]s. Those two are all that the page links: the rest is behind the
//! feature `protocol`, and is a wasm file of its own.
//!
//! | Module | Its job |
//! |---|---|
//! | `invitation` | What a link holds, and the keys that follow from it |
//! | `act`, `logs` | What each player has done, signed, and how two copies become one |
//! | `referee` | The games that those acts come to |
//! | `room`, `shelf` | One invitation's games as a device has them, and storing those |
//! | `nostr`, `relay` | Events, and one relay's socket with its retries |
//! | `client` | All of a device's rooms and relays |

mod api;
pub use api::*;

/// Declares what only the protocol needs.
macro_rules! protocol {
    ($($item:item)*) => { $(#[cfg(feature = "protocol")] $item)* };
}

protocol! {
    mod act;
    mod client;
    mod crypto;
    mod fuzz;
    mod invitation;
    mod logs;
    mod nostr;
    mod referee;
    mod relay;
    mod room;
    mod shelf;
    #[cfg(test)]
    mod tests;

    pub use client::{Client, Device, Input, Output, Time};
    pub use fuzz::read_everything;
}
