//! A game as plain data, for JSON and for messages between threads.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::diagram::or_default;
use crate::error::excerpt;
use crate::{BadPosition, BadRules, Diagram, Game, Illegal, Options, Rules, Start};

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
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Options::is_empty")]
    pub options: Options,
    /// The seed of a random start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// The board it began from, unless that was the opening.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Diagram>,
    /// The moves' tokens.
    #[serde(default, deserialize_with = "or_default")]
    pub moves: Vec<String>,
}

/// Why a [`Scoresheet`] is not a game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadGame {
    #[error(transparent)]
    Rules(#[from] BadRules),
    #[error("impossible start: {0}")]
    Start(#[from] BadPosition),
    #[error("move {number} ({token:?}) is illegal: {why}")]
    Move { number: usize, token: String, why: Illegal },
    #[error("there are {found} moves, and the limit is {}", Game::MAX_MOVES)]
    TooLong { found: usize },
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
