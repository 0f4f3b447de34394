//! The board without a screen: how each game's looks, where everything lies, and how stones move.

mod design;
mod half;
mod layout;
mod measures;
mod piles;
mod sound;
mod stones;
mod table;
#[cfg(test)]
mod tests;
mod timeline;
mod trail;

pub use design::Design;
pub use layout::{Align, Arrow, Cell, Layout, Plate};
pub use piles::Piles;
pub use sound::Sound;
pub use table::{Cue, Sprite, Table};
pub use trail::Trail;
