//! My games: every game kept on the device, and the files that carry games in and out.

mod backup;
mod brief;
mod export;
mod faults;
mod friend;
mod games;
mod import;
mod view;

use super::App;
use crate::input::Panel;
pub use crate::input::library::{Command, Tab};
use crate::saved_games::{self, Done, Kind};
pub use crate::saved_games::{Change, Entries, Outcome, Request, Write};
use crate::t;
use backup::Restore;
pub use backup::{encoding_of, size_limit};
use export::Export;
use games::Games;
use import::Import;
pub use view::{List, Row, Tally};

/// How many more rows of a list are shown at a time.
const PAGE: usize = 40;

/// The state of the panel, and of any long job.
#[derive(Debug, Default)]
pub(super) struct Library {
    tab: Tab,
    query: String,
    /// How often the list has been lengthened.
    pages: usize,
    games: Games,
    import: Option<Import>,
    export: Option<Export>,
    restore: Option<Restore>,
    /// The number of its reading, the file's name, and its text so far.
    backup: Option<(u32, String, String)>,
    /// The timer that takes the next step of an import or restore.
    step: Option<u32>,
    /// What the last job in the files tab came to.
    report: String,
}

impl Library {
    pub(super) fn waits_for(&self, timer: u32) -> bool {
        self.step == Some(timer)
    }
}

impl App {
    pub(super) fn library_command(&mut self, command: Command) {
        let (library, cx) = (&mut self.library, &mut self.cx);
        match command {
            Command::Tab(tab) => self.show_tab(tab),
            Command::Search(query) => (library.query, library.pages) = (query, 0),
            Command::More => library.pages += 1,
            Command::Select(id) => library.games.select(id),
            Command::Resume(id) => cx.change(&id, Kind::Read(saved_games::Purpose::Resume)),
            Command::Review(id) => cx.change(&id, Kind::Read(saved_games::Purpose::Review)),
            Command::Export(id) => cx.change(&id, Kind::Read(saved_games::Purpose::Export)),
            Command::ExportFound => library.begin_export(cx),
            Command::Rename { id, title } => self.rename_game(&id, &title),
            Command::Delete(id) => self.delete_game(&id),
            Command::Undelete(id) => library.games.undelete(&id, cx),
            Command::BackUp => library.begin_backup(cx),
            Command::Text { name, text, documents } => self.take_text(name, text, documents),
            Command::Unreadable(why) => cx.notify(faults::bad_file(why)),
            Command::OpenImported(index) => self.open_imported(index),
            Command::AddImported => {
                library.import.iter_mut().for_each(Import::add_all);
                self.step();
            }
            Command::OnlyFaults(only) => {
                library.import.iter_mut().for_each(|import| import.only_faults = only);
            }
            Command::CloseFile => (library.import, library.query) = (None, String::new()),
            Command::FollowLink(fragment) => self.follow_link(&fragment),
            Command::Changed(outcomes) => self.changed(outcomes),
            Command::Batch(reading, entries) => {
                library.add_to_backup(reading, "game", &entries);
                library.add_to_export(reading, &entries, cx);
                library.games.add(reading, &entries, cx);
            }
            Command::AllRead(reading, documents) => {
                library.finish_backup(reading, documents, cx);
                library.finish_export(reading, cx);
                library.games.finish(reading);
            }
            Command::Failed(request) => self.failed(request),
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        // Other tabs of the browser may have changed the games since they were last read.
        if tab != Tab::Files
            && (self.panel() != Some(Panel::Games) || self.library.tab == Tab::Files)
        {
            self.library.games.read_all(&mut self.cx);
        }
        (self.library.tab, self.library.query, self.library.pages) = (tab, String::new(), 0);
        self.show(Some(Panel::Games));
    }

    /// Takes the next step of an import or restore, short enough for the page to stay lively.
    pub(super) fn step(&mut self) {
        self.library.step = None;
        if self.library.restore.is_some() {
            self.restore_step();
        } else {
            self.import_step();
        }
    }

    fn changed(&mut self, outcomes: Vec<Outcome>) {
        self.cx.keeper.pending -= 1;
        let mut clashes = Vec::new();
        for Outcome(done) in outcomes {
            match done {
                Done::Nothing => {}
                Done::Forked { from, to } => {
                    if self.play.save().id == from {
                        // What was stored under the new id is this tab's own.
                        let spare = self.cx.game_id();
                        if let Some(kept) = &mut self.cx.keeper.kept {
                            (kept.0.id, kept.1) = (to.clone(), spare);
                        }
                        self.play.relabel(|save| save.id = to, &mut self.cx);
                    }
                    self.cx.notify(t!("library-forked"));
                }
                Done::Added => {
                    self.library.restore.iter_mut().for_each(|restore| restore.added += 1);
                }
                Done::Clash(change) => clashes.push(change),
                Done::Deleted { id, text } => self.library.games.deleted(&id, text),
                Done::Found { id, purpose, save } => {
                    self.found(&id, purpose, save.map(|save| *save));
                }
                Done::SetAside => self.cx.notify(t!("library-damaged")),
            }
        }
        if !clashes.is_empty() {
            self.cx.request(Request::Change(clashes));
        } else if self.library.step.is_none() && self.cx.keeper.pending == 0 {
            self.step();
        }
    }

    fn failed(&mut self, request: Request) {
        let Request::Change(changes) = request else {
            self.library.games.fail();
            if self.library.backup.take().is_some() | self.library.export.take().is_some() {
                self.cx.notify(t!("library-unavailable"));
            }
            return;
        };
        self.cx.keeper.pending -= 1;
        (self.library.restore, self.library.report) = (None, String::new());
        self.library.import.iter_mut().for_each(Import::stop_adding);
        match changes.into_iter().next() {
            Some(Change { kind: Kind::Keep { .. }, .. }) => self.storage_failed(),
            Some(Change { id, kind: Kind::Read(purpose @ saved_games::Purpose::Compare(_)) }) => {
                self.found(&id, purpose, None);
            }
            _ => self.cx.notify(t!("library-unavailable")),
        }
    }
}
