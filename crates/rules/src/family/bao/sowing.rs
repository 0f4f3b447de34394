//! The course of a move: its laps, captures and relays.

use super::starts::forced_direction;
use super::{Bao, COLUMNS, Cell, Direction, HOUSE, MOST_SOWN};
use crate::{Choice, Event, Observer, Place, Side};

/// The seeds that taxation takes from the house.
const TAX: u8 = 2;

/// A move under way, with a lap's seeds in hand.
#[derive(Clone, Copy)]
pub(super) struct Sowing {
    /// The lap begins next to this cell.
    at: Cell,
    direction: Direction,
    held: u8,
    namua: bool,
    /// The seeds in hand were just captured.
    just_captured: bool,
    pub(super) sown: u16,
}

/// Why sowing has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    Over,
    /// The mover may stop, or go on safari.
    House,
    Endless,
}

impl Sowing {
    pub(super) fn choice_in_house(&self, by: Side, safari: bool) -> Event {
        let (choice, cell) = if safari {
            (Choice::Safari, HOUSE.step(self.direction, 1))
        } else {
            (Choice::Stop, HOUSE)
        };
        Event::Choose { by, choice, pit: cell.pit(by) }
    }
}

impl Bao {
    /// Starts a move, up to having the seeds of its first lap in hand.
    #[inline]
    pub(super) fn begin(
        &mut self,
        cell: Cell,
        direction: Direction,
        observer: &mut impl Observer,
    ) -> Sowing {
        let (by, namua) = (self.mover, self.in_namua(self.mover));
        let taxed = namua && cell == HOUSE && self.house_is_active(by);
        let mut sowing =
            Sowing { at: cell, direction, held: 0, namua, just_captured: false, sown: 0 };
        observer.see(Event::Choose { by, choice: Choice::Pit, pit: cell.pit(by) });
        if namua {
            self.table.stores[by] -= 1;
            observer.see(Event::Lift { by, from: Place::Store(by), count: 1 });
            // One seed sown from the pit before falls into this one.
            let before = cell.step(Direction::Anticlockwise, 1);
            self.table.sow(by, (before, Direction::Clockwise), 1, observer);
        }
        let [clockwise, anticlockwise] = if namua && self.starts.capturing {
            self.capture(&mut sowing, observer);
            [Choice::LeftKichwa, Choice::RightKichwa]
        } else {
            sowing.held = if taxed { TAX } else { self.table[(by, cell)] };
            self.table.lift(by, cell, sowing.held, observer);
            if cell == HOUSE && !taxed {
                self.lose_house(by, observer);
            }
            [Choice::Clockwise, Choice::Anticlockwise]
        };
        if self.starts.either_way(cell) {
            let choice = if direction == Direction::Clockwise { clockwise } else { anticlockwise };
            observer.see(Event::Choose { by, choice, pit: sowing.at.step(direction, 1).pit(by) });
        }
        sowing
    }

    /// Whether a start leads to the choice between stopping and safari.
    pub(super) fn reaches_house(mut self, cell: Cell, direction: Direction) -> bool {
        let mut sowing = self.begin(cell, direction, &mut ());
        self.sow(&mut sowing, MOST_SOWN, &mut ()) == Halt::House
    }

    /// Sows lap after lap, giving up once more than `limit` seeds are sown.
    #[inline]
    pub(super) fn sow(
        &mut self,
        sowing: &mut Sowing,
        limit: u16,
        observer: &mut impl Observer,
    ) -> Halt {
        let (by, capturing) = (self.mover, self.starts.capturing);
        loop {
            let last = self.table.sow(by, (sowing.at, sowing.direction), sowing.held, observer);
            sowing.at = last;
            sowing.sown += u16::from(sowing.held);
            if sowing.sown > limit {
                return Halt::Endless;
            }
            if self.table[(by, last)] == 1 || (sowing.just_captured && self.defeat(!by).is_some()) {
                return Halt::Over;
            }
            if capturing && last.is_front() && self.table[(!by, last.opposite()[0])] > 0 {
                self.capture(sowing, observer);
                continue;
            }
            if !capturing && self.blocked == Some(last) {
                return Halt::Over;
            }
            if last == HOUSE && self.house_is_active(by) {
                if capturing && sowing.namua {
                    return Halt::House;
                }
                if !capturing && (sowing.namua || self.house_stops_mtaji) {
                    return Halt::Over;
                }
            }
            self.relay(sowing, observer);
        }
    }

    #[inline]
    pub(super) fn relay(&mut self, sowing: &mut Sowing, observer: &mut impl Observer) {
        sowing.held = self.table.relay(self.mover, sowing.at, observer);
        sowing.just_captured = false;
        if sowing.at == HOUSE {
            self.lose_house(self.mover, observer);
        }
    }

    /// Takes the facing pit in hand, to be sown from a kichwa.
    #[inline]
    fn capture(&mut self, sowing: &mut Sowing, observer: &mut impl Observer) {
        let (by, [facing, _]) = (self.mover, sowing.at.opposite());
        sowing.held = self.table.capture(by, facing, observer);
        sowing.just_captured = true;
        if facing == HOUSE || !sowing.namua {
            self.lose_house(!by, observer);
        }
        if !sowing.namua {
            self.lose_house(by, observer);
        }
        sowing.direction = forced_direction(sowing.at).unwrap_or(sowing.direction);
        // Each kichwa is entered as if from the back pit behind it.
        sowing.at = match sowing.direction {
            Direction::Clockwise => Cell::new(2 * COLUMNS - 1),
            Direction::Anticlockwise => Cell::new(COLUMNS),
        };
    }

    #[inline]
    fn lose_house(&mut self, side: Side, observer: &mut impl Observer) {
        if std::mem::take(&mut self.houses[side]) {
            observer.see(Event::HouseLost(HOUSE.pit(side)));
        }
    }
}
