//! Sets of house rules: the well-known ones, and those a player has named and kept.

use mancala_records::Link;
use mancala_rules::{Game, GameId, Rules};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::families::GameData;
use crate::new_game::Draft;
use crate::stored::Stored;
use crate::t;
use crate::text::clean;
use crate::view::Notice;

/// The most sets that are kept.
const MOST_SETS: usize = 50;

/// The stored name of these rules as it is shown: a well-known set's is translated.
pub fn shown_name(rules: &Rules, name: &str) -> String {
    let mut sets = GameData::of(rules.game()).well_known();
    let known = sets.find(|&(_, stored, known)| stored == name && known == *rules);
    known.map_or_else(|| clean(name), |(id, ..)| t!(id))
}

/// Rules that one tap chooses.
#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    /// The words on its button.
    pub label: String,
    /// A few words on a well-known set, or none.
    pub about: String,
    /// The game and its options.
    pub rules: Rules,
    /// The name that a game by these rules is stored with, unless they are the usual ones.
    pub name: Option<String>,
    /// The player keeps it.
    pub kept: bool,
}

impl Set {
    /// The set that the draft's rules are, by name too if there are two.
    pub fn current<'a>(sets: &'a [Set], draft: &Draft) -> Option<&'a Set> {
        let alike = sets.iter().filter(|set| set.rules == draft.rules);
        alike.max_by_key(|set| set.name == draft.rules_name)
    }

    /// The draft with these rules.
    pub fn applied_to(&self, draft: &Draft) -> Draft {
        Draft { rules: self.rules, rules_name: self.name.clone(), ..draft.clone() }
    }

    /// The draft with one rule changed. A set's name goes only with that set's rules, but a name
    /// that is being made up stays.
    pub fn changed(sets: &[Set], draft: &Draft, rules: Rules) -> Draft {
        let mut changed = Draft { rules, ..draft.clone() };
        if sets.iter().any(|set| set.name == draft.rules_name) {
            let same = sets.iter().rfind(|set| set.rules == rules);
            changed.rules_name = same.and_then(|set| set.name.clone());
        }
        changed
    }
}

/// A link that opens a new game by the draft's rules.
pub fn link(draft: &Draft) -> Link {
    let mut link = Link::new(Game::opening(draft.rules));
    link.name.clone_from(&draft.rules_name);
    link
}

/// The player's sets, each as its [`link`]. One that cannot be read is passed over, not lost.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Kept(Vec<String>);

impl Stored for Kept {
    const KEY: &'static str = "house-rules";
    const VERSION: u32 = 1;
}

fn read(fragment: &str) -> Option<(Rules, String)> {
    let link: Link = fragment.parse().ok()?;
    Some((*link.game.rules(), link.name?))
}

impl Kept {
    /// Keeps the draft's rules under its name, in place of any name they were kept by.
    pub(crate) fn keep(&mut self, draft: &mut Draft, cx: &mut Context) {
        let name = draft.rules_name.as_deref().unwrap_or_default().trim();
        let others = self.without(&draft.rules);
        let refusal = if cx.untouchable.contains(&Kept::KEY) {
            t!("stored-newer", key = Kept::KEY)
        } else if name.is_empty() {
            t!("house-rules-unnamed")
        } else if name.chars().count() > Link::MAX_NAME {
            t!("house-rules-name-too-long", limit = Link::MAX_NAME)
        } else if others.iter().filter_map(|set| read(set)).any(|(_, taken)| taken == name) {
            t!("house-rules-name-taken", name = name)
        } else if others.len() >= MOST_SETS {
            t!("house-rules-full", limit = MOST_SETS)
        } else {
            draft.rules_name = Some(name.to_owned());
            self.0 = others;
            self.0.push(link(draft).to_string());
            cx.notice = None;
            return cx.store(self);
        };
        cx.notice = Some(Notice { text: refusal, action: None });
    }

    /// The draft keeps its rules and their name, so that a slip is undone by keeping them again.
    pub(crate) fn forget(&mut self, rules: &Rules, cx: &mut Context) {
        self.0 = self.without(rules);
        cx.store(self);
    }

    /// Adds the sets of a backup, but for rules that are kept already.
    pub(crate) fn merge(&mut self, other: Kept) {
        for set in other.0 {
            let known = read(&set).is_some_and(|(rules, _)| self.without(&rules) != self.0);
            if !known && !self.0.contains(&set) {
                self.0.push(set);
            }
        }
    }

    fn without(&self, rules: &Rules) -> Vec<String> {
        let differs = |set: &&String| read(set).is_none_or(|(other, _)| other != *rules);
        self.0.iter().filter(differs).cloned().collect()
    }
}

impl Kept {
    /// The usual rules of a game, its well-known sets, and all that the player keeps.
    pub(crate) fn sets(&self, game: GameId) -> Vec<Set> {
        let label = t!("house-rules-usual");
        let usual =
            Set { label, about: String::new(), rules: Rules::new(game), name: None, kept: false };
        let mut sets = vec![usual];
        for (id, name, rules) in GameData::of(game).well_known() {
            let (label, about) = (t!(id), t!(format!("{id}.about")));
            sets.push(Set { label, about, rules, name: Some(name.to_owned()), kept: false });
        }
        for (rules, name) in self.0.iter().filter_map(|set| read(set)) {
            let shown = shown_name(&rules, &name);
            let label = match rules.game() {
                other if other == game => shown,
                other => t!("house-rules-of-game", name = shown, game = other.name()),
            };
            sets.push(Set { label, about: String::new(), rules, name: Some(name), kept: true });
        }
        sets
    }
}
