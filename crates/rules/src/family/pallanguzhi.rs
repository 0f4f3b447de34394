//! Pallanguzhi: sow on from the pit after the last stone until that pit is empty, then capture
//! the one beyond it. The rules in full are in `docs/players/rules/pallanguzhi.md`.

use super::two_rows::{CycleCheck, TwoRows};
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, Illegal, Mark, MoveList, Observer, Outcome, Pit, Place,
    Position, Rules, Setting, Shape, Side, Turn,
};

const PITS: usize = 7;
const FOUR: u8 = 4;

/// A move of more laps counts as endless, so that a cycle of any length is refused quickly.
const MOST_LAPS: u32 = 10_000;

type Table = TwoRows<PITS>;

/// A position of Pallanguzhi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pallanguzhi {
    table: Table,
    closed: PitSet,
    mover: Side,
    outcome: Option<Outcome>,
    fours: Fours,
    take_facing: bool,
}

/// Who stores a pit that a drop brings to four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fours {
    Owner,
    Sower,
    Nobody,
}

impl Pallanguzhi {
    fn new(rules: &Rules, table: Table, closed: PitSet, mover: Side) -> Pallanguzhi {
        let fours = match rules.value(Setting::Fours) {
            "owner" => Fours::Owner,
            "sower" => Fours::Sower,
            _ => Fours::Nobody,
        };
        let take_facing = rules.is_on(Setting::TakeFacing);
        Pallanguzhi { table, closed, mover, outcome: None, fours, take_facing }
    }

    fn stones(rules: &Rules) -> u8 {
        rules.number(Setting::Seeds).expect("every value of `stones` is a number")
    }

    /// The next open pit round the ring.
    #[inline]
    fn after(&self, mut pit: Pit) -> Pit {
        loop {
            pit = Table::after(pit);
            if !self.closed.contains(pit) {
                return pit;
            }
        }
    }

    /// Sows a pit and its relays, and captures. Fails if they never end.
    #[inline]
    fn sow(&mut self, mut pit: Pit, observer: &mut impl Observer) -> Result<(), Illegal> {
        let by = self.mover;
        let mut cycle = CycleCheck::new(self.table, pit);
        let mut hand = self.table.lift(by, pit, observer);
        for _ in 0..MOST_LAPS {
            for _ in 0..hand {
                pit = self.after(pit);
                self.drop(pit, observer);
            }
            pit = self.after(pit);
            if self.table[pit] == 0 {
                self.capture_beyond(pit, observer);
                return Ok(());
            }
            if cycle.is_closed_by(self.table, pit) {
                break;
            }
            hand = self.table.relay(by, pit, observer);
        }
        Err(Illegal::Endless)
    }

    #[inline]
    fn drop(&mut self, pit: Pit, observer: &mut impl Observer) {
        self.table.drop(self.mover, Place::Pit(pit), observer);
        if self.table[pit] == FOUR {
            match self.fours {
                Fours::Owner => self.table.capture(pit.side(), pit, observer),
                Fours::Sower => self.table.capture(self.mover, pit, observer),
                Fours::Nobody => {}
            }
        }
    }

    #[inline]
    fn capture_beyond(&mut self, gap: Pit, observer: &mut impl Observer) {
        observer.see(Event::Gap(gap));
        let beyond = self.after(gap);
        if self.table[beyond] > 0 {
            self.table.capture(self.mover, beyond, observer);
            if self.take_facing {
                self.table.capture(self.mover, Table::facing(beyond), observer);
            }
        }
    }

    /// The position once an occupied pit of the mover's is sown, if that is legal.
    #[inline]
    fn sown(&self, pit: Pit) -> Result<Pallanguzhi, Illegal> {
        let mut after = *self;
        after.sow(pit, &mut ())?;
        Ok(after)
    }

    #[inline]
    fn playable(&self) -> impl Iterator<Item = (Pit, Pallanguzhi)> {
        (self.table.occupied(self.mover).filter(|_| self.outcome.is_none()))
            .filter_map(|pit| Some((pit, self.sown(pit).ok()?)))
    }

    #[inline]
    fn end_turn(&mut self, observer: &mut impl Observer) {
        self.mover = !self.mover;
        self.settle(observer);
    }
}

impl Position for Pallanguzhi {
    type Move = Pit;

    const SHAPE: Shape = Table::SHAPE;

    accessors!(rows);
    open_turns!();
    pits_as_moves!();

    #[inline]
    fn moves(&self) -> MoveList<Pit> {
        self.playable().map(|(pit, _)| pit).collect()
    }

    #[inline]
    fn play(&mut self, pit: Pit, observer: &mut impl Observer) {
        self.sow(pit, observer).expect("a legal move ends");
        self.end_turn(observer);
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Pit, &Pallanguzhi)) {
        for (pit, mut child) in self.playable() {
            child.end_turn(&mut ());
            visit(pit, &child);
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        self.table.key().word((self.mover as u64) << 32 | u64::from(self.closed.bits())).finish()
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        Some(2)
    }

    fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        self.outcome = self.table.share_out(Ending::Repetition, observer);
    }

    fn board(&self) -> Board {
        let mut board = self.table.board(self.turn());
        board.mark_all(self.closed, Mark::Closed);
        board
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        self.table.refusal(self.turn(), self.closed, pit).or_else(|| self.sown(pit).err())
    }
}

impl Lifecycle for Pallanguzhi {
    fn opening(rules: &Rules, deal: u32) -> Pallanguzhi {
        let table = Table::opening(rules, Pallanguzhi::stones(rules), deal);
        Pallanguzhi::new(rules, table, PitSet::EMPTY, Side::South)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Pallanguzhi, BadPosition> {
        board.check(Self::SHAPE, &[Mark::Closed])?;
        board.check_total(2 * PITS as u32 * u32::from(Pallanguzhi::stones(rules)))?;
        Ok(Pallanguzhi::new(rules, Table::from_board(board), board.closed(), board.open_turn()?))
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        if self.table.is_empty(self.mover) {
            self.outcome = self.table.share_out(Ending::RowEmpty(self.mover), observer);
        } else if self.playable().next().is_none() {
            self.outcome = self.table.share_out(Ending::OnlyEndless(self.mover), observer);
        }
    }

    fn decided(&self) -> Option<Side> {
        self.table.majority(self.board().total())
    }

    fn next_round(&self, rules: &Rules, opened: Turn) -> Result<Pallanguzhi, Outcome> {
        let (table, closed) = self.table.refill_from_left(Pallanguzhi::stones(rules))?;
        Ok(Pallanguzhi::new(rules, table, closed, !opened.mover()))
    }
}
