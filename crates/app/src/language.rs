//! The player's choice of a language, and the game that a language begins with.

use mancala_rules::{GameId, Rules};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::storage::{Document, Documents};
use crate::{t, text};

/// The page reads this before the app starts, in `www/language.js`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Language {
    tag: Option<String>,
}

impl Document for Language {
    const KEY: &'static str = "language";

    fn merge(&mut self, other: Language) {
        self.tag = self.tag.take().or(other.tag);
    }

    fn among(documents: &mut Documents) -> &mut Language {
        &mut documents.language
    }
}

/// Speaks another language from now on. The player's own choice holds for the device, and a link's
/// for this tab alone.
pub(crate) fn change(tag: String, is_chosen: bool, cx: &mut Context) {
    text::choose(&tag);
    let language = Language { tag: Some(tag) };
    cx.storage.keep_in_tab(&language);
    if is_chosen {
        cx.storage.change(|stored: &mut Language| *stored = language);
    }
}

/// The game that people who speak the language know best.
pub(crate) fn first_rules() -> Rules {
    t!("boot-game").parse::<GameId>().map_or_else(|_| Rules::default(), Rules::new)
}
