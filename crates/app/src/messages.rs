//! What the app has told the player: the live region, a remark and notices.

use std::collections::VecDeque;

use crate::storage::Warning;
use crate::t;
use crate::text::sentences;
use crate::view::{Action, Notice};

/// Screen readers speak new lines as they come; old ones are kept only to be read again.
const LOG_LINES: usize = 40;

/// What a notice is about, which decides how long it stands if nobody dismisses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// Something the player tried, such as a link or a file. It goes with their next attempt.
    Attempt,
    /// What was found in storage. It stays.
    Found,
    /// Games cannot be saved. It goes once they are.
    Unsaved,
    /// A part of the page could not be fetched. It goes when an input that needs one gets through.
    NotLoaded,
}

/// One cause for a notice.
#[derive(Debug)]
struct Posting {
    topic: Topic,
    text: String,
    action: Option<Action>,
    /// What it warns of, so that it can be said again in another language.
    warning: Option<Warning>,
}

#[derive(Debug, Default)]
pub(crate) struct Messages {
    /// Numbered lines for the live region.
    log: VecDeque<(u32, String)>,
    /// The number of the last of them.
    said: u32,
    /// Why the last press did nothing. It replaces the status until the player's next input.
    remark: Option<String>,
    notices: Vec<Posting>,
}

impl Messages {
    pub(crate) fn say(&mut self, text: String) {
        self.said += 1;
        if self.log.len() == LOG_LINES {
            self.log.pop_front();
        }
        self.log.push_back((self.said, text));
    }

    pub(crate) fn log(&self) -> impl Iterator<Item = &(u32, String)> {
        self.log.iter()
    }

    pub(crate) fn remark(&mut self, text: String) {
        self.remark = Some(text.clone());
        self.say(text);
    }

    pub(crate) fn last_remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    pub(crate) fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// Adds a notice, unless one with this text is shown. `action` is its button.
    pub(crate) fn notify(&mut self, topic: Topic, text: String, action: Option<Action>) {
        self.post(Posting { topic, text, action, warning: None });
    }

    fn post(&mut self, posting: Posting) {
        if self.notices.iter().all(|shown| shown.text != posting.text) {
            self.notices.push(posting);
        }
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        let (topic, text) = match warning {
            Warning::Newer(key) => (Topic::Found, t!("stored-newer", key = key)),
            Warning::SetAside(key) => (Topic::Found, t!("stored-damaged", key = key)),
            Warning::Unreadable => (Topic::Found, t!("stored-unreadable")),
            Warning::GameSetAside => (Topic::Found, t!("library-damaged")),
            Warning::DocumentNotSaved => (Topic::Attempt, t!("cannot-save-change")),
            Warning::GameNotSaved => (Topic::Unsaved, t!("cannot-save")),
        };
        self.post(Posting { topic, text, action: None, warning: Some(warning) });
    }

    /// Takes down the notices about a topic.
    pub(crate) fn withdraw(&mut self, topic: Topic) {
        self.notices.retain(|posting| posting.topic != topic);
    }

    pub(crate) fn dismiss(&mut self) {
        self.notices.clear();
    }

    /// Drops all that was said in the old language, and repeats the warnings in the new one.
    pub(crate) fn reword(&mut self) {
        self.log.clear();
        self.remark = None;
        for posting in std::mem::take(&mut self.notices) {
            if let Some(warning) = posting.warning {
                self.warn(warning);
            }
        }
    }

    /// All the notices, joined into one.
    pub(crate) fn notice(&self) -> Option<Notice> {
        if self.notices.is_empty() {
            return None;
        }
        Some(Notice {
            text: sentences(self.notices.iter().map(|posting| posting.text.clone())),
            actions: self.notices.iter().filter_map(|posting| posting.action.clone()).collect(),
        })
    }
}
