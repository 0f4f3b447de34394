//! One position type for each family.

mod kalah;
mod oware;
mod two_rows;

pub use kalah::{Kalah, KalahMove};
pub use oware::Oware;
