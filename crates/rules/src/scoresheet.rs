//! A game as plain data, for JSON and for messages between threads.

use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::excerpt;
use crate::{BadGame, BadRules, Diagram, Game, Rules, Start};

/// A game written down: unchecked until it is [replayed](Scoresheet::replay).
///
/// ```
/// use mancala_rules::Scoresheet;
///
/// let json = r#"{"game": "kalah", "options": {"stones": 5}, "moves": ["B", "F"]}"#;
/// let game = serde_json::from_str::<Scoresheet>(json)?.replay()?;
/// assert_eq!(game.board().stores(), [2, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scoresheet {
    /// A [`GameId`](crate::GameId)'s name.
    pub game: String,
    /// The options that differ from that game's usual rules.
    #[serde(default, skip_serializing_if = "Options::is_empty")]
    pub options: Options,
    /// The seed of a random start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// The board it began from, unless that was the opening.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Diagram>,
    /// The moves' tokens.
    #[serde(default)]
    pub moves: Vec<String>,
}

impl Scoresheet {
    /// The rules it names.
    ///
    /// # Errors
    ///
    /// See [`Rules::with`].
    pub fn rules(&self) -> Result<Rules, BadRules> {
        Rules::with(self.game.parse()?, self.options.iter())
    }

    /// The game before any of its moves.
    ///
    /// # Errors
    ///
    /// If the rules or the start make no sense.
    pub fn begin(&self) -> Result<Game, BadGame> {
        let rules = self.rules()?;
        let start = match &self.start {
            Some(diagram) => Start::Board(diagram.board(rules.shape())?),
            None => Start::Opening { deal: self.deal.unwrap_or(0) },
        };
        Ok(Game::new(rules, start)?)
    }

    /// The game with all its moves played.
    ///
    /// # Errors
    ///
    /// The first fault in the rules, the start or the moves.
    pub fn replay(&self) -> Result<Game, BadGame> {
        if self.moves.len() > Game::MAX_MOVES {
            return Err(BadGame::TooLong { found: self.moves.len() });
        }
        let mut game = self.begin()?;
        for (token, number) in self.moves.iter().zip(1..) {
            game.play(token).map_err(|why| BadGame::Move { number, token: excerpt(token), why })?;
        }
        Ok(game)
    }
}

impl From<&Game> for Scoresheet {
    fn from(game: &Game) -> Scoresheet {
        let (deal, start) = match *game.start() {
            Start::Opening { deal } => ((deal != 0).then_some(deal), None),
            Start::Board(board) => (None, Some(Diagram::from(&board))),
        };
        Scoresheet {
            game: game.rules().game().name().to_owned(),
            options: Options::from(game.rules()),
            deal,
            start,
            moves: game.plies().iter().map(|ply| ply.token().to_owned()).collect(),
        }
    }
}

/// Option names with their values. In JSON it is an object of strings, numbers and booleans.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, String)>);

impl Options {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Adds an option.
    pub fn push(&mut self, name: &str, value: &str) {
        self.0.push((name.to_owned(), value.to_owned()));
    }
}

impl From<&Rules> for Options {
    fn from(rules: &Rules) -> Options {
        let mut options = Options::default();
        rules.changes().for_each(|(setting, value)| options.push(setting.name(), value));
        options
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, Scalar(value.clone()))))
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Options, D::Error> {
        deserializer.deserialize_map(Options::default())
    }
}

impl<'de> Visitor<'de> for Options {
    type Value = Options;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of options")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Options, A::Error> {
        while let Some((name, Scalar(value))) = map.next_entry()? {
            self.0.push((name, value));
        }
        Ok(self)
    }
}

/// An option's value: text here, but a boolean or number in JSON where it reads as one.
struct Scalar(String);

impl Serialize for Scalar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.0.parse(), self.0.parse()) {
            (Ok(flag), _) => serializer.serialize_bool(flag),
            (_, Ok(number)) => serializer.serialize_u32(number),
            _ => serializer.serialize_str(&self.0),
        }
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Scalar, D::Error> {
        deserializer.deserialize_any(ScalarVisitor).map(Scalar)
    }
}

struct ScalarVisitor;

impl Visitor<'_> for ScalarVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word, a whole number, true or false")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<String, E> {
        Ok(value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<String, E> {
        Ok(value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<String, E> {
        Ok(value.to_string())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<String, E> {
        Ok(value.to_owned())
    }
}
