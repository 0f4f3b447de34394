//! What a tab has open, so that a reload returns there.

use serde::{Deserialize, Serialize};

use crate::learn::CourseBookmark;
use crate::library::LibraryBookmark;
use crate::new_game::DraftBookmark;
use crate::stack::{LayerBookmark, StackBookmark};
use crate::storage::Storage;

const VERSION: u32 = 2;

/// Each part's own bookmark.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub(crate) stack: StackBookmark,
    pub(crate) draft: Option<DraftBookmark>,
    pub(crate) library: LibraryBookmark,
    pub(crate) course: CourseBookmark,
}

impl Bookmark {
    pub(crate) fn load(storage: &mut Storage) -> Option<Bookmark> {
        storage.bookmark(VERSION, |version, data| match version {
            VERSION => serde_json::from_str(data).ok(),
            _ => {
                let layer = serde_json::from_str::<LayerBookmark>(data).ok()?;
                Some(Bookmark { stack: layer.into(), ..Bookmark::default() })
            }
        })
    }

    pub(crate) fn store(&self, storage: &mut Storage) {
        storage.set_bookmark(VERSION, self);
    }
}
