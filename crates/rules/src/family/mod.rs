//! One position type for each family.

#[macro_use]
mod common;

mod bao;
mod bestemshe;
mod four_rows;
mod kalah;
mod namnam;
mod oanquan;
mod omweso;
mod oware;
mod packed;
mod pallanguzhi;
mod sungka;
mod toguz;
mod two_rows;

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
