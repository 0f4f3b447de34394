//! Where a tab is in the analysis or the editor, so that a reload returns there.

use serde::{Deserialize, Serialize};

use super::{Editor, Study, editor, study};
use crate::activity::Activity;
use crate::stored::Stored;

/// The storage key of a tab's place in the analysis or the editor.
pub const DESK_KEY: &str = "desk";

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Bookmark {
    #[default]
    None,
    Study(Box<study::Kept>),
    Editor(Box<editor::Kept>),
}

impl Stored for Bookmark {
    const KEY: &'static str = DESK_KEY;
    const VERSION: u32 = 1;
    const FOR_TAB: bool = true;
}

impl Bookmark {
    pub(crate) fn into_activity(self) -> Option<Box<dyn Activity>> {
        match self {
            Bookmark::None => None,
            Bookmark::Study(kept) => Some(Box::new(Study::reopen(*kept)?)),
            Bookmark::Editor(kept) => Some(Box::new(Editor::reopen(&kept)?)),
        }
    }
}
