//! Oware with a row in each word, so that a sowing is two additions.

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, Rules, Setting, Side};

use super::{Node, Profile, mix};
use crate::endings::{Ending, Row, Rows, Tabled};
use crate::network::{Weights, weights};
use crate::row::{self, ONES, TOPS, total};
use crate::score::{lead, score_of_stores};
use crate::tuning;

const PITS: usize = 6;
const STONES: u8 = 48;

/// What sowing a pit adds to the mover's row and to the opponent's.
#[derive(Clone, Copy)]
struct Sowing {
    added: [Row; 2],
    /// The last stone's pit in the opponent's row, as a mask. Nothing if it is in the mover's.
    last: Row,
}

/// By pit and count.
static SOWINGS: [[Sowing; 64]; PITS] = {
    let mut table = [[Sowing { added: [0; 2], last: 0 }; 64]; PITS];
    let mut origin = 0;
    while origin < PITS {
        let (mut added, mut pit, mut count) = ([0; 2], origin, 1);
        while count <= STONES as usize {
            pit = (pit + if (pit + 1) % (2 * PITS) == origin { 2 } else { 1 }) % (2 * PITS);
            let shift = pit % PITS * 8;
            added[pit / PITS] += 1 << shift;
            let last = if pit < PITS { 0 } else { 0xFF << shift };
            table[origin][count] = Sowing { added, last };
            count += 1;
        }
        origin += 1;
    }
    table
};

/// The network sees a fuller pit as holding this many.
const MOST_SEEN: u8 = 24;

/// A one in each pit of `target` where a sowing from `row` could end on two or three.
#[inline]
fn attacked(row: Row, target: Row) -> Row {
    let hits = (0..PITS).fold(0, |hits, pit| {
        let Sowing { added, last } = SOWINGS[pit][(row >> (pit * 8)) as usize & 63];
        let not_two_or_three = ((target + added[1]) ^ (ONES * 2)) & !ONES;
        hits | (TOPS - not_two_or_three) & last
    });
    hits >> 7 & ONES
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PackedOware {
    /// The mover's, then the opponent's.
    rows: [Row; 2],
    stores: [u8; 2],
    mover: Side,
    over: bool,
    /// A store of more ends the game.
    half: u8,
    grand_slam_forbidden: bool,
    repetitions: Option<u8>,
    repeat_needs_both_rows: bool,
}

impl PackedOware {
    /// The rows after a move, the opponent's first, and the stones it captures, if it is legal.
    #[inline]
    fn sow(&self, pit: usize) -> Option<([Row; 2], u8)> {
        let [own, other] = self.rows;
        let count = (own >> (pit * 8)) as usize & 63;
        let Sowing { added, mut last } = SOWINGS[pit][count];
        let (own, other) = ((own & !(0xFF << (pit * 8))) + added[0], other + added[1]);
        if count == 0 || other == 0 {
            return None;
        }
        let not_two_or_three = (other ^ (ONES * 2)) & !ONES;
        let mut chain = 0;
        while last != 0 && not_two_or_three & last == 0 {
            chain |= last;
            last >>= 8;
        }
        if other & !chain == 0 {
            return (!self.grand_slam_forbidden).then_some(([other, own], 0));
        }
        Some(([other & !chain, own], total(other & chain)))
    }

    #[inline]
    fn settle(&mut self) {
        let surely_movable = self.rows[0] != 0 && self.rows[1] != 0 && !self.grand_slam_forbidden;
        if self.stores[!self.mover] > self.half {
            self.over = true;
        } else if !surely_movable && (0..PITS).all(|pit| self.sow(pit).is_none()) {
            self.stores[self.mover] += total(self.rows[0] + self.rows[1]);
            self.over = true;
        }
    }
}

impl Node for PackedOware {
    const PROFILE: Profile = tuning::OWARE;

    fn of(position: &AnyPosition, rules: &Rules) -> PackedOware {
        let board = position.board();
        let mover = position.turn().map_or(Side::South, |turn| turn.mover());
        PackedOware {
            rows: [mover, !mover].map(|side| row::pack(board.half(side))),
            stores: board.stores(),
            mover,
            over: position.outcome().is_some(),
            half: STONES / 2,
            grand_slam_forbidden: rules.value(Setting::GrandSlam) == "forbidden",
            repetitions: rules.number(Setting::Repetitions),
            repeat_needs_both_rows: rules.is_on(Setting::RepeatNeedsBothRows),
        }
    }

    #[inline]
    fn mover(&self) -> Side {
        self.mover
    }

    #[inline]
    fn key(&self) -> u64 {
        let stores = u64::from(u16::from_le_bytes(self.stores));
        mix([self.rows[0] | stores << 48, self.rows[1] | (self.mover as u64) << 48])
    }

    #[inline]
    fn progress(&self) -> [u8; 2] {
        self.stores
    }

    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(&PackedOware) -> ControlFlow<()>) {
        for pit in 0..PITS {
            let Some((rows, captured)) = self.sow(pit) else { continue };
            let gains = Side::ALL.map(|side| if side == self.mover { captured } else { 0 });
            let stores = [self.stores[0] + gains[0], self.stores[1] + gains[1]];
            let mut child = PackedOware { rows, stores, mover: !self.mover, ..*self };
            child.settle();
            if visit(&child).is_break() {
                return;
            }
        }
    }

    #[inline]
    fn result(&self) -> Option<i32> {
        self.over.then(|| score_of_stores(self.stores, self.half < STONES))
    }

    #[inline]
    fn lead(&self) -> i32 {
        lead(self.stores)
    }

    #[inline]
    fn describe(&self, mut input: impl FnMut(u8)) {
        let [own, other] = self.rows;
        for (row, facing) in [(own, other), (other, own)] {
            // A pit under attack holds at most two seeds, and has the last three levels.
            let flags = attacked(facing, row) * Row::from(MOST_SEEN + 1);
            for pit in 0..PITS {
                input(((row >> (pit * 8)) as u8).min(MOST_SEEN) + (flags >> (pit * 8)) as u8);
            }
            input(total(row));
        }
    }

    fn weights(_: &AnyPosition, _: &Rules) -> Option<&'static Weights> {
        Some(weights!("oware"))
    }

    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        self.repetitions.filter(|_| !(self.repeat_needs_both_rows && self.rows.contains(&0)))
    }

    fn result_by_repetition(&self) -> i32 {
        let mut stores = self.stores;
        stores[self.mover] += total(self.rows[0]);
        stores[!self.mover] += total(self.rows[1]);
        score_of_stores(stores, self.half < STONES)
    }

    #[inline]
    fn ending(&self) -> Option<Ending> {
        let (rows, stores) = (self.rows, [self.mover, !self.mover].map(|side| self.stores[side]));
        let is_tabled = usize::from(total(rows[0] + rows[1])) <= Self::MOST_STONES;
        is_tabled.then_some(Ending { rows, stores, half: self.half })
    }

    #[cfg(feature = "train")]
    fn played_out(self) -> PackedOware {
        PackedOware { half: STONES, ..self }
    }
}

impl Tabled for PackedOware {
    const PITS: usize = PITS;
    const MOST_STONES: usize = 14;
    const STEP: usize = 1;

    #[inline]
    fn with_rows(&self, rows: Rows) -> PackedOware {
        let (stores, mover) = ([0; 2], Side::South);
        let mut node = PackedOware { rows, stores, mover, over: false, half: STONES, ..*self };
        node.settle();
        node
    }

    #[inline]
    fn for_each_parent(&self, mut visit: impl FnMut(Rows)) {
        let [other, own] = self.rows;
        for pit in (0..PITS).filter(|pit| (own >> (pit * 8)) as u8 == 0) {
            for (count, Sowing { added, .. }) in SOWINGS[pit].iter().enumerate().skip(1) {
                let (own, other) = (own.wrapping_sub(added[0]), other.wrapping_sub(added[1]));
                if (own | other) & TOPS != 0 {
                    break;
                }
                let rows = [own | (count as Row) << (pit * 8), other];
                if (PackedOware { rows, ..*self }).sow(pit) == Some((self.rows, 0)) {
                    visit(rows);
                }
            }
        }
    }
}
