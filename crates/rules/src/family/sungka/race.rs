//! The simultaneous start: both hands sow in lockstep, one stone each to a tick.

use super::{Sungka, Table};
use crate::key::Key;
use crate::position::Lifecycle;
use crate::{Choice, Event, Observer, Pit, Place, Side, Turn};

/// What the two hands are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Race {
    hands: [Hand; 2],
    /// Whose hand stopped first, and so moves first afterwards.
    first_to_stop: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hand {
    Choosing,
    /// The pit is not lifted until no choice is due.
    Chosen(Pit),
    /// `lapped` once this move has dropped a stone in the store.
    Sowing {
        at: Place,
        held: u8,
        lapped: bool,
    },
    Stopped,
}

/// Passes events on, with a tick before each stone.
struct Ticking<'a, O>(&'a mut O);

impl<O: Observer> Observer for Ticking<'_, O> {
    #[inline]
    fn see(&mut self, event: Event) {
        if matches!(event, Event::Drop { .. }) {
            self.0.see(Event::Tick);
        }
        self.0.see(event);
    }
}

impl Race {
    pub(super) const READY: Race = Race { hands: [Hand::Choosing; 2], first_to_stop: None };

    /// Whose choice is due, if anyone's. Both hands wait until it is made.
    pub(super) fn turn(self) -> Option<Turn> {
        match self.hands {
            [Hand::Choosing, Hand::Choosing] => Some(Turn::Both),
            [Hand::Chosen(_), Hand::Choosing] => Some(Turn::Blind),
            [Hand::Choosing, _] => Some(Turn::Open(Side::South)),
            [_, Hand::Choosing] => Some(Turn::Open(Side::North)),
            _ => None,
        }
    }

    pub(super) fn held(self, side: Side) -> u8 {
        match self.hands[side] {
            Hand::Sowing { held, .. } => held,
            _ => 0,
        }
    }

    pub(super) fn key(self, key: Key) -> Key {
        let code = |pit: Pit| (pit.side() as u8) << 4 | pit.index() as u8;
        let hands = self.hands.map(|hand| match hand {
            Hand::Choosing => [1, 0, 0, 0],
            Hand::Chosen(pit) => [2, code(pit), 0, 0],
            Hand::Sowing { at: Place::Pit(pit), held, lapped } => {
                [3, code(pit), held, lapped.into()]
            }
            Hand::Sowing { held, .. } => [4, 0, held, 0],
            Hand::Stopped => [5, 0, 0, 0],
        });
        key.bytes(hands.as_flattened())
    }

    /// Records a choice, then sows until another is due or both hands have stopped.
    pub(super) fn choose(mut self, game: &mut Sungka, pit: Pit, observer: &mut impl Observer) {
        let by = pit.side();
        if self.hands[!by] == Hand::Stopped {
            // With one hand left it is an ordinary move, which is far quicker to sow.
            let again = game.sow(pit, &mut Ticking(observer)) && !game.table.is_empty(by);
            self.hands[by] = if again { Hand::Choosing } else { Hand::Stopped };
        } else {
            observer.see(Event::Choose { by, choice: Choice::Pit, pit });
            self.hands[by] = Hand::Chosen(pit);
            if self.turn().is_some() {
                game.race = Some(self);
                return;
            }
            self.lift(&mut game.table, observer);
            while self.turn().is_none() && self.hands != [Hand::Stopped; 2] {
                self.tick(game, observer);
            }
        }
        for side in Side::ALL.into_iter().filter(|&side| self.hands[side] == Hand::Choosing) {
            observer.see(Event::ExtraTurn(side));
        }
        game.race = self.turn().map(|_| self);
        if game.race.is_none()
            && let Some(first) = self.first_to_stop
        {
            game.mover = first;
            game.settle(observer);
        }
    }

    fn lift(&mut self, table: &mut Table, observer: &mut impl Observer) {
        for by in Side::ALL {
            if let Hand::Chosen(pit) = self.hands[by] {
                let held = std::mem::take(&mut table[pit]);
                observer.see(Event::Lift { by, from: Place::Pit(pit), count: held });
                self.hands[by] = Hand::Sowing { at: Place::Pit(pit), held, lapped: false };
            }
        }
    }

    /// Drops a stone from each hand that is sowing, and settles what their landings lead to.
    fn tick(&mut self, game: &mut Sungka, observer: &mut impl Observer) {
        observer.see(Event::Tick);
        let landings = Side::ALL.map(|by| self.drop(by, game, observer));
        if matches!(landings, [None, None]) && !self.hands.contains(&Hand::Choosing) {
            return;
        }
        // Each landing is judged by the counts after both drops, before anything is lifted.
        let counted = landings.map(|landing| landing.map(|pit| (pit, game.table[pit])));
        let mut captures = [None; 2];
        for by in Side::ALL {
            let (Some((pit, count)), Hand::Sowing { at, lapped, .. }) =
                (counted[by], self.hands[by])
            else {
                continue;
            };
            let gives_way = landings[!by] == Some(pit) && pit.side() != by;
            if count > 1 && !gives_way {
                let held = game.table.relay(by, pit, observer);
                self.hands[by] = Hand::Sowing { at, held, lapped };
            } else {
                self.hands[by] = Hand::Stopped;
                captures[by] = game.may_capture(by, pit, lapped).then_some(pit);
            }
        }
        for pit in captures.into_iter().flatten() {
            if captures[!pit.side()] == Some(Table::facing(pit)) {
                game.table.capture(pit.side(), pit, observer);
            } else {
                game.capture_from(pit, observer);
            }
        }
        for side in Side::ALL {
            if self.hands[side] == Hand::Choosing && game.table.is_empty(side) {
                self.hands[side] = Hand::Stopped;
            }
            if self.hands[side] == Hand::Stopped {
                self.first_to_stop.get_or_insert(side);
            }
        }
    }

    /// Drops a stone, if the hand holds any. Returns the pit if that was its last.
    fn drop(&mut self, by: Side, game: &mut Sungka, observer: &mut impl Observer) -> Option<Pit> {
        let Hand::Sowing { at, held, lapped } = &mut self.hands[by] else { return None };
        *at = Table::along_track(by, *at, game.burnt);
        *held -= 1;
        *lapped |= *at == Place::Store(by);
        game.table.drop(by, *at, observer);
        match (*at, *held) {
            (Place::Pit(pit), 0) => return Some(pit),
            (_, 0) => self.hands[by] = Hand::Choosing,
            _ => {}
        }
        None
    }
}
