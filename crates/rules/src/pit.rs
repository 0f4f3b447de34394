//! Pits, sets of pits, and the shape of a board, which gives pits their names.

use crate::Side;

/// A pit: the half of the board it lies in, and its index there.
///
/// On two rows the index runs in sowing order. On four it runs along the front row from the
/// owner's left, then along the back row the same way.
///
/// ```
/// use mancala_rules::{GameId, Pit, Side};
///
/// let pit = Pit::new(Side::North, 8);
/// assert_eq!(GameId::Toguz.shape().name(pit), "i");
/// assert_eq!(GameId::Bao.shape().pit("b1"), Some(pit));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// The most pits in one half of any board.
    pub(crate) const PER_SIDE: usize = 16;

    /// The pit with this index in `side`'s half.
    ///
    /// # Panics
    ///
    /// If `index` is 16 or more.
    #[inline]
    pub const fn new(side: Side, index: usize) -> Pit {
        assert!(index < Pit::PER_SIDE);
        Pit((side as usize * Pit::PER_SIDE + index) as u8)
    }

    /// The half it lies in. In Nam-nam and Toguz the other player can come to own it.
    #[inline]
    pub const fn side(self) -> Side {
        if (self.0 as usize) < Pit::PER_SIDE { Side::South } else { Side::North }
    }

    /// Its index within its half.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Pit::PER_SIDE
    }

    /// The pit with the same index in the other half.
    pub const fn twin(self) -> Pit {
        Pit(self.0 ^ Pit::PER_SIDE as u8)
    }
}

/// A set of pits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PitSet(u32);

impl PitSet {
    pub(crate) const EMPTY: PitSet = PitSet(0);

    #[inline]
    pub(crate) const fn contains(self, pit: Pit) -> bool {
        self.0 >> pit.0 & 1 != 0
    }

    #[inline]
    pub(crate) const fn insert(&mut self, pit: Pit) {
        self.0 |= 1 << pit.0;
    }

    /// Its first pit in one half.
    #[inline]
    pub(crate) fn first_in(self, side: Side) -> Option<Pit> {
        let half = (self.0 >> Pit::new(side, 0).0) as u16;
        (half != 0).then(|| Pit::new(side, half.trailing_zeros() as usize))
    }

    pub(crate) const fn bits(self) -> u32 {
        self.0
    }
}

impl FromIterator<Pit> for PitSet {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> PitSet {
        let mut set = PitSet::EMPTY;
        for pit in pits {
            set.insert(pit);
        }
        set
    }
}

/// The rows and columns of a board, and whether it has a square at each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
    ends: bool,
}

impl Shape {
    /// Four rows of eight.
    pub(crate) const FOUR_ROWS: Shape = Shape { rows: 4, columns: 8, ends: false };

    pub(crate) const fn two_rows(columns: usize) -> Shape {
        Shape { rows: 2, columns: columns as u8, ends: false }
    }

    pub(crate) const fn with_ends(self) -> Shape {
        Shape { ends: true, ..self }
    }

    /// Two or four.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The pits in one row. An [end square](Shape::end) is in neither row.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The pits in one player's half, its [end square](Shape::end) included.
    pub const fn pits_per_side(self) -> usize {
        self.rows() / 2 * self.columns() + self.ends as usize
    }

    /// Whether it has [end squares](Shape::end).
    pub const fn has_ends(self) -> bool {
        self.ends
    }

    /// The square that joins the rows on a player's right, if the board has one. It is the last
    /// pit of that player's half and is sown like any other, but belongs to nobody.
    pub const fn end(self, side: Side) -> Option<Pit> {
        if self.ends { Some(Pit::new(side, self.pits_per_side() - 1)) } else { None }
    }

    /// Whether a pit is an [end square](Shape::end).
    #[inline]
    pub const fn is_end(self, pit: Pit) -> bool {
        self.ends && pit.index() + 1 == self.pits_per_side()
    }

    /// The pits of one half, by index.
    pub fn half(self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..self.pits_per_side()).map(move |index| Pit::new(side, index))
    }

    /// Every pit, South's first.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        self.half(Side::South).chain(self.half(Side::North))
    }

    /// A pit's name: `A` to `I` on two rows, `A1` to `B8` on four, in small letters for North.
    pub fn name(self, pit: Pit) -> String {
        let first = [b'A', b'a'][pit.side()];
        let (index, columns) = (pit.index() as u8, self.columns);
        let bytes: &[u8] = match self.rows {
            2 => &[first + index],
            _ => &[first + index / columns, b'1' + index % columns],
        };
        bytes.iter().copied().map(char::from).collect()
    }

    /// The pit with this [`name`](Shape::name).
    pub fn pit(self, name: &str) -> Option<Pit> {
        let (&letter, rest) = name.as_bytes().split_first()?;
        let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
        let letter = usize::from(letter.to_ascii_lowercase().checked_sub(b'a')?);
        let index = match (self.rows, rest) {
            (2, []) => letter,
            (4, &[digit @ b'1'..=b'8']) => letter * self.columns() + usize::from(digit - b'1'),
            _ => return None,
        };
        (index < self.pits_per_side()).then(|| Pit::new(side, index))
    }
}
