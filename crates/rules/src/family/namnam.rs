//! Nam-nam: relay round the ring, and capture every four that a stone makes. Pits change owner
//! between rounds. The rules in full are in `docs/players/rules/namnam.md`.

use super::two_rows::{CycleCheck, TwoRows};
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Ending, Event, Illegal, MoveList, Observer, Outcome, Pit, Place, Position,
    Rules, Setting, Shape, Side, Turn,
};

const STONES: u8 = 48;
const FOUR: u8 = 4;

type Table = TwoRows<6>;

/// A position of Nam-nam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Namnam {
    table: Table,
    south_owns: PitSet,
    mover: Side,
    outcome: Option<Outcome>,
    last_eight: LastEight,
    /// A player without stones passes. Otherwise the round ends.
    passing: bool,
}

/// Who clears the board when captures have left too little to go on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LastEight {
    Capturer,
    Sower,
    /// This player began the round, and takes all eight as soon as no more are left.
    Starter(Side),
}

impl Namnam {
    fn new(rules: &Rules, table: Table, south_owns: PitSet, mover: Side) -> Namnam {
        let last_eight = match rules.value(Setting::LastEight) {
            "capturer" => LastEight::Capturer,
            "sower" => LastEight::Sower,
            _ => LastEight::Starter(mover),
        };
        let passing = rules.value(Setting::NoStones) == "pass";
        Namnam { table, south_owns, mover, outcome: None, last_eight, passing }
    }

    /// Who plays from a pit, and takes the fours made there in passing.
    #[inline]
    pub fn owner(&self, pit: Pit) -> Side {
        if self.south_owns.contains(pit) { Side::South } else { Side::North }
    }

    #[inline]
    fn occupied(&self, side: Side) -> impl Iterator<Item = Pit> {
        Self::SHAPE.pits().filter(move |&pit| self.owner(pit) == side && self.table[pit] > 0)
    }

    #[inline]
    fn is_bare(&self, side: Side) -> bool {
        self.occupied(side).next().is_none()
    }

    /// Sows a pit and its relays. Fails if they never end.
    #[inline]
    fn sow(&mut self, mut pit: Pit, observer: &mut impl Observer) -> Result<(), Illegal> {
        let by = self.mover;
        let mut cycle = CycleCheck::new(self.table, pit);
        let mut hand = self.table.lift(by, pit, observer);
        loop {
            while hand > 0 {
                hand -= 1;
                pit = Table::after(pit);
                self.table.drop(by, Place::Pit(pit), observer);
                if self.table[pit] == FOUR {
                    let capturer = if hand == 0 { by } else { self.owner(pit) };
                    self.table.capture(capturer, pit, observer);
                    if let Some(taker) = self.last_taker(capturer) {
                        self.clear(taker, hand, observer);
                        return Ok(());
                    }
                }
            }
            if self.table[pit] <= 1 {
                return Ok(());
            }
            if cycle.is_closed_by(self.table, pit) {
                return Err(Illegal::Endless);
            }
            hand = self.table.relay(by, pit, observer);
        }
    }

    /// Who takes all that is left, if the capture just made ends the round.
    #[inline]
    fn last_taker(&self, capturer: Side) -> Option<Side> {
        let (taker, most) = match self.last_eight {
            LastEight::Capturer => (capturer, FOUR),
            LastEight::Sower => (self.mover, FOUR),
            LastEight::Starter(starter) => (starter, 2 * FOUR),
        };
        let [south, north] = self.table.stores;
        (STONES - south - north <= most).then_some(taker)
    }

    /// Ends the round with all that is left, the `hand` included, going to one player.
    fn clear(&mut self, to: Side, hand: u8, observer: &mut impl Observer) {
        if hand > 0 {
            self.table.stores[to] += hand;
            observer.see(Event::Collect { from: Place::Hand(self.mover), count: hand, to });
        }
        self.table.collect(|_| to, observer);
        self.outcome = self.table.end(Ending::LastEight(to), observer);
    }

    /// The position once an occupied pit of the mover's is sown, if that is legal.
    #[inline]
    fn sown(&self, pit: Pit) -> Result<Namnam, Illegal> {
        let mut after = *self;
        after.sow(pit, &mut ())?;
        if self.is_bare(!self.mover) && after.is_bare(!self.mover) {
            return Err(Illegal::MustFeed);
        }
        Ok(after)
    }

    #[inline]
    fn playable(&self) -> impl Iterator<Item = (Pit, Namnam)> {
        (self.occupied(self.mover).filter(|_| self.outcome.is_none()))
            .filter_map(|pit| Some((pit, self.sown(pit).ok()?)))
    }

    #[inline]
    fn end_turn(&mut self, observer: &mut impl Observer) {
        self.mover = !self.mover;
        if self.outcome.is_none() {
            self.settle(observer);
        }
    }

    /// Ends the round with each player storing the stones in their own pits.
    fn share_out(&mut self, ending: Ending, observer: &mut impl Observer) {
        let owners = *self;
        self.table.collect(|pit| owners.owner(pit), observer);
        self.outcome = self.table.end(ending, observer);
    }
}

impl Position for Namnam {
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
    fn for_each_child(&self, mut visit: impl FnMut(Pit, &Namnam)) {
        for (pit, mut child) in self.playable() {
            child.end_turn(&mut ());
            visit(pit, &child);
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let north_started = self.last_eight == LastEight::Starter(Side::North);
        let flags = self.mover as u64 | u64::from(north_started) << 1;
        self.table.key().word(flags << 32 | u64::from(self.south_owns.bits())).finish()
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        Some(2)
    }

    fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        self.share_out(Ending::Repetition, observer);
    }

    fn board(&self) -> Board {
        let mut board = self.table.board(self.turn());
        for pit in Self::SHAPE.pits() {
            board.set_owner(pit, self.owner(pit));
        }
        board
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        if pit.index() >= Self::SHAPE.columns() {
            Some(Illegal::Notation)
        } else if self.outcome.is_some() {
            Some(Illegal::GameOver)
        } else if self.owner(pit) != self.mover {
            Some(Illegal::NotYours)
        } else if self.table[pit] == 0 {
            Some(Illegal::Empty)
        } else {
            self.sown(pit).err()
        }
    }
}

impl Lifecycle for Namnam {
    fn opening(rules: &Rules, deal: u32) -> Namnam {
        let south_owns = Self::SHAPE.half(Side::South).collect();
        Namnam::new(rules, Table::opening(rules, FOUR, deal), south_owns, Side::South)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Namnam, BadPosition> {
        board.without_conquests().check(Self::SHAPE, &[])?;
        board.check_total(STONES.into())?;
        let south_owns = Self::SHAPE.pits().filter(|&pit| board.owner(pit) == Side::South);
        Ok(Namnam::new(rules, Table::from_board(board), south_owns.collect(), board.open_turn()?))
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        let due = self.mover;
        if self.is_bare(due) {
            if !self.passing || self.is_bare(!due) {
                return self.share_out(Ending::RowEmpty(due), observer);
            }
            self.mover = !due;
        }
        let mover = self.mover;
        if self.playable().next().is_none() {
            let ending = if self.is_bare(!mover) {
                Ending::CannotFeed(mover)
            } else {
                Ending::OnlyEndless(mover)
            };
            self.share_out(ending, observer);
        } else if mover != due {
            observer.see(Event::Pass(due));
        }
    }

    fn decided(&self) -> Option<Side> {
        self.table.majority(STONES.into())
    }

    fn next_round(&self, rules: &Rules, opened: Turn) -> Result<Namnam, Outcome> {
        let winner = self.outcome.and_then(|outcome| outcome.winner);
        let leader = winner.unwrap_or(Side::South);
        // Three stones over also earn a pit.
        let won = (self.table.stores[leader] + 1) / FOUR;
        if rules.number(Setting::PitsToWin).is_some_and(|target| won >= target) {
            return Err(Outcome { winner, ending: Ending::PitsWon });
        }
        // The leader's pits are counted round the ring, from the start of their own row.
        let ring = Self::SHAPE.half(leader).chain(Self::SHAPE.half(!leader));
        let south_owns = match leader {
            Side::South => ring.take(won.into()).collect(),
            Side::North => ring.skip(won.into()).collect(),
        };
        let table = Table { rows: [[FOUR; 6]; 2], stores: [0; 2] };
        Ok(Namnam::new(rules, table, south_owns, !opened.mover()))
    }
}
