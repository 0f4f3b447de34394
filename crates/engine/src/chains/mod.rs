//! Whole turns. In the relay games one turn can be dozens of moves long, which is beyond a search
//! that must also weigh the replies. So the richest chains of extra turns are found first, by
//! trying them all, and the search then judges each as if it were one move.

use std::ops::ControlFlow;

use mancala_rules::{Game, Side, Turn};

use crate::family::{Node, Place, with_node};
use crate::score::seen_by;

/// A hunt for the richest chain that begins with each move.
pub(crate) trait Hunt {
    /// Looks at about so many more positions. Returns how many, or `None` if none are left.
    fn resume(&mut self, nodes: u64) -> Option<u64>;

    /// The richest so far, as places among the legal moves.
    fn richest(&self) -> Vec<&[Place]>;
}

/// The hunt in a game's position, if any move there earns another.
pub(crate) fn hunt(game: &Game) -> Option<Box<dyn Hunt>> {
    with_node!(game.rules().family(), N => Trails::<N>::boxed(game))
}

/// The richest chains in notation. Each is cut short where a choice would not be the mover's own.
pub(crate) fn write(hunt: &dyn Hunt, game: &mut Game) -> Vec<Vec<String>> {
    let (turn, round) = (game.turn(), game.round());
    let write = |places: &[Place]| {
        let mut tokens = Vec::new();
        for &place in places {
            if (game.turn(), game.round()) != (turn, round) {
                break;
            }
            let token = game.legal().swap_remove(place.into());
            game.play(&token).expect("the move is legal");
            tokens.push(token);
        }
        tokens.iter().for_each(|_| drop(game.undo()));
        tokens
    };
    hunt.richest().into_iter().map(write).filter(|tokens| tokens.len() > 1).collect()
}

/// A depth-first search of what can follow one first move.
struct Trail<N> {
    /// Positions still to go on from, each with the length of its chain and the last move of it.
    waiting: Vec<(N, usize, Place)>,
    chain: Vec<Place>,
    richest: (i32, Vec<Place>),
}

impl<N: Node> Trail<N> {
    fn resume(&mut self, side: Side, nodes: u64) -> u64 {
        let mut seen = 0;
        while seen < nodes
            && let Some((node, length, last)) = self.waiting.pop()
        {
            self.chain.truncate(length - 1);
            self.chain.push(last);
            let mut place = 0;
            node.for_each_child(|child| {
                let lead = seen_by(side, child.lead());
                if goes_on(child, side) {
                    self.waiting.push((*child, length + 1, place));
                } else if lead > self.richest.0 {
                    self.richest = (lead, [&self.chain[..], &[place]].concat());
                }
                place += 1;
                ControlFlow::Continue(())
            });
            seen += u64::from(place);
        }
        seen
    }
}

/// Where positions can repeat, a player moves twice only by a pass, and might do so for ever.
fn goes_on(node: &impl Node, side: Side) -> bool {
    node.result().is_none() && node.mover() == side && node.repetition_limit().is_none()
}

/// The trails take turns, so that each has its share if there is no time to finish.
struct Trails<N> {
    side: Side,
    trails: Vec<Trail<N>>,
    next: usize,
}

impl<N: Node> Trails<N> {
    fn boxed(game: &Game) -> Option<Box<dyn Hunt>> {
        let Some(Turn::Open(side)) = game.turn() else { return None };
        let (mut trails, mut place) = (Vec::new(), 0);
        N::of(game.position(), game.rules()).for_each_child(|child| {
            if goes_on(child, side) {
                let (waiting, richest) = (vec![(*child, 1, place)], (i32::MIN, Vec::new()));
                trails.push(Trail { waiting, chain: Vec::new(), richest });
            }
            place += 1;
            ControlFlow::Continue(())
        });
        (!trails.is_empty()).then(|| Box::new(Trails { side, trails, next: 0 }) as Box<dyn Hunt>)
    }
}

impl<N: Node> Hunt for Trails<N> {
    fn resume(&mut self, nodes: u64) -> Option<u64> {
        let count = self.trails.len();
        let mut in_turn = (0..count).map(|offset| (self.next + offset) % count);
        let at = in_turn.find(|&at| !self.trails[at].waiting.is_empty())?;
        self.next = at + 1;
        Some(self.trails[at].resume(self.side, nodes))
    }

    fn richest(&self) -> Vec<&[Place]> {
        self.trails.iter().map(|trail| &trail.richest.1[..]).collect()
    }
}

#[cfg(test)]
mod tests;
