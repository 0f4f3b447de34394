//! What players, games and pieces are called.

use mancala_records::Opponent;
use mancala_rules::{GameId, Pit, Side};

use crate::t;
use crate::text::message;

/// Someone at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The only person at this device.
    You,
    /// The engine.
    Computer,
    /// A person at the other end of a link.
    Friend,
    /// Whoever is across a board that has been copied.
    Opponent,
    /// The nearer of two people at this device.
    PlayerOne,
    /// The other.
    PlayerTwo,
    /// Whoever plays this side, in a game that is being studied.
    Side(Side),
}

impl Who {
    /// The person nearest the device, and their opponent.
    pub(crate) fn facing(opponent: Opponent) -> [Who; 2] {
        match opponent {
            Opponent::Human => [Who::PlayerOne, Who::PlayerTwo],
            Opponent::Friend => [Who::You, Who::Friend],
            _ => [Who::You, Who::Computer],
        }
    }

    /// Their name on its own, as on a name plate.
    pub fn name(self) -> String {
        t!(format!("who-{}.name", self.id()))
    }

    fn id(self) -> &'static str {
        match self {
            Who::You => "you",
            Who::Computer => "computer",
            Who::Friend => "friend",
            Who::Opponent => "opponent",
            Who::PlayerOne => "one",
            Who::PlayerTwo => "two",
            Who::Side(side) => side.name(),
        }
    }
}

/// The words for one game and its two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    /// The game.
    pub game: GameId,
    /// South's player and North's.
    pub players: [Who; 2],
}

impl Names {
    /// `first` plays `side`, and `second` the other.
    pub fn new(game: GameId, side: Side, first: Who, second: Who) -> Names {
        Names { game, players: Side::ALL.map(|each| if each == side { first } else { second }) }
    }

    /// A player's name on its own.
    pub fn name(&self, side: Side) -> String {
        self.players[side].name()
    }

    /// A pit's name.
    pub fn pit(&self, pit: Pit) -> String {
        self.game.family().shape().name(pit)
    }

    /// A message about a player. Besides `more`, it can use `$who` and `$whose`, and select on
    /// `$person`. It gets a capital letter, since it may begin with "you" or "the computer".
    pub fn about(&self, side: Side, id: &str, more: &[(&str, &str)]) -> String {
        let text = self.phrase(side, id, more);
        let mut letters = text.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
    }

    /// Like [`about`](Names::about), for use inside a sentence.
    pub fn phrase(&self, side: Side, id: &str, more: &[(&str, &str)]) -> String {
        let person = self.players[side].id();
        let mut variables = vec![
            ("person", person.into()),
            ("who", t!(format!("who-{person}")).into()),
            ("whose", t!(format!("who-{person}.whose")).into()),
        ];
        variables.extend(more.iter().map(|&(name, value)| (name, value.into())));
        message(id, &variables)
    }
}

/// A game's name.
pub fn game_name(game: GameId) -> String {
    t!(format!("game-{game}"))
}

/// A move as it is named in a sentence.
pub(crate) fn move_name(token: &str) -> String {
    if token.starts_with('=') { t!("move-set-up") } else { token.to_owned() }
}

/// A number of a game's pieces: "1 stone", "4 seeds".
pub fn pieces(game: GameId, count: impl Into<u32>) -> String {
    t!(format!("game-{game}.pieces"), count = count.into())
}
