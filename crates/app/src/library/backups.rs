//! Writing a backup and restoring one, a step at a time. The format is [`crate::storage::backup`].

use super::export::file_name;
use super::{CollectionPurpose, Library};
use crate::context::Context;
use crate::input::Effect;
use crate::stack::Stack;
use crate::storage::Listing;
use crate::storage::backup::Backup;
use crate::storage::collections::{Collection, Task};
use crate::t;
use crate::text::sentences;

/// A backup that is being written: first the games, then the collections one by one.
#[derive(Debug)]
pub(super) struct BackingUp {
    pub(super) file: Backup,
    /// The ids of the collections that are still to be read, once they have been listed.
    due: Option<Vec<String>>,
    has_games: bool,
    has_collections: bool,
}

impl Library {
    /// Takes the next step of a restore. The last step has `added` so many games.
    pub(super) fn continue_restore(&mut self, added: usize, stack: &mut Stack, cx: &mut Context) {
        let Some(mut restore) = self.restore.take() else { return };
        restore.added += added;
        if restore.step(&mut cx.storage) {
            self.restore = Some(restore);
            return;
        }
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
            self.backup = Some(backup);
            self.report = t!("backup-writing");
            cx.storage.list(Listing::Backup);
        }
    }

    /// Goes on to the collections. `has_games` says whether every game could be read.
    pub(super) fn back_up_collections(&mut self, has_games: bool, cx: &mut Context) {
        if let Some(backup) = &mut self.backup {
            backup.has_games = has_games;
            cx.storage.ask_collections(Task::List, CollectionPurpose::BackUp);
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
            Some(id) => cx.storage.ask_collections(Task::Read(id), CollectionPurpose::BackUp),
            None => self.finish_backup(cx),
        }
    }

    fn finish_backup(&mut self, cx: &mut Context) {
        let Some(backup) = self.backup.take() else { return };
        let name = file_name("mancala-backup", &cx.day_of(cx.now().wall), "jsonl");
        self.report = t!("backup-written", name = &name);
        if !backup.has_games {
            cx.notify(t!("backup-partial"));
        } else if !cx.storage.can_read_documents() {
            cx.notify(t!("backup-lacks-settings"));
        } else if !backup.has_collections {
            cx.notify(t!("backup-lacks-collections"));
        }
        cx.effect(Effect::Download { name, text: backup.file.finish(&cx.storage) });
    }
}
