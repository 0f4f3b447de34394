//! Toguz Korgool, or Togyzkumalak: capture by making an opponent's pit even, and win one of their
//! pits for good by making it three. The rules in full are in `docs/players/rules/toguz.md`.

use super::two_rows::TwoRows;
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, Illegal, Mark, MoveList, Observer, Outcome, Pit, Place,
    Position, Rules, Shape, Side, Turn,
};

const PITS: usize = 9;
const STONES: u8 = 162;

type Table = TwoRows<PITS>;

/// A position of Toguz Korgool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toguz {
    table: Table,
    tuzdyks: PitSet,
    mover: Side,
    outcome: Option<Outcome>,
}

impl Toguz {
    /// The pit that `owner` has won in the opponent's row.
    #[inline]
    pub fn tuzdyk(&self, owner: Side) -> Option<Pit> {
        self.tuzdyks.first_in(!owner)
    }

    /// Whether the player across the board may make a tuzdyk of `pit`. They may have only one, it
    /// may not be the ninth pit, and it may not have the number of the opponent's.
    #[inline]
    fn may_become_tuzdyk(&self, pit: Pit) -> bool {
        self.tuzdyk(!pit.side()).is_none()
            && pit.index() != PITS - 1
            && !self.tuzdyks.contains(pit.twin())
    }

    /// Sows a pit and returns the one where the last stone fell.
    #[inline]
    fn sow(&mut self, mut pit: Pit, observer: &mut impl Observer) -> Pit {
        let by = self.mover;
        for _ in 0..self.table.lift_leaving_one(by, pit, observer) {
            pit = Table::after(pit);
            observer.see(Event::Drop { by, into: Place::Pit(pit) });
            if self.tuzdyks.contains(pit) {
                self.table.stores[!pit.side()] += 1;
                observer.see(Event::Toll { pit, to: !pit.side() });
            } else {
                self.table[pit] += 1;
            }
        }
        pit
    }
}

impl Position for Toguz {
    type Move = Pit;

    const SHAPE: Shape = Table::SHAPE;

    accessors!(rows);
    open_turns!();
    pits_as_moves!();

    #[inline]
    fn moves(&self) -> MoveList<Pit> {
        self.table.occupied(self.mover).filter(|_| self.outcome.is_none()).collect()
    }

    #[inline]
    fn play(&mut self, pit: Pit, observer: &mut impl Observer) {
        let by = self.mover;
        let last = self.sow(pit, observer);
        if last.side() != by {
            if self.table[last] == 3 && self.may_become_tuzdyk(last) {
                self.tuzdyks.insert(last);
                observer.see(Event::Tuzdyk(last));
                self.table.capture(by, last, observer);
            } else if self.table[last].is_multiple_of(2) {
                self.table.capture(by, last, observer);
            }
        }
        self.mover = !by;
        self.settle(observer);
    }

    #[inline]
    fn key(&self) -> u64 {
        self.table.key().word((self.mover as u64) << 32 | u64::from(self.tuzdyks.bits())).finish()
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        Some(3)
    }

    fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        self.outcome = self.table.share_out(Ending::Repetition, observer);
    }

    fn board(&self) -> Board {
        let mut board = self.table.board(self.turn());
        board.mark_all(self.tuzdyks, Mark::Tuzdyk);
        board
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        match self.table.refusal(self.turn(), self.tuzdyks, pit) {
            Some(Illegal::Closed) => Some(Illegal::Tuzdyk),
            refusal => refusal,
        }
    }
}

impl Lifecycle for Toguz {
    fn opening(rules: &Rules, deal: u32) -> Toguz {
        let table = Table::opening(rules, 9, deal);
        Toguz { table, tuzdyks: PitSet::EMPTY, mover: Side::South, outcome: None }
    }

    fn from_board(_: &Rules, board: &Board) -> Result<Toguz, BadPosition> {
        board.check(Self::SHAPE, &[Mark::Tuzdyk])?;
        board.check_total(STONES.into())?;
        let (table, mover) = (Table::from_board(board), board.open_turn()?);
        let mut position = Toguz { table, tuzdyks: PitSet::EMPTY, mover, outcome: None };
        for pit in board.marked(Mark::Tuzdyk) {
            if !position.may_become_tuzdyk(pit) {
                return Err(BadPosition::Mark(Self::SHAPE.name(pit)));
            }
            position.tuzdyks.insert(pit);
        }
        Ok(position)
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        self.outcome = end_if_over(&mut self.table, self.mover, observer);
    }
}

/// Ends a game of `N` pits of `N` stones a side by atsyrau or by a majority, if either holds.
#[inline]
pub(super) fn end_if_over<const N: usize>(
    table: &mut TwoRows<N>,
    mover: Side,
    observer: &mut impl Observer,
) -> Option<Outcome> {
    if table.is_empty(mover) {
        table.share_out(Ending::RowEmpty(mover), observer)
    } else if table.stores.iter().any(|&store| usize::from(store) > N * N) {
        table.end(Ending::Majority, observer)
    } else {
        None
    }
}
