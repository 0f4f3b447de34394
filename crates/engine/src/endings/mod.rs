//! Endgame tables for Oware, Wari and Bestemshe, built on the device by retrograde analysis.
//!
//! These games can go round in circles, and what a circle is worth depends on where it was
//! entered. So a table holds a [`Claim`] for each player: the stones that they can take by force,
//! with no help from a repetition. Where the two claims add up to the stones on the board, the
//! value is exact. Elsewhere, what is left over would be shared out by a repetition.

mod numbering;
mod probe;
mod retrograde;
mod schedule;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use mancala_rules::{Game, GameId, Setting, Side};

use crate::family::{Node, PackedOware, PackedToguz};
use crate::row::total;
use numbering::Numbering;
pub(crate) use probe::{Probe, margin_of};
use retrograde::{Build, Retrograde};
pub(crate) use schedule::{Schedule, Urgency};

/// A [row](crate::row) in one word.
pub(crate) type Row = u64;
/// The mover's row, then the opponent's.
pub(crate) type Rows = [Row; 2];

/// A position as the tables see it.
pub(crate) struct Ending {
    pub(crate) rows: Rows,
    /// The mover's, then the opponent's.
    pub(crate) stores: [u8; 2],
    /// A store of more wins.
    pub(crate) half: u8,
}

/// What the tables need of a family, besides [`Node::ending`].
pub(crate) trait Tabled: Node {
    const PITS: usize;
    /// The most stones on the board of a position in the tables.
    const MOST_STONES: usize;
    /// The stones on the board are a multiple of this.
    const STEP: usize;

    /// This board under the same rules, with South to move and empty stores, in a game that is
    /// played to the last stone. It is over if South has no move.
    fn with_rows(&self, rows: Rows) -> Self;

    /// Visits each board from which a move that captures nothing leads to this one.
    fn for_each_parent(&self, visit: impl FnMut(Rows));
}

/// What a player can take by force, and how soon the next capture then comes at the latest.
///
/// A greater claim is a better one. If its owner plays to keep it, it grows with every move of
/// either player until there is a capture, so no position can come round again on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Claim(u16);

impl Claim {
    /// No capture is this many moves away.
    const NEVER: u16 = 0x7FF;

    #[inline]
    fn new(stones: u8, moves: u16) -> Claim {
        Claim(u16::from(stones) << 11 | (Claim::NEVER - moves))
    }

    #[inline]
    fn stones(self) -> u8 {
        (self.0 >> 11) as u8
    }

    #[inline]
    fn moves(self) -> u16 {
        Claim::NEVER - (self.0 & Claim::NEVER)
    }
}

/// The mover's claim, then the opponent's.
type Claims = [Claim; 2];

/// The tables that are finished. A copy shares their memory.
#[derive(Clone)]
pub(crate) struct Tables {
    numbering: Rc<Numbering>,
    /// By the stones on the board. Counts that are no multiple of the step have an empty table.
    by_stones: Vec<Rc<Vec<Claims>>>,
}

impl Tables {
    #[inline]
    fn get(&self, rows: Rows) -> Option<Claims> {
        let table = self.by_stones.get(usize::from(total(rows[0] + rows[1])))?;
        table.get(self.numbering.index(rows)).copied()
    }
}

/// The tables of the game that was last searched. They take no memory until they are needed.
pub(crate) struct Endings {
    bytes: usize,
    /// Which rules the tables are for, and their builder.
    build: Option<(Variant, Box<dyn Build>)>,
}

/// The rules that change a table. Those of repetition do not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Oware { grand_slam_forbidden: bool },
    Bestemshe,
}

impl Variant {
    fn of(game: &Game) -> Option<Variant> {
        match game.rules().game() {
            GameId::Oware | GameId::Wari => Some(Variant::Oware {
                grand_slam_forbidden: game.rules().value(Setting::GrandSlam) == "forbidden",
            }),
            GameId::Bestemshe => Some(Variant::Bestemshe),
            _ => None,
        }
    }
}

fn stones_on_board(game: &Game) -> usize {
    let board = game.board();
    Side::ALL.iter().flat_map(|&side| board.half(side)).map(|&count| usize::from(count)).sum()
}

/// Whether a game's position has few enough stones to be in its tables, once those are built.
pub(crate) fn covers(game: &Game) -> bool {
    let most_stones = match Variant::of(game) {
        Some(Variant::Oware { .. }) => PackedOware::MOST_STONES,
        Some(Variant::Bestemshe) => PackedToguz::<5>::MOST_STONES,
        None => return false,
    };
    stones_on_board(game) <= most_stones
}

impl Endings {
    pub(crate) fn new(bytes: usize) -> Endings {
        Endings { bytes, build: None }
    }

    /// Whether a game has tables.
    fn serves(game: &Game) -> bool {
        Variant::of(game).is_some()
    }

    /// The builder of a game's tables, if it has any. Those of other rules are dropped.
    pub(crate) fn of(&mut self, game: &Game) -> Option<&mut dyn Build> {
        fn begin<N: Tabled>(game: &Game, bytes: usize) -> Box<dyn Build> {
            Box::new(Retrograde::new(N::of(game.position(), game.rules()), bytes))
        }
        let variant = Variant::of(game)?;
        self.build.take_if(|(built, _)| *built != variant);
        let (_, build) = self.build.get_or_insert_with(|| match variant {
            Variant::Oware { .. } => (variant, begin::<PackedOware>(game, self.bytes)),
            Variant::Bestemshe => (variant, begin::<PackedToguz<5>>(game, self.bytes)),
        });
        Some(&mut **build)
    }
}
