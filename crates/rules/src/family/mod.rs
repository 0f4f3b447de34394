//! One position type for each family.

#[macro_use]
mod common;

mod bao;
mod four_rows;
mod kalah;
mod namnam;
mod omweso;
mod oware;
mod sungka;
mod toguz;
mod two_rows;

pub use bao::{Bao, BaoMove};
pub use kalah::{Kalah, KalahMove};
pub use namnam::Namnam;
pub use omweso::{Omweso, OmwesoMove};
pub use oware::Oware;
pub use sungka::Sungka;
pub use toguz::Toguz;
