//! In games with relays or chains of extra turns, the first turn can win most of the stones. The
//! ladder's opponents hold back in it, so that the other player gets a game.

use std::ops::ControlFlow;

use mancala_rules::{Game, Side, Start, Turn};

use crate::STONE;
use crate::chains::goes_on;
use crate::family::{Node, is_set_up_due, with_node};
use crate::score::seen_by;

/// A first turn ends with a lead of at most this part of all the stones.
const PART_OF_STONES: i32 = 6;

/// In the first turn of `side`, the moves that can end it with a modest lead or, if none can,
/// those that take the least. Any other time, all the moves.
pub(crate) fn modest_moves(game: &mut Game, side: Side, tokens: Vec<String>) -> Vec<String> {
    if !is_first_turn(game, side) {
        return tokens;
    }
    let modest = game.board().total() as i32 / PART_OF_STONES * STONE;
    let mut excess = |token: &String| {
        game.play(token).expect("the move is legal");
        let (ply, rules) = (game.undo().expect("a move was played"), game.rules());
        with_node!(rules.game(), N => least_excess(&N::of(ply.after(), rules), side, modest))
    };
    let excesses: Vec<_> = tokens.iter().map(&mut excess).collect();
    let least = excesses.iter().min();
    let modest = tokens.into_iter().zip(&excesses).filter(|&(_, excess)| Some(excess) == least);
    modest.map(|(token, _)| token).collect()
}

/// Set-ups and secret choices come before the first turn.
fn is_first_turn(game: &Game, side: Side) -> bool {
    let earlier = game.plies().iter().rev().skip_while(|ply| ply.turn() == Turn::Open(side));
    let mut own = earlier.filter(|ply| ply.turn() == Turn::Open(side));
    matches!(game.start(), Start::Opening { .. }) && own.all(|ply| is_set_up_due(ply.before()))
}

/// How far beyond `modest` the lead of `side` must go before their turn ends. The search stops
/// where it does, since a lead only grows within a turn.
fn least_excess<N: Node>(node: &N, side: Side, modest: i32) -> i32 {
    let excess = seen_by(side, node.lead()) - modest;
    if excess > 0 || !goes_on(node, side) {
        return excess.max(0);
    }
    let mut least = i32::MAX;
    node.for_each_child(|child| {
        least = least.min(least_excess(child, side, modest));
        if least == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    least
}
