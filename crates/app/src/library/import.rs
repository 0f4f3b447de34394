//! A file of records, read a few games at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_records::{BadFile, Bookmark, Entry, Fault, Opponent, Reader, Record, Save};
use mancala_rules::Side;

use super::brief::{Brief, shorten};
use super::{GamePurpose, day_begun, faults};
use crate::contest::{Contest, fingerprint, flatten_notes};
use crate::context::Context;
use crate::input::LibraryInput;
use crate::stack::Stack;
use crate::storage::collections::Collection;
use crate::storage::{Entries, Listed, Listing, Purpose};
use crate::t;
use crate::text::sentences;

/// How many moves are read in one step, and how many moves a game counts as besides its own.
const STEP: usize = 4_000;
const GAME: usize = 20;

#[derive(Debug)]
pub(super) struct Import {
    pub(super) name: String,
    /// The id of its collection, once it is one.
    pub(super) id: Option<String>,
    /// The file as it came, until it has been read and handed to storage.
    text: Option<Rc<String>>,
    reader: Reader,
    /// When the file was opened.
    opened: u64,
    /// The ids of the device's games, by their fingerprints, so that none is added twice.
    stored: BTreeMap<u64, String>,
    pub(super) games: Vec<Found>,
    pub(super) faulty: usize,
    pub(super) only_faults: bool,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// The device's games are being read.
    Comparing,
    /// The file is being read. The next step comes with the timer that has this id.
    Reading(u32),
    Read,
    /// The games before this index have been sent to the store.
    Adding(usize),
    Added,
    /// It held a single game, which was opened or refused.
    NoList,
}

#[derive(Debug)]
pub(super) struct Found {
    bookmark: Bookmark,
    pub(super) brief: Option<Box<Brief>>,
    pub(super) faults: Vec<Fault>,
}

fn unnamed_save(record: &Record) -> Save {
    let mut save = Save::new(String::new(), &record.game, Opponent::Human, Side::South, 0);
    let mut details = save.details().clone();
    details.imported = true;
    details.conclusion = record.conclusion();
    save.set_details(details);
    save.tags = record.tags.clone();
    save.notes = record.notes.clone();
    flatten_notes(&mut save);
    save
}

fn work(entry: &Entry) -> usize {
    GAME + entry.record.as_ref().map_or(0, |record| record.game.plies().len() + record.notes.len())
}

impl Import {
    pub(super) fn begin(
        name: Option<String>,
        text: Rc<String>,
        cx: &mut Context,
    ) -> Result<Import, BadFile> {
        let reader = Reader::new(&text)?;
        cx.storage.list(Listing::Import);
        Ok(Import {
            name: name.map_or_else(|| t!("import-pasted"), |name| shorten(&name)),
            id: None,
            text: Some(text),
            reader,
            opened: cx.now().wall,
            stored: BTreeMap::new(),
            games: Vec::new(),
            faulty: 0,
            only_faults: false,
            stage: Stage::Comparing,
        })
    }

    /// Begins on a file that was kept.
    pub(super) fn reopen(
        Collection { heading, text }: &Collection,
        cx: &mut Context,
    ) -> Option<Import> {
        let import = Import::begin(Some(heading.name.clone()), text.clone(), cx).ok()?;
        Some(Import { id: Some(heading.id.clone()), text: None, ..import })
    }

    /// Hands over the file as a collection, if it has been read and has several games. Later calls
    /// give `None`.
    pub(super) fn take_collection(&mut self) -> Option<Collection> {
        let text = self.text.take_if(|_| self.stage == Stage::Read)?;
        let games = self.games.iter().filter(|game| game.brief.is_some()).count();
        let collection =
            (games > 1).then(|| Collection::new(self.name.clone(), games, self.opened, text))?;
        self.id = Some(collection.heading.id.clone());
        Some(collection)
    }

    pub(super) fn is_reading(&self) -> bool {
        matches!(self.stage, Stage::Comparing | Stage::Reading(_))
    }

    pub(super) fn has_no_list(&self) -> bool {
        self.stage == Stage::NoList
    }

    /// Whether it is waiting for an answer from storage.
    pub(super) fn is_with_storage(&self) -> bool {
        matches!(self.stage, Stage::Comparing | Stage::Adding(_))
    }

    /// How far the job under way has come, in hundredths.
    pub(super) fn percent(&self) -> Option<u8> {
        match self.stage {
            Stage::Comparing | Stage::Reading(_) => Some(self.reader.percent()),
            Stage::Adding(next) => Some((next * 100 / self.games.len()) as u8),
            Stage::Read | Stage::Added | Stage::NoList => None,
        }
    }

    pub(super) fn note_stored(&mut self, entries: &[Listed], cx: &Context) {
        let saves = entries.iter().filter_map(Listed::game);
        self.stored.extend(saves.map(|it| (fingerprint(it, &day_begun(it, cx)), it.id.clone())));
    }

    pub(super) fn note_deleted(&mut self, id: &str) {
        self.stored.retain(|_, own| own != id);
        if self.stage == Stage::Added {
            self.stage = Stage::Read;
        }
    }

    pub(super) fn all_stored_noted(&mut self, stack: &mut Stack, cx: &mut Context) {
        if self.stage == Stage::Comparing {
            self.read_some(stack, cx);
        }
    }

    pub(super) fn wake(&mut self, timer: u32, stack: &mut Stack, cx: &mut Context) {
        if self.stage == Stage::Reading(timer) {
            let before = self.percent();
            self.read_some(stack, cx);
            cx.set_needs_drawing(self.percent() != before);
        }
    }

    /// Reads on, for a time short enough for the page to stay lively.
    fn read_some(&mut self, stack: &mut Stack, cx: &mut Context) {
        let mut done = 0;
        while done < STEP {
            let Some(entry) = self.reader.next() else { return self.finish_reading(stack, cx) };
            done += work(&entry);
            self.faulty += usize::from(!entry.faults.is_empty());
            let brief = entry.record.map(|record| {
                let brief = Brief::new(&unnamed_save(&record));
                brief.moves.take_keys_from(&record.game);
                Box::new(brief)
            });
            self.games.push(Found { bookmark: entry.bookmark, brief, faults: entry.faults });
        }
        self.stage = Stage::Reading(cx.timer(0, LibraryInput::Step));
    }

    fn finish_reading(&mut self, stack: &mut Stack, cx: &mut Context) {
        let first_fault = self.games.iter().zip(1..).find_map(|(game, number): (_, usize)| {
            Some((faults::fault(game.faults.first()?), number))
        });
        self.stage = match (&self.games[..], first_fault) {
            // Its faults were told when it was imported.
            _ if self.id.is_some() => Stage::Read,
            ([_], None) => {
                self.open(0, stack, cx);
                Stage::NoList
            }
            ([Found { brief: None, .. }], Some((fault, _))) => {
                cx.notify(sentences([t!("import-refused", name = &self.name), fault]));
                Stage::NoList
            }
            (_, Some((fault, number))) => {
                let kept = t!("import-kept", more = self.faulty - 1);
                cx.notify(sentences([t!("import-faulty", number = number), fault, kept]));
                Stage::Read
            }
            (_, None) => Stage::Read,
        };
    }

    fn entry(&self, index: usize) -> Option<Entry> {
        self.reader.entry_at(self.games.get(index)?.bookmark)
    }

    /// A game of the file as a save, and whether the device has it. It then bears that game's id.
    /// Any other id comes from its content, so that it still finds a copy that has been played on.
    fn save_of(&self, record: &Record, index: usize) -> (Save, bool) {
        let mut save = unnamed_save(record);
        let fingerprint = fingerprint(&save, "");
        let stored = self.stored.get(&fingerprint);
        save.id = stored.cloned().unwrap_or_else(|| format!("0-{fingerprint:x}"));
        // Lists show the latest first, so each game is dated a moment before the one above it.
        save.created = self.opened;
        save.updated = self.opened.saturating_sub(index as u64);
        (save, stored.is_some())
    }

    pub(super) fn save_at(&self, index: usize) -> Option<Save> {
        Some(self.save_of(&self.entry(index)?.record?, index).0)
    }

    pub(super) fn open(&self, index: usize, stack: &mut Stack, cx: &mut Context) {
        let Some(record) = self.entry(index).and_then(|entry| entry.record) else { return };
        match self.save_of(&record, index) {
            (save, false) => {
                stack.open_game(Contest::open(save).expect("its moves were legal"), cx);
            }
            (save, true) => cx.storage.find(&save.id, Purpose::Library(GamePurpose::Resume)),
        }
    }

    pub(super) fn add_all(&mut self, cx: &mut Context) {
        if self.stage == Stage::Read {
            self.stage = Stage::Adding(0);
            self.add_some(cx);
        }
    }

    /// Sends the next games to the store, whose answer brings the step after.
    pub(super) fn add_some(&mut self, cx: &mut Context) {
        let Stage::Adding(mut next) = self.stage else { return };
        let (mut games, mut done) = (Entries::new(), 0);
        while let Some(entry) = self.entry(next).filter(|_| done < STEP) {
            done += work(&entry);
            if let Some(record) = entry.record {
                let (save, is_stored) = self.save_of(&record, next);
                if !is_stored {
                    games.push((save.id.clone(), save.to_json()));
                }
            }
            next += 1;
        }
        if done == 0 {
            self.stage = Stage::Added;
        } else {
            self.stage = Stage::Adding(next);
            cx.storage.add(games);
        }
    }

    pub(super) fn stop_adding(&mut self) {
        if let Stage::Adding(_) = self.stage {
            self.stage = Stage::Read;
        }
    }
}
