//! Taking a game back, or along a line of moves.

use mancala_rules::Game;

/// Takes back every move after the first `kept`.
pub(crate) fn rewind(game: &mut Game, kept: usize) {
    while game.plies().len() > kept {
        game.undo();
    }
}

/// Undoes and plays moves until `game` has exactly those of `line`, or its legal part.
pub(crate) fn follow<'a>(game: &mut Game, line: impl Iterator<Item = &'a str> + Clone) {
    let pairs = game.plies().iter().zip(line.clone());
    let shared = pairs.take_while(|(ply, token)| ply.token() == *token).count();
    rewind(game, shared);
    for token in line.skip(shared) {
        if game.play(token).is_err() {
            break;
        }
    }
}
