//! The board in words, for those who cannot see it.

use mancala_rules::{Board, Mark, Pit, Place, Side};

use super::{Names, pieces};
use crate::t;

/// Whose a pit is, where it lies and what it holds.
pub(crate) fn pit_label(names: &Names, board: &Board, pit: Pit) -> String {
    let shape = board.shape();
    let id = match (shape.rows(), pit.index() / shape.columns()) {
        (2, _) if board.owner(pit) != pit.side() => "pit-across",
        (2, _) => "pit",
        (_, 0) => "pit-front",
        _ => "pit-back",
    };
    let number = (pit.index() % shape.columns() + 1).to_string();
    let count = pieces(names.game, board.count(Place::Pit(pit)));
    let details = [("pit", &*names.pit(pit)), ("number", &number), ("pieces", &count)];
    let label = names.about(board.owner(pit), id, &details);
    match mark_name(names, board, pit) {
        Some(mark) => t!("pit-with-note", pit = label, note = mark),
        None => label,
    }
}

fn mark_name(names: &Names, board: &Board, pit: Pit) -> Option<String> {
    Some(match board.mark(pit)? {
        Mark::Tuzdyk => names.phrase(!pit.side(), "mark-tuzdyk", &[]),
        Mark::House => t!("mark-house"),
        Mark::Blocked => t!("mark-blocked"),
        _ => t!("mark-closed"),
    })
}

/// On four rows the store is no score: it holds the seeds that are yet to be played.
fn keeps_score(board: &Board) -> bool {
    board.shape().rows() == 2
}

/// Whose a store is and what it holds.
pub(crate) fn store_label(names: &Names, board: &Board, side: Side) -> String {
    let id = if keeps_score(board) { "store" } else { "store-reserve" };
    names.about(side, id, &[("pieces", &pieces(names.game, board.stores()[side]))])
}

/// How a player stands: their store, or the seeds they have on the board.
pub(crate) fn tally(board: &Board, side: Side) -> u8 {
    if keeps_score(board) { board.stores()[side] } else { board.half(side).iter().sum() }
}

/// Both tallies, as a sentence.
pub(crate) fn score(names: &Names, board: &Board, first: Side) -> String {
    let [first, second] = [first, !first]
        .map(|side| names.phrase(side, "score-of", &[("count", &tally(board, side).to_string())]));
    t!(if keeps_score(board) { "score" } else { "score-seeds" }, first = first, second = second)
}

/// The whole board, row by row, beginning with `first`'s half.
pub(crate) fn board_reading(names: &Names, board: &Board, first: Side) -> String {
    let shape = board.shape();
    let mut sentences = Vec::new();
    for side in [first, !first] {
        let half: Vec<Pit> = shape.half(side).collect();
        for row in half.chunks(shape.columns()) {
            let counts: Vec<String> = row.iter().map(|&pit| reading(names, board, pit)).collect();
            let (from, to) = (names.pit(row[0]), names.pit(row[row.len() - 1]));
            let details = [("from", &*from), ("to", &to), ("counts", &counts.join(", "))];
            sentences.push(names.about(side, "row-reading", &details));
        }
        if keeps_score(board) || board.stores()[side] > 0 {
            sentences.push(t!("sentence", words = store_label(names, board, side)));
        }
    }
    sentences.join(" ")
}

fn reading(names: &Names, board: &Board, pit: Pit) -> String {
    let count = board.count(Place::Pit(pit));
    let owner = board.owner(pit);
    let conquered = || (owner != pit.side()).then(|| names.phrase(owner, "mark-conquered", &[]));
    match mark_name(names, board, pit).or_else(conquered) {
        Some(note) => t!("count-with-note", count = count, note = note),
        None => count.to_string(),
    }
}
