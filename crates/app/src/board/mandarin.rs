//! A big stone, which moves only when it is captured.

use mancala_art::{Sheet, ease};
use mancala_rules::{Board, Side};

use super::animator::arch;
use super::stones::Timing;
use super::{Layout, Sprite};

/// The mandarin of one half, as it is seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mandarin {
    pub(super) home: Side,
    /// When it goes to its captor's store, if that is part of the motion under way.
    pub(super) flight: Option<Timing>,
}

impl Mandarin {
    /// Both, at rest.
    pub(super) fn both() -> [Mandarin; 2] {
        Side::ALL.map(|home| Mandarin { home, flight: None })
    }

    /// Whose store it is seen to lie in.
    pub(super) fn captor(&self, board: &Board, now: f32) -> Option<Side> {
        board.captor(self.home).filter(|_| self.flight.is_none_or(|flight| flight.lands <= now))
    }

    /// Its picture, unless the board has no mandarins.
    pub(super) fn sprite(&self, board: &Board, layout: &Layout, now: f32) -> Option<Sprite> {
        let spot = |board: &Board| layout.mandarin_spot(self.home, board.mandarin(self.home)?);
        let from = spot(&Board::empty(board.shape()))?;
        let to = spot(board)?;
        let share = self.flight.map_or(1.0, |Timing { leaves, lands, .. }| {
            if now < lands { ((now - leaves) / (lands - leaves)).max(0.0) } else { 1.0 }
        });
        let at = from.towards(to, ease(share));
        Some(Sprite { look: Sheet::BIG + self.home as u32, at, height: 1.5 * arch(share) })
    }
}
