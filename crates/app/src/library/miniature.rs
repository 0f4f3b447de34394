//! A board the size of a stamp, for lists. Numbers would be too small, so a heap's size shows its count.

use std::fmt::Write;

use mancala_art::{Area, Point};
use mancala_rules::{Board, GameId, Place, Side};

use crate::board::{Cell, Design, Layout};
use crate::prefs::Finish;

/// The box that the board is laid out in.
const SIZE: Point = Point::new(420.0, 200.0);

/// A pit is full at this many times the stones that each would have if all were shared out.
const FULL_PIT: f32 = 3.0;

/// A board as three SVG paths, to be drawn in this order.
#[derive(Clone, Debug, PartialEq)]
pub struct Miniature {
    /// The `viewBox`.
    pub frame: String,
    /// The wood.
    pub slab: String,
    /// The pits and stores.
    pub bowls: String,
    /// A heap in each that is not empty.
    pub heaps: String,
    /// The colour of the wood, as `#rrggbb`.
    pub colour: String,
    /// North is nearest, so the picture is to be turned round.
    pub is_turned: bool,
}

impl Miniature {
    pub(super) fn new(game: GameId, board: &Board, near: Side) -> Miniature {
        let design = Design::of(game, Finish::Traditional);
        let Layout { slab, cells, .. } = Layout::miniature(design, SIZE);
        let (stones, pits) = (board.total() as f32, board.shape().pits().count() as f32);
        let heap = |&Cell { place, bowl, .. }: &Cell| {
            let full = match place {
                Place::Pit(_) => FULL_PIT * stones / pits,
                Place::Store(_) | Place::Hand(_) => stones / 2.0,
            };
            let count = f32::from(board.count(place)) + f32::from(board.mandarins(place)) * full;
            let scale = 0.8 * (count / full).min(1.0).sqrt();
            let heap = Area { half: bowl.half * scale, corner: bowl.radius() * scale, ..bowl };
            (count > 0.0).then_some(heap)
        };
        let corner = slab.centre - slab.half;
        let size = slab.half * 2.0;
        Miniature {
            frame: [corner.x, corner.y, size.x, size.y].map(|it| whole(it).to_string()).join(" "),
            slab: path([slab]),
            bowls: path(cells.iter().map(|cell| cell.bowl)),
            heaps: path(cells.iter().filter_map(heap)),
            colour: format!("#{:06x}", design.look.wood.map_or(0, |wood| wood.early)),
            is_turned: near == Side::North,
        }
    }
}

fn whole(length: f32) -> i32 {
    length.round() as i32
}

/// Rounded rectangles as one path.
fn path(areas: impl IntoIterator<Item = Area>) -> String {
    let mut path = String::new();
    for area in areas {
        let corner = area.centre - area.half;
        let r = whole(area.corner.min(area.radius()));
        let (x, y) = (whole(corner.x) + r, whole(corner.y));
        let [w, h] = [area.half.x, area.half.y].map(|half| (whole(2.0 * half) - 2 * r).max(0));
        let arc = format!("a{r} {r} 0 0 1");
        write!(
            path,
            "M{x} {y}h{w}{arc} {r} {r}v{h}{arc} -{r} {r}h-{w}{arc} -{r} -{r}v-{h}{arc} {r} -{r}z"
        )
        .expect("a string takes any text");
    }
    path
}
