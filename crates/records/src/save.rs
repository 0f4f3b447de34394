//! One game as a device keeps it.

use mancala_rules::{BadGame, Game, Scoresheet, Side};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Note, Opponent, Tags};

/// A stored game. *Player one* is the owner of the device.
///
/// ```
/// use mancala_records::{Opponent, Save};
/// use mancala_rules::{Game, Rules, Side};
///
/// let mut game = Game::opening(Rules::default());
/// let mut save = Save::new("k3x9".into(), &game, Opponent::Level(2), Side::South, 1_000);
/// game.play("C")?;
/// save.set_game(&game, Vec::new(), 2_000);
/// assert_eq!(Save::from_json(&save.to_json())?.replay()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    /// Tells this game from every other, on any device.
    pub id: String,
    sheet: Scoresheet,
    summary: Summary,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<String>,
    /// Who player two is.
    pub opponent: Opponent,
    /// The side that player one plays.
    pub side: Side,
    /// The games of this series that player one and player two have won.
    #[serde(default)]
    pub score: [u32; 2],
    /// What the player called this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The name of the set of house rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules_name: Option<String>,
    /// The tags of the record it was imported from.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Comments and variations, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// When it began, in milliseconds since 1970.
    pub created: u64,
    /// When it last changed, in milliseconds since 1970.
    pub updated: u64,
}

/// What a list of games shows of one without replaying it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// South's store and North's.
    pub stores: [u8; 2],
    /// Whose move is recorded next, while the game lasts.
    pub turn: Option<Side>,
    /// How it ended, once it has.
    pub result: Option<Verdict>,
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are names")]
pub enum Verdict {
    South,
    North,
    Draw,
}

impl Verdict {
    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Verdict::South => Some(Side::South),
            Verdict::North => Some(Side::North),
            Verdict::Draw => None,
        }
    }
}

impl From<&Game> for Summary {
    fn from(game: &Game) -> Summary {
        Summary {
            stores: game.position().stores(),
            turn: game.turn().map(|turn| turn.mover()),
            result: game.outcome().map(|outcome| match outcome.winner {
                Some(Side::South) => Verdict::South,
                Some(Side::North) => Verdict::North,
                None => Verdict::Draw,
            }),
        }
    }
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BadSave {
    /// A later version of the format, which must be left as it is.
    #[error("the save is in version {0} of the format, which is newer than this program")]
    Newer(u32),
    /// Not a save. The text says what is wrong with the JSON.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// Well formed, but not a game that can have been played.
    #[error("the save is damaged: {0}")]
    Game(#[from] BadGame),
}

impl Save {
    /// The version of the format that this crate writes.
    pub const VERSION: u32 = 1;

    /// The first game of a series, begun at `now`.
    pub fn new(id: String, game: &Game, opponent: Opponent, side: Side, now: u64) -> Save {
        Save {
            version: Save::VERSION,
            id,
            sheet: game.into(),
            summary: game.into(),
            undone: Vec::new(),
            opponent,
            side,
            score: [0, 0],
            title: None,
            rules_name: None,
            tags: Tags::default(),
            notes: Vec::new(),
            created: now,
            updated: now,
        }
    }

    /// Stores the game as it stands at `now`, with the moves that can be [redone](Save::undone).
    /// Notes on moves that are neither played nor undone any more are dropped, and so is a
    /// result in the tags once the game takes another course.
    pub fn set_game(&mut self, game: &Game, undone: Vec<String>, now: u64) {
        let sheet = Scoresheet::from(game);
        let old = self.sheet.moves.iter().chain(self.undone.iter().rev());
        let new = sheet.moves.iter().chain(undone.iter().rev());
        if !old.clone().eq(new.clone()) {
            self.tags.forget_result();
        }
        let shared = old.zip(new).take_while(|(old, new)| old == new).count();
        self.notes.retain(|&Note(after, _)| after <= shared);
        (self.sheet, self.undone, self.summary, self.updated) = (sheet, undone, game.into(), now);
    }

    /// The moves that were taken back. The last is the next to redo.
    pub fn undone(&self) -> &[String] {
        &self.undone
    }

    /// The rules, the start and the moves.
    pub fn sheet(&self) -> &Scoresheet {
        &self.sheet
    }

    /// Where the game stands.
    pub fn summary(&self) -> Summary {
        self.summary
    }

    /// The game, with all its moves played.
    ///
    /// # Errors
    ///
    /// If its rules, start or moves are not legal.
    pub fn replay(&self) -> Result<Game, BadSave> {
        Ok(self.sheet.replay()?)
    }

    /// The save as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data")
    }

    /// Reads a save. Its moves are not checked until it is [replayed](Save::replay).
    ///
    /// # Errors
    ///
    /// If it is damaged, or was written by a newer version.
    pub fn from_json(text: &str) -> Result<Save, BadSave> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let damaged = |error: serde_json::Error| BadSave::Damaged(error.to_string());
        let save = serde_json::from_str::<Save>(text);
        let version = match &save {
            Ok(save) => save.version,
            Err(_) => serde_json::from_str::<Versioned>(text).map_err(damaged)?.version,
        };
        if version > Save::VERSION {
            return Err(BadSave::Newer(version));
        }
        let save = save.map_err(damaged)?;
        save.sheet.rules().map_err(BadGame::from)?;
        Ok(save)
    }
}
