//! The evaluation: the count of stones, corrected by a network.

use super::{MOST_INPUTS, Network};
use crate::family::Node;
use crate::score::{LIKELY, seen_by};

/// South's likely score in a game that is not over. Without a network, stones are just counted.
#[inline]
pub(crate) fn estimate<N: Node>(node: &N, network: Option<&Network>) -> i32 {
    let correction = network.map_or(0, |network| correction(node, network));
    (node.lead() + seen_by(node.mover(), correction)).clamp(1 - LIKELY, LIKELY - 1)
}

#[inline]
fn correction<N: Node>(node: &N, network: &Network) -> i32 {
    let (mut values, mut input) = ([0; MOST_INPUTS], 0);
    node.describe(|value| {
        values[input] = value;
        input += 1;
    });
    network.output(&N::PROFILE, &values)
}
