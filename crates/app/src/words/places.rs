//! The board in words, for those who cannot see it.

use mancala_rules::{Board, GameId, Mark, Pit, Place, Side};

use super::Names;
use crate::text::{list, sentences};
use crate::{about, t};

/// Whose a pit is, where it lies and what it holds.
pub(crate) fn pit_label(names: &Names, board: &Board, pit: Pit) -> String {
    let shape = board.shape();
    let id = match (shape.rows(), pit.index() / shape.columns()) {
        (2, _) if board.owner(pit) != pit.side() => "pit-across",
        (2, _) => "pit",
        (_, 0) => "pit-front",
        _ => "pit-back",
    };
    let (number, count) = (pit.index() % shape.columns() + 1, board.count(Place::Pit(pit)));
    let label =
        about!(names, board.owner(pit), id, pit = names.pit(pit), number = number, count = count);
    match mark(board, pit) {
        Some((side, mark)) => list([label, about!(names, side, format!("mark-{mark}"))]),
        None => label,
    }
}

/// Whose the mark on a pit is, and its identifier.
fn mark(board: &Board, pit: Pit) -> Option<(Side, &'static str)> {
    let mark = board.mark(pit)?;
    Some((if mark == Mark::Tuzdyk { !pit.side() } else { pit.side() }, mark.name()))
}

/// Whose a store is and what it holds.
pub(crate) fn store_label(names: &Names, board: &Board, side: Side) -> String {
    let id = if names.game.stores_keep_score() { "store" } else { "reserve" };
    about!(names, side, id, count = board.stores()[side])
}

/// How a player stands: their store, or the seeds they have on the board.
pub(crate) fn tally(game: GameId, board: &Board, side: Side) -> u8 {
    if game.stores_keep_score() { board.stores()[side] } else { board.half(side).iter().sum() }
}

/// What the tallies count, unless they are the score.
pub(crate) fn tally_label(game: GameId) -> Option<String> {
    (!game.stores_keep_score()).then(|| t!("tally-seeds"))
}

/// Both tallies on a board, as a sentence.
pub(crate) fn score(names: &Names, board: &Board, first: Side) -> String {
    counts(names, Side::ALL.map(|side| tally(names.game, board, side)), first)
}

/// South's tally and North's, as a sentence that begins with `first`'s.
pub(crate) fn counts(names: &Names, tallies: [u8; 2], first: Side) -> String {
    let id = if names.game.stores_keep_score() { "score" } else { "score-seeds" };
    about!(names, first, id, count = tallies[first], rival_count = tallies[!first])
}

/// The whole board, row by row, beginning with `first`'s half.
pub(crate) fn board_reading(names: &Names, board: &Board, first: Side) -> String {
    let shape = board.shape();
    let mut told = Vec::new();
    for side in [first, !first] {
        let half: Vec<Pit> = shape.half(side).collect();
        for row in half.chunks(shape.columns()) {
            let counts = list(row.iter().map(|&pit| reading(names, board, pit)));
            let (from, to) = (names.pit(row[0]), names.pit(row[row.len() - 1]));
            told.push(about!(names, side, "row-reading", from = from, to = to, counts = counts));
        }
        let count = board.stores()[side];
        if names.game.stores_keep_score() || count > 0 {
            let id =
                if names.game.stores_keep_score() { "store-reading" } else { "reserve-reading" };
            told.push(about!(names, side, id, count = count));
        }
    }
    sentences(told)
}

fn reading(names: &Names, board: &Board, pit: Pit) -> String {
    let (count, owner) = (board.count(Place::Pit(pit)), board.owner(pit));
    match mark(board, pit) {
        Some((side, mark)) => about!(names, side, format!("mark-{mark}.counted"), count = count),
        None if owner != pit.side() => about!(names, owner, "count-conquered", count = count),
        None => count.to_string(),
    }
}
