//! The files of many games that are kept on the device, apart from its own games.

use super::brief::shorten;
use super::{Import, Library};
use crate::context::Context;
use crate::input::{CollectionInput, Effect, Tab};
use crate::stack::Stack;
use crate::storage::collections::{self, Collection, Heading, Outcome, Refusal, Task};
use crate::t;
use crate::text::sentences;

/// The endings that tell other programs what a file of records holds.
const ENDINGS: [&str; 5] = [".ogn", ".pgn", ".bao", ".mgn", ".txt"];

/// Why storage was given a task about collections.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CollectionPurpose {
    List,
    Keep,
    Rename,
    Open,
    Export,
    Remove,
    BackUp,
    Restore,
}

#[derive(Debug, Default)]
pub(super) struct Collections {
    /// As storage last listed them.
    pub(super) headings: Vec<Heading>,
    /// The id of the one that was opened last, which the explorer counts.
    pub(super) current: Option<String>,
    /// Its text has been asked for.
    is_fetching: bool,
    selected: Option<String>,
    /// The last that was removed, while it can be brought back.
    removed: Option<Collection>,
}

/// A collection in the list of them.
#[derive(Clone, Debug, PartialEq)]
pub struct CollectionRow {
    /// The collection's id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// How many games it has, in words.
    pub size: String,
    /// When it was imported.
    pub added: u64,
    /// What can be done with it is shown.
    pub is_selected: bool,
    /// It has just been removed, and can be brought back.
    pub is_removed: bool,
}

impl Collections {
    pub(super) fn list(&mut self, cx: &mut Context) {
        self.selected = None;
        self.removed = None;
        cx.storage.ask_collections(Task::List, CollectionPurpose::List);
    }

    pub(super) fn name_of(&self, id: &str) -> Option<&str> {
        self.headings.iter().find(|it| it.id == id).map(|it| it.name.as_str())
    }

    pub(super) fn rows(&self) -> Vec<CollectionRow> {
        let row = |heading: &Heading, is_removed| CollectionRow {
            id: heading.id.clone(),
            name: shorten(&heading.name),
            size: t!("collection-games", count = heading.games),
            added: heading.added,
            is_selected: self.selected.as_ref() == Some(&heading.id),
            is_removed,
        };
        let mut rows: Vec<_> = self.headings.iter().map(|it| row(it, false)).collect();
        if let Some(Collection { heading, .. }) = &self.removed {
            let place = rows.iter().take_while(|it| it.added > heading.added).count();
            rows.insert(place, row(heading, true));
        }
        rows
    }
}

impl Library {
    pub(super) fn update_collections(&mut self, input: CollectionInput, cx: &mut Context) {
        let is_busy = self.is_busy();
        let own = &mut self.collections;
        let (task, purpose) = match input {
            CollectionInput::Open(_) if is_busy => return cx.notify(t!("files-busy")),
            CollectionInput::Open(id) => {
                self.choose(Some(id));
                self.import.take_if(|it| it.id.is_none());
                self.is_file_shown = true;
                self.query = String::new();
                self.pages = 0;
                return self.fetch_current(cx);
            }
            CollectionInput::Select(id) => {
                own.selected = (own.selected.as_ref() != Some(&id)).then_some(id);
                return;
            }
            CollectionInput::Rename { id, name } => match shorten(&name) {
                name if name.is_empty() => return,
                name => (Task::Rename { id, name }, CollectionPurpose::Rename),
            },
            CollectionInput::Export(id) => (Task::Read(id), CollectionPurpose::Export),
            CollectionInput::Remove(id) => (Task::Remove(id), CollectionPurpose::Remove),
            CollectionInput::BringBack => match own.removed.clone() {
                Some(removed) => (Task::Keep(removed), CollectionPurpose::Keep),
                None => return,
            },
        };
        cx.storage.ask_collections(task, purpose);
    }

    /// Makes a collection the current one, or with `None` the device's own games.
    pub(crate) fn choose(&mut self, id: Option<String>) {
        if id != self.collections.current {
            self.is_file_shown = false;
        }
        self.collections.current = id;
    }

    /// The current collection, if its file is the one that is open.
    pub(super) fn current_import(&self) -> Option<&Import> {
        self.import.as_ref().filter(|it| it.id.is_some() && it.id == self.collections.current)
    }

    /// Asks for the text of the current collection, unless it is here or a file is being taken in.
    pub(super) fn fetch_current(&mut self, cx: &mut Context) {
        let is_new_file = self.import.as_ref().is_some_and(|it| it.id.is_none() && it.is_reading());
        if self.current_import().is_some() || is_new_file || self.is_busy() {
            return;
        }
        let own = &mut self.collections;
        if !own.is_fetching
            && let Some(id) = own.current.clone()
        {
            own.is_fetching = true;
            if self.import.take().is_some_and(|import| import.id.is_none()) {
                self.is_file_shown = false;
            }
            cx.storage.ask_collections(Task::Read(id), CollectionPurpose::Open);
        }
    }

    /// Asks for what the files tab shows.
    #[inline(never)]
    pub(super) fn read_files(&mut self, cx: &mut Context) {
        self.collections.list(cx);
        if self.is_file_shown && self.import.is_none() {
            self.fetch_current(cx);
        }
    }

    /// Keeps the open file if it has just been read, and makes it the current collection.
    pub(super) fn keep_file(&mut self, cx: &mut Context) {
        if let Some(collection) = self.import.as_mut().and_then(Import::take_collection) {
            self.collections.current = Some(collection.heading.id.clone());
            cx.storage.ask_collections(Task::Keep(collection), CollectionPurpose::Keep);
        }
    }

    /// Puts the open file's list away. A file that is no collection yet is dropped.
    pub(super) fn close_file(&mut self, cx: &mut Context) {
        self.is_file_shown = false;
        self.query = String::new();
        self.import.take_if(|it| it.id.is_none());
        self.collections.list(cx);
    }

    pub(super) fn hear_of_collections(
        &mut self,
        purpose: CollectionPurpose,
        Outcome { headings, found, refusal }: Outcome,
        stack: &Stack,
        cx: &mut Context,
    ) {
        let own = &mut self.collections;
        if refusal != Some(Refusal::Unavailable) {
            own.removed.take_if(|it| headings.iter().any(|kept| kept.id == it.heading.id));
            own.headings = headings;
        }
        let is_gone = found.is_none()
            && matches!(purpose, CollectionPurpose::Open | CollectionPurpose::Export);
        let is_in_sight = self.tab == Tab::Files && stack.panel().is_some();
        match (refusal, purpose) {
            (Some(Refusal::Unavailable), CollectionPurpose::List)
            | (Some(_), CollectionPurpose::BackUp) => {}
            (Some(_), CollectionPurpose::List) if !is_in_sight => {}
            (Some(why), CollectionPurpose::Keep | CollectionPurpose::Restore) => {
                cx.notify(sentences([t!("collection-not-kept"), refusal_text(why)]));
            }
            (Some(why), _) => cx.notify(refusal_text(why)),
            (None, _) if is_gone => cx.notify(t!("collection-gone")),
            (None, _) => {}
        }
        match (purpose, found) {
            (CollectionPurpose::Rename | CollectionPurpose::Keep, _) => {
                if let Some(import) = &mut self.import
                    && let Some(name) = import.id.as_ref().and_then(|id| own.name_of(id))
                {
                    import.name = shorten(name);
                }
            }
            (CollectionPurpose::Open, found) => self.open_fetched(found, cx),
            (CollectionPurpose::Export, Some(collection)) => export(&collection, cx),
            (CollectionPurpose::Remove, Some(collection)) => {
                let id = Some(&collection.heading.id);
                own.current.take_if(|current| Some(&*current) == id);
                self.import.take_if(|it| it.id.as_ref() == id && !it.is_with_storage());
                own.removed = Some(collection);
            }
            (CollectionPurpose::BackUp, found) => {
                self.back_up_collection(found, refusal.is_none(), cx);
            }
            _ => {}
        }
    }

    fn open_fetched(&mut self, found: Option<Collection>, cx: &mut Context) {
        self.collections.is_fetching = false;
        if self.import.is_some() {
            // A file was opened meanwhile.
            return;
        }
        match found {
            Some(it) if Some(&it.heading.id) != self.collections.current.as_ref() => {
                return self.fetch_current(cx);
            }
            Some(collection) => self.import = Import::reopen(&collection, cx),
            None => {}
        }
        if self.import.is_none() {
            self.choose(None);
        }
    }
}

fn refusal_text(why: Refusal) -> String {
    let (count, megabytes) = (collections::MAX_COUNT, collections::MAX_BYTES >> 20);
    match why {
        Refusal::Full => t!("collections-full", count = count, megabytes = megabytes),
        Refusal::Newer => t!("collections-newer"),
        Refusal::Unavailable => t!("library-unavailable"),
    }
}

fn export(collection: &Collection, cx: &mut Context) {
    let mut name = shorten(&collection.heading.name);
    if !ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)) {
        name += ".txt";
    }
    cx.effect(Effect::Download { name, text: collection.text.to_string() });
}
