//! Whole turns. In the relay games one turn can be dozens of moves long, which is beyond a search
//! that must also weigh the replies. So the richest chains of extra turns are found first, by
//! trying them all, and the search then judges each as if it were one move.

use std::ops::ControlFlow;

use mancala_rules::{Game, Side, Turn};

use crate::family::{MoveIndex, Node, with_node};
use crate::moves::take_back;
use crate::score::seen_by;

/// A search for the richest chain that begins with each move.
pub(crate) trait ChainSearch {
    /// Looks at about so many more positions. Returns how many, or `None` if none are left.
    fn resume(&mut self, nodes: u64) -> Option<u64>;

    /// The richest so far, as indices among the legal moves.
    fn richest(&self) -> Vec<&[MoveIndex]>;
}

/// The search for chains that begin with one of `first_moves`, if any of those earns another move.
pub(crate) fn search(game: &Game, first_moves: &[String]) -> Option<Box<dyn ChainSearch>> {
    with_node!(game.rules().game(), N => Trails::<N>::boxed(game, first_moves))
}

/// Chains in notation. Each is cut short where a choice would not be the mover's own.
pub(crate) fn write(chains: &[&[MoveIndex]], game: &mut Game) -> Vec<Vec<String>> {
    let (turn, round) = (game.turn(), game.round());
    let write = |indices: &[MoveIndex]| {
        let mut tokens = Vec::new();
        for &index in indices {
            if (game.turn(), game.round()) != (turn, round) {
                break;
            }
            let token = game.legal().swap_remove(index.into());
            game.play(&token).expect("the move is legal");
            tokens.push(token);
        }
        take_back(game, tokens.len());
        tokens
    };
    chains.iter().copied().map(write).filter(|tokens| tokens.len() > 1).collect()
}

/// A depth-first search of what can follow one first move.
struct Trail<N> {
    /// Positions still to go on from, each with the length of its chain and the last move of it.
    waiting: Vec<(N, usize, MoveIndex)>,
    chain: Vec<MoveIndex>,
    richest: (i32, Vec<MoveIndex>),
}

impl<N: Node> Trail<N> {
    fn resume(&mut self, side: Side, nodes: u64) -> u64 {
        let mut seen = 0;
        while seen < nodes
            && let Some((node, length, last)) = self.waiting.pop()
        {
            self.chain.truncate(length - 1);
            self.chain.push(last);
            let mut index = 0;
            node.for_each_child(|child| {
                let lead = seen_by(side, child.lead());
                if goes_on(child, side) {
                    self.waiting.push((*child, length + 1, index));
                } else if lead > self.richest.0 {
                    self.richest = (lead, [&self.chain[..], &[index]].concat());
                }
                index += 1;
                ControlFlow::Continue(())
            });
            seen += u64::from(index);
        }
        seen
    }
}

/// Whether the turn of `side` goes on. Games in which positions can repeat have no chains: there a
/// player moves twice only when the other passes, which might go on for ever.
pub(crate) fn goes_on(node: &impl Node, side: Side) -> bool {
    node.result().is_none() && node.mover() == side && node.repetition_limit().is_none()
}

/// The trails take turns, so that each has its share if there is no time to finish.
struct Trails<N> {
    side: Side,
    trails: Vec<Trail<N>>,
    next: usize,
}

impl<N: Node> Trails<N> {
    fn boxed(game: &Game, first_moves: &[String]) -> Option<Box<dyn ChainSearch>> {
        let Some(Turn::Open(side)) = game.turn() else { return None };
        let legal = game.legal();
        let (mut trails, mut index) = (Vec::new(), 0);
        N::of(game.position(), game.rules()).for_each_child(|child| {
            let is_wanted = |token| first_moves.contains(token);
            if goes_on(child, side) && legal.get(usize::from(index)).is_some_and(is_wanted) {
                let (waiting, richest) = (vec![(*child, 1, index)], (i32::MIN, Vec::new()));
                trails.push(Trail { waiting, chain: Vec::new(), richest });
            }
            index += 1;
            ControlFlow::Continue(())
        });
        if trails.is_empty() { None } else { Some(Box::new(Trails { side, trails, next: 0 })) }
    }
}

impl<N: Node> ChainSearch for Trails<N> {
    fn resume(&mut self, nodes: u64) -> Option<u64> {
        let count = self.trails.len();
        let mut in_turn = (0..count).map(|offset| (self.next + offset) % count);
        let at = in_turn.find(|&at| !self.trails[at].waiting.is_empty())?;
        self.next = at + 1;
        Some(self.trails[at].resume(self.side, nodes))
    }

    fn richest(&self) -> Vec<&[MoveIndex]> {
        self.trails.iter().map(|trail| &trail.richest.1[..]).collect()
    }
}

#[cfg(test)]
mod tests;
