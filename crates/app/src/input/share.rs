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
    /// Save the game as a record.
    Export,
    /// Copy that record.
    CopyRecord,
    /// The clipboard took the text, or would not.
    Copied(bool),
}
