//! Telling what a file holds, and writing and restoring backups.

use std::rc::Rc;

use mancala_records::{BadFile, Reader};

use super::export::file_name;
use super::{Import, Library, Motive, faults};
use crate::context::Context;
use crate::input::{Effect, Tab};
use crate::stack::Stack;
use crate::storage::Listing;
use crate::storage::backup::{self, Backup, Restore, is_backup};
use crate::storage::collections::{Collection, Task};
use crate::text::sentences;
use crate::{links, t};

/// A backup that is being written: first the games, then the collections one by one.
#[derive(Debug)]
pub(super) struct BackingUp {
    pub(super) file: Backup,
    /// The ids of the collections that are still to be read, once they have been listed.
    due: Option<Vec<String>>,
    has_games: bool,
    has_collections: bool,
}

/// The most bytes that a file which begins with these may have.
pub fn size_limit(start: &[u8]) -> usize {
    if is_backup(start) { backup::MAX_BYTES } else { Reader::MAX_BYTES }
}

/// The label of a file's encoding.
///
/// # Errors
///
/// If it is too large, or is not text.
pub fn encoding_of(bytes: &[u8]) -> Result<&'static str, BadFile> {
    // A backup can be larger than any file of records.
    mancala_records::encoding_of(bytes)
        .or_else(|why| if is_backup(bytes) { Ok("utf-8") } else { Err(why) })
}

impl Library {
    /// A file waits for an answer from storage, which another would take for its own.
    pub(super) fn is_busy(&self) -> bool {
        self.restore.is_some() || self.import.as_ref().is_some_and(Import::is_with_storage)
    }

    /// Takes in a backup, a link or records, whichever the text is.
    pub(super) fn take_text(
        &mut self,
        name: Option<String>,
        text: String,
        stack: &mut Stack,
        cx: &mut Context,
    ) {
        if text.trim().is_empty() {
            return cx.notify(t!("file-empty"));
        }
        let is_backup = is_backup(text.as_bytes());
        if !is_backup && let Some(fragment) = links::find_in(&text) {
            links::open_fragment(fragment, stack, cx);
            return;
        }
        if self.is_busy() {
            return cx.notify(t!("files-busy"));
        }
        self.report.clear();
        if is_backup {
            let Some(restore) = Restore::new(text) else { return cx.notify(t!("backup-newer")) };
            (self.restore, self.import, self.is_file_shown) = (Some(restore), None, false);
            self.continue_restore(0, stack, cx);
        } else {
            match Import::begin(name, Rc::new(text), cx) {
                Ok(import) => (self.import, self.is_file_shown) = (Some(import), true),
                Err(why) => return cx.notify(faults::bad_file(Some(why))),
            }
        }
        self.show_tab(Tab::Files, stack, cx);
    }

    /// Takes the next step, once the last has `added` so many games.
    pub(super) fn continue_restore(&mut self, added: usize, stack: &mut Stack, cx: &mut Context) {
        let is_done = |restore: &mut Restore| {
            restore.added += added;
            !restore.step(&mut cx.storage)
        };
        let Some(restore) = self.restore.take_if(is_done) else { return };
        if restore.is_all_damaged() {
            return cx.notify(t!("backup-unreadable"));
        }
        stack.look_again(cx);
        self.report = t!("backup-restored", games = restore.games, added = restore.added);
        if restore.collections > 0 {
            let collections = t!("backup-collections", count = restore.collections);
            self.report = sentences([std::mem::take(&mut self.report), collections]);
        }
        for (id, count) in [("backup-damaged", restore.damaged), ("backup-left-out", restore.newer)]
        {
            if count > 0 {
                cx.notify(t!(id, count = count));
            }
        }
    }

    pub(super) fn begin_backup(&mut self, cx: &mut Context) {
        if self.backup.is_none() {
            let backup = BackingUp {
                file: Backup::new(),
                due: None,
                has_games: true,
                has_collections: true,
            };
            (self.backup, self.report) = (Some(backup), t!("backup-writing"));
            cx.storage.list(Listing::Backup);
        }
    }

    /// Goes on from the games, of which the backup may lack some.
    pub(super) fn back_up_collections(&mut self, has_games: bool, cx: &mut Context) {
        if let Some(backup) = &mut self.backup {
            backup.has_games = has_games;
            cx.storage.ask_collections(Task::List, Motive::BackUp);
        }
    }

    /// Takes in storage's last answer, and asks for the next collection.
    pub(super) fn back_up_collection(
        &mut self,
        found: Option<Collection>,
        was_read: bool,
        cx: &mut Context,
    ) {
        let Some(backup) = &mut self.backup else { return };
        backup.has_collections &= was_read;
        if let Some(collection) = found {
            backup.file.add_collection(&collection);
        }
        let listed = || self.collections.headings.iter().map(|it| it.id.clone()).collect();
        match backup.due.get_or_insert_with(listed).pop() {
            Some(id) => cx.storage.ask_collections(Task::Read(id), Motive::BackUp),
            None => self.finish_backup(cx),
        }
    }

    fn finish_backup(&mut self, cx: &mut Context) {
        let Some(backup) = self.backup.take() else { return };
        let name = file_name("mancala-backup", &cx.day_of(cx.now().wall), "jsonl");
        self.report = t!("backup-written", name = &name);
        if !backup.has_games {
            cx.notify(t!("backup-partial"));
        } else if !backup.has_collections {
            cx.notify(t!("backup-lacks-collections"));
        }
        cx.effect(Effect::Download { name, text: backup.file.finish(&cx.storage) });
    }
}
