//! Stands in for the browser's storage. Clones share what they hold, as tabs do.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_app::input::StorageInput;
use mancala_app::storage::{Entries, Request, Shelf, Write};
use mancala_records::Save;

/// Texts by key: `localStorage`, `sessionStorage` or a database.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    pub(crate) entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// It takes no writes.
    pub(crate) full: Rc<Cell<bool>>,
    /// It cannot even be read.
    pub(crate) blocked: Rc<Cell<bool>>,
}

impl Shelf for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).filter(|_| !self.is_blocked()).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let is_taken = !self.full.get() && !self.is_blocked();
        if is_taken {
            self.put(key, text);
        }
        is_taken
    }

    fn remove(&self, key: &str) {
        if !self.is_blocked() {
            self.entries.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().filter(|_| !self.is_blocked()).cloned().collect()
    }

    fn is_blocked(&self) -> bool {
        self.blocked.get()
    }
}

impl Memory {
    pub(crate) fn holding(key: &str, text: &str) -> Memory {
        let memory = Memory::default();
        memory.put(key, text);
        memory
    }

    pub(crate) fn put(&self, key: &str, text: &str) {
        self.entries.borrow_mut().insert(key.into(), text.into());
    }

    pub(crate) fn text(&self, key: &str) -> String {
        self.get(key).unwrap_or_else(|| panic!("nothing is stored under {key}"))
    }

    pub(crate) fn answer(&self, request: Request) -> Vec<StorageInput> {
        match request {
            _ if self.blocked.get() => vec![StorageInput::Failed],
            Request::ReadAll => {
                let entries = self.entries.borrow().clone().into_iter().rev().collect();
                vec![StorageInput::Batch(entries), StorageInput::AllRead]
            }
            Request::Collections(transaction) => {
                let (writes, outcome) = transaction.clone().run(self.read(transaction.keys()));
                vec![self.commit(writes, StorageInput::Collections(outcome))]
            }
            Request::Run(transaction) => {
                let (writes, outcomes) = transaction.clone().run(self.read(transaction.keys()));
                vec![self.commit(writes, StorageInput::Committed(outcomes))]
            }
        }
    }

    fn read(&self, keys: Vec<String>) -> Entries {
        keys.into_iter().filter_map(|key| Some((key.clone(), self.get(&key)?))).collect()
    }

    fn commit(&self, writes: Vec<Write>, answer: StorageInput) -> StorageInput {
        if self.full.get() && writes.iter().any(|(_, text)| text.is_some()) {
            return StorageInput::Failed;
        }
        for (key, text) in writes {
            match text {
                Some(text) => self.put(&key, &text),
                None => self.remove(&key),
            }
        }
        answer
    }

    /// Each game that can be read.
    pub(crate) fn saves(&self) -> Vec<Save> {
        let entries = self.entries.borrow();
        let saves = entries.iter().filter(|(id, _)| !id.starts_with("damaged."));
        saves.filter_map(|(_, text)| Save::from_json(text).ok()).collect()
    }

    /// Their moves, sorted.
    pub(crate) fn moves(&self) -> Vec<String> {
        let mut moves =
            Vec::from_iter(self.saves().iter().map(|save| save.sheet().moves.join(" ")));
        moves.sort();
        moves
    }
}
