//! Keeping a room on the device's shelf, which other tabs write to as well.

use crate::logs::read_versioned;
use crate::room::{Record, Room};
use crate::{Device, Fault, ROOM_PREFIX};

/// A room, and what this tab knows of its stored copy.
pub(crate) struct StoredRoom {
    pub(crate) room: Room,
    /// The text that was last read or written.
    text: Option<String>,
    /// The last write failed, and the player has been told.
    is_failing: bool,
}

fn key(id: &str) -> String {
    format!("{ROOM_PREFIX}{id}")
}

fn read(text: &str) -> Result<Room, Fault> {
    read_versioned(text.as_bytes()).and_then(Room::of_record)
}

/// The ids of the stored rooms that are open, the latest first.
pub(crate) fn open_rooms(device: &dyn Device, wall: u64) -> Vec<String> {
    let open = |key: String| {
        let id = key.strip_prefix(ROOM_PREFIX)?.to_owned();
        let record: Record = read_versioned(device.get(&key)?.as_bytes()).ok()?;
        record.is_open(wall).then_some((record.updated, id))
    };
    let mut rooms: Vec<_> = device.keys().into_iter().filter_map(open).collect();
    rooms.sort_unstable();
    rooms.into_iter().rev().map(|(_, id)| id).collect()
}

/// Merges the copies that a backup has left under a room's key and a suffix. Returns whose they are.
pub(crate) fn merge_copies(device: &mut dyn Device, wall: u64) -> Vec<String> {
    let mut ids = Vec::new();
    for copy in device.keys() {
        let Some((id, _)) = copy.strip_prefix(ROOM_PREFIX).and_then(|it| it.split_once('.')) else {
            continue;
        };
        let room = device.get(&copy).and_then(|text| read(&text).ok());
        if let (Some(room), Ok(Some(mut stored))) = (room, StoredRoom::load(id, device))
            && room.invitation.id() == id
        {
            stored.room.absorb(room);
            if stored.store(device, wall) {
                device.remove(&copy);
            }
            ids.push(id.to_owned());
        }
    }
    ids
}

impl StoredRoom {
    pub(crate) fn new(room: Room) -> StoredRoom {
        StoredRoom { room, text: None, is_failing: false }
    }

    pub(crate) fn load(id: &str, device: &dyn Device) -> Result<Option<StoredRoom>, Fault> {
        let Some(text) = device.get(&key(id)) else { return Ok(None) };
        let room = Some(read(&text)?).filter(|room| room.invitation.id() == id);
        Ok(Some(StoredRoom {
            room: room.ok_or(Fault::Damaged)?,
            text: Some(text),
            is_failing: false,
        }))
    }

    /// Takes in what other tabs have stored. False if one has forgotten the room.
    pub(crate) fn refresh(&mut self, device: &dyn Device) -> bool {
        let Some(text) = device.get(&key(self.room.invitation.id())) else {
            return self.text.is_none() || device.is_blocked();
        };
        if self.text.as_ref() != Some(&text)
            && let Ok(room) = read(&text)
        {
            self.room.update_to(room);
            self.text = Some(text);
        }
        true
    }

    /// Writes the room if it has changed. What is there and cannot be read is left as it is.
    pub(crate) fn store(&mut self, device: &mut dyn Device, wall: u64) -> bool {
        let key = key(self.room.invitation.id());
        if self.text.is_some() && !self.room.is_unsaved {
            return true;
        }
        self.room.updated = wall;
        let text = serde_json::to_string(&self.room.record()).expect("it is plain data");
        let is_stored = device.get(&key) == self.text && device.set(&key, &text);
        if is_stored {
            self.text = Some(text);
            self.is_failing = false;
            self.room.is_unsaved = false;
        } else if !std::mem::replace(&mut self.is_failing, true) {
            self.room.faults.push(Fault::NotSaved);
        }
        is_stored
    }

    /// Takes the room off the shelf.
    pub(crate) fn remove(self, device: &mut dyn Device) -> Room {
        device.remove(&key(self.room.invitation.id()));
        self.room
    }
}
