//! A position whose family is known only at run time.

use crate::family::{
    Bao, Bestemshe, Kalah, Namnam, Oanquan, Omweso, Oware, Pallanguzhi, Sungka, Toguz,
};
use crate::position::{Lifecycle, perft};
use crate::{
    BadPosition, Board, Family, GameId, Illegal, Observer, Outcome, Pit, Position, Rules, Side,
    Start, Turn,
};

/// Declares [`AnyPosition`], its `From` and `new`, and the macro `each!`, which runs an expression
/// on whichever position is inside.
///
/// Each position type is listed with the pattern of the family and game that it serves. The first
/// pattern that fits is taken.
macro_rules! families {
    ($($family:ident: $serves:pat,)+) => {
        /// A position of any family. A search matches on it once, at its root.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "one variant for each type of position")]
        pub enum AnyPosition {
            $($family($family),)+
        }

        $(impl From<$family> for AnyPosition {
            fn from(position: $family) -> AnyPosition {
                AnyPosition::$family(position)
            }
        })+

        impl AnyPosition {
            /// The position a game starts from, not yet settled.
            pub(crate) fn new(rules: &Rules, start: &Start) -> Result<AnyPosition, BadPosition> {
                match (rules.family(), rules.game()) {
                    $($serves => Ok(AnyPosition::$family(match start {
                        Start::Opening { deal } => $family::opening(rules, *deal),
                        Start::Board(board) => $family::from_board(rules, board)?,
                    })),)+
                }
            }
        }

        macro_rules! each {
            ($any:expr, $position:ident => $body:expr) => {
                match $any {
                    $(AnyPosition::$family($position) => $body,)+
                }
            };
        }
    };
}

families! {
    Kalah: (Family::Kalah, _),
    Oware: (Family::Oware, _),
    Sungka: (Family::Sungka, _),
    Toguz: (Family::Toguz, GameId::Toguz),
    Namnam: (Family::Namnam, _),
    Bao: (Family::Bao, _),
    Omweso: (Family::Omweso, _),
    Bestemshe: (Family::Toguz, _),
    Pallanguzhi: (Family::Pallanguzhi, _),
    Oanquan: (Family::Oanquan, _),
}

impl AnyPosition {
    /// Whose choice is due; `None` once the game or round is over.
    pub fn turn(&self) -> Option<Turn> {
        each!(self, position => position.turn())
    }

    /// How the game or round ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        each!(self, position => position.outcome())
    }

    /// The stones and marks.
    pub fn board(&self) -> Board {
        each!(self, position => position.board())
    }

    /// South's store and North's.
    pub fn stores(&self) -> [u8; 2] {
        each!(self, position => position.stores())
    }

    /// See [`Position::scores`].
    pub fn scores(&self) -> [i32; 2] {
        each!(self, position => position.scores())
    }

    /// See [`Position::key`].
    pub fn key(&self) -> u64 {
        each!(self, position => position.key())
    }

    /// Every legal move, as a token and the pit it starts from.
    pub fn legal(&self) -> Vec<(String, Option<Pit>)> {
        each!(self, position => (position.moves().into_iter())
            .map(|chosen| (position.token(chosen), position.origin(chosen)))
            .collect())
    }

    /// Why no move can start from a pit, or `None` if one can.
    pub fn refusal(&self, pit: Pit) -> Option<Illegal> {
        if pit.index() >= self.board().shape().pits_per_side() {
            return Some(Illegal::Notation);
        }
        each!(self, position => position.refusal(pit))
    }

    /// Counts the sequences of exactly `depth` moves. Repetition is ignored.
    pub fn perft(&self, depth: u32) -> u64 {
        each!(self, position => perft(position, depth))
    }

    /// Plays a move and returns its token as this crate writes it.
    pub(crate) fn play(
        &mut self,
        token: &str,
        observer: &mut impl Observer,
    ) -> Result<String, Illegal> {
        each!(self, position => {
            let chosen = position.parse(token)?;
            let token = position.token(chosen);
            position.play(chosen, observer);
            Ok(token)
        })
    }

    pub(crate) fn settle(&mut self, observer: &mut impl Observer) {
        each!(self, position => position.settle(observer));
    }

    pub(crate) fn repetition_limit(&self) -> Option<u8> {
        each!(self, position => position.repetition_limit())
    }

    pub(crate) fn progress(&self) -> [u8; 2] {
        each!(self, position => position.progress())
    }

    pub(crate) fn for_repetition(&self) -> AnyPosition {
        each!(self, position => position.for_repetition().into())
    }

    pub(crate) fn end_by_repetition(&mut self, observer: &mut impl Observer) {
        each!(self, position => position.end_by_repetition(observer));
    }

    pub(crate) fn count_out(&self) -> Option<[u8; 2]> {
        each!(self, position => position.count_out())
    }

    pub(crate) fn decided(&self) -> Option<Side> {
        each!(self, position => position.decided())
    }

    pub(crate) fn next_round(&self, rules: &Rules, opened: Turn) -> Result<AnyPosition, Outcome> {
        each!(self, position => position.next_round(rules, opened).map(AnyPosition::from))
    }
}
