//! Bestemshe: Toguz with five pits of five and no tuzdyk. The rules in full are in
//! `docs/players/rules/bestemshe.md`.

use super::toguz::end_if_over;
use super::two_rows::TwoRows;
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Illegal, MoveList, Observer, Outcome, Pit, Place, Position, Rules,
    Shape, Side, Turn,
};

const STONES: u32 = 50;

type Table = TwoRows<5>;

/// A position of Bestemshe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bestemshe {
    table: Table,
    mover: Side,
    outcome: Option<Outcome>,
}

impl Position for Bestemshe {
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
    fn play(&mut self, mut pit: Pit, observer: &mut impl Observer) {
        let by = self.mover;
        for _ in 0..self.table.lift_leaving_one(by, pit, observer) {
            pit = Table::after(pit);
            self.table.drop(by, Place::Pit(pit), observer);
        }
        if pit.side() != by && self.table[pit].is_multiple_of(2) {
            self.table.capture(by, pit, observer);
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
        Some(3)
    }

    fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        self.outcome = self.table.share_out(Ending::Repetition, observer);
    }

    fn board(&self) -> Board {
        self.table.board(self.turn())
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        self.table.refusal(self.turn(), PitSet::EMPTY, pit)
    }
}

impl Lifecycle for Bestemshe {
    fn opening(rules: &Rules, deal: u32) -> Bestemshe {
        Bestemshe { table: Table::opening(rules, 5, deal), mover: Side::South, outcome: None }
    }

    fn from_board(_: &Rules, board: &Board) -> Result<Bestemshe, BadPosition> {
        board.check(Self::SHAPE, &[])?;
        board.check_total(STONES)?;
        Ok(Bestemshe { table: Table::from_board(board), mover: board.open_turn()?, outcome: None })
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        self.outcome = end_if_over(&mut self.table, self.mover, observer);
    }
}
