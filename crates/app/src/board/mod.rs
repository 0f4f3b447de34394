//! The board without a screen: how each game's looks, where everything lies, and how stones move.

mod animator;
mod cell;
mod design;
mod half;
mod layout;
mod mandarin;
mod measures;
mod piles;
mod sound;
mod sprite;
mod stones;
#[cfg(test)]
mod tests;
mod timeline;
mod trail;

pub use animator::{Animator, Cue};
pub use cell::{Align, Cell, Plate};
pub use design::Design;
pub use layout::{Arrow, Layout};
pub use piles::Piles;
pub use sound::Sound;
pub use sprite::Sprite;
pub use trail::Trail;

pub use crate::families::look::Look;
