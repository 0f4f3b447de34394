//! The games that the explorer counts: those of the current collection, or else the device's own.

use mancala_rules::Rules;

use super::brief::shorten;
use super::{Brief, GamePurpose, Library};
use crate::context::Context;
use crate::storage::Purpose;
use crate::t;

/// Which list of games is explored. While it stays the same, an index means the same game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ListVersion {
    MyGames(u32),
    Collection(String),
}

/// Whether the games are ready to be counted.
pub(crate) enum Availability {
    /// They are being read, and this percentage has been, if that is known.
    Reading(Option<u8>),
    Unavailable,
    Ready {
        version: ListVersion,
        total: usize,
    },
}

impl Library {
    /// The id of the collection, unless it is My games.
    pub(crate) fn explored_id(&self) -> Option<&str> {
        self.collections.current.as_deref()
    }

    /// The id and the name of each list that could be counted.
    pub(crate) fn sources(&self) -> Vec<(Option<String>, String)> {
        let kept = self.collections.headings.iter().map(|it| (&it.id, &it.name));
        // A file that could not be kept is there for as long as it is open.
        let open = self.import.as_ref().and_then(|it| Some((it.id.as_ref()?, &it.name)));
        let unkept = open.filter(|(id, _)| self.collections.name_of(id).is_none());
        let files = unkept.into_iter().chain(kept).map(|it| (Some(it.0.clone()), shorten(it.1)));
        [(None, t!("library"))].into_iter().chain(files).collect()
    }

    /// Notes that games may have been played and collections imported, here or in another tab.
    pub(crate) fn refresh(&mut self, cx: &mut Context) {
        self.games.is_fresh = false;
        self.collections.list(cx);
    }

    /// Has the games read, unless they have been.
    pub(crate) fn fetch_explored(&mut self, cx: &mut Context) {
        if self.explored_id().is_some() {
            self.fetch_current(cx);
        } else if !self.games.is_fresh {
            self.games.read_all(cx);
        }
    }

    pub(crate) fn availability(&self) -> Availability {
        let games = &self.games;
        let import = self.current_import();
        match (self.explored_id(), import) {
            (Some(id), Some(import)) if !import.is_reading() => {
                let version = ListVersion::Collection(id.to_owned());
                Availability::Ready { version, total: import.games.len() }
            }
            (Some(_), _) => Availability::Reading(import.and_then(|it| it.percent())),
            (None, _) if games.is_unavailable => Availability::Unavailable,
            (None, _) if games.is_reading || !games.is_fresh => Availability::Reading(None),
            (None, _) => Availability::Ready {
                version: ListVersion::MyGames(games.version),
                total: games.all.len(),
            },
        }
    }

    /// The game at a place in the list, unless it cannot be read or has been deleted.
    pub(crate) fn brief_at(&self, place: usize) -> Option<&Brief> {
        match self.explored_id() {
            Some(_) => self.current_import()?.games.get(place)?.brief.as_deref(),
            None => {
                self.games.all.get(place).filter(|it| it.deleted.is_none()).map(|it| &*it.brief)
            }
        }
    }

    /// The rules that most of the games are played by.
    pub(crate) fn commonest_rules(&self) -> Option<Rules> {
        let Availability::Ready { total, .. } = self.availability() else { return None };
        let mut counts = Vec::<(Rules, usize)>::new();
        for brief in (0..total).filter_map(|place| self.brief_at(place)) {
            match counts.iter_mut().find(|it| it.0 == brief.rules) {
                Some((_, count)) => *count += 1,
                None => counts.push((brief.rules, 1)),
            }
        }
        // Of equals, the first in the list wins.
        counts.into_iter().rev().max_by_key(|it| it.1).map(|it| it.0)
    }

    /// Opens the game at a place on the analysis board, after so many moves.
    pub(crate) fn study(&self, place: usize, played: usize, cx: &mut Context) {
        let found = match self.explored_id() {
            Some(_) => self
                .current_import()
                .and_then(|it| it.save_at(place))
                .map(|save| (save.id.clone(), Some(Box::new(save)))),
            None => self.games.all.get(place).map(|entry| (entry.id.clone(), None)),
        };
        if let Some((id, unstored)) = found {
            cx.storage.find(&id, Purpose::Library(GamePurpose::Explore { played, unstored }));
        }
    }
}
