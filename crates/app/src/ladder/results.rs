//! The games that count on the ladder. Marks and ratings are worked out from this list, so two
//! copies of it merge into one that counts each game once.

use mancala_engine::ladder::Ladder;
use mancala_rules::Start;
use serde::{Deserialize, Serialize};

use crate::contest::Contest;
use crate::context::Context;
use crate::storage::{Document, Documents, root_id};

/// The device's results, in the order in which the games ended.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Results {
    results: Vec<Outcome>,
}

/// One game's result. Its ids are texts, so that those of a later release are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) id: String,
    /// In milliseconds since 1970.
    ended: u64,
    /// Empty for someone who has given no name.
    pub(super) player: String,
    pub(super) ladder: String,
    /// As a link names it.
    pub(super) opponent: String,
    /// The opponent's rating at the time.
    pub(super) rating: u16,
    /// 2 for a win, 1 for a draw.
    pub(super) points: u8,
}

impl Outcome {
    /// The outcome of a game that counts: one played here against the ladder, from the opening to
    /// the end and without help.
    fn of(contest: &Contest) -> Option<Outcome> {
        let (save, details, near) = (contest.save(), contest.details(), contest.near());
        let (result, rules) = (contest.result()?, contest.game().rules());
        let rating = contest.seat(!near).bot()?.rating(&Ladder::of(rules))?;
        let is_from_start = matches!(contest.game().start(), Start::Opening { .. });
        (is_from_start && !details.helped && !details.imported).then(|| Outcome {
            id: root_id(&save.id).to_owned(),
            ended: save.updated,
            player: details.names[near].clone().unwrap_or_default(),
            ladder: Ladder::name(rules).to_owned(),
            opponent: save.opponent.to_string(),
            rating,
            points: match result.winner() {
                Some(winner) if winner == near => 2,
                None => 1,
                Some(_) => 0,
            },
        })
    }
}

impl Document for Results {
    const KEY: &'static str = "ladder";

    fn merge(&mut self, other: Results) {
        other.results.into_iter().for_each(|outcome| self.add(outcome));
    }

    fn among(documents: &mut Documents) -> &mut Results {
        &mut documents.results
    }
}

impl Results {
    /// Notes a game's result, if it counts.
    pub(crate) fn note(contest: &Contest, cx: &mut Context) {
        if let Some(mut outcome) = Outcome::of(contest) {
            // It comes after the others even if the device's clock has been put back.
            let last = cx.storage.documents().results.results.last();
            outcome.ended = outcome.ended.max(last.map_or(0, |it| it.ended.saturating_add(1)));
            cx.storage.change(|results: &mut Results| results.add(outcome));
        }
    }

    /// Gives a player the results that were reached without a name.
    pub(crate) fn claim(player: &str, cx: &mut Context) {
        cx.storage.change(|Results { results }| {
            for outcome in results.iter_mut().filter(|outcome| outcome.player.is_empty()) {
                player.clone_into(&mut outcome.player);
            }
        });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    pub(super) fn of<'a>(&'a self, player: &'a str) -> impl Iterator<Item = &'a Outcome> {
        self.results.iter().filter(move |outcome| outcome.player == player)
    }

    /// Of a game that ended twice, in two tabs or on two devices, the first ending counts. Its
    /// player is whoever has put a name to it.
    fn add(&mut self, mut new: Outcome) {
        if let Some(at) = self.results.iter().position(|old| old.id == new.id) {
            let mut other = self.results.remove(at);
            if other.ended <= new.ended {
                std::mem::swap(&mut new, &mut other);
            }
            if new.player.is_empty() {
                new.player = other.player;
            }
        }
        let at = self.results.partition_point(|old| (old.ended, &old.id) < (new.ended, &new.id));
        self.results.insert(at, new);
    }
}
