//! What the other parts ask of the database. Jobs go one at a time, after any game that is due.

use mancala_records::{BadSave, Link, Save};

use super::collections::{self, Refusal, Task};
use super::last_game::Deleted;
use super::merge::holds;
use super::transaction::{self, Change, Entries, Kind, Outcome, Outcomes, Transaction};
use super::{DAMAGED, GameNews, LibraryNews, News, Request, Storage, Warning};
use crate::input::{Effect, StorageInput};
use crate::library::{CollectionPurpose, GamePurpose};

/// What one game is read for.
#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    Library(GamePurpose),
    /// To compare a friend's link with it.
    Compare(Box<Link>),
    /// To take up what other tabs have added to the game under study.
    Study,
}

/// What every game is read for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Listing {
    MyGames,
    Export,
    Import,
    Backup,
}

/// An entry of the database.
#[derive(Debug)]
pub(crate) enum Listed {
    Game(Box<Save>),
    Newer,
    Damaged,
    /// For a backup, which takes each key and text as it is.
    Text(String, String),
}

impl Listed {
    pub(crate) fn game(&self) -> Option<&Save> {
        if let Listed::Game(save) = self { Some(save) } else { None }
    }
}

#[derive(Debug)]
pub(super) struct Job {
    kind: JobKind,
    changes: Vec<Change>,
    is_second_try: bool,
}

#[derive(Debug)]
enum JobKind {
    Outbox,
    /// Add games from a file. The number counts those of the batch that have been added so far.
    Add(usize),
    Find(Purpose),
    Rename,
    /// Delete a game. It holds the outbox's copy, if there was one, so that the game can be brought
    /// back.
    Delete(Option<Box<Save>>),
    /// Set aside damaged entries, and bring back those set aside that can now be read.
    Tidy,
    List(Listing),
    Collections(Task, CollectionPurpose),
}

fn put(id: &str, text: String, from: Option<String>) -> Change {
    Change { id: id.to_owned(), kind: Kind::Put { text, base: None, from } }
}

impl Storage {
    fn ask(&mut self, kind: JobKind, changes: Vec<Change>) {
        self.queue.push_back(Job { kind, changes, is_second_try: false });
    }

    fn ask_about(&mut self, id: &str, kind: JobKind, change: Kind) {
        self.ask(kind, vec![Change { id: id.to_owned(), kind: change }]);
    }

    /// Merges games from a file into the device's, each given by its id and text.
    pub(crate) fn add(&mut self, games: Entries) {
        self.ask(
            JobKind::Add(0),
            games.into_iter().map(|(id, text)| put(&id, text, None)).collect(),
        );
    }

    /// Stores a game that is not on the board, and keeps trying until that succeeds.
    pub(crate) fn keep_apart(&mut self, save: Save) {
        self.undelete(&save.id);
        self.outbox.add(save, &*self.device);
    }

    pub(crate) fn find(&mut self, id: &str, purpose: Purpose) {
        self.ask_about(id, JobKind::Find(purpose), Kind::Read);
    }

    pub(crate) fn rename(&mut self, id: &str, title: Option<String>) {
        self.ask_about(id, JobKind::Rename, Kind::Rename(title));
    }

    pub(crate) fn delete(&mut self, id: &str) {
        let unsaved = self.outbox.due().rfind(|save| save.id == id).cloned().map(Box::new);
        self.outbox.forget(id, &*self.device);
        self.change(|deleted: &mut Deleted| deleted.add(id));
        self.drop_from_journal(id);
        self.ask_about(id, JobKind::Delete(unsaved), Kind::Delete);
    }

    pub(crate) fn list(&mut self, listing: Listing) {
        self.ask(JobKind::List(listing), Vec::new());
    }

    pub(crate) fn ask_collections(&mut self, task: Task, purpose: CollectionPurpose) {
        self.ask(JobKind::Collections(task, purpose), Vec::new());
    }

    pub(super) fn collections_answered(&mut self, outcome: collections::Outcome) {
        if let Some(Job { kind: JobKind::Collections(_, purpose), .. }) = self.under_way.take() {
            self.tell(LibraryNews::Collections(purpose, outcome));
        }
    }

    /// Games have failed to be written, and are still being tried.
    pub(crate) fn is_failing(&self) -> bool {
        self.outbox.is_failing() && self.outbox.due().next().is_some()
    }

    /// A friend's link waits for the device's copy of its game.
    pub(super) fn is_comparing(&self) -> bool {
        let mut jobs = self.queue.iter().chain(&self.under_way);
        jobs.any(|job| matches!(job.kind, JobKind::Find(Purpose::Compare(_))))
    }

    pub(super) fn send_next(&mut self) {
        if self.under_way.is_some() {
            return;
        }
        let changes = self.outbox.send();
        self.under_way = if changes.is_empty() {
            self.queue.pop_front()
        } else {
            Some(Job { kind: JobKind::Outbox, changes, is_second_try: false })
        };
        let Some(job) = &self.under_way else { return };
        self.effects.push(Effect::Database(match &job.kind {
            JobKind::List(_) => Request::ReadAll,
            JobKind::Collections(task, _) => {
                Request::Collections(collections::Transaction(task.clone()))
            }
            _ => Request::Run(Transaction(job.changes.clone())),
        }));
    }

    fn tell(&mut self, news: LibraryNews) {
        self.news.push_back(News::Library(news));
    }

    pub(super) fn committed(&mut self, Outcomes { mut each, set_aside }: Outcomes) {
        let Some(Job { kind, changes, .. }) = self.under_way.take() else { return };
        if set_aside {
            self.warn(Warning::GameSetAside);
        }
        let mut game = || match each.pop() {
            Some(Outcome::Game(game)) => game,
            _ => None,
        };
        match kind {
            JobKind::Outbox => {
                if self.outbox.is_failing() {
                    self.news.push_back(News::Recovered);
                }
                let news = self.outbox.committed(each, &*self.device);
                self.news.extend(news.map(News::OnBoard));
            }
            JobKind::Add(_) | JobKind::Tidy => self.put_forks(kind, changes, each),
            JobKind::Find(purpose) => self.found(&changes[0].id, purpose, game()),
            JobKind::Delete(unsaved) => {
                if let Some(save) = unsaved.or(game()) {
                    self.tell(LibraryNews::Deleted(save));
                }
            }
            JobKind::Rename => {
                let on_board = self.outbox.on_board().map(|(save, _)| &save.id);
                let renamed = game().filter(|save| Some(&save.id) == on_board);
                self.news.extend(renamed.map(|save| News::OnBoard(GameNews::Stored(save))));
            }
            JobKind::List(_) | JobKind::Collections(..) => {}
        }
    }

    /// Puts each game that clashed under its new id, until the whole batch is stored.
    fn put_forks(&mut self, mut kind: JobKind, changes: Vec<Change>, outcomes: Vec<Outcome>) {
        let mut forks = Vec::new();
        for (change, outcome) in changes.into_iter().zip(outcomes) {
            match (outcome, &mut kind) {
                (Outcome::Clash(id), _) => forks.push(Change { id, ..change }),
                (Outcome::Put { new: true, .. }, JobKind::Add(added)) => *added += 1,
                (Outcome::Put { .. } | Outcome::Game(_), _) => {}
            }
        }
        if !forks.is_empty() {
            self.queue.push_front(Job { kind, changes: forks, is_second_try: false });
        } else if let JobKind::Add(added) = kind {
            self.tell(LibraryNews::Added(added));
        }
    }

    fn found(&mut self, id: &str, purpose: Purpose, stored: Option<Box<Save>>) {
        let is_due = self.outbox.due().any(|save| save.id == id);
        // The outbox's copy is the answer if the database has none, or lacks some of its moves.
        let own = self.outbox.find(id).filter(|own| match &stored {
            Some(stored) => is_due && !holds(stored, own),
            None => !self.is_deleted(id),
        });
        let save = own.cloned().map(Box::new).or(stored);
        self.news.push_back(News::Found(id.to_owned(), purpose, save));
    }

    pub(super) fn failed(&mut self) {
        let Some(job) = self.under_way.take() else { return };
        match job.kind {
            JobKind::Outbox => {
                let was_failing = self.outbox.is_failing();
                if let Some(ms) = self.outbox.failed() {
                    self.effects.push(Effect::Later { input: StorageInput::Retry.into(), ms });
                    if !was_failing {
                        self.warn(Warning::GameNotSaved);
                    }
                }
            }
            // Part of it may have been reported already.
            JobKind::List(listing) => self.finish_listing(listing, false),
            _ if !job.is_second_try => self.queue.push_front(Job { is_second_try: true, ..job }),
            JobKind::Find(purpose)
                if matches!(
                    purpose,
                    Purpose::Compare(_)
                        | Purpose::Library(GamePurpose::Explore { unstored: Some(_), .. })
                ) || self.outbox.find(&job.changes[0].id).is_some() =>
            {
                self.found(&job.changes[0].id, purpose, None);
            }
            JobKind::Tidy | JobKind::Find(Purpose::Study) => {}
            JobKind::Collections(_, purpose) => {
                let outcome = collections::Outcome {
                    refusal: Some(Refusal::Unavailable),
                    ..Default::default()
                };
                self.tell(LibraryNews::Collections(purpose, outcome));
            }
            JobKind::Add(_) | JobKind::Find(_) | JobKind::Rename | JobKind::Delete(_) => {
                self.tell(LibraryNews::Failed);
            }
        }
    }

    fn listing(&self) -> Option<Listing> {
        match self.under_way.as_ref()?.kind {
            JobKind::List(listing) => Some(listing),
            _ => None,
        }
    }

    pub(super) fn batch_read(&mut self, entries: Entries) {
        let Some(listing) = self.listing() else { return };
        let (mut listed, mut tidying) = (Vec::new(), Vec::new());
        for (key, text) in entries {
            if listing == Listing::Backup {
                listed.push(Listed::Text(key, text));
            } else if !self.outbox.due().any(|save| save.id == key) {
                listed.push(classify(key, text, &mut tidying));
            }
        }
        if listing == Listing::MyGames && !tidying.is_empty() {
            self.ask(JobKind::Tidy, tidying);
        }
        self.tell(LibraryNews::Listed(listing, listed));
    }

    pub(super) fn all_read(&mut self) {
        let Some(listing) = self.listing() else { return };
        self.under_way = None;
        self.finish_listing(listing, true);
    }

    /// Ends a listing with the games that are still in the outbox.
    fn finish_listing(&mut self, listing: Listing, is_whole: bool) {
        let mut listed = Vec::new();
        for save in self.outbox.due() {
            if listing == Listing::Backup {
                listed.push(Listed::Text(save.id.clone(), save.to_json()));
            } else if self.outbox.find(&save.id).is_some_and(|best| std::ptr::eq(best, save)) {
                listed.push(Listed::Game(Box::new(save.clone())));
            }
        }
        self.tell(LibraryNews::Listed(listing, listed));
        self.tell(LibraryNews::AllListed(listing, is_whole));
    }
}

/// The id that an entry had before it was set aside, if it was.
pub(super) fn former_id(key: &str) -> Option<&str> {
    let rest = key.strip_prefix(DAMAGED)?;
    Some(rest.rsplit_once('.').map_or(rest, |(id, _)| id))
}

/// Finds out what an entry is. If it should be set aside or brought back, that is added to
/// `tidying`.
fn classify(key: String, text: String, tidying: &mut Vec<Change>) -> Listed {
    let former = former_id(&key);
    match (transaction::read(former.unwrap_or(&key), &text), former) {
        (Err(BadSave::Newer(_)), _) => Listed::Newer,
        (Ok(save), None) => Listed::Game(Box::new(save)),
        (Ok(save), Some(id)) if save.replay().is_ok() => {
            tidying.push(put(id, text, Some(key.clone())));
            Listed::Game(Box::new(save))
        }
        (_, Some(_)) => Listed::Damaged,
        (Err(_), None) => {
            tidying.push(Change { id: key, kind: Kind::Read });
            Listed::Damaged
        }
    }
}
