//! What a tab has open, so that a reload returns there.

use serde::{Deserialize, Serialize};

use crate::Need;
use crate::explorer::ExplorerBookmark;
use crate::learn::CourseBookmark;
use crate::library::LibraryBookmark;
use crate::new_game::DraftBookmark;
use crate::stack::{LayerBookmark, StackBookmark, StackOutline};
use crate::storage::{Shelf, Storage};
use crate::visit::Visit;

const VERSION: u32 = 2;

/// Each part's own bookmark.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub(crate) stack: StackBookmark,
    pub(crate) draft: Option<DraftBookmark>,
    pub(crate) library: LibraryBookmark,
    pub(crate) explorer: ExplorerBookmark,
    pub(crate) course: CourseBookmark,
    pub(crate) visit: Visit,
}

impl Bookmark {
    pub(crate) fn load(storage: &mut Storage) -> Option<Bookmark> {
        storage.bookmark(VERSION, Bookmark::parse)
    }

    /// What must have been fetched for a tab to come back to all that it had open.
    pub(crate) fn need(tab: &dyn Shelf) -> Option<Need> {
        #[derive(Deserialize)]
        struct Outline {
            stack: StackOutline,
        }
        let need = |version, data: &str| {
            if version < VERSION {
                return Some(Need::Puzzles);
            }
            serde_json::from_str::<Outline>(data).ok()?.stack.need()
        };
        Storage::peek_at_bookmark(tab, VERSION, need)
    }

    fn parse(version: u32, data: &str) -> Option<Bookmark> {
        if version == VERSION {
            return serde_json::from_str(data).ok();
        }
        let layer = serde_json::from_str::<LayerBookmark>(data).ok()?;
        Some(Bookmark { stack: layer.into(), ..Bookmark::default() })
    }

    pub(crate) fn store(&self, storage: &mut Storage) {
        storage.set_bookmark(VERSION, self);
    }
}
