//! Changes to the database of games, which is a table of texts by id.
//!
//! The page runs a [`Transaction`] between its reads and its writes, so each decision is made on
//! what is stored at that moment, whatever other tabs do.

use std::collections::BTreeMap;

use mancala_records::{BadSave, Save};

use super::DAMAGED;
use super::merge::{digest, fork_id, holds, merge, moves_and_ending};

/// Keys and their texts.
pub type Entries = Vec<(String, String)>;

/// A text to put under a key, or none to delete it.
pub type Write = (String, Option<String>);

/// Changes that are made together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Transaction(pub(super) Vec<Change>);

/// What came of each change of a [`Transaction`].
#[derive(Clone, Debug, PartialEq)]
pub struct Outcomes {
    pub(super) each: Vec<Outcome>,
    pub(super) set_aside: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Change {
    pub(super) id: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    /// Store a game, losing neither it nor what is there. See [`merge`] for `base`. Once it is
    /// stored, the entry that it came `from` goes.
    Put {
        text: String,
        base: Option<Box<Save>>,
        from: Option<String>,
    },
    Rename(Option<String>),
    Delete,
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outcome {
    /// The game as it is stored now, or was until it was deleted, if it can be read.
    Game(Option<Box<Save>>),
    /// A game was put. It is `new` if the database lacked some of it, and `shared` if the database
    /// had moves that were made elsewhere.
    Put { stored: Option<Box<Save>>, new: bool, shared: bool },
    /// The game differs from the one stored under its id, and must be put under this id instead.
    Clash(String),
}

/// The save under a key. The key is its id, whatever the text says.
pub(super) fn read(id: &str, text: &str) -> Result<Save, BadSave> {
    let mut save = Save::from_json(text)?;
    id.clone_into(&mut save.id);
    Ok(save)
}

/// A save whose moves are legal.
pub(super) fn read_checked(text: &str) -> Result<Save, BadSave> {
    let save = Save::from_json(text)?;
    save.replay().map(|_| save)
}

/// The entries that a transaction works on, as its changes so far have left them.
struct Workspace {
    texts: BTreeMap<String, String>,
    writes: Vec<Write>,
    set_aside: bool,
}

impl Transaction {
    /// The keys to read first.
    pub fn keys(&self) -> Vec<String> {
        self.0.iter().map(|change| change.id.clone()).collect()
    }

    /// Decides what to write, in this order, given those of the keys that are stored.
    pub fn run(self, stored: Entries) -> (Vec<Write>, Outcomes) {
        let mut space = Workspace { texts: BTreeMap::new(), writes: Vec::new(), set_aside: false };
        space.texts.extend(stored);
        let each = self.0.into_iter().map(|change| space.apply(change)).collect();
        (space.writes, Outcomes { each, set_aside: space.set_aside })
    }
}

impl Workspace {
    fn write(&mut self, key: &str, text: Option<String>) {
        match &text {
            Some(text) => self.texts.insert(key.to_owned(), text.clone()),
            None => self.texts.remove(key),
        };
        self.writes.push((key.to_owned(), text));
    }

    /// The game under an id. One that is damaged is moved out of the way, and a newer one stays.
    fn game(&mut self, id: &str, check_moves: bool) -> Option<Save> {
        let text = self.texts.get(id)?.clone();
        match read(id, &text) {
            Ok(save) if !check_moves || save.replay().is_ok() => return Some(save),
            Err(BadSave::Newer(_)) => return None,
            Ok(_) | Err(_) => self.set_aside = true,
        }
        self.write(&format!("{DAMAGED}{id}.{:x}", digest(&text)), Some(text));
        self.write(id, None);
        None
    }

    fn apply(&mut self, Change { id, kind }: Change) -> Outcome {
        let mut stored = self.game(&id, kind == Kind::Read);
        match (kind, &mut stored) {
            (Kind::Put { text, base, from }, _) => {
                let outcome = self.put(&id, text, stored, base.as_deref());
                if let (Some(from), Outcome::Put { .. }) = (from, &outcome) {
                    self.write(&from, None);
                }
                return outcome;
            }
            (Kind::Rename(title), Some(save)) => {
                save.title = title;
                self.write(&id, Some(save.to_json()));
            }
            (Kind::Delete, Some(_)) => self.write(&id, None),
            (Kind::Read, _) | (Kind::Rename(_) | Kind::Delete, None) => {}
        }
        Outcome::Game(stored.map(Box::new))
    }

    fn put(
        &mut self,
        id: &str,
        text: String,
        stored: Option<Save>,
        base: Option<&Save>,
    ) -> Outcome {
        let new = read(id, &text).ok();
        let old_text = self.texts.get(id);
        if let (Some(stored), Some(new)) = (&stored, &new)
            && let Some(merged) = merge(stored, new, base)
        {
            if merged != *stored {
                self.write(id, Some(merged.to_json()));
            }
            let new = !holds(stored, new) || merged.edits() != stored.edits();
            let shared = base.is_none_or(|it| !holds(it, stored));
            return Outcome::Put { stored: Some(Box::new(merged)), new, shared };
        }
        // A later release's game can only be compared as a text.
        if old_text.is_some_and(|old| *old != text) {
            return Outcome::Clash(fork_id(id, &new.as_ref().map_or(text, moves_and_ending)));
        }
        let is_new = old_text.is_none();
        self.write(id, Some(text));
        Outcome::Put { stored: new.map(Box::new), new: is_new, shared: false }
    }
}
