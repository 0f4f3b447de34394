//! What single programs, clubs and books write in their own way, a file each.

pub(super) mod donkers;
pub(super) mod kiba;
pub(super) mod playstrategy;
pub(super) mod uci;
