//! What the app does with the keys of online play. The protocol itself reads and writes its rooms.

use mancala_online::{ANY_OPEN_KEY, ROOM_PREFIX};

use super::{Storage, digest};

/// What a tab keeps of a link after that has left the address.
#[derive(Clone, Copy)]
pub(crate) enum TabNote {
    /// The value of its `relays`.
    Relays,
    /// An invitation that has not been accepted.
    Invitation,
}

impl TabNote {
    fn key(self) -> &'static str {
        match self {
            TabNote::Relays => "link-relays",
            TabNote::Invitation => "invitation",
        }
    }
}

impl Storage {
    pub(crate) fn tab_note(&self, note: TabNote) -> Option<String> {
        self.tab_notes[note as usize].clone().or_else(|| self.tab.get(note.key()))
    }

    /// It lasts for this visit even if the tab can store nothing.
    pub(crate) fn set_tab_note(&mut self, note: TabNote, text: Option<&str>) {
        self.tab_notes[note as usize] = text.map(str::to_owned);
        let is_stored = text.is_some_and(|text| self.tab.set(note.key(), text));
        if !is_stored {
            self.tab.remove(note.key());
        }
    }

    /// Whether some online game is worth connecting for.
    pub(crate) fn has_open_room(&self) -> bool {
        self.device.get(ANY_OPEN_KEY).is_some()
    }

    /// Whether the device has the keys of the game with this id.
    pub(crate) fn has_room(&self, game: &str) -> bool {
        let key = game.rsplit_once('-').map(|(room, _)| format!("{ROOM_PREFIX}{room}"));
        key.is_some_and(|key| self.device.get(&key).is_some())
    }

    /// Stores a backup's room. If the device has that room too, the protocol merges the two later.
    /// False if it is no room, or cannot be stored.
    pub(super) fn restore_room(&self, key: &str, text: &str) -> bool {
        if !key.starts_with(ROOM_PREFIX) {
            return false;
        }
        match self.device.get(key) {
            None => self.device.set(key, text),
            Some(own) if own == text => true,
            Some(_) => self.device.set(&format!("{key}.{:x}", digest(text)), text),
        }
    }
}
