//! Where the search spends less than its full depth, and where more.

use super::Window;
use crate::score::LIKELY;
use crate::tuning::{FUTILITY_DEPTH, LMR_DEFICIT, LMR_LATENESS, PLY, Profile};

/// Futility pruning: whether a move whose estimate is `static_eval` lies so far to one side of a
/// closed window that a search of `depth` is not likely to bring it back.
#[inline]
pub(super) fn is_futile(profile: &Profile, static_eval: i32, depth: i32, window: Window) -> bool {
    let margin = profile.futility * (depth + PLY) / PLY;
    depth <= FUTILITY_DEPTH
        && window.alpha.abs() < LIKELY
        && (static_eval - window.alpha).abs() > margin
}

/// Late move reduction: the depth to spare on the move tried after `tried` others, whose
/// estimate falls short of the best score so far by `deficit`.
#[inline]
pub(super) fn reduction(profile: &Profile, depth: i32, tried: usize, deficit: i32) -> i32 {
    if depth < 2 * PLY {
        return 0;
    }
    let doublings = (tried + 1).ilog2() * (depth / PLY).ilog2();
    let behind = (deficit * LMR_DEFICIT / profile.futility).clamp(-PLY, 3 * PLY);
    (doublings as i32 * LMR_LATENESS + behind).clamp(0, depth - PLY)
}

/// The depth to add to each move of a position that has only so many.
#[inline]
pub(super) fn extension(profile: &Profile, moves: usize) -> i32 {
    profile.extensions.get(moves - 1).copied().unwrap_or(0)
}
