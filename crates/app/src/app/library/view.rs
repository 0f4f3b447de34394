//! What the panel shows.

use mancala_records::Opponent;
use mancala_rules::GameId;

use super::brief::{Query, opponent_name};
use super::games::Kept;
use super::import::{Found, Import, Stage};
use super::{Command, Library, PAGE, Tab, faults};
use crate::input::Input;
use crate::text::sentences;
use crate::view::Action;
use crate::words::game_name;
use crate::{App, t};

/// The device's games, or those of a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    /// The name of the file.
    pub name: Option<String>,
    /// What is searched for; `None` while there is too little to search.
    pub query: Option<String>,
    /// How many games there are, or what is being done.
    pub status: String,
    /// How far that has come, in hundredths.
    pub percent: Option<u8>,
    /// What can be done with the whole list.
    pub actions: Vec<Action>,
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
    /// Tells it from the others. For the device's games, it is their id.
    pub id: String,
    /// Its title, players or game.
    pub heading: String,
    /// The rest, in a line.
    pub detail: String,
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

/// The finished games of one kind against one opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// The game's name.
    pub game: String,
    /// The level, or friends.
    pub opponent: String,
    /// Won, drawn and lost.
    pub counts: [u32; 3],
}

impl App {
    /// The part of the library's panel that is open.
    pub fn library_tab(&self) -> Tab {
        self.library.tab
    }

    /// The list for that part. Without an open file, the files tab has only a status.
    pub fn library_list(&self) -> List {
        let library = &self.library;
        match (library.tab, &library.import) {
            (Tab::Files, Some(import)) => library.file_list(import),
            (Tab::Files, None) => {
                let percent = library.restore.as_ref().map(|restore| restore.percent());
                let status =
                    percent.map_or_else(|| library.report.clone(), |_| t!("backup-restoring"));
                List { status, percent, ..List::default() }
            }
            _ => library.games_list(&self.play.save().id),
        }
    }

    /// Wins, draws and losses, by game and level.
    pub fn library_record(&self) -> Vec<Tally> {
        const FRIENDS: usize = 6;
        let mut counts = vec![[[0; 3]; FRIENDS + 1]; GameId::ALL.len()];
        for Kept { brief, .. } in
            self.library.games.all.iter().filter(|kept| kept.deleted.is_none())
        {
            let (row, result) = match (brief.opponent, brief.summary.result) {
                (Opponent::Level(level), Some(result)) => (usize::from(level) - 1, result),
                (Opponent::Friend, Some(result)) => (FRIENDS, result),
                _ => continue,
            };
            let column = result.winner().map_or(1, |side| if side == brief.side { 0 } else { 2 });
            counts[brief.rules.game() as usize][row][column] += 1;
        }
        let mut record = Vec::new();
        for &game in GameId::ALL {
            for (row, &counts) in counts[game as usize].iter().enumerate() {
                let opponent =
                    if row == FRIENDS { Opponent::Friend } else { Opponent::Level(row as u8 + 1) };
                if counts != [0; 3] {
                    record.push(Tally {
                        game: game_name(game),
                        opponent: opponent_name(opponent),
                        counts,
                    });
                }
            }
        }
        record
    }
}

impl Library {
    /// A list of the rows at these indexes, as far as it has been lengthened.
    fn list(&self, total: usize, found: &[usize], row: &dyn Fn(usize) -> Row) -> List {
        let shown = found.len().min(PAGE * (self.pages + 1));
        let searching = !self.query.trim().is_empty();
        List {
            query: (total > 5 || searching).then(|| self.query.clone()),
            status: match found.len() {
                count if count < total => t!("library-found", count = count, total = total),
                count => t!("library-count", count = count),
            },
            rows: found[..shown].iter().map(|&index| row(index)).collect(),
            more: shown < found.len(),
            ..List::default()
        }
    }

    fn games_list(&self, on_board: &str) -> List {
        let (games, found) = (&self.games, self.games.search(&self.query));
        let mut list = self.list(games.all.len(), &found, &|index| {
            let Kept { id, brief, updated, deleted } = &games.all[index];
            let (heading, detail) = brief.lines();
            let selected = games.selected.as_ref() == Some(id);
            Row {
                id: id.clone(),
                heading,
                detail,
                faults: String::new(),
                open: Some(Input::Library(Command::Resume(id.clone()))),
                updated: Some(*updated),
                title: selected.then(|| brief.title.clone().unwrap_or_default()),
                current: id == on_board,
                deleted: deleted.is_some(),
            }
        });
        list.is_complete = !games.unavailable && games.reading.is_none();
        if list.is_complete && found.len() > 1 {
            let (id, input) = match self.export {
                Some(_) => ("library-exporting", None),
                None => ("library-export-found", Some(Input::Library(Command::ExportFound))),
            };
            list.actions.push(Action { label: t!(id, count = found.len()), input, primary: false });
        }
        if games.unavailable {
            list.status = t!("library-unavailable");
        } else if games.reading.is_some() {
            list.status = t!("library-reading");
        } else if games.all.is_empty() {
            list.status = t!("library-empty");
        }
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
        let found = (0..import.games.len()).filter(|&index| wanted(&import.games[index]));
        let mut list = self.list(import.games.len(), &found.collect::<Vec<_>>(), &|index| {
            let Found { brief, faults, .. } = &import.games[index];
            let (heading, detail) = match brief {
                Some(brief) => brief.lines(),
                None => (t!("import-unreadable"), String::new()),
            };
            Row {
                id: index.to_string(),
                heading: format!("{}. {heading}", index + 1),
                detail,
                faults: sentences(faults.iter().map(faults::fault)),
                open: brief.as_ref().map(|_| Input::Library(Command::OpenImported(index))),
                ..Row::default()
            }
        });
        let action = |id: &str, command| Action::new(t!(id), Input::Library(command));
        match import.stage {
            Stage::Reading => list.status = t!("import-reading"),
            Stage::Adding(_) => list.status = t!("import-adding"),
            Stage::Added => list.status = sentences([list.status, t!("import-added")]),
            Stage::Read => list.actions.push(action("import-add", Command::AddImported)),
        }
        if import.faulty > 0 && import.faulty < import.games.len() {
            let id = if import.only_faults { "import-all" } else { "import-only-faults" };
            list.actions.push(action(id, Command::OnlyFaults(!import.only_faults)));
        }
        List { name: Some(import.name.clone()), percent: import.percent(), ..list }
    }
}
