//! Writing a record in the format that its game's players use.

mod ogn;
mod tagged;
mod transcript;

use mancala_rules::{GameId, Start};

use crate::verdict::stated_result;
use crate::{Format, Record};

impl Record {
    /// The record as text, in its players' own format where that can hold it, and else in MGN.
    /// Texts of any formats can be joined by a line feed to make one file, which is no longer in a
    /// format that [holds one game](Format::holds_several).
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
        if let Some((stated, outcome)) = stated_result(&self.tags).zip(self.game.outcome())
            && stated.winner() != outcome.winner
        {
            let mut corrected = self.clone();
            corrected.tags.forget_result();
            return corrected.export();
        }
        let rules = self.game.rules();
        let usual = rules.changes().next().is_none() && *self.game.start() == Start::default();
        let format = match rules.game() {
            _ if self.tags.get("MGN").is_some() => Format::Mgn,
            GameId::Oware if ogn::can_hold(self) => Format::Ogn,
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
