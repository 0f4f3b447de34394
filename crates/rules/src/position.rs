//! What every family of games can do.

use std::fmt::Debug;

use smallvec::SmallVec;

use crate::{BadPosition, Board, Illegal, Observer, Outcome, Pit, Rules, Shape, Side, Turn};

/// The legal moves of a position. It allocates only in Omweso, where the choices to reverse can
/// multiply the moves to more than a `u8` can number.
pub type MoveList<M> = SmallVec<[M; 32]>;

/// A position of one family, with the options it is played by. It is small: copy it, then play.
///
/// A position knows nothing of the past. Repetition and rounds belong to
/// [`Game`](crate::Game). Only this crate can implement the trait, so that it can grow.
pub trait Position: Copy + Eq + Debug + Lifecycle {
    /// One whole move, with every choice made in the course of it.
    type Move: Copy + Eq + Debug;

    /// The board this family is played on.
    const SHAPE: Shape;

    /// Whose choice is due; `None` once the game or round is over. Turns need not alternate.
    fn turn(&self) -> Option<Turn>;

    /// How the game or round ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The counts of one half's pits, by index.
    fn half(&self, side: Side) -> &[u8];

    /// South's store and North's.
    fn stores(&self) -> [u8; 2];

    /// What South and North have won so far. These are the stores, except in Ô ăn quan, where
    /// mandarins and loans count too.
    #[inline]
    fn scores(&self) -> [i32; 2] {
        self.stores().map(i32::from)
    }

    /// The legal moves. Empty when the game is over, and when an Omweso set-up is due.
    fn moves(&self) -> MoveList<Self::Move>;

    /// Plays a move from [`moves`](Position::moves) or [`parse`](Position::parse), telling
    /// `observer` what happens. Any other move leaves a meaningless position, or panics.
    fn play(&mut self, chosen: Self::Move, observer: &mut impl Observer);

    /// Visits each legal move with the position it leads to, in the order of
    /// [`moves`](Position::moves). Families that must play a move to know that it is legal do
    /// so only once here.
    #[inline]
    fn for_each_child(&self, mut visit: impl FnMut(Self::Move, &Self)) {
        for chosen in self.moves() {
            let mut child = *self;
            child.play(chosen, &mut ());
            visit(chosen, &child);
        }
    }

    /// A hash of everything that bears on future play except the options, stores included.
    /// It is the same on every platform.
    fn key(&self) -> u64;

    /// Which occurrence of this position ends the game, if any does.
    #[inline]
    fn repetition_limit(&self) -> Option<u8> {
        None
    }

    /// Numbers that never return to an earlier value within a round, so that no position can come
    /// round again once they have changed. In most games the stores serve.
    #[inline]
    fn progress(&self) -> [u8; 2] {
        self.stores()
    }

    /// This position without what the repetition rule ignores. Two positions repeat each other
    /// if these are equal.
    #[inline]
    fn for_repetition(&self) -> Self {
        *self
    }

    /// Ends the game because this position has reached its
    /// [`repetition_limit`](Position::repetition_limit).
    fn end_by_repetition(&mut self, _observer: &mut impl Observer) {}

    /// The stones and marks.
    fn board(&self) -> Board;

    /// The pit a move starts from, if it has one.
    fn origin(&self, chosen: Self::Move) -> Option<Pit>;

    /// A legal move in notation.
    fn token(&self, chosen: Self::Move) -> String;

    /// The legal move that a token names.
    ///
    /// # Errors
    ///
    /// If it names no move, or an illegal one.
    fn parse(&self, token: &str) -> Result<Self::Move, Illegal>;

    /// Why no move can start from a pit, or `None` if one can. A pit that this board does not
    /// have gives [`Illegal::Notation`].
    fn refusal(&self, pit: Pit) -> Option<Illegal>;
}

/// What only [`Game`](crate::Game) asks of a position: starting, settling and going on to the next
/// round. Other crates cannot name this trait, so they cannot implement [`Position`] either.
pub trait Lifecycle: Sized {
    /// The start of a game. `deal` seeds the stones if the rules ask for a random start.
    fn opening(rules: &Rules, deal: u32) -> Self;

    /// A position that someone set up. It must be [settled](Lifecycle::settle) before play.
    fn from_board(rules: &Rules, board: &Board) -> Result<Self, BadPosition>;

    /// Applies what follows without a move: an ending, or a pass.
    fn settle(&mut self, observer: &mut impl Observer);

    /// The stores if the players agreed to stop here and count, in a family whose players do.
    fn count_out(&self) -> Option<[u8; 2]> {
        None
    }

    /// Who must win this round however it goes on, in a family that plays on after that is known.
    fn decided(&self) -> Option<Side> {
        None
    }

    /// After a finished round of a match, the next one, or else the outcome of the match.
    /// `opened` is the turn that the finished round began with.
    fn next_round(&self, _rules: &Rules, _opened: Turn) -> Result<Self, Outcome> {
        unreachable!("only games with rounds or sets play matches")
    }
}

/// Counts the sequences of exactly `depth` moves. Repetition is ignored.
pub(crate) fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.moves().len() as u64,
        _ => {
            let mut count = 0;
            position.for_each_child(|_, child| count += perft(child, depth - 1));
            count
        }
    }
}
