//! How often a game has been in each position, so that a move need not look back through it.

use std::collections::HashMap;

use crate::AnyPosition;

/// A count for each position that a move was played in, by its round and key. Positions that may
/// recur freely are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Visits(HashMap<(u32, u64), u8>);

impl Visits {
    pub(crate) fn add(&mut self, round: u32, position: &AnyPosition) {
        if position.repetition_limit().is_some() {
            *self.0.entry((round, key(position))).or_default() += 1;
        }
    }

    pub(crate) fn remove(&mut self, round: u32, position: &AnyPosition) {
        let place = (round, key(position));
        if let Some(count @ 2..) = self.0.remove(&place) {
            self.0.insert(place, count - 1);
        }
    }

    /// Whether a move from `before` to `after` ends the game by repetition.
    pub(crate) fn ends_game(&self, round: u32, before: &AnyPosition, after: &AnyPosition) -> bool {
        after.repetition_limit().is_some_and(|limit| {
            let earlier = self.0.get(&(round, key(after))).copied().unwrap_or(0);
            // The position that the move is played in has not been added yet.
            let just_left = u8::from(key(before) == key(after));
            earlier + just_left + 1 >= limit
        })
    }
}

/// A key that is equal for positions that repeat each other.
fn key(position: &AnyPosition) -> u64 {
    position.for_repetition().key()
}
