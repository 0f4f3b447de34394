//! Sungka and Congkak: relay through your own store, go again if you end there, and capture by
//! ending in an empty pit of your own. The rules in full are in `docs/players/rules/sungka.md`.

mod race;
mod track;

use self::race::Race;
use super::two_rows::TwoRows;
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, Illegal, Mark, MoveList, Observer, Outcome, Pit, Place,
    Position, Rules, Setting, Shape, Side, Turn,
};

const STONES_PER_PIT: u8 = 7;
const STONES: u32 = 98;

type Table = TwoRows<7>;

/// A position of Sungka or Congkak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sungka {
    table: Table,
    burnt: PitSet,
    mover: Side,
    /// The simultaneous start, until both hands have stopped.
    race: Option<Race>,
    outcome: Option<Outcome>,
    empty_capture: bool,
    lap_before_capture: bool,
    ends_with_a_row: bool,
}

impl Sungka {
    fn new(rules: &Rules, table: Table, burnt: PitSet, turn: Turn) -> Sungka {
        Sungka {
            table,
            burnt,
            mover: turn.mover(),
            race: (turn == Turn::Both).then_some(Race::READY),
            outcome: None,
            empty_capture: rules.is_on(Setting::EmptyCapture),
            lap_before_capture: rules.is_on(Setting::LapBeforeCapture),
            ends_with_a_row: rules.value(Setting::RoundEnd) == "row_empty",
        }
    }

    fn starts_at_once(rules: &Rules) -> bool {
        rules.value(Setting::Start) == "simultaneous"
    }

    /// Plays one player's move. Returns whether it ended in their store.
    #[inline]
    fn sow(&mut self, pit: Pit, observer: &mut impl Observer) -> bool {
        let by = pit.side();
        let stored = self.table.stores[by];
        let lap = (pit, self.table.lift(by, pit, observer));
        let place = match self.burnt {
            PitSet::EMPTY => track::sow(&mut self.table, by, lap, observer),
            _ => self.sow_past_burnt(by, lap, observer),
        };
        let Place::Pit(last) = place else { return true };
        if self.may_capture(by, last, self.table.stores[by] > stored) {
            self.capture_from(last, observer);
        }
        false
    }

    /// Sows and relays a stone at a time, and returns where the last one fell.
    fn sow_past_burnt(
        &mut self,
        by: Side,
        mut lap: (Pit, u8),
        observer: &mut impl Observer,
    ) -> Place {
        loop {
            match self.table.sow_track(by, lap, self.burnt, observer) {
                Place::Pit(last) if self.table[last] > 1 => {
                    lap = (last, self.table.relay(by, last, observer));
                }
                place => return place,
            }
        }
    }

    /// Whether a stone of `by` that stopped alone in `last` takes what it faces.
    #[inline]
    fn may_capture(&self, by: Side, last: Pit, lapped: bool) -> bool {
        last.side() == by && (lapped || !self.lap_before_capture)
    }

    #[inline]
    fn capture_from(&mut self, last: Pit, observer: &mut impl Observer) {
        let facing = Table::facing(last);
        if self.table[facing] > 0 || self.empty_capture {
            self.table.capture(last.side(), facing, observer);
            self.table.capture(last.side(), last, observer);
        }
    }
}

impl Position for Sungka {
    type Move = Pit;

    const SHAPE: Shape = Table::SHAPE;

    accessors!(rows);
    pits_as_moves!();

    #[inline]
    fn turn(&self) -> Option<Turn> {
        match self.race {
            Some(race) => race.turn(),
            None => self.outcome.is_none().then_some(Turn::Open(self.mover)),
        }
    }

    #[inline]
    fn moves(&self) -> MoveList<Pit> {
        self.turn().map_or_else(MoveList::new, |turn| self.table.occupied(turn.mover()).collect())
    }

    #[inline]
    fn play(&mut self, pit: Pit, observer: &mut impl Observer) {
        if let Some(race) = self.race {
            return race.choose(self, pit, observer);
        }
        let by = self.mover;
        let again = self.sow(pit, observer);
        self.mover = if again { by } else { !by };
        self.settle(observer);
        if again && self.turn() == Some(Turn::Open(by)) {
            observer.see(Event::ExtraTurn(by));
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let key = self.table.key().word((self.mover as u64) << 32 | u64::from(self.burnt.bits()));
        self.race.map_or(key, |race| race.key(key)).finish()
    }

    fn board(&self) -> Board {
        let mut board = self.table.board(self.turn());
        board.mark_all(self.burnt, Mark::Closed);
        for side in Side::ALL {
            board.set_count(Place::Hand(side), self.race.map_or(0, |race| race.held(side)));
        }
        board
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        self.table.refusal(self.turn(), self.burnt, pit)
    }
}

impl Lifecycle for Sungka {
    fn opening(rules: &Rules, deal: u32) -> Sungka {
        let turn = if Sungka::starts_at_once(rules) { Turn::Both } else { Turn::Open(Side::South) };
        Sungka::new(rules, Table::opening(rules, STONES_PER_PIT, deal), PitSet::EMPTY, turn)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Sungka, BadPosition> {
        board.check(Self::SHAPE, &[Mark::Closed])?;
        board.check_total(STONES)?;
        let table = Table::from_board(board);
        let both_can_choose = !Side::ALL.into_iter().any(|side| table.is_empty(side));
        let turn = match board.turn() {
            Some(Turn::Both) if both_can_choose && Sungka::starts_at_once(rules) => Turn::Both,
            _ => Turn::Open(board.open_turn()?),
        };
        Ok(Sungka::new(rules, table, board.closed(), turn))
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        let bare = match Side::ALL.map(|side| self.table.is_empty(side)) {
            [false, false] => return,
            [true, false] => Side::South,
            [false, true] => Side::North,
            [true, true] => {
                self.outcome = self.table.end(Ending::BoardEmpty, observer);
                return;
            }
        };
        if self.ends_with_a_row {
            self.outcome = self.table.share_out(Ending::RowEmpty(bare), observer);
        } else if bare == self.mover {
            observer.see(Event::Pass(bare));
            self.mover = !bare;
        }
    }

    fn decided(&self) -> Option<Side> {
        self.table.majority(STONES)
    }

    fn next_round(&self, rules: &Rules, opened: Turn) -> Result<Sungka, Outcome> {
        let (table, burnt) = self.table.refill(STONES_PER_PIT)?;
        let turn = match self.outcome.and_then(|outcome| outcome.winner) {
            Some(winner) if rules.value(Setting::NextStarter) == "winner" => Turn::Open(winner),
            Some(winner) => Turn::Open(!winner),
            None if Sungka::starts_at_once(rules) => Turn::Both,
            None => Turn::Open(!opened.mover()),
        };
        Ok(Sungka::new(rules, table, burnt, turn))
    }
}
