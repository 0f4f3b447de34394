//! Laying out one's own seeds before a game of Omweso.

use mancala_rules::family::Omweso;
use mancala_rules::{Board, Pit, Place, Side};

use crate::t;

/// A half of the board that is being arranged.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SetUp {
    side: Side,
    /// The preset it began from.
    layout: usize,
    counts: [u8; 16],
    in_hand: u8,
}

impl SetUp {
    pub(super) fn new(side: Side, layout: usize) -> SetUp {
        let layout = layout % Omweso::LAYOUTS.len();
        SetUp { side, layout, counts: Omweso::LAYOUTS[layout].1, in_hand: 0 }
    }

    pub(super) fn next_layout(&self) -> SetUp {
        SetUp::new(self.side, self.layout + 1)
    }

    pub(super) fn layout_name(&self) -> String {
        t!(format!("layout-{}", Omweso::LAYOUTS[self.layout].0))
    }

    /// Lays the seeds out as the move `token` would.
    pub(super) fn copy(&mut self, token: &str) {
        let counts = token.trim_start_matches('=').split(',').filter_map(|it| it.parse().ok());
        if let Ok(counts) = counts.collect::<Vec<u8>>().try_into() {
            (self.counts, self.in_hand) = (counts, 0);
        }
    }

    pub(super) fn in_hand(&self) -> u8 {
        self.in_hand
    }

    pub(super) fn can_press(&self, pit: Pit) -> bool {
        pit.side() == self.side && (self.in_hand > 0 || self.counts[pit.index()] > 0)
    }

    /// An empty hand takes up the pit; a full one drops a seed in it.
    pub(super) fn press(&mut self, pit: Pit) {
        let count = &mut self.counts[pit.index()];
        match self.in_hand.checked_sub(1) {
            Some(left) => (self.in_hand, *count) = (left, *count + 1),
            None => self.in_hand = std::mem::take(count),
        }
    }

    /// The move that sets it up, once every seed is down.
    pub(super) fn token(&self) -> Option<String> {
        (self.in_hand == 0).then(|| Omweso::set_up_token(&self.counts))
    }

    pub(super) fn lay_on(&self, mut board: Board) -> Board {
        for (pit, &count) in board.shape().half(self.side).zip(&self.counts) {
            board.set_count(Place::Pit(pit), count);
        }
        board.set_count(Place::Store(self.side), self.in_hand);
        board
    }
}
