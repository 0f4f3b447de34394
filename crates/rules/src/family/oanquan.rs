//! Ô ăn quan: sow either way round ten fields and two mandarin squares, and capture across each
//! gap. The rules in full are in `docs/players/rules/oanquan.md`.

use super::two_rows::TwoRows;
use crate::board::{debt_after_loan, scores};
use crate::pit::PitSet;
use crate::position::Lifecycle;
use crate::{
    BadPosition, Board, Choice, Ending, Event, Illegal, MoveList, Observer, Outcome, Pit, Place,
    Position, Rules, Setting, Shape, Side, Turn,
};

const FIELDS: usize = 5;
const STONES: u32 = 50;

/// Under `quan_non`, a mandarin is safe until it has this many stones beside it.
const GROWN: u8 = 5;

/// Each row is a player's fields and then the mandarin square on their right.
type Table = TwoRows<{ FIELDS + 1 }>;

/// A position of Ô ăn quan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oanquan {
    table: Table,
    /// Who has captured the mandarin of each half.
    captors: [Option<Side>; 2],
    /// What South owes North.
    debt: i16,
    mover: Side,
    outcome: Option<Outcome>,
    mandarin_value: u8,
    quan_non: bool,
}

/// A move of Ô ăn quan: a field and a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OanquanMove {
    field: Pit,
    direction: Direction,
}

/// As the mover sees it from their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Left,
    Right,
}

impl Direction {
    const BOTH: [Direction; 2] = [Direction::Left, Direction::Right];

    #[inline]
    fn next(self, square: Pit) -> Pit {
        match self {
            Direction::Left => Table::before(square),
            Direction::Right => Table::after(square),
        }
    }

    fn letter(self) -> &'static str {
        match self {
            Direction::Left => "L",
            Direction::Right => "R",
        }
    }

    #[inline]
    fn choice(self) -> Choice {
        match self {
            Direction::Left => Choice::Clockwise,
            Direction::Right => Choice::Anticlockwise,
        }
    }
}

#[inline]
fn fields(side: Side) -> impl Iterator<Item = Pit> {
    (0..FIELDS).map(move |index| Pit::new(side, index))
}

#[inline]
fn mandarin_square(side: Side) -> Pit {
    Pit::new(side, FIELDS)
}

impl Oanquan {
    fn new(rules: &Rules, table: Table, mover: Side) -> Oanquan {
        Oanquan {
            table,
            captors: [None; 2],
            debt: 0,
            mover,
            outcome: None,
            mandarin_value: rules.number(Setting::MandarinValue).expect("each value is a number"),
            quan_non: rules.is_on(Setting::QuanNon),
        }
    }

    /// Whether a mandarin stands on a square.
    #[inline]
    pub fn has_mandarin(&self, square: Pit) -> bool {
        Self::SHAPE.is_end(square) && self.captors[square.side()].is_none()
    }

    #[inline]
    fn is_empty(&self, square: Pit) -> bool {
        self.table[square] == 0 && !self.has_mandarin(square)
    }

    /// Sows a field and its relays, and returns the square after the last stone.
    #[inline]
    fn sow(&mut self, chosen: OanquanMove, observer: &mut impl Observer) -> Pit {
        let (by, direction, mut square) = (self.mover, chosen.direction, chosen.field);
        let mut hand = self.table.lift(by, square, observer);
        observer.see(Event::Choose { by, choice: direction.choice(), pit: direction.next(square) });
        loop {
            for _ in 0..hand {
                square = direction.next(square);
                self.table.drop(by, Place::Pit(square), observer);
            }
            square = direction.next(square);
            if Self::SHAPE.is_end(square) || self.table[square] == 0 {
                return square;
            }
            hand = self.table.relay(by, square, observer);
        }
    }

    /// Captures across `gap`, and across each gap that follows a captured square.
    #[inline]
    fn capture_across(&mut self, mut gap: Pit, direction: Direction, observer: &mut impl Observer) {
        let by = self.mover;
        while self.is_empty(gap) {
            observer.see(Event::Gap(gap));
            let beyond = direction.next(gap);
            if self.is_empty(beyond) {
                return;
            }
            if self.has_mandarin(beyond) {
                if self.quan_non && self.table[beyond] < GROWN {
                    return observer.see(Event::YoungMandarin(beyond));
                }
                self.captors[beyond.side()] = Some(by);
                observer.see(Event::Mandarin { by, pit: beyond });
            }
            self.table.capture(by, beyond, observer);
            gap = direction.next(beyond);
        }
    }

    /// Puts a stone in each of the mover's fields, borrowing what their store lacks.
    fn refill(&mut self, observer: &mut impl Observer) {
        let side = self.mover;
        let lacking = (FIELDS as u8).saturating_sub(self.table.stores[side]);
        if lacking > self.table.stores[!side] {
            return self.share_out(Ending::NothingToBorrow(side), observer);
        }
        if lacking > 0 {
            self.table.stores[!side] -= lacking;
            self.table.stores[side] += lacking;
            self.debt = debt_after_loan(self.debt, side, lacking);
            observer.see(Event::Loan { to: side, count: lacking });
        }
        for field in fields(side) {
            self.table.stores[side] -= 1;
            self.table[field] += 1;
            observer.see(Event::Refill(field));
        }
    }

    /// Ends the game with each player storing the stones in their own fields.
    fn share_out(&mut self, ending: Ending, observer: &mut impl Observer) {
        for field in Side::ALL.into_iter().flat_map(fields) {
            self.table.collect_pit(field, field.side(), observer);
        }
        let outcome = Outcome::by_stores(self.scores(), ending);
        observer.see(Event::End(outcome));
        self.outcome = Some(outcome);
    }
}

impl Position for Oanquan {
    type Move = OanquanMove;

    const SHAPE: Shape = Shape::two_rows(FIELDS).with_ends();

    accessors!(rows);
    open_turns!();

    #[inline]
    fn scores(&self) -> [i32; 2] {
        scores(self.table.stores, self.captors, self.mandarin_value, self.debt)
    }

    #[inline]
    fn moves(&self) -> MoveList<OanquanMove> {
        // When the game is over the fields are empty.
        let mut moves = MoveList::new();
        for field in fields(self.mover).filter(|&field| self.table[field] > 0) {
            moves.extend(Direction::BOTH.map(|direction| OanquanMove { field, direction }));
        }
        moves
    }

    #[inline]
    fn play(&mut self, chosen: OanquanMove, observer: &mut impl Observer) {
        let next = self.sow(chosen, observer);
        if self.is_empty(next) {
            self.capture_across(next, chosen.direction, observer);
        } else {
            observer.see(Event::Halt(next));
        }
        self.mover = !self.mover;
        self.settle(observer);
    }

    #[inline]
    fn key(&self) -> u64 {
        let [south, north] = self.captors.map(|captor| captor.map_or(0, |side| side as u64 + 1));
        let flags = self.mover as u64 | south << 1 | north << 3;
        self.table.key().word(flags << 16 | u64::from(self.debt as u16)).finish()
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        Some(3)
    }

    /// Refills take stones out of the stores again. But the heap beside a mandarin only grows
    /// until it is captured, and a mandarin never comes back.
    #[inline]
    fn progress(&self) -> [u8; 2] {
        (Side::ALL.map(mandarin_square))
            .map(|square| if self.has_mandarin(square) { self.table[square] } else { u8::MAX })
    }

    #[inline]
    fn for_repetition(&self) -> Oanquan {
        Oanquan { debt: 0, ..*self }
    }

    fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        self.share_out(Ending::Repetition, observer);
    }

    fn board(&self) -> Board {
        let halves = Side::ALL.map(|side| self.half(side));
        let mut board = Board::with_counts(Self::SHAPE, halves, self.table.stores, self.turn());
        for home in Side::ALL {
            board.set_captor(home, self.captors[home]);
        }
        board.set_debt(self.debt);
        board
    }

    fn origin(&self, chosen: OanquanMove) -> Option<Pit> {
        Some(chosen.field)
    }

    fn token(&self, chosen: OanquanMove) -> String {
        Self::SHAPE.name(chosen.field) + chosen.direction.letter()
    }

    fn parse(&self, token: &str) -> Result<OanquanMove, Illegal> {
        let (name, letter) = token.split_at_checked(1).ok_or(Illegal::Notation)?;
        let field = Self::SHAPE.pit(name).ok_or(Illegal::Notation)?;
        let direction = (Direction::BOTH.into_iter())
            .find(|direction| direction.letter().eq_ignore_ascii_case(letter));
        if direction.is_none() && !letter.is_empty() {
            return Err(Illegal::Notation);
        }
        if let Some(why) = self.refusal(field) {
            return Err(why);
        }
        Ok(OanquanMove { field, direction: direction.ok_or(Illegal::Direction)? })
    }

    fn refusal(&self, pit: Pit) -> Option<Illegal> {
        if self.outcome.is_none() && Self::SHAPE.is_end(pit) {
            return Some(Illegal::MandarinSquare);
        }
        self.table.refusal(self.turn(), PitSet::EMPTY, pit)
    }
}

impl Lifecycle for Oanquan {
    fn opening(rules: &Rules, _: u32) -> Oanquan {
        Oanquan::new(rules, Table { rows: [[5, 5, 5, 5, 5, 0]; 2], stores: [0; 2] }, Side::South)
    }

    fn from_board(rules: &Rules, board: &Board) -> Result<Oanquan, BadPosition> {
        board.check(Self::SHAPE, &[])?;
        board.check_total(STONES)?;
        Ok(Oanquan {
            captors: Side::ALL.map(|home| board.captor(home)),
            debt: board.debt(),
            ..Oanquan::new(rules, Table::from_board(board), board.open_turn()?)
        })
    }

    #[inline]
    fn settle(&mut self, observer: &mut impl Observer) {
        if Side::ALL.into_iter().all(|side| self.is_empty(mandarin_square(side))) {
            self.share_out(Ending::MandarinSquaresEmpty, observer);
        } else if fields(self.mover).all(|field| self.table[field] == 0) {
            self.refill(observer);
        }
    }
}
