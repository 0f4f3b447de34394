//! The moves of a listed game, in little memory. It is replayed only when more is wanted of it.

use std::cell::OnceCell;

use mancala_rules::{Game, Scoresheet, Turn};

#[derive(Debug)]
pub(crate) struct Moves {
    /// The rules and the start, without the moves.
    beginning: Scoresheet,
    /// The tokens, joined by spaces.
    tokens: Box<str>,
    /// The key of each position, the start included.
    keys: OnceCell<Box<[u64]>>,
}

impl PartialEq for Moves {
    fn eq(&self, other: &Moves) -> bool {
        self.tokens == other.tokens && self.beginning == other.beginning
    }
}

impl Moves {
    pub(super) fn new(sheet: &Scoresheet) -> Moves {
        let mut beginning = Scoresheet::default();
        beginning.game = sheet.game.clone();
        beginning.options = sheet.options.clone();
        beginning.deal = sheet.deal;
        beginning.start = sheet.start.clone();
        Moves { beginning, tokens: sheet.moves.join(" ").into(), keys: OnceCell::new() }
    }

    /// `None` if a move is illegal.
    pub(super) fn replay(&self) -> Option<Game> {
        let mut game = self.beginning.begin().ok()?;
        self.tokens.split_ascii_whitespace().try_for_each(|token| game.play(token)).ok()?;
        Some(game)
    }

    /// Takes the keys from a game that has been replayed already.
    pub(super) fn take_keys_from(&self, game: &Game) {
        self.keys.get_or_init(|| keys_of(game));
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.keys.get().is_some()
    }

    /// Empty if a move is illegal.
    pub(crate) fn keys(&self) -> &[u64] {
        self.keys.get_or_init(|| self.replay().map(|game| keys_of(&game)).unwrap_or_default())
    }

    /// After how many moves the game first reaches the position with this key.
    pub(crate) fn first_visit(&self, key: u64) -> Option<usize> {
        self.keys().iter().position(|&own| own == key)
    }

    /// The move that follows the first `played`, unless it is a secret choice.
    pub(crate) fn token(&self, played: usize) -> Option<&str> {
        self.tokens.split(' ').nth(played).filter(|_| played + 1 < self.keys().len())
    }
}

/// A secret choice that still waits for the other player's is left out.
fn keys_of(game: &Game) -> Box<[u64]> {
    let last = (game.turn() != Some(Turn::Blind)).then(|| game.position());
    game.plies().iter().map(|ply| ply.before()).chain(last).map(|it| it.key()).collect()
}
