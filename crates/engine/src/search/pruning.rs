//! Where the search spends less than its full depth.

use super::{PLY, Window};
use crate::profile::Profile;
use crate::score::LIKELY;

/// Deeper searches than this are never skipped.
const DEEPEST_SKIPPED: i32 = 4 * PLY;
/// Depth spared for each doubling of both the depth and the number of moves tried.
const LATENESS: i32 = 4;
/// Depth spared for each [swing](Profile::swing) that a move is behind.
const HOPELESSNESS: i32 = 4;

/// Futility: whether a move whose estimate is `static_eval` lies so far to one side of a closed
/// window that a search of `depth` is not likely to bring it back.
#[inline]
pub(super) fn is_foregone(profile: &Profile, static_eval: i32, depth: i32, window: Window) -> bool {
    let margin = profile.swing * (depth + PLY) / PLY;
    depth <= DEEPEST_SKIPPED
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
    let behind = (deficit * HOPELESSNESS / profile.swing).clamp(-PLY, 3 * PLY);
    (doublings as i32 * LATENESS + behind).clamp(0, depth - PLY)
}
