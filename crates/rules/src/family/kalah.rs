//! Mancala and Kalah: sow through your own store, go again if you end there, and capture by
//! ending in an empty pit of your own. The rules in full are in `docs/players/rules/kalah.md`.
//!
//! Mangala, in `docs/players/rules/mangala.md`, also leaves a stone behind and captures even
//! counts.

use super::two_rows::{TwoRows, parse_pit};
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, GameId, Illegal, Mark, MoveKind, MoveList, Observer,
    Outcome, Pit, Place, Position, Rules, Setting, Shape, Side, Turn,
};

type Table = TwoRows<6>;

/// A board copied from elsewhere may hold any number of stones up to this.
const MOST_STONES: u32 = 120;

/// A position of Mancala, Kalah or Mangala.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kalah {
    table: Table,
    closed: PitSet,
    mover: Side,
    pie: Pie,
    outcome: Option<Outcome>,
    capture: Capture,
    leftovers: Leftovers,
    relay: bool,
    mangala: bool,
}

/// A move of Mancala, Kalah or Mangala.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KalahMove {
    /// Sow from a pit.
    Sow(Pit),
    /// Take over the first player's position, by the pie rule.
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Capture {
    Both,
    BothEvenIfEmpty,
    OppositeOnly,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Leftovers {
    Owner,
    Finisher,
    Nobody,
}

/// Whether the pie rule can still be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pie {
    /// North may swap once South's first turn is over.
    Open,
    Closed,
}

impl Kalah {
    fn new(rules: &Rules, table: Table, closed: PitSet, mover: Side) -> Kalah {
        let capture = match rules.value(Setting::Capture) {
            "both" if rules.is_on(Setting::EmptyCapture) => Capture::BothEvenIfEmpty,
            "both" => Capture::Both,
            "opposite_only" => Capture::OppositeOnly,
            _ => Capture::Nothing,
        };
        let leftovers = match rules.value(Setting::Leftovers) {
            "owner" => Leftovers::Owner,
            "finisher" => Leftovers::Finisher,
            _ => Leftovers::Nobody,
        };
        Kalah {
            table,
            closed,
            mover,
            pie: Pie::Closed,
            outcome: None,
            capture,
            leftovers,
            relay: rules.is_on(Setting::Relay),
            mangala: rules.game() == GameId::Mangala,
        }
    }

    fn stones(rules: &Rules) -> u8 {
        rules.value(Setting::Stones).parse().expect("every value of `stones` is a number")
    }

    fn may_swap(&self) -> bool {
        self.pie == Pie::Open && self.mover == Side::North && self.outcome.is_none()
    }

    /// Sows a pit, relays included, and returns where the last stone fell.
    #[inline]
    fn sow(&mut self, pit: Pit, observer: &mut impl Observer) -> Place {
        let hand = if self.mangala {
            self.table.lift_leaving_one(self.mover, pit, observer)
        } else {
            self.table.lift(self.mover, pit, observer)
        };
        let mut lap = (pit, hand);
        loop {
            match self.table.sow_track(self.mover, lap, self.closed, observer) {
                Place::Pit(last) if self.relay && self.table[last] > 1 => {
                    lap = (last, self.table.relay(self.mover, last, observer));
                }
                place => return place,
            }
        }
    }

    #[inline]
    fn capture_from(&mut self, last: Pit, observer: &mut impl Observer) {
        if self.mangala && last.side() != self.mover && self.table[last].is_multiple_of(2) {
            return self.table.capture(self.mover, last, observer);
        }
        if last.side() != self.mover || self.table[last] != 1 {
            return;
        }
        let facing = Table::facing(last);
        let takes_own = match self.capture {
            Capture::Both => self.table[facing] > 0,
            Capture::BothEvenIfEmpty => true,
            Capture::OppositeOnly => false,
            Capture::Nothing => return,
        };
        self.table.capture(self.mover, facing, observer);
        if takes_own {
            self.table.capture(self.mover, last, observer);
        }
    }
}

impl Position for Kalah {
    type Move = KalahMove;

    const SHAPE: Shape = Table::SHAPE;

    accessors!(rows);
    open_turns!();

    #[inline]
    fn moves(&self) -> MoveList<KalahMove> {
        let mut moves = MoveList::new();
        if self.outcome.is_none() {
            moves.extend(self.table.occupied(self.mover).map(KalahMove::Sow));
        }
        if self.may_swap() {
            moves.push(KalahMove::Swap);
        }
        moves
    }

    #[inline]
    fn play(&mut self, chosen: KalahMove, observer: &mut impl Observer) {
        let by = self.mover;
        if by == Side::North {
            self.pie = Pie::Closed;
        }
        match chosen {
            KalahMove::Swap => {
                self.table.rows.reverse();
                self.table.stores.reverse();
                observer.see(Event::Swap);
                self.mover = !by;
            }
            KalahMove::Sow(pit) => {
                if let Place::Pit(last) = self.sow(pit, observer) {
                    self.capture_from(last, observer);
                    self.mover = !by;
                }
            }
        }
        self.settle(observer);
        if self.turn() == Some(Turn::Open(by)) {
            observer.see(Event::ExtraTurn(by));
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let flags = self.mover as u64 | (self.pie as u64) << 1;
        self.table.key().word(flags << 32 | u64::from(self.closed.bits())).finish()
    }

    fn board(&self) -> Board {
        let mut board = self.table.board(self.turn());
        board.mark_all(self.closed, Mark::Closed);
        board
    }

    fn origin(&self, chosen: KalahMove) -> Option<Pit> {
        match chosen {
            KalahMove::Sow(pit) => Some(pit),
            KalahMove::Swap => None,
        }
    }

    fn token(&self, chosen: KalahMove) -> String {
        match chosen {
            KalahMove::Sow(pit) => Self::SHAPE.name(pit),
            KalahMove::Swap => MoveKind::SWAP_TOKEN.to_owned(),
        }
    }

    fn parse(&self, token: &str) -> Result<KalahMove, Illegal> {
        match token {
            MoveKind::SWAP_TOKEN if self.may_swap() => Ok(KalahMove::Swap),
            MoveKind::SWAP_TOKEN => Err(Illegal::Swap),
            _ => parse_pit(self, token).map(KalahMove::Sow),
        }
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        self.table.refusal(self.turn(), self.closed, pit)
    }
}

impl Lifecycle for Kalah {
    fn opening(rules: &Rules, deal: u32) -> Kalah {
        let table = Table::opening(rules, Kalah::stones(rules), deal);
        let pie = if rules.is_on(Setting::Pie) { Pie::Open } else { Pie::Closed };
        Kalah { pie, ..Kalah::new(rules, table, PitSet::EMPTY, Side::South) }
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Kalah, BadPosition> {
        let marks: &[Mark] = if rules.game() == GameId::Mangala { &[] } else { &[Mark::Closed] };
        board.check(Self::SHAPE, marks)?;
        if board.total() > MOST_STONES {
            return Err(BadPosition::TooMany { limit: MOST_STONES, found: board.total() });
        }
        Ok(Kalah::new(rules, Table::from_board(board), board.closed(), board.open_turn()?))
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        let ending = match Side::ALL.map(|side| self.table.is_empty(side)) {
            [false, false] => return,
            [true, true] => Ending::BoardEmpty,
            [true, false] => Ending::RowEmpty(Side::South),
            [false, true] => Ending::RowEmpty(Side::North),
        };
        match self.leftovers {
            Leftovers::Owner => self.table.collect(Pit::side, observer),
            Leftovers::Finisher => self.table.collect(|pit| !pit.side(), observer),
            Leftovers::Nobody => {}
        }
        self.outcome = self.table.end(ending, observer);
    }

    fn decided(&self) -> Option<Side> {
        // A swap would hand the lead to the other player.
        self.table.majority(self.board().total()).filter(|_| self.pie == Pie::Closed)
    }

    fn next_round(&self, rules: &Rules, opened: Turn) -> Result<Kalah, Outcome> {
        if self.mangala {
            return Ok(Kalah { mover: !opened.mover(), ..Kalah::opening(rules, 0) });
        }
        let (table, closed) = self.table.refill(Kalah::stones(rules))?;
        let winner = self.outcome.and_then(|outcome| outcome.winner);
        Ok(Kalah::new(rules, table, closed, !winner.unwrap_or(opened.mover())))
    }
}
