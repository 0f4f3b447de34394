//! How round things pile up in a bowl.

use crate::{Area, Point, random};

/// How many spots round each stone are tried for the next one.
const BEARINGS: u32 = 18;

/// The spots of a heap, in the order they are taken. Each depends only on those before it, so a
/// new stone never disturbs the rest.
pub struct Heap {
    bowl: Area,
    radius: f32,
    seed: u32,
    spots: Vec<Point>,
    /// How many layers are full.
    layers: u32,
    /// The first spot of the layer above them.
    top: usize,
    /// The round spaces that are kept free for bigger stones.
    reserved: Vec<Area>,
}

impl Heap {
    /// A bowl for stones of this radius. Heaps with different seeds lie differently.
    pub fn new(bowl: Area, radius: f32, seed: u32) -> Heap {
        Heap { bowl, radius, seed, spots: Vec::new(), layers: 0, top: 0, reserved: Vec::new() }
    }

    /// The same heap, lying round the spaces that are kept for bigger stones.
    pub fn around(self, reserved: Vec<Area>) -> Heap {
        Heap { reserved, ..self }
    }

    /// The space that is kept free in the middle of the bowl, if one is.
    fn in_the_way(&self) -> Option<&Area> {
        self.reserved.iter().find(|space| space.distance(self.bowl.centre) < 0.0)
    }

    fn is_free(&self, spot: Point) -> bool {
        self.reserved.iter().all(|space| space.distance(spot) > 0.85 * self.radius)
    }

    /// The middle of a stone, counting from 0 at the bottom.
    pub fn spot(&mut self, slot: usize) -> Point {
        while self.spots.len() <= slot {
            // Where no stone lies flat, one may still lean on its neighbours and leave them seen.
            let leaning = || (self.spots.len() < 14).then(|| self.lowest_gap(1.25)).flatten();
            let gap = self.lowest_gap(1.78).or_else(leaning);
            let spot = gap.unwrap_or_else(|| self.begin_layer());
            self.spots.push(spot);
        }
        self.spots[slot]
    }

    /// A random number for the next stone. Each `aspect` gives another.
    fn chance(&self, aspect: u32) -> f32 {
        random(self.seed << 8 | self.spots.len() as u32, aspect)
    }

    fn is_narrow(&self) -> bool {
        self.bowl.radius() < 2.4 * self.radius
    }

    /// Begins a new layer, and returns its first spot.
    fn begin_layer(&mut self) -> Point {
        if !self.spots.is_empty() {
            self.layers += 1;
        }
        self.top = self.spots.len();
        let Area { centre, half, .. } = self.bowl;
        let room = self.bowl.radius() - 1.02 * self.radius;
        if self.top == 0 && self.is_narrow() {
            // A narrow tray holds two lines only if the first keeps to one side.
            return centre
                + if half.x < half.y { Point::new(room, 0.0) } else { Point::new(0.0, room) };
        }
        // Of a few spots, the one that hides least of any stone below.
        let (mut best, mut clearest) = (centre, 0.0);
        let in_the_way = self.in_the_way();
        let out = in_the_way.map_or(room.min(0.85 * self.radius), |it| it.radius() + self.radius);
        for attempt in 0..BEARINGS {
            let spot = centre + Point::heading(self.chance(attempt)) * out;
            if in_the_way.is_some() && self.bowl.distance(spot) > -self.radius {
                continue;
            }
            let distances = self.spots.iter().map(|&below| (below - spot).length());
            let clear = distances.fold(f32::MAX, f32::min);
            if clear > clearest {
                best = spot;
                clearest = clear;
            }
        }
        best
    }

    /// The free spot beside a stone of the top layer that is nearest the bottom of the bowl,
    /// and at least `spacing` radii from every other.
    fn lowest_gap(&self, spacing: f32) -> Option<Point> {
        let Heap { bowl, radius, .. } = *self;
        let lying = &self.spots[self.top..];
        // Each layer is smaller than the one it rests on.
        let narrowing = (0.4 * radius * self.layers as f32).min(0.55 * (bowl.radius() - radius));
        // A tray barely wider than a stone would otherwise leave no way along it.
        let inset = (radius + narrowing).min(bowl.radius() - 0.4 * radius);
        // A long bowl fills lengthways, but a few stones still keep together.
        let round = Point::new(bowl.radius(), bowl.radius());
        let reach = bowl.half.towards(round, if self.is_narrow() { 1.0 } else { 0.6 });
        let (mut best, mut lowest) = (None, f32::MAX);
        // A stone can also lie against a bigger one in the middle, and so reach its far side.
        let bigger = self.in_the_way().map(|space| (space.centre, space.radius() - radius));
        let neighbours = lying.iter().map(|&spot| (spot, 0.0)).chain(bigger);
        for (nth, (beside, extra)) in (0..).zip(neighbours) {
            let turn = self.chance(2 * nth);
            let gap = spacing + 0.12 + 0.16 * self.chance(2 * nth + 1);
            for bearing in 0..BEARINGS {
                let way = Point::heading(turn + bearing as f32 / BEARINGS as f32);
                let spot = beside + way * (gap * radius + extra);
                let offset = spot - bowl.centre;
                let height = Point::new(offset.x / reach.x, offset.y / reach.y).length();
                if height < lowest
                    && bowl.distance(spot) < -inset
                    && self.is_free(spot)
                    && lying.iter().all(|&other| (other - spot).length() > spacing * radius)
                    && (self.layers != 1
                        || self.spots.iter().all(|&it| (it - spot).length() > 0.6 * radius))
                {
                    best = Some(spot);
                    lowest = height;
                }
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tray_as_narrow_as_a_stone_fills_along_its_length() {
        let tray = Area { half: Point::new(100.0, 5.4), corner: 5.4, ..Area::default() };
        for seed in 0..20 {
            let mut heap = Heap::new(tray, 5.0, seed);
            let reach = (0..22).map(|slot| heap.spot(slot).x.abs()).fold(0.0, f32::max);
            assert!(reach > 70.0, "{seed}: {reach}");
        }
    }
}
