//! A move on a board with no burnt pits, sown a whole lap at a time.

use super::Table;
use crate::family::packed::{in_each, in_one};
use crate::{Event, Observer, Pit, Place, Side};

/// A player's track is their own row, their store, and the opponent's row.
const LENGTH: usize = 15;
const STORE: usize = 7;

/// Entry `n` has one stone in each place of the track up to and including `n`.
static UP_TO: [u128; LENGTH] = {
    let mut entries = [1; LENGTH];
    let mut at = 1;
    while at < LENGTH {
        entries[at] = entries[at - 1] + in_one(at, 1);
        at += 1;
    }
    entries
};

#[inline]
fn place(by: Side, at: usize) -> Place {
    match at % LENGTH {
        STORE => Place::Store(by),
        at if at < STORE => Place::Pit(Pit::new(by, at)),
        at => Place::Pit(Pit::new(!by, at - STORE - 1)),
    }
}

/// Sows the stones lifted from one of the player's own pits, with every relay. Returns where
/// the last stone fell.
#[inline]
pub(super) fn sow(
    table: &mut Table,
    by: Side,
    (from, mut hand): (Pit, u8),
    observer: &mut impl Observer,
) -> Place {
    let mut counts = [0; LENGTH + 1];
    counts[..STORE].copy_from_slice(&table.rows[by]);
    counts[STORE] = table.stores[by];
    counts[STORE + 1..LENGTH].copy_from_slice(&table.rows[!by]);
    let (mut track, mut at) = (u128::from_le_bytes(counts), from.index() % LENGTH);
    loop {
        let end = at + usize::from(hand);
        for next in at..end {
            observer.see(Event::Drop { by, into: place(by, next + 1) });
        }
        // The byte beyond the track gets a stone each round too, and is never read.
        let lap = in_each((end / LENGTH) as u8) + UP_TO[end % LENGTH] - UP_TO[at];
        track += lap;
        at = end % LENGTH;
        counts = track.to_le_bytes();
        hand = counts[at];
        match place(by, at) {
            Place::Pit(pit) if hand > 1 => observer.see(Event::Relay { by, pit, count: hand }),
            _ => break,
        }
        track -= in_one(at, hand);
    }
    table.rows[by].copy_from_slice(&counts[..STORE]);
    table.stores[by] = counts[STORE];
    table.rows[!by].copy_from_slice(&counts[STORE + 1..LENGTH]);
    place(by, at)
}
