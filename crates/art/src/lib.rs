//! Carved wood and playing pieces, computed pixel by pixel under one light.
//!
//! Nothing here knows of games or browsers. It is a crate of its own so that it can be compiled
//! for speed while the rest of the page is compiled for size.

mod carving;
mod chalk;
mod curves;
mod geometry;
mod heap;
mod light;
mod noise;
mod piece;
mod sheet;
mod wood;

pub use carving::{Carving, Trim};
pub use curves::ease;
pub use geometry::{Area, Point};
pub use heap::Heap;
pub use noise::random;
pub use piece::{Form, Piece};
pub use sheet::Sheet;
pub use wood::Wood;
