//! The list of the device's games, and what can be done with one.

use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_records::Save;

use super::Moves;
use super::brief::{Brief, shorten};
use super::search::Query;
use crate::context::Context;
use crate::stack::Stack;
use crate::storage::{Listed, Listing};

#[derive(Debug, Default)]
pub(super) struct Games {
    /// The latest first.
    pub(super) all: Vec<Entry>,
    /// It changes whenever the list does.
    pub(super) version: u32,
    /// While the list is read again, the moves that the explorer had replayed, by their games' ids.
    replayed: BTreeMap<String, Rc<Moves>>,
    /// The list has been read since the explorer last asked for that.
    pub(super) is_fresh: bool,
    pub(super) is_reading: bool,
    pub(super) is_unavailable: bool,
    pub(super) selected: Option<String>,
    pub(super) damaged: usize,
    pub(super) newer: usize,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) id: String,
    pub(super) brief: Box<Brief>,
    pub(super) updated: u64,
    /// Once it is deleted, what would bring it back.
    pub(super) deleted: Option<Box<Save>>,
}

impl Games {
    #[inline(never)]
    pub(super) fn read_all(&mut self, cx: &mut Context) {
        self.is_fresh = true;
        if !self.is_reading {
            let mut replayed = BTreeMap::new();
            for entry in self.all.drain(..).filter(|entry| entry.brief.moves.has_keys()) {
                replayed.insert(entry.id, entry.brief.moves);
            }
            let version = self.version + 1;
            *self =
                Games { version, replayed, is_fresh: true, is_reading: true, ..Games::default() };
            cx.storage.list(Listing::MyGames);
        }
    }

    pub(super) fn add(&mut self, entries: Vec<Listed>) {
        for entry in entries {
            match entry {
                Listed::Game(save) => {
                    let place = self.all.partition_point(|entry| entry.updated >= save.updated);
                    let mut brief = Box::new(Brief::new(&save));
                    let Save { id, updated, .. } = *save;
                    if let Some(moves) = self.replayed.remove(&id).filter(|it| *it == brief.moves) {
                        brief.moves = moves;
                    }
                    self.all.insert(place, Entry { id, brief, updated, deleted: None });
                }
                Listed::Newer => self.newer += 1,
                Listed::Damaged | Listed::Text(..) => self.damaged += 1,
            }
        }
    }

    pub(super) fn finish(&mut self, is_whole: bool) {
        self.is_reading = false;
        self.is_unavailable = !is_whole;
        self.replayed.clear();
    }

    /// The indexes of the games that have all the words of a search.
    pub(super) fn search(&self, words: &str) -> Vec<usize> {
        let query = Query::new(words);
        (0..self.all.len()).filter(|&index| query.finds(&self.all[index].brief)).collect()
    }

    /// The entry of a game that is about to be changed, which makes this a new version of the list.
    fn find(&mut self, id: &str) -> Option<&mut Entry> {
        self.version += 1;
        self.all.iter_mut().find(|entry| entry.id == id)
    }

    pub(super) fn forget(&mut self, id: &str) {
        self.version += 1;
        self.all.retain(|entry| entry.id != id);
    }

    pub(super) fn select(&mut self, id: String) {
        self.selected = (self.selected.as_ref() != Some(&id)).then_some(id);
    }

    pub(super) fn rename(&mut self, id: &str, title: &str, cx: &mut Context) {
        let title = Some(shorten(title)).filter(|title| !title.is_empty());
        if let Some(entry) = self.find(id) {
            entry.brief.title.clone_from(&title);
        }
        cx.storage.rename(id, title);
    }

    pub(super) fn delete(id: &str, stack: &mut Stack, cx: &mut Context) {
        // Left on the board, it would be stored again.
        if stack.play().contest().save().id == id {
            stack.drop_game(cx);
        }
        cx.storage.delete(id);
    }

    pub(super) fn deleted(&mut self, save: Box<Save>) {
        if let Some(entry) = self.find(&save.id) {
            entry.deleted = Some(save);
        }
    }

    pub(super) fn undelete(&mut self, id: &str, cx: &mut Context) {
        if let Some(save) = self.find(id).and_then(|entry| entry.deleted.take()) {
            cx.storage.keep_apart(*save);
        }
    }
}
