//! Oware with a row in each word, so that a sowing is two additions.

use std::ops::ControlFlow;

use mancala_rules::{AnyPosition, Rules, Setting, Side};

use super::{Node, Profile, mix};
use crate::network::{Weights, weights};
use crate::score::{lead, score_of_stores};

const PITS: usize = 6;
const STONES: u8 = 48;

/// A byte for each pit, the first in the lowest.
type Row = u64;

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

/// A one in each pit.
const ONES: Row = 0x0101_0101_0101;

#[inline]
fn total(row: Row) -> u8 {
    (row.wrapping_mul(ONES) >> 40) as u8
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
    const PROFILE: Profile =
        Profile { inputs: 14, levels: 28, swing: 60, beginners_neglect: 78, has_margin: false };

    fn of(position: &AnyPosition, rules: &Rules) -> PackedOware {
        let board = position.board();
        let mover = position.turn().map_or(Side::South, |turn| turn.mover());
        let row = |side| board.half(side).iter().rfold(0, |row, &n| row << 8 | Row::from(n));
        PackedOware {
            rows: [mover, !mover].map(row),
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
        for row in self.rows {
            (0..PITS).for_each(|pit| input((row >> (pit * 8)) as u8));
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

    #[cfg(feature = "train")]
    fn played_out(self) -> PackedOware {
        PackedOware { half: STONES, ..self }
    }
}
