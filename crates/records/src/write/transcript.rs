//! Bao transcripts: `key: value;` lines, then a pair of moves to a line.

use crate::{Note, Reader, Record, Remark};

/// The transcript, if it reads back as this record. It has only certain tags, no variations, and
/// room for one comment after each pair.
pub(super) fn write(record: &Record) -> Option<String> {
    let mut text = String::new();
    let mut tags = record.tags.clone();
    if let Some(winner) = record.game.outcome().and_then(|outcome| outcome.winner)
        && tags.get("winner").is_none()
    {
        tags.set("winner", winner.name());
    }
    for (name, value) in tags.iter() {
        let name = name.to_ascii_lowercase();
        // Donkers' program loses the moves after a header that it does not know.
        let hidden = if name == "termination" { "% " } else { "" };
        text += &format!("{hidden}{name}: {value};\n");
    }
    let mut notes = record.notes.iter().peekable();
    let mut comment = |played| match notes.next_if(|note| note.0 == played) {
        Some(Note(_, Remark::Comment(comment))) => Some(comment),
        _ => None,
    };
    while let Some(comment) = comment(0) {
        text += &format!("% {comment}\n");
    }
    for (index, pair) in record.game.plies().chunks(2).enumerate() {
        text += &format!("{}:", index + 1);
        for ply in pair {
            text += &format!(" {}", ply.token());
        }
        text.push(';');
        if let Some(comment) = comment(2 * index + pair.len()) {
            text += &format!(" {comment}");
        }
        text.push('\n');
    }
    let read = Reader::new(&text).ok()?.next()?.record?;
    let same_tags = tags.iter().all(|(name, value)| read.tags.get(name) == Some(value));
    let same = same_tags && read.game == record.game && read.notes == record.notes;
    (same && !record.game.plies().is_empty()).then_some(text)
}
