//! One game as a device keeps it.

use mancala_rules::{BadGame, Game, Scoresheet, Side};
use serde::{Deserialize, Deserializer, Serialize, de};
use thiserror::Error;

use crate::details::is_default;
use crate::{Details, Edit, Note, Opponent, Tags, Verdict, edit, unknown_keys};

/// The games that the readers of version 1 know. They take any other for damage.
const GAMES_OF_VERSION_1: [&str; 11] = [
    "mancala",
    "kalah",
    "oware",
    "wari",
    "sungka",
    "congkak",
    "toguz",
    "namnam",
    "bao",
    "bao-kujifunza",
    "omweso",
];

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
    #[serde(deserialize_with = "known_version")]
    version: u32,
    /// The game's id, which no other game has on any device.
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Edit>,
    #[serde(default, skip_serializing_if = "is_default")]
    details: Details,
    /// When it began, in milliseconds since 1970.
    pub created: u64,
    /// When it last changed, in milliseconds since 1970.
    pub updated: u64,
    /// The keys that a later release added, as a JSON object.
    #[serde(skip)]
    unknown: Option<String>,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        version @ ..=Save::VERSION => Ok(version),
        version => Err(de::Error::custom(BadSave::Newer(version))),
    }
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

impl From<&Game> for Summary {
    fn from(game: &Game) -> Summary {
        Summary {
            stores: game.position().stores(),
            turn: game.turn().map(|turn| turn.mover()),
            result: game.outcome().map(|outcome| Verdict::new(outcome.winner)),
        }
    }
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BadSave {
    /// Written by a later release, and to be left as it is: its version is later, or it names a
    /// game, option or opponent that is unknown here.
    #[error("the save, in version {0} of the format, needs a newer program")]
    Newer(u32),
    /// Not a save. The text says what is wrong with the JSON.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// Well formed, but not a game that can have been played.
    #[error("the save is damaged: {0}")]
    Game(#[from] BadGame),
}

impl Save {
    /// The latest version of the format. A save that version 1 can hold is written in that.
    pub const VERSION: u32 = 2;

    /// The first game of a series, begun at `now`.
    pub fn new(id: String, game: &Game, opponent: Opponent, side: Side, now: u64) -> Save {
        let sheet = Scoresheet::from(game);
        let version = match opponent {
            Opponent::Human | Opponent::Level(_) | Opponent::Friend => version_for(&sheet),
            Opponent::Rung(_) | Opponent::Online => Save::VERSION,
        };
        Save {
            version,
            id,
            sheet,
            summary: game.into(),
            undone: Vec::new(),
            opponent,
            side,
            score: [0, 0],
            title: None,
            rules_name: None,
            tags: Tags::default(),
            notes: Vec::new(),
            edits: Vec::new(),
            details: Details::default(),
            created: now,
            updated: now,
            unknown: None,
        }
    }

    /// Stores the game as it stands at `now`, with the moves that can be [redone](Save::undone).
    /// Notes on moves that are neither played nor undone any more are dropped, and so is a
    /// conclusion or a result in the tags once the game takes another course.
    pub fn set_game(&mut self, game: &Game, undone: Vec<String>, now: u64) {
        let sheet = Scoresheet::from(game);
        let old = self.sheet.moves.iter().chain(self.undone.iter().rev());
        let new = sheet.moves.iter().chain(undone.iter().rev());
        if !old.clone().eq(new.clone()) {
            self.tags.forget_result();
            self.details.conclusion = None;
        }
        let shared = old.zip(new).take_while(|(old, new)| old == new).count();
        self.notes.retain(|&Note(after, _)| after <= shared);
        self.version = self.version.max(version_for(&sheet));
        self.sheet = sheet;
        self.undone = undone;
        self.summary = game.into();
        self.updated = now;
    }

    /// The players' names, the clocks, any offer, and any ending off the board.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// Replaces the [details](Save::details).
    pub fn set_details(&mut self, details: Details) {
        if !is_default(&details) {
            self.version = Save::VERSION;
        }
        self.details = details;
    }

    /// What the player has changed in the tags and the notes, the earliest first.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// Adds those of these edits that it lacks.
    pub fn add_edits(&mut self, edits: &[Edit]) {
        if !edits.is_empty() {
            self.version = Save::VERSION;
        }
        edit::merge(&mut self.edits, edits);
    }

    /// Takes over the keys of a later release from another copy of the game, if it has none.
    pub fn inherit_unknown_keys(&mut self, other: &Save) {
        if self.unknown.is_none() {
            self.unknown.clone_from(&other.unknown);
        }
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
        match self.details.conclusion {
            Some(conclusion) => {
                Summary { turn: None, result: Some(conclusion.result), ..self.summary }
            }
            None => {
                let awaited = self.details.online.and_then(|online| online.turn);
                Summary {
                    turn: self.summary.turn.map(|turn| awaited.unwrap_or(turn)),
                    ..self.summary
                }
            }
        }
    }

    /// The game, with all its moves played.
    ///
    /// # Errors
    ///
    /// If its rules, start or moves are not legal.
    pub fn replay(&self) -> Result<Game, BadSave> {
        Ok(self.sheet.replay()?)
    }

    /// The save as one line of JSON, with any unknown keys that it was read with.
    pub fn to_json(&self) -> String {
        let known = serde_json::to_string(self).expect("a save is plain data");
        let whole = self.unknown.as_ref().and_then(|keys| unknown_keys::restore(&known, keys));
        whole.map_or(known, |whole| whole.get().to_owned())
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

        let mut save = serde_json::from_str::<Save>(text).map_err(|error| {
            // Serde quotes the value at fault whole, however long it is.
            let error: String = error.to_string().chars().take(200).collect();
            // Serde has no other way to tell a word that it does not know from a malformed value.
            let unknown_word = error.starts_with("unknown variant");
            match serde_json::from_str(text) {
                Ok(Versioned { version }) if version > Save::VERSION || unknown_word => {
                    BadSave::Newer(version)
                }
                _ => BadSave::Damaged(error),
            }
        })?;
        save.sheet.rules().map_err(|_| BadSave::Newer(save.version))?;
        save.unknown = unknown_keys::find(text, &save.to_json()).map(|keys| keys.get().to_owned());
        Ok(save)
    }
}

/// The earliest version of the format whose readers know this game.
fn version_for(sheet: &Scoresheet) -> u32 {
    if GAMES_OF_VERSION_1.contains(&sheet.game.as_str()) { 1 } else { Save::VERSION }
}
