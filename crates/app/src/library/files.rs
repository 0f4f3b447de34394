//! Telling what a file holds, and writing and restoring backups.

use mancala_records::{BadFile, Reader};

use super::export::file_name;
use super::{Import, Library, faults};
use crate::context::Context;
use crate::input::{Effect, Tab};
use crate::stack::Stack;
use crate::storage::Listing;
use crate::storage::backup::{self, Backup, Restore, is_backup};
use crate::{links, t};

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
    if is_backup(bytes) { Ok("utf-8") } else { mancala_records::encoding_of(bytes) }
}

impl Library {
    /// Takes in a backup, a link or records, whichever the text is.
    pub(super) fn take_text(
        &mut self,
        name: Option<String>,
        text: String,
        stack: &mut Stack,
        cx: &mut Context,
    ) {
        let is_backup = is_backup(text.as_bytes());
        if !is_backup && let Some(fragment) = links::find_in(&text) {
            return links::open(fragment.parse(), stack, cx);
        }
        if self.restore.is_some() || self.import.as_ref().is_some_and(Import::is_with_storage) {
            return cx.notify(t!("files-busy"));
        }
        self.report.clear();
        if is_backup {
            let Some(restore) = Restore::new(text) else { return cx.notify(t!("backup-newer")) };
            (self.restore, self.import) = (Some(restore), None);
            self.continue_restore(0, stack, cx);
        } else {
            match Reader::new(&text) {
                Ok(reader) => self.import = Some(Import::begin(name, reader, cx)),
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
        stack.look_again(cx);
        self.report = t!("backup-restored", games = restore.games, added = restore.added);
        for (id, count) in [("backup-damaged", restore.damaged), ("backup-left-out", restore.newer)]
        {
            if count > 0 {
                cx.notify(t!(id, count = count));
            }
        }
    }

    pub(super) fn begin_backup(&mut self, cx: &mut Context) {
        if self.backup.is_none() {
            (self.backup, self.report) = (Some(Backup::new()), t!("backup-writing"));
            cx.storage.list(Listing::Backup);
        }
    }

    pub(super) fn finish_backup(&mut self, is_whole: bool, cx: &mut Context) {
        let Some(backup) = self.backup.take() else { return };
        let name = file_name("mancala-backup", &cx.day_of(cx.now().wall), "jsonl");
        self.report = t!("backup-written", name = &name);
        if !is_whole {
            cx.notify(t!("backup-partial"));
        }
        cx.effect(Effect::Download { name, text: backup.finish(&cx.storage) });
    }
}
