//! Everything that is kept on the device: every key, retry and merge.
//!
//! Games live in a database that answers late and that other tabs write to as well. Small
//! documents live on a [`Shelf`], which answers at once. Either can fail at any time.
//!
//! | Modules | Their job |
//! |---|---|
//! | `jobs`, `outbox` | What waits for the database |
//! | `transaction`, `merge` | What is written there, given what it holds |
//! | `collections` | The second database, of imported files |
//! | `documents`, `last_game`, `bookmark`, `online` | What is kept on the shelves |
//! | `backup` | All of it as one file |

pub(crate) mod backup;
mod bookmark;
pub mod collections;
mod documents;
mod jobs;
mod last_game;
mod merge;
mod online;
mod outbox;
mod transaction;

use std::collections::VecDeque;

use mancala_records::Save;

use crate::input::{Effect, StorageInput};
use crate::library::CollectionPurpose;
pub(crate) use documents::{Document, Documents};
use jobs::Job;
pub(crate) use jobs::{Listed, Listing, Purpose};
pub(crate) use merge::{
    digest, holds, is_fork, root_id, shared_moves, take_later_names, with_stored_details,
};
pub(crate) use online::TabNote;
use outbox::Outbox;
pub use transaction::{Entries, Outcomes, Transaction, Write};

/// The key of a tab's bookmark.
pub const BOOKMARK_KEY: &str = "desk";

/// The prefix of the key under which an unreadable text is set aside.
const DAMAGED: &str = "damaged.";

/// Texts under keys, such as the browser's `localStorage`.
pub trait Shelf {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts a text under a key. False if the shelf is full or blocked.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
    /// Whether the texts are out of reach for now. None is found then, although none is gone.
    fn is_blocked(&self) -> bool {
        false
    }
}

/// Something for the page to do with the database. There is only ever one under way.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Run this, and answer with [`StorageInput::Committed`].
    Run(Transaction),
    /// Send every entry, the highest ids first, in [`StorageInput::Batch`]es.
    ReadAll,
    /// Run this on the database of collections, and answer with [`StorageInput::Collections`].
    Collections(collections::Transaction),
}

/// What storage has to tell the other parts.
#[derive(Debug)]
pub(crate) enum News {
    Warning(Warning),
    /// The games that could not be written have been written after all.
    Recovered,
    OnBoard(GameNews),
    Library(LibraryNews),
    /// The answer to [`Storage::find`] about this id.
    Found(String, Purpose, Option<Box<Save>>),
}

/// Something that the player should know. A key names a document.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Warning {
    Newer(&'static str),
    SetAside(&'static str),
    /// A document is damaged, and there is no room to set it aside.
    Unreadable,
    DocumentNotSaved,
    GameSetAside,
    GameNotSaved,
}

/// What has become of the game on the board.
#[derive(Debug)]
pub(crate) enum GameNews {
    /// This is how it is stored, perhaps with what another tab has added.
    Stored(Box<Save>),
    /// Another tab has just played on in it, and its clocks run there.
    Overtaken(Box<Save>),
    /// The stored game took another course, so this one goes on under a new id.
    Forked(String),
    /// Another tab has deleted it.
    Deleted,
}

/// The answers to the library's requests.
#[derive(Debug)]
pub(crate) enum LibraryNews {
    Listed(Listing, Vec<Listed>),
    /// The listing is over, and whether it got everything.
    AllListed(Listing, bool),
    /// So many of the games given to [`Storage::add`] brought something new.
    Added(usize),
    Deleted(Box<Save>),
    Collections(CollectionPurpose, collections::Outcome),
    Failed,
}

/// The device's storage, as one tab sees it.
pub(crate) struct Storage {
    device: Box<dyn Shelf>,
    /// It lasts as long as the tab.
    tab: Box<dyn Shelf>,
    documents: Documents,
    tab_notes: [Option<String>; 2],
    outbox: Outbox,
    /// What waits for the database, and what it is doing.
    queue: VecDeque<Job>,
    under_way: Option<Job>,
    news: VecDeque<News>,
    /// The fragment that the address should be given.
    address: Option<String>,
    /// See [`Storage::hold_place`].
    is_place_held: bool,
    effects: Vec<Effect>,
}

impl Storage {
    pub(crate) fn open(device: Box<dyn Shelf>, tab: Box<dyn Shelf>) -> Storage {
        let mut storage = Storage {
            device,
            tab,
            documents: Documents::default(),
            tab_notes: [None, None],
            outbox: Outbox::default(),
            queue: VecDeque::new(),
            under_way: None,
            news: VecDeque::new(),
            address: None,
            is_place_held: false,
            effects: Vec::new(),
        };
        storage.load_documents();
        storage.recover();
        storage
    }

    pub(crate) fn update(&mut self, input: StorageInput) {
        match input {
            StorageInput::Committed(outcomes) => self.committed(outcomes),
            StorageInput::Batch(entries) => self.batch_read(entries),
            StorageInput::Collections(outcome) => self.collections_answered(outcome),
            StorageInput::AllRead => self.all_read(),
            StorageInput::Failed => self.failed(),
            StorageInput::Retry => self.outbox.wake(),
            StorageInput::ChangedElsewhere => {
                self.reload_documents();
                self.follow_other_tabs();
            }
        }
    }

    pub(crate) fn next_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// What the page should do, the next request to the database included.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        self.send_next();
        // Until a friend's link has been stored, a reload must find it in the address.
        if !self.is_comparing() && !self.is_place_held {
            self.effects.extend(self.address.take().map(Effect::Address));
        }
        std::mem::take(&mut self.effects)
    }

    fn warn(&mut self, warning: Warning) {
        self.news.push_back(News::Warning(warning));
    }

    /// Moves a text that cannot be read out of the way. False if it has to stay where it is.
    fn set_aside(&mut self, key: &'static str, text: &str) -> bool {
        let moved = self.device.set(&format!("{DAMAGED}{key}.{:x}", digest(text)), text);
        for shelf in [&self.tab, &self.device] {
            if moved && shelf.get(key).as_deref() == Some(text) {
                shelf.remove(key);
            }
        }
        self.warn(if moved { Warning::SetAside(key) } else { Warning::Unreadable });
        moved
    }

    /// Removes the copies of a game that closed tabs could not write, or the next tab would bring it
    /// back. A move that is made in it later is still kept.
    fn drop_from_journal(&self, id: &str) {
        for key in self.device.keys().into_iter().filter(|key| key.starts_with(outbox::JOURNAL)) {
            let save = self.device.get(&key).and_then(|text| Save::from_json(&text).ok());
            if save.is_some_and(|save| save.id == id) {
                self.device.remove(&key);
            }
        }
    }

    /// Takes up what earlier tabs left: the games they could not write, and whatever an earlier
    /// release set aside that this one can read.
    fn recover(&mut self) {
        for key in self.device.keys() {
            let Some(text) = self.device.get(&key) else { continue };
            let aside = key.strip_prefix(DAMAGED).and_then(|rest| Some(rest.split_once('.')?.0));
            if aside == Some(last_game::KEY) || key.starts_with(outbox::JOURNAL) {
                if let Ok(save) = transaction::read_checked(&text) {
                    self.outbox.adopt(save, key);
                }
            } else if aside.is_some_and(|own| self.merge_document(own, &text) == Some(Ok(true))) {
                self.device.remove(&key);
            }
        }
    }
}
