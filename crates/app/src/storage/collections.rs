//! Imported files of many games, in a database of their own: a list, and the text of each file.
//!
//! A file is kept as it came, so nothing in it is lost to what the reader makes of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::documents::{Object, Unusable, raw, unwrap, wrap};
use super::{DAMAGED, Entries, Write, digest};

/// The key of the list, and its version.
const LIST: &str = "list";
const VERSION: u32 = 1;

/// The most collections.
pub(crate) const MAX_COUNT: usize = 50;
/// The most bytes in all. It leaves half of a backup to everything else.
pub(crate) const MAX_BYTES: usize = 100 << 20;

/// What the list says of a collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heading {
    /// Made from its text, so that a file is kept only once.
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) games: usize,
    pub(crate) bytes: usize,
    /// When it was imported, in milliseconds since 1970.
    pub(crate) added: u64,
}

/// A file of records.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Collection {
    pub(crate) heading: Heading,
    /// Shared, as it is large.
    pub(crate) text: Rc<String>,
}

impl Collection {
    pub(crate) fn new(name: String, games: usize, added: u64, text: Rc<String>) -> Collection {
        let id = format!("{:x}", digest(&text));
        Collection { heading: Heading { id, name, games, bytes: text.len(), added }, text }
    }
}

/// What is asked of the collections. The ids say which.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    List,
    Keep(Collection),
    Read(String),
    Rename { id: String, name: String },
    Remove(String),
}

/// Why a task was not done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    /// It would pass a limit.
    Full,
    /// A later release wrote the list.
    Newer,
    /// The browser would not.
    Unavailable,
}

/// One task, to be run between the page's reads and its writes.
#[derive(Clone, Debug, PartialEq)]
pub struct Transaction(pub(super) Task);

/// What came of a [`Transaction`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The list as it is now, the latest first.
    pub(crate) headings: Vec<Heading>,
    /// The collection that was read or removed, if it was there.
    pub(crate) found: Option<Collection>,
    pub(crate) refusal: Option<Refusal>,
}

fn text_key(id: &str) -> String {
    format!("text.{id}")
}

fn heading(entry: &Object) -> Option<Heading> {
    serde_json::from_str(raw(entry).get()).ok()
}

/// The entries of the list, with any keys that a later release has added.
fn entries(list: &str) -> Result<Vec<Object>, Unusable> {
    serde_json::from_str(unwrap(list, VERSION)?.1).map_err(|_| Unusable::Damaged)
}

impl Transaction {
    /// The keys to read first.
    pub fn keys(&self) -> Vec<String> {
        match &self.0 {
            Task::Read(id) | Task::Remove(id) => vec![LIST.to_owned(), text_key(id)],
            Task::List | Task::Keep(_) | Task::Rename { .. } => vec![LIST.to_owned()],
        }
    }

    /// Decides what to write, given those of the keys that are stored.
    #[inline(never)]
    pub fn run(self, stored: Entries) -> (Vec<Write>, Outcome) {
        let mut stored = BTreeMap::from_iter(stored);
        let mut writes = Vec::new();
        let mut outcome = Outcome::default();
        let old = stored.remove(LIST);
        let mut list = match old.as_deref().map(entries) {
            None => Vec::new(),
            Some(Ok(list)) => list,
            Some(Err(Unusable::Newer)) => {
                return (writes, Outcome { refusal: Some(Refusal::Newer), ..outcome });
            }
            Some(Err(Unusable::Damaged)) => {
                let aside = format!("{DAMAGED}{LIST}.{:x}", digest(old.as_deref().unwrap_or("")));
                writes.extend([(aside, old), (LIST.to_owned(), None)]);
                Vec::new()
            }
        };
        let before = raw(&list);
        let find = |list: &[Object], id: &str| {
            let mut known = list.iter().enumerate().filter_map(|(at, it)| Some((at, heading(it)?)));
            known.find(|(_, heading)| heading.id == id)
        };
        match &self.0 {
            Task::List => {}
            Task::Keep(Collection { heading: new, .. }) if find(&list, &new.id).is_some() => {}
            Task::Keep(Collection { heading: new, text }) => {
                let sizes = list.iter().filter_map(heading).map(|it| it.bytes);
                let bytes = sizes.fold(new.bytes, usize::saturating_add);
                if list.len() >= MAX_COUNT || bytes > MAX_BYTES {
                    outcome.refusal = Some(Refusal::Full);
                } else {
                    let is_later = |it: &Object| heading(it).is_some_and(|it| it.added > new.added);
                    let entry = serde_json::from_str(raw(new).get()).expect("it is an object");
                    list.insert(list.iter().take_while(|it| is_later(it)).count(), entry);
                    writes.push((text_key(&new.id), Some(text.to_string())));
                }
            }
            Task::Rename { id, name } => {
                if let Some((at, _)) = find(&list, id) {
                    list[at].insert("name".to_owned(), raw(name));
                }
            }
            Task::Read(id) | Task::Remove(id) => {
                if let Some((at, heading)) = find(&list, id) {
                    let text = stored.remove(&text_key(id)).map(Rc::new);
                    outcome.found = text.map(|text| Collection { heading, text });
                    if matches!(self.0, Task::Remove(_)) {
                        list.remove(at);
                        writes.push((text_key(id), None));
                    }
                }
            }
        }
        if raw(&list).get() != before.get() {
            writes.push((LIST.to_owned(), Some(wrap(VERSION, &list))));
        }
        outcome.headings = list.iter().filter_map(heading).collect();
        (writes, outcome)
    }
}
