//! Two rows of pits and two stores, and the ways stones move between them.

use std::ops::{Index, IndexMut};

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::key::Key;
use crate::pit::PitSet;
use crate::{
    Board, Choice, Ending, Event, Illegal, Observer, Outcome, Pit, Place, Position, Rules, Setting,
    Shape, Side, Turn,
};

/// Rows of `N` pits. Each method that moves stones reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TwoRows<const N: usize> {
    pub(crate) rows: [[u8; N]; 2],
    pub(crate) stores: [u8; 2],
}

impl<const N: usize> TwoRows<N> {
    pub(crate) const SHAPE: Shape = Shape::two_rows(N);

    /// `stones` in every pit or, for a random start, as many dealt unevenly with no pit empty.
    pub(crate) fn opening(rules: &Rules, stones: u8, deal: u32) -> Self {
        let mut row = [stones; N];
        if rules.is_on(Setting::RandomStart) {
            // Saved games hold only the seed, so this dealing can never change.
            let mut random = Pcg32::seed_from_u64(deal.into());
            row = [1; N];
            for _ in 0..usize::from(stones - 1) * N {
                row[(random.next_u32() % N as u32) as usize] += 1;
            }
        }
        TwoRows { rows: [row; 2], stores: [0; 2] }
    }

    pub(crate) fn from_board(board: &Board) -> Self {
        let row = |side| std::array::from_fn(|index| board.half(side)[index]);
        TwoRows { rows: Side::ALL.map(row), stores: board.stores() }
    }

    pub(crate) fn board(&self, turn: Option<Turn>) -> Board {
        Board::with_counts(Self::SHAPE, [&self.rows[0], &self.rows[1]], self.stores, turn)
    }

    #[inline]
    pub(crate) fn key(&self) -> Key {
        let [south, north] = self.stores;
        Key::new().bytes(self.rows.as_flattened()).word(u16::from_le_bytes([south, north]).into())
    }

    /// The next pit round the ring.
    #[inline]
    pub(crate) fn after(pit: Pit) -> Pit {
        match pit.index() + 1 {
            next if next < N => Pit::new(pit.side(), next),
            _ => Pit::new(!pit.side(), 0),
        }
    }

    /// The pit before it.
    #[inline]
    pub(crate) fn before(pit: Pit) -> Pit {
        match pit.index().checked_sub(1) {
            Some(index) => Pit::new(pit.side(), index),
            None => Pit::new(!pit.side(), N - 1),
        }
    }

    /// The next place in which `sower` drops a stone, on a track through their own store.
    #[inline]
    pub(crate) fn along_track(sower: Side, mut place: Place, closed: PitSet) -> Place {
        loop {
            let next = match place {
                Place::Pit(pit) if pit == Pit::new(sower, N - 1) => return Place::Store(sower),
                Place::Pit(pit) => Self::after(pit),
                _ => Pit::new(!sower, 0),
            };
            place = Place::Pit(next);
            if !closed.contains(next) {
                return place;
            }
        }
    }

    /// Sows one lap [along that track](Self::along_track), and returns where the last stone fell.
    /// Going a row at a time saves deciding at every stone what comes next.
    #[inline]
    pub(crate) fn sow_track(
        &mut self,
        by: Side,
        (from, mut hand): (Pit, u8),
        closed: PitSet,
        observer: &mut impl Observer,
    ) -> Place {
        let (mut side, mut first) = (from.side(), from.index() + 1);
        // Drops a stone, and tells whether it was the last.
        let mut drop_ends = |place: Place| {
            self.drop(by, place, observer);
            hand -= 1;
            hand == 0
        };
        loop {
            for index in first..N {
                let pit = Pit::new(side, index);
                if !closed.contains(pit) && drop_ends(Place::Pit(pit)) {
                    return Place::Pit(pit);
                }
            }
            if side == by && drop_ends(Place::Store(by)) {
                return Place::Store(by);
            }
            side = !side;
            first = 0;
        }
    }

    #[inline]
    pub(crate) fn facing(pit: Pit) -> Pit {
        Pit::new(!pit.side(), N - 1 - pit.index())
    }

    #[inline]
    pub(crate) fn is_empty(&self, side: Side) -> bool {
        self.rows[side] == [0; N]
    }

    #[inline]
    pub(crate) fn occupied(&self, side: Side) -> impl Iterator<Item = Pit> {
        Self::SHAPE.half(side).filter(|&pit| self[pit] > 0)
    }

    /// Begins a move by taking up a whole pit.
    #[inline]
    pub(crate) fn lift(&mut self, by: Side, pit: Pit, observer: &mut impl Observer) -> u8 {
        let count = std::mem::take(&mut self[pit]);
        observer.see(Event::Choose { by, choice: Choice::Pit, pit });
        observer.see(Event::Lift { by, from: Place::Pit(pit), count });
        count
    }

    /// Begins a move by taking up all but one of a pit's stones, or a lone stone.
    #[inline]
    pub(crate) fn lift_leaving_one(
        &mut self,
        by: Side,
        pit: Pit,
        observer: &mut impl Observer,
    ) -> u8 {
        let count = (self[pit] - 1).max(1);
        self[pit] -= count;
        observer.see(Event::Choose { by, choice: Choice::Pit, pit });
        observer.see(Event::Lift { by, from: Place::Pit(pit), count });
        count
    }

    #[inline]
    pub(crate) fn relay(&mut self, by: Side, pit: Pit, observer: &mut impl Observer) -> u8 {
        let count = std::mem::take(&mut self[pit]);
        observer.see(Event::Relay { by, pit, count });
        count
    }

    #[inline]
    pub(crate) fn drop(&mut self, by: Side, into: Place, observer: &mut impl Observer) {
        match into {
            Place::Pit(pit) => self[pit] += 1,
            _ => self.stores[by] += 1,
        }
        observer.see(Event::Drop { by, into });
    }

    /// Moves a pit's stones, if it has any, to the store of `by`.
    #[inline]
    pub(crate) fn capture(&mut self, by: Side, pit: Pit, observer: &mut impl Observer) {
        let count = std::mem::take(&mut self[pit]);
        if count > 0 {
            self.stores[by] += count;
            observer.see(Event::Capture { by, pit, count, into: Place::Store(by) });
        }
    }

    /// Clears the board at the end, each pit to the player that `taker` names.
    pub(crate) fn collect(&mut self, taker: impl Fn(Pit) -> Side, observer: &mut impl Observer) {
        for pit in Self::SHAPE.pits() {
            self.collect_pit(pit, taker(pit), observer);
        }
    }

    #[inline]
    pub(crate) fn collect_pit(&mut self, pit: Pit, to: Side, observer: &mut impl Observer) {
        let count = std::mem::take(&mut self[pit]);
        if count > 0 {
            self.stores[to] += count;
            observer.see(Event::Collect { from: Place::Pit(pit), count, to });
        }
    }

    /// The side whose store holds more than half of `total` stones.
    pub(crate) fn majority(&self, total: u32) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| 2 * u32::from(self.stores[side]) > total)
    }

    /// Ends the game in favour of the larger store.
    pub(crate) fn end(&self, ending: Ending, observer: &mut impl Observer) -> Option<Outcome> {
        let outcome = Outcome::by_stores(self.stores, ending);
        observer.see(Event::End(outcome));
        Some(outcome)
    }

    /// Ends the game with each player storing the stones in their own row.
    pub(crate) fn share_out(
        &mut self,
        ending: Ending,
        observer: &mut impl Observer,
    ) -> Option<Outcome> {
        self.collect(Pit::side, observer);
        self.end(ending, observer)
    }

    /// Lays out the next round from the stores, from the store end, closing the pits that
    /// cannot be filled. Fails with the match's outcome if a player cannot fill one.
    pub(crate) fn refill(&self, stones: u8) -> Result<(Self, PitSet), Outcome> {
        let mut next = TwoRows { rows: [[0; N]; 2], stores: self.stores };
        let mut closed = PitSet::EMPTY;
        for side in Side::ALL {
            if next.stores[side] < stones {
                return Err(Outcome::by_stores(self.stores, Ending::CannotRefill(side)));
            }
            for pit in Self::SHAPE.half(side).rev() {
                if next.stores[side] >= stones {
                    next.stores[side] -= stones;
                    next[pit] = stones;
                } else {
                    closed.insert(pit);
                }
            }
        }
        Ok((next, closed))
    }

    /// Like [`refill`](Self::refill), but fills the pits from each player's left.
    pub(crate) fn refill_from_left(&self, stones: u8) -> Result<(Self, PitSet), Outcome> {
        let (mut next, _) = self.refill(stones)?;
        for row in &mut next.rows {
            row.reverse();
        }
        Ok((next, Self::SHAPE.pits().filter(|&pit| next[pit] == 0).collect()))
    }

    /// The reasons to refuse a pit that most two-row games share.
    pub(crate) fn refusal(&self, turn: Option<Turn>, closed: PitSet, pit: Pit) -> Option<Illegal> {
        if pit.index() >= N {
            return Some(Illegal::Notation);
        }
        match turn {
            None => Some(Illegal::GameOver),
            Some(turn) if turn.mover() != pit.side() => Some(Illegal::NotYours),
            Some(_) if closed.contains(pit) => Some(Illegal::Closed),
            Some(_) => (self[pit] == 0).then_some(Illegal::Empty),
        }
    }
}

/// Notices a relay that goes round for ever.
///
/// A lap without a capture can be undone in only one way. A relay that cycles must therefore come
/// back to the first lifting since the last capture, and only that one need be remembered.
pub(crate) struct CycleCheck<const N: usize> {
    first_lifting: (TwoRows<N>, Pit),
}

impl<const N: usize> CycleCheck<N> {
    /// For a move that is about to lift `pit`.
    #[inline]
    pub(crate) fn new(table: TwoRows<N>, pit: Pit) -> Self {
        CycleCheck { first_lifting: (table, pit) }
    }

    /// Whether lifting `pit` now would repeat an earlier lifting. Call it before each relay.
    #[inline]
    pub(crate) fn is_closed_by(&mut self, table: TwoRows<N>, pit: Pit) -> bool {
        let has_captured = table.stores != self.first_lifting.0.stores;
        if has_captured {
            self.first_lifting = (table, pit);
            return false;
        }
        self.first_lifting == (table, pit)
    }
}

/// Reads a move that is nothing but the name of a pit.
pub(crate) fn parse_pit<P: Position>(position: &P, token: &str) -> Result<Pit, Illegal> {
    let pit = P::SHAPE.pit(token).ok_or(Illegal::Notation)?;
    position.refusal(pit).map_or(Ok(pit), Err)
}

impl<const N: usize> Index<Pit> for TwoRows<N> {
    type Output = u8;

    #[inline]
    fn index(&self, pit: Pit) -> &u8 {
        &self.rows[pit.side()][pit.index()]
    }
}

impl<const N: usize> IndexMut<Pit> for TwoRows<N> {
    #[inline]
    fn index_mut(&mut self, pit: Pit) -> &mut u8 {
        &mut self.rows[pit.side()][pit.index()]
    }
}
