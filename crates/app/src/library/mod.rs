//! My games: every game kept on the device, and the files that carry games in and out.

mod backup;
mod brief;
mod export;
mod faults;
mod friend;
mod games;
mod import;
mod store;
mod view;

use mancala_records::{BadFile, Save};

use crate::App;
use crate::context::Context;
use crate::input::{Effect, Panel};
use crate::t;
use backup::Restore;
pub use backup::{encoding_of, size_limit};
use export::Export;
use games::Games;
use import::Import;
pub use store::{Change, Outcome, Write};
use store::{Done, Kind};
pub use view::{List, Row, Tally};

/// Keys and their texts.
pub type Entries = Vec<(String, String)>;

/// How many more rows of a list are shown at a time.
const PAGE: usize = 40;

/// A part of the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// The games on this device.
    #[default]
    Games,
    /// Wins, draws and losses.
    Record,
    /// Import and backup.
    Files,
}

/// What a person does in the library, and what the page reports of its [`Request`]s.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's own line explains its fields")]
pub enum Command {
    /// Open the panel at this part.
    Tab(Tab),
    /// List only the games that have all these words.
    Search(String),
    /// Lengthen the list.
    More,
    /// Show or hide what can be done with the game that has this id.
    Select(String),
    /// Put that game on the board.
    Resume(String),
    /// Go through it.
    Review(String),
    /// Give it a title, or none.
    Rename { id: String, title: String },
    /// Save it as a record.
    Export(String),
    /// Save all the games that the search finds as one file of records.
    ExportFound,
    /// Delete it.
    Delete(String),
    /// Bring it back.
    Undelete(String),
    /// Write a backup.
    BackUp,
    /// Records, a backup or a link was picked, dropped or pasted. `documents` are the device's.
    Text { name: Option<String>, text: String, documents: Entries },
    /// A file is not read: it is too large, is not text, or, with `None`, the browser failed.
    Unreadable(Option<BadFile>),
    /// Put the game with this index in the open file on the board.
    OpenImported(usize),
    /// Add all its games to the device.
    AddImported,
    /// List only its games with faults, or all.
    OnlyFaults(bool),
    /// Put the file away.
    CloseFile,
    /// Open the link that contradicts the game on the board, and keep that game apart.
    FollowLink(String),
    /// A [`Request::Change`] is committed.
    Changed(Vec<Outcome>),
    /// Some entries for the [`Request::ReadAll`] with this number.
    Batch(u32, Entries),
    /// That reading is over. These are the device's documents: settings, progress and the like.
    AllRead(u32, Entries),
    /// The browser would not carry this out.
    Failed(Request),
}

/// Something for the page to do with the stored games.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Apply these in one transaction.
    Change(Vec<Change>),
    /// Read every entry, the highest ids first, and report them with this number.
    ReadAll(u32),
}

/// The state of the panel, and of any long job.
#[derive(Debug, Default)]
pub(crate) struct Library {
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
    pub(crate) fn waits_for(&self, timer: u32) -> bool {
        self.step == Some(timer)
    }
}

/// This tab's dealings with the stored games.
#[derive(Debug, Default)]
pub(crate) struct Keeper {
    /// The game on the board as it was last sent, and the id it would take after a clash.
    kept: Option<(Save, String)>,
    /// The changes that have not been answered yet.
    pending: usize,
}

impl Context {
    /// Adds the game on the board to the device's games, once there is anything to it.
    pub(crate) fn keep(&mut self, save: &Save) {
        let (before, spare) = match self.keeper.kept.take().filter(|(kept, _)| kept.id == save.id) {
            Some((before, spare)) => (Some(Box::new(before)), spare),
            None => (None, self.game_id()),
        };
        self.keeper.kept = Some((save.clone(), spare.clone()));
        if store::line(save).next().is_some()
            || save.sheet().start.is_some()
            || !save.tags.is_empty()
        {
            self.change(&save.id, Kind::Keep { save: Box::new(save.clone()), before, spare });
        }
    }

    fn change(&mut self, id: &str, kind: Kind) {
        self.request(Request::Change(vec![Change::new(id, kind)]));
    }

    fn request(&mut self, request: Request) {
        self.keeper.pending += usize::from(matches!(request, Request::Change(_)));
        self.effects.push(Effect::Library(request));
    }
}

impl App {
    pub(crate) fn library_command(&mut self, command: Command) {
        let (library, cx) = (&mut self.library, &mut self.cx);
        match command {
            Command::Tab(tab) => self.show_tab(tab),
            Command::Search(query) => (library.query, library.pages) = (query, 0),
            Command::More => library.pages += 1,
            Command::Select(id) => library.games.select(id),
            Command::Resume(id) => cx.change(&id, Kind::Read(store::Purpose::Resume)),
            Command::Review(id) => cx.change(&id, Kind::Read(store::Purpose::Review)),
            Command::Export(id) => cx.change(&id, Kind::Read(store::Purpose::Export)),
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
    pub(crate) fn step(&mut self) {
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
            Some(Change { id, kind: Kind::Read(purpose @ store::Purpose::Compare(_)) }) => {
                self.found(&id, purpose, None);
            }
            _ => self.cx.notify(t!("library-unavailable")),
        }
    }
}
