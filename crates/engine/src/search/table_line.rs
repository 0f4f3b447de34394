//! The line of a position that the endgame tables decide. No search runs there to find one.

use std::ops::ControlFlow;

use mancala_rules::Side;

use super::evaluator::Evaluator;
use crate::family::{MoveIndex, Node};

/// The most moves that are read from the tables.
const LONGEST: usize = 12;

/// Best play from a node for as long as the tables prove its value and no position repeats.
pub(super) fn table_line<N: Node>(evaluator: &Evaluator, mut node: N) -> Vec<MoveIndex> {
    let (mut line, mut seen) = (Vec::new(), Vec::new());
    while line.len() < LONGEST
        && node.result().is_none()
        && evaluator.evaluate(&node, Side::South, 1).proved
        && !seen.contains(&node.key())
        && let Some((index, child)) = best_proved_child(evaluator, &node)
    {
        seen.push(node.key());
        line.push(index);
        node = child;
    }
    line
}

fn best_proved_child<N: Node>(evaluator: &Evaluator, node: &N) -> Option<(MoveIndex, N)> {
    let (mut best, mut best_score, mut index) = (None, i32::MIN, 0);
    node.for_each_child(|child| {
        let value = evaluator.evaluate(child, node.mover(), 1);
        if value.proved && value.score > best_score {
            best = Some((index, *child));
            best_score = value.score;
        }
        index += 1;
        ControlFlow::Continue(())
    });
    best
}
