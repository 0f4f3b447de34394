//! The position types: one for each family, and one for Bestemshe, whose board is smaller than
//! that of Toguz.

// What the families share.
#[macro_use]
mod common;
mod four_rows;
mod packed;
mod two_rows;

mod bao;
mod bestemshe;
mod kalah;
mod namnam;
mod oanquan;
mod omweso;
mod oware;
mod pallanguzhi;
mod sungka;
mod toguz;

pub use bao::{Bao, BaoMove};
pub use bestemshe::Bestemshe;
pub use kalah::{Kalah, KalahMove};
pub use namnam::Namnam;
pub use oanquan::{Oanquan, OanquanMove};
pub use omweso::{Omweso, OmwesoMove};
pub use oware::Oware;
pub use pallanguzhi::Pallanguzhi;
pub use sungka::Sungka;
pub use toguz::Toguz;
