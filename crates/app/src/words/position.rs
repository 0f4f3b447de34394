//! Where in a game the board is, by the turn numbers of the list of moves.

use mancala_records::notation;
use mancala_rules::{Game, Side, Turn};

use super::{Names, move_value, score};
use crate::text::sentences;
use crate::view::move_list::TurnNumber;
use crate::{about, t};

/// A message about the turn that is being played after `played` moves of `game`.
pub(crate) fn turn_of(id: &str, game: &Game, played: usize) -> String {
    let number = TurnNumber::at(game, played);
    let name = game.rules().game().name();
    let total = number.total(game);
    t!(id, game = name, round = number.round, turn = number.turn, total = total)
}

/// Where a step or a jump to the end of `game` has led, with the score as `first` would put it.
pub(crate) fn whereabouts(names: &Names, game: &Game, first: Side) -> String {
    let played = game.plies().len();
    let place = match game.plies().last() {
        Some(last) => {
            let TurnNumber { round, turn } = TurnNumber::at(game, played);
            let written = notation(game, played - 1);
            let is_secret = game.turn() == Some(Turn::Blind);
            let id = if is_secret { "went-to-secret" } else { "went-to-turn" };
            about!(names, last.mover(), id, round = round, turn = turn, move = move_value(&written))
        }
        None => t!("went-to-start"),
    };
    sentences([place, score(names, game.rules(), &game.board(), first)])
}
