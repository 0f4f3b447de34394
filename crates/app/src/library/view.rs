//! What the panel shows.

use super::brief::{Brief, shorten};
use super::games::Entry;
use super::import::{Found, Import, Stage};
use super::search::Query;
use super::{CollectionRow, Library, RecordTable, Snapshot, faults, record};
use crate::input::{ExplorerInput, Input, LibraryInput, Tab};
use crate::t;
use crate::text::sentences;
use crate::view::Action;

/// How many more rows of a list are shown at a time.
const PAGE: usize = 40;

/// What the panel shows.
#[derive(Clone, Debug, PartialEq)]
pub struct LibraryView {
    /// The part that is open.
    pub tab: Tab,
    /// Its list. Without an open file, the files tab has only a status.
    pub list: List,
    /// Wins, draws and losses, if that part is open.
    pub record: Vec<RecordTable>,
    /// The files that are kept, the latest first.
    pub collections: Vec<CollectionRow>,
}

/// The device's games, or those of a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// The name of the file.
    pub name: Option<String>,
    /// What is searched for; `None` while there is nothing to search.
    pub query: Option<String>,
    /// How many games there are, or what is being done.
    pub status: String,
    /// How far that has come, in hundredths.
    pub percent: Option<u8>,
    /// What can be done with the whole list.
    pub actions: Vec<Action>,
    /// Opens the explorer on the device's games.
    pub explore: Option<Action>,
    /// Saves the games that match as one file.
    pub export: Option<Action>,
    /// The first games that match.
    pub rows: Vec<Row>,
    /// Every game has been read.
    pub is_complete: bool,
    /// More games match than are listed.
    pub more: bool,
}

/// A game in a [`List`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// The game's id or, for a game in a file, its index there.
    pub id: String,
    /// Its title, players or game.
    pub heading: String,
    /// The rest, in a line.
    pub detail: String,
    /// Its board and score, if it can be played through.
    pub snapshot: Option<Snapshot>,
    /// What is wrong with it.
    pub faults: String,
    /// Puts it on the board.
    pub open: Option<Input>,
    /// For the device's games, when it last changed.
    pub updated: Option<u64>,
    /// While it is selected, the title that the player gave it.
    pub title: Option<String>,
    /// It is the game on the board.
    pub current: bool,
    /// It has just been deleted, and can be brought back.
    pub deleted: bool,
}

/// How many games a search has found.
fn count_of(count: usize, total: usize) -> String {
    if count < total {
        t!("library-found", count = count, total = total)
    } else {
        t!("library-count", count = count)
    }
}

impl Library {
    /// What the panel shows, while the game with this id is on the board.
    pub(crate) fn view(&self, on_board: &str) -> LibraryView {
        let import = self.import.as_ref().filter(|_| self.is_file_shown);
        let list = match (self.tab, import, &self.restore) {
            (Tab::Games | Tab::Record, _, _) => self.games_list(on_board),
            (Tab::Files, Some(import), _) => self.file_list(import),
            (Tab::Files, None, Some(restore)) => {
                let percent = Some(restore.percent());
                List { status: t!("backup-restoring"), percent, ..List::default() }
            }
            (Tab::Files, None, None) if self.is_file_shown => {
                let name = self.explored_id().and_then(|id| self.collections.name_of(id));
                let name = Some(name.map(shorten).unwrap_or_default());
                List { name, status: t!("import-reading"), ..List::default() }
            }
            (Tab::Files, None, None) => List { status: self.report.clone(), ..List::default() },
        };
        let counted = self.games.all.iter().filter(|entry| entry.deleted.is_none());
        let record = if self.tab == Tab::Record && list.is_complete {
            record::tables(counted.map(|entry| &*entry.brief))
        } else {
            Vec::new()
        };
        LibraryView { tab: self.tab, list, record, collections: self.collections.rows() }
    }

    /// A list of the rows at these indexes, as far as it has been lengthened. It has no status yet.
    fn list(&self, total: usize, found: &[usize], row: &dyn Fn(usize) -> Row) -> List {
        let shown = found.len().min(PAGE * (self.pages + 1));
        let searching = !self.query.trim().is_empty();
        List {
            query: (total > 0 || searching).then(|| self.query.clone()),
            rows: found[..shown].iter().map(|&index| row(index)).collect(),
            more: shown < found.len(),
            ..List::default()
        }
    }

    fn games_list(&self, on_board: &str) -> List {
        let games = &self.games;
        let found = self.games.search(&self.query);
        let mut list = self.list(games.all.len(), &found, &|index| {
            let Entry { id, brief, updated, deleted } = &games.all[index];
            let (heading, detail) = brief.lines();
            let selected = games.selected.as_ref() == Some(id);
            Row {
                id: id.clone(),
                heading,
                detail,
                snapshot: brief.snapshot(),
                faults: String::new(),
                open: Some(Input::Library(LibraryInput::Resume(id.clone()))),
                updated: Some(*updated),
                title: selected.then(|| brief.title.clone().unwrap_or_default()),
                current: id == on_board,
                deleted: deleted.is_some(),
            }
        });
        list.is_complete = !games.is_unavailable && !games.is_reading;
        // A deleted game keeps its row until the list is closed, but does not count.
        let is_kept = |entry: &Entry| entry.deleted.is_none();
        let total = games.all.iter().filter(|entry| is_kept(entry)).count();
        let count = found.iter().filter(|&&index| is_kept(&games.all[index])).count();
        if list.is_complete && count > 1 {
            let is_exporting = self.export.is_some();
            let id = if is_exporting { "library-exporting" } else { "library-export-found" };
            let export = Action::new(t!(id, count = count), LibraryInput::ExportFound);
            list.export = Some(export.enabled_if(!is_exporting));
        }
        if list.is_complete && total > 1 && self.query.is_empty() {
            list.explore = Some(Action::new(t!("library-explore"), ExplorerInput::Open(None)));
        }
        list.status = if games.is_unavailable {
            t!("library-unavailable")
        } else if games.is_reading {
            t!("library-reading")
        } else if games.all.is_empty() {
            t!("library-empty")
        } else {
            count_of(count, total)
        };
        for (id, count) in [("library-set-aside", games.damaged), ("library-newer", games.newer)] {
            if count > 0 {
                list.status = sentences([list.status, t!(id, count = count)]);
            }
        }
        list
    }

    fn file_list(&self, import: &Import) -> List {
        let query = Query::new(&self.query);
        let wanted = |Found { brief, faults, .. }: &Found| {
            (!import.only_faults || !faults.is_empty())
                && brief.as_ref().map_or(query.is_empty(), |brief| query.finds(brief))
        };
        let total = import.games.len();
        let found: Vec<_> = (0..total).filter(|&index| wanted(&import.games[index])).collect();
        let mut list = self.list(total, &found, &|index| {
            let Found { brief, faults, .. } = &import.games[index];
            let (heading, detail) = match brief {
                Some(brief) => brief.lines(),
                None => (t!("import-unreadable"), String::new()),
            };
            Row {
                id: index.to_string(),
                heading: t!("import-row", number = index + 1, title = heading),
                detail,
                snapshot: brief.as_deref().and_then(Brief::snapshot),
                faults: sentences(faults.iter().map(faults::fault)),
                open: brief.as_ref().map(|_| Input::Library(LibraryInput::OpenImported(index))),
                ..Row::default()
            }
        });
        let action = |id: &str, command| Action::new(t!(id), command);
        if import.id.is_some() && !import.is_reading() {
            let explore = ExplorerInput::Open(import.id.clone());
            list.actions.push(Action::primary(t!("library-explore"), explore));
        }
        list.status = match import.stage {
            Stage::Comparing | Stage::Reading(_) | Stage::NoList => t!("import-reading"),
            Stage::Read => count_of(found.len(), total),
            Stage::Adding(_) => t!("import-adding"),
            Stage::Added => sentences([count_of(found.len(), total), t!("import-added")]),
        };
        if matches!(import.stage, Stage::Read) {
            list.actions.push(action("import-add", LibraryInput::AddImported));
        }
        if import.faulty > 0 && import.faulty < total {
            let id = if import.only_faults { "import-all" } else { "import-only-faults" };
            list.actions.push(action(id, LibraryInput::OnlyFaults(!import.only_faults)));
        }
        List { name: Some(import.name.clone()), percent: import.percent(), ..list }
    }
}
