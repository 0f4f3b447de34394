//! Laying out one's own seeds before a game of Omweso.

use mancala_rules::family::Omweso;
use mancala_rules::{Board, Pit, Place, Side};
use serde::{Deserialize, Serialize};

use crate::t;

type Counts = [u8; 16];

/// A half of the board that is being arranged. The seeds that are in no pit are in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SetUp {
    side: Side,
    counts: Counts,
    /// What the player laid out by hand, while a preset or a hint is shown in its place.
    own: Option<Counts>,
}

fn total(counts: &Counts) -> u32 {
    counts.iter().copied().map(u32::from).sum()
}

fn all_seeds() -> u32 {
    total(&Omweso::LAYOUTS[0].1)
}

impl SetUp {
    /// Begins from the set-up that was taken back, if there is one.
    pub(super) fn new(side: Side, taken_back: Option<&str>) -> SetUp {
        let mut set_up = SetUp { side, counts: Omweso::LAYOUTS[0].1, own: None };
        set_up.copy(taken_back.unwrap_or_default());
        set_up
    }

    /// Whether a set-up from a bookmark is for the same side, and has no more seeds than there are.
    pub(super) fn admits(&self, stored: &SetUp) -> bool {
        let mut layouts = stored.own.iter().chain([&stored.counts]);
        stored.side == self.side && layouts.all(|counts| total(counts) <= all_seeds())
    }

    /// Which preset is laid out, if any is.
    fn preset(&self) -> Option<usize> {
        Omweso::LAYOUTS.iter().position(|layout| layout.1 == self.counts)
    }

    fn replace(&mut self, counts: Counts) {
        if self.preset().is_none() && self.own.is_none() {
            self.own = Some(self.counts);
        }
        self.counts = counts;
    }

    /// Shows the next preset, or after the last one the player's own layout.
    pub(super) fn next_layout(&mut self) {
        match Omweso::LAYOUTS.get(self.preset().map_or(0, |preset| preset + 1)) {
            Some(next) => self.replace(next.1),
            None => self.counts = self.own.take().unwrap_or(Omweso::LAYOUTS[0].1),
        }
    }

    pub(super) fn hides_own(&self) -> bool {
        self.own.is_some()
    }

    /// Brings the player's own layout back. False if nothing has taken its place.
    pub(super) fn return_to_own(&mut self) -> bool {
        let Some(own) = self.own.take() else { return false };
        self.counts = own;
        true
    }

    pub(super) fn layout_name(&self) -> String {
        match self.preset() {
            Some(preset) => t!(format!("layout-{}", Omweso::LAYOUTS[preset].0)),
            None => t!("layout-own"),
        }
    }

    /// Lays the seeds out as the move `token` would, if it is a set-up.
    pub(super) fn copy(&mut self, token: &str) {
        let counts = token.trim_start_matches('=').split(',').filter_map(|it| it.parse().ok());
        if let Ok(counts) = counts.collect::<Vec<u8>>().try_into() {
            self.replace(counts);
        }
    }

    pub(super) fn in_hand(&self) -> u8 {
        (all_seeds() - total(&self.counts)) as u8
    }

    pub(super) fn can_press(&self, pit: Pit) -> bool {
        pit.side() == self.side && (self.in_hand() > 0 || self.counts[pit.index()] > 0)
    }

    /// An empty hand takes up the pit; a full one drops a seed in it.
    pub(super) fn press(&mut self, pit: Pit) {
        let count = self.counts[pit.index()];
        self.counts[pit.index()] = if self.in_hand() > 0 { count + 1 } else { 0 };
        self.own = None;
    }

    /// The move that sets it up, once every seed is down.
    pub(super) fn token(&self) -> Option<String> {
        (self.in_hand() == 0).then(|| Omweso::set_up_token(&self.counts))
    }

    pub(super) fn lay_on(&self, mut board: Board) -> Board {
        for (pit, &count) in board.shape().half(self.side).zip(&self.counts) {
            board.set_count(Place::Pit(pit), count);
        }
        board.set_count(Place::Store(self.side), self.in_hand());
        board
    }
}
