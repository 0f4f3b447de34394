//! The games that the database has yet to confirm.
//!
//! Each is also written to a journal on the device's shelf, from which the next tab takes it up if
//! this one closes first.

use mancala_records::Save;

use super::merge::{digest, holds};
use super::transaction::{Change, Kind, Outcome};
use super::{GameNews, Shelf};

/// The prefix of the journal's keys.
pub(super) const JOURNAL: &str = "unsaved.";

/// The wait after the second failure in a row. It doubles with each that follows.
const FIRST_WAIT_MS: u32 = 1_000;
const LONGEST_WAIT_MS: u32 = 30_000;

struct Entry {
    save: Save,
    /// The version that this tab opened or last wrote, unless someone else has played on from it.
    base: Option<Save>,
    /// Its key in the journal.
    journal: Option<String>,
    is_due: bool,
    /// The version that the database is working on.
    sent: Option<Save>,
    on_board: bool,
}

#[derive(Default)]
pub(super) struct Outbox {
    /// The oldest first. That of the game on the board stays once it is stored.
    entries: Vec<Entry>,
    failures: u32,
    is_waiting: bool,
}

impl Entry {
    fn new(save: Save) -> Entry {
        Entry { save, base: None, journal: None, is_due: true, sent: None, on_board: false }
    }

    /// Writes the save to the journal, in place of its last version. The key comes from the
    /// content, so that no two tabs write different games under one key.
    fn write_journal(&mut self, shelf: &dyn Shelf) {
        let text = self.save.to_json();
        let key = format!("{JOURNAL}{:x}", digest(&text));
        if self.journal.as_ref() != Some(&key) && shelf.set(&key, &text) {
            self.clear_journal(shelf);
            self.journal = Some(key);
        }
    }

    fn clear_journal(&mut self, shelf: &dyn Shelf) {
        if let Some(key) = self.journal.take() {
            shelf.remove(&key);
        }
    }
}

impl Outbox {
    /// Takes up a game that lies on the shelf under this key.
    pub(super) fn adopt(&mut self, save: Save, key: String) {
        self.entries.push(Entry { journal: Some(key), ..Entry::new(save) });
    }

    /// Adds a game that is not on the board.
    pub(super) fn add(&mut self, mut save: Save, shelf: &dyn Shelf) {
        // While the database fails, a game that is being annotated must not pile up.
        let is_outdated = |entry: &Entry| {
            !entry.on_board && entry.save.id == save.id && holds(&save, &entry.save)
        };
        let index = self.entries.iter().position(is_outdated).unwrap_or_else(|| {
            self.entries.push(Entry::new(save.clone()));
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        save.add_edits(entry.save.edits());
        entry.save = save;
        entry.is_due = true;
        entry.write_journal(shelf);
        self.wake();
    }

    /// Notes that the game on the board has been put away.
    pub(super) fn clear_board(&mut self) {
        self.entries.retain_mut(|entry| {
            entry.on_board = false;
            entry.is_due || entry.sent.is_some()
        });
    }

    /// Takes the latest version of the game on the board.
    pub(super) fn keep(&mut self, save: &Save, shelf: &dyn Shelf) {
        let index = self.entries.iter().position(|entry| entry.on_board).unwrap_or_else(|| {
            let opened = Entry::new(save.clone());
            self.entries.push(Entry { base: Some(save.clone()), on_board: true, ..opened });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        entry.save = save.clone();
        entry.is_due = true;
        entry.write_journal(shelf);
        self.wake();
    }

    pub(super) fn set_base(&mut self, base: Save) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.on_board) {
            entry.base = Some(base);
        }
    }

    /// The game on the board, and whether it has yet to be stored.
    pub(super) fn on_board(&self) -> Option<(&Save, bool)> {
        self.entries.iter().find(|entry| entry.on_board).map(|entry| (&entry.save, entry.is_due))
    }

    /// The games that the database lacks.
    pub(super) fn due(&self) -> impl DoubleEndedIterator<Item = &Save> {
        self.entries.iter().filter(|entry| entry.is_due).map(|entry| &entry.save)
    }

    /// The copy of a game that has the most moves, be it due or on the board.
    pub(super) fn find(&self, id: &str) -> Option<&Save> {
        let copies = self.entries.iter().map(|entry| &entry.save).filter(|save| save.id == id);
        copies.reduce(|earlier, later| if holds(earlier, later) { earlier } else { later })
    }

    pub(super) fn forget(&mut self, id: &str, shelf: &dyn Shelf) {
        for entry in self.entries.iter_mut().filter(|entry| entry.save.id == id) {
            entry.clear_journal(shelf);
            entry.is_due = false;
        }
    }

    /// Lets it try again now.
    pub(super) fn wake(&mut self) {
        self.is_waiting = false;
    }

    pub(super) fn is_failing(&self) -> bool {
        self.failures > 1
    }

    /// The changes that store what is due, unless it is waiting to try again.
    pub(super) fn send(&mut self) -> Vec<Change> {
        if self.is_waiting {
            return Vec::new();
        }
        let mut changes = Vec::new();
        for entry in self.entries.iter_mut().filter(|entry| entry.is_due) {
            entry.sent = Some(entry.save.clone());
            let base = entry.base.clone().map(Box::new);
            let kind = Kind::Put { text: entry.save.to_json(), base, from: None };
            changes.push(Change { id: entry.save.id.clone(), kind });
        }
        changes
    }

    /// Notes that what was sent is not stored, and returns how long to wait. The first failure is
    /// tried again at once, since a closed connection only needs opening.
    pub(super) fn failed(&mut self) -> Option<u32> {
        self.entries.iter_mut().for_each(|entry| entry.sent = None);
        self.failures += 1;
        self.is_waiting = self.is_failing();
        let doublings = self.failures.checked_sub(2)?.min(8);
        Some((FIRST_WAIT_MS << doublings).min(LONGEST_WAIT_MS))
    }

    /// Takes in what came of each game that was sent, and returns what concerns the board.
    pub(super) fn committed(&mut self, each: Vec<Outcome>, shelf: &dyn Shelf) -> Option<GameNews> {
        let sent = self.entries.iter_mut().filter_map(|entry| Some((entry.sent.take()?, entry)));
        let mut news = None;
        for ((sent, entry), outcome) in sent.zip(each) {
            let told = match outcome {
                _ if entry.save.id != sent.id => None,
                Outcome::Clash(id) => {
                    entry.save.id.clone_from(&id);
                    entry.base = Some(sent);
                    Some(GameNews::Forked(id))
                }
                Outcome::Put { stored, shared, .. } => {
                    if entry.save == sent {
                        entry.clear_journal(shelf);
                        entry.is_due = false;
                    }
                    let is_sole_author = entry.base.is_some() && !shared;
                    entry.base = is_sole_author.then_some(sent);
                    stored.map(GameNews::Stored)
                }
                Outcome::Game(_) => unreachable!("the outbox only puts"),
            };
            if entry.on_board && told.is_some() {
                news = told;
            }
        }
        self.entries.retain(|entry| entry.is_due || entry.on_board);
        self.failures = 0;
        news
    }
}
