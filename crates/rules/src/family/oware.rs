//! Oware Abapa and Wari: sow round the ring, and capture twos and threes from the opponent's
//! row. The rules in full are in `docs/players/rules/oware.md`.

use std::ops::Range;

use super::two_rows::TwoRows;
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, Illegal, MoveList, Observer, Outcome, Pit, Place, Position,
    Rules, Setting, Shape, Side, Turn,
};

const PITS: usize = 6;
const STONES: u8 = 48;

type Table = TwoRows<PITS>;

/// A position of Oware or Wari.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oware {
    table: Table,
    mover: Side,
    outcome: Option<Outcome>,
    grand_slam_forbidden: bool,
    repetitions: Option<u8>,
    repeat_needs_both_rows: bool,
}

/// What a sowing has set up for capture.
enum Harvest {
    /// The pits with these indices in the opponent's row. The range is often empty.
    Chain(Range<usize>),
    /// Every stone the opponent has.
    GrandSlam,
}

impl Oware {
    fn new(rules: &Rules, table: Table, mover: Side) -> Oware {
        Oware {
            table,
            mover,
            outcome: None,
            grand_slam_forbidden: rules.value(Setting::GrandSlam) == "forbidden",
            repetitions: rules.number(Setting::Repetitions),
            repeat_needs_both_rows: rules.is_on(Setting::RepeatNeedsBothRows),
        }
    }

    /// Sows a pit, passing over it on each lap, and finds what that would capture.
    #[inline]
    fn sow(table: &mut Table, origin: Pit, observer: &mut impl Observer) -> Harvest {
        let by = origin.side();
        let mut pit = origin;
        for _ in 0..table.lift(by, origin, observer) {
            pit = Table::after(pit);
            if pit == origin {
                pit = Table::after(pit);
            }
            table.drop(by, Place::Pit(pit), observer);
        }
        if pit.side() == by {
            return Harvest::Chain(0..0);
        }
        let (row, end) = (&table.rows[!by], pit.index() + 1);
        let start = end - row[..end].iter().rev().take_while(|n| matches!(n, 2 | 3)).count();
        if row[..start].iter().chain(&row[end..]).all(|&count| count == 0) {
            Harvest::GrandSlam
        } else {
            Harvest::Chain(start..end)
        }
    }

    /// Why an occupied pit of the mover's cannot be played.
    #[inline]
    fn objection(&self, pit: Pit) -> Option<Illegal> {
        let stays_in_own_row = usize::from(self.table[pit]) + pit.index() < PITS;
        if stays_in_own_row {
            return self.table.is_empty(!self.mover).then_some(Illegal::MustFeed);
        }
        (self.grand_slam_forbidden && self.is_grand_slam(pit)).then_some(Illegal::GrandSlam)
    }

    #[inline]
    fn is_grand_slam(&self, pit: Pit) -> bool {
        let mut table = self.table;
        matches!(Oware::sow(&mut table, pit, &mut ()), Harvest::GrandSlam)
    }

    #[inline]
    fn playable(&self) -> impl Iterator<Item = Pit> {
        self.table.occupied(self.mover).filter(|&pit| self.objection(pit).is_none())
    }
}

impl Position for Oware {
    type Move = Pit;

    const SHAPE: Shape = Table::SHAPE;

    accessors!(rows);
    open_turns!();
    pits_as_moves!();

    #[inline]
    fn moves(&self) -> MoveList<Pit> {
        if self.outcome.is_some() { MoveList::new() } else { self.playable().collect() }
    }

    #[inline]
    fn play(&mut self, pit: Pit, observer: &mut impl Observer) {
        let by = self.mover;
        match Oware::sow(&mut self.table, pit, observer) {
            Harvest::Chain(chain) => {
                for index in chain.rev() {
                    self.table.capture(by, Pit::new(!by, index), observer);
                }
            }
            Harvest::GrandSlam => observer.see(Event::Spared(!by)),
        }
        self.mover = !by;
        self.settle(observer);
    }

    #[inline]
    fn key(&self) -> u64 {
        self.table.key().word(self.mover as u64).finish()
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        let is_exempt = self.repeat_needs_both_rows
            && Side::ALL.into_iter().any(|side| self.table.is_empty(side));
        if is_exempt { None } else { self.repetitions }
    }

    fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        self.outcome = self.table.share_out(Ending::Repetition, observer);
    }

    fn board(&self) -> Board {
        self.table.board(self.turn())
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        self.table.refusal(self.turn(), PitSet::EMPTY, pit).or_else(|| self.objection(pit))
    }
}

impl Lifecycle for Oware {
    fn opening(rules: &Rules, deal: u32) -> Oware {
        Oware::new(rules, Table::opening(rules, 4, deal), Side::South)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Oware, BadPosition> {
        board.check(Self::SHAPE, &[])?;
        board.check_total(STONES.into())?;
        Ok(Oware::new(rules, Table::from_board(board), board.open_turn()?))
    }

    fn count_out(&self) -> Option<[u8; 2]> {
        let mut table = self.table;
        table.collect(Pit::side, &mut ());
        Some(table.stores)
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        let mover = self.mover;
        if self.table.stores.iter().any(|&store| store > STONES / 2) {
            self.outcome = self.table.end(Ending::Majority, observer);
        } else if self.playable().next().is_none() {
            let ending = match [mover, !mover].map(|side| self.table.is_empty(side)) {
                [true, _] => Ending::RowEmpty(mover),
                [false, true] => Ending::CannotFeed(mover),
                [false, false] => Ending::OnlyGrandSlams(mover),
            };
            self.table.collect(|_| mover, observer);
            self.outcome = self.table.end(ending, observer);
        }
    }
}
