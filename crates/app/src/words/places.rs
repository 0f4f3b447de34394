//! The board in words, for those who cannot see it.

use mancala_rules::{Board, GameId, Mark, Pit, Place, Rules, Side};

use super::Names;
use crate::text::{list, sentences};
use crate::{about, t};

/// Whose a pit is, where it lies and what it holds.
pub(crate) fn pit_label(names: &Names, board: &Board, pit: Pit) -> String {
    let shape = board.shape();
    if shape.is_end(pit) {
        return end_square("end-square", names, board, pit);
    }
    let id = match (shape.rows(), pit.index() / shape.columns()) {
        (2, _) if board.owner(pit) != pit.side() => "pit-across",
        (2, _) => "pit",
        (_, 0) => "pit-front",
        _ => "pit-back",
    };
    let number = pit.index() % shape.columns() + 1;
    let count = board.count(Place::Pit(pit));
    let label =
        about!(names, board.owner(pit), id, pit = names.pit(pit), number = number, count = count);
    match mark(board, pit) {
        Some((side, mark)) => list([label, about!(names, side, format!("mark-{mark}"))]),
        None => label,
    }
}

/// A message about a mandarin square and what it holds.
fn end_square(id: &str, names: &Names, board: &Board, pit: Pit) -> String {
    let (count, mandarins) = (board.count(Place::Pit(pit)), board.mandarins(Place::Pit(pit)));
    about!(names, pit.side(), id, pit = names.pit(pit), count = count, mandarins = mandarins)
}

/// How many stones a player owes the other.
pub fn owed(board: &Board, side: Side) -> u16 {
    let owes = (board.debt() > 0) == (side == Side::South);
    if owes { board.debt().unsigned_abs() } else { 0 }
}

/// A number with a true minus sign.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

/// Whose the mark on a pit is, and its identifier.
fn mark(board: &Board, pit: Pit) -> Option<(Side, &'static str)> {
    let mark = board.mark(pit)?;
    Some((if mark == Mark::Tuzdyk { !pit.side() } else { pit.side() }, mark.name()))
}

/// Whose a store is and what it holds.
pub(crate) fn store_label(names: &Names, board: &Board, side: Side) -> String {
    let id = if names.game.stores_keep_score() { "store" } else { "reserve" };
    let count = board.stores()[side];
    let mandarins = board.mandarins(Place::Store(side));
    let label = about!(names, side, id, count = count, mandarins = mandarins);
    match owed(board, side) {
        0 => label,
        count => list([label, t!("store-debt", count = count)]),
    }
}

/// How South and North stand: their scores, or the seeds they have on the board.
pub(crate) fn tallies(rules: &Rules, board: &Board) -> [i32; 2] {
    if rules.game().stores_keep_score() {
        return board.scores(rules);
    }
    Side::ALL.map(|side| board.half(side).iter().copied().map(i32::from).sum())
}

/// Who owes stones, if anyone does, as a sentence.
pub(super) fn debt(names: &Names, board: &Board) -> Option<String> {
    let debtor = Side::ALL.into_iter().find(|&side| owed(board, side) > 0)?;
    Some(about!(names, debtor, "debt", count = owed(board, debtor)))
}

/// What the tallies count, unless they are the score.
pub(crate) fn tally_label(game: GameId) -> Option<String> {
    (!game.stores_keep_score()).then(|| t!("tally-seeds"))
}

/// Both tallies on a board, as a sentence.
pub(crate) fn score(names: &Names, rules: &Rules, board: &Board, first: Side) -> String {
    counts(names, tallies(rules, board), first)
}

/// South's tally and North's, as a sentence that begins with `first`'s.
pub(crate) fn counts(names: &Names, tallies: [i32; 2], first: Side) -> String {
    let id = if names.game.stores_keep_score() { "score" } else { "score-seeds" };
    about!(names, first, id, count = tallies[first], rival_count = tallies[!first])
}

/// The whole board, row by row, beginning with `first`'s half.
pub(crate) fn board_reading(names: &Names, board: &Board, first: Side) -> String {
    let shape = board.shape();
    let mut told = Vec::new();
    for side in [first, !first] {
        let half: Vec<Pit> = shape.half(side).filter(|&pit| !shape.is_end(pit)).collect();
        for row in half.chunks(shape.columns()) {
            let counts = list(row.iter().map(|&pit| reading(names, board, pit)));
            let (from, to) = (names.pit(row[0]), names.pit(row[row.len() - 1]));
            told.push(about!(names, side, "row-reading", from = from, to = to, counts = counts));
        }
        told.extend(shape.end(side).map(|pit| end_square("end-square-reading", names, board, pit)));
        let count = board.stores()[side];
        let mandarins = board.mandarins(Place::Store(side));
        if names.game.stores_keep_score() || count > 0 {
            let id =
                if names.game.stores_keep_score() { "store-reading" } else { "reserve-reading" };
            told.push(about!(names, side, id, count = count, mandarins = mandarins));
        }
    }
    told.extend(debt(names, board));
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
