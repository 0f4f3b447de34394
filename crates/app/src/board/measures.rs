//! How a box is shared out between pits, stores, counts and bare wood.

use mancala_art::Point;

use super::design::Design;
use crate::families::look::Stores;

/// The least size of a target that a finger hits with ease.
const FINGER: f32 = 44.0;
/// The share of the distance from pit to pit that a bowl takes.
pub(super) const BOWL: f32 = 0.86;

/// The measures of one player's half, from the middle of the board outwards.
pub(super) struct Measures {
    /// From one pit to the next.
    pub(super) pitch: f32,
    /// From the last pit to the end of the wood.
    pub(super) end: f32,
    /// The wood that is left beyond a store.
    pub(super) rim: f32,
    /// From the middle to the first bowl.
    pub(super) spine: f32,
    /// A bowl's size across.
    pub(super) bowl: f32,
    /// The band that holds the counts.
    pub(super) strip: f32,
    /// From the middle to the outer edge of the counts.
    pub(super) rows: f32,
    /// From the middle to the side of the wood.
    pub(super) side: f32,
}

impl Measures {
    pub(super) fn new(design: &Design, size: Point, em: f32, upright: bool) -> Measures {
        let boat = design.look.stores == Stores::Prows;
        // Name plates stand half off the wood, except beside a prow, where there is room.
        let (plate, shadow) = (1.15 * em, 0.3 * em);
        let (length, width) = if upright {
            (size.y / 2.0 - if boat { shadow } else { plate }, size.x / 2.0 - shadow)
        } else {
            (size.x / 2.0 - 2.0 * shadow, size.y / 2.0 - plate)
        };
        let rim = if upright { 1.05 * em } else { 1.15 * em };
        let pits = design.shape.columns() as f32 / 2.0;
        let store = match design.look.stores {
            Stores::Sides => return Measures::with_ends(pits, length, width, em, upright),
            Stores::Ends => 1.1,
            Stores::Prows if upright => 1.5,
            Stores::Prows => 1.75,
            Stores::Trays => 0.66,
            Stores::Middle | Stores::None => 0.0,
        };
        // On a small screen the stores give way, so that the pits stay wide enough to press.
        let squeezed = FINGER.min((length - rim) / (pits + 0.6 * store)).min(3.0 * em);
        let pitch = ((length - rim) / (pits + store)).max(squeezed);

        let four_rows = design.shape.rows() == 4;
        let diagram = design.look.wood.is_none();
        let is_packed = four_rows || design.look.stores == Stores::Middle;
        let strip_ems = if diagram {
            1.2
        } else if is_packed {
            1.7
        } else {
            1.9
        };
        let strip = em * strip_ems;
        let crowded = upright && is_packed;
        let margin = em * if crowded { 0.6 } else { 0.85 };
        // `spine` is a length that grows with the text, and a share of the pitch. `rows` counts the
        // rows.
        let (spine, rows) = match design.look.stores {
            Stores::Middle => ((0.0, 0.76), 1.0),
            _ if four_rows => ((strip + 0.1 * em, 1.0 - BOWL), 2.0),
            _ => ((if diagram { 0.4 * em } else { 1.05 * em }, 0.0), 1.0),
        };
        let beam = if boat { 1.1 } else { 1.0 };
        let room = width / beam - margin - strip - spine.0;
        let pitch = pitch.min(room / (rows * BOWL * design.look.stretch.0 + spine.1)).max(1.0);
        let longest = design.look.stretch.1 * if upright { 1.35 } else { 1.0 } * BOWL * pitch;
        let bowl = ((room - spine.1 * pitch) / rows).min(longest).max(1.0);
        let outer = spine.0 + spine.1 * pitch + rows * bowl + strip;
        Measures {
            pitch,
            end: (store * pitch + rim).min(length - pits * pitch),
            rim,
            spine: if four_rows { spine.0 } else { spine.0 + spine.1 * pitch },
            bowl,
            strip,
            rows: outer,
            side: (outer + margin) * beam,
        }
    }

    /// For rows that touch, with a half circle across each end and a store beside each row.
    fn with_ends(pits: f32, length: f32, width: f32, em: f32, upright: bool) -> Measures {
        let rim = 1.25 * em;
        let strip = 1.75 * em;
        let margin = if upright { 0.7 } else { 1.0 } * em;
        // In pits: the depth of a row, which is the radius of an end, and the least for a store.
        let depth = if upright { 1.3 } else { 1.05 };
        let store = 0.74;
        let room = width - margin - strip;
        let pitch = ((length - rim) / (pits + depth)).min(room / (depth + store)).max(1.0);
        let gap = (1.0 - BOWL) * pitch;
        let rows = depth * pitch + strip;
        let store = (room - depth * pitch).clamp(store * pitch, 0.9 * pitch);
        Measures {
            pitch,
            end: depth * pitch + rim,
            rim: margin,
            spine: gap / 2.0,
            bowl: depth * pitch - gap,
            strip,
            rows,
            side: rows + store + margin,
        }
    }
}
