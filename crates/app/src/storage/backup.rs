//! One file with everything on the device: a heading, then a line for each entry, so that a
//! damaged line costs only itself.

use std::rc::Rc;

use mancala_records::BadSave;
use serde::{Deserialize, Serialize};

use super::collections::{Collection, Task};
use super::documents::{Object, Unusable};
use super::jobs::former_id;
use super::last_game::{self, Deleted};
use super::outbox::JOURNAL;
use super::{Document, Entries, Listed, Storage, transaction};
use crate::library::CollectionPurpose;

/// How the first line begins.
const HEADING: &str = r#"{"backup":"#;
const VERSION: u32 = 1;

/// Room for some hundred thousand games.
pub(crate) const MAX_BYTES: usize = 200 << 20;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The bytes of one step.
const STEP: usize = 200_000;

/// Enough of a file to tell a backup from records.
pub const START_BYTES: usize = 1024;

/// Whether a file has a backup's heading or one of its entries near its start, whatever an editor
/// or a chat has put around them.
pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(START_BYTES)]);
    start.split(LINE_ENDS).map(bare).any(|line| {
        let kinds = [r#"["game","#, r#"["collection","#, r#"["document","#, r#""backup":"#];
        line.starts_with('{') && line.contains(r#""backup":"#)
            || kinds.iter().any(|kind| line.starts_with(kind))
    })
}

/// A line without a byte-order mark, space or a comma around it.
fn bare(line: &str) -> &str {
    line.trim_matches(|it: char| it.is_whitespace() || matches!(it, '\u{FEFF}' | ','))
}

/// Whether a document is the player's, and not this device's own bookkeeping.
fn travels(key: &str) -> bool {
    key != last_game::KEY && key != Deleted::KEY && !key.starts_with(JOURNAL)
}

/// What a backup says of a collection, beside its text.
#[derive(Serialize, Deserialize)]
struct Label {
    name: String,
    games: usize,
    added: u64,
}

/// A backup that is being written.
#[derive(Debug)]
pub(crate) struct Backup(String);

impl Backup {
    pub(crate) fn new() -> Backup {
        Backup(format!("{HEADING}\"mancala\",\"version\":{VERSION}}}\n"))
    }

    fn push(&mut self, kind: &str, key: &str, text: &str) {
        self.0 += &serde_json::to_string(&[kind, key, text]).expect("they are strings");
        self.0.push('\n');
    }

    pub(crate) fn add_games(&mut self, listed: &[Listed]) {
        for entry in listed {
            if let Listed::Text(id, text) = entry {
                self.push("game", id, text);
            }
        }
    }

    pub(crate) fn add_collection(&mut self, Collection { heading, text }: &Collection) {
        let label =
            Label { name: heading.name.clone(), games: heading.games, added: heading.added };
        self.push("collection", &serde_json::to_string(&label).expect("it is plain data"), text);
    }

    /// Adds the device's documents, and returns the file.
    pub(crate) fn finish(mut self, storage: &Storage) -> String {
        for key in storage.device.keys().iter().filter(|key| travels(key)) {
            self.push("document", key, &storage.device.get(key).unwrap_or_default());
        }
        self.0
    }
}

/// A backup that is being merged into the device.
#[derive(Debug, Default)]
pub(crate) struct Restore {
    text: String,
    /// Where the next line begins.
    next: usize,
    has_entries: bool,
    pub(crate) games: usize,
    pub(crate) added: usize,
    pub(crate) collections: usize,
    pub(crate) damaged: usize,
    /// The entries that only a later release could merge.
    pub(crate) newer: usize,
}

/// The version that a line gives, if it is a heading. Other tools write 1 as `1.0` or `"1"`.
fn version(line: &str) -> Option<u32> {
    let heading = serde_json::from_str::<Object>(line).ok()?;
    heading.get("version")?.get().trim_matches('"').trim_end_matches(".0").parse().ok()
}

impl Restore {
    /// `None` if the file is in a later version of the format.
    pub(crate) fn new(text: String) -> Option<Restore> {
        let heading = text.split(LINE_ENDS).map(bare).find(|line| line.starts_with(['{', '[']));
        let is_known = heading.and_then(version).is_none_or(|own| own <= VERSION);
        is_known.then(|| Restore { text, ..Restore::default() })
    }

    /// Some lines were damaged, and no entry was whole.
    pub(crate) fn is_all_damaged(&self) -> bool {
        self.damaged > 0 && !self.has_entries
    }

    pub(crate) fn percent(&self) -> u8 {
        (self.next as u64 * 100 / self.text.len() as u64) as u8
    }

    /// Merges the next lines, and asks the database to add their games. False once none is left.
    pub(crate) fn step(&mut self, storage: &mut Storage) -> bool {
        let text = std::mem::take(&mut self.text);
        let start = self.next;
        let mut games = Entries::new();
        for line in text[start..].split_inclusive(LINE_ENDS) {
            self.next += line.len();
            let line = bare(line);
            let entry = serde_json::from_str::<Vec<String>>(line);
            self.has_entries |= entry.is_ok();
            match entry.as_deref() {
                Ok([kind, key, text]) if kind == "document" => self.document(key, text, storage),
                Ok([kind, key, text]) if kind == "game" => games.extend(self.game(key, text)),
                Ok([kind, label, text]) if kind == "collection" => {
                    self.collection(label, text, storage);
                }
                Ok([_, _, _]) => self.newer += 1,
                _ if line.is_empty() || line.starts_with("```") || line.starts_with("//") => {}
                // Backups that were joined into one file have a heading each.
                _ => self.damaged += usize::from(version(line).is_none()),
            }
            if self.next - start > STEP {
                break;
            }
        }
        self.text = text;
        self.games += games.len();
        if self.next > start {
            storage.add(games);
        }
        self.next > start
    }

    fn game(&mut self, key: &str, text: &str) -> Option<(String, String)> {
        let former = former_id(key);
        let id = former.unwrap_or(key);
        let is_sound = match transaction::read(id, text) {
            Ok(save) => former.is_none() || save.replay().is_ok(),
            Err(why) => matches!(why, BadSave::Newer(_)),
        };
        // An entry that was already set aside when the backup was written is not reported again.
        self.damaged += usize::from(!is_sound && former.is_none());
        is_sound.then(|| (id.to_owned(), text.to_owned()))
    }

    fn collection(&mut self, label: &str, text: &str, storage: &mut Storage) {
        let Ok(Label { name, games, added }) = serde_json::from_str(label) else {
            self.damaged += 1;
            return;
        };
        self.collections += 1;
        let collection = Collection::new(name, games, added, Rc::new(text.to_owned()));
        storage.ask_collections(Task::Keep(collection), CollectionPurpose::Restore);
    }

    fn document(&mut self, key: &str, text: &str, storage: &mut Storage) {
        if storage.restore_room(key, text) {
            return;
        }
        match storage.merge_document(key, text) {
            Some(Ok(_)) => {}
            Some(Err(Unusable::Damaged)) => self.damaged += 1,
            None if !travels(key) => {}
            None | Some(Err(Unusable::Newer)) => {
                let own = storage.device.get(key);
                let is_kept = own.map_or_else(|| storage.device.set(key, text), |own| own == text);
                self.newer += usize::from(!is_kept);
            }
        }
    }
}
