//! Writing a record in the format that its game's players use.

mod tagged;
mod transcript;

use mancala_rules::{Ending, Family, Game, GameId, Setting, Start};

use crate::Record;

/// The version of MGN that is written, and the newest that is read.
pub(crate) const MGN_VERSION: u32 = 1;

/// PlayOK's comment on a game that ended with an empty row.
pub(crate) const ATSYRAU: &str = "zero";

/// A format that records are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Oware Game Notation.
    Ogn,
    /// Toguz Korgool as PlayOK writes it.
    PlayOk,
    /// A Bao transcript.
    Transcript,
    /// Mancala Game Notation, which holds any game by any rules.
    Mgn,
}

impl Format {
    /// The ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Ogn => "ogn",
            Format::PlayOk => "pgn",
            Format::Transcript => "bao",
            Format::Mgn => "mgn",
        }
    }
}

impl Record {
    /// The record as text, in its players' own format where that can hold it, and else in MGN.
    /// Texts of any formats can be joined by a line feed to make one file.
    ///
    /// ```
    /// use mancala_records::{Format, Record};
    /// use mancala_rules::{Game, GameId, Rules};
    ///
    /// let mut game = Game::opening(Rules::new(GameId::Toguz));
    /// game.play("G")?;
    /// let (format, text) = Record::new(game).export();
    /// assert_eq!(format, Format::PlayOk);
    /// assert!(text.ends_with("1. 76(10) *\n"));
    /// # Ok::<(), mancala_rules::Illegal>(())
    /// ```
    pub fn export(&self) -> (Format, String) {
        let rules = self.game.rules();
        let usual = rules.changes().next().is_none() && *self.game.start() == Start::default();
        // These two only say when a game is stopped, and any reader of OGN can follow the moves.
        let abapa = rules.changes().all(|(setting, _)| {
            matches!(setting, Setting::Repetitions | Setting::RepeatNeedsBothRows)
        });
        let format = match rules.game() {
            _ if self.tags.get("MGN").is_some() => Format::Mgn,
            GameId::Oware if abapa => Format::Ogn,
            GameId::Toguz if usual => Format::PlayOk,
            GameId::Bao if usual => match transcript::write(self) {
                Some(text) => return (Format::Transcript, text),
                None => Format::Mgn,
            },
            _ => Format::Mgn,
        };
        (format, tagged::write(self, format))
    }
}

pub(crate) fn ended_in_atsyrau(game: &Game) -> bool {
    let ending = game.outcome().map(|outcome| outcome.ending);
    game.rules().family() == Family::Toguz && matches!(ending, Some(Ending::RowEmpty(_)))
}
