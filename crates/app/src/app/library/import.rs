//! A file of records, read a few games at a time.

use mancala_records::{Bookmark, Entry, Fault, Opponent, Reader, Record, Save};
use mancala_rules::Side;

use super::backup::{self, Restore};
use super::brief::{Brief, shorten};
use super::{Entries, Request, Tab, faults};
use crate::saved_games::{Change, Kind, digest};
use crate::text::sentences;
use crate::{App, t};

/// The work of one step, in moves. A game counts for some moves itself.
const STEP: usize = 4_000;
const GAME: usize = 20;

#[derive(Debug)]
pub(super) struct Import {
    pub(super) name: String,
    reader: Reader,
    /// When the file was opened.
    opened: u64,
    pub(super) games: Vec<Found>,
    pub(super) faulty: usize,
    pub(super) only_faults: bool,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Reading,
    Read,
    /// The games before this index have been sent to the store.
    Adding(usize),
    Added,
}

#[derive(Debug)]
pub(super) struct Found {
    bookmark: Bookmark,
    pub(super) brief: Option<Brief>,
    pub(super) faults: Vec<Fault>,
}

fn unnamed_save(record: Record) -> Save {
    let mut save = Save::new(String::new(), &record.game, Opponent::Human, Side::South, 0);
    (save.tags, save.notes) = (record.tags, record.notes);
    save
}

/// A record's id comes from its content, so that importing it again does not double it.
/// Lists show the latest first, so each game of a file is dated a moment before the one above it.
fn save_of(record: Record, opened: u64, index: usize) -> Save {
    let mut save = unnamed_save(record);
    save.id = format!("0-{:x}", digest(&save.to_json()));
    (save.created, save.updated) = (opened, opened.saturating_sub(index as u64));
    save
}

fn work(entry: &Entry) -> usize {
    GAME + entry.record.as_ref().map_or(0, |record| record.game.plies().len() + record.notes.len())
}

impl Import {
    pub(super) fn add_all(&mut self) {
        if self.stage == Stage::Read {
            self.stage = Stage::Adding(0);
        }
    }

    pub(super) fn stop_adding(&mut self) {
        if let Stage::Adding(_) = self.stage {
            self.stage = Stage::Read;
        }
    }

    /// How far the job under way has come, in hundredths.
    pub(super) fn percent(&self) -> Option<u8> {
        match self.stage {
            Stage::Reading => Some(self.reader.percent()),
            Stage::Adding(next) => Some((next * 100 / self.games.len()) as u8),
            _ => None,
        }
    }

    fn read_some(&mut self) {
        let mut done = 0;
        while done < STEP {
            let Some(entry) = self.reader.next() else { return self.stage = Stage::Read };
            done += work(&entry);
            self.faulty += usize::from(!entry.faults.is_empty());
            let brief = entry.record.map(|record| Brief::new(&unnamed_save(record)));
            self.games.push(Found { bookmark: entry.bookmark, brief, faults: entry.faults });
        }
    }

    fn add_some(&mut self, mut next: usize) -> Vec<Change> {
        let (mut changes, mut done) = (Vec::new(), 0);
        while let Some(entry) = self.entry(next).filter(|_| done < STEP) {
            done += work(&entry);
            let save = entry.record.map(|record| save_of(record, self.opened, next));
            next += 1;
            changes.extend(save.map(|save| Change::new(&save.id, Kind::Merge(save.to_json()))));
        }
        self.stage = if done == 0 { Stage::Added } else { Stage::Adding(next) };
        changes
    }

    fn entry(&self, index: usize) -> Option<Entry> {
        self.reader.entry_at(self.games.get(index)?.bookmark)
    }
}

impl App {
    /// Takes in a backup, a link or records, whichever the text is.
    pub(super) fn take_text(&mut self, name: Option<String>, text: String, documents: Entries) {
        self.cx.notice = None;
        let one_line = Some(text.trim()).filter(|line| !line.contains(char::is_whitespace));
        if let Some((_, fragment)) = one_line.and_then(|line| line.split_once('#'))
            && fragment.contains('=')
        {
            return self.open_link(fragment.parse());
        }
        if self.library.restore.is_some() {
            return self.cx.notify(t!("backup-busy"));
        }
        if backup::is_backup(text.as_bytes()) {
            match Restore::new(text, documents) {
                Some(restore) => {
                    (self.library.restore, self.library.import) = (Some(restore), None);
                }
                None => return self.cx.notify(t!("backup-newer")),
            }
        } else {
            let reader = match Reader::new(&text) {
                Ok(reader) => reader,
                Err(why) => return self.cx.notify(faults::bad_file(Some(why))),
            };
            let name = name.map_or_else(|| t!("import-pasted"), |name| shorten(&name));
            let (games, stage, opened) = (Vec::new(), Stage::Reading, self.cx.now);
            self.library.import =
                Some(Import { name, reader, opened, games, faulty: 0, only_faults: false, stage });
        }
        self.library.report.clear();
        self.show_tab(Tab::Files);
        self.step();
    }

    pub(super) fn import_step(&mut self) {
        let Some(import) = &mut self.library.import else { return };
        match import.stage {
            Stage::Reading => {
                import.read_some();
                if import.stage == Stage::Reading {
                    self.library.step = Some(self.cx.wake_in(0));
                } else {
                    self.finish_reading();
                }
            }
            // The store's answer brings the next step.
            Stage::Adding(next) => {
                let changes = import.add_some(next);
                if import.stage != Stage::Added {
                    self.cx.request(Request::Change(changes));
                }
            }
            Stage::Read | Stage::Added => {}
        }
    }

    fn finish_reading(&mut self) {
        let Some(import) = &self.library.import else { return };
        let first = import.games.iter().zip(1..).find_map(|(game, number): (_, usize)| {
            Some((faults::fault(game.faults.first()?), number))
        });
        match (&import.games[..], first) {
            ([_], None) => {
                self.open_imported(0);
                self.library.import = None;
            }
            ([Found { brief: None, .. }], Some((fault, _))) => {
                self.cx.notify(sentences([t!("import-refused", name = &import.name), fault]));
                self.library.import = None;
            }
            (_, Some((fault, number))) => {
                let more = import.faulty - 1;
                let (game, kept) =
                    (t!("import-faulty", number = number), t!("import-kept", more = more));
                self.cx.notify(sentences([game, fault, kept]));
            }
            (_, None) => {}
        }
    }

    pub(super) fn open_imported(&mut self, index: usize) {
        if let Some(import) = &self.library.import
            && let Some(record) = import.entry(index).and_then(|entry| entry.record)
        {
            self.cx.notice = None;
            self.open_save(save_of(record, import.opened, index));
        }
    }
}
