//! Loading and storing documents, so that nothing that cannot be read is lost.

use serde::Deserialize;

use super::Context;
use crate::input::Effect;
use crate::stored::{Envelope, Shelf, Stored};
use crate::t;

#[derive(Deserialize)]
struct Version {
    version: u32,
}

impl Context {
    /// The stored document, or the default. Nothing that cannot be read is lost.
    pub(crate) fn load<T: Stored>(&mut self, shelf: Shelf<'_>) -> T {
        let Some(text) = shelf(T::KEY) else { return T::default() };
        if serde_json::from_str(&text).is_ok_and(|Version { version }| version > T::VERSION) {
            self.leave_newer(T::KEY);
        } else if let Ok(Envelope { data, .. }) = serde_json::from_str(&text) {
            return data;
        } else {
            self.set_aside(T::KEY, text);
            self.store(&T::default());
        }
        T::default()
    }

    pub(crate) fn store<T: Stored>(&mut self, data: &T) {
        if !self.untouchable.contains(&T::KEY) {
            let envelope = Envelope { version: T::VERSION, data };
            let text = serde_json::to_string(&envelope).expect("it is plain data");
            let key = T::KEY.to_owned();
            self.effects.push(match T::FOR_TAB {
                true => Effect::StoreForTab { key, text },
                false => Effect::Store { key, text },
            });
        }
    }

    /// Merges a backup's copy of a document into `own`, and stores it. False if it cannot be read.
    pub(crate) fn restore<T: Stored>(
        &mut self,
        own: &mut T,
        text: &str,
        merge: fn(&mut T, T),
    ) -> bool {
        let Some(data) = T::read(text) else { return false };
        merge(own, data);
        self.store(own);
        true
    }

    pub(crate) fn leave_newer(&mut self, key: &'static str) {
        self.untouchable.push(key);
        self.notify(t!("stored-newer", key = key));
    }

    pub(crate) fn set_aside(&mut self, key: &str, text: String) {
        self.effects.push(Effect::Store { key: format!("damaged.{key}.{}", self.now), text });
        self.notify(t!("stored-damaged", key = key));
    }
}
