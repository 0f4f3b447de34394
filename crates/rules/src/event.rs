//! What a move does, step by step. Animation, previews and spoken moves are all made from this.

use crate::listed::listed;
use crate::{Outcome, Pit, Side};

/// Somewhere stones can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    /// A pit.
    Pit(Pit),
    /// A player's store. In Bao and Omweso it holds the seeds that are not yet in play.
    Store(Side),
    /// The hand a player sows with. It is empty once a move is over.
    Hand(Side),
}

/// A decision that a player makes within a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// The pit the move starts from.
    Pit,
    /// Sow clockwise.
    Clockwise,
    /// Sow anticlockwise.
    Anticlockwise,
    /// Bring captured seeds in at the player's left kichwa.
    LeftKichwa,
    /// Bring captured seeds in at the player's right kichwa.
    RightKichwa,
    /// Stop in the house.
    Stop,
    /// Lift the house and go on.
    Safari,
    /// Decline a reverse capture.
    Forward,
    /// Sow backwards, to capture.
    Reverse,
}

listed!(Choice {
    Pit => "pit",
    Clockwise => "clockwise",
    Anticlockwise => "anticlockwise",
    LeftKichwa => "left-kichwa",
    RightKichwa => "right-kichwa",
    Stop => "stop",
    Safari => "safari",
    Forward => "forward",
    Reverse => "reverse",
});

/// One step of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line explains its fields")]
pub enum Event {
    /// `by` decides something, and `pit` is the one to point at to say so.
    ///
    /// Two legal moves have the same events up to a `Choose` in which they differ, and there
    /// they point at different pits. An interface can so ask each question as it arises.
    /// Where never-ending moves are illegal, one answer may be all that is left.
    Choose { by: Side, choice: Choice, pit: Pit },
    /// `by` takes stones in hand to begin sowing.
    Lift { by: Side, from: Place, count: u8 },
    /// `by` takes up a pit and sows on. It is the one where the last stone fell or, in Pallanguzhi
    /// and Ô ăn quan, the next.
    Relay { by: Side, pit: Pit, count: u8 },
    /// One stone falls from the hand of `by`.
    Drop { by: Side, into: Place },
    /// `by` wins stones from a pit, for their store or, to be sown again, their hand.
    Capture { by: Side, pit: Pit, count: u8, into: Place },
    /// The stone that just fell in a tuzdyk goes to the store of its owner, `to`.
    Toll { pit: Pit, to: Side },
    /// Stones still in play when the game ends go to the store of `to`.
    Collect { from: Place, count: u8, to: Side },
    /// While both players sow at once, the drops up to the next tick fall together.
    Tick,
    /// The last stone fell in the player's store, and they move again.
    ExtraTurn(Side),
    /// The player's turn goes by without a move.
    Pass(Side),
    /// A capture is cancelled because it would leave this side with nothing.
    Spared(Side),
    /// The pit becomes a tuzdyk of the player across the board.
    Tuzdyk(Pit),
    /// The pit is no longer a house.
    HouseLost(Pit),
    /// This pit, or none, is now blocked by takasia.
    Blocked(Option<Pit>),
    /// The players exchange rows and stores, by the pie rule.
    Swap,
    /// The move would never end. Every stone goes back to where it was before the move.
    Annul,
    /// The game, or the round, is over.
    End(Outcome),
    /// The hand is empty and so is this pit, the next. What lies beyond it is captured, if
    /// anything does.
    Gap(Pit),
    /// The turn ends because the next square is this mandarin square, which is not empty.
    Halt(Pit),
    /// The turn ends because the mandarin on this square is too young to be captured.
    YoungMandarin(Pit),
    /// `by` captures the mandarin on `pit`. Any stones there follow in a [`Event::Capture`].
    Mandarin { by: Side, pit: Pit },
    /// `to` borrows stones from the other store, and owes them.
    Loan { to: Side, count: u8 },
    /// A player whose row is empty puts one stone from their store in this pit of it.
    Refill(Pit),
}

impl Event {
    /// The stones this event moves, if any: from where, to where, and how many.
    pub const fn transfer(self) -> Option<(Place, Place, u8)> {
        Some(match self {
            Event::Lift { by, from, count } => (from, Place::Hand(by), count),
            Event::Relay { by, pit, count } => (Place::Pit(pit), Place::Hand(by), count),
            Event::Drop { by, into } => (Place::Hand(by), into, 1),
            Event::Capture { pit, count, into, .. } => (Place::Pit(pit), into, count),
            Event::Toll { pit, to } => (Place::Pit(pit), Place::Store(to), 1),
            Event::Collect { from, count, to } => (from, Place::Store(to), count),
            Event::Loan { to, count } => (Place::Store(to.opponent()), Place::Store(to), count),
            Event::Refill(pit) => (Place::Store(pit.side()), Place::Pit(pit), 1),
            _ => return None,
        })
    }
}

/// Watches a move. `()` sees nothing and costs nothing; a `Vec<Event>` keeps it all.
///
/// ```
/// use mancala_rules::{AnyPosition, Event, Game, Observer, Position, Rules};
///
/// struct Drops(u32);
///
/// impl Observer for Drops {
///     fn see(&mut self, event: Event) {
///         self.0 += u32::from(matches!(event, Event::Drop { .. }));
///     }
/// }
///
/// let game = Game::opening(Rules::default());
/// let AnyPosition::Kalah(mut position) = *game.position() else { unreachable!() };
/// let mut drops = Drops(0);
/// position.play(position.parse("C")?, &mut drops);
/// assert_eq!(drops.0, 4);
/// # Ok::<(), mancala_rules::Illegal>(())
/// ```
pub trait Observer {
    /// Called for each event, in order.
    fn see(&mut self, event: Event);
}

impl Observer for () {
    #[inline(always)]
    fn see(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn see(&mut self, event: Event) {
        self.push(event);
    }
}
