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

#[cfg(feature = "protocol")]
mod act;
mod api;
#[cfg(feature = "protocol")]
mod client;
#[cfg(feature = "protocol")]
mod crypto;
#[cfg(feature = "protocol")]
mod fuzz;
#[cfg(feature = "protocol")]
mod invitation;
#[cfg(feature = "protocol")]
mod logs;
#[cfg(feature = "protocol")]
mod nostr;
#[cfg(feature = "protocol")]
mod referee;
#[cfg(feature = "protocol")]
mod relay;
#[cfg(feature = "protocol")]
mod room;
#[cfg(feature = "protocol")]
mod shelf;
#[cfg(all(test, feature = "protocol"))]
mod tests;

pub use api::*;
#[cfg(feature = "protocol")]
pub use client::{Client, Device, Input, Output, Time};
#[cfg(feature = "protocol")]
pub use fuzz::read_everything;
