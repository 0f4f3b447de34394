//! What can happen about pictures and printed pages.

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

/// What a person does to print a page or to keep a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum PaperInput {
    /// Choose what is printed.
    Choose(Printout),
    /// Print that, or the rules if they are open.
    Print,
    /// Save the position as a picture.
    SavePicture(PictureFile),
    /// Pass on a picture of the game that has ended, with its result.
    SendResult,
}
