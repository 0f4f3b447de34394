//! Where the first, second, third… stone of each bowl lies. A stone's spot depends only on those
//! below it, so a new one never disturbs the rest.

use mancala_art::{Area, Point, random};
use mancala_rules::Place;

use super::Layout;

/// How many spots are tried for a stone before it is laid on top of the others.
const TRIES: u32 = 48;

/// The spots of every bowl of a layout, worked out as they are needed.
pub struct Piles {
    radius: f32,
    piles: Vec<Pile>,
}

struct Pile {
    place: Place,
    bowl: Area,
    /// The way a line of pairs grows, if stones lie in pairs.
    pairs: Option<Point>,
    spots: Vec<Point>,
    /// How many layers are full, and the first spot of the one above them.
    layer: (u32, usize),
}

impl Piles {
    /// Empty bowls.
    pub fn new(layout: &Layout) -> Piles {
        let piles = layout.cells.iter().map(|cell| {
            let grooved = layout.design.pairs && matches!(cell.place, Place::Pit(_));
            let pairs = grooved.then(|| (cell.hover - cell.bowl.centre).unit());
            Pile { place: cell.place, bowl: cell.bowl, pairs, spots: Vec::new(), layer: (0, 0) }
        });
        Piles { radius: layout.stone, piles: piles.collect() }
    }

    /// The middle of a stone in a bowl, counting from 0 at the bottom.
    pub(super) fn spot(&mut self, place: Place, slot: usize) -> Option<Point> {
        let (seed, pile) = (0..).zip(&mut self.piles).find(|(_, pile)| pile.place == place)?;
        while pile.spots.len() <= slot {
            let spot = match pile.pairs {
                Some(way) => pile.next_of_pair(way, self.radius),
                None => pile.next_in_heap(seed, self.radius),
            };
            pile.spots.push(spot);
        }
        Some(pile.spots[slot])
    }

    /// Where a stone lies in a hand, from its middle. A big handful is held more tightly.
    pub(super) fn in_hand(&self, slot: usize) -> Point {
        let spread = 1.15 * (slot as f32 / (1.0 + slot as f32 / 12.0)).sqrt();
        Point::heading(slot as f32 * 0.382) * (spread * self.radius)
    }
}

impl Pile {
    fn next_of_pair(&self, way: Point, radius: f32) -> Point {
        let length = self.bowl.half.dot(way).abs() - 1.55 * radius;
        let in_layer = (length / radius + 1.01) as usize;
        let (mut pair, mut layer) = (self.spots.len() / 2, 0);
        // Each layer rests in the dips of the one below, and so is a pair shorter.
        while pair >= in_layer.saturating_sub(layer % 2).max(1) {
            pair -= in_layer.saturating_sub(layer % 2).max(1);
            layer += 1;
        }
        let along = (2 * pair + layer % 2) as f32 * radius - length;
        let side = if self.spots.len().is_multiple_of(2) { radius } else { -radius };
        let side = if layer == 0 { side } else { 0.86 * side };
        self.bowl.centre + way * along + way.turned() * side
    }

    /// The stone rolls to the lowest free spot that touches another, or else starts a new layer.
    fn next_in_heap(&mut self, seed: u32, radius: f32) -> Point {
        let Area { centre, half, .. } = self.bowl;
        let chance = |attempt: u32| random(seed << 8 | self.spots.len() as u32, attempt);
        let (layer, first) = self.layer;
        let lying = &self.spots[first..];
        let inset =
            (radius * (1.08 + 0.42 * layer as f32)).min(0.62 * self.bowl.radius()).max(radius);
        let mut best = None;
        for attempt in 0..if lying.is_empty() { 0 } else { TRIES } {
            let beside = lying[attempt as usize % lying.len()];
            let gap = radius * (1.96 + 0.2 * chance(TRIES + attempt));
            let spot = beside + Point::heading(chance(attempt)) * gap;
            let offset = spot - centre;
            let height = Point::new(offset.x / half.x, offset.y / half.y).length();
            let free = best.is_none_or(|(lowest, _)| height < lowest)
                && self.bowl.distance(spot) < -inset
                && lying.iter().all(|&other| (other - spot).length() > 1.84 * radius);
            if free {
                best = Some((height, spot));
            }
        }
        best.map_or_else(
            || {
                let off_centre = (0.9 * radius).min(self.bowl.radius() - radius).max(0.0);
                let start = centre + Point::heading(chance(0)) * off_centre;
                self.layer = (layer + u32::from(!lying.is_empty()), self.spots.len());
                start
            },
            |(_, spot)| spot,
        )
    }
}
