//! What players, games and pieces are called.

use std::rc::Rc;

use mancala_records::{Opponent, Tags};
use mancala_rules::{GameId, Pit, Side};
use serde::{Deserialize, Serialize};

use crate::t;
use crate::text::message;

/// Someone at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    /// The game.
    pub game: GameId,
    /// South's player and North's.
    pub players: [Who; 2],
    /// What a record calls them.
    given: Option<[Rc<str>; 2]>,
}

/// A record's name for a player is cut to this many characters, to fit a plate and a sentence.
const LONGEST_NAME: usize = 16;

impl Names {
    /// `first` plays `side`, and `second` the other.
    pub fn new(game: GameId, side: Side, first: Who, second: Who) -> Names {
        let players = Side::ALL.map(|each| if each == side { first } else { second });
        Names { game, players, given: None }
    }

    /// Calls the players as a record does, if it tells them apart. Of "Surname, Name" the first
    /// part is enough.
    pub(crate) fn with_tags(mut self, tags: &Tags) -> Names {
        let short = |side| {
            let name = tags.player(side)?.split(',').next()?.trim();
            let cut = name.char_indices().nth(LONGEST_NAME).map(|(end, _)| &name[..end]);
            Some(cut.map_or_else(|| name.into(), |cut| Rc::<str>::from(format!("{cut}…"))))
        };
        if let [Some(south), Some(north)] = Side::ALL.map(short) {
            // Our own records say "You", which is no name to put in a sentence.
            let is_name = |name: &str| !name.is_empty() && name != Who::You.name();
            self.given =
                (south != north && is_name(&south) && is_name(&north)).then_some([south, north]);
        }
        self
    }

    /// A player's name on its own.
    pub fn name(&self, side: Side) -> String {
        self.given
            .as_ref()
            .map_or_else(|| self.players[side].name(), |given| given[side].to_string())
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
    pub(crate) fn phrase(&self, side: Side, id: &str, more: &[(&str, &str)]) -> String {
        let person = self.players[side].id();
        let (who, whose) = match &self.given {
            Some(given) => (given[side].to_string(), t!("whose-named", name = &*given[side])),
            None => (t!(format!("who-{person}")), t!(format!("who-{person}.whose"))),
        };
        let mut variables =
            vec![("person", person.into()), ("who", who.into()), ("whose", whose.into())];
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
pub(crate) fn pieces(game: GameId, count: impl Into<u32>) -> String {
    t!(format!("game-{game}.pieces"), count = count.into())
}
