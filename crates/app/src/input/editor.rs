//! What can happen in the position editor.

/// A change to the position in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorInput {
    /// A digit on the keypad. It completes the count, unless [`EditorInput::Longer`] came first.
    Digit(u8),
    /// Make the next count a digit longer.
    Longer,
    /// A digit on a keyboard, where a count goes on until [`EditorInput::Next`].
    Typed(u8),
    /// Take the last digit off the count or, if that is 0, go back to the place before.
    Erase,
    /// Go on to the next place.
    Next,
    /// Give the selected pit its game's mark, or take that off. On a board with mandarins, move
    /// the selected square's mandarin on, or turn from the selected store to its owner's debt.
    Mark,
    /// Change who is to move.
    Turn,
    /// Empty the board or, if it is empty, lay out the opening.
    Clear,
}
