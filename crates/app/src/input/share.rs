//! What can happen in sharing.

/// What a link is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// The game so far, for the friend whose move is next.
    Turn,
    /// The game with its moves.
    Game,
    /// The puzzle on the board.
    Puzzle,
    /// The board as it stands.
    Position,
    /// A new game by the same rules.
    Rules,
}

/// What a printed page is to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Printout {
    /// The board as it stands, and the moves.
    #[default]
    Position,
    /// Empty lines for a game's moves.
    Scoresheet,
    /// An empty board to play on.
    Board,
    /// How to play.
    Rules,
}

/// The format of a saved picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFile {
    /// Pixels, which every program opens.
    Png,
    /// Shapes, which stay sharp at any size.
    Svg,
}

/// What a person does to share, and what the page reports of it.
#[derive(Clone, Debug, PartialEq)]
pub enum ShareInput {
    /// Choose what the link holds.
    Choose(Content),
    /// Send the link through the share sheet, or failing that copy it.
    Send(Content),
    /// Copy the link.
    Copy(Content),
    /// Show the link as a QR code, or no longer.
    ShowCode(bool),
    /// Choose what is printed.
    ChoosePrintout(Printout),
    /// Print that, or the rules if they are open.
    Print,
    /// Save the position as a picture.
    SavePicture(PictureFile),
    /// Pass on a picture of the game that has ended, with its result.
    SendResult,
    /// Save the game as a record.
    Export,
    /// Copy that record.
    CopyRecord,
    /// The clipboard took the text, or would not.
    Copied(bool),
}
