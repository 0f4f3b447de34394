//! Which stone is where. Each keeps its look for as long as it is on the table.

use mancala_art::Sheet;
use mancala_rules::{Board, Place, Shape, Side};

/// A position in a pile, counting from 0 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Berth {
    pub(super) place: Place,
    pub(super) slot: usize,
}

/// When a stone moves, in milliseconds from the start of a motion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Timing {
    pub(super) leaves: f32,
    pub(super) lands: f32,
    /// How much later than the first stone of a handful the last one goes.
    pub(super) stagger: f32,
}

impl Timing {
    /// The way of the `nth` of `count` stones.
    fn flight(self, from: Berth, nth: usize, count: usize) -> Flight {
        let delay = self.stagger * nth as f32 / count as f32;
        Flight { from, leaves: self.leaves + delay, lands: self.lands + delay }
    }
}

/// A stone's way to its berth. It is in that berth's pile from the start of the flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flight {
    pub(super) from: Berth,
    pub(super) leaves: f32,
    pub(super) lands: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stone {
    pub(super) look: u32,
    pub(super) flight: Option<Flight>,
}

/// The stones of every place, bottom first.
pub(super) struct Stones {
    pub(super) piles: Vec<(Place, Vec<Stone>)>,
    made: u32,
}

impl Stones {
    pub(super) fn new(board: &Board) -> Stones {
        let piles = places(board.shape()).map(|place| (place, Vec::new())).collect();
        let mut stones = Stones { piles, made: 0 };
        stones.arrange(board, None);
        stones
    }

    fn pile(&mut self, place: Place) -> &mut Vec<Stone> {
        let found = self.piles.iter_mut().find(|pile| pile.0 == place);
        &mut found.expect("events keep to their board").1
    }

    /// Moves stones from the top of one pile to the top of another.
    pub(super) fn transfer(&mut self, from: Place, to: Place, count: u8, timing: Timing) {
        for nth in 0..count {
            let source = self.pile(from);
            let Some(stone) = source.pop() else { return };
            let from = Berth { place: from, slot: source.len() };
            let flight = timing.flight(from, nth.into(), count.into());
            self.pile(to).push(Stone { flight: Some(flight), ..stone });
        }
    }

    /// Matches a board by moving as few stones as it can: at once, or with a timing.
    pub(super) fn arrange(&mut self, board: &Board, timing: Option<Timing>) {
        let mut spare = Vec::new();
        for (place, pile) in &mut self.piles {
            while pile.len() > board.count(*place).into() {
                let from = Berth { place: *place, slot: pile.len() - 1 };
                spare.extend(pile.pop().map(|stone| (from, stone.look)));
            }
        }
        // In this order, each player's pits are refilled from the top of their own store.
        let count = spare.len();
        let mut spare = spare.into_iter().enumerate().map(|(nth, (from, look))| Stone {
            look,
            flight: timing.map(|timing| timing.flight(from, nth, count)),
        });
        for (place, pile) in &mut self.piles {
            while pile.len() < board.count(*place).into() {
                pile.push(spare.next().unwrap_or_else(|| {
                    // These strides spread the looks evenly, yet fill no two pits alike.
                    self.made += 1;
                    Stone { look: (self.made * 7 + self.made / 7 * 4) % Sheet::LOOKS, flight: None }
                }));
            }
        }
    }

    /// Brings every stone to rest.
    pub(super) fn settle(&mut self) {
        self.piles.iter_mut().flat_map(|(_, pile)| pile).for_each(|stone| stone.flight = None);
    }
}

/// Everywhere stones can be, hands last.
pub(super) fn places(shape: Shape) -> impl Iterator<Item = Place> {
    let [south, north] = Side::ALL;
    let others = [Place::Store(south), Place::Store(north), Place::Hand(south), Place::Hand(north)];
    shape.pits().map(Place::Pit).chain(others)
}
