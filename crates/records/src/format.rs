//! The formats of records.

/// The version of MGN that is written, and the newest that is read.
pub(crate) const MGN_VERSION: u32 = 1;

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
    /// Whether other programs read more than one game from a file of this format. If not, a file of
    /// several must not take its [extension](Format::extension).
    pub const fn holds_several(self) -> bool {
        matches!(self, Format::PlayOk | Format::Mgn)
    }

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
