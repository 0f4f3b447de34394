//! Where the first, second, third… stone of each bowl and hand lies.

use mancala_art::{Area, Heap, Point};
use mancala_rules::{Place, Side};

use super::Layout;

/// The spots of every bowl of a layout, worked out as they are needed.
pub struct Piles {
    radius: f32,
    piles: Vec<(Place, Pile)>,
}

enum Pile {
    Heap(Heap),
    /// A groove, and the way its line of pairs grows.
    Pairs(Area, Point),
}

impl Piles {
    /// Empty bowls.
    pub fn new(layout: &Layout) -> Piles {
        let piles = (0..).zip(&layout.cells).map(|(seed, cell)| match cell.place {
            Place::Pit(_) if layout.design.look.pairs => {
                (cell.place, Pile::Pairs(cell.bowl, (cell.hover - cell.bowl.centre).unit()))
            }
            place => {
                let spots =
                    Side::ALL.into_iter().filter_map(|home| layout.mandarin_spot(home, place));
                let half = Point::new(layout.biggest, layout.biggest);
                let corner = layout.biggest;
                let spaces = spots.map(|spot| Area { corner, ..Area::rectangle(spot, half) });
                let heap = Heap::new(cell.bowl, layout.stone, seed).around(spaces.collect());
                (place, Pile::Heap(heap))
            }
        });
        Piles { radius: layout.stone, piles: piles.collect() }
    }

    /// The middle of a stone in a bowl, counting from 0 at the bottom.
    pub(super) fn spot(&mut self, place: Place, slot: usize) -> Option<Point> {
        Some(match &mut self.piles.iter_mut().find(|pile| pile.0 == place)?.1 {
            Pile::Heap(heap) => heap.spot(slot),
            Pile::Pairs(groove, way) => in_pairs(groove, *way, self.radius, slot),
        })
    }

    /// Where a stone lies in a hand, from its middle. A big handful is held more tightly.
    pub(super) fn in_hand(&self, slot: usize) -> Point {
        let nth = slot as f32 + 0.4;
        let spread = 1.35 * (nth / (1.0 + nth / 8.0)).sqrt();
        Point::heading(slot as f32 * 0.382) * (spread * self.radius)
    }
}

fn in_pairs(groove: &Area, way: Point, radius: f32, slot: usize) -> Point {
    let reach = groove.half.dot(way).abs() - 1.55 * radius;
    // Every other layer rests in the dips of the one below, and so is a pair shorter.
    let long = ((reach / radius + 1.01) as usize).max(2);
    let pair = slot / 2 % (2 * long - 1);
    let steps = if pair < long { 2 * pair } else { 2 * (pair - long) + 1 };
    let side = if slot.is_multiple_of(2) { radius } else { -radius };
    let side = if slot < 2 * long { side } else { 0.9 * side };
    groove.centre + way * (steps as f32 * radius - reach) + way.turned() * side
}
