//! Small versioned documents: settings, progress and the like.
//!
//! Each is kept as `{"version": n, "data": ...}`. A change is made to what is stored at that
//! moment and touches only the keys that it alters, so what another tab or a later release has
//! written survives.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::last_game::Deleted;
use super::{Storage, Warning};
use crate::house_rules::OwnSets;
use crate::ladder::Results;
use crate::language::Language;
use crate::learn::Progress;
use crate::online::OwnRelays;
use crate::players::Players;
use crate::prefs::Prefs;

/// The version of every document but the bookmark.
const VERSION: u32 = 1;

pub(super) type Object = BTreeMap<String, Box<RawValue>>;

/// Something that all tabs share.
pub(crate) trait Document: Serialize + DeserializeOwned + Default {
    const KEY: &'static str;

    /// Takes in a backup's copy, and loses nothing of its own.
    fn merge(&mut self, other: Self);

    fn among(documents: &mut Documents) -> &mut Self;
}

/// This tab's copy of each document. It holds changes even if they could not be stored.
#[derive(Default)]
pub(crate) struct Documents {
    pub(crate) prefs: Prefs,
    pub(crate) progress: Progress,
    pub(crate) own_sets: OwnSets,
    pub(crate) players: Players,
    pub(crate) language: Language,
    pub(crate) results: Results,
    pub(crate) own_relays: OwnRelays,
    pub(super) deleted: Deleted,
}

/// Why a stored text is not used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unusable {
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// The version and the data of a document, of which versions up to `latest` are known.
pub(super) fn unwrap(text: &str, latest: u32) -> Result<(u32, &str), Unusable> {
    match serde_json::from_str(text) {
        Ok(Envelope { version, .. }) if version > latest => Err(Unusable::Newer),
        Ok(Envelope { version, data: Some(data) }) => Ok((version, data.get())),
        _ => Err(Unusable::Damaged),
    }
}

fn object(json: &str) -> Option<Object> {
    serde_json::from_str(json).ok()
}

/// A document with this version and data.
pub(super) fn wrap(version: u32, data: &impl Serialize) -> String {
    raw(&Envelope { version, data: Some(&raw(data)) }).get().to_owned()
}

pub(super) fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("it is plain data")
}

/// A document without the keys whose values only a later release knows.
fn read<T: Document>(text: &str) -> Result<T, Unusable> {
    let (_, data) = unwrap(text, VERSION)?;
    let parse = |json: &str| serde_json::from_str::<T>(json).map_err(|_| Unusable::Damaged);
    parse(data).or_else(|damaged| {
        let mut known = object(data).ok_or(damaged)?;
        known.retain(|key, value| {
            parse(raw(&Object::from([(key.clone(), value.clone())])).get()).is_ok()
        });
        parse(raw(&known).get())
    })
}

/// The stored text, changed only where `after` differs from `before`.
fn patch(stored: Option<&str>, before: &RawValue, after: &RawValue) -> String {
    let mut envelope = stored.and_then(object).unwrap_or_default();
    let data = match (object(before.get()), object(after.get())) {
        (Some(before), Some(after)) => {
            let mut data = envelope.get("data").and_then(|it| object(it.get())).unwrap_or_default();
            for (key, value) in after {
                if before.get(&key).map(|it| it.get()) != Some(value.get()) {
                    data.insert(key, value);
                }
            }
            raw(&data)
        }
        _ => after.to_owned(),
    };
    envelope.extend([("version".to_owned(), raw(&VERSION)), ("data".to_owned(), data)]);
    raw(&envelope).get().to_owned()
}

impl Storage {
    pub(crate) fn documents(&self) -> &Documents {
        &self.documents
    }

    pub(crate) fn can_read_documents(&self) -> bool {
        !self.device.is_blocked()
    }

    /// Reads the documents at the start. Asking whether each may change sets aside one that is
    /// damaged, and tells the player of that or of one from a later release.
    pub(super) fn load_documents(&mut self) {
        self.may_change::<Prefs>();
        self.may_change::<Progress>();
        self.may_change::<OwnSets>();
        self.may_change::<Players>();
        self.may_change::<Results>();
        self.may_change::<OwnRelays>();
        self.reload_documents();
    }

    pub(super) fn reload_documents(&mut self) {
        self.reload::<Prefs>();
        self.reload::<Progress>();
        self.reload::<OwnSets>();
        self.reload::<Players>();
        self.reload::<Results>();
        self.reload::<OwnRelays>();
        self.reload::<Deleted>();
    }

    /// Merges a copy of a document into the device's, and tells whether that could be stored.
    /// `None` if this release has no such document.
    pub(super) fn merge_document(
        &mut self,
        key: &str,
        text: &str,
    ) -> Option<Result<bool, Unusable>> {
        Some(match key {
            Prefs::KEY => self.merge::<Prefs>(text),
            Progress::KEY => self.merge::<Progress>(text),
            OwnSets::KEY => self.merge::<OwnSets>(text),
            Players::KEY => self.merge::<Players>(text),
            Language::KEY => self.merge::<Language>(text),
            Results::KEY => self.merge::<Results>(text),
            OwnRelays::KEY => self.merge::<OwnRelays>(text),
            _ => return None,
        })
    }

    fn merge<T: Document>(&mut self, text: &str) -> Result<bool, Unusable> {
        let other = read::<T>(text)?;
        // A whole copy also brings the keys that only a later release knows.
        if self.device.get(T::KEY).is_none() {
            self.device.set(T::KEY, text);
        }
        Ok(self.change(|own: &mut T| own.merge(other)))
    }

    fn reload<T: Document>(&mut self) {
        if let Some(Ok(stored)) = self.device.get(T::KEY).map(|text| read(&text)) {
            *T::among(&mut self.documents) = stored;
        }
    }

    /// Whether a document may be written over. If not, the player is told why.
    pub(crate) fn may_change<T: Document>(&mut self) -> bool {
        let Some(text) = self.device.get(T::KEY) else { return true };
        match read::<T>(&text) {
            Ok(_) => true,
            Err(why) => self.make_way(T::KEY, &text, why),
        }
    }

    /// Deals with a text that cannot be used. True if its key is then free.
    pub(super) fn make_way(&mut self, key: &'static str, text: &str, why: Unusable) -> bool {
        match why {
            Unusable::Newer => {
                self.warn(Warning::Newer(key));
                false
            }
            Unusable::Damaged => self.set_aside(key, text),
        }
    }

    /// Changes a document. False if the change will last only for this visit.
    pub(crate) fn change<T: Document>(&mut self, change: impl FnOnce(&mut T)) -> bool {
        let is_writable = self.may_change::<T>();
        let stored = self.device.get(T::KEY);
        let before: T = stored.as_ref().and_then(|text| read(text).ok()).unwrap_or_default();
        self.reload::<T>();
        let document = T::among(&mut self.documents);
        change(document);
        let text = patch(stored.as_deref(), &raw(&before), &raw(document));
        let is_stored = is_writable && self.device.set(T::KEY, &text);
        if is_writable && !is_stored {
            self.warn(Warning::DocumentNotSaved);
        }
        is_stored
    }

    /// Stores a document for this tab alone. It is no loss if that fails.
    pub(crate) fn keep_in_tab<T: Document>(&mut self, document: &T) {
        self.tab.set(T::KEY, &wrap(VERSION, document));
    }
}
