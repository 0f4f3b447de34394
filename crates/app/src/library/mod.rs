//! My games: every game kept on the device, and the files that carry games in and out.
//!
//! | Modules | Their job |
//! |---|---|
//! | `games`, `search`, `record`, `view` | The device's games, their results, and the panel |
//! | `brief`, `moves`, `snapshot`, `miniature` | What a list keeps and shows of one game |
//! | `files`, `import`, `faults`, `collections` | Files on their way in, and those that are kept |
//! | `export`, `backups` | Files on their way out, and restoring a backup |
//! | `explored` | The games that the opening explorer counts |

mod backups;
mod brief;
mod collections;
mod explored;
mod export;
mod faults;
mod files;
mod games;
mod import;
mod miniature;
mod moves;
mod record;
mod search;
mod snapshot;
mod view;

use mancala_records::Save;
use serde::{Deserialize, Serialize};

use crate::contest::{Contest, format_warning};
use crate::context::Context;
use crate::input::{LibraryInput, Panel, Tab};
use crate::stack::Stack;
use crate::storage::backup::Restore;
pub use crate::storage::backup::START_BYTES;
use crate::storage::{LibraryNews, Listing, Purpose};
use crate::t;
use backups::BackingUp;
pub(crate) use brief::Brief;
pub(crate) use collections::CollectionPurpose;
pub use collections::CollectionRow;
use collections::Collections;
pub(crate) use explored::{Availability, ListVersion};
use export::Export;
pub(crate) use export::{day_begun, download};
pub use files::{encoding_of, size_limit};
use games::Games;
use import::Import;
pub use miniature::Miniature;
pub(crate) use moves::Moves;
pub use record::{RecordTable, Tally};
pub use snapshot::Snapshot;
pub use view::{LibraryView, List, Row};

/// What one of the listed games is wanted for.
#[derive(Clone, Debug)]
pub(crate) enum GamePurpose {
    Resume,
    Review,
    Export,
    /// To be explored after so many moves. A file's game comes along, in case it is not stored.
    Explore {
        played: usize,
        unstored: Option<Box<Save>>,
    },
}

/// The state of the panel, and of any long job.
#[derive(Debug, Default)]
pub(crate) struct Library {
    tab: Tab,
    query: String,
    /// How often the list has been lengthened.
    pages: usize,
    games: Games,
    collections: Collections,
    /// The file that is open. A collection stays open for the explorer when its list is put away.
    import: Option<Import>,
    is_file_shown: bool,
    export: Option<Export>,
    restore: Option<Restore>,
    backup: Option<BackingUp>,
    /// What the last job in the files tab came to.
    report: String,
}

/// The part of the panel that is open, what is searched for there, the current collection, and
/// whether its games are listed.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LibraryBookmark(
    Tab,
    String,
    #[serde(default)] Option<String>,
    #[serde(default)] bool,
);

impl Library {
    pub(crate) fn tab(&self) -> Tab {
        self.tab
    }

    #[inline(never)]
    pub(crate) fn update(&mut self, input: LibraryInput, stack: &mut Stack, cx: &mut Context) {
        let mut find = |id: &str, purpose| cx.storage.find(id, Purpose::Library(purpose));
        match input {
            LibraryInput::Tab(tab) => self.show_tab(tab, stack, cx),
            LibraryInput::Search(query) => {
                self.query = query;
                self.pages = 0;
            }
            LibraryInput::More => self.pages += 1,
            LibraryInput::Select(id) => self.games.select(id),
            LibraryInput::Resume(id) => find(&id, GamePurpose::Resume),
            LibraryInput::Review(id) => find(&id, GamePurpose::Review),
            LibraryInput::Export(id) => find(&id, GamePurpose::Export),
            LibraryInput::ExportFound if self.export.is_some() => {}
            LibraryInput::ExportFound => {
                self.export = Some(Export::begin(&self.games, &self.query, cx));
            }
            LibraryInput::Rename { id, title } => self.games.rename(&id, &title, cx),
            LibraryInput::Delete(id) => Games::delete(&id, stack, cx),
            LibraryInput::Undelete(id) => self.games.undelete(&id, cx),
            LibraryInput::BackUp => self.begin_backup(cx),
            LibraryInput::Text { name, text } => self.take_text(name, text, stack, cx),
            LibraryInput::Skipped(count) => cx.notify(t!("files-skipped", count = count)),
            LibraryInput::Unreadable(why) => cx.notify(faults::bad_file(why)),
            LibraryInput::CloseFile => self.close_file(cx),
            LibraryInput::Collection(input) => self.update_collections(input, cx),
            LibraryInput::OpenImported(index) => self.with_import(|it| it.open(index, stack, cx)),
            LibraryInput::AddImported => self.with_import(|it| it.add_all(cx)),
            LibraryInput::OnlyFaults(only) => self.with_import(|it| it.only_faults = only),
            LibraryInput::Step(id) => self.with_import(|it| it.wake(id, stack, cx)),
        }
        self.keep_file(cx);
    }

    /// Does something with the open file, and closes it if it turns out to have no list to show.
    fn with_import(&mut self, act: impl FnOnce(&mut Import)) {
        if let Some(import) = &mut self.import {
            act(import);
        }
        if self.import.as_ref().is_some_and(Import::has_no_list) {
            self.import = None;
            self.is_file_shown = false;
        }
    }

    fn show_tab(&mut self, tab: Tab, stack: &mut Stack, cx: &mut Context) {
        let is_list_open = stack.panel() == Some(Panel::Games) && self.tab != Tab::Files;
        if tab == Tab::Files {
            self.read_files(cx);
        } else if !is_list_open {
            // Other tabs of the browser may have changed the games since they were last read.
            self.games.read_all(cx);
        }
        self.tab = tab;
        self.query = String::new();
        self.pages = 0;
        stack.show(Panel::Games);
    }

    #[inline(never)]
    pub(crate) fn hear(&mut self, news: LibraryNews, stack: &mut Stack, cx: &mut Context) {
        match news {
            LibraryNews::Listed(listing, entries) => match listing {
                Listing::MyGames => self.games.add(entries),
                Listing::Export => {
                    if let Some(export) = &mut self.export {
                        export.add(&entries, cx);
                    }
                }
                Listing::Import => self.with_import(|it| it.note_stored(&entries, cx)),
                Listing::Backup => {
                    if let Some(backup) = &mut self.backup {
                        backup.file.add_games(&entries);
                    }
                }
            },
            LibraryNews::AllListed(listing, is_whole) => match listing {
                Listing::MyGames => self.games.finish(is_whole),
                Listing::Export => {
                    if let Some(export) = self.export.take() {
                        export.finish(is_whole, cx);
                    }
                }
                Listing::Import => self.with_import(|it| it.all_stored_noted(stack, cx)),
                Listing::Backup => self.back_up_collections(is_whole, cx),
            },
            LibraryNews::Added(added) => {
                self.continue_restore(added, stack, cx);
                self.with_import(|it| it.add_some(cx));
            }
            LibraryNews::Deleted(save) => {
                self.with_import(|it| it.note_deleted(&save.id));
                self.games.deleted(save);
            }
            LibraryNews::Collections(purpose, outcome) => {
                self.hear_of_collections(purpose, outcome, stack, cx);
            }
            LibraryNews::Failed => {
                self.restore = None;
                self.report = String::new();
                self.with_import(Import::stop_adding);
                cx.notify(t!("library-unavailable"));
            }
        }
        self.keep_file(cx);
    }

    /// Does what a game was looked up for.
    #[inline(never)]
    pub(crate) fn found(
        &mut self,
        id: &str,
        mut purpose: GamePurpose,
        mut save: Option<Box<Save>>,
        stack: &mut Stack,
        cx: &mut Context,
    ) {
        if let GamePurpose::Explore { unstored, .. } = &mut purpose {
            save = save.or(unstored.take());
        }
        let Some(Ok(contest)) = save.map(|save| Contest::open(*save)) else {
            self.games.forget(id);
            return cx.notify(t!("library-gone"));
        };
        match purpose {
            GamePurpose::Resume => stack.open_game(contest, cx),
            GamePurpose::Review => stack.review(contest, cx),
            GamePurpose::Export => {
                download(&contest, cx);
                if let Some(warning) = format_warning(&contest) {
                    cx.notify(warning);
                }
            }
            GamePurpose::Explore { played, .. } => stack.explore_game(contest, played, cx),
        }
    }

    pub(crate) fn bookmark(&self) -> LibraryBookmark {
        // A file that is no collection cannot be returned to.
        let is_shown = self.is_file_shown && self.import.as_ref().is_none_or(|it| it.id.is_some());
        LibraryBookmark(self.tab, self.query.clone(), self.collections.current.clone(), is_shown)
    }

    pub(crate) fn return_to(&mut self, bookmark: LibraryBookmark, stack: &Stack, cx: &mut Context) {
        let LibraryBookmark(tab, query, collection, is_file_shown) = bookmark;
        self.tab = tab;
        self.query = query;
        self.is_file_shown = is_file_shown && collection.is_some();
        self.collections.current = collection;
        if stack.panel() != Some(Panel::Games) {
            return;
        }
        match self.tab {
            Tab::Games | Tab::Record => self.games.read_all(cx),
            Tab::Files => self.read_files(cx),
        }
    }
}
