//! A way in for fuzzers, past the cipher and the signatures that would stop them.

use crate::invitation::Invitation;
use crate::logs::{self, Logs};
use crate::nostr::Frame;
use crate::referee::Series;
use crate::room::Room;

/// Reads a text as a frame, an invitation, a list of relays and a stored room, and as the terms of
/// a game followed by a message on each line. Returns how many of those messages were legal.
///
/// # Panics
///
/// If a message that was read is not written and read back the same.
pub fn read_everything(text: &str) -> usize {
    if let Some(Frame::Event(_, event)) = Frame::read(text) {
        event.author("").map(|author| event.is_signed_by(&author));
    }
    let _ = (Invitation::read(text), crate::read_relays(text));
    let _ = logs::read_versioned(text.as_bytes()).and_then(Room::of_record);

    let mut lines = text.lines();
    let Ok(invitation) = Invitation::new(lines.next().unwrap_or(""), &[1; 32], &[2; 32]) else {
        return 0;
    };
    let (mut known, mut legal) = (Logs::new(&invitation), 0);
    for line in lines {
        let message = logs::read_versioned(line.as_bytes());
        let Ok(theirs) = message.and_then(|it| Logs::read(&it, &invitation)) else { continue };
        let again =
            Logs::read(&theirs.message(), &invitation).map(|it| it.0.map(|log| log.entries));
        assert_eq!(again, Ok(theirs.0.clone().map(|log| log.entries)));
        let union = known.union(&theirs).logs;
        if Series::of(&invitation.terms, &union).is_ok() {
            assert!(Logs::read(&union.message(), &invitation).is_ok());
            known = union;
            legal += 1;
        }
    }
    legal
}
