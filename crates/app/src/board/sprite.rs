//! Stones as the canvas draws them.

use mancala_art::{Area, Point};

/// A stone to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Which picture of the [`Sheet`](mancala_art::Sheet).
    pub look: u32,
    /// Its middle.
    pub at: Point,
    /// From 0 on the wood to 1 in the hand.
    pub height: f32,
}

impl Sprite {
    /// The bounds of all that differs between two pictures, with a margin round each stone.
    pub fn changes(before: &[Sprite], after: &[Sprite], margin: f32) -> Option<Area> {
        let same = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[same..], &after[same..]);
        let gone = before.iter().filter(|sprite| !after.contains(sprite));
        let mut moved = gone.chain(after.iter().filter(|sprite| !before.contains(sprite)));
        let first = moved.next()?.at;
        let (low, high) = moved.fold((first, first), |(low, high), &Sprite { at, .. }| {
            (
                Point::new(low.x.min(at.x), low.y.min(at.y)),
                Point::new(high.x.max(at.x), high.y.max(at.y)),
            )
        });
        let half = (high - low) * 0.5 + Point::new(margin, margin);
        Some(Area::rectangle(low.towards(high, 0.5), half))
    }
}
