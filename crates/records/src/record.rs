//! A game as players publish it.

use mancala_rules::{Family, Game, GameId, Side};

use crate::notes::PLAYER_TAGS;
use crate::{BadSave, Note, Save, Tags};

/// A game with its tags, comments and variations. A [`Reader`](crate::Reader) finds them in a
/// file, and [`export`](Record::export) writes one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rules, the start and the moves.
    pub game: Game,
    /// The tags, as the record gave them.
    pub tags: Tags,
    /// Comments and variations, in order.
    pub notes: Vec<Note>,
}

impl Record {
    /// A record with nothing but the game.
    pub fn new(game: Game) -> Record {
        Record { game, tags: Tags::default(), notes: Vec::new() }
    }

    /// Names a player, in the tag that this game's players use.
    pub fn set_player(&mut self, side: Side, name: &str) {
        let tags = match self.game.rules().family() {
            Family::Toguz => ["White", "Black"],
            _ if self.game.rules().game() == GameId::Bao => ["south", "north"],
            _ => ["South", "North"],
        };
        // A record may name its players in another game's tags, which would then overrule these.
        let own = PLAYER_TAGS[side].into_iter().find(|tag| self.tags.get(tag).is_some());
        self.tags.set(own.unwrap_or(tags[side]), name);
    }
}

impl TryFrom<&Save> for Record {
    type Error = BadSave;

    /// Moves that were taken back are left out, with their notes and the result they led to. The
    /// save's [edits](Save::edits) are not applied.
    fn try_from(save: &Save) -> Result<Record, BadSave> {
        let (game, mut played) = (save.replay()?, save.clone());
        played.set_game(&game, Vec::new(), save.updated);
        let conclusion = played.details().conclusion;
        let mut record = Record { game, tags: played.tags, notes: played.notes };
        if let Some(conclusion) = conclusion.filter(|&own| record.conclusion() != Some(own)) {
            record.conclude(conclusion);
        }
        Ok(record)
    }
}
