//! The twelve pits of Kalah and Mangala in two machine words, sown by one addition.

use mancala_rules::{Board, Family, Game, GameId, Mark, Rules, Setting, Side};

use crate::row::{self, ONES, TOPS};

/// Pits in a row.
pub(super) const PITS: usize = 6;

/// The most stones that a position may hold.
pub(super) const MOST_STONES: usize = 120;

/// Both rows and the mover's store.
const TRACK: usize = 2 * PITS + 1;

/// A [row] of six pits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Row(pub(super) u64);

impl Row {
    pub(super) fn new(counts: &[u8]) -> Row {
        Row(row::pack(counts))
    }

    #[inline]
    pub(super) fn count(self, pit: usize) -> usize {
        (self.0 >> (8 * pit)) as usize & 127
    }

    #[inline]
    pub(super) fn without(self, pit: usize) -> Row {
        Row(self.0 & !(255 << (8 * pit)))
    }

    #[inline]
    pub(super) fn stones(self) -> usize {
        row::total(self.0).into()
    }

    /// The top bit of each pit that holds stones.
    #[inline]
    pub(super) fn occupied_bits(self) -> u64 {
        (self.0 + 127 * ONES) & TOPS
    }

    /// The stones that each pit would sow in Mangala: all but one, or its only one.
    #[inline]
    pub(super) fn leaving_one(self) -> Row {
        Row(self.0 - ((self.0 + 126 * ONES) >> 7 & ONES))
    }

    /// The pits that hold stones.
    #[inline]
    pub(super) fn occupied(self) -> impl Iterator<Item = usize> {
        let mut bits = self.occupied_bits();
        std::iter::from_fn(move || {
            let pit = (bits != 0).then(|| bits.trailing_zeros() as usize / 8);
            bits &= bits.wrapping_sub(1);
            pit
        })
    }
}

/// The pit across the board.
#[inline]
pub(super) const fn facing(pit: usize) -> usize {
    PITS - 1 - pit
}

/// A position as the side to move sees it. The stores do not bear on play, so they are left
/// out: its *value* is what the mover will yet store, less what the opponent will.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Pits {
    pub(super) own: Row,
    pub(super) other: Row,
}

impl Pits {
    /// The usual start, with four stones in each pit.
    pub(super) const OPENING: Pits = Pits { own: Row(4 * ONES), other: Row(4 * ONES) };

    pub(super) fn of(board: &Board, mover: Side) -> Pits {
        Pits { own: Row::new(board.half(mover)), other: Row::new(board.half(!mover)) }
    }

    #[inline]
    pub(super) fn stones(self) -> usize {
        Row(self.own.0 + self.other.0).stones()
    }

    #[inline]
    pub(super) fn is_over(self) -> bool {
        (self.own.0 == 0) | (self.other.0 == 0)
    }
}

/// What a pit's stones add to the board, once they have all been lifted.
#[derive(Clone, Copy)]
pub(super) struct Sowing {
    pub(super) own: u64,
    pub(super) other: u64,
    pub(super) stored: u8,
    /// Where the last stone falls: an own pit, then the store, then the opponent's pits.
    pub(super) last: u8,
}

impl Sowing {
    /// Of a handful of so many stones, none of which stays behind.
    #[inline]
    pub(super) fn of(pit: usize, hand: usize) -> &'static Sowing {
        &SOWINGS[0][pit][hand]
    }
}

/// For Kalah and then for Mangala, by pit and by its count.
static SOWINGS: [[[Sowing; 128]; PITS]; 2] = {
    let mut kalah = [[Sowing { own: 0, other: 0, stored: 0, last: 0 }; 128]; PITS];
    let mut mangala = kalah;
    let mut pit = 0;
    while pit < PITS {
        let mut count = 1;
        while count <= MOST_STONES {
            let mut sowing = kalah[pit][count - 1];
            mangala[pit][count] = Sowing { own: sowing.own + (1 << (8 * pit)), ..sowing };
            let last = (pit + count) % TRACK;
            match last {
                0..PITS => sowing.own += 1 << (8 * last),
                PITS => sowing.stored += 1,
                _ => sowing.other += 1 << (8 * (last - PITS - 1)),
            }
            sowing.last = last as u8;
            kalah[pit][count] = sowing;
            count += 1;
        }
        mangala[pit][1] = kalah[pit][1];
        pit += 1;
    }
    [kalah, mangala]
};

/// A move's result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sown {
    /// The position, as whoever moves next sees it.
    pub(super) pits: Pits,
    /// Stones that the move stored.
    pub(super) gain: i32,
    /// Whether the same player moves next.
    pub(super) again: bool,
}

impl Sown {
    /// The move's value, given that of the position it leads to.
    #[inline]
    pub(super) fn value(&self, next: i32) -> i32 {
        self.gain + if self.again { next } else { -next }
    }

    /// The move is worth `target` or more exactly when the next position reaches this (if the
    /// mover goes again) or falls short of it (if not).
    #[inline]
    pub(super) fn next_target(&self, target: i32) -> i32 {
        if self.again { target - self.gain } else { self.gain - target + 1 }
    }
}

/// The rules that bear on a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Variant {
    /// Whether a stone stays behind, and even counts in the other row are captured.
    pub(super) is_mangala: bool,
    takes_facing: bool,
    /// Whether the landing stone is stored when the facing pit is empty, and when it is not.
    takes_own: [bool; 2],
    /// What a stone left in a row is worth to the row's owner.
    leftover: i32,
}

impl Variant {
    /// `None` unless the game is Mancala, Kalah or Mangala, with no relays and no closed pits.
    pub(super) fn in_force(game: &Game) -> Option<Variant> {
        Variant::of(game.rules()).filter(|_| game.board().marked(Mark::Closed).next().is_none())
    }

    pub(super) fn of(rules: &Rules) -> Option<Variant> {
        let capture = rules.value(Setting::Capture);
        let both = capture == "both";
        let is_kalah = rules.family() == Family::Kalah;
        (is_kalah && !rules.is_on(Setting::Relay)).then(|| Variant {
            is_mangala: rules.game() == GameId::Mangala,
            takes_facing: capture != "none",
            takes_own: [both && rules.is_on(Setting::EmptyCapture), both],
            leftover: match rules.value(Setting::Leftovers) {
                "owner" => 1,
                "finisher" => -1,
                _ => 0,
            },
        })
    }

    /// The game whose weights suit best. Who gets the leftovers changes play the most.
    pub(super) fn most_like(self) -> GameId {
        if self.is_mangala {
            GameId::Mangala
        } else if self.leftover == 1 {
            GameId::Kalah
        } else {
            GameId::Mancala
        }
    }

    #[inline]
    pub(super) fn sowing(self, row: Row, pit: usize) -> &'static Sowing {
        &SOWINGS[usize::from(self.is_mangala)][pit][row.count(pit)]
    }

    /// The other row after a sowing whose [last](Sowing::last) stone has fallen, less any even
    /// count that Mangala captures there, and how many stones that is.
    #[inline]
    pub(super) fn capture_even(self, other: Row, last: usize) -> (Row, usize) {
        if !self.is_mangala {
            return (other, 0);
        }
        // A stone that falls short of the row reads the empty byte past it.
        let pit = last.wrapping_sub(PITS + 1).min(PITS);
        let taken = other.count(pit) * (!other.count(pit) & 1);
        (Row(other.0 - ((taken as u64) << (8 * pit))), taken)
    }

    /// What a last stone in an empty pit takes: from its own pit, and from the facing one.
    #[inline]
    pub(super) fn capture(self, facing: usize) -> (usize, usize) {
        let own = if facing > 0 { self.takes_own[1] } else { self.takes_own[0] };
        (own.into(), facing * usize::from(self.takes_facing))
    }

    /// Plays a pit that holds stones.
    #[inline]
    pub(super) fn sow(self, pits: Pits, pit: usize) -> Sown {
        let sowing = self.sowing(pits.own, pit);
        let last = usize::from(sowing.last);
        let mut own = Row(pits.own.without(pit).0 + sowing.own);
        let (mut other, even) = self.capture_even(Row(pits.other.0 + sowing.other), last);
        let mut gain = usize::from(sowing.stored) + even;
        // A row's seventh byte is empty, so this one test also rules out the far places.
        if own.count(last.min(PITS)) == 1 {
            let (landed, faced) = self.capture(other.count(facing(last)));
            own.0 -= (landed as u64) << (8 * last);
            other.0 -= (faced as u64) << (8 * facing(last));
            gain += landed + faced;
        }
        let again = last == PITS;
        let pits = if again { Pits { own, other } } else { Pits { own: other, other: own } };
        Sown { pits, gain: gain as i32, again }
    }

    /// The value of a position in which a row is empty.
    #[inline]
    pub(super) fn final_value(self, pits: Pits) -> i32 {
        self.leftover * (pits.own.stones() as i32 - pits.other.stones() as i32)
    }
}
