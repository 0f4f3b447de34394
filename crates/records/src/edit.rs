//! What a player has added to a saved game while studying it.

use serde::{Deserialize, Serialize};

/// One change to the variations, comments or tags of a [`Save`](crate::Save).
///
/// An edit names its place by the moves that lead there, so it holds however the game goes on. Two
/// copies of a game are merged by taking the edits of both, in the order of their times.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    /// When it was made, in milliseconds since 1970.
    pub time: u64,
    /// What it does.
    pub change: Change,
    /// The tokens of the moves from the start to its place, with spaces between.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub line: String,
    /// See [`Change`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// What an [`Edit`] does to the last move of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Change {
    /// Adds it, with the moves before it.
    Add,
    /// Removes it, with all that follows it.
    Delete,
    /// Takes back the last deletion of it.
    Restore,
    /// Puts it before its alternatives.
    Promote,
    /// Adds the text as a comment on it.
    Comment,
    /// Removes the comment that is the text.
    Uncomment,
    /// Makes the text its only glyph.
    Mark,
    /// Adds the [notes](crate::Note) on the whole line, which the text gives as JSON.
    Notes,
    /// Makes the text the game's tag `Event`.
    Event,
    /// Makes the text the game's tag `Date`.
    Date,
}

impl Edit {
    /// A change at the end of this line.
    pub fn new(time: u64, change: Change, line: &[String], text: String) -> Edit {
        Edit { time, change, line: line.join(" "), text }
    }

    /// Whether this only adds moves that `next` adds too.
    fn is_extended_by(&self, next: &Edit) -> bool {
        let rest = next.line.strip_prefix(&self.line);
        [self.change, next.change] == [Change::Add; 2] && rest.is_some_and(|it| it.starts_with(' '))
    }
}

/// Adds those of `new` that `edits` lacks. A line that was played move by move stays one edit.
pub(crate) fn merge(edits: &mut Vec<Edit>, new: &[Edit]) {
    for edit in new {
        let Err(place) = edits.binary_search(edit) else { continue };
        if edits.get(place).is_some_and(|next| edit.is_extended_by(next)) {
            continue;
        }
        edits.insert(place, edit.clone());
        if place > 0 && edits[place - 1].is_extended_by(edit) {
            edits.remove(place - 1);
        }
    }
}
