//! Stands in for the browser's table of games. Clones share it, as tabs do.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mancala_app::library::{Command, Request};
use mancala_records::Save;

use crate::driver::Shelf;

#[derive(Clone, Default)]
pub(crate) struct Database {
    pub(crate) entries: Rc<RefCell<Shelf>>,
    pub(crate) blocked: Rc<Cell<bool>>,
}

impl Database {
    pub(crate) fn answer(&self, request: Request, documents: &Shelf) -> Vec<Command> {
        let mut entries = self.entries.borrow_mut();
        match request {
            _ if self.blocked.get() => vec![Command::Failed(request)],
            Request::ReadAll(reading) => vec![
                Command::Batch(reading, entries.clone().into_iter().rev().collect()),
                Command::AllRead(reading, documents.clone().into_iter().collect()),
            ],
            Request::Change(changes) => {
                let (mut outcomes, mut writes) = (Vec::new(), Vec::new());
                for change in changes {
                    let stored = entries.get(&change.id).cloned();
                    outcomes.push(change.apply(stored, &mut writes));
                }
                for (key, text) in writes {
                    match text {
                        Some(text) => entries.insert(key, text),
                        None => entries.remove(&key),
                    };
                }
                vec![Command::Changed(outcomes)]
            }
        }
    }

    pub(crate) fn put(&self, id: &str, text: &str) {
        self.entries.borrow_mut().insert(id.into(), text.into());
    }

    /// The moves of each game that can be read, sorted.
    pub(crate) fn moves(&self) -> Vec<String> {
        let entries = self.entries.borrow();
        let saves = entries.iter().filter(|(id, _)| !id.starts_with("damaged."));
        let saves = saves.filter_map(|(_, text)| Save::from_json(text).ok());
        let mut moves = saves.map(|save| save.sheet().moves.join(" ")).collect::<Vec<_>>();
        moves.sort();
        moves
    }
}
