//! Sets of house rules: the well-known ones, and those a player has named and kept.

use mancala_records::Link;
use mancala_rules::{Game, GameId, Rules};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::families::GameData;
use crate::storage::{Document, Documents};
use crate::t;
use crate::text::clean;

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
    /// What rules are called once one of them has been changed. A set's name goes only with that
    /// set's rules, but a name that is being made up stays.
    pub(crate) fn name_for(sets: &[Set], rules: &Rules, old: Option<String>) -> Option<String> {
        if sets.iter().all(|set| set.name != old) {
            return old;
        }
        sets.iter().rfind(|set| set.rules == *rules)?.name.clone()
    }
}

/// A link that opens a new game by these rules.
pub(crate) fn link(rules: &Rules, name: Option<String>) -> Link {
    let mut link = Link::new(Game::opening(*rules));
    link.name = name;
    link
}

/// The player's sets, each as its [`link`]. One that cannot be read is passed over, not lost.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct OwnSets(Vec<String>);

impl Document for OwnSets {
    const KEY: &'static str = "house-rules";

    /// Adds the sets of a backup, but for rules that are kept already.
    fn merge(&mut self, other: OwnSets) {
        for set in other.0 {
            let known = read(&set).is_some_and(|(rules, _)| self.without(&rules) != self.0);
            if !known && !self.0.contains(&set) {
                self.0.push(set);
            }
        }
    }

    fn among(documents: &mut Documents) -> &mut OwnSets {
        &mut documents.own_sets
    }
}

fn read(fragment: &str) -> Option<(Rules, String)> {
    let link: Link = fragment.parse().ok()?;
    Some((*link.game.rules(), link.name?))
}

impl OwnSets {
    /// Keeps rules under a name, which is trimmed, in place of any that they were kept by.
    pub(crate) fn keep(rules: &Rules, typed: &mut Option<String>, cx: &mut Context) {
        let name = typed.as_deref().unwrap_or_default().trim();
        let mut others = cx.storage.documents().own_sets.without(rules);
        if !cx.storage.may_change::<OwnSets>() {
            return;
        }
        let refusal = if name.is_empty() {
            t!("house-rules-unnamed")
        } else if name.chars().count() > Link::MAX_NAME {
            t!("house-rules-name-too-long", limit = Link::MAX_NAME)
        } else if others.iter().filter_map(|set| read(set)).any(|(_, taken)| taken == name) {
            t!("house-rules-name-taken", name = name)
        } else if others.len() >= MOST_SETS {
            t!("house-rules-full", limit = MOST_SETS)
        } else {
            *typed = Some(name.to_owned());
            others.push(link(rules, typed.clone()).to_string());
            cx.storage.change(|sets: &mut OwnSets| sets.0 = others);
            return;
        };
        cx.notify(refusal);
    }

    /// Stops keeping a set. The draft still has its rules and their name, so keeping them again
    /// undoes a slip.
    pub(crate) fn forget(rules: &Rules, cx: &mut Context) {
        cx.storage.change(|sets: &mut OwnSets| sets.0 = sets.without(rules));
    }

    fn without(&self, rules: &Rules) -> Vec<String> {
        let differs = |set: &&String| read(set).is_none_or(|(other, _)| other != *rules);
        self.0.iter().filter(differs).cloned().collect()
    }

    /// The usual rules of a game, its well-known sets, and all that the player keeps.
    pub(crate) fn sets(&self, game: GameId) -> Vec<Set> {
        let label = t!("house-rules-usual");
        let usual =
            Set { label, about: String::new(), rules: Rules::new(game), name: None, kept: false };
        let mut sets = vec![usual];
        for (id, name, rules) in GameData::of(game).well_known() {
            let label = t!(id);
            let about = t!(format!("{id}.about"));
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
