//! Small functions of one number, from which shapes and shading are made.

/// From 0 to 1, starting and ending slowly.
pub fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// The number that lies `share` of the way from one to the other.
pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Rises smoothly from 0 at `from` to 1 at `to`, whichever is the greater.
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ease(((value - from) / (to - from)).clamp(0.0, 1.0))
}

/// Rises from 0 to 1 and falls again once in every unit.
pub(crate) fn zigzag(value: f32) -> f32 {
    1.0 - (2.0 * (value - value.floor()) - 1.0).abs()
}

/// `f32::min` without its care for NaN, which wasm has no instruction for.
pub(crate) fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// `f32::max`, likewise.
pub(crate) fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
