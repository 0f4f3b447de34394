//! The list of the device's games, and what can be done with one.

use mancala_records::{BadSave, Save};

use super::brief::{Brief, Query, shorten};
use super::{Entries, Request};
use crate::context::Context;
use crate::input::Panel;
use crate::play::Play;
use crate::saved_games::{self, Change, Kind, Purpose, SET_ASIDE};
use crate::{App, t};

#[derive(Debug, Default)]
pub(super) struct Games {
    /// The latest first.
    pub(super) all: Vec<Kept>,
    /// The number of the reading under way.
    pub(super) reading: Option<u32>,
    pub(super) unavailable: bool,
    pub(super) selected: Option<String>,
    pub(super) damaged: usize,
    pub(super) newer: usize,
}

#[derive(Debug)]
pub(super) struct Kept {
    pub(super) id: String,
    pub(super) brief: Brief,
    pub(super) updated: u64,
    /// Once it is deleted, the text that would bring it back.
    pub(super) deleted: Option<String>,
}

impl Games {
    pub(super) fn read_all(&mut self, cx: &mut Context) {
        let reading = cx.serial();
        *self = Games { reading: Some(reading), ..Games::default() };
        cx.request(Request::ReadAll(reading));
    }

    pub(super) fn add(&mut self, reading: u32, entries: &Entries, cx: &mut Context) {
        let mut suspects = Vec::new();
        for (id, text) in entries.iter().filter(|_| self.reading == Some(reading)) {
            match saved_games::read(id, text) {
                _ if id.starts_with(SET_ASIDE) => self.damaged += 1,
                Ok(save) => {
                    let place = self.all.partition_point(|kept| kept.updated >= save.updated);
                    let (brief, Save { id, updated, .. }) = (Brief::new(&save), save);
                    self.all.insert(place, Kept { id, brief, updated, deleted: None });
                }
                Err(BadSave::Newer(_)) => self.newer += 1,
                Err(_) => {
                    self.damaged += 1;
                    suspects.push(Change::new(id, Kind::Check));
                }
            }
        }
        if !suspects.is_empty() {
            cx.request(Request::Change(suspects));
        }
    }

    pub(super) fn finish(&mut self, reading: u32) {
        self.reading.take_if(|own| *own == reading);
    }

    pub(super) fn fail(&mut self) {
        self.unavailable |= self.reading.take().is_some();
    }

    /// The indexes of the games that have all the words of a search.
    pub(super) fn search(&self, words: &str) -> Vec<usize> {
        let query = Query::new(words);
        (0..self.all.len()).filter(|&index| query.finds(&self.all[index].brief)).collect()
    }

    fn find(&mut self, id: &str) -> Option<&mut Kept> {
        self.all.iter_mut().find(|kept| kept.id == id)
    }

    pub(super) fn select(&mut self, id: String) {
        self.selected = (self.selected.as_ref() != Some(&id)).then_some(id);
    }

    pub(super) fn deleted(&mut self, id: &str, text: String) {
        if let Some(kept) = self.find(id) {
            kept.deleted = Some(text);
        }
    }

    pub(super) fn undelete(&mut self, id: &str, cx: &mut Context) {
        if let Some(text) = self.find(id).and_then(|kept| kept.deleted.take()) {
            cx.change(id, Kind::Merge(text));
        }
    }
}

impl App {
    pub(super) fn rename_game(&mut self, id: &str, title: &str) {
        let title = Some(shorten(title)).filter(|title| !title.is_empty());
        if let Some(kept) = self.library.games.find(id) {
            kept.brief.title.clone_from(&title);
        }
        self.cx.change(id, Kind::Rename(title.clone()));
        if self.play.save().id == id {
            self.play.relabel(|save| save.title = title, &mut self.cx);
        }
    }

    pub(super) fn delete_game(&mut self, id: &str) {
        // Left on the board, it would be stored again.
        if self.play.save().id == id {
            self.replace_play(|app| Play::start(&app.play.draft(), [0, 0], &mut app.cx));
            self.show(Some(Panel::Games));
        }
        self.cx.change(id, Kind::Delete);
    }

    pub(super) fn found(&mut self, id: &str, purpose: Purpose, save: Option<Save>) {
        match (purpose, save) {
            (Purpose::Compare(link), save) => {
                let on_board = Some(self.play.save()).filter(|save| save.id == id);
                self.compare_link(*link, save.or(on_board.cloned()));
            }
            (_, None) => {
                self.library.games.all.retain(|kept| kept.id != id);
                self.cx.notify(t!("library-gone"));
            }
            (Purpose::Resume, Some(save)) => self.open_save(save),
            (Purpose::Review, Some(save)) => self.review_save(&save),
            (Purpose::Export, Some(save)) => self.cx.download(&save),
        }
    }

    /// Puts a game whose moves are known to be legal on the board.
    pub(super) fn open_save(&mut self, save: Save) {
        if let Ok(game) = save.replay() {
            self.replace_play(|app| Play::open(save, game, &mut app.cx));
        }
    }
}
