//! Storing a tab's bookmark. What it holds is [`crate::bookmark`]'s to say.

use serde::Serialize;

use super::documents::{Unusable, unwrap, wrap};
use super::{BOOKMARK_KEY, Shelf, Storage};

impl Storage {
    /// This tab's bookmark, as `parse` makes it of its version and data.
    pub(crate) fn bookmark<T>(
        &mut self,
        latest: u32,
        parse: impl FnOnce(u32, &str) -> Option<T>,
    ) -> Option<T> {
        let text = self.tab.get(BOOKMARK_KEY)?;
        let parsed = unwrap(&text, latest)
            .and_then(|(version, data)| parse(version, data).ok_or(Unusable::Damaged));
        if let Err(why) = parsed {
            self.make_way(BOOKMARK_KEY, &text, why);
        }
        parsed.ok()
    }

    /// The same before there is a storage. Nothing is done about a bookmark that cannot be read.
    pub(crate) fn peek_at_bookmark<T>(
        tab: &dyn Shelf,
        latest: u32,
        parse: impl FnOnce(u32, &str) -> Option<T>,
    ) -> Option<T> {
        let text = tab.get(BOOKMARK_KEY)?;
        unwrap(&text, latest).ok().and_then(|(version, data)| parse(version, data))
    }

    /// Leaves the bookmark and the address as they are. The page could not fetch what they need,
    /// and a reload should try again.
    pub(crate) fn hold_place(&mut self) {
        self.is_place_held = true;
    }

    /// Lets the bookmark and the address follow the player again.
    pub(crate) fn release_place(&mut self) {
        self.is_place_held = false;
    }

    pub(crate) fn set_bookmark(&mut self, version: u32, data: &impl Serialize) {
        if self.is_place_held {
            return;
        }
        let text = wrap(version, data);
        let old = self.tab.get(BOOKMARK_KEY);
        // One that a later release has written is left as it is.
        if old.is_none_or(|old| old != text && unwrap(&old, version).is_ok()) {
            // A failure costs only the place to come back to, which is not worth a notice.
            self.tab.set(BOOKMARK_KEY, &text);
        }
    }
}
